"""A machine that boots with the wrong date."""

import time
from datetime import UTC, datetime

import pytest

from bot.model.records.daily import day_of
from bot.model.records.leaderboard import Rollover
from bot.model.timing import DAY
from bot.store.sqlite import files

WRONG_MACHINE = """
import datetime, time, discord
true_time = time.time
time.time = lambda: true_time() + {}
discord.utils.utcnow = lambda: datetime.datetime.fromtimestamp(time.time(), datetime.UTC)
"""


@pytest.mark.parametrize("days", [180, -60])
async def test_a_start_on_the_wrong_date_destroys_nothing_and_stores_no_wrong_date(wire, days):
    discord, now = wire.discord, time.time()
    await wire.launch()
    await (await wire.table(rounds=1)).play_out()
    await discord.stop()
    boards, season_end = wire.value("SELECT count(*) FROM tallies"), Rollover.MONTHLY.next_end(now + 7 * DAY)
    files.backup(wire.database, side_copy := wire.folder / "war.db.replaced-1")
    wire.write("INSERT INTO guilds (id, removed_at) VALUES (1, ?), (2, NULL), (3, ?)", now - 300, now + 90 * DAY)
    wire.write("UPDATE guilds SET rollover = 'monthly', season_ends_at = ?, results_channel = 1", season_end)
    wire.write("INSERT INTO deletions VALUES (1, ?)", int(now))
    wire.change(WRONG_MACHINE.format(days * DAY), "bot.cli.serve.FIRST_SECONDS = 0.3")
    # One of Discord's own answers has a wrong date too.
    discord.date_errors += [0, 0, 0, 0, 0, 2 * days * DAY]

    bot = await wire.launch()

    await discord.slash(*wire.people(1), discord.channel("daily"), "war daily")
    await wire.until(
        lambda: "Backed up" in bot.output and wire.value("SELECT removed_at < ? FROM guilds WHERE id = 3", now + DAY)
    )
    [backup], since = wire.folder.glob("backups/*.db"), (now, time.time())
    assert backup.name in [f"war-daily-{datetime.fromtimestamp(at, UTC).date()}.db" for at in since]
    assert wire.value("SELECT day FROM daily_tries") in map(day_of, since)
    assert all(abs(at - now) < 600 for (at,) in wire.rows("SELECT removed_at FROM guilds WHERE id < 4"))
    assert wire.value("SELECT count(*) FROM guilds WHERE season = 1") == 4
    assert wire.value("SELECT count(*) FROM tallies") == boards and wire.value("SELECT count(*) FROM deletions") == 1
    assert side_copy.exists() and "goes by Discord's" in bot.output
    await wire.until(lambda: wire.value("SELECT connected AND has_commands FROM heartbeats"))
    assert (await wire.warbot("health")).returncode == 0
