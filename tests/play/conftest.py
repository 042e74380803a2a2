import random

import pytest

from bot.demo.world import simulated
from bot.sessions import lobby
from tests.play.club import Club


@pytest.fixture
async def club(database, short_cuts, monkeypatch, request):
    """Cards are text, as they are until the emoji have been uploaded, unless the test is marked `emoji`."""
    emoji = request.node.get_closest_marker("emoji") is not None
    chance = random.Random(0)
    monkeypatch.setattr(lobby, "new_secret", lambda: chance.randbytes(16).hex())
    async with simulated(database, emoji=emoji) as world:
        yield Club(world, monkeypatch, database)
    world.env.raise_errors()
