"""A database of 1,000,000 results over 100,000 players, a tenth of them in one server."""

import os
import random
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from bot.model.records.results import Result, Verdict, count
from bot.model.timing import DAY
from bot.store import ledger
from bot.store.sqlite import files
from bot.store.sqlite.database import marks

GAMES, PLAYERS = 500_000, 100_000
BIG_SERVER, BIG_SERVER_PLAYERS, SMALL_SERVER_PLAYERS = 1, 10_000, 100
REGULAR, REGULAR_GAMES = 1, 5_000
"""One player has far more games than the rest."""
GAME_COLUMNS = "id, channel_id, guild_id, look, seed, setup, rules_version, state, version, progress, origin, saved_at"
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


def fill(path: Path, results: list[Result] | None = None) -> None:
    results, by_user = results or make_results(), defaultdict(list)
    for result in results:
        by_user[result.user_id].append(result)
    tallies = sorted(
        (*key, user_id, *tally) for user_id, own in by_user.items() for key, tally in count(own, False).items()
    )
    tables = {
        "users": [(user_id, f"user{user_id}", 0, 0, None) for user_id in by_user],
        "members": [(own[0].guild_id, user_id, f"nick{user_id}") for user_id, own in by_user.items()],
        f"games ({GAME_COLUMNS})": [
            (r.game_id, 1, r.guild_id, "{}", "", "", 1, "finished", 1, "", 0, 0) for r in results[::2]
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
        db.execute("UPDATE meta SET value = ? WHERE key = 'last_id'", (2 * GAMES,))
    # Or the disk would still be busy with this file, while the bot is timed.
    os.sync()
