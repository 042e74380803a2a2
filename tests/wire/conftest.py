import pytest
import pytest_asyncio

pytest.register_assert_rewrite("tests.wire.audit", "tests.wire.driver", "tests.wire.monkey", "tests.wire.stress")

from tests.wire.audit import check_log  # noqa: E402
from tests.wire.driver import Wire  # noqa: E402


@pytest.fixture
async def wire(tmp_path):
    """A stand-in and an empty folder, with no bot running yet."""
    async with Wire.open(tmp_path) as wire:
        yield wire
    check_log(wire)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def long_running(tmp_path_factory):
    async with Wire.open(tmp_path_factory.mktemp("wire")) as wire:
        await wire.launch()
        yield wire


@pytest_asyncio.fixture(loop_scope="module")
async def running(long_running):
    """One bot for a module whose tests never stop it. After each, a table that stood by must still play."""
    wire = long_running
    bystander = await wire.table(rounds=1)
    logged = len(wire.log)
    wire.discord.requests.clear()
    wire.discord.errors.clear()
    wire.discord.undocumented.clear()
    yield wire
    wire.discord.calm()
    await bystander.play_out()
    check_log(wire, since=logged)
