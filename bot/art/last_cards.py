"""The cards of a game's last battle, on the victory picture."""

from typing import NamedTuple

from PIL import Image

from bot.art.cards import Size, card_sprite, spread
from bot.art.emblems import Badge, badge, cup, halo, plate, swords, tag
from bot.art.names import name_label
from bot.art.palette import GOLD, PAPER, SEAT_COLOURS, STEEL
from bot.art.sprite import overlaid
from bot.art.text import label
from bot.engine import Flipped, Outcome, Play, PublicView, TooShort, score

_LEFT_X, _MIDDLE_X, _RIGHT_X = 110, 196, 284
_LIST_LEFT, _LIST_RIGHT = 212, 370
_CARDS_Y, _TAG_Y, _MIDDLE_Y = 236, 364, 254
_TILT, _HALO = 5, 10


class _Hand(NamedTuple):
    play: Play
    name: str
    won: bool
    dimmed: bool
    badge: Badge | None


def draw_last_cards(picture: Image.Image, view: PublicView, outcome: Outcome, names: list[str], faces: str) -> None:
    """The winner's hand has pride of place. If that hand did not take the last pot, a cup has it instead."""
    battles = [event.plays for event in view.story if isinstance(event, Flipped)]
    decisive = view.pot_winner is not None and view.pot_winner == outcome.winner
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
    sign = Badge.FORFEITED if view.seats[play.seat].forfeited else Badge.OUT if too_short else None
    return _Hand(play, name, won, view.pot_winner not in (None, play.seat), sign)


def _draw_hand(picture: Image.Image, hand: _Hand, x: int, tilt: int, faces: str) -> None:
    cards, colour = hand.play.up, SEAT_COLOURS[hand.play.seat]
    size = Size.SMALL if len(cards) > 1 or hand.dimmed else Size.MEDIUM
    width, foot = spread(size, len(cards)), _CARDS_Y + size.height // 2
    pieces = [(halo(width, size.height), 0, 0)] if hand.won else []
    for position, card in enumerate(cards):
        pieces.append((card_sprite(card, size, faces, dimmed=hand.dimmed), _HALO + position * (size // 2), _HALO))
    overlaid(width + 2 * _HALO, size.height + 2 * _HALO, pieces).tilted(tilt).paste_centred(picture, x, _CARDS_Y)
    if len(cards) > 1:
        total = label(f"={score(cards)}", 23, GOLD if hand.won else PAPER)
        plate(88, 44, GOLD if hand.won else STEEL).bearing(total).paste_centred(picture, x, foot + 6)
    if hand.badge:
        badge(hand.badge, 48).paste_centred(picture, x + width / 2 - 20, foot - 30)
    name = name_label(hand.name, 20, 148, colour, inverse=True)
    tag(162, 34, colour).bearing(name).paste_centred(picture, x, _TAG_Y)


def _draw_list(picture: Image.Image, hands: list[_Hand], faces: str) -> None:
    """Small cards on a tag in their seat's colour, beside as much of its name as there is room for."""
    for row, hand in enumerate(hands):
        size = Size.MINI if len(hands) < 4 and len(hand.play.up) == 1 else Size.TINY
        y = _MIDDLE_Y + round((row - (len(hands) - 1) / 2) * (84 if len(hands) < 4 else 65))
        colour, left = SEAT_COLOURS[hand.play.seat], _LIST_LEFT + 3
        tag(_LIST_RIGHT - _LIST_LEFT, size.height + 6, colour).paste(picture, _LIST_LEFT, y - size.height // 2 - 3)
        for card in hand.play.up:
            card_sprite(card, size, faces, dimmed=hand.dimmed).paste(picture, left, y - size.height // 2)
            left += size
        name = name_label(hand.name, 20, _LIST_RIGHT - left - 8, colour, inverse=True)
        name.paste_centred(picture, (left + _LIST_RIGHT) / 2, y)
