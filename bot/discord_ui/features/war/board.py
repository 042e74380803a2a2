"""The board of a game in progress.

Every ordinary round has the same lines, whoever has flipped, so that the buttons below do not move.
"""

from collections.abc import Iterator
from enum import IntEnum, auto

from discord import ButtonStyle

from bot.discord_ui.features.game.live import call_off_warning, last_buttons, stage_name, war_colour
from bot.discord_ui.features.predictions import odds_line
from bot.discord_ui.features.war.rules import goal_line, house_rules, nearest_goal
from bot.discord_ui.features.war.seats import big_cards, seat_line, seats_in_signs, table_picture
from bot.discord_ui.features.war.text import Detail, WarText
from bot.discord_ui.frame import Button, Frame, dotted, lines, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.phone import GAP, Part, Spare, fitted
from bot.engine import MAX_ROUNDS, PublicView
from bot.model.game.war.board import WarBoard
from bot.model.game.war.state import Pace


class Worth(IntEnum):
    """What a board that is too tall for a phone leaves out, in this order. The picture repeats the seats."""

    HOUSE_RULES = auto()
    SEATS = auto()
    DETAIL = auto()
    JUMP = auto()
    ODDS = auto()


def board_frame(say: Localizer, board: WarBoard) -> Frame:
    view, text = board.view, WarText(say, board.players, board.view)
    frame = Frame(
        title=dotted(stage_name(say, board.stage), round_title(say, view)),
        colour=war_colour(view.depth),
        footer=dotted(say("footer-game", id=str(board.id)), _aside(text, board)),
        picture=table_picture(text) if board.place.pictures else None,
        buttons=_buttons(say, board),
    )
    return fitted(frame, _parts(text, board, with_cards=not frame.picture), _parts(text, board, with_cards=True))


def round_title(say: Localizer, view: PublicView) -> str:
    war = say("title-war" if view.pot_winner is None else "title-war-over", depth=view.depth) if view.depth else None
    return dotted(say("title-round", round=str(view.round)), war)


def _parts(text: WarText, board: WarBoard, *, with_cards: bool) -> Iterator[Part]:
    """The cards are in the picture or in the text, never both. The round's news says in words which ones counted."""
    say, view = text.say, board.view
    heading = big_cards(text) if with_cards else None
    beside_names = with_cards and (not heading or view.depth > 0)
    yield heading
    seats = (
        seat_line(text, seat, text.cards_of(seat) if beside_names else "", pace=pace)
        for seat, pace in enumerate(board.paces)
    )
    if not with_cards:
        yield Spare(Worth.SEATS, lines(*seats), small(seats_in_signs(view, board.players, board.paces)))
    elif heading and beside_names:
        yield Spare(Worth.SEATS, lines(*seats), lines(*(seat_line(text, n, "") for n in range(len(view.seats)))))
    else:
        yield lines(*seats)
    yield Spare(Worth.ODDS, odds_line(say, board))
    yield GAP
    yield from _news(text, board)
    if not (board.is_old_copy or view.outcome):
        yield _waiting(text, board)
        yield small(_status(say, board))
    # The first board states the whole goal. Later boards show only the goal that is likely to end the game.
    goal = nearest_goal(say, board.setup) if board.steps else ""
    yield Spare(Worth.HOUSE_RULES, small(dotted(goal, house_rules(say, view.rules))), small(goal))


def _buttons(say: Localizer, board: WarBoard) -> tuple[Button, ...]:
    on_auto = [seat for seat, pace in enumerate(board.paces) if pace in (Pace.AUTO, Pace.AWAY)]
    people = [seat for seat in board.view.fighters if not board.players[seat].bot]
    auto_style = ButtonStyle.success if people and set(people) <= set(on_auto) else ButtonStyle.secondary
    is_off = bool(board.starts_at or board.make_up_to or board.view.outcome)
    return (
        Button(say("button-flip"), ("flip", board.id, board.steps), ButtonStyle.primary, is_off),
        Button(say("button-skip"), ("skip", board.id, board.steps), disabled=is_off),
        Button(say("button-auto"), ("auto", board.id, sum(1 << seat for seat in on_auto)), auto_style, is_off),
        *last_buttons(say, board),
    )


def _news(text: WarText, board: WarBoard) -> Iterator[Part]:
    say, view = text.say, text.view
    if not board.steps:
        yield quoted(goal_line(say, board.setup))
    if view.centre:
        yield Spare(Worth.DETAIL, quoted(say("news-centre", count=view.centre)))
    if jump := board.jump:
        gains = [f"{say.name(p)} +{gain}" for p, gain in zip(board.players, jump.gains, strict=True) if gain > 0]
        skipped = say("news-jump", count=jump.rounds, gains=say.listed(gains) or say("news-jump-even"))
        yield Spare(Worth.JUMP, quoted(skipped))
    if board.last_round:
        yield quoted(*WarText(say, board.players, board.last_round).recalled())
    for line in text.news():
        yield Spare(Worth.DETAIL, quoted(line)) if isinstance(line, Detail) else quoted(line)
    if view.outcome:
        return
    if view.round > view.round_limit or (view.round == view.round_limit and view.settled):
        yield quoted(say("news-shared-lead"))
    elif view.time_up:
        yield quoted(say("news-time-up"))


def _waiting(text: WarText, board: WarBoard) -> str:
    say = text.say
    if board.starts_at:
        return say("waiting-countdown", when=timestamp(board.starts_at))
    if board.make_up_to and not board.view.time_up:
        return say("waiting-make-up", round=str(board.make_up_to))
    if board.hurriers:
        return say("waiting-slow", names=text.who(*board.awaited), waiter=text.who(*board.hurriers))
    return say("waiting", names=text.who(*board.awaited)) if board.awaited else say("waiting-nobody")


def _status(say: Localizer, board: WarBoard) -> str:
    view = board.view
    rounds_left = view.rules.rounds - view.round + (not view.settled)
    return dotted(
        say("status-pot", count=view.pot) if view.depth and not (view.settled or board.place.pictures) else None,
        say("status-rounds-left", count=rounds_left) if view.rules.rounds < MAX_ROUNDS and rounds_left > 0 else None,
        call_off_warning(say, board),
        *(_timer(say, board, timestamp(board.ends_at)) if board.ends_at and not board.no_shows else ()),
    )


def _timer(say: Localizer, board: WarBoard, when: str) -> Iterator[str]:
    yield say("status-ends", when=when)
    if board.rounds_owed:
        yield say("status-owed", count=board.rounds_owed)


def _aside(text: WarText, board: WarBoard) -> str | None:
    """A few words for the footer, where they can come and go without moving anything."""
    say = text.say
    if board.hurried:
        return say("aside-hurried", names=say.all_of(say.plain_name(board.players[seat]) for seat in board.hurried))
    by_hand = all(pace is Pace.MANUAL or player.bot for player, pace in zip(board.players, board.paces, strict=True))
    wants_tip = board.notes.first_game and board.steps and by_hand and not board.view.depth
    return text.reshuffles() or (say("aside-skip") if wants_tip else None)
