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
