"""Who an interaction is from, and where."""

from dataclasses import dataclass

import discord

from bot import text
from bot.discord_ui.delivery.screens import Screens
from bot.discord_ui.voice import Voice
from bot.sessions.clock import Alarms, Clock
from bot.sessions.house import House
from bot.store import guilds
from bot.store.database import Database
from bot.store.models import GuildSettings, Place, Player


@dataclass(frozen=True, slots=True)
class Services:
    db: Database
    clock: Clock
    alarms: Alarms
    house: House
    screens: Screens


class Caller:
    """Who is asking and where, and the services to ask."""

    def __init__(self, interaction: discord.Interaction) -> None:
        services: Services = interaction.client.services  # type: ignore[attr-defined]
        self.interaction = interaction
        self.db, self.clock, self.house, self.screens = services.db, services.clock, services.house, services.screens
        self.alarms = services.alarms
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.say = Voice(text.match_language(interaction.locale.value) or text.ENGLISH)
        """The caller's own language, for private answers."""

    @property
    def player(self) -> Player:
        return player_of(self.interaction.user)

    @property
    def me(self) -> discord.ClientUser:
        assert self.interaction.client.user
        return self.interaction.client.user

    @property
    def guild_id(self) -> int | None:
        """The server, if the bot is in it. Under a user install, `interaction.guild` is only a stub."""
        interaction, guild_id = self.interaction, self.interaction.guild_id
        has_bot = guild_id and (interaction.is_guild_integration() or interaction.client.get_guild(guild_id))
        return guild_id if has_bot else None

    @property
    def can_thread(self) -> bool:
        allowed, channel = self.interaction.app_permissions, self.interaction.channel
        in_text_channel = self.guild_id is not None and channel is not None and channel.type is discord.ChannelType.text
        needed = (allowed.create_public_threads, allowed.send_messages_in_threads, allowed.embed_links)
        return in_text_channel and all(needed)

    async def settings(self) -> GuildSettings:
        return await guilds.settings(self.db, self.guild_id)

    def public_voice(self, settings: GuildSettings) -> Voice:
        locale = self.interaction.guild_locale
        return Voice(settings.language or text.match_language(locale and locale.value) or self.say.language)

    def place(self, settings: GuildSettings) -> Place:
        return Place(
            self.channel_id,
            self.guild_id,
            self.public_voice(settings).language,
            pictures=settings.pictures and self.interaction.app_permissions.attach_files,
            reachable=self.guild_id is not None or self.interaction.context.dm_channel,
        )


def player_of(user: discord.User | discord.Member) -> Player:
    return Player(None if user.bot else user.id, user.display_name, user.bot, user.name)
