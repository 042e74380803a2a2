"""Lookups in a ledger of 1,000,000 results, and what heavy work on that file does to other players.

python -m bench.records
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from timeit import timeit
from types import SimpleNamespace

from discord.utils import utcnow

from bench import stalls
from bench.big_database import BIG_SERVER, BIG_SERVER_PLAYERS, GAMES, NOW, PLAYERS, REGULAR, fill
from bot.discord_ui.delivery.payload import draw
from bot.discord_ui.features.leaderboard import leaderboard_frame
from bot.discord_ui.features.stats import stats_frame
from bot.discord_ui.frame import Frame
from bot.discord_ui.localizer import Localizer
from bot.engine import Rules
from bot.model.asker import Asker
from bot.model.game.moves import Flip
from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import PAGE_SIZE, Measure, Query, Ranking, Scope
from bot.model.records.results import EVERYWHERE, Period
from bot.records.ledger import Ledger
from bot.records.lookups import Lookups
from bot.records.seasons import Seasons
from bot.runtime.clock import Clock
from bot.runtime.process import Runtime
from bot.sessions.games import Games
from bot.store import careers, rankings
from bot.store.sqlite import files
from bot.store.sqlite.database import Database, Sql


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - began)


def asker_of(user_id: int, guild_id: int | None) -> Asker:
    return Asker(user_id, f"nick{user_id}", f"user{user_id}", 1, guild_id, 1, "en")


async def stats(sql: Sql, games: GameFilter) -> None:
    asker = asker_of(games.user_id, games.guild_id)
    await Lookups(sql, time.time).career(asker, asker.player)


def lookups(sql: Sql) -> dict[str, list[Callable[[], Awaitable[object]]]]:
    def leaderboards(scope: int, players: int) -> list[Callable[[], Awaitable[object]]]:
        periods = [period.key(NOW, 1) for period in Period if scope or period is not Period.SEASON]
        rankings_ = [Ranking(scope, period, by) for period in periods for by in Measure]
        pages = (0, players // PAGE_SIZE // 2, players)
        return [partial(rankings.page, sql, ranking, page, 77) for ranking in rankings_ for page in pages]

    players = [GameFilter(user_id, guild_id) for user_id in (REGULAR, 77, 9_999) for guild_id in (BIG_SERVER, None)]
    return {
        "server leaderboard": leaderboards(BIG_SERVER, BIG_SERVER_PLAYERS),
        "global leaderboard": leaderboards(EVERYWHERE, PLAYERS),
        "stats": [partial(stats, sql, games) for games in players],
        "head-to-head": [partial(careers.rivalry, sql, games._replace(against=2)) for games in players],
        "history": [partial(careers.recent, sql, games, 10) for games in players],
    }


async def with_pictures(sql: Sql) -> None:
    """The CPU for a whole answer: the lookup, its words and its picture. Each asker is a new one."""
    say, found = Localizer("en"), Lookups(sql, time.time)

    async def card(asker: Asker) -> Frame:
        return stats_frame(say, asker.player, await found.career(asker, asker.player), pictures=True)

    async def leaderboard(scope: Scope, asker: Asker) -> Frame:
        return leaderboard_frame(say, await found.leaderboard(asker, Query(scope)), pictures=True)

    answers = {"player's card": card} | {f"{scope} leaderboard": partial(leaderboard, scope) for scope in Scope}
    for name, answer in answers.items():
        costs = []
        for user_id in (2, REGULAR, *range(77, BIG_SERVER_PLAYERS, 500)):
            began = time.process_time()
            assert draw(await answer(asker_of(user_id, BIG_SERVER)), picture=True).png
            costs.append(1000 * (time.process_time() - began))
        first, median, most = costs[0], statistics.median(costs[1:]), max(costs[1:])
        print(f"{name} with its picture: median {median:.0f} ms of CPU, slowest {most:.0f}, first {first:.0f}")


async def flips(db: Database, first_id: int) -> str:
    """Whole blitz games in the big server, so that the last flip of each writes its results."""
    runtime, nobody_looks = Runtime(db, Clock(utcnow)), SimpleNamespace(show=lambda shown, repost=False: None)
    games, times = Games(runtime, nobody_looks, Ledger(Seasons(runtime))), []
    runtime.time.begin()
    for game_id in range(first_id, first_id + 30):
        players = (Player(REGULAR, "regular"), Player(game_id % 1000 + 2, "other"))
        async with db.transaction() as tx:
            board = await games.deal(
                tx, game_id, Place(1, BIG_SERVER), Setup(Rules(rounds=15), 0), players, str(game_id)
            )
        while not board.outcome:
            began = time.perf_counter()
            board = await games.play(1, board.players[board.awaited[0]].id, Flip())
            times.append(1000 * (time.perf_counter() - began))
        await games.conclude(1)
    await runtime.alarms.close()
    return f"median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms"


async def measure(path: Path) -> None:
    async with Database.open(path) as db:
        for name, cases in lookups(db.reader).items():
            times = [statistics.median([await milliseconds(case) for _ in range(3)]) for case in cases]
            print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
        await with_pictures(db.reader)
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
        asyncio.run(stalls.measure(database))
