"""The commands and buttons. Importing a module here registers its buttons."""

import discord
from discord import app_commands

from bot.discord_ui.handlers import admin, invite, moderation, play, privacy, records, replays, tournaments, watch
from bot.discord_ui.routing import ANY_INSTALL, ANYWHERE, localised

USER_COMMANDS = (invite.challenge_from_menu,)


def command_groups() -> list[app_commands.Group]:
    # Contexts and default permissions exist only on top-level commands, which is why the admin's are apart.
    war = app_commands.Group(
        name="war",
        description=localised("command-war"),
        allowed_installs=ANY_INSTALL,
        allowed_contexts=ANYWHERE,
    )
    war_admin = app_commands.Group(
        name="war-admin",
        description=localised("command-war-admin"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )
    for module in (invite, tournaments, play, watch, records, replays, privacy):
        for command in module.COMMANDS:
            war.add_command(command)
    for command in (*admin.COMMANDS, *moderation.COMMANDS):
        war_admin.add_command(command)
    return [war, war_admin]
