"""Tactics and the daily deal, across kills and processes."""

import asyncio
import json
from random import Random

from bot.model.game.moves import DOUBLE_TAP_SECONDS
from tests.wire.audit import check_log
from tests.wire.driver import ANSWER
from tests.wire.reading import title
from tests.wire.test_processes import SHARDS, launch_both


def pick_id(message, letter):
    return next(each["custom_id"] for each in message.buttons if each["custom_id"].endswith(f":{letter}"))


async def test_a_pick_is_kept_before_it_is_answered_and_racing_picks_count_once(wire):
    await wire.launch()
    discord, (host, guest), chance = wire.discord, wire.people(2), Random(1)
    number, board = await wire.invite(host, discord.channel("table"), "war challenge", opponent=guest, mode="tactics")
    await discord.press(guest, board, f"war:accept:{number}")

    def saved():
        return json.loads(wire.value("SELECT progress FROM games"))

    await wire.until(lambda: title(board).startswith("Round 1"))
    unanswered = discord.hold(ANSWER)
    click = asyncio.create_task(discord.press(host, board, pick_id(board, "M")))
    await unanswered.reached()
    click.cancel()
    await wire.crash()
    await discord.press(guest, board, pick_id(board, "L"))
    for played in range(1, 3):
        await wire.until(lambda played=played: title(board).startswith(f"Round {played + 1} "))
        assert len(saved()["picks"].split()) == played
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        presses = [(player, pick_id(board, letter)) for player in (host, guest) for letter in "LMH"]
        await asyncio.gather(*(discord.press(player, board, each) for player, each in chance.sample(presses, 6)))

    await wire.until(lambda: len(saved()["picks"].split()) == 3)
    assert saved()["picks"].startswith("ML ") and [seat[0] for seat in saved()["seats"]] == [None, None]
    check_log(wire)


async def test_two_processes_deal_one_daily_deal_and_a_try_outlasts_a_kill(wire):
    discord, people = wire.discord, wire.people(2)
    channels = [discord.channel("room", guild=discord.guild(shard=shard)) for shard in (0, 1)]
    await launch_both(wire)

    asked = await asyncio.gather(*(discord.slash(*each, "war daily") for each in zip(people, channels, strict=True)))
    boards = [await wire.shown(each) for each in asked]
    for person, board in zip(people, boards, strict=True):
        await discord.press(person, board, pick_id(board, "H"))
    await wire.until(lambda: all(title(board).startswith("Round 2") for board in boards))
    await discord.stop(kill=True)
    await wire.launch(**SHARDS[0])

    resumed = await wire.shown(await discord.slash(people[0], channels[0], "war daily"))
    assert len({board.data["embeds"][0]["footer"]["text"] for board in (*boards, resumed)}) == 1
    assert (
        title(resumed) == title(boards[1]) and len({row[0] for row in wire.rows("SELECT picks FROM daily_tries")}) == 1
    )
