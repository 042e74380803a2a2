"""The doctor's test of a channel. It makes each kind of request that a game makes there, and then cleans up."""

import asyncio
import secrets
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord
import typer

from bot import art
from bot.cli.connecting import explain
from bot.cli.output import Failure, report
from bot.config import Proxy
from bot.discord_ui.app_ids import AppIds, uploaded_cards
from bot.discord_ui.delivery.ban import Banned
from bot.discord_ui.delivery.errors import (
    AUTOMOD,
    REQUEST_ERRORS,
    TOO_MANY_THREADS,
    describe_error,
    may_be_caused_by_upload,
)
from bot.discord_ui.delivery.payload import Payload, draw
from bot.discord_ui.delivery.threads import THREAD_MINUTES
from bot.discord_ui.emoji_names import every_emoji
from bot.discord_ui.features.subjects import frame_of
from bot.discord_ui.frame import Frame
from bot.model.game.moves import Flip
from bot.model.game.setup import MODES, Mode
from bot.model.game.war.table import WarTable
from bot.model.place import Place
from bot.model.player import Player

LABEL = "warbot doctor"
NOTICE = f"`{LABEL}` is testing this channel, and will delete its messages."
LOOK_SECONDS = 10
STEP_SECONDS = 40.0

FIXES = {
    10003: "Discord has no such channel. Right-click the channel, choose Copy Link, and give that to --channel.",
    30008: "The application has no room for emoji. Delete some under Emojis in the developer portal.",
    TOO_MANY_THREADS: "The server has as many active threads as Discord allows. Close some.",
    AUTOMOD: "AutoMod blocked it. Exempt the bot's role in Server Settings, AutoMod.",
}
PLAYERS = (Player(None, "Doctor"), Player(None, "Patient"))


async def rehearse(client: discord.Client, channel_id: int, proxy: Proxy | None) -> bool:
    """Print each step's result. Returns True if all passed."""
    rehearsal = Rehearsal(client, proxy)
    try:
        await rehearsal.run(channel_id)
    finally:
        await rehearsal.clean_up()
    return rehearsal.passed


def _allow(permission: str) -> str:
    return f"Allow the bot {permission}, under Edit Channel, Permissions."


