"""The ids that Discord has given this app's commands and emoji, which messages need in order to show them."""

import logging
from dataclasses import dataclass, field

import discord
from discord import app_commands

from bot import art, engine, text
from bot.art import rank_letters
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.messages import Failed
from bot.engine import Card

log = logging.getLogger(__name__)

EMOJI_SERIES = "c1"
"""Emoji are uploaded once and found by name, so a new design needs a new series."""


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


def emoji_name(card: Card | None, faces: str) -> str:
    """None is a card's back."""
    if card is None or card in engine.JOKERS:
        return f"{EMOJI_SERIES}{card or 'back'}"
    # An emoji's name must be ASCII.
    index = "".join(each if each.isascii() else f"u{ord(each):x}" for each in rank_letters(card, faces))
    return f"{EMOJI_SERIES}{index}{card[-1]}"


def every_emoji() -> dict[str, tuple[Card | None, str]]:
    """By name, for all languages: the card, and the letters to draw it with."""
    letters = sorted({text.say(language, "card-letters") for language in text.languages()})
    return {emoji_name(card, faces): (card, faces) for faces in letters for card in (None, *engine.deck(jokers=True))}


async def find_commands(tree: app_commands.CommandTree[discord.Client], ids: AppIds, guild_id: int | None) -> bool:
    """False if they could not be looked up, or another process has yet to register them."""
    try:
        commands = await tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
    except REQUEST_ERRORS as error:
        log.debug("The commands' ids could not be looked up: %s", describe_error(error))
        return False
    ids.commands = {command.name: command.id for command in commands}
    return bool(commands)


async def find_emoji(client: discord.Client, ids: AppIds, *, upload: bool) -> bool:
    """False if it is worth trying again. Of several processes, one uploads what is missing, and the others wait."""
    wanted = every_emoji()
    try:
        found = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
        for name in [name for name in wanted if upload and name not in found]:
            found[name] = (await client.create_application_emoji(name=name, image=art.card_emoji(*wanted[name]))).id
    except REQUEST_ERRORS as error:
        if refused := failure_of(error) is Failed.REFUSED:
            log.warning("Discord refused the card emoji, so cards are shown as text: %s", describe_error(error))
        return refused
    if is_whole := wanted.keys() <= found.keys():
        ids.emoji = found
        log.info("The card emoji are ready")
    return is_whole
