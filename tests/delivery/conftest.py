import pytest
from discord.http import Route

from tests.delivery.line import Line
from tests.standin import StandIn


@pytest.fixture
async def line(monkeypatch):
    async with StandIn() as standin:
        monkeypatch.setattr(Route, "BASE", f"http://{standin.host}/test/api/v10")
        line = Line(standin)
        async with line.client:
            await line.client.login("standin")
            standin.requests.clear()
            yield line
