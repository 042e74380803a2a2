"""The arithmetic of a knockout."""

from dataclasses import replace

import pytest

from bot.engine import Rules
from bot.model.game.board import State
from bot.model.game.setup import Setup
from bot.model.gathering import bracket
from bot.model.gathering.invitation import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.model.gathering.tournament import Match, Tournament
from bot.model.player import Player
from tests.model.tables import PLACE


def knockout(size):
    return Tournament(1, 1, PLACE, Setup(Rules(), 0), "secret:1", tuple(Player(n, "") for n in range(size)), True)


@pytest.mark.parametrize("size", range(FEWEST_ENTRANTS, MOST_ENTRANTS + 1))
def test_everyone_but_the_champion_loses_once(size):
    tournament, losers = knockout(size), []
    while pairings := bracket.current_round(tournament):
        assert tournament.state is State.LIVE
        losers += [pairing.sides[0] for pairing in pairings]
        tournament = bracket.with_matches(tournament, [Match(p.number, 1, 0, 0, p.sides[1]) for p in pairings])

    assert tournament.state is State.FINISHED
    assert sorted([*losers, tournament.champion]) == list(range(size))


def test_byes_are_spread_down_the_bracket():
    assert [pairing.sides for pairing in bracket.rounds(knockout(6))[0]] == [(0,), (1, 2), (3,), (4, 5)]


def test_the_seed_is_on_a_bracket_only_once_it_is_over():
    assert bracket.bracket_of(knockout(4)).seed is None
    assert bracket.bracket_of(replace(knockout(4), state=State.STOPPED)).seed == "secret:1"


def test_nobody_is_told_that_they_may_meet_somebody_who_has_withdrawn():
    # Entrant 0 has a bye to meet the winner of 1 and 2, and the rest are in the other half.
    tournament = bracket.with_matches(knockout(6), [Match(2, 1, 0, 0, winner=1), Match(5, 1, 0, 0, winner=0)])
    assert [each.id for each in bracket.next_opponents(tournament, 0)] == [3, 4, 5]

    assert [each.id for each in bracket.next_opponents(bracket.without(tournament, 3), 0)] == [4, 5]


def test_the_podium_has_the_finalists_and_semi_finalists_who_did_not_withdraw():
    first = bracket.current_round(knockout(4))[0].number
    played = [Match(number, 1, 0, 0, winner) for number, winner in enumerate((0, 2, 0), first)]
    finished = bracket.with_matches(knockout(4), played, forfeited=[3])

    champion = bracket.champion_of(finished, has_title=True, earned_badge=False)

    assert (champion.places, champion.awards) == ({0: 1, 2: 2, 1: 3}, ())


def test_a_match_that_is_dealt_again_keeps_its_thread():
    first = bracket.current_round(knockout(8))[0].number
    tournament = bracket.with_matches(knockout(8), [Match(first, 1, 0, 7, 0), Match(first + 1, 1, 0, 8)])
    drawn, waiting, _ = bracket.current_round(tournament)

    assert [bracket.free_threads(tournament, each) for each in (drawn, waiting)] == [[8, 7], [7]]
    assert [tournament.uses(channel) for channel in (PLACE.channel_id, 7, 9)] == [True, True, False]
