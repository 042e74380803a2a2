"""The picture of a knockout bracket."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from bot.art.banner import BANNER_BOTTOM, draw_winner
from bot.art.emblems import cup, tag
from bot.art.felt import RAIL, bracket_background
from bot.art.names import name_label, seat_name
from bot.art.palette import ASH, GOLD, RED, STEEL, index
from bot.art.png import Sheet
from bot.art.text import Label
from bot.art.ties import TIE_HEIGHT, Tie, draw_tie, winner_of
from bot.art.tree import Rounds, Slot, lay_out

_BYTE_BUDGET = 60_000
_MOST_ROUNDS = 6
_CUP, _HALF_LINE, _HEADING = 92, 2, 20


def bracket(rounds: Sequence[Sequence[Tie]], headings: Sequence[Label]) -> bytes:
    """A PNG of the rounds that matter now. `rounds` is the whole tree, final last, and each has a heading."""
    sizes = [len(ties) for ties in reversed(rounds)]
    if not 0 < len(rounds) <= _MOST_ROUNDS or sizes != [2**n for n in range(len(headings))]:
        raise ValueError("a bracket halves from at most 32 ties to one, and has a heading for each round")
    rounds = _with_shown_names(rounds)
    final = rounds[-1][0]
    winner = winner_of(final)
    layout = lay_out(rounds, top=BANNER_BOTTOM - RAIL if winner else 0)
    sheet = Sheet(bracket_background(layout.height))
    if winner:
        draw_winner(sheet.picture, winner, RED)
    for round_, x, y, width in layout.headings:
        text = name_label(headings[round_].shown(_HEADING, width - 16), _HEADING, width - 16, STEEL, inverse=True)
        tag(width, 34, STEEL).bearing(text).paste_centred(sheet.picture, x, y)
    # Where two lines merge, the gold of a winner goes on top.
    for slot in sorted(layout.slots, key=lambda slot: slot.tie.winner is not None):
        _draw_onward(sheet.picture, slot)
    for tie, x, y, _ in layout.slots:
        draw_tie(sheet.picture, tie, x, y, layout.tie_width)
        if tie is final:
            cup(_CUP).paste_centred(sheet.picture, x, y - (TIE_HEIGHT + _CUP) / 2)
    return sheet.png(_BYTE_BUDGET)


def _with_shown_names(rounds: Rounds) -> Rounds:
    """An entrant whose name cannot be shown goes by one number, that of its place in the draw, in every round."""
    entrants = list(dict.fromkeys(name for ties in rounds for tie in ties for name in tie.names if name is not None))
    shown: dict[str | None, str] = {name: seat_name(entrants, n) for n, name in enumerate(entrants)}
    return [[tie._replace(names=(shown.get(tie.names[0]), shown.get(tie.names[1]))) for tie in ties] for ties in rounds]


def _draw_onward(picture: Image.Image, slot: Slot) -> None:
    colour = index(ASH if slot.tie.winner is None else GOLD)
    for start, end in pairwise(slot.onward):
        (left, right), (top, bottom) = (sorted(map(round, axis)) for axis in zip(start, end, strict=True))
        picture.paste(colour, (left - _HALF_LINE, top - _HALF_LINE, right + _HALF_LINE, bottom + _HALF_LINE))
