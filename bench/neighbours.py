"""What one person's heavy use costs everybody else: a champion's deletion, and a crowd of lookups.

python -m bench.neighbours
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench.harness import Game, launch
from bot.store import deletion, guilds, ledger
from bot.store.sqlite import files
from bot.store.sqlite.database import Database
from tests.standin import StandIn, User

SERVER, CHAMPION, RIVAL = 1, 1, 2
LOOKUPS = 200


def fill(path: Path, seasons: int, games: int) -> None:
    """The champion has won every game of every season."""
    files.prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO games (id, channel_id, guild_id, look, seed, setup, rules_version, state, version, progress,"
            " origin, saved_at) VALUES (?, 1, ?, '{}', '', '{}', 1, 'finished', 1, '{}', 0, 0)",
            [(n, SERVER) for n in range(games)],
        )
        seats = [(n, seat, user_id) for n in range(games) for seat, user_id in enumerate((CHAMPION, RIVAL))]
        db.executemany("INSERT INTO seats (game_id, seat, user_id, name, bot) VALUES (?, ?, ?, 'name', 0)", seats)
        db.execute(
            "INSERT INTO results (game_id, seat, user_id, guild_id, ended_at, season, players, rounds, verdict, wars,"
            " biggest_pot, contested, ranked, ranked_globally) SELECT game_id, seat, user_id, ?, game_id,"
            " 1 + game_id * ? / ?, 2, 15, iif(seat, 'loss', 'win'), 0, 2, 1, 1, 1 FROM seats ORDER BY game_id",
            (SERVER, seasons, games),
        )


async def delete_champion(path: Path, seasons: int, games: int) -> None:
    fill(path, seasons, games)
    async with Database.open(path) as db:
        async with db.transaction() as tx:
            await guilds.register(tx, SERVER)
            await tx.run("UPDATE guilds SET season = ?", seasons + 1)
            await ledger.recount(tx, (CHAMPION, RIVAL))
        began = time.perf_counter()
        async with db.transaction() as tx:
            await deletion.delete_person(tx, CHAMPION, time.time(), lambda *_: asyncio.sleep(0))
        took, kept = time.perf_counter() - began, await db.number("SELECT count(DISTINCT former) FROM results")
        print(f"Deleting the champion of {kept} seasons and {games:,} games: {took:.2f} s")


async def flip_beside_lookups(folder: Path) -> None:
    async with StandIn(record=False) as discord:
        await launch(discord, folder)
        game, lobby = await Game.start(discord, discord.channel("table"), mode="marathon"), discord.channel("lobby")
        for _ in range(3):
            crowd = asyncio.gather(*(discord.slash(User(f"asker{n}"), lobby, "war history") for n in range(LOOKUPS)))
            latencies = []
            while not crowd.done():
                latencies.append((await game.flip()).latency)
            await crowd
            print(f"The slowest of {len(latencies)} flips beside {LOOKUPS} lookups: {max(latencies):.2f} s")


if __name__ == "__main__":
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(delete_champion(Path(scratch, "war.db"), 50 * times, 5_000 * times))
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(flip_beside_lookups(Path(scratch)))
