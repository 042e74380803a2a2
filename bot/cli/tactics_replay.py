"""Rebuilding a game of tactics from picks that a person typed, and telling it round by round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine import Ending, Forfeit, Moment, score, tactics
from bot.engine.tactics import ROUNDS, WAYS, Duel, Pick, Way


class Standing(NamedTuple):
    """How seat 1's score compares with every way of playing the deal against `house`."""

    best: int
    beaten: int | None
    """How many ways score less. A forfeited game is not one of the ways, and has `None`."""


def positions(seed: str, picks: str, forfeits: Sequence[Forfeit], *, all_rounds: bool) -> list[Duel]:
    """The deal, then the position after each round and any forfeit. The picks must lead exactly to the game's end."""
    games = [tactics.deal(seed, all_rounds=all_rounds)]
    for pair in picks.upper().replace(",", " ").split():
        games.append(_play(games[-1], pair))
    for seat, at in forfeits:
        games.append(_forfeit(games[-1], seat, at))
    if not games[-1].view.outcome:
        missing = len(games)
        if missing == ROUNDS:
            raise ValueError(f"only round {ROUNDS} is missing. Its last cards must be written too: add HH to --picks")
        raise ValueError(f"--picks has nothing for round {missing}, and the game is not over. Write a round as HL")
    return games


def _play(game: Duel, pair: str) -> Duel:
    view, number = game.view, len(game.view.rounds) + 1
    if view.outcome:
        hint = ". For a daily deal, add --all-rounds" if number <= ROUNDS else ""
        raise ValueError(f"too many picks: the game ends in round {number - 1}, so it has no round {number}{hint}")
    if len(pair) != len(view.hands) or not set(pair) <= set(view.picks):
        legal = " or ".join(view.picks)
        raise ValueError(f"round {number} cannot be {pair!r}: write two letters, seat 1 first, each of them {legal}")
    return tactics.play(game, map(Pick, pair))


def _forfeit(game: Duel, seat: int, at: Moment) -> Duel:
    played = len(game.view.rounds)
    if seat not in (0, 1):
        raise ValueError(f"seat {seat + 1} is not in the game")
    if at.battle:
        raise ValueError(f"in tactics a forfeit comes after a whole round: write {seat + 1}@{at.rounds}")
    if game.view.forfeited is not None:
        raise ValueError("the first forfeit ends the game, so give only one")
    if played > at.rounds:
        raise ValueError(f"too many picks: seat {seat + 1} forfeits before round {at.rounds + 1}")
    if game.view.outcome:
        raise ValueError(f"this game never reaches that forfeit: it ends in round {played}")
    if played < at.rounds:
        raise ValueError(f"--picks has nothing for round {played + 1}, which comes before the forfeit")
    return tactics.forfeit(game, seat)


def standing_of(end: Duel) -> Standing:
    scores = tactics.count_scores(end.seed)
    return Standing(scores.best, scores.beaten(end.view.points[0]) if end.view.forfeited is None else None)


def transcript(games: list[Duel], standing: Standing | None) -> Iterator[str]:
    for title, pile in zip(("Seat 1 is dealt", "Seat 2 is dealt", "Prizes"), games[0].piles, strict=True):
        yield f"{title}: {' '.join(pile)}"
    end = games[-1].view
    for number, (picks, cards, pot, winner) in enumerate(end.rounds, 1):
        before, after = games[number - 1].view, games[number].view
        plays = (f"{seat + 1}: {cards[seat]} ({picks[seat]} of {' '.join(before.hands[seat])})" for seat in (0, 1))
        result = "war" if winner is None else f"seat {winner + 1} takes {score(pot)}"
        yield f"Round {number}: for {'+'.join(pot)}; {', '.join(plays)}; {result} [{after.points[0]} {after.points[1]}]"
    assert end.outcome
    if end.forfeited is not None:
        ending = f"seat {end.forfeited + 1} forfeits"
    elif end.outcome.ending is Ending.DRAW:
        ending = "equal points"
    else:
        ending = "most points" if len(end.rounds) == ROUNDS else "a lead too great to catch"
    yield f"Rounds: {len(end.rounds)}. Wars: {end.wars}. Ending: {ending}."
    if standing:
        yield from _tell_standing(games, standing)


def _tell_standing(games: list[Duel], standing: Standing) -> Iterator[str]:
    yield f"Best score for seat 1 against house: {standing.best}."
    if standing.beaten is not None:
        yield f"A score of {games[-1].view.points[0]} beats {standing.beaten:,} of the {WAYS:,} ways to play."
    for number, (game, trick) in enumerate(zip(games, games[-1].view.rounds, strict=False), 1):
        if trick.picks[1] != tactics.choose(Way.HOUSE, game.view, game.seed, 1):
            yield f"In round {number}, seat 2 did not pick as house does, so this was not a daily deal."
            return
