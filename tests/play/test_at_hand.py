"""`/war flip`, `/war status` and `/war forfeit` agree on what is on for somebody."""

import pytest

from tests.play.club import buttons, is_final, refusal, title, words
from tests.play.test_tournaments import begin

pointing = pytest.mark.parametrize("command", ["war flip", "war forfeit"])


async def brought_down(club, player):
    shown = (await club.say(player, "war status")).response
    assert not shown.ephemeral and shown.id == club.last().id
    return shown


@pytest.mark.parametrize("offer", ["war challenge", "war open"])
@pointing
async def test_somebody_on_an_invitation_is_led_to_it(club, command, offer):
    guest = {"opponent": club.basil} if offer == "war challenge" else {}
    invitation = (await club.say(club.amber, offer, **guest)).response
    if not guest:
        await club.click(club.basil, "Join")
    heading = title(invitation)

    assert f"/{invitation.id})" in refusal(await club.say(club.basil, command))
    assert title(await brought_down(club, club.basil)) == heading
    assert "no game here" in refusal(await club.say(club.cleo, command))


@pytest.mark.parametrize("starts", [{}, {"starts": "2h"}])
async def test_somebody_on_a_sign_up_is_led_to_it(club, starts):
    sign_up = (await club.say(club.amber, "war tournament", **starts)).response
    await club.click(club.basil, "Join")

    assert f"/{sign_up.id})" in refusal(await club.say(club.basil, "war flip"))
    assert "tournament" in title(await brought_down(club, club.basil))


@pointing
async def test_a_spectator_and_a_dropped_entrant_are_led_to_the_bracket(club, command):
    bracket, _ = await begin(club, 4)
    await club.forfeit(club.basil)

    for player in (club.member("eve"), club.basil):
        assert f"/{bracket.id})" in refusal(await club.say(player, command))
    assert title(await brought_down(club, club.basil)) == "🏆 Tournament"


async def test_an_entrant_who_is_out_of_the_channels_game_is_led_to_their_match(club):
    await club.start(club.amber, club.basil, club.cleo)
    await club.forfeit(club.basil)
    await begin(club, 4)
    [own] = (thread for thread in club.channel.threads if "basil" in words(club.board(thread)))

    assert own.mention in refusal(await club.say(club.basil, "war flip"))
    assert own.mention in (await club.say(club.basil, "war status")).followups[0].content


@pointing
async def test_a_result_that_chat_has_buried_is_shown_again_for_an_hour(club, command):
    await club.say(club.amber, "war tournament", starts="3d")
    await club.beat(club.amber, club.basil)
    await club.cleo.send(club.channel, "well played")

    copy = (await club.say(club.amber, command if command == "war flip" else "war status")).response
    assert is_final(copy) and "Rematch" in buttons(copy)
    assert is_final((await club.say(club.basil, command)).response)

    await club.restart(away=3601)
    assert "no game here" in refusal(await club.say(club.basil, command))


async def test_a_game_in_a_channel_hidden_from_the_bot_is_listed_without_its_players(club):
    hidden = await club.hidden_channel()
    await club.start(club.amber, club.basil, channel=hidden)

    for player in (club.amber, club.cleo):
        listing = words((await club.say(player, "war status")).response)
        assert f"A game in {hidden.mention}" in listing and "basil" not in listing


async def test_a_head_to_heads_challenge_works_in_a_channel_hidden_from_the_bot(club):
    versus = (await club.say(club.amber, "war stats", await club.hidden_channel(), versus=club.basil)).response

    assert "declares War" in title((await club.amber.click(versus, label="Challenge")).response)
