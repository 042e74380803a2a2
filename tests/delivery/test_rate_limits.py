"""Buckets, the global limit and a ban."""

import asyncio

import discord
import pytest

from bot.discord_ui.delivery.ban import PAUSE_SECONDS, Banned
from tests.delivery.line import PATIENCE, Line

POST, EDIT = "POST /channels/*/messages", "PATCH /channels/*/messages/*"


@pytest.mark.parametrize("request_", [Line.post, Line.follow_up])
async def test_a_slow_bucket_is_used_to_its_last_request_and_then_not_asked_until_it_refills(line, request_):
    line.standin.buckets.resize("POST *", 3, 290)
    for _ in range(3):
        await request_(line)

    with pytest.raises(discord.RateLimited) as limit:
        await request_(line)

    line.time.jump(limit.value.retry_after)
    line.standin.buckets.refill()
    await request_(line)
    assert line.statuses == [200] * 4


async def test_requests_made_together_do_not_overdraw_a_bucket(line):
    line.standin.buckets.resize(POST, 3, 290)
    await line.post()

    results = await asyncio.gather(*(line.post() for _ in range(4)), return_exceptions=True)

    assert [type(result) for result in results] == [discord.Message] * 2 + [discord.RateLimited] * 2
    assert line.statuses == [200] * 3


async def test_a_channels_messages_share_a_bucket_and_other_channels_and_routes_have_their_own(line):
    line.standin.buckets.resize(EDIT, 1, 290)
    first, second, elsewhere = await line.post(), await line.post(), await line.post(line.standin.channel("other"))
    await first.edit(content="edited")

    with pytest.raises(discord.RateLimited):
        await second.edit(content="edited")

    await elsewhere.edit(content="edited")
    await second.delete()
    assert 429 not in line.statuses


async def test_a_short_limit_is_waited_out_without_a_refusal(line):
    line.standin.buckets.resize(POST, 1, 0.05)

    await asyncio.gather(*(line.post() for _ in range(3)))

    assert line.statuses == [200] * 3


@pytest.mark.parametrize(("limited", "spared"), [(Line.post, Line.follow_up), (Line.follow_up, Line.post)])
async def test_a_global_limit_stops_every_request_of_its_kind_and_no_other(line, limited, spared):
    elsewhere = line.standin.channel("other") if limited is Line.post else "another-token"
    line.standin.rate_limit("POST *", 60, times=1, is_global=True)

    for where in ((), (elsewhere,)):
        with pytest.raises(discord.RateLimited):
            await limited(line, *where)

    await spared(line)
    assert line.statuses == [429, 200]
    line.slow_down.assert_called_once()


@pytest.mark.parametrize(("retry_after", "pause"), [(3600, 3600), (None, PAUSE_SECONDS)])
async def test_a_ban_stops_every_request_but_one_trial_after_each_pause(line, retry_after, pause):
    ban = line.standin.block("*", 429, retry_after)
    with pytest.raises(Banned):
        await line.follow_up()

    for seconds, hits in ((pause - 1, 1), (1, 2), (pause - 1, 2)):
        line.time.jump(seconds)
        results = await asyncio.gather(line.post(), line.follow_up(), line.follow_up("b"), return_exceptions=True)
        assert {type(result) for result in results} == {Banned} and ban.hits == hits

    ban.release()
    line.time.jump(1)
    await line.post()
    await line.follow_up()
    assert line.bans == [True, False]


async def test_a_late_answer_from_before_a_ban_does_not_end_it(line):
    held = line.standin.hold(POST, after=True)
    early = asyncio.create_task(line.post())
    await held.reached(seconds=PATIENCE)
    line.standin.block("*", 429)
    with pytest.raises(Banned):
        await line.follow_up()

    held.release()
    await early

    assert line.bans == [True]


async def test_the_gateway_can_reconnect_during_a_ban(line):
    line.standin.block("*", 429)
    with pytest.raises(Banned):
        await line.post()

    socket = await line.client.http.ws_connect(f"ws://{line.standin.host}/test/gateway")

    assert (await socket.receive_json())["op"] == 10
    await socket.close()
