"""The ids that Discord has given this app's commands and emoji, which messages need in order to show them."""

import logging
from dataclasses import dataclass, field

import discord
from discord import app_commands

from bot import art
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.messages import Failed
from bot.discord_ui.emoji_names import emoji_name, every_emoji, former_name
from bot.engine import Card

log = logging.getLogger(__name__)


@dataclass(slots=True)
class AppIds:
    """Both start empty and are filled in the background. Until then, commands and cards are plain text."""

    commands: dict[str, int] = field(default_factory=dict)
    emoji: dict[str, int] = field(default_factory=dict)
    source_url: str | None = None
    """Where players can get this program, if its host says."""

    def card(self, card: Card | None, faces: str) -> str:
        name = emoji_name(card, faces)
        return f"<:{name}:{self.emoji[name]}>"


async def find_commands(tree: app_commands.CommandTree[discord.Client], ids: AppIds, guild_id: int | None) -> bool:
    """False if they could not be looked up, or another process has yet to register them."""
    try:
        commands = await tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
    except REQUEST_ERRORS as error:
        log.debug("The commands' ids could not be looked up: %s", describe_error(error))
        return False
    ids.commands = {command.name: command.id for command in commands}
    return bool(commands)


async def uploaded_cards(client: discord.Client) -> dict[str, discord.Emoji]:
    """The application's card emoji, by the names that they should have."""
    found = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    return {
        name: emoji
        for name, drawn in every_emoji().items()
        if (emoji := found.get(name) or found.pop(former_name(*drawn), None))
    }


async def find_emoji(client: discord.Client, ids: AppIds, *, upload: bool) -> bool:
    """False if it is worth trying again. Of several processes, one uploads what is missing, and the others wait."""
    wanted = every_emoji()
    try:
        found = await uploaded_cards(client)
        for name in [name for name in wanted if upload and name not in found]:
            found[name] = await client.create_application_emoji(name=name, image=art.card_emoji(*wanted[name]))
        if found.keys() != wanted.keys():
            return False
        if not ids.emoji:
            log.info("The card emoji are ready")
        ids.emoji = {name: emoji.id for name, emoji in found.items()}
        # A message shows an emoji by its id. So old boards survive a renaming, and new ones need not wait for it.
        for name, emoji in found.items():
            if upload and emoji.name != name:
                await emoji.edit(name=name)
    except REQUEST_ERRORS as error:
        if refused := failure_of(error) is Failed.REFUSED:
            what = "to rename the card emoji" if ids.emoji else "the card emoji, so cards are shown as text"
            log.warning("Discord refused %s: %s", what, describe_error(error))
        return refused
    return True
