"""A stored game that this version cannot play."""

import pytest

from tests.play.club import is_final, refusal, title


@pytest.fixture(params=["rules_version = 99", "progress = 'torn'"])
async def broken(club, request):
    await club.start()
    await club.db.run(f"UPDATE games SET {request.param}")
    await club.restart()


async def test_it_is_refused_and_logged_once_while_other_tables_carry_on(club, broken, caplog):
    other = club.guild.create_text_channel("other")
    await club.start(club.cleo, club.dex, channel=other, mode="blitz")
    before = await club.db.one("SELECT progress, state FROM games WHERE id = 1")

    for answer in (await club.click(club.amber, "Flip"), await club.say(club.amber, "war status")):
        assert "cannot read this game" in refusal(answer)
    assert is_final(await club.finish(other))
    await club.wait(600)

    assert caplog.text.count("Game 1 in channel") == 1
    assert await club.db.one("SELECT progress, state FROM games WHERE id = 1") == before


async def test_a_new_game_takes_its_channel(club, broken):
    await club.start(club.cleo, club.dex)

    assert title(club.board()) == "Round 1" and not club.channel.threads


async def test_a_moderator_can_end_it(club, broken):
    await club.moderate("end")

    assert "no game here" in refusal(await club.say(club.amber, "war flip"))


async def test_an_invitation_alone_leaves_it_as_it_is(club, broken):
    await club.say(club.cleo, "war challenge", opponent=club.dex)
    await club.click(club.dex, "Decline")

    assert (await club.db.one("SELECT state FROM games"))["state"] == "live"
