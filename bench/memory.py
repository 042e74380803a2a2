"""The bot's memory, with many games live and after many have finished.

python -m bench.memory [live] [finished]
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bench.harness import WARBOT, Game, in_batches, main, megabytes, running
from tests.standin import Channel

LIVE_GAMES = 15_000


async def live() -> None:
    async with running("warbot", LIVE_GAMES) as (discord, channels, bot, folder):
        print(f"With no games: {megabytes(bot):.0f} MB")

        async def begin(channel: Channel) -> Game:
            game = await Game.start(discord, channel, mode="marathon")
            await game.flip()
            return game

        games = await in_batches(begin, channels)
        print(f"{sum(game.live for game in games)} live games: peak {megabytes(bot, 'VmHWM'):.0f} MB", flush=True)
        await discord.stop(kill=True)
        # As if both players had come. Had they done so earlier, tables on auto would have slowed the dealing.
        with closing(sqlite3.connect(Path(folder, "war.db"))) as db, db:
            db.execute("UPDATE games SET wake = 60, progress = json_set(progress, '$.seats[0][3]', json('true'))")
        began = time.perf_counter()
        bot = await discord.launch(*WARBOT, cwd=folder)
        await games[-1].flip()
        print(f"First answer {time.perf_counter() - began:.1f} s after a restart")
        # Nobody else clicks, so within two minutes every table is playing by itself.
        latencies = []
        while time.perf_counter() - began < 150:
            for game in games[-4:]:
                latencies += [(await game.flip()).latency] if game.live else []
            await asyncio.sleep(3)
        print(f"All abandoned to auto: slowest click {max(latencies):.2f} s, peak {megabytes(bot, 'VmHWM'):.0f} MB")


async def finished() -> None:
    async with running("warbot", 50) as (discord, channels, bot, _):

        async def play(channel: Channel) -> None:
            await (await Game.start(discord, channel, rounds=1)).play(1000)

        sizes = []
        for games in (1000, 9000):
            await in_batches(play, channels * (games // len(channels)), size=10)
            sizes.append(megabytes(bot))
    print(
        f"After 1,000 finished games {sizes[0]:.1f} MB; after 10,000 {sizes[1]:.1f} MB ({sizes[1] / sizes[0] - 1:+.1%})"
    )


if __name__ == "__main__":
    main(live, finished)
