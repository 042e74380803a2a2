"""A duel of tactics: its live board, its result, its replay and its help."""

from functools import partial

from discord import ButtonStyle

from bot.discord_ui.features.game.final import Worth, final_frame, forfeit_reason, no_result_frame, result_title
from bot.discord_ui.features.game.live import HowToPlay, call_off_warning, last_buttons, stage_name, war_colour
from bot.discord_ui.features.game.stepper import with_steps
from bot.discord_ui.features.tactics.review import Source, review_button
from bot.discord_ui.features.tactics.text import TacticsText
from bot.discord_ui.frame import Button, Frame, dotted, lines, paragraphs, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.phone import Spare
from bot.engine import Outcome, tactics
from bot.model.game.board import Replay
from bot.model.game.setup import Setup
from bot.model.game.tactics.board import TacticsBoard
from bot.model.game.tactics.table import PICK_SECONDS
from bot.model.player import told_apart


def board_frame(say: Localizer, board: TacticsBoard) -> Frame:
    text = TacticsText(say, board.players, board.view)
    if board.no_shows:
        return _face_down_frame(say, board)
    with_cards = partial(_description, text, board, with_cards=True)
    drawn_for = (player for player, rounds in zip(board.players, board.drawn_in, strict=True) if board.rounds in rounds)
    names = [say.plain_name(player) for player in drawn_for]
    aside = say("aside-drawn", names=say.all_of(names)) if names else None
    return Frame(
        title=dotted(stage_name(say, board.stage), text.title()),
        text=_description(text, board, with_cards=not board.place.pictures),
        colour=war_colour(board.view.depth),
        footer=dotted(say("footer-game", id=str(board.id)), aside),
        picture=text.picture(board.picked)._replace(text_without=with_cards) if board.place.pictures else None,
        buttons=(*text.buttons("pick", board.id, is_off=bool(board.starts_at)), *last_buttons(say, board)),
    )


def result_frame(say: Localizer, board: TacticsBoard) -> Frame:
    text = TacticsText(say, board.players, board.view)
    if not board.outcome:
        return no_result_frame(text, board, text.seats())
    ending = (
        None if board.forfeited else Spare(Worth.LAST_ROUND, quoted(text.last_round())),
        _reason(text, board.outcome),
    )
    return final_frame(
        text,
        board,
        ending=ending,
        seats=text.seats(),
        highlights=(),
        picture=text.picture(),
        first_row=[review_button(say, Source.GAME, board.id)],
    )


def replay_frame(say: Localizer, replay: Replay) -> Frame:
    board, view, number, *_ = replay
    assert isinstance(board, TacticsBoard)
    text = TacticsText(say, told_apart(board.players), view)
    picks: list[str | None] = [None, None]
    for seat, pick in enumerate(view.rounds[-1].picks if number else ()):
        picks[seat] = say(
            "tactics-drawn" if number in board.drawn_in[seat] else "tactics-picked", pick=text.label(pick)
        )
    result = view.outcome and lines(f"**{result_title(text, view.outcome)}**", _reason(text, view.outcome))
    frame = Frame(
        title=say("title-after-round", round=str(number)),
        text=paragraphs(
            text.seats(picks, with_cards=not (number and board.place.pictures)), quoted(text.last_round()), result
        ),
        colour=war_colour(view.depth),
        picture=text.picture(),
        buttons=(review_button(say, Source.GAME, board.id)._replace(row=2),) if board.outcome else (),
    )
    return with_steps(say, replay, frame, board.check_command)


def how_to_play(say: Localizer, _: Setup) -> HowToPlay:
    pace = say("tactics-help-pace", seconds=int(PICK_SECONDS))
    rules = lines(say("tactics-help-rules"), say("tactics-help-end"))
    return HowToPlay(say("tactics-help-title"), say("tactics-help-intro"), rules, pace)


def _face_down_frame(say: Localizer, board: TacticsBoard) -> Frame:
    seats = (
        dotted(say.seat(board.players, seat), say("seat-awaited" if seat in board.no_shows else "invite-ready"))
        for seat in board.in_game
    )
    ready = Button(say("button-ready"), ("flip", board.id, 0), ButtonStyle.primary)
    return Frame(
        title=dotted(say("choice-only-tactics"), say("title-round", round="1")),
        text=paragraphs(lines(*seats), lines(say("tactics-face-down"), small(call_off_warning(say, board) or ""))),
        colour=war_colour(0),
        footer=say("footer-game", id=str(board.id)),
        buttons=(ready, *last_buttons(say, board)),
    )


def _description(text: TacticsText, board: TacticsBoard, *, with_cards: bool) -> str:
    say = text.say
    notes = [
        say("seat-away" if seat in board.away else "seat-picked" if has_picked else "seat-choosing")
        for seat, has_picked in enumerate(board.picked)
    ]
    clock = say("tactics-clock", when=timestamp(board.ends_at)) if board.ends_at else None
    return paragraphs(
        text.seats(notes, with_cards=with_cards),
        lines(
            quoted(text.last_round()),
            say("waiting-countdown", when=timestamp(board.starts_at)) if board.starts_at else text.prompt(),
            small(dotted(text.points_left(), clock)),
        ),
    )


def _reason(text: TacticsText, outcome: Outcome) -> str:
    view = text.view
    if outcome.winner is None:
        return text.say("tactics-ending-draw", count=view.points[0])
    if view.forfeited is not None:
        return forfeit_reason(text, outcome.winner, view.forfeited, len(view.rounds))
    key = "tactics-ending-early" if len(view.rounds) < tactics.ROUNDS else "tactics-ending-points"
    return text.say(key, name=text.who(outcome.winner), count=view.lead, left=view.left)
