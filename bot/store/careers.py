"""Reading one player's record: totals, rivals and past games."""

from bot.model.player import Player
from bot.model.records.career import GameFilter, PastGame, Rivalry
from bot.model.records.results import CAREER, EVERYWHERE, Result, Tally, Verdict, period_of
from bot.store import games as stored_games
from bot.store.ledger import RESULT_COLUMNS, TALLY_COLUMNS, WITH_THEIRS
from bot.store.sqlite.database import Sql

LATEST_FIRST = "ORDER BY ended_at DESC, id DESC"
RIVAL_AMONG = 1_000
"""How many of somebody's latest games decide who their rival is, so that a long career takes no longer to look up."""


async def totals(sql: Sql, games: GameFilter) -> Tally:
    if games.against is None:
        query = f"SELECT {TALLY_COLUMNS} FROM tallies WHERE scope = ? AND period = ? AND user_id = ?"
        row = await sql.one(query, games.guild_id or EVERYWHERE, period_of(CAREER, games.only), games.user_id)
        return Tally(*row) if row else Tally()
    tally = Tally()
    for row in await sql.run(
        f"SELECT {RESULT_COLUMNS} FROM results mine WHERE {_mine(games)} AND NOT voided ORDER BY id", *games
    ):
        tally = tally.plus(Result(*row))
    return tally


async def rivalry(sql: Sql, games: GameFilter) -> Rivalry | None:
    """The record against `games.against`, or else against the person met most often."""
    if (rival := games.against or await _most_met(sql, games)) is None:
        return None
    games = games._replace(against=rival)
    row = await sql.one(
        "SELECT coalesce((SELECT name FROM members WHERE guild_id = ?2 AND user_id = ?3),"
        "  (SELECT name FROM seats WHERE game_id = latest AND user_id = ?3)),"
        " coalesce((SELECT username FROM users WHERE id = ?3), ''), games, wins, losses FROM ("
        " SELECT max(mine.game_id) AS latest, count(*) AS games,"
        "  sum(mine.verdict = 'win') AS wins, sum(theirs.verdict = 'win') AS losses"
        f" FROM results mine {WITH_THEIRS} WHERE {_mine(games)} AND NOT mine.voided AND +theirs.user_id = ?3"
        ") WHERE games",
        *games,
    )
    return Rivalry(Player(rival, row[0], username=row[1]), *row[2:]) if row else None


async def form(sql: Sql, games: GameFilter, limit: int) -> list[Verdict]:
    """The latest verdicts, oldest first."""
    query = f"SELECT verdict FROM results mine WHERE {_mine(games)} AND NOT voided {LATEST_FIRST} LIMIT ?5"
    return [Verdict(verdict) for (verdict,) in reversed(await sql.run(query, *games, limit))]


async def recent(sql: Sql, games: GameFilter, limit: int, skip: int = 0) -> list[PastGame]:
    query = f"SELECT {RESULT_COLUMNS} FROM results mine WHERE {_mine(games)} {LATEST_FIRST} LIMIT ?5 OFFSET ?6"
    return await _with_players(sql, [Result(*row) for row in await sql.run(query, *games, limit, skip)])


async def recent_in_guild(sql: Sql, guild_id: int, limit: int) -> list[PastGame]:
    return await _past_games(sql, "SELECT id FROM games WHERE guild_id = ? ORDER BY id DESC LIMIT ?", guild_id, limit)


async def past_game(sql: Sql, game_id: int) -> PastGame | None:
    return next(iter(await _past_games(sql, "?", game_id)), None)


async def has_lost(sql: Sql, user_id: int, game_id: int) -> bool:
    query = "SELECT 1 FROM results WHERE game_id = ? AND +user_id = ? AND verdict = 'loss'"
    return bool(await sql.one(query, game_id, user_id))


def _mine(games: GameFilter) -> str:
    """The condition on `results mine`, for a filter that is given as ?1 to ?4."""
    wanted = "(?2 IS NULL OR mine.guild_id = ?2) AND (?4 IS NULL OR mine.game = ?4)"
    if games.against is None:
        return f"mine.user_id = ?1 AND {wanted} AND ?3 IS NULL"
    # The seats' index finds the shared games quickly. A + before a column stops SQLite using its index instead.
    shared = "SELECT game_id FROM seats WHERE user_id = ?1 INTERSECT SELECT game_id FROM seats WHERE user_id = ?3"
    has_result = "EXISTS (SELECT 1 FROM results r WHERE r.game_id = mine.game_id AND +r.user_id = ?3)"
    return f"mine.game_id IN ({shared}) AND +mine.user_id = ?1 AND {wanted} AND {has_result}"


async def _most_met(sql: Sql, games: GameFilter) -> int | None:
    latest = f"SELECT game_id, seat FROM results mine WHERE {_mine(games)} AND NOT voided ORDER BY ended_at DESC"
    row = await sql.one(
        f"SELECT theirs.user_id FROM ({latest} LIMIT {RIVAL_AMONG}) mine {WITH_THEIRS} WHERE +theirs.user_id"
        " GROUP BY theirs.user_id ORDER BY count(*) DESC, max(mine.game_id) DESC LIMIT 1",
        *games,
    )
    return row[0] if row else None


async def _past_games(sql: Sql, game_ids: str, *values: object) -> list[PastGame]:
    """Returns each game once, latest first, with its winner's result or else anyone's. `game_ids` is SQL."""
    # A win sorts last in its game, and so is the one that the dictionary keeps.
    query = f"SELECT {RESULT_COLUMNS} FROM results WHERE game_id IN ({game_ids}) ORDER BY game_id DESC, verdict = 'win'"
    results = {row["game_id"]: Result(*row) for row in await sql.run(query, *values)}
    return await _with_players(sql, list(results.values()))


async def _with_players(sql: Sql, results: list[Result]) -> list[PastGame]:
    players = await stored_games.players_of(sql, [result.game_id for result in results])
    return [PastGame(result, players.get(result.game_id, ())) for result in results]
