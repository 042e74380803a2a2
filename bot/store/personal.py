"""The list of every column that holds a person. Both deletion and `export` follow from it.

A test reads the schema, and fails if a table holds people and is not listed here.
"""

from typing import NamedTuple

from bot.store import ledger, meta
from bot.store.meta import Key
from bot.store.sqlite.database import Sql

# Ids are exported as text, as JSON numbers lose digits.
SERVER = "CAST(guild_id AS TEXT) AS server_id"


class Holding(NamedTuple):
    """One table that holds people."""

    table: str
    id_columns: tuple[str, ...]
    section: str
    """The name of the table's section in an export."""
    exported: str
    """The columns to export. ?1 is the person's id."""
    joined: str = ""
    blanked: tuple[str, ...] | None = None
    """The name columns to blank with the id, in rows that other people's records need. None deletes the rows."""

    @property
    def where(self) -> str:
        return " OR ".join(f"{self.table}.{column} = ?1" for column in self.id_columns)


HOLDINGS = (
    Holding(
        "users",
        ("id",),
        "account",
        "username, refuses_challenges, hidden, datetime(chosen_at, 'unixepoch') AS chosen_utc",
    ),
    Holding("members", ("user_id",), "nicknames", f"{SERVER}, name"),
    Holding(
        "seats",
        ("user_id",),
        "games",
        f"id AS game, {SERVER}, CAST(channel_id AS TEXT) AS channel_id, seat + 1 AS seat, name, state,"
        " json_extract(look, '$.language') AS language, CASE state WHEN 'finished' THEN seed END AS seed,"
        " CASE WHEN state = 'finished' AND json_valid(progress) THEN json_extract(progress, '$.picks') END AS picks",
        joined="JOIN games ON id = game_id",
        blanked=("name",),
    ),
    Holding(
        "results",
        ("user_id",),
        "results",
        f"game_id AS game, {SERVER}, datetime(ended_at, 'unixepoch') AS ended_utc, season, players, rounds, verdict,"
        " wars, biggest_pot, comeback, ranked, ranked_globally, voided, game AS kind, unearned, feats",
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
    Holding("announced_badges", ("user_id",), "badges_announced", "badge, game_id AS game"),
    Holding("roles_given", ("user_id",), "champion_roles", f"{SERVER}, CAST(role_id AS TEXT) AS role_id"),
    Holding("daily_tries", ("user_id",), "daily_deals", "day, picks, score, late"),
    Holding("daily_shares", ("user_id",), "daily_deal_shares", "day, CAST(channel_id AS TEXT) AS channel_id"),
    Holding("daily_places", ("user_id",), "daily_deal_servers", f"day, {SERVER}"),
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


async def erase(tx: Sql, user_id: int) -> None:
    for held in HOLDINGS:
        if held.blanked is None:
            await tx.run(f"DELETE FROM {held.table} WHERE {held.where}", user_id)
        else:
            blanks = [f"{column} = NULL" for column in held.id_columns] + [f"{name} = ''" for name in held.blanked]
            await tx.run(f"UPDATE {held.table} SET {', '.join(blanks)} WHERE {held.where}", user_id)
    await meta.increment(tx, Key.ERASURES)


async def is_stored(sql: Sql, user_id: int) -> bool:
    query = " UNION ALL ".join(f"SELECT 1 FROM {held.table} WHERE {held.where}" for held in HOLDINGS)
    return bool(await sql.one(f"{query} LIMIT 1", user_id))


async def everyone(sql: Sql) -> list[int]:
    columns = (f"SELECT {column} FROM {held.table}" for held in HOLDINGS for column in held.id_columns)
    return [user_id for (user_id,) in await sql.run(" UNION ".join(columns)) if user_id and user_id > 0]


async def unscrubbed(sql: Sql) -> int:
    """The count of erasures so far, if any of them may still be in the bytes of the files; otherwise 0."""
    erasures = await meta.get(sql, Key.ERASURES)
    return erasures if erasures and erasures > await meta.get(sql, Key.ERASURES_SCRUBBED) else 0
