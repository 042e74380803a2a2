"""What tests and benchmarks hold."""

import asyncio
import itertools
import math
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from .faults import Fault, Latency
from .gateway import Gateway
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Value, command_data, interact, resolved, showing
from .limits import REQUEST_BYTES
from .models import ME, Channel, Guild, Json, Message, Permission, Place, Response, User, snowflake
from .process import Bot, Env
from .rest import Rest
from .world import World


class StandIn:
    """`delay` is added before each REST request is handled; `shards` is the count that Discord recommends."""

    def __init__(self, *, delay: float = 0.0, shards: int = 1, record: bool = True) -> None:
        self._gateway = Gateway()
        self._world = World(record, self._gateway.dispatch)
        self._rest = Rest(self._world, shards, delay)
        self._keys = itertools.count()
        self.me = ME
        self.bots: list[Bot] = []  # every process started, oldest first
        self.guilds = self._gateway.guilds
        self.channels = self._world.channels
        self.messages = self._world.messages
        self.commands = self._world.commands  # by guild id, or "global"
        self.deleted = self._world.deleted
        self.interactions = self._world.interactions  # by token
        self.emojis = self._world.emojis
        self.add_emoji = self._world.add_emoji
        self.buckets = self._rest.buckets
        self.requests = self._rest.requests  # method, path, status (0: dropped)
        self.errors = self._rest.errors  # "METHOD /path", Discord's code, text
        self.undocumented = self._rest.undocumented  # requests refused because Discord does not promise to take them
        self.counts = self._rest.counts  # by method, first part of the path and status; kept without `record` too
        self.logins = self._gateway.logins  # "identify" or "resume", shard
        self.intents = self._gateway.intents  # every value that an IDENTIFY has asked for
        self.application = self._rest.application  # more fields for the application object
        self.date_errors = self._rest.date_errors  # seconds to add to the Date header of each of the next responses
        self.home = self.guild()
        self.guild_id = self.home.id

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=REQUEST_BYTES)
        app.add_routes([web.get("/{bot}/gateway", self._gateway.handle), *self._rest.routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self._logs = tempfile.TemporaryDirectory(prefix="standin-")
        return self

    async def __aexit__(self, *_: object) -> None:
        self.calm()
        await self.stop()
        await self._runner.cleanup()
        self._logs.cleanup()
        if self._world.record:
            sys.stderr.writelines(bot.output for bot in self.bots)  # pytest shows this when a test fails

    def add_commands(self) -> None:
        """As if the bot had run before."""
        self.commands["global"] = [{"id": "1", "application_id": self.me.id, "name": "war", "description": "War"}]

    async def until(self, condition: Callable[[], object], seconds: float = 5.0) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(0.005)

    # Places. A connected bot hears of each change.

    def guild(
        self,
        name: str = "Stand-in",
        *,
        shard: int = 0,
        locale: str = "en-US",
        has_bot: bool = True,
        external_apps: bool = True,
        has_commands: bool = False,
    ) -> Guild:
        """A server on shard `shard % count`, for any count up to 16 and for the recommended one.

        Without the bot only a user install reaches it, and then replies are public only with `external_apps`.
        """
        guild_id = snowflake(shard, math.lcm(*range(1, 17), self._rest.shards))
        guild = self.guilds[guild_id] = Guild(guild_id, name, locale, False, external_apps, has_commands)
        if has_bot:
            self.add_bot(guild)
        return guild

    def channel(self, name: str, place: Place = "guild", *, guild: Guild | None = None) -> Channel:
        return self._world.add_channel(Channel(name, place, guild=(guild or self.home) if place == "guild" else None))

    def thread(self, name: str, parent: Channel) -> Channel:
        return self._world.add_thread(name, parent)

    def role(self, guild: Guild | None = None) -> str:
        """The id of a new role that the bot may give. Make it before the bot connects."""
        (guild or self.home).roles[role_id := snowflake()] = set()
        return role_id

    def allow(self, channel: Channel, permissions: Permission) -> None:
        self._grant(channel, channel.permissions | permissions)

    def deny(self, channel: Channel, permissions: Permission) -> None:
        self._grant(channel, channel.permissions & ~permissions)

    def _grant(self, channel: Channel, permissions: Permission) -> None:
        if channel.parent:
            raise ValueError("a thread has its parent's permissions")
        channel.granted = permissions
        self._world.announce(channel, "UPDATE")

    def archive(self, thread: Channel, *, archived: bool = True, locked: bool = False) -> None:
        self._world.set_thread(thread, archived, locked)

    def delete(self, target: Message | Channel) -> None:
        if isinstance(target, Message):
            self._world.delete_message(target)
        else:
            self._world.delete_channel(target)

    def remove_bot(self, guild: Guild | None = None) -> None:
        guild = guild or self.home
        guild.has_bot = False
        self._gateway.dispatch(guild, "GUILD_DELETE", {"id": guild.id})

    def add_bot(self, guild: Guild | None = None) -> None:
        guild = guild or self.home
        guild.has_bot = True
        self._gateway.dispatch(guild, "GUILD_CREATE", guild.payload())

    def messages_in(self, channel: Channel) -> list[Message]:
        """Oldest first, ephemeral ones included. This scans every message."""
        return [message for message in self.messages.values() if message.channel is channel]

    # People

    async def slash(self, user: User, channel: Channel, name: str, /, **values: Value) -> Response:
        """Run a command synced to the channel's server or globally."""
        data = command_data(self._world, channel, name, values)
        return await interact(self._world, user, channel, COMMAND, {"data": data})

    async def user_command(self, user: User, channel: Channel, name: str, target: User) -> Response:
        """Pick an entry of a member's right-click menu."""
        [command] = [command for command in self.commands["global"] if command["name"] == name]
        data = {"id": command["id"], "name": name, "type": command["type"], "target_id": target.id}
        return await interact(
            self._world, user, channel, COMMAND, {"data": data | {"resolved": resolved(channel, [target])}}
        )

    async def autocomplete(
        self, user: User, channel: Channel, name: str, option: str, typed: str = "", /, **values: Value
    ) -> list[Json]:
        data = command_data(self._world, channel, name, values | {option: typed}, focused=option)
        return (await interact(self._world, user, channel, AUTOCOMPLETE, {"data": data})).data["choices"]

    async def click(self, user: User, message: Message, label: str, *, interaction_id: str = "") -> Response:
        """Press an enabled button, by label or custom_id."""
        for button in message.buttons:
            if label in (button.get("label"), button.get("custom_id")) and not button.get("disabled"):
                return await self.press(user, message, button["custom_id"], interaction_id=interaction_id)
        raise LookupError(f"no enabled button {label!r} among {[b.get('label') for b in message.buttons]}")

    async def press(
        self,
        user: User,
        message: Message,
        custom_id: str,
        *,
        channel: Channel | None = None,
        shown: bool = True,
        interaction_id: str = "",
    ) -> Response:
        """Send any button id, as if from `channel`.

        discord.py ignores a dynamic button that is missing from the event's copy of the message, so it is put there.
        With `shown=False` the event carries the message as it now is.
        """
        channel = channel or message.channel
        seen = (showing(message, custom_id) if shown else message.data) | {"channel_id": channel.id}
        fields = {"data": {"component_type": 2, "custom_id": custom_id}, "message": seen}
        if interaction_id:
            fields["id"] = interaction_id
        return await interact(self._world, user, channel, COMPONENT, fields, message)

    # Processes

    @property
    def process(self) -> Bot | None:
        """The newest bot that is still running."""
        return next((bot for bot in reversed(self.bots) if bot.returncode is None), None)

    async def start(
        self, *args: str, env: Env | None = None, python: str | None = sys.executable, **options: Any
    ) -> Bot:
        """Start `python *args` beside any running bots, without waiting; `options` go to the subprocess."""
        key = f"bot{next(self._keys)}"
        # Tests restart the bot far more often than a host would, and should not meet a limit for that.
        self.buckets.refill()
        bot = await Bot.start(key, self.host, Path(self._logs.name, key), python, args, env or {}, **options)
        self.bots.append(bot)
        asyncio.ensure_future(bot.wait()).add_done_callback(lambda _: self._gateway.forget(key))
        return bot

    async def launch(self, *args: str, commands: bool = True, **options: Any) -> Bot:
        """`start`, then wait until all of its shards are connected and, if `commands`, some command is synced."""
        bot = await self.start(*args, **options)

        def ready() -> bool:
            return self._gateway.is_connected(bot.key) and (not commands or any(self.commands.values()))

        try:
            await self.until(lambda: bot.returncode is not None or ready(), 30)
        except TimeoutError:
            raise TimeoutError(f"the bot did not connect, or synced no commands:\n{bot.output}") from None
        if bot.returncode is not None:
            raise RuntimeError(f"the bot exited with status {bot.returncode}:\n{bot.output}")
        return bot

    async def run(self, *args: str, seconds: float = 30.0, **options: Any) -> Bot:
        """`start`, then wait for it to exit; read `returncode` and `output`."""
        bot = await self.start(*args, **options)
        await asyncio.wait_for(bot.wait(), seconds)
        return bot

    async def stop(self, bot: Bot | None = None, *, kill: bool = False) -> int | None:
        """SIGTERM (SIGKILL if `kill`, or after 5 s) one bot or all, and return the newest one's exit status."""
        status = None
        for each in [bot] if bot else self.bots:
            status = await each.stop(kill)
            self._gateway.forget(each.key)
        return status

    async def connected(self, seconds: float = 15.0) -> None:
        """Wait until every running bot has all of its shards connected."""
        up = self._gateway.is_connected
        await self.until(lambda: all(up(bot.key) for bot in self.bots if bot.returncode is None), seconds)

    # Faults. A request meets the oldest that matches it; `times=None` lasts until `release()`.

    @property
    def delay(self) -> float:
        return self._rest.delay

    @delay.setter
    def delay(self, seconds: float) -> None:
        self._rest.delay = seconds

    def fail(self, pattern: str, status: int, times: int | None = 1, *, code: int = 0, after: bool = False) -> Fault:
        """Answer with an error, instead of taking effect or `after` it."""
        return self._plan(Fault(pattern, "fail", times, after, status=status, code=code))

    def rate_limit(
        self, pattern: str, seconds: float, times: int | None = None, *, is_global: bool = False, code: int = 0
    ) -> Fault:
        """Answer 429, for a limit that no header gave warning of."""
        return self._plan(
            Fault(pattern, "global limit" if is_global else "limit", times, False, code=code, seconds=seconds)
        )

    def ban_as_json(self, pattern: str = "*", retry_after: int | None = None) -> Fault:
        return self._plan(Fault(pattern, "json ban", None, False, seconds=retry_after))

    def lag(self, least: float, most: float) -> Fault:
        return self._plan(Latency(least, most))

    def block(self, pattern: str, status: int, retry_after: int | None = None) -> Fault:
        """Answer with an HTML page, as Cloudflare or a proxy does."""
        return self._plan(Fault(pattern, "page", None, False, status=status, seconds=retry_after))

    def route_guests_by_shard_0(self, on: bool = True) -> None:
        """For interactions from servers without the bot. The sources disagree on which shard brings those."""
        self._world.guests_use_shard_0 = on

    def drop(self, pattern: str, times: int | None = 1, *, after: bool = False) -> Fault:
        """Cut the connection. aiohttp itself repeats a dropped GET, PUT or DELETE once."""
        return self._plan(Fault(pattern, "drop", times, after))

    def hold(self, pattern: str, times: int | None = 1, *, after: bool = False) -> Fault:
        """Keep requests (or, `after` their effect, their answers) waiting until `release()`."""
        return self._plan(Fault(pattern, "wait", times, after))

    def slow(self, pattern: str, seconds: float, times: int | None = 1, *, after: bool = False) -> Fault:
        return self._plan(Fault(pattern, "wait", times, after, seconds=seconds))

    def _plan(self, fault: Fault) -> Fault:
        self._rest.faults.append(fault)
        return fault

    def calm(self) -> None:
        """Release every fault."""
        while self._rest.faults:
            self._rest.faults.pop().release()

    def expire_tokens(self) -> None:
        """Age every interaction so far past its 15 minutes."""
        self._world.tokens_expired_at = time.perf_counter()

    def reject_token(self, rejected: bool = True) -> None:
        """Answer 401 to the bot token, at login and after."""
        self._rest.token_rejected = rejected

    def drop_gateway(self, *, resume: bool = True, shard: int | None = None, code: int = 4000) -> None:
        """Close sockets. Events wait for the RESUME; with `resume=False` they are lost and the bot identifies anew."""
        self._gateway.drop(shard, resume, code)

    def refuse_gateway(self, seconds: float) -> None:
        """Answer new gateway connections with 503 for a while; 0 ends it."""
        self._gateway.refuse_until = time.monotonic() + seconds
