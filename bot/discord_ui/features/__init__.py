"""Each feature's commands, buttons and frames. Importing a feature here is what registers its buttons and letters."""

import discord
from discord import app_commands

from bot.discord_ui.features import (
    greeting,
    history,
    invitations,
    leaderboard,
    moderation,
    predictions,
    privacy,
    replays,
    seasons,
    settings,
    stats,
    status,
)
from bot.discord_ui.features import help as help_
from bot.discord_ui.features.game import moves
from bot.discord_ui.features.tactics import daily
from bot.discord_ui.features.tournaments import champion
from bot.discord_ui.features.tournaments import commands as tournaments
from bot.discord_ui.routing import localised

WITHOUT_COMMANDS = (greeting, predictions, champion)
PLAYER_COMMANDS = (
    invitations.challenge,
    invitations.open_table,
    tournaments.tournament,
    tournaments.bracket,
    daily.daily,
    moves.flip,
    status.status,
    moves.forfeit,
    help_.show_help,
    leaderboard.leaderboard,
    stats.stats,
    history.history,
    replays.replay,
    privacy.privacy,
)
MODERATOR_COMMANDS = (settings.settings, seasons.season, moderation.end, moderation.void, moderation.exclude)
USER_COMMANDS = (invitations.challenge_from_menu,)


def command_groups() -> list[app_commands.Group]:
    # Contexts and default permissions exist only on top-level commands, which is why the admin's are apart.
    war = app_commands.Group(name="war", description=localised("command-war"))
    war_admin = app_commands.Group(
        name="war-admin",
        description=localised("command-war-admin"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )
    for group, commands in ((war, PLAYER_COMMANDS), (war_admin, MODERATOR_COMMANDS)):
        for command in commands:
            group.add_command(command)
    return [war, war_admin]
