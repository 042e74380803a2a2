"""The bot's speed over the wire, beside two baselines.

python -m bench.speed [flips] [burst] [frames] [processes]
"""

import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import pairwise
from operator import truediv

from bench.harness import LAST_RELEASE, Game, in_batches, launch, main, running
from tests.standin import UPDATE, StandIn, User

TABLES, RUNS, SPELLS_A_RUN = 8, 5, 12
CLICKS_A_SPELL = 10
"""For each table. Hardly any game of tactics is decided in so few."""
BURSTS = (300, 2000)
AUTO_TABLES, WATCH_SECONDS = 500, 30
BUSY_TABLES, BUSY_SECONDS = 64, 10


@asynccontextmanager
async def clicking(name: str) -> AsyncIterator[Callable[[], Awaitable[tuple[float, int, int]]]]:
    """Gives a function that plays a short spell, and returns the bot's seconds of CPU, its requests and the clicks."""
    async with running("warbot" if name == "emoji" else name, TABLES) as (discord, channels, bot, _):
        if name == "emoji":
            await discord.slash(User("admin", manage_guild=True), channels[0], "war-admin settings", pictures=False)
        start = partial(Game.start, discord, **{"mode": name} if name == "tactics" else {})
        games = await in_batches(start, channels)

        async def renew(game: Game) -> Game:
            """Beginnings and endings are not measured, where they can be foreseen."""
            if game.live and name != "tactics":
                return game
            if game.live:
                await game.forfeit()
            await game.result()
            return await start(game.board.channel)

        async def spell() -> tuple[float, int, int]:
            cpu, requests = bot.cpu_seconds(), discord.counts.total()
            clicks = sum(await in_batches(lambda game: game.play(CLICKS_A_SPELL), games))
            spent = bot.cpu_seconds() - cpu, discord.counts.total() - requests, clicks
            games[:] = await in_batches(renew, games)
            return spent

        yield spell


async def flips(names: Sequence[str] = ("floor", "usual", LAST_RELEASE, "warbot", "emoji", "tactics")) -> None:
    """All the bots run at once and take short turns, so that a change in the machine's speed affects them alike."""
    costs, requests = defaultdict(list), {}
    async with AsyncExitStack() as stack:
        spells = {name: await stack.enter_async_context(clicking(name)) for name in names}
        for run in range(1 + RUNS):
            spent = [[await spell() for spell in spells.values()] for _ in range(SPELLS_A_RUN)]
            # The first run only warms up.
            for name, own in zip(names, zip(*spent, strict=True), strict=True) if run else ():
                cpu, sent, clicks = map(sum, zip(*own, strict=True))
                costs[name].append(1000 * cpu / clicks)
                requests[name] = max(requests.get(name, 0), sent / clicks)
    for name, own in costs.items():
        floor, before = (statistics.median(map(truediv, own, costs[other])) for other in ("floor", LAST_RELEASE))
        cost = f"{statistics.median(own):.2f} ms a flip ({min(own):.2f} to {max(own):.2f})"
        print(
            f"{name:>7}: {cost}, {floor:.2f} x the floor, {before:.2f} x {LAST_RELEASE}, {requests[name]:.3f} requests"
        )


async def click_at_once(games: list[Game]) -> str:
    """A click that has no answer in three seconds is lost."""
    discord, boards, began = games[0].discord, [game.board.data for game in games], time.perf_counter()
    answers = await asyncio.gather(*(game.flip() for game in games), return_exceptions=True)
    if lost := sum(isinstance(answer, TimeoutError) for answer in answers):
        return f"{lost} lost"
    for game, before in zip(games, boards, strict=True):
        await discord.until(lambda game=game, before=before: game.board.data is not before, 60)
    slowest, deferred = max(a.latency for a in answers), sum(a.type != UPDATE for a in answers)
    return f"slowest answer {slowest:.2f} s, {deferred} deferred, all shown in {time.perf_counter() - began:.1f} s"


async def burst() -> None:
    """Each burst has a new process, as the timers of the last one's games would share the machine with it."""
    for clicks in BURSTS:
        for name in (LAST_RELEASE, "warbot") * 2:
            async with running(name, clicks) as (discord, channels, *_):
                games = await in_batches(partial(Game.start, discord), channels)
                print(f"{name:>7}: {clicks} clicks at once: {await click_at_once(games)}", flush=True)


async def frames() -> None:
    for name in (LAST_RELEASE, "warbot") * 2:
        await frames_of(name)


async def frames_of(name: str) -> None:
    async with running(name, AUTO_TABLES) as (discord, channels, bot, _):
        games = await in_batches(partial(Game.start, discord, mode="marathon"), channels)
        discord.lag(0.1, 0.4)

        async def sit_back(game: Game) -> None:
            for player in game.players:
                await discord.click(player, game.board, "Auto")

        await in_batches(sit_back, games, size=100)
        shown, times = [game.board.data for game in games], [[] for _ in games]
        began, cpu = time.perf_counter(), bot.cpu_seconds()
        while (now := time.perf_counter()) < began + WATCH_SECONDS:
            for n, game in enumerate(games):
                if game.board.data is not shown[n]:
                    shown[n] = game.board.data
                    times[n].append(now)
            await asyncio.sleep(0.05)
        busy = (bot.cpu_seconds() - cpu) / WATCH_SECONDS
        limited = sum(count for (_, _, status), count in discord.counts.items() if status == 429)
    gaps = sorted(later - earlier for table in times for earlier, later in pairwise(table))
    print(
        f"{name:>7}: {AUTO_TABLES} auto tables ({sum(game.live for game in games)} at the end): gap between frames"
        f" median {statistics.median(gaps):.1f} s, longest {gaps[-1]:.1f} s; fewest frames"
        f" {min(len(each) for each, game in zip(times, games, strict=True) if game.live)};"
        f" {limited} requests limited; {busy:.0%} of a core"
    )


async def flips_a_second(count: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(record=False, shards=2) as discord:
            servers = [discord.guild(shard=shard) for shard in (0, 1)]
            channels = [discord.channel(str(n), guild=servers[n % 2]) for n in range(BUSY_TABLES)]
            shares = ("0-1",) if count == 1 else ("0", "1")
            bots = [await launch(discord, folder, WAR_SHARD_COUNT="2", WAR_SHARD_IDS=ids) for ids in shares]
            latencies = []

            async def play(game: Game) -> None:
                while time.perf_counter() < began + BUSY_SECONDS:
                    if not game.live:
                        await game.result()
                        game = await Game.start(discord, game.board.channel)
                    latencies.append((await game.flip()).latency)

            games = await in_batches(partial(Game.start, discord), channels)
            began, own, cpu = time.perf_counter(), time.process_time(), sum(bot.cpu_seconds() for bot in bots)
            await asyncio.gather(*map(play, games))
            own, cpu = time.process_time() - own, sum(bot.cpu_seconds() for bot in bots) - cpu
    return (
        f"{len(latencies) / BUSY_SECONDS:.0f} flips a second, slowest {max(latencies):.2f} s;"
        f" cores used: {cpu / BUSY_SECONDS:.2f}, and {own / BUSY_SECONDS:.2f} by the stand-in"
    )


async def processes() -> None:
    for count in (1, 2) * 3:
        print(f"{count} on one database: {await flips_a_second(count)}", flush=True)


if __name__ == "__main__":
    main(flips, burst, frames, processes)
