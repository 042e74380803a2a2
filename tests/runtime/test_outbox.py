"""The outbox's worker, on a real database. What its letters say is in tests/play."""

from collections import Counter

import pytest

from bot.model.letters import ExclusionNotice, SeasonOver
from bot.model.place import Place, Shards
from bot.model.player import FORMER_PLAYER
from bot.runtime.events import Events
from bot.runtime.outbox import OUTBOX_SECONDS, TRIES_PER_SECOND, NotNow, Outbox
from bot.store import personal
from bot.store.sqlite import files
from bot.store.sqlite.database import Database
from tests.clocks import ManualTime
from tests.model.tables import AMBER, BASIL


class Process:
    def __init__(self, db, shards=None):
        self.db, self.time, self.failing, self.tried, self.sent = db, ManualTime(), set(), [], []
        self.outbox = Outbox(db, self.time, self.time.alarms, events := Events(self.time.alarms), shards or Shards())
        for kind in (SeasonOver, ExclusionNotice):
            events.subscribe(kind, self.send)
        self.time.alarms.every(OUTBOX_SECONDS, self.outbox.poll)

    async def send(self, letter):
        self.tried.append(self.time.elapsed)
        if letter.place.channel_id in self.failing:
            raise NotNow
        self.sent.append(letter)

    async def put(self, *letters, **options):
        async with self.db.transaction() as tx:
            for letter in letters:
                await self.outbox.put(tx, letter, **options)
        await self.time.advance(0)

    @property
    def seasons(self):
        return [letter.season for letter in self.sent]


def letter(season, channel_id=1, shard_key=0):
    return SeasonOver(Place(channel_id, 10, shard_key=shard_key), season)


@pytest.fixture
async def db(tmp_path):
    files.prepare(tmp_path / "war.db")
    async with Database.open(tmp_path / "war.db") as database:
        yield database


async def test_a_letter_whose_transaction_is_rolled_back_is_never_sent(db):
    process = Process(db)
    with pytest.raises(ZeroDivisionError):
        async with db.transaction() as tx:
            await process.outbox.put(tx, letter(1))
            raise ZeroDivisionError

    await process.put(letter(2))
    await process.time.advance(60)

    assert process.seasons == [2]


async def test_one_that_fails_holds_up_its_own_channel_and_no_other(db):
    process = Process(db)
    process.failing = {1}
    await process.put(letter(1), letter(2), letter(3, channel_id=2))
    await process.time.advance(600)
    assert process.seasons == [3]

    process.failing = set()
    await process.time.advance(65)

    assert process.seasons == [3, 1, 2] and not await db.run("SELECT 1 FROM outbox")


async def test_tries_grow_further_apart_up_to_a_minute_and_never_stop(db):
    process = Process(db)
    process.failing = {1}
    await process.put(letter(1))

    await process.time.advance(3600)

    gaps = [later - earlier for earlier, later in zip(process.tried, process.tried[1:], strict=False)]
    assert gaps == sorted(gaps) and gaps[0] <= 5 and gaps[-1] == 60 and process.tried[-1] > 3500


async def test_a_delay_is_kept(db):
    process = Process(db)
    await process.put(letter(1), delay=30)

    await process.time.advance(100)

    assert process.tried == [30]


async def test_a_sent_letter_that_cannot_be_deleted_yet_is_not_sent_again(db):
    process = Process(db)
    await process.put(letter(1), delay=10)
    await db.run("PRAGMA query_only=ON")
    await process.time.advance(600)

    await db.run("PRAGMA query_only=OFF")
    await process.time.advance(10)

    assert process.seasons == [1] and not await db.run("SELECT 1 FROM outbox")


async def test_a_letter_is_sent_by_the_process_that_serves_its_place(db):
    first, second = Process(db, Shards(2, (0,))), Process(db, Shards(2, (1,)))
    await first.put(letter(1, shard_key=7))

    for process in (first, second):
        await process.time.advance(OUTBOX_SECONDS)

    assert (first.seasons, second.seasons) == ([], [1])


async def test_a_waiting_letter_does_not_name_somebody_who_has_deleted_their_data(db):
    process = Process(db)
    await process.put(ExclusionNotice(Place(1, 10), undone=False, people=(AMBER, BASIL)), delay=10)
    async with db.transaction() as tx:
        await personal.erase(tx, BASIL.id)

    await process.time.advance(10)

    assert [sent.people for sent in process.sent] == [(AMBER, FORMER_PLAYER)]


async def test_a_damaged_letter_holds_up_no_other_channel(db, logged_errors):
    process = Process(db)
    await process.put(letter(1), letter(2, channel_id=2), delay=5)
    await db.run("UPDATE outbox SET body = '{' WHERE channel_id = 1")

    await process.time.advance(30)

    assert process.seasons == [2] and logged_errors
    logged_errors.clear()


async def test_many_channels_are_served_at_a_pace_and_those_that_have_failed_go_last(db):
    process = Process(db)
    process.failing = set(range(TRIES_PER_SECOND))
    await process.put(*(letter(0, channel_id) for channel_id in range(TRIES_PER_SECOND)))
    await process.time.advance(4.5)
    process.time.jump(0.5)

    await process.put(*(letter(1, 100 + channel_id) for channel_id in range(2 * TRIES_PER_SECOND)))
    await process.time.advance(1)

    assert len(process.sent) == 2 * TRIES_PER_SECOND and max(Counter(process.tried).values()) == TRIES_PER_SECOND
