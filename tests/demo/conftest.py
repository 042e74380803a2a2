import random

import pytest

from bot.demo.server import serve
from bot.demo.visit import Visit
from bot.demo.world import simulated
from bot.sessions import lobby


@pytest.fixture
async def world(database, short_cuts, monkeypatch):
    chance = random.Random(0)
    monkeypatch.setattr(lobby, "new_secret", lambda: chance.randbytes(16).hex())
    async with simulated(database) as world:
        yield world
    world.env.raise_errors()


@pytest.fixture
async def visit(world):
    """Its clock stands still until a test moves it."""
    visit = Visit(world, random.Random(0))
    await visit.begin()
    return visit


@pytest.fixture
async def url(visit):
    async with serve(visit) as url:
        yield url
