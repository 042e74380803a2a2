"""Each seat's place in a finished game of War, and its stats and feats."""

from bot.engine import Ending, Outcome, PublicView, Recap, Round, Script
from bot.model.game.board import SeatStats
from bot.model.records import badges
from bot.model.records.badges import Badge

COMEBACK_SHARE = 0.5
"""A win is a comeback if the winner was once down to this share of the cards dealt, or less."""
LONG_ODDS_SHARE = 0.25
"""Odds are long below this part of a fair share. Between two seats, that is one chance in eight."""


def rounds_won(script: Script, recap: Recap, seat: int) -> list[Round]:
    """Returns the rounds that a seat won. A round in which it forfeited is played out for it, but is left out."""
    last = next((at.rounds for quitter, at in script.forfeits if quitter == seat), len(recap.rounds))
    return [round_ for round_ in recap.rounds[:last] if round_.winner == seat]


def rounds_won_by_anyone(script: Script, recap: Recap) -> list[Round]:
    return [round_ for seat in range(script.rules.players) for round_ in rounds_won(script, recap, seat)]


def comeback(recap: Recap, winner: int) -> int | None:
    """The fewest cards that the winner held, if that makes a comeback."""
    fewest = min(counts[winner] for counts in recap.counts)
    return fewest if 0 < fewest <= COMEBACK_SHARE * recap.counts[0][winner] else None


def long_odds(recap: Recap, winner: int) -> float | None:
    """The winner's lowest chance, if it was long enough to tell of."""
    if recap.lowest_odds and recap.lowest_odds[winner] < LONG_ODDS_SHARE / len(recap.lowest_odds):
        return recap.lowest_odds[winner]
    return None


def seat_stats(script: Script, recap: Recap, outcome: Outcome, seat: int) -> SeatStats:
    won = rounds_won(script, recap, seat)
    wars = [round_ for round_ in won if round_.depth]
    fewest = comeback(recap, seat) if seat == outcome.winner else None
    # Some badges are for how a game was won, so a win by forfeit does not earn them.
    played_out = seat == outcome.winner and outcome.ending is not Ending.FORFEIT
    feats = {
        Badge.FULL_TABLE: played_out and script.rules.players == 4,
        Badge.TRIPLE_WAR: any(war.depth >= badges.TRIPLE_WAR_DEPTH for war in wars),
        Badge.ACE_THIEF: any(recap.aces_taken[war.number - 1] >= badges.THIEF_ACES for war in wars),
        Badge.LONG_SHOT: played_out and bool(recap.lowest_odds) and recap.lowest_odds[seat] < badges.LONG_SHOT_ODDS,
        Badge.BRINK: played_out and 0 < (fewest or 0) <= badges.BRINK_CARDS,
    }
    biggest_pot = max((round_.pot for round_ in won), default=0)
    return SeatStats(len(wars), biggest_pot, fewest, tuple(badge for badge, done in feats.items() if done))


def places(view: PublicView, script: Script, recap: Recap) -> tuple[int, ...]:
    """Returns each seat's place, from 1. Equal seats share a place.

    Seats still in the game come before those that ran out of cards, and those before any that forfeited.
    """
    assert view.outcome
    quitters = [seat for seat, _ in script.forfeits]

    def merit(seat: int) -> tuple[int, ...]:
        assert view.outcome
        state = view.seats[seat]
        if seat == view.outcome.winner or seat in view.outcome.drawn:
            return (3,)
        if seat in quitters:
            return (0, quitters.index(seat))
        if not state.in_game:
            return (1, sum(counts[seat] > 0 for counts in recap.counts))
        return (2, state.wars_won if view.rules.wars else 0, state.held)

    merits = [merit(seat) for seat in range(len(view.seats))]
    return tuple(1 + sum(other > own for other in merits) for own in merits)
