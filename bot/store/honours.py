"""Crowns, titles and what badges follow from. Each is read off the ledger or its tallies, so none can disagree."""

from itertools import groupby

from bot.model.records.badges import Badge, Deeds
from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import Crowns
from bot.model.records.results import TallyKey
from bot.store import careers, predictions
from bot.store.rankings import ENTRY_COLUMNS, NOT_EXCLUDED, standing_in
from bot.store.sqlite.database import Sql

MATCHES_THAT_COUNT = (
    "SELECT 1 FROM json_each(matches) m CROSS JOIN results r ON r.game_id = json_extract(m.value, '$.game_id')"
    " WHERE +r.user_id = entrants.user_id AND verdict = 'win' AND NOT voided AND NOT unearned"
)
TITLES = (
    f"entrants JOIN tournaments t ON t.id = tournament_id AND champion = position WHERE EXISTS ({MATCHES_THAT_COUNT})"
)
"""A FROM clause: the champions who won at least one match that counts."""


async def deeds(sql: Sql, user_id: int) -> Deeds:
    everywhere = GameFilter(user_id)
    return Deeds(
        await careers.totals(sql, everywhere),
        await feats(sql, user_id),
        await predictions.record(sql, everywhere),
        await titles(sql, everywhere),
        len(await crowns_of(sql, everywhere)),
    )


async def feats(sql: Sql, user_id: int) -> frozenset[Badge]:
    query = (
        "SELECT DISTINCT feats FROM results INDEXED BY feats_by_user WHERE user_id = ? AND feats != '' AND NOT voided"
    )
    return frozenset(Badge(feat) for (row,) in await sql.run(query, user_id) for feat in row.split())


async def titles(sql: Sql, games: GameFilter) -> int:
    query = f"SELECT count(*) FROM {TITLES} AND user_id = ?1 AND (?2 IS NULL OR guild_id = ?2)"
    return await sql.number(query, games.user_id, games.guild_id)


async def gives_title(sql: Sql, tournament_id: int) -> bool:
    return bool(await sql.one(f"SELECT 1 FROM {TITLES} AND t.id = ?", tournament_id))


async def crowns(sql: Sql, guild_id: int) -> Crowns:
    numbers = "SELECT season - 1 FROM guilds WHERE id = ?1 UNION ALL SELECT n - 1 FROM numbers WHERE n > 1"
    rows = await sql.run(
        f"WITH RECURSIVE numbers (n) AS ({numbers}), closed AS (SELECT n, 'season ' || n AS name FROM numbers)"
        f" SELECT n, {ENTRY_COLUMNS} FROM closed CROSS JOIN tallies"
        f" WHERE scope = ?1 AND period = name AND {_is_top('?1', 'name')} ORDER BY n DESC, user_id",
        guild_id,
    )
    return {season: [standing_in(row[1:], 1) for row in group] for season, group in groupby(rows, lambda row: row[0])}


async def crowns_of(sql: Sql, games: GameFilter) -> list[TallyKey]:
    """The leaderboards of the closed seasons that somebody tops."""
    rows = await sql.run(
        "SELECT scope, period FROM tallies INDEXED BY tallies_by_user CROSS JOIN guilds ON id = scope"
        " WHERE user_id = ?1 AND (?2 IS NULL OR scope = ?2) AND period GLOB 'season *[0-9]'"
        f" AND period != 'season ' || season AND {_is_top('tallies.scope', 'tallies.period')}",
        *(games.user_id, games.guild_id),
    )
    return [(scope, period) for scope, period in rows]


async def leave_crowns_to_nobody(tx: Sql, user_id: int) -> None:
    """Before a deletion. A champion's line stays on that season's board, under an id below 0, so nobody moves up."""
    theirs = "user_id = ?1 AND guild_id = ?2 AND 'season ' || season = ?3"
    for key in await crowns_of(tx, GameFilter(user_id)):
        former = await tx.number(f"SELECT -min(id) FROM results WHERE {theirs}", user_id, *key)
        await tx.run(f"UPDATE results SET former = ?4 WHERE {theirs}", user_id, *key, former)
        await tx.run(
            "UPDATE tallies SET user_id = ?4 WHERE (user_id, scope, period) = (?1, ?2, ?3)", user_id, *key, former
        )


def _is_top(scope: str, period: str) -> str:
    """A condition on `tallies`, for the season's board that these two pieces of SQL name."""
    eligible = NOT_EXCLUDED.replace("?1", scope)
    best = f"SELECT wins FROM tallies best WHERE best.scope = {scope} AND best.period = {period} AND {eligible}"
    return f"wins > 0 AND wins = ({best} ORDER BY wins DESC LIMIT 1) AND {eligible}"
