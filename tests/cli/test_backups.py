"""Daily backups, of a real database, by a clock that is moved by hand."""

import asyncio
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from datetime import date

import pytest

from bot.store.meta import Key
from bot.store.sqlite import backups, copies, files, logbook
from bot.store.sqlite.backups import FIRST_SECONDS, LOOK_SECONDS, BackupFolder, DailyBackups
from bot.store.sqlite.copies import home_of
from bot.store.sqlite.database import Database
from bot.store.sqlite.scrubber import Scrubber
from bot.store.sqlite.wal_files import WalFiles
from tests.clocks import ManualTime

DAY = 24 * 3600


class Host:
    """It is early on 9 September 2001."""

    def __init__(self, home, db):
        self.database, self.folder, self.time = home / "war.db", home / "disk" / "backups", ManualTime()
        self.db = db
        files.set_meta(self.database, {Key.HOME: home_of(self.database)})

    async def start(self):
        daily = DailyBackups(self.db, BackupFolder(self.database, self.folder), self.time.now)
        self.time.alarms.every(LOOK_SECONDS, daily.back_up_if_due, first=FIRST_SECONDS)
        await self.time.advance(FIRST_SECONDS)

    def had_backups(self, *days):
        self.folder.mkdir(parents=True, exist_ok=True)
        for day in days:
            files.backup(self.database, self.folder / named(day))

    @property
    def names(self):
        return sorted(file.name for file in self.folder.iterdir() if file.suffix != ".logbook")


def named(day):
    return f"war-daily-{date(2001, 9, day)}.db"


@pytest.fixture
async def host(tmp_path, database):
    async with Database.open(database) as db:
        yield Host(tmp_path, db)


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
    host.had_backups(*range(2, 9))
    lookalikes = ["war-2001-01-01.db", "other-daily-2001-01-01.db", "war-daily-2001-01-01.db.keep"]
    for name in lookalikes:
        files.backup(host.database, host.folder / name)
    (host.folder / "war-daily-2001-01-02.db").write_text("notes")
    (host.folder / "war-daily-2001-01-03.db").mkdir()
    (host.folder / "war-daily-2001-01-04.db").touch()
    before = set(host.names)

    await host.start()

    assert set(host.names) == before - {named(2)} | {named(9)}


