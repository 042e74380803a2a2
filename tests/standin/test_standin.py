"""Only the parts whose silent failure would let other tests pass falsely."""

import json
from collections.abc import AsyncIterator
from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio

from tests.standin import Channel, Permission, StandIn, User

PROBE = str(Path(__file__).with_name("probe.py"))
ALICE, BOB = User("alice"), User("bob")
HELLO = {"content": "hello"}

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord() -> AsyncIterator[StandIn]:
    async with StandIn() as standin:
        await standin.launch(PROBE)
        yield standin


async def call(discord: StandIn, request: str, body: object = None, upload: bool = False) -> int:
    """Have the bot make a request, and return Discord's error code or 0."""
    method, path = request.split()
    desk = discord.channel("desk")
    discord.buckets.refill()
    reply = await discord.slash(ALICE, desk, "call", method=method, path=path, body=json.dumps(body), upload=upload)
    await discord.until(lambda: reply.message.data["content"])
    return int(reply.message.data["content"])


async def where(discord: StandIn, channel: Channel) -> dict[str, object]:
    return json.loads((await discord.slash(ALICE, channel, "where")).message.data["content"])


def buttons(*ids: str, label: str = "x", rows: int = 1) -> dict[str, object]:
    def row(number: int) -> list[object]:
        return [{"type": 2, "style": 1, "label": label, "custom_id": name + "+" * number} for name in ids]

    return {"components": [{"type": 1, "components": row(number)} for number in range(rows)]}


def command(description: str = "x", **more: object) -> list[object]:
    return [{"name": "x", "description": description, **more}]


def option(name: str, choices: int, size: int = 1) -> dict[str, object]:
    return {
        "type": 3,
        "name": name,
        "description": "x",
        "choices": [{"name": "n" * size, "value": "v" * 100}] * choices,
    }


