"""When a game is over, and who has won it."""

from bot.engine.events import Ending, Outcome, RanOut, TooShort
from bot.engine.game import Game


def conclude(game: Game) -> Game:
    """Between rounds: take forfeited cards out of play, and end the game if an ending applies."""
    if game.script.forfeits:
        game = _without_forfeited(game)
    outcome = _outcome(game)
    return end(game, outcome) if outcome else game


def end(game: Game, outcome: Outcome) -> Game:
    if outcome.ending is Ending.LAST_STANDING:
        won = tuple(pile + game.centre if seat == outcome.winner else pile for seat, pile in enumerate(game.won))
        game = game._replace(won=won, centre=())
    return game._replace(outcome=outcome, story=(*game.story, outcome), fighters=(), flipped=frozenset())


def ran_out(game: Game) -> tuple[int, ...]:
    """The seats that lost their last card in the round on the table, and did not forfeit."""
    seats = {event.seat for event in game.story if isinstance(event, RanOut | TooShort)}
    seats |= {seat for seat, held in enumerate(game.card_counts) if game.laid[seat] and not held}
    return tuple(sorted(seats - game.forfeited))


def _without_forfeited(game: Game) -> Game:
    gone = game.forfeited
    return game._replace(
        draw=tuple(() if seat in gone else pile for seat, pile in enumerate(game.draw)),
        won=tuple(() if seat in gone else pile for seat, pile in enumerate(game.won)),
        fighters=tuple(seat for seat in game.fighters if seat not in gone),
    )


def _outcome(game: Game) -> Outcome | None:
    holders, target = game.fighters, game.script.rules.wars
    if not holders:
        return Outcome(Ending.DRAW, None, ran_out(game))
    if len(holders) == 1:
        return Outcome(Ending.LAST_STANDING, holders[0])
    if target:
        for seat in holders:
            if game.wars_won[seat] >= target:
                return Outcome(Ending.WARS, seat)
    if game.rounds >= game.round_limit:
        counts = game.card_counts
        if counts.count(max(counts)) == 1:
            return Outcome(Ending.COUNT, counts.index(max(counts)))
    return None
