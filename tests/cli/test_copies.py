"""A lost database is noticed by its copies, and each copy is deleted in time, by its own database only."""

import asyncio
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from bot.store.sqlite import files, logbook, restoring
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.files import UnusableDatabase
from tests.store.test_released_formats import restored


def daily(day):
    return f"war-daily-{date(2001, 9, day)}.db"


def of_release_1_1(home, dump="format-2.sql"):
    (folder := home.folder / dump).mkdir()
    return restored(folder, dump)


@pytest.mark.parametrize("is_empty", [False, True])
@pytest.mark.parametrize("trace", [f"backups/{daily(1)}", "war.db.rescued-1", "war.db.format-2.backup"])
async def test_a_lost_database_is_refused_beside_any_copy_until_that_is_moved_away(home, trace, is_empty):
    home.backups.mkdir()
    shutil.move(of_release_1_1(home), trace)
    if is_empty:
        home.database.touch()

    with pytest.raises(UnusableDatabase, match=f"warbot restore .*{trace}`.*start afresh"):
        await home.start()

    assert not files.inspect(home.database)
    Path(trace).rename("away.db")
    await home.start()


async def test_the_doctor_says_so_and_a_logbook_alone_is_enough(home):
    await home.start()
    home.lose_database()

    report = await home.warbot("doctor", status=1)

    assert "FAIL Database" in report and "start afresh" in report and "war.db.logbook" in report


async def test_the_empty_database_that_release_1_1_made_of_a_lost_one_is_refused(home):
    home.backups.mkdir()
    shutil.move(of_release_1_1(home), home.backups / daily(1))
    files.prepare(home.database, files.migrations()[:2])

    with pytest.raises(UnusableDatabase, match="missing or empty"):
        await home.start()


async def test_new_processes_start_together_beside_another_databases_backups(home):
    await home.start()
    BackupFolder(home.database, home.backups).back_up(date(2001, 9, 1))
    new = Copies(home.folder / "war-2.db", home.backups)

    await asyncio.gather(*(asyncio.to_thread(restoring.make_ready, new) for _ in range(3)))

    assert logbook.read(logbook.beside(new.database)) == logbook.of_database(new.database)


async def test_two_databases_of_one_name_in_one_backup_folder_each_keep_seven(home):
    (home.folder / "other").mkdir()
    databases = home.database, home.folder / "other" / "war.db"
    for database in databases:
        files.prepare(database)

    for day in range(1, 10):
        for database in databases:
            BackupFolder(database, home.backups).back_up(date(2001, 9, day))

    owners = [logbook.of_database(file).identity for file in home.backups.iterdir()]
    assert [owners.count(logbook.of_database(database).identity) for database in databases] == [7, 7]


async def test_the_backups_of_release_1_1_expire_if_they_are_this_databases(home):
    home.backups.mkdir()
    shutil.copy(of_release_1_1(home, "format-1.sql"), home.backups / daily(1))
    restored(home.folder, "format-2.sql")
    for day in range(2, 9):
        shutil.copy(home.database, home.backups / daily(day))
    # The upgrade then deletes every finished game, the oldest included.
    home.query("UPDATE seats SET user_id = NULL WHERE game_id < 8")
    await home.start()

    BackupFolder(home.database, home.backups).back_up(date(2001, 9, 9))

    assert sorted(file.name for file in home.backups.iterdir()) == [daily(day) for day in (1, *range(3, 10))]


@pytest.mark.parametrize("by", ["the daily backup", "warbot backup"])
async def test_side_copies_go_after_seven_days_and_a_sound_backup_and_the_doctor_lists_them(home, by):
    restored(home.folder, "format-2.sql")
    await home.start()
    for name in ("war.db.rescued-1", "war.db.rescued-2"):
        files.backup(home.database, Path(name))
    shutil.move(of_release_1_1(home, "format-1.sql"), "war.db.rescued-3")
    for name in ("war.db.replaced-1", "war.db.replaced-1-wal"):
        Path(name).write_text("damaged")
    side_copies = home.place.side_copies()
    for file in side_copies:
        home.age(file, 6 if file.name == "war.db.rescued-2" else 7)
    report = await home.warbot("doctor", status=1)
    assert len(side_copies) == 5 and all(f"Copy: {file} " in report for file in side_copies)
    assert "rescued-3 is from another database" in report

    if by == "warbot backup":
        await home.warbot("backup", "copy.db")
    else:
        BackupFolder(home.database, home.backups).back_up(datetime.now(UTC).date())

    assert [file.name for file in home.place.side_copies()] == ["war.db.rescued-2", "war.db.rescued-3"]
    assert not Path("war.db.replaced-1-wal").exists()


async def test_a_replaced_database_has_its_seven_days_from_the_restore(home):
    await home.start()
    await home.warbot("backup", "copy.db")
    home.age(home.database, 30)
    await home.warbot("restore", "copy.db")

    await home.warbot("backup", "backups/")

    assert Path("war.db.replaced-1").exists()


@pytest.mark.parametrize("typed", ["backups/", "backups", "new/folder/", "."])
async def test_a_backup_to_a_folder_is_a_new_file_in_it(home, typed):
    await home.start()

    for _ in range(2):
        await home.warbot("backup", typed)

    assert [bool(files.inspect(file)) for file in Path(typed).glob("war-2*.db")] == [True, True]


async def test_a_file_where_the_folder_should_be_is_left_alone(home):
    await home.start()
    home.backups.write_text("notes")

    assert "Cannot make the folder" in await home.warbot("backup", "backups/", "--force", status=1)
    assert home.backups.read_text() == "notes"
