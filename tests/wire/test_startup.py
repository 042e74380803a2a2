"""Starting, failing to start, and what the log may hold."""

import asyncio
import re

import pytest

from bot.store import files
from tests.standin import TOKEN_PREFIX
from tests.wire.driver import ANSWER, TOKEN, TOKEN_EDIT, early_war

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


async def test_an_unreachable_discord_is_explained(wire):
    wire.discord.drop("*", times=None)
    await check_refuses(wire, "Cannot reach Discord")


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
