"""One state of one message, before it is sent."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_ui.localizer import Localizer


class Colour(IntEnum):
    INVITATION = 0x5865F2
    FELT = 0x2E9E63
    WAR = 0xE03131
    DOUBLE_WAR = 0xB02BD9
    DEEPER_WAR = 0xFF7A00
    GOLD = 0xF5C542
    QUIET = 0x80848E


class Button(NamedTuple):
    label: str
    action: tuple[object, ...]
    """A handler's name, then its arguments. They make the button's id, so they are public and permanent."""
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    row: int = 0

    @property
    def custom_id(self) -> str:
        return _custom_id(self.action)


class Menu(NamedTuple):
    """A select menu, on a row of its own below the buttons. Its handler gets the value as `chosen`."""

    action: tuple[object, ...]
    labels: dict[str, str]
    """Each option's label, by its value."""
    chosen: str | None
    placeholder: str | None = None
    """The text that the menu shows while nothing is chosen."""

    @property
    def custom_id(self) -> str:
        return _custom_id(self.action)


class Field(NamedTuple):
    name: str
    value: str
    inline: bool = False


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    alt: str
    text_without: Callable[[], str] | None = None
    """The frame's text for when the picture cannot be sent, if the usual text relies on the picture."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A message. It has an embed if it has a title, and is otherwise just `content`."""

    title: str = ""
    text: str = ""
    colour: Colour = Colour.INVITATION
    fields: tuple[Field, ...] = ()
    footer: str = ""
    picture: Picture | None = None
    buttons: tuple[Button, ...] = ()
    menus: tuple[Menu, ...] = ()
    content: str = ""
    pings: tuple[int, ...] = ()
    role_pings: tuple[int, ...] = ()
    download: tuple[str, bytes] | None = None


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def quoted(*parts: str) -> str:
    return lines(*(f"> {line}" for part in parts for line in part.splitlines()))


def small(line: str) -> str:
    """Make a line small print. Do not use this in a field, where Discord leaves some such markup as typed."""
    return line and f"-# {line}"


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def _custom_id(action: tuple[object, ...]) -> str:
    return ":".join(map(str, ("war", *action)))


def question_frame(say: Localizer, question: str, *confirmed: object) -> Frame:
    """`confirmed` is the action of its Confirm button."""
    confirm = Button(say("button-confirm"), confirmed, ButtonStyle.danger)
    return Frame(content=question, buttons=(confirm, Button(say("button-dismiss"), ("dismiss",))))


def page_buttons(
    say: Localizer, page: int, has_more: bool, action: Callable[[int, int], tuple[object, ...]]
) -> list[Button]:
    """Returns the Previous and Next buttons, if there is more than one page.

    `action` takes the page to go to, and a side that only keeps the two ids apart, as Discord demands.
    """
    previous = Button(say("button-previous-page"), action(max(0, page - 1), 0), disabled=not page)
    following = Button(say("button-next-page"), action(page + 1, 1), disabled=not has_more)
    return [previous, following] if page or has_more else []
