"""The CPU for a daily deal's ending, its review and its table, each with its words and its picture.

python -m bench.daily
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from discord.utils import utcnow

from bench.records import asker_of
from bot.discord_ui.delivery.payload import draw
from bot.discord_ui.features.tactics.daily import daily_frame
from bot.discord_ui.features.tactics.daily_table import table_frame
from bot.discord_ui.features.tactics.review import OVERVIEW, Source, review_frame
from bot.discord_ui.frame import Frame
from bot.discord_ui.localizer import Localizer
from bot.engine import tactics
from bot.model.asker import Asker
from bot.model.player import Player
from bot.model.records.daily import Span, answered, day_of, rebuilt
from bot.runtime.clock import Clock
from bot.runtime.process import Runtime
from bot.sessions.daily import DailyDeal
from bot.store import daily, people
from bot.store.sqlite import files
from bot.store.sqlite.database import Database

SERVER, DAYS, ASKERS = 1, 31, 21
HOUSE = Player(None, "Warbot", bot=True)


async def fill(db: Database, players: int, today: int) -> None:
    """Everybody has played every day for a month. The askers have each played today's deal in a way of their own."""
    chance, seed = Random(0), await daily.seed(db, today)
    async with db.transaction() as tx:
        for day in range(today - DAYS, today):
            await daily.save_deal(tx, day, "0:0", tactics.Scores((1,) * 80))
        for user_id in range(1, players + 1):
            game = rebuilt(seed, "")
            while user_id <= ASKERS and not game.view.outcome:
                game = answered(game, chance.choice(game.view.picks))
            await people.remember(tx, SERVER, [asker_of(user_id, SERVER).player])
            picks, days = tactics.written_picks(game.view.rounds), range(today - DAYS, today + 1)
            await tx.insert("daily_tries", [(user_id, day, picks, chance.randint(20, 70), False) for day in days])
            await tx.insert("daily_places", [(SERVER, day, user_id) for day in days])


async def measure(path: Path, players: int) -> None:
    files.prepare(path)
    async with Database.open(path) as db:
        say, today, deals = Localizer("en"), day_of(time.time()), DailyDeal(Runtime(db, Clock(utcnow)))
        await fill(db, players, today)

        async def ending(asker: Asker) -> Frame:
            return daily_frame(say, (asker.player, HOUSE), await deals.resume(asker), pictures=True)

        async def review(asker: Asker) -> Frame:
            return review_frame(
                say, await deals.review(asker, today, HOUSE), Source.DAILY, today, OVERVIEW, pictures=True
            )

        async def table(asker: Asker) -> Frame:
            return table_frame(say, await deals.table(asker, Span.MONTH), pictures=True)

        answers: list[Callable[[Asker], Awaitable[Frame]]] = [ending, review, table]
        for answer in answers:
            costs = []
            for user_id in range(1, ASKERS + 1):
                began = time.process_time()
                assert draw(await answer(asker_of(user_id, SERVER)), picture=True).png
                costs.append(1000 * (time.process_time() - began))
            first, median, most = costs[0], statistics.median(costs[1:]), max(costs[1:])
            print(
                f"{players} players, {answer.__name__}: median {median:.0f} ms, slowest {most:.0f}, first {first:.0f}"
            )


if __name__ == "__main__":
    for count in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder, "war.db"), count))
