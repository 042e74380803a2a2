"""Turning a frame into a request, and falling back on words when its picture cannot go."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import groupby
from operator import attrgetter
from typing import Any

import discord
from discord import ComponentType

from bot.discord_ui.delivery.errors import may_be_caused_by_upload
from bot.discord_ui.delivery.messages import Sent
from bot.discord_ui.frame import Button, Frame, Menu
from bot.discord_ui.undocumented import RawView

log = logging.getLogger(__name__)

PICTURE_NAME = "table.png"


@dataclass(frozen=True, slots=True)
class Payload:
    """A frame with its picture drawn. It makes fresh arguments for each attempt, as a `File` can be sent only once."""

    frame: Frame
    png: bytes | None = None

    def to_create(self) -> dict[str, Any]:
        pings = discord.AllowedMentions.none()
        pings.users = [discord.Object(user_id) for user_id in self.frame.pings]
        pings.roles = [discord.Object(role_id) for role_id in self.frame.role_pings] or False
        optional = {
            "content": self.frame.content,
            "embeds": self._embeds(),
            "files": self._files(),
            "view": self._view(),
        }
        return {name: value for name, value in optional.items() if value} | {"allowed_mentions": pings}

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": self.frame.content or None,
            "embeds": self._embeds(),
            "attachments": self._files(),
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def _embeds(self) -> list[discord.Embed]:
        frame = self.frame
        if not frame.title:
            return []
        data: dict[str, Any] = {"type": "rich", "title": frame.title, "description": frame.text, "color": frame.colour}
        if frame.fields:
            data["fields"] = [field._asdict() for field in frame.fields]
        if frame.footer:
            data["footer"] = {"text": frame.footer}
        if self.png and frame.picture:
            data["image"] = {"url": f"attachment://{PICTURE_NAME}", "description": frame.picture.alt}
        return [discord.Embed.from_dict(data)]

    def _files(self) -> list[discord.File]:
        if self.png and self.frame.picture:
            return [discord.File(BytesIO(self.png), PICTURE_NAME, description=self.frame.picture.alt)]
        if self.frame.download:
            name, content = self.frame.download
            return [discord.File(BytesIO(content), name)]
        return []

    def _view(self) -> discord.ui.View | None:
        by_row = groupby(sorted(self.frame.buttons, key=attrgetter("row")), attrgetter("row"))
        rows = [list(map(_button, buttons)) for _, buttons in by_row] + [[_menu(menu)] for menu in self.frame.menus]
        return RawView([{"type": ComponentType.action_row.value, "components": row} for row in rows]) if rows else None


def draw(frame: Frame, *, picture: bool) -> Payload:
    try:
        if picture and frame.picture:
            return Payload(frame, frame.picture.draw())
    except Exception:
        log.exception("A picture could not be drawn, so the words go alone")
    return _in_words(frame)


async def draw_in_thread(frame: Frame, *, picture: bool) -> Payload:
    """Draw in a thread, as a podium or a player's card takes as long as many flips, and must not hold them up."""
    return await asyncio.to_thread(draw, frame, picture=True) if picture and frame.picture else _in_words(frame)


def _in_words(frame: Frame) -> Payload:
    text_without = frame.picture and frame.picture.text_without
    return Payload(replace(frame, text=text_without()) if text_without else frame)


async def send_or_drop_picture(send: Callable[[Payload], Awaitable[Sent]], payload: Payload) -> Sent:
    try:
        return await send(payload)
    except discord.HTTPException as error:
        if payload.png is None or not may_be_caused_by_upload(error):
            raise
        sent = await send(_in_words(payload.frame))
        log.warning("Discord refused a picture, so the words went alone: %s", error)
        return sent._replace(picture_refused=True)


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": ComponentType.button.value,
        "custom_id": button.custom_id,
        "label": button.label,
        "style": button.style.value,
        "disabled": button.disabled,
    }


def _menu(menu: Menu) -> dict[str, Any]:
    options = [
        {"label": label, "value": value, "default": value == menu.chosen} for value, label in menu.labels.items()
    ]
    placeholder = {"placeholder": menu.placeholder} if menu.placeholder else {}
    return {"type": ComponentType.select.value, "custom_id": menu.custom_id, "options": options, **placeholder}
