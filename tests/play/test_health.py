"""What the bot tells an uptime monitor of its database. Its gateway is in tests/wire."""

from bot import app
from bot.model.place import Shards
from bot.runtime.heartbeat import BEAT_SECONDS, STALE_SECONDS
from bot.runtime.process import Runtime


async def test_it_is_unhealthy_while_the_database_takes_no_writes(club):
    runtime = Runtime(club.db, club.world.clock, Shards())
    await club.env.restart_bot(app.build(runtime, emoji=False))
    is_healthy = runtime.heartbeat.is_healthy
    assert is_healthy()

    await club.db.run("PRAGMA query_only=ON")
    await club.wait(STALE_SECONDS + 1)
    assert not is_healthy()

    await club.db.run("PRAGMA query_only=OFF")
    await club.wait(2 * BEAT_SECONDS)
    assert is_healthy()
