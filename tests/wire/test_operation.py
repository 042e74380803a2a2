"""An operator's chores: the doctor, backups, health, moving the commands, and shards."""

import asyncio

from tests.wire.audit import check_finished
from tests.wire.driver import TOKEN


def war_commands(discord):
    """The scopes in which `/war` is registered."""
    return [scope for scope, commands in discord.commands.items() for command in commands if command["name"] == "war"]


async def test_the_doctor_passes_a_sound_setup_and_changes_nothing(wire):
    wire.discord.add_commands()
    doctor = await wire.warbot("doctor")
    assert doctor.returncode == 0, doctor.output
    assert f"https://discord.com/oauth2/authorize?client_id={wire.discord.me.id}" in doctor.output
    assert TOKEN not in doctor.output
    assert not [*wire.folder.iterdir(), *wire.discord.logins]
    assert {method for method, _, _ in wire.discord.requests} == {"GET"}


async def test_a_backup_of_a_running_bot_restores_and_plays_on(wire):
    await wire.launch()
    finished, table = await wire.table(rounds=1), await wire.table(wars=1)
    await finished.play_out()
    await table.flip(7)
    assert (await wire.warbot("backup", "copy.db")).returncode == 0
    too_soon = await wire.warbot("restore", "copy.db")
    assert too_soon.returncode == 1
    assert "already running" in too_soon.output

    # The crash leaves a write-ahead log, which must not be applied to the restored file.
    await wire.table(rounds=1)
    await wire.discord.stop(kill=True)
    assert (await wire.warbot("restore", "copy.db")).returncode == 0
    await wire.launch()
    assert (table.flips, wire.value("SELECT count(*) FROM games")) == (7, 2)
    await table.play_out()
    await check_finished(table)
    await check_finished(finished)


async def test_health_follows_the_gateway_and_the_database(wire):
    discord = wire.discord

    async def health(connected):
        await wire.until(lambda: wire.value("SELECT connected FROM heartbeats") == connected)
        check = await wire.warbot("health")
        return check.returncode, check.output

    await wire.launch()
    assert await health(connected=True) == (0, "Daily backups: none has been made yet\nHealthy\n")

    with wire.connect() as rival:
        # As if the lock had been held for a minute. The bot may get one more beat in before it is taken.
        while rival.execute("SELECT at FROM heartbeats").fetchone()[0] > 0:
            rival.rollback()
            rival.execute("UPDATE heartbeats SET at = 0")
            rival.execute("BEGIN IMMEDIATE")
        status, output = await health(connected=True)
    assert status == 1
    assert "cannot write" in output

    discord.refuse_gateway(3600)
    discord.drop_gateway()
    await wire.until(lambda: "Attempting a reconnect" in wire.log)
    status, output = await health(connected=False)
    assert status == 1
    assert "not connected" in output


async def test_moving_between_one_server_and_global_leaves_one_war(wire):
    discord, other = wire.discord, wire.discord.guild("Other")
    for guild_id in (None, discord.guild_id, other.id, None):
        await wire.launch(WAR_GUILD_ID=guild_id)
        assert war_commands(discord) == [guild_id or "global"]
        await discord.stop()


async def test_a_servers_commands_from_another_database_are_cleared_when_used(wire):
    discord, [player] = wire.discord, wire.people(1)
    await wire.launch(WAR_GUILD_ID=discord.guild_id, WAR_DATABASE="development.db")
    await discord.stop()
    await wire.launch()
    assert "How to play" in await wire.told(await discord.slash(player, discord.channel("general"), "war help"))
    await wire.until(lambda: war_commands(discord) == ["global"])


async def test_two_shards_share_a_database_and_each_runs_its_own_timers(wire):
    wire.speed_up_auto()
    discord = wire.discord
    shards = [{"WAR_SHARD_COUNT": "2", "WAR_SHARD_IDS": str(shard)} for shard in (0, 1)]
    channels = [discord.channel("table", guild=discord.guild(shard=shard)) for shard in (0, 1)]
    await asyncio.gather(*(wire.launch(**shard) for shard in shards))
    for rival in await asyncio.gather(wire.warbot(**shards[1]), wire.warbot()):
        assert rival.returncode == 1
        assert "already running" in rival.output

    ours, theirs = [await wire.table(channel, wars=1) for channel in channels]
    await asyncio.gather(ours.auto(), theirs.auto())
    await discord.stop(kill=True)
    frozen = theirs.saved
    first = await wire.launch(**shards[0])
    await check_finished(ours)
    assert theirs.saved == frozen

    await wire.launch(**shards[1])
    await check_finished(theirs)
    assert f"Game {theirs.id} ended" not in first.output
