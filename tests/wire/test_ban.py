"""Cloudflare bans the bot's address in mid-game."""

import asyncio

from tests.wire.audit import check_finished
from tests.wire.driver import PATIENCE


async def test_a_ban_pauses_the_games_and_they_go_on_by_themselves_when_it_ends(wire):
    discord = wire.discord
    wire.change("bot.discord_ui.client.TRIAL_SECONDS = 0.05", "bot.app.BEAT_SECONDS = 0.05")
    await wire.launch()
    table, quiet = await wire.table(rounds=1), await wire.table(rounds=1)
    ban = discord.block("*", 429, retry_after=1)

    unanswered = [asyncio.create_task(table.click(table.players[0], "flip"))]
    await wire.until(lambda: "banned this machine's address" in wire.log)
    await wire.until(lambda: wire.value("SELECT connected FROM heartbeats") == 0)
    unanswered.append(asyncio.create_task(quiet.click(quiet.players[0], "flip")))
    unanswered.append(asyncio.create_task(discord.slash(quiet.players[1], quiet.channel, "war flip")))
    hits = ban.hits
    await ban.reached(hits + 1, seconds=PATIENCE)
    ban.release()

    await wire.until(lambda: "The ban is over" in wire.log)
    for task in unanswered:
        task.cancel()
    await table.level()
    assert (table.flips, quiet.flips) == (1, 0)
    await table.play_out()
    await check_finished(table)
