"""What the benchmarks of a running bot share. Linux only."""

import asyncio
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.discord_ui.emoji_names import every_emoji
from tests.standin import Bot, Channel, Message, Response, StandIn, User

WARBOT = ("-m", "bot")
QUICK_PICKS = (str(Path(__file__).with_name("quick_picks.py")),)
BASELINES = str(Path(__file__).with_name("baselines.py"))
LAST_RELEASE, LAST_RELEASE_COMMIT = "1.2", "bdb6a2a"
CHANNELS_PER_SERVER = 500
"""Discord's limit."""


@dataclass
class Game:
    discord: StandIn
    players: tuple[User, User]
    board: Message
    clicks: int = 0

    @classmethod
    async def start(cls, discord: StandIn, channel: Channel, **options: str | int) -> "Game":
        host, guest = User(f"host-{channel.name}"), User(f"guest-{channel.name}")
        if "baseline" in {command["name"] for command in discord.commands["global"]}:
            return cls(discord, (host, guest), (await discord.slash(host, channel, "baseline")).message)
        invitation = await discord.slash(host, channel, "war challenge", opponent=guest, **options)
        await discord.click(guest, invitation.message, "Accept")
        return cls(discord, (host, guest), invitation.message)

    @property
    def live(self) -> bool:
        return self._first["label"] in ("Flip", "Low") and not self._first.get("disabled")

    @property
    def _first(self) -> dict:
        return self.board.data["components"][0]["components"][0]

    async def flip(self) -> Response:
        """In tactics, pick the low card."""
        self.clicks += 1
        return await self.discord.click(self.players[self.clicks % 2], self.board, self._first["label"])

    async def result(self) -> None:
        """Wait for it, as a last war or a last card is shown for a few seconds first."""
        await self.discord.until(lambda: self._first["label"] in ("Game over", "Review"), 30)

    async def forfeit(self) -> None:
        question = await self.discord.slash(self.players[0], self.board.channel, "war forfeit")
        await self.discord.click(self.players[0], question.message, "Confirm")

    async def play(self, clicks: int) -> int:
        done = 0
        while done < clicks and self.live:
            await self.flip()
            done += 1
        return done


@asynccontextmanager
async def running(name: str, channels: int) -> AsyncIterator[tuple[StandIn, list[Channel], Bot, str]]:
    """`name` is warbot, tactics, the last release, or one of the baselines."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(record=False) as discord:
            servers = [discord.guild() for _ in range(0, channels, CHANNELS_PER_SERVER)]
            places = [discord.channel(str(n), guild=servers[n // CHANNELS_PER_SERVER]) for n in range(channels)]
            if name == LAST_RELEASE:
                # Python looks in the working directory first.
                archive = subprocess.run(
                    ["git", "archive", LAST_RELEASE_COMMIT, "bot"], capture_output=True, check=True
                )
                subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
            if program := {"warbot": WARBOT, LAST_RELEASE: WARBOT, "tactics": QUICK_PICKS}.get(name):
                bot = await launch(discord, folder, program)
            else:
                bot = await discord.launch(BASELINES, name, cwd=folder)
            yield discord, places, bot, folder


async def launch(discord: StandIn, folder: str, program: tuple[str, ...] = WARBOT, **settings: str) -> Bot:
    """Start warbot, and wait for the work that it does only once."""
    # With no latency, uploading them would meet the global limit, and the bot would slow down.
    for name in every_emoji().keys() - discord.emojis.keys():
        discord.add_emoji(name)
    bot = await discord.launch(*program, cwd=folder, env=settings)
    await discord.until(lambda: "emoji are ready" in bot.output, 90)
    return bot


async def in_batches(work: Callable[..., Awaitable], items: Iterable, size: int = 16) -> list:
    items, results = list(items), []
    for start in range(0, len(items), size):
        results += await asyncio.gather(*map(work, items[start : start + size]))
    return results


def megabytes(bot: Bot, field: str = "VmRSS") -> float:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) / 1024


def main(*benchmarks: Callable[[], Awaitable[None]]) -> None:
    """Run those named on the command line, or else all."""
    # A burst has a connection for each click, at both ends.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    by_name = {benchmark.__name__: benchmark for benchmark in benchmarks}
    for name in sys.argv[1:] or by_name:
        asyncio.run(by_name[name]())
