"""Every column that holds a person, and what follows from that list: their export, and their deletion.

A test reads the schema, and fails if a table holds people and is not listed here.
"""

from typing import Any, NamedTuple

from bot.store import ledger, meta
from bot.store.meta import Key
from bot.store.sqlite.database import Database, Sql, marks

DROP_BATCH = 25
"""Games deleted in one transaction, which is as long as any flip waits for it."""

# Ids are exported as text, as JSON numbers lose digits.
SERVER = "CAST(guild_id AS TEXT) AS server_id"


class Holding(NamedTuple):
    """One table that holds people."""

    table: str
    id_columns: tuple[str, ...]
    section: str
    """Its name in an export."""
    exported: str
    """The columns to export. ?1 is the person's id."""
    joined: str = ""
    blanked: tuple[str, ...] | None = None
    """For rows that other people's records need: they stay, without the id and these names. None deletes the rows."""

    @property
    def where(self) -> str:
        return " OR ".join(f"{self.table}.{column} = ?1" for column in self.id_columns)


HOLDINGS = (
    Holding("users", ("id",), "account", "username, refuses_challenges, hidden"),
    Holding("members", ("user_id",), "nicknames", f"{SERVER}, name"),
    Holding(
        "seats",
        ("user_id",),
        "games",
        f"id AS game, {SERVER}, CAST(channel_id AS TEXT) AS channel_id, seat + 1 AS seat, name, state,"
        " json_extract(look, '$.language') AS language, CASE state WHEN 'finished' THEN seed END AS seed",
        joined="JOIN games ON id = game_id",
        blanked=("name",),
    ),
    Holding(
        "results",
        ("user_id",),
        "results",
        f"game_id AS game, {SERVER}, datetime(ended_at, 'unixepoch') AS ended_utc, season, players, rounds, verdict,"
        " wars, biggest_pot, comeback, ranked, ranked_globally, voided",
        blanked=(),
    ),
    Holding(
        "tallies",
        ("user_id",),
        "totals",
        f"CAST(nullif(scope, 0) AS TEXT) AS server_id, period, {ledger.TALLY_COLUMNS}",
    ),
    Holding(
        "entrants",
        ("user_id",),
        "tournaments",
        f"id AS tournament, {SERVER}, name, state, champion IS position AS champion",
        joined="JOIN tournaments ON id = tournament_id",
        blanked=("name",),
    ),
    Holding(
        "predictions",
        ("user_id",),
        "predictions",
        f"game_id AS game, {SERVER}, name, username, seat + 1 AS seat, odds, correct, voided",
        joined="JOIN games ON id = game_id",
    ),
    Holding("badges", ("user_id",), "badges", f"badge, {SERVER}, game_id AS game, voided"),
    Holding("crowns", ("user_id",), "crowns", f"{SERVER}, season"),
    Holding("exclusions", ("user_id",), "excluded_from_leaderboards", SERVER),
    Holding(
        "unaccepted",
        ("sender_id", "target_id"),
        "unaccepted_challenges",
        "datetime(at, 'unixepoch') AS at_utc, sender_id = ?1 AS sent",
    ),
    Holding(
        "guests",
        ("user_id",),
        "invitations",
        "id, json_extract(body, '$.kind') AS kind, name, answer",
        joined="JOIN invitations ON id = invitation_id",
        blanked=("name", "username"),
    ),
    Holding(
        "outbox_people",
        ("user_id",),
        "unsent_messages",
        f"kind, {SERVER}, name, username",
        joined="JOIN outbox ON id = letter_id",
        blanked=("name", "username"),
    ),
)


async def export(sql: Sql, user_id: int) -> dict[str, Any]:
    data: dict[str, Any] = {"user_id": str(user_id)}
    for held in HOLDINGS:
        rows = await sql.run(f"SELECT {held.exported} FROM {held.table} {held.joined} WHERE {held.where}", user_id)
        data[held.section] = [dict(row) for row in rows]
    # Their names as they were shown at the table. Their ids are their own business.
    rows = await sql.run(
        "SELECT theirs.game_id AS game, theirs.seat + 1 AS seat, theirs.name, theirs.bot FROM seats mine"
        " JOIN seats theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat WHERE mine.user_id = ?",
        user_id,
    )
    return data | {"opponents": [dict(row) for row in rows]}


async def erase(tx: Sql, user_id: int) -> None:
    for held in HOLDINGS:
        if held.blanked is None:
            await tx.run(f"DELETE FROM {held.table} WHERE {held.where}", user_id)
        else:
            blanks = [f"{column} = NULL" for column in held.id_columns] + [f"{name} = ''" for name in held.blanked]
            await tx.run(f"UPDATE {held.table} SET {', '.join(blanks)} WHERE {held.where}", user_id)
    await meta.increment(tx, Key.ERASURES)


async def drop_server(db: Database, guild_id: int) -> None:
    """Delete the rows of every table that has a `guild_id`, and those that hang on them. It can be run again."""
    while rows := await db.run("SELECT id FROM games WHERE guild_id = ? LIMIT ?", guild_id, DROP_BATCH):
        ids = [row["id"] for row in rows]
        async with db.transaction() as tx:
            players = await tx.run(f"SELECT DISTINCT user_id FROM results WHERE game_id IN ({marks(ids)})", *ids)
            await tx.run(f"DELETE FROM games WHERE id IN ({marks(ids)})", *ids)
            await ledger.recount(tx, [row["user_id"] for row in players])
    async with db.transaction() as tx:
        # A table with a foreign key has lost its rows with their parents, and may be too large to search.
        for (table,) in await tx.run(
            "SELECT t.name FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE c.name = 'guild_id'"
            " AND t.type = 'table' AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name))"
        ):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await tx.run("DELETE FROM guilds WHERE id = ?", guild_id)
        await tx.run(
            "DELETE FROM users WHERE NOT (refuses_challenges OR hidden)"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = users.id)"
        )
        # Those that an upgrade granted for a whole career belong to no server.
        await tx.run(
            "DELETE FROM badges WHERE guild_id IS NULL AND user_id NOT IN (SELECT user_id FROM tallies)"
            " AND game_id IS NULL"
        )
        await meta.increment(tx, Key.ERASURES)


async def unscrubbed(sql: Sql) -> int:
    """The count of erasures so far, if any of them may still be in the bytes of the files; otherwise 0."""
    erasures = await meta.get(sql, Key.ERASURES)
    return erasures if erasures and erasures > await meta.get(sql, Key.ERASURES_SCRUBBED) else 0
