"""Lookups in a ledger of 1,000,000 results over 100,000 players, a tenth of them in one server.

python -m bench.records
"""

import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from timeit import timeit
from types import SimpleNamespace

from discord.utils import utcnow

from bot.engine import Rules
from bot.model.career import GameFilter
from bot.model.leaderboard import Measure, Ranking
from bot.model.place import Place, Shards
from bot.model.player import Player
from bot.model.results import DAY, EVERYWHERE, Period, Result, Verdict, count
from bot.model.setup import Setup
from bot.sessions.clock import Alarms, Clock
from bot.sessions.games import Games
from bot.sessions.play_time import PlayTime
from bot.store import careers, files, ledger, rankings
from bot.store.database import Database, Sql, marks

GAMES, PLAYERS = 500_000, 100_000
BIG_SERVER, BIG_SERVER_PLAYERS, SMALL_SERVER_PLAYERS = 1, 10_000, 100
REGULAR, REGULAR_GAMES = 1, 5_000
"""One player has far more games than the rest."""
NOW = time.time()


def server_of(user_id: int) -> int:
    return BIG_SERVER if user_id <= BIG_SERVER_PLAYERS else (user_id - 1) // SMALL_SERVER_PLAYERS


def make_results() -> list[Result]:
    chance, results = random.Random(1), []
    for game_id in range(1, GAMES + 1):
        first = REGULAR if game_id % (GAMES // REGULAR_GAMES) == 0 else chance.randint(1, PLAYERS)
        size = BIG_SERVER_PLAYERS if server_of(first) == BIG_SERVER else SMALL_SERVER_PLAYERS
        second = (first - 1) // size * size + (first - 1 + chance.randrange(1, size)) % size + 1
        at, winner = NOW - (1 - game_id / GAMES) * 30 * DAY, chance.randrange(2)
        for seat, user_id in enumerate((first, second)):
            verdict = Verdict.WIN if seat == winner else Verdict.LOSS
            facts = (at, 1, 2, 200, verdict, chance.randrange(15), 10, None, True, True, True)
            results.append(Result(game_id, seat, user_id, server_of(first), *facts))
    return results


def fill(path: Path) -> None:
    results, by_user = make_results(), defaultdict(list)
    for result in results:
        by_user[result.user_id].append(result)
    tallies = sorted(
        (*key, user_id, *tally) for user_id, own in by_user.items() for key, tally in count(own, False).items()
    )
    tables = {
        "users": [(user_id, f"user{user_id}", 0, 0) for user_id in by_user],
        "members": [(server_of(user_id), user_id, f"nick{user_id}") for user_id in by_user],
        "games": [
            (r.game_id, 1, r.guild_id, "", "", "", 1, "finished", 1, "", 0, None, 0, 0, None) for r in results[::2]
        ],
        "seats": [(r.game_id, r.seat, r.user_id, f"nick{r.user_id}", 0, 0) for r in results],
        f"results ({ledger.RESULT_COLUMNS})": results,
        "tallies": tallies,
    }
    files.prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size=-1000000")
        for table, rows in tables.items():
            db.executemany(f"INSERT INTO {table} VALUES ({marks(rows[0])})", rows)


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - began)


async def stats(sql: Sql, games: GameFilter) -> None:
    await rankings.standing(sql, Ranking(games.guild_id or EVERYWHERE, "all"), games.user_id)
    for lookup in (careers.totals, careers.rivalry, careers.titles):
        await lookup(sql, games)


def lookups(sql: Sql) -> dict[str, list[Callable[[], Awaitable[object]]]]:
    def leaderboards(scope: int) -> list[Callable[[], Awaitable[object]]]:
        periods = [period.key(NOW, 1) for period in Period if scope or period is not Period.SEASON]
        rankings_ = [Ranking(scope, period, by) for period in periods for by in Measure]
        return [partial(rankings.page, sql, ranking, page, 77) for ranking in rankings_ for page in (0, 10**6)]

    players = [GameFilter(user_id, guild_id) for user_id in (REGULAR, 77, 9_999) for guild_id in (BIG_SERVER, None)]
    return {
        "server leaderboard": leaderboards(BIG_SERVER),
        "global leaderboard": leaderboards(EVERYWHERE),
        "stats": [partial(stats, sql, games) for games in players],
        "head-to-head": [partial(careers.rivalry, sql, games._replace(against=2)) for games in players],
        "history": [partial(careers.recent, sql, games, 10) for games in players],
    }


async def flips(db: Database, first_id: int) -> str:
    """Whole blitz games in the big server, so that the last flip of each writes its results."""
    clock, nobody_looks = Clock(utcnow), SimpleNamespace(show=lambda shown, ping=False: None)
    games, times = Games(db, clock, play_time := PlayTime(clock, alarms := Alarms(clock)), Shards(), nobody_looks), []
    play_time.begin()
    for game_id in range(first_id, first_id + 30):
        players = (Player(REGULAR, "regular"), Player(game_id % 1000 + 2, "other"))
        async with db.transaction() as tx:
            board = await games.deal(
                tx, game_id, Place(1, BIG_SERVER), Setup(Rules(rounds=15), 0), players, str(game_id)
            )
        while not board.over:
            began = time.perf_counter()
            board = await games.flip(1, board.players[board.awaited[0]].id)
            times.append(1000 * (time.perf_counter() - began))
    await alarms.close()
    return f"median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms"


async def measure(path: Path) -> None:
    async with Database.open(path) as db:
        for name, cases in lookups(db.reader).items():
            times = [statistics.median([await milliseconds(case) for _ in range(3)]) for case in cases]
            print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
        print("A flip, alone:", await flips(db, GAMES + 1))
        flipping = asyncio.create_task(flips(db, GAMES + 101))
        while not flipping.done():
            await rankings.page(db.reader, Ranking(EVERYWHERE, "all"), 10**6, 77)
        print("A flip, during lookups without pause:", flipping.result())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(database := Path(folder, "war.db"))
        print(f"{2 * GAMES:,} results in {database.stat().st_size / 2**20:.0f} MB")
        print(f"Checking the file at start: {timeit(partial(files.inspect, database), number=1):.1f} s")
        asyncio.run(measure(database))
