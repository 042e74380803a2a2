"""Making a board fit one screen of a phone, by leaving out what it can best spare.

The lengths are pixels on a screen of 390 by 664, as the demo's page lays a message out. Widths are estimates, which
err on the wide side. `tests/demo/test_heights.py` holds them to what Chromium measures.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from bot.discord_ui.frame import Frame, lines

ROOM = 555 - 153
"""The height left for the title, text, picture and footer, after the sender's name, the margins and the buttons."""
BUTTON_ROW, PRIVATE_NOTE = 44, 23
PICTURE, WIDTH, QUOTE_INDENT = 173, 296, 14
TITLE, TEXT, SMALL = 16, 14, 12
"""Font sizes."""
HEADINGS = {"#": 24, "###": 16, "-#": SMALL}
LINE_SPACING, CARD, HEADING_MARGIN = 1.3, 22, 4

CUSTOM_EMOJI, TIMESTAMP = re.compile(r"<:\w+:\d+>"), re.compile(r"<t:\d+:\w>")
A_CARD, A_TIME = "🂠", "in 59 seconds"
"""The stand-ins that are measured in place of a card emoji and a timestamp."""


class Spare(NamedTuple):
    """Lines that are replaced by `instead` if a board is too tall. Lines of higher `worth` get the room first."""

    worth: int
    text: str | None
    instead: str | None = None


Part = str | Spare | None
GAP = Spare(0, "\n")
"""An empty line."""


def fitted(
    frame: Frame, parts: Iterable[Part], parts_without_picture: Iterable[Part] | None = None, *, private: bool = False
) -> Frame:
    """The frame, with as much of `parts` for its text as there is room for.

    `parts_without_picture` is for when its picture cannot be sent, and is not read until then.
    """
    footer = sum(_line_height(line, SMALL) for line in frame.footer.split("\n"))
    room = ROOM - _line_height(f"**{frame.title}**", TITLE) - footer
    rows = len({button.row for button in frame.buttons}) + len(frame.menus)
    room -= (rows - 1) * BUTTON_ROW + private * PRIVATE_NOTE
    if frame.picture is None:
        return replace(frame, text=_text(parts, room))
    picture = frame.picture
    if parts_without_picture is not None:
        picture = picture._replace(text_without=cache(partial(_text, parts_without_picture, room)))
    return replace(frame, text=_text(parts, room - PICTURE), picture=picture)


def _text(parts: Iterable[Part], room: float) -> str:
    spares = [part if isinstance(part, Spare) else Spare(0, part, part) for part in parts]
    if _height(whole := _joined(each.text for each in spares)) <= room:
        return whole
    texts = [each.instead for each in spares]
    for n, spare in sorted(enumerate(spares), key=lambda each: -each[1].worth):
        if _height(_joined([*texts[:n], spare.text, *texts[n + 1 :]])) <= room:
            texts[n] = spare.text
    return _joined(texts)


def _joined(texts: Iterable[str | None]) -> str:
    return re.sub("\n{3,}", "\n\n", lines(*texts)).strip("\n")


def _height(text: str) -> float:
    return sum(map(_line_height, text.split("\n")))


@lru_cache(maxsize=4096)
def _line_height(line: str, size: int = TEXT) -> float:
    mark, _, rest = line.partition(" ")
    width, size = WIDTH - QUOTE_INDENT * (mark == ">"), HEADINGS.get(mark, size)
    line, cards = CUSTOM_EMOJI.subn(A_CARD, TIMESTAMP.sub(A_TIME, rest if mark == ">" or mark in HEADINGS else line))
    rows, used, is_bold = 1, 0.0, False
    # Chinese and Japanese can break between any two characters, and the other languages only at a space.
    for piece in re.findall(r"\*\*|[\u3000-\u9fff]|[^ *\u3000-\u9fff]+| ", line):
        is_bold ^= piece == "**"
        wide = 0.0 if piece == "**" else size * sum(map(_ems, piece)) * (1.04 if is_bold else 1)
        if piece != " " and used + wide > width:
            rows, used = rows + 1, 0.0
        used += wide
    spacing = size * LINE_SPACING
    return (rows - 1) * spacing + (max(CARD, size * 1.4) if cards else spacing) + HEADING_MARGIN * mark.startswith("#")


@cache
def _ems(character: str) -> float:
    kind = unicodedata.category(character)
    if character in "`\\" or kind in ("Mn", "Cf"):
        return 0.0
    if character == A_CARD:
        return CARD / TEXT
    if kind == "So":
        return 1.25
    if unicodedata.east_asian_width(character) in "WF":
        return 1.0
    if character in " \u00a0.,:;!'·()ijlItfr":
        return 0.35 if character in "tfr" else 0.3
    return 0.88 if character in "mwMWжмшщыюЖМШЩЫЮ" else 0.68 if kind == "Lu" else 0.57
