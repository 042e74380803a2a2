"""The bot's start and its memory, with many games live and after many have finished, beside the last release.

python -m bench.memory [idle] [live] [finished]
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from bench.harness import LAST_RELEASE, WARBOT, Game, in_batches, launch, main, megabytes, running
from bot.discord_ui.delivery.tracked_messages import MOST_QUIET
from bot.model.game.war.pace import IDLE_SECONDS
from bot.model.place import shard_key_of
from bot.store.sqlite.database import marks
from tests.standin import Channel, Message, StandIn
from tests.standin.models import snowflake

LIVE_GAMES = 15_000
DEALT = MOST_QUIET + 100
"""Enough to fill what the bot keeps in memory. The rest are copies, made in the database."""
CLICKED, STARTS = 4, 5


def copy_game(discord: StandIn, db: sqlite3.Connection, model: Game, channels: list[Channel]) -> None:
    """Give each channel a game like this one, with its own seed and board. A first flip fits any seed."""
    [game] = db.execute("SELECT * FROM games WHERE channel_id = ?", (model.board.channel.id,))
    seats = db.execute("SELECT * FROM seats WHERE game_id = ?", (game["id"],)).fetchall()

    def insert(table: str, row: dict[str, object]) -> None:
        db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))})", list(row.values()))

    for channel in channels:
        [(game_id,)] = db.execute("UPDATE meta SET value = value + 1 WHERE key = 'last_id' RETURNING value")
        board = Message(channel, model.board.data | {"id": snowflake(), "channel_id": channel.id})
        discord.messages[board.id] = board
        where = {"id": game_id, "guild_id": channel.guild.id, "shard_key": shard_key_of(int(channel.guild.id))}
        insert("games", dict(game) | where | {"channel_id": channel.id, "seed": f"{game_id:032x}:{channel.id}"})
        insert("posts", where | {"message_id": board.id})
        for seat in seats:
            insert("seats", dict(seat) | {"game_id": game_id, "user_id": snowflake()})


async def idle() -> None:
    for name in (LAST_RELEASE, "warbot") * 2:
        async with running(name, 1) as (discord, [channel], bot, folder):
            starts = []
            for _ in range(STARTS):
                await discord.stop()
                began = time.perf_counter()
                bot = await discord.launch(*WARBOT, cwd=folder)
                await discord.until(lambda bot=bot: "emoji are ready" in bot.output, 30)
                starts.append(time.perf_counter() - began)
            empty = megabytes(bot)
            await (await Game.start(discord, channel, rounds=25)).play(1000)
            print(
                f"{name:>7}: starts in {median(starts):.2f} s and {empty:.0f} MB; {megabytes(bot):.0f} MB after a game"
            )


async def live() -> None:
    for name in (LAST_RELEASE, "warbot"):
        print(name)
        await live_on(name)


async def live_on(name: str) -> None:
    async with running(name, LIVE_GAMES) as (discord, channels, bot, folder):

        async def begin(channel: Channel) -> Game:
            game = await Game.start(discord, channel, mode="marathon")
            await game.flip()
            return game

        # One player at each table stays away for now, so that no table goes on auto and slows the dealing.
        model = await begin(channels[0])
        await discord.stop()
        with closing(sqlite3.connect(Path(folder, "war.db"))) as db:
            db.row_factory = sqlite3.Row
            with db:
                copy_game(discord, db, model, channels[1:-DEALT])
                db.execute("UPDATE games SET wake = 1e6")
            bot = await launch(discord, folder)
            games = await in_batches(begin, channels[-DEALT:])
            [(count,)] = db.execute("SELECT count(*) FROM games WHERE state = 'live'")
            print(f"{count} live games, {DEALT} of them just dealt: peak {megabytes(bot, 'VmHWM'):.0f} MB", flush=True)

            await discord.stop(kill=True)
            with db:
                # As if both players had come, and had then left long enough ago for auto to take over in a moment.
                db.execute(
                    "UPDATE games SET wake = ?1, version = 1000, origin = at - lag - ?1 + 5, saved_at = at - ?1,"
                    " progress = json_set(progress, '$.seats[0][3]', json('true')) FROM heartbeats",
                    (IDLE_SECONDS,),
                )
            began = time.perf_counter()
            bot = await discord.launch(*WARBOT, cwd=folder)
            await games[-1].flip()
            print(f"First answer {time.perf_counter() - began:.1f} s after a restart", flush=True)
            latencies = []
            # Until every game has made two moves by itself.
            while db.execute("SELECT 1 FROM games WHERE state = 'live' AND version < 1002").fetchall():
                latencies += [(await game.flip()).latency for game in games[-CLICKED:] if game.live]
                await asyncio.sleep(3)
        print(f"All abandoned to auto: slowest click {max(latencies):.2f} s, peak {megabytes(bot, 'VmHWM'):.0f} MB")


async def finished() -> None:
    async with running("warbot", 50) as (discord, channels, bot, _):

        async def play(games: int, channel: Channel) -> None:
            for _ in range(games):
                await (game := await Game.start(discord, channel, rounds=1)).play(1000)
                await game.result()

        sizes = []
        for games in (1000, 9000):
            await in_batches(partial(play, games // len(channels)), channels, size=len(channels))
            sizes.append(megabytes(bot))
    print(
        f"After 1,000 finished games {sizes[0]:.1f} MB; after 10,000 {sizes[1]:.1f} MB ({sizes[1] / sizes[0] - 1:+.1%})"
    )


if __name__ == "__main__":
    main(idle, live, finished)
