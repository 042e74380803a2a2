"""Registering the commands, in one server or globally, and never in both."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.store import guilds
from bot.store.database import Database

log = logging.getLogger(__name__)


class UnknownGuild(Exception):
    """Commands were to go to one server, and the bot is not in it."""


async def register(tree: app_commands.CommandTree[discord.Client], db: Database, guild_id: int | None) -> None:
    previous = await guilds.command_guild(db)
    if guild_id:
        server = discord.Object(guild_id)
        tree.copy_global_to(guild=server)
        try:
            await tree.sync(guild=server)
        except (discord.Forbidden, discord.NotFound) as error:
            raise UnknownGuild from error
        # The tree keeps its global commands, to answer clients that still have them.
        await tree.client.http.bulk_upsert_global_commands(_application_id(tree), [])
    else:
        await tree.sync()
    if previous and previous != guild_id:
        await clear(tree, previous)
    await guilds.set_command_guild(db, guild_id)
    log.info("Commands registered %s", f"in server {guild_id} only" if guild_id else "globally")


async def clear(tree: app_commands.CommandTree[discord.Client], guild_id: int) -> None:
    # If the bot has left that server, its commands there have gone with it.
    with suppress(discord.Forbidden, discord.NotFound):
        await tree.client.http.bulk_upsert_guild_commands(_application_id(tree), guild_id, [])


def _application_id(tree: app_commands.CommandTree[discord.Client]) -> int:
    assert tree.client.application_id
    return tree.client.application_id
