"""Starting, failing to start, and what the log may hold."""

import asyncio
import re

import pytest

from bot.store.sqlite import files
from tests.standin import TOKEN_PREFIX, Permission
from tests.wire.driver import ANSWER, PATIENCE, TOKEN, TOKEN_EDIT, early_war

GUILDS_INTENT = 1


async def check_refuses(wire, cause, **settings):
    """The bot and its doctor both fail, briefly, naming the cause."""
    bot, doctor = await asyncio.gather(wire.warbot(**settings), wire.warbot("doctor", **settings))
    assert (bot.returncode, doctor.returncode) == (1, 1), bot.output + doctor.output
    [message] = [line for line in bot.output.splitlines() if " INFO " not in line]
    assert cause in message
    assert len(message) < 400
    assert re.search(f"FAIL .*{cause}", doctor.output)
    assert TOKEN not in bot.output + doctor.output


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"WAR_GUILD_ID": "my server"}, "WAR_GUILD_ID must be"),
        ({"WAR_DATABASE": "nowhere/war.db"}, "Cannot use the database"),
    ],
)
async def test_a_bad_setting_is_explained(wire, settings, cause):
    await check_refuses(wire, cause, **settings)


async def test_a_rejected_token_is_explained(wire):
    wire.discord.reject_token()
    await check_refuses(wire, "Discord rejected DISCORD_TOKEN")


async def test_a_rejected_token_says_where_it_came_from_and_what_it_looks_like(wire):
    wire.discord.reject_token()
    (wire.folder / ".env").write_text("DISCORD_TOKEN=the.one.meant")

    bot = await wire.warbot(DISCORD_TOKEN="a1" * 32)

    for fact in ("the different one in .env is not used", "read from the environment", "looks like the public key"):
        assert fact in bot.output


async def test_another_bots_token_on_this_database_is_pointed_out(wire):
    files.prepare(wire.database)
    wire.write("INSERT INTO meta VALUES ('application', 42)")

    assert "last used by application 42" in (await wire.launch()).output


async def test_a_firewalls_refusal_at_login_is_explained(wire):
    wire.discord.block("*", 403)
    await check_refuses(wire, "firewall")


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda discord: discord.block("*", 429), "banned this machine's address"),
        (lambda discord: discord.rate_limit("*", 900), "rate-limiting this bot for 900"),
    ],
    ids=["banned", "rate limit"],
)
async def test_a_ban_or_a_long_limit_fails_the_doctor_and_the_bot_waits_until_it_is_stopped(wire, trouble, cause):
    fault = trouble(wire.discord)
    bot = await wire.discord.start("-m", "bot", **wire.options())
    await wire.until(lambda: cause in bot.output)

    assert re.search(f"FAIL .*{cause}", (await wire.warbot("doctor")).output)
    assert fault.hits == 2 and await wire.discord.stop(bot) == 0


async def test_with_no_network_yet_it_says_so_and_starts_when_there_is_one(wire):
    discord = wire.discord
    discord.drop("*", times=None)
    waiting = [await discord.start("-m", "bot", **wire.options(WAR_DATABASE=name)) for name in ("war.db", "other.db")]
    await wire.until(lambda: all("Cannot reach Discord" in bot.output for bot in waiting))
    assert "FAIL Token: Cannot reach Discord" in (await wire.warbot("doctor")).output
    assert await discord.stop(waiting[1]) == 0

    discord.calm()

    await discord.connected(PATIENCE)
    await (await wire.table(rounds=1)).play_out()


async def test_an_unreachable_discord_is_explained_in_the_end(wire):
    wire.discord.drop("*", times=None)
    wire.change("bot.cli.connecting.PATIENCE_SECONDS = 0.2")

    bot = await wire.warbot()

    assert bot.returncode == 1
    assert bot.output.splitlines()[-1].startswith("warbot: Cannot reach Discord")


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda discord: discord.fail("PUT */commands", 400, code=50240), "Activities"),
        (lambda discord: discord.rate_limit("PUT */commands", 3000), "3000"),
    ],
    ids=["refused", "limited"],
)
async def test_after_a_refused_sync_it_runs_on_with_the_registered_commands(wire, trouble, cause):
    await wire.launch()
    await wire.discord.stop()
    trouble(wire.discord)

    bot = await wire.launch()

    await (await wire.table(rounds=1)).play_out()
    assert re.search(f"commands could not be updated.*{cause}", bot.output)


@pytest.mark.parametrize(
    ("scopes", "permissions", "advice"),
    [(["applications.commands"], 0, "add the bot scope"), (["bot"], 52224, "add Create Public Threads, Send")],
)
async def test_the_doctor_checks_the_portals_install_settings(wire, scopes, permissions, advice):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    wire.discord.application["integration_types_config"] = {"0": install}

    doctor = await wire.warbot("doctor")

    assert advice in doctor.output and "tick User Install" in doctor.output


