"""Installing the app: the permissions that it asks for, and registering its commands in one server or globally."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, is_definite_refusal
from bot.records.installs import Installs

log = logging.getLogger(__name__)

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


Tree = app_commands.CommandTree[discord.Client]

REFUSED_SECONDS, OUTAGE_SECONDS = 3600.0, 60.0

FIXES = {
    30034: "The daily limit on new commands has been reached.",
    50240: "The app has Activities on, which a bot cannot sync over. Turn them off in the developer portal.",
}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=("bot", "applications.commands"))


def install_advice(application: discord.AppInfo) -> str | None:
    """What is wrong with the portal's settings for the Add App button, if anything."""
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install is None or application.custom_install_url:
        return None
    where = "In the developer portal, under Installation, Default Install Settings, Guild Install,"
    if "bot" not in install.scopes:
        return f"Discord's Add App button will add the commands without the bot. {where} add the bot scope."
    if install.permissions.administrator:
        return None
    if missing := [name.replace("_", " ").title() for name, needed in NEEDED & ~install.permissions if needed]:
        listed = ", ".join(missing).replace("Read Messages", "View Channels")
        return f"Discord's Add App button will leave the bot short of permissions. {where} add {listed}."
    return None


def allow_supported_installs(tree: Tree, application: discord.AppInfo) -> None:
    """A command may name only the kinds of install that its app supports, and a new app has no User Install."""
    by_users = application.user_integration_config is not None
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=by_users)
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=by_users)


class UnknownGuild(Exception):
    """Commands were to go to one server, and the bot is not in it."""


async def register(tree: Tree, installs: Installs, guild_id: int | None) -> float | None:
    """Register the commands. On a failure, returns the seconds to wait, and Discord's old commands go on working."""
    try:
        await _register(tree, guild_id)
        if (previous := await installs.command_guild()) and previous != guild_id:
            await clear(tree, previous)
    except REQUEST_ERRORS as error:
        log.warning(
            "The commands could not be updated (%s). %sRunning on with those that Discord has, and trying again later.",
            describe_error(error),
            f"{FIXES[error.code]} " if isinstance(error, discord.HTTPException) and error.code in FIXES else "",
        )
        if isinstance(error, discord.RateLimited):
            return error.retry_after
        return REFUSED_SECONDS if is_definite_refusal(error) else OUTAGE_SECONDS
    await installs.set_command_guild(guild_id)
    log.info("Commands registered %s", f"in server {guild_id} only" if guild_id else "globally")
    return None


async def clear(tree: Tree, guild_id: int) -> None:
    """Remove a server's own commands, by syncing the tree's empty list for that server."""
    # If the bot has left that server, its commands there have gone with it.
    with suppress(discord.Forbidden, discord.NotFound):
        await tree.sync(guild=discord.Object(guild_id))


async def _register(tree: Tree, guild_id: int | None) -> None:
    if guild_id is None:
        await tree.sync()
        return
    server = discord.Object(guild_id)
    tree.copy_global_to(guild=server)
    try:
        await tree.sync(guild=server)
    except (discord.Forbidden, discord.NotFound) as error:
        raise UnknownGuild from error
    commands = tree.get_commands()
    tree.clear_commands(guild=None)
    try:
        await tree.sync()
    finally:
        # The tree keeps its global commands, to answer clients that still have them.
        for command in commands:
            tree.add_command(command)
