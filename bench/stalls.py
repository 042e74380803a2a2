"""Other players' slowest click, while the running bot does heavy work on the big database."""

import asyncio
import itertools
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from functools import partial
from pathlib import Path

from bench.big_database import REGULAR
from bench.harness import WARBOT, Game, in_batches, launch
from bot import engine
from bot.model.game.board import State
from bot.model.place import Place
from bot.model.player import Player
from bot.store import games
from bot.store.sqlite.database import Database, next_id
from tests.model.tables import seated
from tests.standin import StandIn, User

TABLES, SECONDS_BETWEEN_CLICKS = 10, 0.2
SPAMMERS, LONG_GAMES = 20, 10
SPELL_SECONDS = 15


async def store_longest_games(path: Path, guild_id: int) -> list[int]:
    """Games that ran to the round limit, and more of them than the bot keeps recordings of."""
    game = engine.play_out(engine.deal("long:21", engine.Rules(addition=True, winnings=engine.Winnings.BOTTOM)))
    assert game.rounds == engine.MAX_ROUNDS
    players, ids = (Player(2, "a"), Player(3, "b")), []
    async with Database.open(path) as db, db.transaction() as tx:
        for _ in range(LONG_GAMES):
            ids.append(game_id := await next_id(tx))
            table = seated(game, players, id=game_id, place=Place(1, guild_id), state=State.FINISHED)
            await games.insert(tx, table, None)
    return ids


async def slowest_click(discord: StandIn, work: Awaitable[object]) -> str:
    channels = [discord.channel(str(n)) for n in range(TABLES)]
    tables = await in_batches(partial(Game.start, discord, mode="marathon"), channels)
    began, working, latencies = time.perf_counter(), asyncio.ensure_future(work), []

    async def play(game: Game, delay: float) -> None:
        await asyncio.sleep(delay)
        while game.live and not working.done():
            latencies.append((await game.flip()).latency)
            await asyncio.sleep(SECONDS_BETWEEN_CLICKS)

    await asyncio.gather(working, *(play(game, n * SECONDS_BETWEEN_CLICKS / TABLES) for n, game in enumerate(tables)))
    return f"slowest of {len(latencies)} clicks {max(latencies):.2f} s, over {time.perf_counter() - began:.0f} s"


async def measure(path: Path) -> None:
    async with StandIn(record=False) as discord:
        long_games = await store_longest_games(path, int(discord.guild_id))
        folder, lobby = path.parent, discord.channel("lobby")

        async def daily_backup() -> None:
            await discord.until(lambda: "Backed up" in bot.output, 120)

        async def backup_command() -> None:
            assert (await discord.run(*WARBOT, "backup", "copy.db", cwd=folder, seconds=120)).returncode == 0

        async def deletion() -> None:
            regular = User("regular", id=str(REGULAR))
            message = (await discord.slash(regular, lobby, "war privacy")).message
            for label in ("Delete my data", "Confirm"):
                message = (await discord.click(regular, message, label)).message
            await asyncio.sleep(SPELL_SECONDS)

        async def replay_spam() -> None:
            async def spam(spammer: User, skipped: int) -> None:
                for game_id in itertools.islice(itertools.cycle(long_games), skipped, skipped + SPELL_SECONDS):
                    await discord.slash(spammer, lobby, "war replay", game=str(game_id))
                    await asyncio.sleep(1)

            await asyncio.gather(*(spam(User(f"spammer{n}"), n) for n in range(SPAMMERS)))

        bot = await launch(discord, folder, WAR_BACKUP_DIR="backups")
        for name, work in {
            "the daily backup": daily_backup,
            "nothing": partial(asyncio.sleep, SPELL_SECONDS),
            "warbot backup": backup_command,
            "the deletion of a player with 5,000 games": deletion,
            "replay spam": replay_spam,
        }.items():
            print(f"During {name}: {await slowest_click(discord, work())}", flush=True)
    with closing(sqlite3.connect(path)) as db:
        assert not db.execute("SELECT 1 FROM results WHERE user_id = ?", (REGULAR,)).fetchone()
        began = time.perf_counter()
        db.execute("VACUUM")
    print(f"The rewrite that a scrub puts off while games are live: {time.perf_counter() - began:.1f} s")