async def test_a_copy_that_fails_its_check_is_not_kept_and_nothing_is_pruned_until_one_passes(
    host, caplog, monkeypatch
):
    host.had_backups(*range(1, 9))
    sound, whole = host.database.read_bytes(), files.backup
    with closing(sqlite3.connect(host.database)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'results'")

    def onto_a_bad_sector(database, copy):
        whole(database, copy)
        copy.write_bytes(sound[: (page - 1) * 4096] + b"\xff" * 4096 + sound[page * 4096 :])

    with monkeypatch.context() as patch:
        patch.setattr(files, "backup", onto_a_bad_sector)
        await host.start()

    assert host.names == [named(day) for day in range(1, 9)] and "failed its check" in caplog.text
    await host.time.advance(LOOK_SECONDS)
    assert host.names == [named(day) for day in range(3, 10)]


async def test_a_backup_from_a_date_that_is_still_to_come_is_the_first_to_go(host):
    host.had_backups(*range(3, 9), 30)

    await host.start()

    assert host.names == [named(day) for day in range(3, 10)]


async def test_a_file_that_has_the_days_name_is_left_alone(host):
    host.had_backups()
    (host.folder / named(9)).write_text("notes")

    await host.start()

    [tagged] = set(host.names) - {named(9)}
    assert (host.folder / named(9)).read_text() == "notes" and copies.is_sound(host.folder / tagged)


async def test_what_a_stopped_backup_left_is_cleared_by_the_next(host):
    host.had_backups()
    unnamed = host.folder / f"war-daily-{copies.tag_of(logbook.of_database(host.database))}.new"
    for file in (unnamed, f"{unnamed}.partial", f"{host.database}.draft-0", f"{host.database}.draft-0.partial"):
        host.folder.joinpath(file).write_text("half")

    await host.start()

    assert host.names == [named(9)] and not list(host.database.parent.glob("*draft*"))


async def test_a_share_that_refuses_locks_takes_backups_prunes_them_and_gives_one_back(home, monkeypatch):
    connect = sqlite3.connect

    def refusing_locks(file, *args, **options):
        if str(home.backups) in str(file) and "immutable=1" not in str(file):
            raise sqlite3.OperationalError("database is locked")
        return connect(file, *args, **options)

    monkeypatch.setattr(sqlite3, "connect", refusing_locks)
    await home.start()

    for day in range(8):
        await home.back_up(1e9 + day * DAY)
    await home.warbot("backup", home.backups / "by-hand.db")

    assert [file.name for file in home.place.backups()] == [named(day) for day in range(10, 17)]
    await home.warbot("restore", home.backups / "by-hand.db")


@pytest.mark.parametrize("leaves_its_folder", [False, True])
async def test_a_disk_that_is_not_mounted_is_reported_and_nothing_is_written_in_its_place(
    home, caplog, leaves_its_folder
):
    bot = home.elsewhere("bot")
    await bot.start()
    await bot.back_up(1e9)
    home.backups.rename("unmounted")
    if leaves_its_folder:
        home.backups.mkdir()

    async with bot.running():
        await bot.back_up(1e9 + DAY)

    assert "have vanished" in caplog.text and not list(home.backups.glob("*"))
    assert home.backups.exists() == leaves_its_folder
    assert "FAIL Backups: The backups in" in await bot.warbot("doctor", status=1)
    await bot.warbot("backup", f"{home.backups}/")
    await bot.back_up(1e9 + DAY)
    assert (home.backups / named(10)).exists()


async def test_backups_that_vanish_from_beside_the_database_are_reported_and_begun_again(home, caplog):
    await home.start()
    await home.back_up(1e9)
    shutil.rmtree(home.backups)

    await home.back_up(1e9)

    assert "have vanished" in caplog.text and (home.backups / named(9)).exists()


async def test_health_and_doctor_tell_of_the_last_backup_and_of_failures_which_leave_the_bot_healthy(home):
    async def health():
        home.query(f"REPLACE INTO heartbeats VALUES (1, 0, {time.time()}, 1, 0, 1)")
        return await home.warbot("health")

    await home.start()
    assert "none has been made yet" in await health()
    await home.back_up(1e9)
    assert "ok   Daily backups: the last sound one was made on 2001-09-09" in await home.warbot("doctor", status=1)

    home.backups.rename("kept")
    home.backups.touch()
    for hours in (24, 25):
        await home.back_up(1e9 + hours * 3600)

    failing = "Daily backups: the last sound one was made on 2001-09-09 at 01:46 UTC. The last 2 tries failed."
    assert failing in await health() and f"FAIL {failing}" in await home.warbot("doctor", status=1)
    home.backups.unlink()
    await home.back_up(1e9 + DAY)
    assert "2001-09-10" in await health() and "failed" not in await health()


async def test_the_doctor_tells_of_deleted_data_that_cannot_be_cleared_until_it_is(home):
    await home.start()
    home.query("REPLACE INTO meta VALUES ('erasures', 1)")
    async with Database.open(home.database) as db:
        scrubber = Scrubber(db, WalFiles(db), time.time)
        # SQLite refuses to rewrite the file while a statement is unfinished.
        unfinished = db._connection.execute("SELECT * FROM sqlite_master")
        await scrubber.scrub_if_due(at_once=True)
        assert "FAIL Deleted data: it is still in the file" in await home.warbot("doctor", status=1)

        unfinished.close()
        await scrubber.scrub_if_due(at_once=True)

    assert "Deleted data" not in await home.warbot("doctor", status=1)


async def test_a_backup_that_hangs_counts_as_failing_and_no_second_one_is_begun(host, monkeypatch):
    begun, freed, whole = [], threading.Event(), files.backup
    monkeypatch.setattr(backups, "STUCK_SECONDS", 0.01)
    monkeypatch.setattr(files, "backup", lambda *paths: (begun.append(paths), freed.wait(30), whole(*paths)))
    await host.start()
    await host.time.advance(LOOK_SECONDS)
    assert files.meta_of(host.database)[Key.BACKUP_FAILURES] == 2

    freed.set()
    monkeypatch.setattr(backups, "STUCK_SECONDS", 30)
    await host.time.advance(LOOK_SECONDS)

    assert Key.BACKUP_FAILURES not in files.meta_of(host.database) and len(begun) == 1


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
