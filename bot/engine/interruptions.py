"""The two things that players and clocks can do to a game: forfeit it, and run out of time."""

from bot.engine.battle import Step
from bot.engine.endings import conclude, end, ran_out
from bot.engine.events import Ending, Event, Forfeited, Outcome, TimeUp
from bot.engine.game import Forfeit, Game, Moment


def forfeit(game: Game, seat: int, at: Moment | None = None) -> Step:
    """A seat gives up. A replay passes `at`, as it does not know which cards were showing."""
    if game.outcome or seat not in game.in_game:
        raise ValueError(f"seat {seat + 1} is not in the game, so it cannot forfeit")
    at = at or game.moment
    script = game.script._replace(forfeits=(*game.script.forfeits, Forfeit(seat, at)))
    game = game._replace(script=script)
    left = game.in_game or ran_out(game)
    if len(left) == 1:
        event, outcome = Forfeited(seat), Outcome(Ending.FORFEIT, left[0])
        return end(game._replace(story=(*game.story, event)), outcome), (event, outcome)
    return _interrupt(game, Forfeited(seat), at)


def time_up(game: Game, at: Moment | None = None) -> Step:
    """Set the round limit to the round in progress, or to the last one finished."""
    if game.outcome or game.script.time_up:
        raise ValueError("the timer has already stopped")
    at = at or game.moment
    game = game._replace(script=game.script._replace(time_up=at))
    return _interrupt(game, TimeUp(game.round_limit), at)


def _interrupt(game: Game, event: Event, at: Moment) -> Step:
    # During a round's first battle, `story` is still the last round's.
    if at.battle != 1:
        game = game._replace(story=(*game.story, event))
    if not at.battle:
        game = conclude(game)
    return game, (event, game.outcome) if game.outcome else (event,)
