"""The lookups that take short cuts agree with the long way round."""

import random

import pytest

from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import PAGE_SIZE, Measure, Ranking
from bot.model.records.results import Tally
from bot.store import careers, rankings
from tests.store.test_ledger import carry_out


@pytest.mark.parametrize("players", [0, 1, 10, 11, 57])
async def test_every_page_is_a_slice_of_the_whole_ranking_for_any_viewer(db, players):
    chance, ranking = random.Random(players), Ranking(10, "all", Measure.WINS)
    wins = {user_id: chance.randrange(5) for user_id in range(1, players + 1)}
    await db.insert("tallies", [(10, "all", user_id, *Tally(wins=won)) for user_id, won in (wins | {99: 3}).items()])
    await rankings.set_excluded(db, 10, 99, True)
    ranked = [(1 + sum(other > won for other in wins.values()), user_id) for user_id, won in wins.items()]

    for viewer in (1, players, 99):
        pages = [await rankings.page(db, ranking, number, viewer) for number in range(max(1, -(-players // PAGE_SIZE)))]

        assert [(each.rank, each.player.id) for page in pages for each in page.standings] == sorted(ranked)
        assert {page.pages for page in pages} == {len(pages)}
        assert await rankings.page(db, ranking, 1000, viewer) == pages[-1]


async def test_a_rival_is_found_among_recent_games_and_the_record_against_them_is_whole(db, monkeypatch):
    monkeypatch.setattr(careers, "RIVAL_AMONG", 3)
    opponents = [3, 2, 2, 2, 2, 3, 3]
    await carry_out(db, [("play", 10, [1, other], 0, 1) for other in opponents] + [("play", 20, [1, 3], 1, 1)])

    here, anywhere = [await careers.rivalry(db, GameFilter(1, guild_id)) for guild_id in (10, None)]

    assert (here.player.id, *here[1:]) == (3, 3, 3, 0)
    assert (anywhere.player.id, *anywhere[1:]) == (3, 4, 3, 1)
    assert await careers.rivalry(db, GameFilter(2, against=3)) is None
