"""Rate limits, server errors, dropped connections and gateway reconnects."""

import asyncio
from contextlib import suppress

import pytest

from tests.wire.audit import check_finished, check_one_board
from tests.wire.driver import ANSWER, BOT_EDIT, BOT_POST, TOKEN_EDIT, Table

pytestmark = pytest.mark.asyncio(loop_scope="module")

TROUBLES = {
    "429": lambda discord, pattern: discord.fail(pattern, 429),
    "503": lambda discord, pattern: discord.fail(pattern, 503),
    "500 after": lambda discord, pattern: discord.fail(pattern, 500, after=True),
    "drop": lambda discord, pattern: discord.drop(pattern),
    "drop after": lambda discord, pattern: discord.drop(pattern, after=True),
}


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_a_troubled_answer_flips_once_and_is_shown_once(running, trouble):
    table = await running.table(rounds=1)
    faults = [TROUBLES[trouble](running.discord, ANSWER)]
    await table.flip()
    faults.append(TROUBLES[trouble](running.discord, ANSWER))
    await table.type_flip()
    await check_finished(table)
    await running.until(lambda: (len(table.boards), len(table.boards_ever)) == (1, 2))
    assert all(fault.hits for fault in faults)


async def test_a_flip_whose_answer_never_arrives_is_shown_all_the_same(running):
    table = await running.table(rounds=1)
    running.discord.drop(ANSWER, times=2)
    click = asyncio.create_task(table.click(table.players[0], "flip"))
    await running.until(lambda: table.flips == 1 and table.is_level())
    click.cancel()
    await table.flip()
    await check_finished(table)


async def test_a_game_whose_first_board_never_arrives_gets_one(running):
    discord, [player], channel = running.discord, running.people(1), running.discord.channel("solo")
    discord.drop(ANSWER, times=2)
    command = asyncio.create_task(discord.slash(player, channel, "war challenge", opponent=discord.me))
    [board] = await running.until(lambda: discord.messages_in(channel))
    command.cancel()
    table = Table(running, running.value("SELECT max(id) FROM games"), channel, [player])
    await (await table.ask_to_forfeit())()
    await table.level()
    assert table.boards == [board]


async def test_the_final_board_gets_through_every_trouble_on_every_route(running):
    discord = running.discord

    async def finish(table, confirm, trouble, route):
        if route == BOT_POST:
            discord.delete(table.board)
        fault = TROUBLES[trouble](discord, route.replace("*", f"{table.channel.id}*", 1))
        await confirm()
        await check_finished(table)
        assert fault.hits == len(table.boards) == 1, (trouble, route)

    cases = [(await running.table(), trouble, route) for trouble in TROUBLES for route in (BOT_EDIT, BOT_POST)]
    discord.expire_tokens()
    await asyncio.gather(*[finish(table, await table.ask_to_forfeit(), *case) for table, *case in cases])

    tables = [await running.table() for _ in TROUBLES]
    faults = [trouble(discord, TOKEN_EDIT) for trouble in TROUBLES.values()]
    await asyncio.gather(*[(await table.ask_to_forfeit())() for table in tables])
    await asyncio.gather(*map(check_finished, tables))
    assert all(fault.hits for fault in faults)


async def test_an_old_board_goes_despite_trouble(running):
    table = await running.table(rounds=1)
    await table.bring_down()
    running.discord.expire_tokens()
    fault = running.discord.fail("DELETE /channels/*", 503)
    await table.type_flip()
    await running.until(lambda: len(table.boards) == 1)
    assert fault.hits == 1
    await table.flip()


async def test_an_old_board_that_cannot_be_deleted_is_shrunk(running):
    table = await running.table(rounds=1)
    await table.bring_down()
    old = table.board
    running.discord.fail("DELETE *", 403, times=None, code=50013)
    await table.type_flip()
    await check_one_board(table)
    assert "continued below" in old.data["content"] and not old.buttons
    await table.flip()


@pytest.mark.parametrize("resume", [True, False], ids=["resumed", "identified anew"])
async def test_play_goes_on_after_a_gateway_reconnect(running, resume):
    discord, table = running.discord, await running.table(rounds=2)
    await table.flip()
    discord.drop_gateway(resume=resume)
    if resume:
        # Discord keeps this click for the bot.
        with suppress(TimeoutError):
            await table.click(table.players[1], "flip")
        await running.until(lambda: table.flips == 2 and table.is_level())
    await discord.connected()
    assert discord.logins[-1] == ("resume" if resume else "identify", 0)
    await table.play_out()
    await check_finished(table)
