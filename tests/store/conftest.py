import pytest

from bot.store.sqlite import files
from bot.store.sqlite.database import Database


@pytest.fixture
async def db(tmp_path):
    files.prepare(tmp_path / "war.db")
    async with Database.open(tmp_path / "war.db") as database:
        yield database
