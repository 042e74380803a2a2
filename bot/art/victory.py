"""The picture of a finished game: the winner, the last cards, the places and a small chart.

Its only words are the players' names, so it serves every language.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.art.kit.backgrounds import victory_background
from bot.art.kit.cards import ENGLISH_FACES, Size, card_sprite, spread
from bot.art.kit.emblems import Stamp, cup, disc, halo, lap, pile, plate, stamp, swords, tag
from bot.art.kit.names import name_sprite, seat_name
from bot.art.kit.palette import BRONZE, GOLD, INK, MEDALS, PAPER, SEAT_COLOURS, STEEL
from bot.art.kit.pen import Pen
from bot.art.kit.plot import Plot, Rect
from bot.art.kit.png import Sheet
from bot.art.kit.ribbon import draw_outcome
from bot.art.kit.sprite import Sprite, overlaid, paste_row, row_width
from bot.art.kit.text import text_sprite
from bot.engine import Flipped, Outcome, Play, PublicView, Recap, TooShort, score

_BYTE_BUDGET = 40_000
_MARKER, _LINE = 14, 3
_CHART_MARGIN, _CAPTION = 18, 22

_LEFT_X, _MIDDLE_X, _RIGHT_X = 110, 196, 284
_LIST_LEFT, _LIST_RIGHT = 212, 370
_CARDS_Y, _TAG_Y, _MIDDLE_Y = 236, 364, 254
_TILT, _HALO = 5, 10

_PANEL = Rect(378, 126, 702, 382)
_PANEL_PADDING, _MEDAL, _GAP = 9, 32, 5
_SCORE_WIDTH = 68


class _Hand(NamedTuple):
    """The cards that one seat turned up in the last battle, and how to show them."""

    play: Play
    name: str
    won: bool
    dimmed: bool
    stamp: Stamp | None


def draw_victory(
    view: PublicView, recap: Recap, names: tuple[str, ...], places: tuple[int, ...], faces: str = ENGLISH_FACES
) -> bytes:
    """A PNG of a finished game. `places` has each seat's place, which counts from 1 and may be shared."""
    if not view.outcome:
        raise ValueError("the game is not over")
    sheet = Sheet(victory_background(won=view.outcome.winner is not None))
    shown = [seat_name(names, seat) for seat in range(len(view.seats))]
    draw_outcome(sheet.picture, view.outcome, shown)
    _draw_last_cards(sheet.picture, view, view.outcome, shown, faces)
    standings_bottom = _draw_standings(sheet.picture, view, shown, places)
    _draw_small_chart(sheet.picture, recap, standings_bottom)
    return sheet.png(_BYTE_BUDGET)


def _draw_small_chart(picture: Image.Image, recap: Recap, top: int) -> None:
    """The chart fills the panel below the standings, with the numbers of wars and rounds under it."""
    caption_y = _PANEL.bottom - _CAPTION + 2
    area = Rect(_PANEL.left + _CHART_MARGIN, top + 12, _PANEL.right - _CHART_MARGIN, caption_y - _CAPTION + 2)
    plot = Plot(recap, area, _MARKER)
    markers = [disc(_MARKER, colour) for colour in SEAT_COLOURS[: len(recap.counts[0])]]
    plot.draw(picture, plot.levels(2), _LINE, markers)
    wars = [swords(24), text_sprite(str(len(recap.wars)), 19, STEEL)]
    rounds = [lap(22), text_sprite(str(plot.rounds), 19, STEEL)]
    paste_row(picture, wars, area.left + row_width(wars, 6) / 2, caption_y, gap=6)
    paste_row(picture, rounds, area.right - row_width(rounds, 6) / 2, caption_y, gap=6)


def _draw_last_cards(picture: Image.Image, view: PublicView, outcome: Outcome, names: list[str], faces: str) -> None:
    """Draw the last battle, with the winner's cards largest. If the winner did not take it, draw a cup instead."""
    battles = [event.plays for event in view.story if isinstance(event, Flipped)]
    # A war that the others were too short to fight leaves two equal cards, and neither of them won it.
    decisive = view.pot_winner is not None and view.pot_winner == outcome.winner and len(battles) > view.depth
    hands = [_hand(view, play, names[play.seat], decisive) for play in (battles[-1] if battles else ())]
    hands.sort(key=lambda hand: not hand.won)
    if len(hands) == 2 and (decisive or outcome.winner is None):
        _draw_hand(picture, hands[0], _LEFT_X, -_TILT, faces)
        _draw_hand(picture, hands[1], _RIGHT_X, _TILT, faces)
        if view.depth:
            swords(60).paste_centred(picture, _MIDDLE_X + 10, _CARDS_Y + 40)
    elif hands and hands[0].won:
        _draw_hand(picture, hands[0], _LEFT_X, -_TILT, faces)
        _draw_list(picture, hands[1:], faces)
    else:
        emblem = swords if outcome.winner is None else cup
        emblem(196 if hands else 240).paste_centred(picture, _LEFT_X if hands else _MIDDLE_X, _MIDDLE_Y)
        _draw_list(picture, hands, faces)


