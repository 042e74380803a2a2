"""Whatever a host does by hand, in any order and on any date, the logbook's four promises hold."""

import asyncio
import os
import random
import shutil
import time
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace

import pytest

from bot.model.game.board import State
from bot.model.game.setup import MODES, Mode
from bot.model.game.war.table import WarTable
from bot.model.place import Place
from bot.model.player import Player, PrivacyChoices
from bot.model.timing import DAY
from bot.records.privacy import Privacy
from bot.store import games, people
from bot.store.sqlite import files, logbook, restoring
from bot.store.sqlite.database import Database, next_id
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logkeeper import Logkeeper
from tests.effort import sample

PEOPLE = [Player(number, f"name{number}", username=f"user{number}") for number in range(1, 7)]
STEPS = 12


class History:
    """What has really happened, kept apart from the files that are supposed to remember it."""

    def __init__(self, home, seed):
        self.chance, self.names = random.Random(seed), (f"place{number}" for number in count())
        self.home, self.true_time = home.elsewhere(next(self.names)), time.time()
        self.numbers, self.revealed, self.choices = [0], set(), {}
        self.deleted_after = {}
        """For each person who has deleted their data, the last game number before they did."""
        self.gone = set()
        """Those who have not come back since."""

    def now(self):
        """One reading in three is from a clock that is wrong."""
        self.true_time += self.chance.choice((60, DAY, 10 * DAY))
        return self.true_time + self.chance.choice((0,) * 6 + (180 * DAY, DAY, -60 * DAY))

    def rows(self, query):
        return {value for (value,) in self.home.query(query)}

    @property
    def live(self):
        return self.rows("SELECT id FROM games WHERE state = 'live'")

    @asynccontextmanager
    async def running(self, home):
        async with Database.open(home.database) as db:
            yield db, Privacy(db, self.now, lambda *_: asyncio.sleep(0))
            keeper = Logkeeper(db)
            await keeper.forget(home.place, self.now)
            await keeper.write()
            await keeper.write_spare(home.place)

    async def start_and_check(self):
        await self.home.start()
        assert not self.live & self.revealed
        # A click on the board of a game that was stopped shows its seed too.
        self.revealed |= self.rows("SELECT id FROM games") - self.live
        assert not self.gone & self.rows("SELECT id FROM users UNION SELECT user_id FROM seats")
        for user_id, number in self.deleted_after.items():
            assert not self.rows(f"SELECT 1 FROM seats WHERE user_id = {user_id} AND game_id <= {number}")
        stored = self.home.query("SELECT id, refuses_challenges, hidden FROM users WHERE refuses_challenges OR hidden")
        assert {row[0]: row[1:] for row in stored} == {key: each for key, each in self.choices.items() if any(each)}
        await self.home.back_up(self.now())

    async def play(self):
        async with self.running(self.home) as (db, privacy):
            for _ in range(self.chance.randint(0, 4)):
                await self.chance.choice((self.deal, self.end, self.choose, self.delete))(db, privacy)

    async def deal(self, db, _):
        players = tuple(self.chance.sample(PEOPLE, 2))
        async with db.transaction() as tx:
            number = await next_id(tx)
            facts = {"id": number, "version": 1, "place": Place(number, None), "setup": MODES[Mode.QUICK], "origin": 0}
            await games.insert(tx, WarTable.deal(f"secret:{number}", looking=(0, 1), players=players, **facts), 1)
            await people.remember(tx, None, players)
        assert number > self.numbers[-1]
        self.numbers.append(number)
        self.gone -= {player.id for player in players}

    async def end(self, db, _):
        for number in self.chance.sample(sorted(self.live), bool(self.live)):
            await games.close(db, number, State.STOPPED)
            self.revealed.add(number)

    async def choose(self, _, privacy):
        player, change = self.chance.choice(PEOPLE), self.chance.choice(PrivacyChoices._fields)
        self.choices[player.id] = await privacy.choose(asker(player), **{change: self.chance.random() < 0.7})
        self.gone.discard(player.id)

    async def delete(self, db, privacy):
        if not await people.is_playing(db, (player := self.chance.choice(PEOPLE)).id):
            await privacy.erase(asker(player))
            self.deleted_after[player.id] = self.numbers[-1]
            self.choices.pop(player.id, None)
            self.gone.add(player.id)

    async def restore(self, source=None):
        await asyncio.to_thread(restoring.restore, source or self.any_copy(), self.home.place)

    def any_copy(self):
        """Of this database, and not of a copy that is being tried."""
        return self.chance.choice(
            [file for file in self.home.place.all() if "trial" not in logbook.of_database(file).home]
        )

    async def restore_and_undo(self):
        live = self.live
        aside = await asyncio.to_thread(restoring.restore, self.any_copy(), self.home.place)
        await self.restore(aside)
        await self.home.start()
        assert self.live == live

    async def lose(self):
        self.chance.choice((self.home.lose_database, self.home.lose_disk))()
        with pytest.raises(UnusableDatabase, match="missing or empty"):
            await self.home.start()
        if self.chance.random() < 0.5:
            await self.restore()
        else:
            shutil.copy(self.any_copy(), self.home.database)

    async def move(self):
        old, live = self.home, self.live
        self.home = old.elsewhere(next(self.names))
        for name in self.chance.choice((["war.db"], ["war.db", "war.db.logbook"])):
            (old.folder / name).rename(self.home.folder / name)
        for file in self.home.backups.iterdir():
            os.utime(file, (0, self.now()))
        await self.home.start()
        assert self.live == live

    async def try_a_copy(self):
        copy, live = self.home.elsewhere(f"trial-{next(self.names)}"), self.live
        files.backup(self.home.database, copy.database)
        await copy.start()
        await copy.back_up(self.true_time)
        async with self.running(copy) as (db, privacy):
            await db.run("UPDATE games SET state = 'stopped'")
            await privacy.choose(asker(self.chance.choice(PEOPLE)), hidden=True)
            await privacy.erase(asker(self.chance.choice(PEOPLE)))
        await self.home.start()
        assert self.live == live


def asker(player):
    return SimpleNamespace(user_id=player.id, player=player)


@pytest.mark.parametrize("seed", sample(range(100), one_in=50))
async def test_deletions_and_choices_hold_no_number_or_shown_seed_returns_and_a_loss_is_noticed(home, seed):
    history = History(home, seed)
    await history.start_and_check()

    for _ in range(STEPS):
        await history.play()
        chores = history.restore, history.restore_and_undo, history.lose, history.move, history.try_a_copy
        await history.chance.choice(chores)()
        await history.start_and_check()
