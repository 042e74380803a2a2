"""A Discord message, as elements. Nothing here knows about War."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from urllib.parse import quote

import discord
from PIL import Image

from bot.demo import markdown
from bot.demo.markdown import Names, Node, element

PICTURE_WIDTH, PICTURE_HEIGHT = 400, 300
"""The box that a picture is shrunk to fit."""
PICTURE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")


@dataclass(frozen=True)
class Renderer:
    names: Names
    viewer_id: int
    read: Callable[[str], bytes | None]
    """A function that returns the file at a path."""

    def message(self, message: discord.Message, command: str | None) -> Node:
        """`command` is the command that this message answers, if any."""
        if message.type is discord.MessageType.thread_created:
            return self._thread_notice(message)
        asker = message.interaction_metadata.user if message.interaction_metadata else None
        flags = {"private": message.flags.ephemeral, "pinged": self.viewer_id in message.raw_mentions}
        embedded = {embed.image.url for embed in message.embeds}
        files = [file for file in message.attachments if f"attachment://{file.filename}" not in embedded]
        dismiss = element("button", "link", "Dismiss", data_dismiss=True)
        return element(
            "article",
            " ".join(["message", *(name for name, is_so in flags.items() if is_so)]),
            element("div", "used", _name(asker), " used ", element("span", "", command)) if asker and command else None,
            self._avatar(message.author),
            element(
                "div",
                "body",
                element(
                    "header",
                    "",
                    _name(message.author),
                    element("span", "tag", "APP") if message.author.bot else None,
                    element("time", data_at=int(message.created_at.timestamp()), data_style="t"),
                ),
                self._text("content", "*Thinking…*" if message.flags.loading else message.content),
                *map(self._file, files),
                *(self._embed(embed, message) for embed in message.embeds),
                *(self._row(row) for row in message.components if isinstance(row, discord.ActionRow)),
                element("footer", "", "Only you can see this · ", dismiss) if message.flags.ephemeral else None,
            ),
            id=f"m{message.id}",
            data_message=message.id,
            data_mine=(asker or message.author).id == self.viewer_id,
        )

    def _thread_notice(self, message: discord.Message) -> Node:
        """simcord's notice has only a thread's name, so link to the last thread of that name made before it."""
        made = [thread for thread, name in self.names.channels if name == message.content and thread <= message.id]
        thread = markdown.inline(f"<#{max(made)}>", self.names) if made else [message.content]
        return element("p", "notice", _name(message.author), " started a thread: ", *thread, id=f"m{message.id}")

    def _avatar(self, user: discord.abc.User) -> Node:
        number = [user_id for user_id, _ in self.names.users].index(user.id)
        return element("span", f"avatar n{number}", user.name[0].upper(), data_user=user.id, aria_hidden="true")

    def _text(self, classes: str, text: str | None) -> Node | None:
        return element("div", f"{classes} text", *markdown.blocks(text, self.names)) if text else None

    def _embed(self, embed: discord.Embed, message: discord.Message) -> Node:
        file = next((f for f in message.attachments if embed.image.url == f"attachment://{f.filename}"), None)
        picture = self._picture(file) if file else None
        title = markdown.inline(embed.title or "", self.names)
        if title and embed.url:
            title = [markdown.link(embed.url, "link", *title)]
        return element(
            "div",
            "embed pictured" if picture else "embed",
            element("div", "author", embed.author.name) if embed.author.name else None,
            element("div", "title", *title) if title else None,
            self._text("description", embed.description),
            *self._fields(embed),
            picture,
            element("div", "footer", embed.footer.text) if embed.footer.text else None,
            style=f"border-color: {embed.colour}" if embed.colour else None,
        )

    def _fields(self, embed: discord.Embed) -> Iterator[Node]:
        """Inline fields stand three to a row."""
        for is_inline, group in groupby(embed.fields, lambda field: field.inline):
            cells = [
                element(
                    "div",
                    "field",
                    element("div", "label", *markdown.inline(field.name or "", self.names)),
                    self._text("value", field.value),
                )
                for field in group
            ]
            width = 3 if is_inline else 1
            for start in range(0, len(cells), width):
                yield element("div", "fields", *cells[start : start + width])

    def _file(self, file: discord.Attachment) -> Node:
        size = element("span", "", f"{file.size / 1000:.1f} kB")
        download = element("a", "link", file.filename, href=quote(path_of(file)), download=file.filename)
        return self._picture(file) or element("div", "file", download, size)

    def _picture(self, file: discord.Attachment) -> Node | None:
        """The element states its size, so that the page makes room for the picture before it loads."""
        if file.content_type not in PICTURE_TYPES or not (data := self.read(path_of(file))):
            return None
        width, height = Image.open(BytesIO(data)).size
        scale = min(1, PICTURE_WIDTH / width, PICTURE_HEIGHT / height)
        alt, src = file.description or file.filename, quote(path_of(file))
        return element("img", "picture", src=src, alt=alt, width=round(width * scale), height=round(height * scale))

    def _row(self, row: discord.ActionRow) -> Node:
        controls = (self._button(c) if isinstance(c, discord.Button) else self._menu(c) for c in row.children)
        return element("div", "row", *controls)

    def _button(self, button: discord.Button) -> Node:
        icon = button.emoji and (
            markdown.emoji(button.emoji.name, self.names) if button.emoji.id else button.emoji.name
        )
        label = [element("span", "", part) for part in (icon, button.label) if part]
        if button.url and not button.disabled:
            return markdown.link(button.url, "button secondary", *label, element("span", "", "↗", aria_hidden="true"))
        classes = f"button {button.style.name}"
        return element("button", classes, *label, data_press=button.custom_id, disabled=button.disabled)

    def _menu(self, menu: object) -> Node | None:
        if not isinstance(menu, discord.SelectMenu):
            return None
        many = menu.max_values > 1
        prompt = element("option", "", menu.placeholder or "Make a selection", value="", hidden=True)
        options = (element("option", "", o.label, value=o.value, selected=o.default) for o in menu.options)
        return element(
            "select",
            "",
            None if many else prompt,
            *options,
            data_choose=menu.custom_id,
            aria_label=menu.placeholder,
            multiple=many,
            disabled=menu.disabled,
        )


def path_of(file: discord.Attachment) -> str:
    return "/" + file.url.split("/", 3)[3]


def _name(user: discord.abc.User) -> Node:
    return element("button", "name", user.display_name, data_user=user.id)