def _hand(view: PublicView, play: Play, name: str, decisive: bool) -> _Hand:
    won = decisive and play.seat == view.pot_winner
    too_short = any(isinstance(event, TooShort) and event.seat == play.seat for event in view.story)
    sign = Stamp.FORFEITED if view.seats[play.seat].forfeited else Stamp.OUT if too_short else None
    return _Hand(play, name, won, view.pot_winner not in (None, play.seat), sign)


def _draw_hand(picture: Image.Image, hand: _Hand, x: int, tilt: int, faces: str) -> None:
    """Draw a hand at full size, tilted, over its player's name."""
    cards, colour = hand.play.up, SEAT_COLOURS[hand.play.seat]
    size = Size.SMALL if len(cards) > 1 or hand.dimmed else Size.MEDIUM
    width, foot = spread(size, len(cards)), _CARDS_Y + size.height // 2
    pieces = [(halo(width, size.height), 0, 0)] if hand.won else []
    for position, card in enumerate(cards):
        pieces.append((card_sprite(card, size, faces, dimmed=hand.dimmed), _HALO + position * (size // 2), _HALO))
    overlaid(width + 2 * _HALO, size.height + 2 * _HALO, pieces).tilted(tilt).paste_centred(picture, x, _CARDS_Y)
    if len(cards) > 1:
        total = text_sprite(f"={score(cards)}", 23, GOLD if hand.won else PAPER)
        plate(88, 44, GOLD if hand.won else STEEL).bearing(total).paste_centred(picture, x, foot + 6)
    if hand.stamp:
        stamp(hand.stamp, 48).paste_centred(picture, x + width / 2 - 20, foot - 30)
    name = name_sprite(hand.name, 20, 148, colour, inverse=True)
    tag(162, 34, colour).bearing(name).paste_centred(picture, x, _TAG_Y)


def _draw_list(picture: Image.Image, hands: list[_Hand], faces: str) -> None:
    """Draw a row for each hand: small cards and a name, on the seat's colour."""
    for row, hand in enumerate(hands):
        size = Size.MINI if len(hands) < 4 and len(hand.play.up) == 1 else Size.TINY
        y = _MIDDLE_Y + round((row - (len(hands) - 1) / 2) * (84 if len(hands) < 4 else 65))
        colour, left = SEAT_COLOURS[hand.play.seat], _LIST_LEFT + 3
        tag(_LIST_RIGHT - _LIST_LEFT, size.height + 6, colour).paste(picture, _LIST_LEFT, y - size.height // 2 - 3)
        for card in hand.play.up:
            card_sprite(card, size, faces, dimmed=hand.dimmed).paste(picture, left, y - size.height // 2)
            left += size
        name = name_sprite(hand.name, 20, _LIST_RIGHT - left - 8, colour, inverse=True)
        name.paste_centred(picture, (left + _LIST_RIGHT) / 2, y)


def _draw_standings(picture: Image.Image, view: PublicView, names: list[str], places: tuple[int, ...]) -> int:
    """Draw the panel with a row for each seat, best first, and return the y at which the rows end."""
    _panel().paste(picture, _PANEL.left, _PANEL.top)
    step = 36 if len(names) > 3 else 40
    left, top = _PANEL.left + _PANEL_PADDING + _MEDAL + _GAP, _PANEL.top + _PANEL_PADDING
    for seat in sorted(range(len(names)), key=places.__getitem__):
        y, colour, scores = top + step / 2, SEAT_COLOURS[seat], _scores(view, seat)
        width = _PANEL.right - _PANEL_PADDING - len(scores) * _SCORE_WIDTH - left
        _medal(places[seat]).paste_centred(picture, left - _GAP - _MEDAL / 2, y)
        name = name_sprite(names[seat], 20, width - 14, colour, inverse=True)
        tag(width, step - 2, colour).bearing(name).paste_centred(picture, left + width / 2, y)
        for column, (emblem, *number) in enumerate(scores):
            middle = left + width + column * _SCORE_WIDTH + 18
            paste_row(picture, [emblem], middle, y, gap=0)
            paste_row(picture, number, middle + 32, y, gap=0)
        top += step
    return top


def _scores(view: PublicView, seat: int) -> list[list[Sprite]]:
    """What follows a seat's name: its wars won if the game was a race for them, then its cards or a forfeit flag."""
    state = view.seats[seat]
    cards = [stamp(Stamp.FORFEITED, 30)] if state.forfeited else [pile(24), text_sprite(str(state.held), 21)]
    return [[swords(24), text_sprite(str(state.wars_won), 21)], cards] if view.rules.wars else [cards]


@cache
def _medal(place: int) -> Sprite:
    metal = MEDALS.get(place)
    return disc(_MEDAL, metal or INK).bearing(text_sprite(str(place), 19, metal or STEEL, inverse=bool(metal)))


@cache
def _panel() -> Sprite:
    box = (0, 0, _PANEL.right - _PANEL.left, _PANEL.bottom - _PANEL.top)
    pen = Pen(box[2], box[3], oversample=2)
    pen.slab(box, 14, INK)
    pen.frame(box, 14, BRONZE, 2)
    return Sprite.from_art(pen.finish())
