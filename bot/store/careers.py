"""Reading one player's record: totals, rivals and past games."""

from bot.model.career import GameFilter, PastGame, Rivalry
from bot.model.player import Player
from bot.model.results import CAREER, EVERYWHERE, Result, Tally
from bot.store import games as stored_games
from bot.store.database import Sql
from bot.store.ledger import RESULT_COLUMNS, TALLY_COLUMNS

# Selects `mine` for a `GameFilter` given as ?1, ?2 and ?3.
MINE = (
    "mine.user_id = ?1 AND (?2 IS NULL OR mine.guild_id = ?2)"
    " AND (?3 IS NULL OR EXISTS (SELECT 1 FROM results r WHERE r.game_id = mine.game_id AND +r.user_id = ?3))"
)


async def totals(sql: Sql, games: GameFilter) -> Tally:
    if games.against is None:
        query = f"SELECT {TALLY_COLUMNS} FROM tallies WHERE scope = ? AND period = ? AND user_id = ?"
        row = await sql.one(query, games.guild_id or EVERYWHERE, CAREER, games.user_id)
        return Tally(*row) if row else Tally()
    tally = Tally()
    for row in await sql.run(
        f"SELECT {RESULT_COLUMNS} FROM results mine WHERE {MINE} AND NOT voided ORDER BY id", *games
    ):
        tally = tally.plus(Result(*row))
    return tally


async def rivalry(sql: Sql, games: GameFilter) -> Rivalry | None:
    """The record against `games.against`, or else against the person met most often."""
    row = await sql.one(
        "SELECT rival, coalesce((SELECT name FROM members WHERE guild_id = ?2 AND user_id = rival),"
        "  (SELECT name FROM seats WHERE game_id = latest AND user_id = rival)),"
        " coalesce((SELECT username FROM users WHERE id = rival), ''), games, wins, losses FROM ("
        " SELECT theirs.user_id AS rival, max(mine.game_id) AS latest, count(*) AS games,"
        "  sum(mine.verdict = 'win') AS wins, sum(theirs.verdict = 'win') AS losses"
        " FROM results mine CROSS JOIN results theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat"
        f" WHERE {MINE} AND NOT mine.voided AND +theirs.user_id = coalesce(?3, theirs.user_id)"
        " GROUP BY rival ORDER BY games DESC, latest DESC LIMIT 1)",
        *games,
    )
    return Rivalry(Player(row[0], row[1], username=row[2]), *row[3:]) if row else None


async def titles(sql: Sql, games: GameFilter) -> int:
    return await sql.number(
        "SELECT count(*) FROM entrants JOIN tournaments ON id = tournament_id AND champion = position"
        " WHERE user_id = ?1 AND (?2 IS NULL OR guild_id = ?2)",
        *(games.user_id, games.guild_id),
    )


async def recent(sql: Sql, games: GameFilter, limit: int) -> list[PastGame]:
    query = f"SELECT {RESULT_COLUMNS} FROM results mine WHERE {MINE} ORDER BY ended_at DESC, id DESC LIMIT ?4"
    return await _with_players(sql, [Result(*row) for row in await sql.run(query, *games, limit)])


async def recent_in_guild(sql: Sql, guild_id: int, limit: int) -> list[PastGame]:
    return await _once_each(sql, "SELECT id FROM games WHERE guild_id = ? ORDER BY id DESC LIMIT ?", guild_id, limit)


async def past_game(sql: Sql, game_id: int) -> PastGame | None:
    return next(iter(await _once_each(sql, "?", game_id)), None)


async def _once_each(sql: Sql, game_ids: str, *values: object) -> list[PastGame]:
    """Latest first, each by its winner's result if it has one."""
    query = f"SELECT {RESULT_COLUMNS} FROM results WHERE game_id IN ({game_ids}) ORDER BY game_id DESC, verdict = 'win'"
    results = {row["game_id"]: Result(*row) for row in await sql.run(query, *values)}
    return await _with_players(sql, list(results.values()))


async def _with_players(sql: Sql, results: list[Result]) -> list[PastGame]:
    players = await stored_games.players_of(sql, [result.game_id for result in results])
    return [PastGame(result, players.get(result.game_id, ())) for result in results]
