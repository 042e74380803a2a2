"""A host's folder: the real command line, and the real bot under simcord, on one database."""

import asyncio
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from typer.testing import CliRunner

from bot import cli, config
from bot.demo.world import simulated
from bot.store.sqlite import files, restoring
from bot.store.sqlite.backups import BackupFolder, DailyBackups, note_side_copies
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.logkeeper import Logkeeper
from tests.play.club import Club


class Home:
    def __init__(self, folder, monkeypatch, backups=None):
        self.folder, self.database, self.backups = folder, folder / "war.db", backups or folder / "backups"
        self.place, self._monkeypatch = Copies(self.database, self.backups), monkeypatch

    async def warbot(self, *args, status=0):
        """With no token, so that nothing can reach for Discord."""
        runner = CliRunner(env={"WAR_DATABASE": str(self.database), "WAR_BACKUP_DIR": str(self.backups)})
        done = await asyncio.to_thread(runner.invoke, cli.app, list(map(str, args)), catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    async def start(self):
        """All that the bot does to its files before it connects."""
        await asyncio.to_thread(restoring.make_ready, self.place)

    @asynccontextmanager
    async def running(self):
        """Each run has the same server and people, with the same ids, and none of the last one's messages."""
        await self.start()
        async with simulated(self.database, emoji=False) as world:
            yield Club(world, self._monkeypatch, self.database)
            await Logkeeper(world.db).write()
            await Logkeeper(world.db).write_spare(self.place)
        world.env.raise_errors()

    def lose_disk(self):
        for file in self.folder.glob("war.db*"):
            shutil.rmtree(file) if file.is_dir() else file.unlink()

    def lose_database(self):
        for suffix in files.SUFFIXES:
            self.folder.joinpath(f"war.db{suffix}").unlink(missing_ok=True)

    def query(self, sql, file=None):
        with closing(sqlite3.connect(file or self.database)) as db, db:
            return db.execute(sql).fetchall()

    async def back_up(self, now):
        """The bot's hourly look at its copies."""
        async with Database.open(self.database) as db:
            await note_side_copies(db, self.place, lambda: now)
            await DailyBackups(db, BackupFolder(self.database, self.backups), lambda: now).back_up_if_due()

    def elsewhere(self, name):
        """Another folder for a database of the same name, with the same backups."""
        (folder := self.folder / name).mkdir()
        return Home(folder, self._monkeypatch, self.backups)


@pytest.fixture
def home(tmp_path, short_cuts, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in config.NAMES:
        monkeypatch.delenv(name, raising=False)
    return Home(tmp_path, monkeypatch)
