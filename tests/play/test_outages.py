"""No outage decides a game, and no change of the wall clock does."""

import re

import pytest

from bot.model.errors import StoreError
from bot.sessions import lobby
from bot.store import message_ids, uptime
from tests.play.club import buttons, is_final, title, words


async def lose_the_gateway(club, monkeypatch):
    await club.hear("shard_disconnect", 0)
    await club.wait(180)
    await club.hear("shard_resumed", 0)


async def lose_the_server(club, monkeypatch):
    guild = club.env.bot.get_guild(club.guild.id)
    await club.hear("guild_unavailable", guild)
    await club.wait(180)
    await club.hear("guild_available", guild)


async def crash_in_an_outage(club, monkeypatch):
    await club.hear("shard_disconnect", 0)
    await club.wait(180)
    await club.restart()


async def suspend(club, monkeypatch):
    club.env.backend.advance_clock(180)


async def fill_the_disk(club, monkeypatch):
    async def full(*_):
        raise StoreError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(uptime, "beat", full)
        await club.wait(180)


def set_the_clock(seconds, restart):
    async def trouble(club, monkeypatch):
        true_time = club.world.clock.now
        monkeypatch.setattr(club.world.clock, "now", lambda: true_time() + seconds)
        if restart:
            await club.restart()

    return pytest.param(trouble, id=f"clock {seconds:+}{', restart' * restart}")


async def a_timed_game_and_an_invitation(club):
    await club.stacked("K Q J 8 2", "2 3 4 5 6", minutes=1)
    await club.show_up()
    invitation = (await club.say(club.cleo, "war challenge", opponent=club.dex)).response
    await club.wait(20)
    await club.flip()
    return invitation


@pytest.mark.parametrize(
    "trouble",
    [
        *(lose_the_gateway, lose_the_server, crash_in_an_outage, suspend, fill_the_disk),
        *(set_the_clock(seconds, restart) for seconds in (-3600, 3600) for restart in (False, True)),
    ],
)
async def test_every_clock_goes_on_from_where_it_stood(club, monkeypatch, trouble):
    monkeypatch.setattr(lobby, "LIFETIME_SECONDS", 170)
    invitation = await a_timed_game_and_an_invitation(club)

    await trouble(club, monkeypatch)

    await club.wait(30)
    assert not is_final(club.board()) and "away" not in words(club.board())
    await club.wait(16)
    assert "Time is up, and amber holds most cards after 1 round" in words(club.board()) and buttons(invitation)
    await club.wait(100)
    assert "Accept" in buttons(invitation)
    await club.wait(10)
    assert title(invitation) == "Invitation expired"


async def test_a_table_on_auto_waits_for_the_gateway_too(club, monkeypatch):
    await club.start(mode="marathon")
    for player in club.players[:2]:
        await club.click(player, "Auto")
    before = words(club.board())

    await club.hear("shard_disconnect", 0)
    await club.wait(180)
    assert words(club.board()) == before

    await club.hear("shard_connect", 0)
    assert is_final(await club.finish())


async def test_countdowns_are_put_right_after_an_outage(club, monkeypatch):
    def deadlines():
        return [int(re.search(r"<t:(\d+)", words(message))[1]) for message in (club.board(), invitation)]

    invitation = await a_timed_game_and_an_invitation(club)
    before = deadlines()

    await lose_the_gateway(club, monkeypatch)
    await club.wait(1)

    assert deadlines() == [deadline + 180 for deadline in before]


async def test_a_game_that_ends_while_a_restart_is_catching_up_gets_one_final_board(club, monkeypatch):
    await club.start()
    number = int((await club.db.one("SELECT id FROM games"))["id"])
    await club.forfeit(club.amber)

    async def listed_before_it_ended(*_):
        return [number]

    monkeypatch.setattr(message_ids, "possibly_stale", listed_before_it_ended)
    await club.restart()
    await club.wait(5)

    assert len([message for message in club.channel.history() if message.embeds and is_final(message)]) == 1
