"""A database that is locked, full or being rewritten, under a running bot."""

import asyncio
import resource
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.standin import DEFER_UPDATE
from tests.wire.audit import check_finished

TOLD = "could not reach my records"


@contextmanager
def locked(wire):
    with wire.connect() as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(wire):
    """Every commit appends to the write-ahead log, which may no longer grow."""
    pid, log = wire.discord.process.pid, Path(f"{wire.database}-wal")
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    with wire.connect() as reader:
        # A write and then an open read keep the log from starting again, which would make room.
        reader.execute("REPLACE INTO meta VALUES ('test', random())")
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM meta").fetchall()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (log.stat().st_size, usual[1]))
        yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize(
    "trouble", [locked, pytest.param(full, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit"))]
)
async def test_the_player_is_told_and_memory_and_disk_still_agree(wire, trouble):
    wire.change("bot.store.sqlite.database.BUSY_SECONDS = bot.runtime.alarms.RETRY_SECONDS = 0.1")
    await wire.launch()
    discord, server = wire.discord, wire.discord.guild("Leaving")
    midway = await wire.table(rounds=2)
    ending = await wire.table(discord.channel("table", guild=server), rounds=1)
    await ending.flip()

    with trouble(wire):
        for table in (midway, ending):
            before = table.saved
            assert TOLD in await wire.told(await table.click(table.next_player, "flip"))
            assert table.saved == before
            assert table.is_level()
        assert not wire.rows("SELECT * FROM results")
        discord.remove_bot(server)
        await wire.until(lambda: f"('server', {server.id}) could not use the database" in wire.log)

    await wire.until(lambda: wire.value("SELECT removed_at FROM guilds WHERE id = ?", server.id))
    for table in (midway, ending):
        await table.play_out()
        await check_finished(table)
    assert wire.value("PRAGMA integrity_check") == "ok"


HELD_REWRITE = """
import asyncio, pathlib
from bot.store.sqlite.wal_files import WalFiles

async def held(self, rewrite=WalFiles.rewrite):
    async with self._db.transaction():
        print("Rewriting")
        while not pathlib.Path("go on").exists():
            await asyncio.sleep(0.01)
    await rewrite(self)

WalFiles.rewrite = held
"""
"""Takes the same locks as a large file's rewrite, for as long as the test likes."""


async def test_clicks_during_a_rewrite_are_deferred_and_then_count_and_clocks_stand_still_in_both_processes(wire):
    wire.change(HELD_REWRITE, "bot.app.BEAT_SECONDS = 0.1")
    discord, [leaver] = wire.discord, wire.people(1)
    await asyncio.gather(*(wire.launch(WAR_SHARD_COUNT="2", WAR_SHARD_IDS=shard) for shard in "01"))
    tables = [await wire.table(discord.channel("t", guild=discord.guild(shard=n)), rounds=1) for n in (0, 1)]
    await (await wire.table(players=[leaver, *wire.people(1)], rounds=1)).play_out()
    lags = dict(wire.rows("SELECT shard_id, lag FROM heartbeats"))
    panel = await wire.shown(await discord.slash(leaver, tables[0].channel, "war privacy"))
    await discord.press(leaver, panel, "war:confirm-delete")
    await wire.until(lambda: "Rewriting" in wire.log)

    clicks = await asyncio.gather(*(table.click(table.players[0], "flip") for table in tables))
    (wire.folder / "go on").touch()

    assert [click.type for click in clicks] == [DEFER_UPDATE] * 2
    for shard, table in enumerate(tables):
        await wire.until(lambda table=table: table.flips == 1 and table.is_level())
        # The clicks waited for the two seconds after which they were deferred.
        behind = f"SELECT lag - {lags[shard]} FROM heartbeats WHERE shard_id = {shard}"
        await wire.until(lambda behind=behind: wire.value(behind) > 1)
    await wire.until(lambda: wire.value("SELECT value FROM meta WHERE key = 'erasures_scrubbed'"))
    assert "could not use the database" not in wire.log
