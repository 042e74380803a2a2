"""The Discord client: start-up, gateway events and shutdown."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import aiohttp
import discord
from discord import app_commands

from bot.discord_ui import registration, routing
from bot.discord_ui.app_ids import find_commands, find_emoji
from bot.discord_ui.context import Services, answering
from bot.discord_ui.delivery.ban import TRIAL_SECONDS
from bot.discord_ui.delivery.errors import REQUEST_ERRORS
from bot.discord_ui.delivery.rate_limits import RateLimits
from bot.discord_ui.discord_date import follow_discords_date
from bot.discord_ui.features import USER_COMMANDS, command_groups
from bot.discord_ui.features.greeting import greet
from bot.discord_ui.gateway_health import GatewayHealth
from bot.discord_ui.registration import install_advice, invite_link
from bot.discord_ui.undocumented import silence_voice_warnings
from bot.model.errors import Refusal
from bot.model.place import Shards
from bot.runtime.clock import Clock
from bot.runtime.events import Events, GatewayChanged, HasCommands, Ready, ShuttingDown, Starting
from bot.runtime.play_time import READ_EVERY_SECONDS, PlayTime

log = logging.getLogger(__name__)

FIND_AGAIN_SECONDS = 60.0
MOST_CONNECTIONS = 600
"""The cap on HTTP connections. discord.py would open one for each click of a burst, and a process is often allowed
only 1,024 open files."""


class WarBot(discord.AutoShardedClient):
    def __init__(
        self,
        clock: Clock,
        time: PlayTime,
        events: Events,
        make_services: Callable[[discord.Client], Services],
        *,
        shards: Shards | None,
        command_guild: int | None,
        emoji: bool,
        proxy: str | None,
        proxy_auth: aiohttp.BasicAuth | None,
    ) -> None:
        """`make_services` is a factory, because the services need this client to send their messages."""
        silence_voice_warnings()
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": list(shards.ids)} if shards else {}
        limits = RateLimits(clock, on_ban=self._note_ban, on_global_limit=lambda: self.services.messages.slow_down())
        follow_discords_date(limits.trace, clock)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=limits.trace,
            connector=aiohttp.TCPConnector(limit=MOST_CONNECTIONS),
            proxy=proxy,
            proxy_auth=proxy_auth,
            **sharding,
        )
        self._command_guild, self._uses_emoji = command_guild, emoji
        self._registers_commands = shards is None or 0 in shards.ids
        self._time, self._events, self._health = time, events, GatewayHealth(self, clock, time)
        self.services = make_services(self)
        self._cleared_guilds: set[int] = set()
        self._ban, self._stopping = limits.ban, False
        self.tree = WarCommands(self)
        for group in command_groups():
            self.tree.add_command(group)
        for menu in USER_COMMANDS:
            self.tree.add_command(menu)

    @property
    def can_answer(self) -> bool:
        """While this is False, interactions are ignored: a player is told that theirs failed, so it must do nothing."""
        return not (self._stopping or self._ban.is_on)

    async def setup_hook(self) -> None:
        assert self.application_id and self.application
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))
        if other := await self.services.installs.note_application(self.application_id):
            log.warning("DISCORD_TOKEN is %s's, but this database was last used by application %d", self.user, other)
        if advice := install_advice(self.application):
            log.warning(advice)
        await self.tree.set_translator(routing.Translator())
        alarms, ids = self.services.alarms, self.services.ids
        registration.allow_supported_installs(self.tree, self.application)
        if self._registers_commands:
            await self._register()
        await self._events.publish(Starting())
        alarms.every(READ_EVERY_SECONDS, self._health.check)
        alarms.every(TRIAL_SECONDS, self._probe_ban, first=TRIAL_SECONDS)
        alarms.until_done(FIND_AGAIN_SECONDS, self._find_commands)
        if self._uses_emoji:
            alarms.until_done(FIND_AGAIN_SECONDS, partial(find_emoji, self, ids, upload=self._registers_commands))

    async def wind_down(self) -> None:
        self._stopping = True
        await self._events.publish(ShuttingDown())

    async def close(self) -> None:
        # discord.py also calls this by itself, as when the token is reset. Background requests would then crash.
        await self.services.alarms.close(grace=0)
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if not self.can_answer:
            return
        self._health.heard_from(interaction.guild_id)
        data = cast(dict[str, Any], interaction.data or {})
        if interaction.type is discord.InteractionType.component:
            # Routed here, not by a DynamicItem, so that a button nobody recognises is answered too.
            custom_id = ":".join([data.get("custom_id", ""), *data.get("values", ())])
            async with answering(interaction, private=routing.is_private(custom_id)) as ctx:
                await routing.press(ctx, custom_id)
        elif guild_id := int(data.get("guild_id") or 0):
            await self._clear_stray_commands(guild_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        self._events.publish_soon(Ready())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._time.hear_server(guild.id, True)
        self.services.installs.added_to(guild.id)
        # While the commands are in one server only, any other would be told of commands that it does not have.
        if self._command_guild in (None, guild.id):
            greet(guild, self.services.installs)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        # If the server was in an outage, its clocks stood still. They must run now, so that its games play out.
        self._time.hear_server(guild.id, True)
        self.services.installs.removed_from(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._time.hear_server(guild.id, False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._time.hear_server(guild.id, True)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._health.connected(shard_id, True)
        self._events.publish_soon(GatewayChanged())

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._health.connected(shard_id, False)
        self._events.publish_soon(GatewayChanged())

    async def _register(self) -> None:
        alarms = self.services.alarms
        # The slow retry is set first, so that an unexpected error is not tried again every few seconds.
        alarms.after("commands", registration.REFUSED_SECONDS, self._register)
        if (again_in := await registration.register(self.tree, self.services.installs, self._command_guild)) is None:
            alarms.cancel("commands")
            await self._events.publish(HasCommands())
        else:
            alarms.after("commands", again_in, self._register)

    async def _find_commands(self) -> bool:
        if found := await find_commands(self.tree, self.services.ids, self._command_guild):
            await self._events.publish(HasCommands())
        return found

    def _note_ban(self, is_on: bool) -> None:
        self._time.set_can_answer(not is_on)
        if is_on:
            log.warning(
                "Discord has banned this machine's address for a while, usually an hour. Games are paused, and go on "
                "by themselves when it ends. Do not restart the bot, as more requests prolong the ban."
            )
        else:
            log.info("The ban is over, and games go on")

    async def _probe_ban(self) -> None:
        """Make a trial request during a ban. With the games paused, no other request may find out that it is over."""
        if self._ban.is_on:
            with suppress(*REQUEST_ERRORS):
                await self.application_info()

    async def _clear_stray_commands(self, guild_id: int) -> None:
        """Remove a server's own copy of the commands, left by a run on another database."""
        if guild_id != self._command_guild and guild_id not in self._cleared_guilds:
            self._cleared_guilds.add(guild_id)
            self.services.alarms.include_current_task()
            try:
                await registration.clear(self.tree, guild_id)
            except REQUEST_ERRORS:
                self._cleared_guilds.discard(guild_id)


class WarCommands(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return cast(WarBot, self.client).can_answer

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """Handlers catch their own errors, so an error here is a command or option that Discord has and we lack."""
        log.warning("A command did not match ours: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            async with answering(interaction):
                raise Refusal("stale-command")
