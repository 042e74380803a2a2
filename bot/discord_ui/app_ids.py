"""The ids that Discord has given this app's commands and emoji, which messages need in order to show them."""

import logging
from dataclasses import dataclass, field

import discord
from discord import app_commands

from bot import art
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.messages import Failed
from bot.discord_ui.emoji_names import emoji_name, every_emoji
from bot.engine import Card

log = logging.getLogger(__name__)


@dataclass(slots=True)
class AppIds:
    """`commands` and `emoji` are filled in the background. Until then, commands and cards are plain text."""

    commands: dict[str, int] = field(default_factory=dict)
    emoji: dict[str, int] = field(default_factory=dict)
    source_url: str | None = None
    """Where players can get this program, if its host says."""

    def card(self, card: Card | None, faces: str) -> str:
        name = emoji_name(card, faces)
        return f"<:{name}:{self.emoji[name]}>"


async def find_commands(tree: app_commands.CommandTree[discord.Client], ids: AppIds, guild_id: int | None) -> bool:
    """Fill in `ids.commands`. Returns False if the lookup failed, or another process has yet to register them."""
    try:
        commands = await tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
    except REQUEST_ERRORS as error:
        log.debug("The commands' ids could not be looked up: %s", describe_error(error))
        return False
    ids.commands = {command.name: command.id for command in commands}
    return bool(commands)


async def uploaded_cards(client: discord.Client) -> dict[str, int]:
    """The ids of the application's card emoji, by name."""
    wanted = every_emoji()
    return {emoji.name: emoji.id for emoji in await client.fetch_application_emojis() if emoji.name in wanted}


async def find_emoji(client: discord.Client, ids: AppIds, *, upload: bool) -> bool:
    """Fill in `ids.emoji`. Returns False if it is worth trying again.

    Of several processes, only one has `upload` set and uploads what is missing. The others wait for it.
    """
    wanted = every_emoji()
    try:
        found = await uploaded_cards(client)
        for name in [name for name in wanted if upload and name not in found]:
            found[name] = await _upload(client, name, art.card_emoji(*wanted[name]))
    except REQUEST_ERRORS as error:
        if refused := failure_of(error) is Failed.REFUSED:
            log.warning("Discord refused the card emoji, so cards are shown as text: %s", describe_error(error))
        return refused
    if found.keys() == wanted.keys():
        log.info("The card emoji are ready")
        ids.emoji = found
    return bool(ids.emoji)


async def _upload(client: discord.Client, name: str, image: bytes) -> int:
    try:
        return (await client.create_application_emoji(name=name, image=image)).id
    except discord.HTTPException:
        # Discord can make an emoji and still answer 502. discord.py asks again, and finds the name taken.
        if emoji_id := (await uploaded_cards(client)).get(name):
            return emoji_id
        raise
