"""Daily backups, of a real database, by a clock that is moved by hand."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.store.sqlite import files
from bot.store.sqlite.backups import FIRST_SECONDS, LOOK_SECONDS, BackupFolder, DailyBackups
from tests.clocks import ManualTime

DAY = 24 * 3600


class Host:
    """It is early on 9 September 2001."""

    def __init__(self, home):
        self.database, self.folder, self.time = home / "war.db", home / "disk" / "backups", ManualTime()
        files.prepare(self.database)

    async def start(self):
        daily = DailyBackups(BackupFolder(self.database, self.folder), self.time.now)
        self.time.alarms.every(LOOK_SECONDS, daily.back_up_if_due, first=FIRST_SECONDS)
        await self.time.advance(FIRST_SECONDS)

    def had_backups(self, *days):
        self.folder.mkdir(parents=True, exist_ok=True)
        for day in days:
            files.backup(self.database, self.folder / named(day))

    @property
    def names(self):
        return sorted(file.name for file in self.folder.iterdir())


def named(day):
    return f"war-daily-{date(2001, 9, day)}.db"


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


async def test_there_is_one_soon_after_the_start_and_one_a_day_and_seven_are_kept(host):
    with closing(sqlite3.connect(host.database, isolation_level=None)) as running:
        running.execute("INSERT INTO guilds (id) VALUES (42)")
        await host.start()
    with closing(files.read_only(host.folder / named(9))) as copy:
        assert copy.execute("SELECT id FROM guilds").fetchall() == [(42,)]

    await host.time.advance(8 * DAY)

    assert host.names == [named(day) for day in range(11, 18)]


async def test_a_restart_leaves_the_days_backup_as_it_is(host):
    host.had_backups(9)
    before = (host.folder / named(9)).stat()

    await host.start()

    assert host.names == [named(9)] and (host.folder / named(9)).stat().st_ino == before.st_ino


async def test_only_our_own_files_are_counted_and_deleted(host):
    host.had_backups(*range(2, 9), 30)
    lookalikes = ["war-2001-01-01.db", "other-daily-2001-01-01.db", "war-daily-2001-01-01.db.keep"]
    for name in lookalikes:
        files.backup(host.database, host.folder / name)
    (host.folder / "war-daily-2001-01-02.db").write_text("notes")
    (host.folder / "war-daily-2001-01-03.db").mkdir()
    (host.folder / "war-daily-2001-01-04.db").touch()
    before = set(host.names)

    await host.start()

    assert set(host.names) == before - {named(2)} | {named(9)}


async def test_a_copy_that_fails_its_check_is_not_kept_and_nothing_is_pruned_until_one_passes(host, caplog):
    host.had_backups(*range(1, 9))
    sound = host.database.read_bytes()
    with closing(sqlite3.connect(host.database)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    host.database.write_bytes(sound[: (page - 1) * 4096] + b"\xff" * 4096 + sound[page * 4096 :])

    await host.start()

    assert host.names == [named(day) for day in range(1, 9)] and "failed its check" in caplog.text
    host.database.write_bytes(sound)
    await host.time.advance(LOOK_SECONDS)
    assert host.names == [named(day) for day in range(3, 10)]


@pytest.mark.parametrize("in_the_way", [Path(), Path(named(9))])
async def test_a_file_in_the_way_is_left_alone_and_logged(host, caplog, in_the_way):
    (file := host.folder / in_the_way).parent.mkdir(parents=True)
    file.write_text("notes")

    await host.start()

    assert file.read_text() == "notes" and "will be tried again" in caplog.text
    file.unlink()
    await host.time.advance(LOOK_SECONDS)
    assert host.names == [named(9)]


async def test_what_a_stopped_backup_left_is_cleared_by_the_next(host):
    host.had_backups()
    for name in ("war-daily.unchecked", "war-daily.unchecked.partial", "war-daily.unchecked.partial-journal"):
        (host.folder / name).write_text("half")

    await host.start()

    assert host.names == [named(9)]


async def test_a_stuck_disk_holds_up_neither_the_event_loop_nor_the_exit(host, monkeypatch):
    loop, stuck, freed = asyncio.get_running_loop(), asyncio.Queue(), threading.Event()

    def hang(*_):
        loop.call_soon_threadsafe(stuck.put_nowait, threading.current_thread())
        freed.wait(30)

    monkeypatch.setattr(files, "backup", hang)
    starting = asyncio.create_task(host.start())
    thread = await stuck.get()

    await host.time.alarms.close(grace=0)
    await starting

    assert thread.is_alive() and thread.daemon
    freed.set()
    thread.join()
