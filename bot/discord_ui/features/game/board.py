"""The board of a game in progress.

Every ordinary round has the same lines, whoever has flipped, so that the buttons below do not move.
"""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.discord_ui.features.game.narrator import Narrator
from bot.discord_ui.features.game.seats import bar, big_cards, seat_line, table_picture
from bot.discord_ui.features.help import rules_line
from bot.discord_ui.features.predictions import odds_line
from bot.discord_ui.features.tournaments.bracket import bracket_button
from bot.discord_ui.frame import Button, Colour, Frame, dotted, lines, paragraphs, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.engine import MAX_PLAYERS, MAX_ROUNDS, PublicView
from bot.model.game.board import Board
from bot.model.game.table import Pace

WAR_COLOURS = (Colour.FELT, Colour.WAR, Colour.DOUBLE_WAR, Colour.DEEPER_WAR)
MOST_NAMES_AWAITED = 2
"""More would not fit one line on a phone."""


def board_frame(say: Localizer, board: Board) -> Frame:
    view, narrator = board.view, Narrator(say, board.players, board.view)
    heading = None if board.place.pictures else big_cards(narrator)
    stage = say("stage", matches=board.stage.matches, players=2 * board.stage.matches) if board.stage else None
    seats = _seat_lines(narrator, board, with_cards=not heading or view.depth > 0)
    return Frame(
        title=dotted(stage, round_title(say, view)),
        text=paragraphs(
            lines(heading, *seats, bar(board.odds or [seat.held for seat in view.seats]), odds_line(say, board)),
            lines(quoted(*_news(narrator, board)), _waiting(narrator, board), small(_status(say, board))),
        ),
        colour=round_colour(view),
        footer=dotted(say("footer-game", id=str(board.id)), _aside(narrator, board)),
        picture=table_picture(narrator) if board.place.pictures else None,
        buttons=_buttons(say, board),
    )


def seats_in(bits: int) -> frozenset[int]:
    """The Auto button's id has a bit for each seat that its board showed as on auto."""
    return frozenset(seat for seat in range(MAX_PLAYERS) if bits >> seat & 1)


def round_title(say: Localizer, view: PublicView) -> str:
    war = say("title-war" if view.pot_winner is None else "title-war-over", depth=view.depth) if view.depth else None
    return dotted(say("title-round", round=str(view.round)), war)


def round_colour(view: PublicView) -> Colour:
    return WAR_COLOURS[min(view.depth, len(WAR_COLOURS) - 1)]


def _buttons(say: Localizer, board: Board) -> tuple[Button, ...]:
    on_auto = sum(1 << seat for seat, pace in enumerate(board.paces) if pace in (Pace.AUTO, Pace.AWAY))
    not_yet = board.starts_at is not None
    return (
        Button(say("button-flip"), ("flip", board.id, board.battles), ButtonStyle.primary, disabled=not_yet),
        Button(say("button-skip"), ("skip", board.id, board.battles), disabled=not_yet),
        Button(say("button-auto"), ("auto", board.id, on_auto), disabled=not_yet),
        Button(say("button-forfeit"), ("forfeit", board.id), ButtonStyle.danger),
        *([] if board.place.is_bots_dm else [Button(say("button-predict"), ("predict", board.id), row=1)]),
        *([bracket_button(say, board.stage.tournament_id, row=1)] if board.stage else []),
    )


def _seat_lines(narrator: Narrator, board: Board, *, with_cards: bool) -> Iterator[str]:
    for seat, pace in enumerate(board.paces):
        backers = f"🔮{board.backers[seat]}" if board.backers[seat] else None
        yield seat_line(narrator, seat, narrator.cards_of(seat) if with_cards else "", backers, pace=pace)


def _news(narrator: Narrator, board: Board) -> Iterator[str]:
    say, view = narrator.say, narrator.view
    if not board.battles:
        yield rules_line(say, board.setup)
    if view.centre:
        yield say("news-centre", count=view.centre)
    if jump := board.jump:
        gains = [f"{say.name(p)} +{gain}" for p, gain in zip(board.players, jump.gains, strict=True) if gain > 0]
        yield say("news-jump", count=jump.rounds, gains=say.listed(gains) or say("news-jump-even"))
    if board.last_round:
        yield from Narrator(say, board.players, board.last_round).recalled()
    yield from narrator.news()
    if view.round > view.round_limit or (view.round == view.round_limit and view.settled):
        yield say("news-shared-lead")
    elif view.time_up:
        yield say("news-time-up")


def _waiting(narrator: Narrator, board: Board) -> str:
    if board.starts_at:
        return narrator.say("waiting-countdown", when=timestamp(board.starts_at))
    if not board.awaited:
        return narrator.say("waiting-nobody")
    if len(board.awaited) > MOST_NAMES_AWAITED:
        return narrator.say("waiting-many", count=len(board.awaited))
    return narrator.say("waiting", names=narrator.who(*board.awaited))


def _status(say: Localizer, board: Board) -> str:
    view = board.view
    rounds_left = view.rules.rounds - view.round + (not view.settled)
    return dotted(
        say("status-pot", count=view.pot) if view.depth and not view.settled else None,
        say("status-rounds-left", count=rounds_left) if view.rules.rounds < MAX_ROUNDS and rounds_left > 0 else None,
        say("status-ends", when=timestamp(board.ends_at)) if board.ends_at and not view.time_up else None,
    )


def _aside(narrator: Narrator, board: Board) -> str | None:
    """A few words for the footer, where they can come and go without moving anything."""
    say = narrator.say
    if board.hurried:
        return say("aside-hurried", names=say.all_of(say.plain_name(board.players[seat]) for seat in board.hurried))
    if board.can_hurry:
        return say("aside-slow")
    if not board.battles:
        return say("footer-id", id=board.deal_id)
    wants_tip = board.first_game and board.awaited and not board.view.depth
    return narrator.reshuffles() or (say("aside-skip") if wants_tip else None)
