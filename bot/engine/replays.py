"""Playing a game again from its script."""

from collections.abc import Iterator

from bot.engine.battle import Step, step
from bot.engine.game import Game, Moment, Script, deal
from bot.engine.interruptions import forfeit, time_up


def play_out(game: Game) -> Game:
    """The end of a game that nobody interrupts."""
    while not game.outcome:
        game, _ = step(game)
    return game


def replay(script: Script) -> Iterator[Step]:
    """The deal, then each battle, forfeit and expiry of the timer, in order, to the end."""
    game = deal(script.seed, script.rules)
    yield game, ()
    while not game.outcome:
        game, events = _interruption(game, script) or step(game)
        yield game, events


def rebuild(script: Script, battles: int) -> Game:
    """The position after `battles` battles, and any interruptions that came before the next one."""
    game = deal(script.seed, script.rules)
    while not game.outcome:
        interruption = _interruption(game, script)
        if not interruption and game.battles == battles:
            break
        game, _ = interruption or step(game)
    return game


def _interruption(game: Game, script: Script) -> Step | None:
    if not script.forfeits and not script.time_up:
        return None
    moments = [Moment(game.rounds, game.depth + 1)] if game.depth else [Moment(game.rounds), Moment(game.rounds, 1)]
    for moment in moments:
        # Forfeits go first: a timer that did not end the game before them ends it no differently after them.
        for seat, at in script.forfeits[len(game.script.forfeits) :][:1]:
            if at == moment:
                return forfeit(game, seat, at)
        if script.time_up == moment and not game.script.time_up:
            return time_up(game, moment)
    return None
