"""The bot's speed over the wire, beside two baselines.

python -m bench.speed [flips] [burst] [frames] [processes]
"""

import asyncio
import statistics
import tempfile
import time
from functools import partial
from itertools import pairwise

from bench.harness import LAST_RELEASE, Game, in_batches, launch, main, running
from tests.standin import UPDATE, StandIn, User

TABLES, RUNS, CLICKS_PER_TABLE = 8, 5, 150
PICKS_PER_GAME = 10
BURSTS = (300, 2000)
AUTO_TABLES, WATCH_SECONDS = 500, 30
BUSY_TABLES, BUSY_SECONDS = 64, 10


async def flip_cost(name: str) -> tuple[float, float]:
    """Milliseconds of the bot's CPU, and requests, for each click on Flip or a pick by 16 players."""
    # A game of tactics is short, so a table plays several, each in its own channel, and stops before any can end.
    spells = CLICKS_PER_TABLE // PICKS_PER_GAME if name == "tactics" else 1
    clicks = PICKS_PER_GAME if name == "tactics" else CLICKS_PER_TABLE // (5 if name == "usual" else 1)
    async with running("warbot" if name in ("emoji", "tactics") else name, 2 * TABLES * spells) as (
        discord,
        channels,
        bot,
        _,
    ):
        if name == "emoji":
            await discord.slash(User("admin", manage_guild=True), channels[0], "war-admin settings", pictures=False)
        games = await in_batches(partial(Game.start, discord, **{"mode": name} if name == "tactics" else {}), channels)
        half = len(games) // 2
        await in_batches(lambda game: game.play(clicks), games[:half], TABLES)  # to warm up
        cpu, requests = bot.cpu_seconds(), discord.counts.total()
        flips = sum(await in_batches(lambda game: game.play(clicks), games[half:], TABLES))
        return 1000 * (bot.cpu_seconds() - cpu) / flips, (discord.counts.total() - requests) / flips


async def flips() -> None:
    runs: dict[str, list[tuple[float, float]]] = {
        name: [] for name in ("floor", "usual", LAST_RELEASE, "warbot", "emoji", "tactics")
    }
    for _ in range(RUNS):
        for name, results in runs.items():
            results.append(await flip_cost(name))
    floor = statistics.median(cpu for cpu, _ in runs["floor"])
    for name, results in runs.items():
        cpu, requests = zip(*results, strict=True)
        median = statistics.median(cpu)
        cost = f"{median:.2f} ms a flip ({min(cpu):.2f} to {max(cpu):.2f})"
        print(f"{name:>7}: {cost}, {median / floor:.2f} x the floor, {max(requests):.3f} requests")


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
    for clicks in BURSTS:
        for name in ("floor", LAST_RELEASE, "warbot"):
            async with running(name, clicks) as (discord, channels, *_):
                games = await in_batches(partial(Game.start, discord), channels)
                for _ in range(3):
                    print(f"{name:>7}: {clicks} clicks at once: {await click_at_once(games)}", flush=True)


async def frames() -> None:
    for name in (LAST_RELEASE, "warbot"):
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
                    game = game if game.live else await Game.start(discord, game.board.channel)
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
