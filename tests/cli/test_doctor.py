"""The doctor against the stand-in. It runs in this process, as launching it for each case would be slow."""

import asyncio
import re

import pytest
from discord.http import Route
from typer.testing import CliRunner

from bot import cli, config
from bot.cli import connecting, output, rehearsal
from bot.discord_ui.emoji_names import every_emoji
from tests.standin import Permission, StandIn
from tests.standin.neighbours import Proxy

STEPS = ["Channel", "Message", "Emoji", "Board", "Edit", "Thread", "Thread message", "Archive", "Clean-up"]


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    async with StandIn() as standin:
        monkeypatch.setattr(Route, "BASE", f"http://{standin.host}/doctor/api/v10")
        monkeypatch.setattr(output, "_secrets", set())
        monkeypatch.chdir(tmp_path)
        for name in config.NAMES:
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("DISCORD_TOKEN", "standin")
        standin.add_commands()
        yield standin


async def doctor(*args, **settings):
    """What passed and what failed, each by its name."""
    done = await asyncio.to_thread(CliRunner().invoke, cli.app, ["doctor", *args], env=settings, catch_exceptions=False)
    passed, failed = (dict(re.findall(rf"^{mark} +(.+?): (.*)", done.output, re.M)) for mark in ("ok", "FAIL"))
    assert done.exit_code == bool(failed), done.output
    return passed, failed


def check_clean(discord, channel):
    assert not discord.messages and not discord.emojis
    assert all(thread.archived for thread in channel.threads)


async def test_a_board_is_posted_with_picture_and_emoji_and_edited_and_all_is_cleaned_up(discord, tmp_path):
    channel = discord.channel("general")

    passed, failed = await doctor("--channel", channel.id)

    assert not failed and list(passed)[-len(STEPS) :] == STEPS and "but the empty thread" in passed["Clean-up"]
    [board] = [message for message in discord.deleted if message.data["embeds"]]
    dealt, flipped = (data["embeds"][0]["description"] for data in board.history)
    assert "<:face_down:" in dealt and "27 cards" in flipped and "_of_" in flipped
    assert board.files["table.png"].startswith(b"\x89PNG")
    assert board.buttons and all(button["disabled"] for button in board.buttons)
    check_clean(discord, channel)
    assert len(channel.threads) == 1
    assert not [*tmp_path.iterdir(), *discord.logins]


async def test_it_takes_a_link_uses_the_bots_emoji_and_deletes_its_thread_if_it_may(discord):
    channel = discord.channel("general")
    discord.allow(channel, Permission.MANAGE_THREADS)
    discord.emojis |= (deck := {name: {"id": str(n), "name": name} for n, name in enumerate(every_emoji(), 1)})

    passed, _ = await doctor("--channel", f"https://discord.com/channels/{discord.guild_id}/{channel.id}")

    assert passed["Clean-up"] == "deleted everything" and channel.threads[0].deleted
    assert discord.emojis == deck and not discord.counts["POST", "applications", 200]
    assert f"<:face_down:{deck['face_down']['id']}>" in str([message.history for message in discord.deleted])


@pytest.mark.parametrize(
    ("permission", "step", "still_passes"),
    [
        ("View Channel", "Channel", "Token"),
        ("Send Messages", "Message", "Archive"),
        ("Embed Links", "Board", "Archive"),
        ("Attach Files", "Picture", "Edit"),
        ("Create Public Threads", "Thread", "Edit"),
        ("Send Messages in Threads", "Thread message", "Archive"),
    ],
)
async def test_each_missing_permission_is_named_by_one_step(discord, permission, step, still_passes):
    channel = discord.channel("general")
    discord.deny(channel, Permission[permission.upper().replace(" ", "_")])

    passed, failed = await doctor("--channel", channel.id)

    assert list(failed) == [step] and f"Allow the bot {permission}," in failed[step]
    assert still_passes in passed
    check_clean(discord, channel)


