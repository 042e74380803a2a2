"""What every replay has: the buttons that step through it, and the proof of its deal."""

from dataclasses import replace

from bot.discord_ui.features.game.final import absences_line
from bot.discord_ui.features.history import mark_of
from bot.discord_ui.frame import Button, Field, Frame, dotted, lines, paragraphs
from bot.discord_ui.localizer import Localizer
from bot.model.game.board import Board, Replay


def with_steps(say: Localizer, replay: Replay, frame: Frame, check_command: str) -> Frame:
    """Add the step buttons and the footer to `frame`, which shows one round. Round 0 also gets the deal's proof."""
    board, _, number, last, wars, mark = replay
    steps = {
        "button-back": max(min(1, number), number - 1),
        "button-next": min(last, number + 1),
        "button-war-back": max((war for war in wars if war < number), default=number),
        "button-war-next": min((war for war in wars if war > number), default=number),
        "button-start": 0,
        "button-end": last,
    }
    buttons = (
        Button(say(label), ("seek", board.id, to, n), disabled=to == number, row=n // 2)
        for n, (label, to) in enumerate(steps.items())
    )
    note = mark_of(say, mark) if board.outcome else say("title-called-off" if board.is_called_off else "title-stopped")
    return replace(
        frame,
        title=frame.title if number else say("title-deal"),
        text=paragraphs(frame.text, absences_line(say, board)),
        fields=() if number else _proof(say, board, check_command),
        footer=dotted(say("footer-game", id=str(board.id)), say("footer-replay", round=number, last=last), note),
        picture=frame.picture if board.place.pictures and number else None,
        buttons=(*buttons, *frame.buttons),
    )


def _proof(say: Localizer, board: Board, check_command: str) -> tuple[Field, ...]:
    source = say.ids.source_url
    where = say("check-source", link=source) if source else say("check-ask-host")
    return (
        Field(say("field-fingerprint"), f"`{board.fingerprint}`"),
        Field(say("field-seed"), lines(f"`{board.seed}`", say("footer-id", id=board.deal_id))),
        Field(say("field-check"), lines(f"`{check_command}`", where)),
    )
