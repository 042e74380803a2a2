"""Work whose size is a server's or a career's, and so must go in small steps."""

import gzip
import json

import pytest

from bot.model.place import Shards
from bot.model.timing import DAY
from bot.store import export, guilds, ledger, removal
from tests.store.test_ledger import carry_out, recount

START = 1_800_000_000


def duels(guild_id, count, people, days=0):
    return [("play", guild_id, [n % people + 1, (n + 1) % people + 1], 0, days) for n in range(count)]


async def test_dropping_a_server_counts_each_of_its_people_once_and_does_little_in_any_one_step(db, monkeypatch):
    monkeypatch.setattr(removal, "GAMES_AT_ONCE", 4)
    monkeypatch.setattr(removal, "PEOPLE_AT_ONCE", 2)
    await carry_out(db, duels(10, 18, people=5) + duels(20, 3, people=3))
    counted, real_recount, games_left = [], ledger.recount, []
    monkeypatch.setattr(ledger, "recount", lambda tx, ids: counted.extend(ids) or real_recount(tx, ids))

    while not await removal.drop_server(db, 10):
        games_left.append(await db.number("SELECT count(*) FROM games WHERE guild_id = 10"))

    assert games_left == [14, 10, 6, 2, 0, 0] and sorted(counted) == [1, 2, 3, 4, 5]
    kept = {tuple(row[:3]): tuple(row[3:]) for row in await db.run("SELECT * FROM tallies")}
    assert kept == recount(await db.run("SELECT * FROM results ORDER BY id"), hidden=set())
    assert [row["id"] for row in await db.run("SELECT id FROM users")] == [1, 2, 3]


@pytest.mark.parametrize(("days_later", "dated"), [(0, {"2027-W13", "2027-03"}), (2, {"2027-W13"}), (7, set())])
async def test_only_past_weeks_and_months_lose_their_tallies(db, monkeypatch, days_later, dated):
    monkeypatch.setattr(removal, "TALLIES_AT_ONCE", 1)
    await guilds.register(db, 10)
    # The last is on Wednesday 31 March.
    await carry_out(db, duels(10, 5, people=2, days=15))

    for key in await removal.past_periods(db, Shards(), START + (75 + days_later) * DAY):
        while not await removal.drop_period(db, key):
            pass

    left = {tuple(row) for row in await db.run("SELECT scope, period FROM tallies")}
    assert left == {(10, "season 1"), *((scope, each) for scope in (0, 10) for each in ("all", "career", *dated))}


async def test_an_export_that_is_too_large_to_send_is_the_same_file_gzipped(db):
    await carry_out(db, duels(10, 3, people=2))
    name, plain = export.export(db.path, 1, {}, largest_file=10 << 20)

    packed_name, packed = export.export(db.path, 1, {}, largest_file=len(plain) - 1)

    assert (name, packed_name) == ("war-data.json", "war-data.json.gz") and gzip.decompress(packed) == plain
    assert [len(json.loads(plain)[section]) for section in ("games", "results", "opponents", "predictions")] == [
        3,
        3,
        3,
        0,
    ]