@pytest.mark.parametrize(
    ("trouble", "step", "fix"),
    [
        (lambda discord: discord.fail("POST */emojis", 400, code=30008), "Emoji", "Delete some"),
        (lambda discord: discord.fail("POST /channels/*/messages", 400, code=200000), "Message", "AutoMod"),
        (lambda discord: discord.fail("PATCH */messages/*", 503), "Edit", "having trouble"),
        (lambda discord: discord.drop("PATCH */messages/*"), "Edit", "Cannot reach Discord"),
        (lambda discord: discord.rate_limit("POST */threads", 219), "Thread", "219 seconds"),
    ],
    ids=["emoji", "automod", "outage", "network", "rate limit"],
)
async def test_other_trouble_has_its_fix_and_is_cleaned_up_after(discord, trouble, step, fix):
    channel = discord.channel("general")
    trouble(discord)

    passed, failed = await doctor("--channel", channel.id)

    assert list(failed) == [step] and fix in failed[step] and "Clean-up" in passed
    check_clean(discord, channel)


async def test_the_last_thread_that_a_slow_bucket_allows_is_tested_and_put_away(discord):
    channel = discord.channel("general")
    discord.buckets.resize("POST */threads", 1, 300)

    passed, failed = await doctor("--channel", channel.id)

    assert not failed and "Thread message" in passed
    check_clean(discord, channel)


async def test_what_cannot_be_deleted_is_linked_and_the_rest_still_goes(discord):
    channel = discord.channel("general")
    discord.fail(f"DELETE /channels/{channel.id}/messages/*", 503, times=2)

    _, failed = await doctor("--channel", channel.id)

    [left] = discord.messages
    assert f"/{channel.id}/{left} could not be deleted" in failed["Clean-up"] and not discord.emojis


async def test_an_interrupted_test_cleans_up(discord):
    channel, editing = discord.channel("general"), discord.hold("PATCH */messages/*")
    async with connecting.logged_in(config.load()) as client:
        test = asyncio.create_task(rehearsal.rehearse(client, int(channel.id), None))
        await editing.reached(seconds=30)

        test.cancel()
        await asyncio.wait([test])

    assert len(discord.deleted) == 2
    check_clean(discord, channel)


async def test_a_wrong_channel_is_explained(discord):
    thread = discord.thread("chat", discord.channel("general"))

    assert "no such channel" in (await doctor("--channel", "42"))[1]["Channel"]
    assert "text channels" in (await doctor("--channel", thread.id))[1]["Channel"]
    assert CliRunner().invoke(cli.app, ["doctor", "--channel", "#general"]).exit_code == 2


async def test_a_backup_folder_is_checked_and_not_made(discord, tmp_path):
    (tmp_path / "file").touch()

    assert "Backups" in (await doctor(WAR_BACKUP_DIR="new/folder"))[0] and not (tmp_path / "new").exists()
    assert "not a folder" in (await doctor(WAR_BACKUP_DIR="file/folder"))[1]["Backups"]


@pytest.mark.parametrize(
    ("scheme", "password", "status", "cause"),
    [
        ("http", "wrong-secret", 407, "refused the login"),
        ("https", "wrong-secret", 407, "refused the login"),
        ("https", "wrong-secret", 401, "refused the login"),
        ("https", "secret", 407, "must allow CONNECT"),
    ],
)
async def test_a_proxys_refusal_is_explained_without_the_password(
    discord, monkeypatch, scheme, password, status, cause
):
    monkeypatch.setattr(Route, "BASE", Route.BASE.replace("http", scheme))
    async with Proxy("me:secret") as proxy:
        proxy.refusal = status
        passed, failed = await doctor(WAR_PROXY=f"http://me:{password}@{proxy.host}")

    assert cause in failed["Token"] and proxy.host in passed["Settings"] and "secret" not in str([passed, failed])


async def test_a_proxy_that_is_down_is_named_and_not_gone_around(discord):
    async with Proxy("me:secret") as proxy:
        pass

    _, failed = await doctor(WAR_PROXY=f"http://me:secret@{proxy.host}")

    assert f"through http://{proxy.host}" in failed["Token"] and not discord.requests


async def test_administrator_lacks_no_permission(discord):
    install = {"scopes": ["bot"], "permissions": str(Permission.ADMINISTRATOR.value)}
    discord.application["integration_types_config"]["0"] = {"oauth2_install_params": install}

    done = await asyncio.to_thread(CliRunner().invoke, cli.app, ["doctor"])

    assert "Invite link" in done.output and "short of permissions" not in done.output
