"""One round of a finished game, with the proof of its deal."""

from dataclasses import replace

from bot.discord_ui.frames.board import round_colour, round_title, seat_lines, table_picture
from bot.discord_ui.frames.frame import Button, Field, Frame, dotted, lines, paragraphs, quoted
from bot.discord_ui.frames.result import reason, result_title
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.frames.story import Story
from bot.discord_ui.localizer import Localizer
from bot.model.names import told_apart
from bot.model.replay import Replay, check_command


def replay_frame(say: Localizer, replay: Replay) -> Frame:
    board, view, number, last = replay
    board = replace(board, players=told_apart(board.players))
    assert board.script
    assert board.recap
    story = Story(say, board.players, view)
    wars = [war.number for war in board.recap.wars]
    steps = {
        "button-start": 0,
        "button-back": max(0, number - 1),
        "button-next": min(last, number + 1),
        "button-end": last,
        "button-war-back": max((war for war in wars if war < number), default=number),
        "button-war-next": min((war for war in wars if war > number), default=number),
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
            Button(say(label), ("seek", board.id, to, n), disabled=to == number, row=n // 4)
            for n, (label, to) in enumerate(steps.items())
        ),
    )
