"""One round of a finished game, with the proof of its deal."""

from bot import engine
from bot.discord_ui.frames.board import round_colour, round_title, seat_lines, table_picture
from bot.discord_ui.frames.frame import Button, Field, Frame, dotted, lines, paragraphs, quoted
from bot.discord_ui.frames.result import reason, result_title
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.frames.story import Story
from bot.discord_ui.voice import Voice
from bot.engine import Moment, PublicView, Rules, Script
from bot.sessions.board import Board


def replay_frame(say: Voice, board: Board, number: int) -> Frame:
    """Round `number`, or the deal for 0. A game forfeited in mid-war ends on that unfinished round."""
    assert board.script
    assert board.recap
    view = board.view
    last = view.round if view.story and any(seat.plays for seat in view.seats) else 0
    number = min(number, last)
    if number < last:
        view = _view_after(board.script, number)
    story = Story(say, board.players, view)
    wars = [war.number for war in board.recap.wars]
    steps = {
        "start": 0,
        "back": max(0, number - 1),
        "next": min(last, number + 1),
        "end": last,
        "war-back": max((war for war in wars if war < number), default=number),
        "war-next": min((war for war in wars if war > number), default=number),
    }
    ending = None
    if outcome := view.outcome:
        ending = lines(f"**{result_title(story, outcome)}**", reason(story, outcome, len(board.recap.rounds)))
    return Frame(
        title=round_title(say, view) if number else say("title-deal"),
        text=paragraphs(seat_lines(story), quoted(*story.news() if number else [rules_line(say, board.setup)]), ending),
        colour=round_colour(view),
        fields=(
            Field(say("field-fingerprint"), f"`{board.fingerprint}`"),
            Field(say("field-seed"), f"`{board.script.seed}`"),
            Field(say("field-check"), f"`{check_command(board.script)}`"),
        ),
        footer=dotted(say("footer-game", id=str(board.id)), say("footer-replay", round=number, last=last)),
        picture=table_picture(story, board),
        buttons=tuple(
            Button(say(f"button-{step}"), ("seek", board.id, to, n), disabled=to == number, row=n // 4)
            for n, (step, to) in enumerate(steps.items())
        ),
    )


def check_command(script: Script) -> str:
    """The command line that plays this game again."""
    words = ["warbot", "replay", script.seed]
    for option in Rules.__dataclass_fields__:
        value = getattr(script.rules, option)
        if value != getattr(Rules(), option):
            words.append(f"--{option}" if value is True else f"--{option} {value}")
    words += [f"--forfeit {seat + 1}@{at}" for seat, at in script.forfeits]
    return " ".join([*words, f"--time-up {script.time_up}"] if script.time_up else words)


def _view_after(script: Script, number: int) -> PublicView:
    for game, _ in engine.replay(script):
        next_round_begun = any(at > Moment(number) for _, at in game.script.forfeits)
        if game.rounds > number or game.outcome or next_round_begun:
            break
        if not game.depth:
            shown = game
    return engine.public_view(shown)
