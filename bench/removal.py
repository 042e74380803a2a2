"""Dropping a removed server's data while another process serves players, and a large export: python -m bench.removal"""

import asyncio
import random
import sqlite3
import tempfile
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

from bench.big_database import NOW, REGULAR, fill
from bench.harness import launch
from bench.stalls import slowest_click
from bot.model.records.results import Result, Verdict
from bot.model.timing import DAY
from bot.store.export import export
from tests.standin import StandIn

MEMBERS, EXPORTED_GAMES = 50, 50_000


def results_of(games: int, guild_id: int) -> list[Result]:
    """The regular plays in each of them."""
    chance, results = random.Random(1), []
    for game_id in range(1, games + 1):
        at, verdicts = NOW - (400 - 360 * game_id / games) * DAY, chance.sample((Verdict.WIN, Verdict.LOSS), 2)
        for seat, user_id in enumerate((REGULAR, chance.randint(2, MEMBERS))):
            facts = (at, 1, 2, 200, verdicts[seat], 3, 10, None, True, True, True)
            results.append(Result(game_id, seat, user_id, guild_id, *facts))
    return results


async def drop(path: Path, games: int) -> None:
    async with StandIn(record=False) as discord:
        home = (int(discord.guild_id) >> 22) % 2
        removed = (2 + (1 - home)) << 22
        fill(path, results_of(games, removed))
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("INSERT INTO guilds (id, removed_at) VALUES (?, ?)", (removed, NOW - 31 * DAY))

        def is_there() -> bool:
            with closing(sqlite3.connect(path)) as db:
                return bool(db.execute("SELECT 1 FROM guilds WHERE id = ?", (removed,)).fetchone())

        async def dropping() -> None:
            bot = await launch(discord, path.parent, WAR_SHARD_COUNT="2", WAR_SHARD_IDS=str(1 - home))
            await discord.until(lambda: "Dropping" in bot.output, 30)
            began = time.perf_counter()
            while is_there():
                await asyncio.sleep(0.1)
            print(f"{games} games dropped in {time.perf_counter() - began:.1f} s: ", end="")

        await launch(discord, path.parent, WAR_SHARD_COUNT="2", WAR_SHARD_IDS=str(home))
        print(await slowest_click(discord, dropping()), flush=True)


def measure_export(path: Path) -> None:
    fill(path, results_of(EXPORTED_GAMES, 1))
    tracemalloc.start()
    name, file = export(path, REGULAR, {}, 10 << 20)
    peak = tracemalloc.get_traced_memory()[1]
    print(f"{EXPORTED_GAMES} games exported as {name}, {len(file) / 1e6:.1f} MB, with a peak of {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    for size in (500, 5_000, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(drop(Path(folder, "war.db"), size))
    with tempfile.TemporaryDirectory() as folder:
        measure_export(Path(folder, "war.db"))
