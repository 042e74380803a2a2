"""A lost database is noticed by its copies, and each copy is deleted in time, by its own database only."""

import asyncio
import os
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from bot.store.sqlite import files, logbook, restoring
from bot.store.sqlite.copies import Copies, home_of
from bot.store.sqlite.files import UnusableDatabase
from tests.store.test_released_formats import restored


def daily(day):
    return f"war-daily-{date(2001, 9, day)}.db"


def noon(day):
    return datetime(2001, 9, day, 12, tzinfo=UTC).timestamp()


def days_by_home(*homes):
    """The days of the month for which each has a daily backup."""
    found = [(logbook.of_database(file).home, int(file.name[18:20])) for file in homes[0].place.backups()]
    return [[day for at, day in found if at == home_of(home.database)] for home in homes]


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


async def test_on_a_new_machine_the_backup_to_restore_is_the_newest_by_what_is_in_it(home):
    # The clock was ahead for the first.
    for day, games in ((20, 1), (2, 2), (1, 3)):
        await home.start()
        home.query(f"UPDATE meta SET value = {games} WHERE key = 'last_id'")
        await home.back_up(noon(day))
    home.lose_disk()
    for when, day in enumerate((1, 2, 20)):
        os.utime(home.backups / daily(day), (when, when))

    with pytest.raises(UnusableDatabase, match=f"warbot restore \\S*{daily(1)}`"):
        await home.start()


async def test_new_processes_start_together_beside_another_databases_backups(home):
    await home.start()
    await home.back_up(noon(1))
    new = Copies(home.folder / "war-2.db", home.backups)

    await asyncio.gather(*(asyncio.to_thread(restoring.make_ready, new) for _ in range(3)))

    assert logbook.read(logbook.beside(new.database)) == logbook.of_database(new.database)


@pytest.mark.parametrize("is_a_copy", [False, True])
async def test_two_databases_of_one_name_that_back_up_to_one_folder_at_once_each_keep_seven(home, is_a_copy):
    other = home.elsewhere("other")
    await home.start()
    if is_a_copy:
        shutil.copy(home.database, other.database)
    await other.start()

    for day in range(1, 9):
        await asyncio.gather(home.back_up(noon(day)), other.back_up(noon(day)))

    assert days_by_home(home, other) == [list(range(2, 9))] * 2 and len(home.place.spare_logbooks()) == 2


async def test_a_copy_that_is_tried_for_a_week_leaves_the_originals_backups_alone(home):
    copy = home.elsewhere("copy")
    await home.start()
    await home.back_up(noon(1))
    shutil.copy(home.database, copy.database)
    await copy.start()

    for day in range(1, 9):
        await copy.back_up(noon(day))

    assert days_by_home(home, copy) == [[1], list(range(2, 9))]


async def test_the_days_backup_of_a_copy_on_another_machine_does_not_stand_for_ours(home):
    copy = home.elsewhere("copy")
    await home.start()
    shutil.copy(home.database, copy.database)
    await copy.start()
    await copy.back_up(noon(1))
    copy.lose_disk()

    await home.back_up(noon(1))

    assert days_by_home(home, copy) == [[1], [1]]


async def test_a_database_that_is_moved_keeps_its_backups_and_deletes_them_in_their_turn(home):
    new = home.elsewhere("new")
    await home.start()
    for day in (1, 2):
        await home.back_up(noon(day))
    home.database.rename(new.database)
    await new.start()

    for day in range(3, 9):
        await new.back_up(noon(day))
    assert days_by_home(home, new) == [[2], list(range(3, 9))]

    await new.back_up(noon(9))
    assert days_by_home(home, new) == [[], list(range(3, 10))] and len(home.place.spare_logbooks()) == 1


@pytest.mark.parametrize("by", ["the daily backup", "warbot backup"])
async def test_side_copies_go_seven_days_after_the_bot_sees_them_whatever_their_own_times(home, by):
    async def back_up(day):
        if by == "the daily backup":
            await home.back_up(noon(day))
        else:
            home.query(f"REPLACE INTO heartbeats VALUES (1, 0, {noon(day)}, 0, 0, 0)")
            await home.warbot("backup", "copy.db", "--force")
        return [file.name.removeprefix("war.db.") for file in home.place.side_copies()]

    restored(home.folder, "format-2.sql")
    await home.start()
    files.backup(home.database, Path("war.db.rescued-1"))
    os.utime("war.db.rescued-1", (0, 0))
    shutil.move(of_release_1_1(home, "format-3.sql"), "war.db.rescued-3")
    for name in ("war.db.replaced-1", "war.db.replaced-1-wal"):
        Path(name).write_text("damaged")
    await home.back_up(noon(1))
    files.backup(home.database, Path("war.db.rescued-2"))
    await home.back_up(noon(2))
    report = await home.warbot("doctor", status=1)
    assert "rescued-1 will be deleted after the first backup from 2001-09-08" in report
    assert "rescued-3 is from another database" in report

    assert len(await back_up(7)) == 5
    assert await back_up(8) == ["rescued-2", "rescued-3"] and not Path("war.db.replaced-1-wal").exists()


async def test_a_side_copy_that_takes_the_name_of_an_earlier_one_has_its_own_seven_days(home):
    await home.start()
    await home.back_up(noon(1))
    await home.warbot("restore", home.backups / daily(1))
    await home.start()
    await home.back_up(noon(2))
    await home.back_up(noon(3))
    Path("war.db.replaced-1").unlink()
    await home.warbot("restore", home.backups / daily(3))
    await home.start()

    await home.back_up(noon(10))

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
