"""Registering the commands, in one server or globally, and never in both."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.sessions.maintenance import Maintenance

log = logging.getLogger(__name__)


class UnknownGuild(Exception):
    """Commands were to go to one server, and the bot is not in it."""


async def register(
    tree: app_commands.CommandTree[discord.Client], maintenance: Maintenance, guild_id: int | None
) -> None:
    previous = await maintenance.command_guild()
    if guild_id:
        server = discord.Object(guild_id)
        tree.copy_global_to(guild=server)
        try:
            await tree.sync(guild=server)
        except (discord.Forbidden, discord.NotFound) as error:
            raise UnknownGuild from error
        await _clear_global(tree)
    else:
        await tree.sync()
    if previous and previous != guild_id:
        await clear(tree, previous)
    await maintenance.set_command_guild(guild_id)
    log.info("Commands registered %s", f"in server {guild_id} only" if guild_id else "globally")


async def clear(tree: app_commands.CommandTree[discord.Client], guild_id: int) -> None:
    """Empty a server's own list, by syncing the nothing that the tree has for it."""
    # If the bot has left that server, its commands there have gone with it.
    with suppress(discord.Forbidden, discord.NotFound):
        await tree.sync(guild=discord.Object(guild_id))


async def _clear_global(tree: app_commands.CommandTree[discord.Client]) -> None:
    commands = tree.get_commands()
    tree.clear_commands(guild=None)
    try:
        await tree.sync()
    finally:
        # The tree keeps them, to answer clients that still have them.
        for command in commands:
            tree.add_command(command)
