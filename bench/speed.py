"""The bot's speed and memory over the wire, beside two baselines. Linux only.

python -m bench.speed [flips] [burst] [live] [finished]
"""

import asyncio
import re
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.standin import UPDATE, Bot, Channel, Message, Response, StandIn, User

WARBOT = ("-m", "bot")
BASELINES = str(Path(__file__).with_name("baselines.py"))
TABLES, RUNS, CLICKS_PER_TABLE = 8, 5, 150


@dataclass
class Game:
    discord: StandIn
    players: tuple[User, User]
    board: Message
    clicks: int = 0

    @classmethod
    async def start(cls, discord: StandIn, channel: Channel, **options: str | int) -> "Game":
        host, guest = User(f"host-{channel.name}"), User(f"guest-{channel.name}")
        invitation = await discord.slash(host, channel, "war challenge", opponent=guest, **options)
        await discord.click(guest, invitation.message, "Accept")
        return cls(discord, (host, guest), invitation.message)

    @property
    def live(self) -> bool:
        return "Rematch" not in repr(self.board.data["components"])

    async def flip(self) -> Response:
        self.clicks += 1
        return await self.discord.click(self.players[self.clicks % 2], self.board, "Flip")

    async def play(self, clicks: int) -> int:
        done = 0
        while done < clicks and self.live:
            await self.flip()
            done += 1
        return done


@asynccontextmanager
async def running(command: tuple[str, ...], channels: int) -> AsyncIterator[tuple[StandIn, list[Channel], Bot, str]]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(record=False) as discord:
            places = [discord.channel(str(n)) for n in range(channels)]
            yield discord, places, await discord.launch(*command, cwd=folder), folder


async def in_batches(work: Callable[..., Awaitable], items: Iterable, size: int = 16) -> list:
    items, results = list(items), []
    for start in range(0, len(items), size):
        results += await asyncio.gather(*map(work, items[start : start + size]))
    return results


def megabytes(bot: Bot, field: str = "VmRSS") -> float:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) / 1024


async def flip_cost(name: str) -> tuple[float, float]:
    """Milliseconds of the bot's CPU, and requests, for each button flip by 16 players."""
    async with running(WARBOT if name == "warbot" else (BASELINES, name), 2 * TABLES) as (discord, channels, bot, _):

        async def begin(channel: Channel) -> Game:
            if name == "warbot":
                return await Game.start(discord, channel)
            players = (User("host"), User("guest"))
            return Game(discord, players, (await discord.slash(players[0], channel, "baseline")).message)

        games = await in_batches(begin, channels)
        clicks = CLICKS_PER_TABLE // (5 if name == "usual" else 1)
        await asyncio.gather(*(game.play(clicks) for game in games[:TABLES]))  # to warm up
        cpu, requests = bot.cpu_seconds(), discord.counts.total()
        flips = sum(await asyncio.gather(*(game.play(clicks) for game in games[TABLES:])))
        return 1000 * (bot.cpu_seconds() - cpu) / flips, (discord.counts.total() - requests) / flips


async def flips() -> None:
    runs: dict[str, list[tuple[float, float]]] = {"floor": [], "usual": [], "warbot": []}
    for _ in range(RUNS):
        for name, results in runs.items():
            results.append(await flip_cost(name))
    floor = statistics.median(cpu for cpu, _ in runs["floor"])
    for name, results in runs.items():
        cpu, requests = zip(*results, strict=True)
        median = statistics.median(cpu)
        cost = f"{median:.2f} ms a flip ({min(cpu):.2f} to {max(cpu):.2f})"
        print(f"{name:>7}: {cost}, {median / floor:.2f} x the floor, {max(requests):.3f} requests")


async def burst() -> None:
    async with running(WARBOT, 300) as (discord, channels, *_):
        games = await in_batches(lambda channel: Game.start(discord, channel), channels)
        answers = [answer for _ in range(RUNS) for answer in await asyncio.gather(*(game.flip() for game in games))]
    slowest, deferred = max(a.latency for a in answers), sum(a.type != UPDATE for a in answers)
    print(f"300 clicks at once, {RUNS} times: slowest {slowest:.2f} s, {deferred} deferred")


async def live() -> None:
    async with running(WARBOT, 5000) as (discord, channels, bot, folder):

        async def begin(channel: Channel) -> Game:
            game = await Game.start(discord, channel, mode="marathon")
            await game.flip()
            return game

        games = await in_batches(begin, channels)
        print(f"{sum(game.live for game in games)} live games: peak {megabytes(bot, 'VmHWM'):.0f} MB")
        await discord.stop(kill=True)
        began = time.perf_counter()
        bot = await discord.launch(*WARBOT, cwd=folder)
        await games[-1].flip()
        print(f"First answer {time.perf_counter() - began:.1f} s after a restart")
        # Nobody else clicks, so within two minutes every table is playing by itself.
        latencies = []
        while time.perf_counter() - began < 150:
            for game in games[-4:]:
                latencies += [(await game.flip()).latency] if game.live else []
            await asyncio.sleep(3)
        print(f"All abandoned to auto: slowest click {max(latencies):.2f} s, peak {megabytes(bot, 'VmHWM'):.0f} MB")


async def finished() -> None:
    async with running(WARBOT, 50) as (discord, channels, bot, _):

        async def play(channel: Channel) -> None:
            await (await Game.start(discord, channel, rounds=1)).play(1000)

        sizes = []
        for games in (1000, 9000):
            await in_batches(play, channels * (games // len(channels)), size=10)
            sizes.append(megabytes(bot))
    print(
        f"After 1,000 finished games {sizes[0]:.1f} MB; after 10,000 {sizes[1]:.1f} MB ({sizes[1] / sizes[0] - 1:+.1%})"
    )


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (flips, burst, live, finished)}
    for name in sys.argv[1:] or benchmarks:
        asyncio.run(benchmarks[name]())
