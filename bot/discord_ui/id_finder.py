"""Filling in `AppIds`, in the background: looking up the commands, and uploading the card emoji that are missing."""

import logging

import discord
from discord import app_commands

from bot import art
from bot.discord_ui.app_ids import AppIds, every_emoji
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.tracking import Failed
from bot.sessions.clock import Alarms

log = logging.getLogger(__name__)

AGAIN_SECONDS = 60.0


class IdFinder:
    def __init__(self, tree: app_commands.CommandTree[discord.Client], alarms: Alarms, ids: AppIds) -> None:
        self._tree, self._client, self._alarms, self._ids = tree, tree.client, alarms, ids

    async def find_commands(self, guild_id: int | None) -> None:
        try:
            commands = await self._tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
        except REQUEST_ERRORS as error:
            log.debug("The commands' ids could not be looked up: %s", describe_error(error))
            commands = []
        self._ids.commands = {command.name: command.id for command in commands}
        if not commands:
            self._alarms.after("command ids", AGAIN_SECONDS, lambda: self.find_commands(guild_id))

    async def find_emoji(self, *, upload: bool) -> None:
        """Of several processes, one uploads and the others wait. Cards are text until the whole deck is there."""
        wanted = every_emoji()
        try:
            found = {emoji.name: emoji.id for emoji in await self._client.fetch_application_emojis()}
            missing = [name for name in wanted if name not in found]
            for name in missing if upload else ():
                image = art.card_emoji(*wanted[name])
                found[name] = (await self._client.create_application_emoji(name=name, image=image)).id
        except REQUEST_ERRORS as error:
            if failure_of(error) is Failed.REFUSED:
                log.warning("Discord refused the card emoji, so cards are shown as text: %s", describe_error(error))
                return
            found = {}
        if wanted.keys() <= found.keys():
            self._ids.emoji = found
            log.info("The card emoji are ready")
        else:
            self._alarms.after("emoji", AGAIN_SECONDS, lambda: self.find_emoji(upload=upload))
