"""Two processes on one database, and a database that is taken from under one."""

import asyncio
import shutil

import pytest

from tests.wire.audit import check_finished
from tests.wire.reading import title

SHARDS = [{"WAR_SHARD_COUNT": "2", "WAR_SHARD_IDS": str(shard)} for shard in (0, 1)]


async def launch_both(wire):
    return await asyncio.gather(*(wire.launch(**shard) for shard in SHARDS))


async def test_a_game_in_a_server_without_the_bot_has_one_owner_whichever_shard_brings_it(wire):
    discord = wire.discord
    channel = discord.channel("guests", guild=discord.guild(shard=1, has_bot=False))
    await launch_both(wire)
    table = await wire.table(channel, rounds=3)
    await table.flip()
    await discord.stop(kill=True)

    first, second = await launch_both(wire)
    assert "Resumed 0 live" in first.output and "Resumed 1 live" in second.output

    for by_shard_0 in (True, False, True):
        discord.route_guests_by_shard_0(by_shard_0)
        await table.flip()
        assert table.saved["shard_key"] % 2 == (not by_shard_0)
    await table.play_out()
    await check_finished(table)
    assert "another process" not in wire.log


async def test_a_deletion_on_one_shard_closes_an_invitation_on_another(wire):
    discord, (host, guest) = wire.discord, wire.people(2)
    here, there = (discord.channel("table", guild=discord.guild(shard=shard)) for shard in (0, 1))
    wire.change("bot.app.OUTBOX_SECONDS = 0.1")
    await launch_both(wire)
    _, invitation = await wire.invite(host, there, "war challenge", opponent=guest)

    panel = await wire.shown(await discord.slash(guest, here, "war privacy"))
    await discord.press(guest, panel, "war:confirm-delete")

    await wire.until(lambda: title(invitation) == "Invitation cancelled" and not invitation.buttons)


@pytest.mark.parametrize("how", ["deleted", "swapped", "overwritten"])
async def test_a_database_taken_from_under_the_bot_stops_it_and_loses_nothing(wire, how):
    wire.database.touch(0o600)
    # Unless it is overwritten, the rescue must find the last flip in the log, so a checkpoint must not follow at once.
    wire.change(f"bot.app.BEAT_SECONDS = {0.1 if how == 'overwritten' else 2}")
    bot = await wire.launch()
    older = wire.folder / "older.db"
    assert (await wire.warbot("backup", older.name)).returncode == 0
    before = older.read_bytes()
    table = await wire.table(rounds=2)
    await table.flip()
    if how == "overwritten":
        # A beat makes a checkpoint if anything has been written since the last, so these end with none under way.
        for _ in range(3):
            last = wire.value("SELECT at FROM heartbeats")
            await wire.until(lambda last=last: wire.value("SELECT at FROM heartbeats") != last)
    flips = table.flips

    if how == "deleted":
        wire.database.unlink()
    else:
        (shutil.move if how == "swapped" else shutil.copy)(older, wire.database)

    await wire.until(lambda: bot.returncode is not None)
    assert bot.returncode == 1 and "deleted or replaced" in bot.output
    assert not wire.database.exists() if how == "deleted" else wire.database.read_bytes() == before
    assert (await wire.warbot("health")).returncode == 1
    if how != "overwritten":
        assert (wire.folder / "war.db.rescued-1").stat().st_mode & 0o777 == 0o600
        assert (await wire.warbot("restore", "war.db.rescued-1")).returncode == 0
        assert table.flips == flips and not table.over
