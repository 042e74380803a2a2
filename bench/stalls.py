"""Other players' slowest click, while the running bot does heavy work on the big database.

python -m bench.stalls
"""

import asyncio
import itertools
import sqlite3
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from functools import partial
from pathlib import Path

from bench.big_database import REGULAR, fill
from bench.harness import WARBOT, Game, in_batches, launch
from bot import engine
from bot.model.game.board import State
from bot.model.place import Place
from bot.model.player import Player
from bot.runtime.heartbeat import BEAT_SECONDS
from bot.store import games
from bot.store.sqlite.database import Database, next_id
from tests.model.tables import seated
from tests.standin import DEFER_UPDATE, Response, StandIn, User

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


def execute(path: Path, statement: str, *values: object) -> list[tuple]:
    with closing(sqlite3.connect(path, timeout=60)) as db, db:
        return db.execute(statement, values).fetchall()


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

        # As if it had just been rewritten, so that the deletion is measured apart from the rewrite.
        execute(path, "REPLACE INTO meta VALUES ('scrubbed_at', ?)", int(time.time()))
        bot = await launch(discord, folder, WAR_BACKUP_DIR="backups")
        for name, work in {
            "the daily backup": daily_backup,
            "nothing": partial(asyncio.sleep, SPELL_SECONDS),
            "warbot backup": backup_command,
            "the deletion of a player with 5,000 games": deletion,
            "replay spam": replay_spam,
        }.items():
            print(f"During {name}: {await slowest_click(discord, work())}", flush=True)
    assert not execute(path, "SELECT 1 FROM results WHERE user_id = ?", REGULAR)
    await rewrite(path)


async def rewrite(path: Path) -> None:
    """Tables click on both of two processes, while one of those clears deleted data from the file."""
    async with StandIn(record=False) as discord:
        tables, shards = [], range(2)
        for shard in shards:
            await launch(discord, path.parent, WAR_SHARD_COUNT="2", WAR_SHARD_IDS=str(shard), WAR_BACKUP_DIR="off")
        for shard in shards:
            channels = [discord.channel(f"{shard}-{n}", guild=discord.guild(shard=shard)) for n in range(TABLES)]
            tables.append(await in_batches(partial(Game.start, discord, mode="marathon"), channels))

        async def scrub() -> None:
            execute(path, "REPLACE INTO meta VALUES ('scrubbed_at', 0), ('erasures', ?)", asked := int(time.time()))
            while not execute(path, "SELECT 1 FROM meta WHERE key = 'erasures_scrubbed' AND value = ?", asked):
                await asyncio.sleep(0.2)
            # For one more heartbeat, which saves how far the games' clocks are behind.
            await asyncio.sleep(BEAT_SECONDS + 1)

        async def play(game: Game, clicks: list[tuple[Response, float]]) -> None:
            """A click that is not acknowledged in three seconds raises."""
            while game.live and not scrubbing.done():
                before, response = game.board.data, await game.flip()
                await discord.until(lambda b=before, r=response: game.board.data != b or was_refused(r), 60)
                clicks.append((response, time.perf_counter() - response.sent_at))
                game.clicks -= was_refused(response)
                await asyncio.sleep(SECONDS_BETWEEN_CLICKS)

        lags = partial(execute, path, "SELECT lag FROM heartbeats ORDER BY shard_id")
        await asyncio.sleep(BEAT_SECONDS + 1)
        lags_before, scrubbing, by_shard = lags(), asyncio.create_task(scrub()), [[] for _ in shards]
        await asyncio.gather(scrubbing, *(play(game, by_shard[shard]) for shard in shards for game in tables[shard]))
        for shard, clicks, (before,), (after,) in zip(shards, by_shard, lags_before, lags(), strict=True):
            responses, waits = zip(*clicks, strict=True)
            deferred = sum(response.type == DEFER_UPDATE for response in responses)
            print(
                f"During a rewrite, process {shard}: slowest of {len(clicks)} acknowledgements"
                f" {max(r.latency for r in responses):.2f} s, {deferred} deferred,"
                f" {sum(map(was_refused, responses))} refused; slowest board {max(waits):.1f} s;"
                f" clocks stood still for {after - before:.1f} s"
            )


def was_refused(response: Response) -> bool:
    return any(message.ephemeral for message in (response.message, *response.followups))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(database := Path(folder, "war.db"))
        asyncio.run(measure(database))
