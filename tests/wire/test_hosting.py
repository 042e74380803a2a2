"""The settings for hosts, on the running bot. Their finer points are in tests/cli."""

import asyncio
import shutil
from pathlib import Path

from bot.store.sqlite import files, logbook
from bot.store.sqlite.copies import Copies
from tests.standin.neighbours import Monitor, Proxy
from tests.wire.driver import TOKEN

PROJECT = Path(__file__).parents[2]


def launch_eagerly(wire, **settings):
    wire.change("bot.cli.serve.BEAT_SECONDS = bot.cli.monitor.EVERY_SECONDS = bot.cli.serve.FIRST_SECONDS = 0.05")
    # A process with no shard 0 can start before there are any commands to find.
    wire.change("bot.discord_ui.client.FIND_AGAIN_SECONDS = 0.05")
    return wire.launch(**settings)


async def test_everything_goes_through_the_proxy_and_no_secret_into_the_log(wire):
    discord = wire.discord
    (wire.folder / "token").write_text(f"{TOKEN}\n")
    async with Proxy("me:secret/é") as proxy, Monitor() as monitor:
        settings = {
            "DISCORD_TOKEN": None,
            "DISCORD_TOKEN_FILE": "token",
            "WAR_PROXY": f"http://me:secret%2Fé@{proxy.host}",
            "WAR_HEARTBEAT_URL": monitor.url,
            "WAR_LOG_LEVEL": "DEBUG",
        }
        await launch_eagerly(wire, **settings)
        table = await wire.table()
        await table.flip()
        await wire.until(lambda: monitor.beats and "emoji are ready" in wire.log)

        doctor = await wire.warbot("doctor", "--channel", table.channel.id, **settings)

        assert doctor.returncode == 0, doctor.output
        await table.flip()
        await (await table.ask_to_forfeit())()
        await wire.until(lambda: table.over and table.is_level())
        monitor.status = 500
        await wire.until(lambda: "HTTP 500" in wire.log)
        assert await discord.stop(discord.process) == 0

    relayed = [request.partition("?")[0] for request in proxy.requests]
    assert {"interactions", "webhooks", "channels"} <= {path.split("/")[1] for _, path, _ in discord.requests}
    assert len([request for request in relayed if "/api/" in request]) >= len(discord.requests)
    assert len([request for request in relayed if "/gateway" in request and "/api/" not in request]) == 1
    assert discord.logins == [("identify", 0)]
    assert f"GET {monitor.url}" in proxy.requests
    assert not [beat for beat in monitor.beats if "Authorization" in beat.headers]
    assert not [secret for secret in (TOKEN, "secret", proxy.credentials) if secret in wire.log]


async def test_of_two_processes_one_backs_up_and_each_tells_its_own_monitor_while_it_is_connected(wire):
    discord = wire.discord
    async with Monitor() as first, Monitor() as second:
        bots = await asyncio.gather(
            *(
                launch_eagerly(
                    wire, WAR_SHARD_COUNT="2", WAR_SHARD_IDS=shard, WAR_BACKUP_DIR=shard, WAR_HEARTBEAT_URL=monitor.url
                )
                for shard, monitor in (("0", first), ("1", second))
            )
        )
        await wire.until(lambda: "Backed up" in bots[0].output and first.beats and second.beats)

        async def hear_first(times):
            wanted = len(first.beats) + times
            await wire.until(lambda: len(first.beats) >= wanted)

        discord.refuse_gateway(3600)
        discord.drop_gateway(shard=1)
        await wire.until(lambda: not wire.value("SELECT connected FROM heartbeats WHERE shard_id = 1"))
        await hear_first(5)
        heard = len(second.beats)
        await hear_first(5)

        assert len(second.beats) == heard
    [backup] = (wire.folder / "0").glob("*.db")
    assert files.inspect(backup) and not (wire.folder / "1").exists()


async def test_an_upload_runs_its_own_code_and_waits_if_few_connections_are_left(wire):
    wire.use_new_interpreters()
    upload = wire.folder / "upload"
    shutil.copytree(PROJECT / "bot", upload / "bot")
    shutil.copy(PROJECT / "main.py", upload)
    (upload / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    with (upload / "bot" / "__init__.py").open("a") as file:
        file.write("print('the uploaded code')\n")
    wire.discord._rest.session_start_limit |= {"remaining": 10, "reset_after": 3_600_000}

    bot = await wire.discord.start(str(upload / "main.py"), **wire.options(DISCORD_TOKEN=None))

    await wire.until(lambda: "waits 3600 seconds" in bot.output)
    assert await wire.discord.stop() == 0 and not wire.discord.logins
    assert "the uploaded code" in bot.output and (upload / "war.db").exists()


async def test_a_killed_bot_whose_database_is_lost_stays_down_until_a_backup_is_put_back(wire):
    await launch_eagerly(wire)
    await wire.until(lambda: "Backed up" in wire.log)
    table = await wire.table(rounds=1)
    files.backup(wire.database, backup := next(wire.folder.glob("backups/*.db")))
    await table.play_out()
    ours = logbook.of_database(wire.database)
    for file in (logbook.beside(wire.database), Copies(wire.database, backup.parent).spare_logbook(ours)):
        await wire.until(lambda file=file: logbook.read(file) == logbook.of_database(wire.database))
    await wire.discord.stop(kill=True)
    wire.database.unlink()

    refused = await wire.warbot()

    assert refused.returncode == 1 and f"warbot restore backups/{backup.name}" in refused.output
    assert not wire.database.exists()
    shutil.copy(backup, wire.database)
    assert "Resumed 0 live games" in (await wire.launch()).output