MESSAGE_LIMITS = {
    "content": (2000, lambda n: {"content": "x" * n}),
    "title": (256, lambda n: {"embeds": [{"title": "x" * n}]}),
    "description": (4096, lambda n: {"embeds": [{"description": "x" * n}]}),
    "fields": (25, lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x"}] * n}]}),
    "field value": (1024, lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x" * n}]}]}),
    "all embeds": (6000, lambda n: {"embeds": [{"description": "x" * 4000}, {"footer": {"text": "x" * (n - 4000)}}]}),
    "label": (80, lambda n: buttons("a", label="x" * n)),
    "custom_id": (100, lambda n: buttons("x" * n)),
    "repeated custom_id": (1, lambda n: buttons(*"a" * n)),
    "buttons in a row": (5, lambda n: buttons(*"abcdef"[:n])),
    "rows": (5, lambda n: buttons("a", rows=n)),
}
COMMAND_LIMITS = {
    "description": (100, lambda n: command("x" * n)),
    "translation": (100, lambda n: command(description_localizations={"fr": "x" * n})),
    "choices": (25, lambda n: command(options=[option("a", n)])),
    "total": (8000, lambda n: command("x" * (n - 7905), options=[option("a", 25, 58), option("b", 25, 58)])),
}


@pytest.mark.parametrize("limit", MESSAGE_LIMITS)
async def test_a_message_may_reach_each_limit_but_not_pass_it(discord, limit):
    most, build = MESSAGE_LIMITS[limit]
    send = f"POST /channels/{discord.channel('general').id}/messages"

    assert await call(discord, send, build(most)) == 0
    assert await call(discord, send, build(most + 1)) == 50035
    assert await call(discord, "PATCH /webhooks/1/TOKEN/messages/@original", build(most + 1)) == 50035


@pytest.mark.parametrize("limit", COMMAND_LIMITS)
async def test_a_command_may_reach_each_limit_but_not_pass_it(discord, limit):
    most, build = COMMAND_LIMITS[limit]
    sync = f"PUT /applications/1/guilds/{discord.guild_id}/commands"

    assert await call(discord, sync, build(most)) == 0
    assert await call(discord, sync, build(most + 1)) == 50035


async def test_permissions_are_reported_and_enforced_as_they_change(discord):
    channel = discord.channel("general")
    board = await discord.slash(ALICE, channel, "where")
    send, edit = f"POST /channels/{channel.id}/messages", f"PATCH /channels/{channel.id}/messages/{board.message.id}"
    start_thread = f"POST /channels/{channel.id}/threads", {"name": "match", "type": 11}
    assert (await where(discord, channel))["attach"]
    assert [await call(discord, edit, upload=True), await call(discord, *start_thread)] == [0, 0]

    discord.deny(channel, Permission.ATTACH_FILES | Permission.EMBED_LINKS | Permission.CREATE_PUBLIC_THREADS)
    assert not (await where(discord, channel))["attach"]
    assert await call(discord, edit, upload=True) == 50013
    assert await call(discord, send, {"embeds": [{"title": "x"}]}) == 50013
    assert await call(discord, *start_thread) == 50013

    discord.deny(channel, Permission.SEND_MESSAGES)
    assert [await call(discord, send, HELLO), await call(discord, edit, HELLO)] == [50013, 0]

    discord.deny(channel, Permission.VIEW_CHANNEL)
    assert await call(discord, edit, HELLO) == 50001


async def test_an_archived_thread_refuses_edits_until_a_message_reopens_it(discord):
    thread = discord.thread("match", discord.channel("general"))
    board = await discord.slash(ALICE, thread, "where")
    send, edit = f"POST /channels/{thread.id}/messages", f"PATCH /channels/{thread.id}/messages/{board.message.id}"

    discord.archive(thread)
    assert [await call(discord, request, HELLO) for request in (edit, send, edit)] == [50083, 0, 0]

    discord.archive(thread, locked=True)
    assert [await call(discord, request, HELLO) for request in (edit, send)] == [160005, 160005]


@pytest.mark.parametrize("external_apps", [True, False])
async def test_a_server_without_the_bot_is_closed_to_its_token(discord, external_apps):
    channel = discord.channel("general", guild=discord.guild(has_bot=False, external_apps=external_apps))

    assert (await discord.slash(ALICE, channel, "where")).message.ephemeral is not external_apps
    assert await call(discord, f"POST /channels/{channel.id}/messages", HELLO) == 50001


async def test_only_allowed_mentions_in_a_new_message_ping(discord):
    channel, text = discord.channel("general"), f"<@{ALICE.id}> <@{BOB.id}> @everyone"

    allowed = await discord.slash(ALICE, channel, "say", text=text, allow=BOB)
    muted = await discord.slash(ALICE, channel, "say", text=text)
    deferred = await discord.slash(ALICE, channel, "say", text=text, allow=BOB, defer=True)
    await discord.until(lambda: deferred.message.data["content"])
    await call(discord, f"POST /channels/{channel.id}/messages", {"content": text})

    assert allowed.message.pinged == {BOB.id}
    assert muted.message.pinged == deferred.message.pinged == set()
    assert discord.messages_in(channel)[-1].pinged == {ALICE.id, BOB.id, "everyone"}


async def test_a_bucket_counts_down_in_the_headers_and_then_refuses_in_its_own_channel_only(discord):
    busy, other = discord.channel("busy"), discord.channel("other")
    discord.buckets.resize(f"POST /channels/{busy.id}/messages", 2, 300)

    async with aiohttp.ClientSession() as session:
        urls = [f"http://{discord.host}/test/api/v10/channels/{each.id}/messages" for each in (busy, busy, busy, other)]
        answers = [await session.post(url, json=HELLO) for url in urls]

    left = [(answer.status, answer.headers["X-RateLimit-Remaining"]) for answer in answers]
    assert left == [(200, "1"), (200, "0"), (429, "0"), (200, "4")]


async def test_each_process_hears_only_its_own_shards():
    async with StandIn() as discord:
        one, two = (discord.channel("general", guild=discord.guild(f"on {n}", shard=n)) for n in (1, 2))
        dm = discord.channel("alice", "dm")
        even, odd = await discord.launch(PROBE, "3", "0", "2"), await discord.launch(PROBE, "3", "1")

        assert await where(discord, one) == {"pid": odd.pid, "guilds": ["on 1"], "attach": True}
        assert await where(discord, two) == {"pid": even.pid, "guilds": ["Stand-in", "on 2"], "attach": True}
        assert (await where(discord, dm))["pid"] == even.pid
        assert not discord.errors  # a second listener would have been told 40060

        await discord.stop(odd, kill=True)
        with pytest.raises(ConnectionError):
            await where(discord, one)
        assert (await where(discord, two))["pid"] == even.pid


async def test_a_channel_that_the_bot_cannot_see_is_cached_as_closed_to_everyone(discord: StandIn) -> None:
    channel = discord.channel("private")
    assert (await discord.slash(ALICE, channel, "sees")).message.data["content"] == "True"

    discord.deny(channel, Permission.VIEW_CHANNEL)

    assert (await discord.slash(ALICE, channel, "sees")).message.data["content"] == "False"


async def test_a_server_that_requires_2fa_refuses_a_role(discord: StandIn) -> None:
    discord.channel("general", guild=(guild := discord.guild()))
    role, guild.requires_2fa = discord.role(guild), True

    assert await call(discord, f"PUT /guilds/{guild.id}/members/{BOB.id}/roles/{role}") == 60003
