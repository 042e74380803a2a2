"""People's names and privacy choices."""

from collections.abc import Iterable

from bot.model.player import Player, PrivacyChoices
from bot.store import deletion, ledger
from bot.store.sqlite.database import Database, Sql


async def remember(tx: Sql, guild_id: int | None, players: Iterable[Player]) -> None:
    """Store names as they are now, as Discord will not tell us later."""
    for player in players:
        if player.id and player.username:
            query = "INSERT INTO users (id, username) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET username = ?2"
            await tx.run(query, player.id, player.username)
        if player.id and guild_id:
            await tx.insert("members", [(guild_id, player.id, player.name)], verb="REPLACE")


async def choices(sql: Sql, user_id: int | None) -> PrivacyChoices:
    row = await sql.one("SELECT refuses_challenges, hidden FROM users WHERE id = ?", user_id)
    return PrivacyChoices(*map(bool, row)) if row else PrivacyChoices()


async def choose(db: Database, player: Player, now: float = 0.0, **changes: bool) -> PrivacyChoices:
    async with db.transaction() as tx:
        chosen = (await choices(tx, player.id))._replace(**changes)
        await set_choices(tx, player.id, chosen, await deletion.next_time(tx, now))
        await remember(tx, None, [player])
    return chosen


async def set_choices(tx: Sql, user_id: int | None, chosen: PrivacyChoices, at: int) -> None:
    before, columns = await choices(tx, user_id), "refuses_challenges, hidden, chosen_at"
    await tx.run(
        f"INSERT INTO users (id, username, {columns}) VALUES (?1, '', ?2, ?3, ?4)"
        f" ON CONFLICT DO UPDATE SET ({columns}) = (?2, ?3, ?4)",
        *(user_id, *chosen, at),
    )
    if chosen.hidden != before.hidden:
        await ledger.recount(tx, [user_id])


async def has_played_since(sql: Sql, user_id: int, at: float) -> bool:
    query = "SELECT 1 FROM results WHERE user_id = ? AND ended_at > ?"
    return bool(await sql.one(query, user_id, at)) or await is_playing(sql, user_id)


async def is_playing(sql: Sql, user_id: int) -> bool:
    return bool(
        await sql.one(
            "SELECT 1 FROM seats JOIN games ON id = game_id WHERE user_id = ?1 AND state = 'live' UNION ALL "
            "SELECT 1 FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = ?1 AND state = 'live'",
            user_id,
        )
    )


async def is_renamed(sql: Sql, guild_id: int | None, player: Player) -> bool:
    """Whether this person is stored under another name. It is False for a stranger, who must stay unstored."""
    query = (
        "SELECT 1 FROM users WHERE id = ?1 AND username != ?2"
        " UNION ALL SELECT 1 FROM members WHERE guild_id = ?3 AND user_id = ?1 AND name != ?4"
    )
    return bool(await sql.one(query, player.id, player.username, guild_id, player.name))


async def rename(tx: Sql, guild_id: int | None, player: Player) -> None:
    await tx.run("UPDATE users SET username = ? WHERE id = ?", player.username, player.id)
    await tx.run("UPDATE members SET name = ? WHERE guild_id = ? AND user_id = ?", player.name, guild_id, player.id)