@pytest.mark.parametrize(("supported", "installs", "contexts"), [("0", [0], [0, 1]), ("01", [0, 1], [0, 1, 2])])
async def test_commands_name_only_the_installs_that_the_app_supports(wire, supported, installs, contexts):
    wire.discord.application["integration_types_config"] = {kind: {} for kind in supported}

    await wire.launch()

    declared = {c["name"]: (c["integration_types"], c["contexts"]) for c in wire.discord.commands["global"]}
    assert declared.pop("war-admin") == ([0], [0]) and list(declared.values()) == [(installs, contexts)] * 2


async def test_with_no_commands_registered_neither_doctor_nor_health_passes(wire):
    wire.discord.fail("PUT */commands", 400, code=30034)
    await wire.discord.launch("-m", "bot", commands=False, **wire.options())
    await wire.until(lambda: wire.value("SELECT connected FROM heartbeats"))

    doctor, health = await asyncio.gather(wire.warbot("doctor"), wire.warbot("health"))

    assert doctor.returncode == 1 and "Commands: Discord lists none" in doctor.output
    assert health.returncode == 1 and "no commands" in health.output


def overwrite(wire, offset):
    with wire.database.open("r+b") as file:
        file.seek(offset)
        file.write(b"not a database " * 600)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda wire: overwrite(wire, 0), "is damaged"),
        (lambda wire: overwrite(wire, 3 * 4096), "is damaged"),
        (lambda wire: wire.write("PRAGMA user_version=999"), "newer warbot"),
    ],
    ids=["bad header", "bad pages", "newer version"],
)
async def test_an_unusable_file_is_refused_and_left_untouched(wire, spoil, cause):
    files.prepare(wire.database)
    spoil(wire)
    before = wire.database.read_bytes()
    await check_refuses(wire, cause)
    assert wire.database.read_bytes() == before


async def test_a_token_that_is_reset_in_mid_run_is_explained(wire):
    bot = await wire.launch()
    wire.discord.drop_gateway(resume=False, code=4004)
    await wire.until(lambda: bot.returncode is not None)
    assert bot.returncode == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.output


async def test_the_log_has_the_invite_link_and_no_secrets_even_at_debug(wire):
    discord = wire.discord
    await wire.launch(WAR_LOG_LEVEL="DEBUG")
    table, ended = await wire.table(), await wire.table(deal="f" * 32)
    discord.fail(ANSWER, 429)
    await table.flip()
    discord.drop(ANSWER, times=2)
    unanswered = asyncio.create_task(table.click(table.next_player, "flip"))
    await wire.until(lambda: "did not reach Discord" in wire.log)
    unanswered.cancel()
    await table.level()
    discord.drop(TOKEN_EDIT)
    await (await ended.ask_to_forfeit())()
    await wire.until(lambda: "Could not show" in wire.log)
    assert await discord.stop() == 0

    assert f"https://discord.com/oauth2/authorize?client_id={discord.me.id}" in wire.log
    assert not [secret for secret in (TOKEN, TOKEN_PREFIX, early_war()) if secret in wire.log]
    assert discord.intents == {GUILDS_INTENT}


async def test_emoji_are_uploaded_once_and_until_then_cards_are_text(wire):
    wire.discord.emojis.clear()
    wire.discord.buckets.resize("POST */emojis", 100, 3600)
    uploading = wire.discord.hold("POST */emojis")
    await wire.launch()
    table = await wire.table()
    wire.discord.deny(table.channel, Permission.ATTACH_FILES)
    await table.flip()
    assert "<:" not in str(table.board.data["embeds"])

    uploading.release()
    await wire.until(lambda: "emoji are ready" in wire.log)
    await wire.discord.stop()
    wire.discord.requests.clear()
    bot = await wire.launch()
    await wire.until(lambda: "emoji are ready" in bot.output)

    await table.flip()
    assert "<:" in str(table.board.data["embeds"])
    assert [method for method, path, _ in wire.discord.requests if path.endswith("/emojis")] == ["GET"]


async def test_if_discord_refuses_the_emoji_cards_stay_text(wire):
    wire.discord.emojis.clear()
    refusal = wire.discord.fail("POST */emojis", 400, times=None, code=30008)
    await wire.launch()
    await wire.until(lambda: "cards are shown as text" in wire.log)

    table = await wire.table()
    await table.flip()

    assert "<:" not in str(table.board.data["embeds"]) and refusal.hits == 1
