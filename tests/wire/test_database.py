"""A database that is locked or full, under a running bot."""

import resource
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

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