class Rehearsal:
    """Each step needs one permission more than those before it, so a refusal names the one that is missing."""

    def __init__(self, client: discord.Client, proxy: Proxy | None) -> None:
        self._client, self._proxy = client, proxy
        self.passed = True
        self._made: list[tuple[str, Callable[[], Awaitable[object]]]] = []
        """Each thing to clean up, and how."""
        self._thread_stays = False

    async def run(self, channel_id: int) -> None:
        if not (channel := await self._find(channel_id)):
            return
        if await self._post("Message", channel, "Send Messages"):
            await self._show_board(channel, await self._find_emoji())
        await self._use_thread(channel)
        if self._made and sys.stdout.isatty():
            typer.echo(f"Look at #{channel.name} now. Cleaning up in {LOOK_SECONDS} seconds.")
            await asyncio.sleep(LOOK_SECONDS)

    async def clean_up(self) -> None:
        failed = False
        for what, delete in reversed(self._made):
            try:
                with suppress(discord.NotFound):
                    await asyncio.wait_for(delete(), 2 * STEP_SECONDS)
            except REQUEST_ERRORS as error:
                failed = True
                self._fail("Clean-up", f"{what} could not be deleted ({describe_error(error)}). Delete it by hand.")
        if self._made and not failed:
            stays = " but the empty thread, as that takes Manage Threads, which the bot does not need"
            report("Clean-up", f"deleted everything{stays if self._thread_stays else ''}")

    async def _find(self, channel_id: int) -> discord.TextChannel | None:
        async with self._step("Channel", f"If it is not in that server, use the invite link. {_allow('View Channel')}"):
            channel = await self._client.fetch_channel(channel_id)
            if not isinstance(channel, discord.TextChannel) or channel.is_news():
                raise Failure("That is not one of a server's ordinary text channels. Name one that is.")
            report("Channel", f"the bot sees #{channel.name}")
            return channel
        return None

    async def _post(self, step: str, where: discord.abc.Messageable, permission: str) -> bool:
        async with self._step(step, _allow(permission)):
            self._delete_later(await where.send(NOTICE))
            report(step, "posted")
            return True
        return False

    async def _find_emoji(self) -> dict[str, int]:
        async with self._step("Emoji", "Until it takes them, the bot shows cards as text."):
            found = await uploaded_cards(self._client)
            wanted = every_emoji()
            for name in (name for name in emoji_shown() if name not in found):
                # The sample has its own name, or a bot that is uploading the deck just now would find the name taken.
                emoji = await self._client.create_application_emoji(
                    name=f"doctor_{secrets.token_hex(4)}", image=art.card_emoji(*wanted[name])
                )
                self._made.append((f"The emoji {emoji.name} in the developer portal", emoji.delete))
                found[name] = emoji.id
            is_whole = wanted.keys() <= found.keys()
            report("Emoji", "the deck is there" if is_whole else "samples will do until the bot uploads the deck")
            return found
        return {}

    async def _show_board(self, channel: discord.TextChannel, emoji: dict[str, int]) -> None:
        dealt, flipped = boards(emoji)
        board, has_picture = None, True
        async with self._step("Board", _allow("Embed Links")):
            try:
                board = await channel.send(**draw(dealt, picture=True).to_create())
            except discord.HTTPException as error:
                if not may_be_caused_by_upload(error):
                    raise
                board, has_picture = await channel.send(**Payload(dealt).to_create()), False
                self._fail("Picture", self._explain(error, f"{_allow('Attach Files')} Until then, games are in text."))
            self._delete_later(board)
            # Discord may also take a message, and drop its embed.
            if not board.embeds:
                raise Failure(f"Discord left the board out of its message. {_allow('Embed Links')}")
            report("Board", "posted, with its picture" if has_picture else "posted, in text")
        if board and board.embeds:
            async with self._step("Edit", _allow("View Channel, Embed Links and Attach Files")):
                await board.edit(**draw(flipped, picture=has_picture).to_edit())
                report("Edit", "turned the first cards")

    async def _use_thread(self, channel: discord.TextChannel) -> None:
        thread = None
        async with self._step("Thread", f"{_allow('Create Public Threads')} Until then, a channel has one game."):
            thread = await channel.create_thread(
                name=LABEL, auto_archive_duration=THREAD_MINUTES, type=discord.ChannelType.public_thread
            )
            self._made.append((f"The thread {thread.jump_url}", lambda: self._remove_thread(channel, thread)))
            report("Thread", "made")
        if thread:
            await self._post("Thread message", thread, "Send Messages in Threads")

    async def _remove_thread(self, channel: discord.TextChannel, thread: discord.Thread) -> None:
        """Archive and delete the thread. The clean-up calls this however the test ends, after emptying it."""
        async with self._step("Archive", "Close the thread by hand, and check that nothing locks new threads."):
            await thread.edit(archived=True)
            report("Archive", "closed the thread")
        try:
            await thread.delete()
        except discord.Forbidden:
            self._thread_stays = True
        # Discord's own "started a thread" line, where there is one, has the thread's id.
        with suppress(discord.HTTPException):
            await channel.get_partial_message(thread.id).delete()

    def _delete_later(self, message: discord.Message) -> None:
        self._made.append((f"The message {message.jump_url}", message.delete))

    @asynccontextmanager
    async def _step(self, name: str, if_forbidden: str) -> AsyncIterator[None]:
        """Run a block as one step of the test. A failure ends the block, and is reported."""
        try:
            async with asyncio.timeout(STEP_SECONDS):
                yield
        except Failure as failure:
            self._fail(name, str(failure))
        except REQUEST_ERRORS as error:
            self._fail(name, self._explain(error, if_forbidden))

    def _explain(self, error: Exception, if_forbidden: str) -> str:
        match error:
            case discord.HTTPException(code=code) if code in FIXES:
                return FIXES[code]
            case discord.Forbidden(code=code) if code:
                return f"Discord refused ({error.text}). {if_forbidden}"
            case discord.RateLimited(retry_after=seconds) if not isinstance(error, Banned):
                return f"Discord is rate-limiting this. Try again in {seconds:.0f} seconds."
        return str(explain(error, self._proxy))

    def _fail(self, step: str, message: str) -> None:
        self.passed = False
        report(step, Failure(message))


def boards(emoji: dict[str, int]) -> tuple[Frame, Frame]:
    """Sample boards from before and after the first flip. Their buttons are off, or a running bot would get clicks."""
    place, setup = Place(0, None, reachable=False), MODES[Mode.MARATHON]
    dealt = WarTable.deal("doctor:0", looking=(), id=0, version=1, place=place, setup=setup, players=PLAYERS, origin=0)
    frames = []
    for table in (dealt, dealt.play(0, Flip()).play(1, Flip())):
        frame = frame_of(table.board(), AppIds(emoji=emoji))
        # A real board has its cards in the picture or as emoji. This has both, so that both are tried.
        text = frame.picture.text_without() if frame.picture and frame.picture.text_without else frame.text
        frames.append(
            replace(frame, text=text, buttons=tuple(button._replace(disabled=True) for button in frame.buttons))
        )
    return frames[0], frames[1]


def emoji_shown() -> list[str]:
    text = "".join(frame.text for frame in boards(dict.fromkeys(every_emoji(), 0)))
    return [name for name in every_emoji() if f"<:{name}:" in text]
