"""Keeping clear of SQLite's WAL bug, which needs a commit to land while another connection starts a checkpoint."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.sqlite.logkeeper import Logkeeper
from bot.store.sqlite.wal_files import WalFiles


async def test_no_commit_makes_a_checkpoint_by_itself(db):
    size = db.path.stat().st_size

    await db.run("INSERT INTO users (id, username) VALUES (1, zeroblob(10000000))")

    assert db.path.stat().st_size == size
    assert await WalFiles(db).checkpoint() and db.path.stat().st_size > size


async def test_no_other_process_can_commit_during_a_checkpoint(db, monkeypatch):
    run, tries = db.checkpointer.run, []

    async def with_a_rival(statement):
        with (
            closing(sqlite3.connect(db.path, timeout=0)) as rival,
            pytest.raises(sqlite3.OperationalError, match="locked"),
        ):
            tries.append(statement)
            rival.execute("BEGIN IMMEDIATE")
        return await run(statement)

    monkeypatch.setattr(db.checkpointer, "run", with_a_rival)

    assert await WalFiles(db).checkpoint() and len(tries) == 1


async def test_another_processs_checkpoint_is_not_taken_for_a_replacement(db):
    ours, theirs = WalFiles(db), WalFiles(db)
    await ours.checkpoint()
    await db.run("INSERT INTO users (id, username) VALUES (1, zeroblob(100000))")

    await theirs.checkpoint()

    assert ours.files_are_ours()


async def test_a_rewrite_keeps_its_temporary_copy_beside_the_database(db):
    await db.run("INSERT INTO users (id, username) VALUES (1, zeroblob(10000000))")
    # SQLite deletes the copy as soon as it has opened it, so the folder's time is the only trace.
    os.utime(db.path.parent, (0, 0))

    await WalFiles(db).rewrite()

    assert db.path.parent.stat().st_mtime > 0


async def test_commits_are_on_the_disk_before_the_logbook_that_counts_them(db, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))

    await Logkeeper(db).write()

    assert synced == [Path(f"{db.path}{suffix}").stat().st_ino for suffix in ("-wal", ".logbook")]
