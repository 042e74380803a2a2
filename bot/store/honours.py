"""Crowns, titles and the deeds that earn badges. All are read off the ledger or its tallies, so none can disagree."""

import json
from itertools import groupby

from bot.model.player import Player
from bot.model.records.badges import Badge, Deeds
from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import Crowns
from bot.model.records.results import COUNTED_APART, Period, TallyKey, period_of
from bot.store import careers, predictions
from bot.store.rankings import ENTRY_COLUMNS, NOT_EXCLUDED, standing_from
from bot.store.sqlite.database import Sql

THEIR_WINS = (
    "FROM json_each(matches) m CROSS JOIN results r ON r.game_id = json_extract(m.value, '$.game_id')"
    " WHERE +r.user_id = entrants.user_id AND verdict = 'win'"
)
TITLES = (
    "entrants JOIN tournaments t ON t.id = tournament_id AND champion = position"
    f" CROSS JOIN results last ON last.id = (SELECT max(r.id) {THEIR_WINS})"
    f" WHERE NOT last.voided AND EXISTS (SELECT 1 {THEIR_WINS} AND NOT voided AND NOT unearned)"
)
"""A FROM clause: the champions who won a match that counts, and whose `last` match, usually the final, stands."""


async def deeds(sql: Sql, user_id: int) -> Deeds:
    everywhere = GameFilter(user_id)
    return Deeds(
        await careers.totals(sql, everywhere),
        await feats(sql, user_id),
        await predictions.record(sql, everywhere),
        await titles(sql, everywhere),
        len(await crowns_of(sql, everywhere)),
        await unplayed(sql, user_id),
    )


async def feats(sql: Sql, user_id: int) -> frozenset[Badge]:
    query = (
        "SELECT DISTINCT feats FROM results INDEXED BY feats_by_user WHERE user_id = ? AND feats != '' AND NOT voided"
    )
    return frozenset(Badge(feat) for (row,) in await sql.run(query, user_id) for feat in row.split())


async def unplayed(sql: Sql, user_id: int) -> int:
    query = "SELECT count(*) FROM results INDEXED BY unplayed_by_user WHERE user_id = ? AND NOT played"
    return await sql.number(f"{query} AND NOT unearned AND NOT voided", user_id)


async def titles(sql: Sql, games: GameFilter) -> int:
    wanted = "entrants.user_id = ?1 AND (?2 IS NULL OR t.guild_id = ?2) AND (?3 IS NULL OR last.game = ?3)"
    return await sql.number(f"SELECT count(*) FROM {TITLES} AND {wanted}", games.user_id, games.guild_id, games.only)


async def gives_title(sql: Sql, tournament_id: int) -> bool:
    return bool(await sql.one(f"SELECT 1 FROM {TITLES} AND t.id = ?", tournament_id))


async def holder(sql: Sql, tournament_id: int | None) -> Player | None:
    """Returns a tournament's champion, if it gave them a title and they have not deleted their data."""
    row = await sql.one(f"SELECT entrants.user_id, name FROM {TITLES} AND t.id = ?", tournament_id)
    return Player(*row) if row else None


async def crowns(sql: Sql, guild_id: int) -> Crowns:
    numbers = "SELECT season - 1 FROM guilds WHERE id = ?1 UNION ALL SELECT n - 1 FROM numbers WHERE n > 1"
    rows = await sql.run(
        f"WITH RECURSIVE numbers (n) AS ({numbers}), closed AS (SELECT n, 'season ' || n AS name FROM numbers)"
        f" SELECT n, {ENTRY_COLUMNS} FROM closed CROSS JOIN tallies"
        f" WHERE scope = ?1 AND period = name AND {_is_top('?1', 'name')} ORDER BY n DESC, user_id",
        guild_id,
    )
    return {season: [standing_from(row[1:], 1) for row in group] for season, group in groupby(rows, lambda row: row[0])}


async def crowns_of(sql: Sql, games: GameFilter) -> list[TallyKey]:
    """The leaderboards of the closed seasons that somebody tops. Only the board for all kinds of game gives a crown."""
    return [(scope, period) for scope, period in await _boards_topped(sql, games) if period[-1].isdigit()]


async def leave_crowns_to_nobody(tx: Sql, user_id: int) -> None:
    """Move a person's winning seasons to an id below 0 before they are deleted, so that nobody inherits a crown."""
    seasons = {(scope, int(period.split()[1])) for scope, period in await _boards_topped(tx, GameFilter(user_id))}
    theirs = await tx.run(
        "SELECT guild_id, season, -min(id), json_group_array(id) FROM results WHERE user_id = ? GROUP BY 1, 2", user_id
    )
    for guild_id, season, former, ids in (row for row in theirs if (row[0], row[1]) in seasons):
        await tx.run("UPDATE results SET former = ? WHERE id IN (SELECT value FROM json_each(?))", former, ids)
        periods = json.dumps([period_of(Period.SEASON.key(0, season), kind) for kind in COUNTED_APART])
        await tx.run(
            "UPDATE tallies SET user_id = ? WHERE scope = ? AND user_id = ?"
            " AND period IN (SELECT value FROM json_each(?))",
            *(former, guild_id, user_id, periods),
        )


async def _boards_topped(sql: Sql, games: GameFilter) -> list[TallyKey]:
    """The leaderboards of closed seasons that somebody tops, whether of all games or of one kind."""
    rows = await sql.run(
        "SELECT scope, period FROM tallies INDEXED BY tallies_by_user CROSS JOIN guilds ON id = scope"
        " WHERE user_id = ?1 AND (?2 IS NULL OR scope = ?2) AND period GLOB 'season *'"
        f" AND CAST(substr(period, 8) AS INTEGER) < season AND {_is_top('tallies.scope', 'tallies.period')}",
        *(games.user_id, games.guild_id),
    )
    return [(scope, period) for scope, period in rows]


def _is_top(scope: str, period: str) -> str:
    """A condition on `tallies`, for the season's board that these two pieces of SQL name."""
    eligible = NOT_EXCLUDED.replace("?1", scope)
    best = f"SELECT wins FROM tallies best WHERE best.scope = {scope} AND best.period = {period} AND {eligible}"
    return f"wins > 0 AND wins = ({best} ORDER BY wins DESC LIMIT 1) AND {eligible}"
