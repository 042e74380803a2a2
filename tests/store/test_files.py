import sqlite3
from contextlib import closing

import pytest

from bot.store.sqlite import files, restoring
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database

AMBER = (1, "amber", 0, 0, None)
GOOD = "ALTER TABLE users ADD COLUMN colour TEXT;\nUPDATE users SET colour = 'red; or not';"


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    files.prepare(path := tmp_path / "war.db")
    query(path, "INSERT INTO users (id, username) VALUES (1, 'amber')")
    return path


def test_a_migration_backs_up_first(path):
    today = len(files.migrations())

    files.prepare(path, [*files.migrations(), GOOD])

    assert query(path, "SELECT username, colour FROM users") == [("amber", "red; or not")]
    backup = path.with_name(f"war.db.format-{today}.backup")
    assert files.inspect(backup) == today and query(backup, "SELECT * FROM users") == [AMBER]


def test_a_migration_that_fails_halfway_changes_nothing(path):
    with pytest.raises(files.UnusableDatabase):
        files.prepare(path, [*files.migrations(), GOOD, "UPDATE missing SET x = 1;"])

    assert files.inspect(path) == len(files.migrations())
    assert query(path, "SELECT * FROM users") == [AMBER]


def test_another_programs_database_is_refused_untouched(tmp_path):
    query(path := tmp_path / "notes.db", "CREATE TABLE notes (text)")
    before = path.read_bytes()

    with pytest.raises(files.UnusableDatabase, match="another program"):
        files.prepare(path)
    assert path.read_bytes() == before


async def test_a_failed_transaction_leaves_nothing_behind(path):
    async with Database.open(path) as db:
        with pytest.raises(ZeroDivisionError):
            async with db.transaction() as tx:
                await tx.run("DELETE FROM users")
                raise ZeroDivisionError

        assert await db.number("SELECT count(*) FROM users") == 1


@pytest.mark.parametrize("missing", [1, 500, 4095, 4096])
def test_a_backup_that_is_cut_short_is_not_restored(path, missing):
    files.backup(path, copy := path.with_name("copy.db"))
    copy.write_bytes(copy.read_bytes()[:-missing])

    with pytest.raises(files.UnusableDatabase, match="damaged"):
        restoring.restore(copy, Copies(path, None))
    assert query(path, "SELECT username FROM users") == [("amber",)]
