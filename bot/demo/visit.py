"""One person's visit to the simulated server: their seat, what they can do, and the passing of time."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any, cast

import discord
import simcord
from discord.app_commands import Argument

from bot.demo import welcome
from bot.demo.backstage import Backstage, click_late
from bot.demo.commands import BadInput, Command, Grammar, flatten
from bot.demo.others import Others, Press, buttons_of
from bot.demo.suggestions import Advice, advise
from bot.demo.world import World
from bot.discord_ui.client import WarBot
from bot.text import ENGLISH, languages, match_language

TICK_SECONDS = 0.1
LONGEST_TICK_SECONDS = 0.5
"""The most that one tick advances the clock, so that a laptop does not wake from sleep to a finished game."""
FORGET_SECONDS = 30.0
SHOWN_THREADS = 12
LONGEST_MESSAGE = 2000


class Outdated(BadInput):
    """A click on something that changed or went while the click was on its way."""


class Visit:
    def __init__(self, world: World, chance: Random | None = None) -> None:
        self.world, self.backstage = world, Backstage(world)
        self.seat = world.players[0]
        self.members = [*world.players, self.backstage.bot]
        self.channels: dict[int, simcord.ChannelHandle] = {}
        self.messages: dict[int, list[discord.Message]] = {}
        """What the visitor can see in each channel."""
        self.commands_used: dict[int, str] = {}
        """The name of each command that was used, by the id of the message that answered it."""
        self.user_commands: list[str] = []
        self.changed = asyncio.Event()
        """An event that is set at each change, and then replaced by a new one."""
        self._commands: list[Command] = []
        self._others = Others(world.players, chance or Random())
        # simcord refuses an operation that overlaps another.
        self._turn = asyncio.Lock()
        self._forget_at = self.now + FORGET_SECONDS

    @property
    def now(self) -> float:
        return self.world.env.now().timestamp()

    @property
    def language(self) -> str:
        return match_language(self.backstage.locale.value) or ENGLISH

    def plays_in(self, channel_id: int) -> bool:
        return self._others.seats_in(channel_id, self.seat)

    async def begin(self) -> None:
        async with self._acting():
            registered = await cast(WarBot, self.world.env.bot).tree.fetch_commands()
            self._commands = list(flatten(c for c in registered if c.type is discord.AppCommandType.chat_input))
            self.user_commands = [c.name for c in registered if c.type is discord.AppCommandType.user]
            await welcome.chat(self.world)

    async def keep_time(self) -> None:
        """Hold the simulation's clock to the real one, for ever."""
        ticked = time.perf_counter()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            before, ticked = ticked, time.perf_counter()
            await self.tick(min(ticked - before, LONGEST_TICK_SECONDS))

    async def tick(self, seconds: float) -> None:
        async with self._turn:
            await self.world.env.advance_time(seconds)
            if forgets := self.now >= self._forget_at:
                self._forget_at = self.now + FORGET_SECONDS
                self.backstage.forget_the_past()
            if self.backstage.take_requests() or forgets:
                self._refresh()
            for press in self._others.due(self.seat, self.now):
                await self._press_for_another(press)
                self._refresh()

    async def sit(self, user_id: int) -> None:
        async with self._acting():
            if (member := self._member(user_id)) is self.backstage.bot:
                raise BadInput("The bot's seat cannot be taken.")
            self.seat = member

    async def speak(self, language: str) -> None:
        """Act as if the server and everyone in it had set Discord to this language."""
        locales = [locale for locale in discord.Locale if match_language(locale.value) == language]
        if not locales:
            raise BadInput(f"The languages are {', '.join(languages())}.")
        async with self._acting():
            self.backstage.locale = locales[0]

    async def start(self, name: str) -> None:
        if not (start := welcome.STARTS.get(name)):
            raise BadInput(f"The starts are {', '.join(welcome.STARTS)}.")
        async with self._acting():
            others = [player for player in self.world.players if player is not self.seat]
            line = start.line.format(*(player.name for player in others))
            result = await self._run(self.seat if start.by_visitor else others[-1], self.world.channel, line)
            if answer := result.response:
                if answer.ephemeral and not start.by_visitor:
                    raise BadInput(f"The bot told {others[-1].name}: {answer.content}")
                self._refresh()
                self._others.start_when_all_have_joined(answer.id)

    async def send(self, channel_id: int, line: str) -> None:
        """Run a command, or else say something."""
        if not 0 < len(line := line.strip()) <= LONGEST_MESSAGE:
            raise BadInput(f"A message has 1 to {LONGEST_MESSAGE} characters.")
        async with self._acting():
            if line.startswith("/"):
                await self._run(self.seat, self._channel(channel_id), line)
            else:
                await self.seat.send(self._channel(channel_id), self._with_mentions(line))

    async def suggest(self, channel_id: int, line: str) -> Advice:
        channel = self._channel(channel_id)

        async def autocomplete(
            command: Command, option: Argument, text: str, given: Mapping[str, Any]
        ) -> dict[str, str]:
            async with self._acting():
                offered = await self.seat.autocomplete(channel, command.name, option.name, text, **given)
            return {str(choice["value"]): choice["name"] for choice in offered}

        return await advise(self._grammar(self.seat, channel), line, autocomplete)

    async def press(self, message_id: int, custom_id: str) -> None:
        async with self._acting():
            message = self._message(message_id)
            if custom_id in buttons_of(message):
                _check_answered(await self.seat.click(message, custom_id=custom_id))
            elif _subject(custom_id) in map(_subject, buttons_of(message)):
                _check_answered(await click_late(self.seat, message, custom_id))
            else:
                raise Outdated("That message has changed or gone.")
            self._follow(custom_id)

    async def choose(self, message_id: int, custom_id: str, values: Sequence[str]) -> None:
        async with self._acting():
            _check_answered(await self.seat.select(self._message(message_id, custom_id), values, custom_id=custom_id))
            self._others.leave_time_for_menu(message_id, is_wanted=False)

    async def use_on(self, channel_id: int, name: str, user_id: int) -> None:
        """Run a user command."""
        async with self._acting():
            self._note_command(
                await self.seat.context_menu(self._channel(channel_id), name, self._member(user_id)), name
            )

    async def dismiss(self, message_id: int) -> None:
        async with self._acting():
            if not (message := self._message(message_id)).flags.ephemeral:
                raise BadInput("Only a private reply can be dismissed.")
            self.backstage.delete(message.channel.id, message.id)

    @asynccontextmanager
    async def _acting(self) -> AsyncIterator[None]:
        """Hold the lock for one action, and then refresh what the page shows, unless that has been done already."""
        async with self._turn:
            changed = self.changed
            try:
                yield
            except (simcord.SetupError, simcord.BackendError) as error:
                raise BadInput(str(error)) from error
            finally:
                if self.backstage.take_requests() or not changed.is_set():
                    self._refresh()

    def _refresh(self) -> None:
        self.backstage.take_requests()
        channels = [self.world.channel, *reversed(self.world.channel.threads[-SHOWN_THREADS:])]
        self.channels = {channel.id: channel for channel in channels}
        self.messages = {channel.id: channel.history(viewer=self.seat) for channel in channels}
        shown = [message for messages in self.messages.values() for message in messages]
        self.commands_used = {m.id: self.commands_used[m.id] for m in shown if m.id in self.commands_used}
        self._others.look(shown)
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    async def _run(
        self, player: simcord.MemberActor, channel: simcord.ChannelHandle, line: str
    ) -> simcord.InteractionResult:
        command, values = self._grammar(player, channel).read(line)
        flip = self._others.flip_in(channel.id) if command.name == "war flip" else None
        result = await player.slash(channel, command.name, **values)
        self._note_command(result, f"/{command.name}")
        if flip:
            self._follow(flip)
        if "mode" not in values and result.response:
            self._refresh()
            self._others.leave_time_for_menu(result.response.id, is_wanted=True)
        return result

    async def _press_for_another(self, press: Press) -> None:
        reply = (await press.player.click(press.message, custom_id=press.custom_id)).response
        if reply and reply.ephemeral and (call := self._others.prediction_button(reply.message)):
            await press.player.click(reply, custom_id=call)
            # The visitor may take this seat later, and should not find a private reply that they did not ask for.
            self.backstage.delete(press.message.channel.id, reply.id)

    def _follow(self, custom_id: str) -> None:
        self._refresh()
        self._others.follow(self.seat, custom_id, self.now)

    def _note_command(self, result: simcord.InteractionResult, command: str) -> None:
        _check_answered(result)
        if result.response:
            self.commands_used[result.response.id] = command

    def _grammar(self, player: simcord.MemberActor, channel: simcord.ChannelHandle) -> Grammar:
        allowed = player.available_commands(channel)
        # The player comes last, so that the first name suggested is someone else's.
        members = sorted(self.members, key=lambda member: member is player)
        mentionables: dict[discord.AppCommandOptionType, Mapping[str, object]] = {
            discord.AppCommandOptionType.channel: {f"#{self.world.channel.name}": self.world.channel},
            discord.AppCommandOptionType.role: {
                f"@{n.lstrip('@')}": role for n, role in self.world.guild.roles.items()
            },
        }
        commands = [command for command in self._commands if command.name in allowed]
        return Grammar(commands, {member.name: member for member in members}, mentionables)

    def _with_mentions(self, text: str) -> str:
        mentions = {f"@{member.name}".lower(): member.mention for member in self.members}
        return re.sub(r"(?<!\w)@\w+", lambda typed: mentions.get(typed[0].lower(), typed[0]), text)

    def _channel(self, channel_id: int) -> simcord.ChannelHandle:
        if channel_id not in self.channels:
            raise BadInput("There is no such channel.")
        return self.channels[channel_id]

    def _member(self, user_id: int) -> simcord.MemberActor:
        for member in self.members:
            if member.id == user_id:
                return member
        raise BadInput("There is no such member.")

    def _message(self, message_id: int, control: str | None = None) -> discord.Message:
        for messages in self.messages.values():
            for message in messages:
                if message.id == message_id and (control is None or control in buttons_of(message)):
                    return message
        raise Outdated("That message has changed or gone.")


def _check_answered(result: simcord.InteractionResult) -> None:
    if result.modal:
        raise BadInput("The bot opened a form, which the demo cannot show.")
    if not result.acknowledged:
        raise BadInput("The bot did not answer.")


def _subject(custom_id: str) -> list[str]:
    """A button's action and game. The rest of its id changes with each repaint."""
    return custom_id.split(":")[:3]
