"""Getting a game going with friends who are not at their keyboard."""

import pytest

from bot.demo.backstage import click_late
from tests.play.club import buttons, is_final, refusal, title, words


def menu(message):
    rows = getattr(message, "message", message).components
    return next((item for row in rows for item in row.children if hasattr(item, "options")), None)


async def challenge(club, **options):
    return (await club.say(club.amber, "war challenge", opponent=club.basil, **options)).response


async def test_an_expired_challenge_can_be_sent_again_or_played_against_the_bot(club):
    expired = await challenge(club, jokers=True)
    assert f"Open until <t:{int(club.env.now().timestamp()) + 1800}:t>" in words(expired)
    await club.wait(1801)
    await club.restart(away=3600)

    again = (await club.amber.click(expired, label="Challenge again")).response
    assert [user.id for user in again.message.mentions] == [club.basil.id] and "jokers" in words(again)

    await club.amber.click(expired, label="Play the bot")
    assert title(club.board()) == "Round 1" and "🔶 Warbot" in words(club.board())


@pytest.mark.parametrize(("seconds", "is_pinged"), [(29, False), (31, True)])
async def test_whoever_has_looked_away_is_pinged_and_no_message_that_pinged_is_deleted(club, seconds, is_pinged):
    await challenge(club)
    await club.wait(seconds)
    await club.click(club.basil, "Accept")
    assert [user.id for user in club.board().mentions if user.id != club.basil.id] == [club.amber.id] * is_pinged
    pinged = [message.id for message in club.channel.history()]

    for player in (club.amber, club.basil, club.amber):
        await club.say(player, "war flip")

    *shrunk, board = club.channel.history()
    assert [message.id for message in shrunk] == pinged and len(pinged) == 1 + is_pinged
    assert {words(message) for message in shrunk} == {"-# Game 1 · ⬇️ continued below"} and "Flip" in buttons(board)


async def test_nobody_loses_a_game_that_they_never_saw(club):
    await club.start()
    await club.click(club.basil, "Auto")
    await club.wait(150)
    await club.restart(away=3600)
    await club.wait(149)
    assert title(club.board()) == "Round 1" and "Waiting for amber" in words(club.board())

    await club.wait(2)

    assert title(club.board()) == "Game called off" and "No move came from amber" in words(club.board())
    assert "no finished games" in await club.stats(club.basil)
    assert (await club.click(club.basil, "Challenge again")).response.content == club.amber.mention


async def test_somebody_who_comes_late_still_has_the_whole_timer(club):
    await club.start(minutes=1)
    await club.flip(club.basil)
    await club.wait(290)
    await club.flip(club.amber)
    await club.wait(55)

    assert not is_final(club.board()) and f"Time is up <t:{int(club.env.now().timestamp()) + 5}:R>" in words(
        club.board()
    )


async def test_the_host_changes_the_mode_until_somebody_has_accepted(club):
    invitation = await challenge(club, opponent2=club.cleo, jokers=True)
    choose = menu(invitation).custom_id
    before = words(invitation)
    assert refusal(await club.basil.select(invitation, ["blitz"], custom_id=choose))

    await club.amber.select(invitation, ["blitz"], custom_id=choose)

    assert "15 minutes" in before and "15 rounds" in words(invitation) and "jokers" in words(invitation)
    assert "about 15 taps" in words(invitation)
    await club.click(club.basil, "Accept")
    assert menu(invitation) is None


async def test_a_double_click_seats_one_bot_and_the_host_can_remove_it(club):
    table = (await club.say(club.amber, "war open")).response
    [add] = [item.custom_id for row in table.message.components for item in row.children if "add-bot" in item.custom_id]
    for _ in range(2):
        await click_late(club.amber, club.last(), add)
    assert words(table).count("Warbot") == 1

    assert refusal(await club.click(club.basil, "Remove bot"))
    await club.click(club.amber, "Remove bot")

    assert "Warbot" not in words(table) and "Remove bot" not in buttons(table)


async def test_challenge_again_sends_one_challenge_whoever_presses_it_and_however_often(club):
    expired = await challenge(club)
    await club.wait(1801)

    await club.amber.click(expired, label="Challenge again")
    assert "yours" in refusal(await club.amber.click(expired, label="Challenge again"))
    await club.basil.click(expired, label="Challenge again")

    assert title(club.board()) == "Round 1" and not await club.db.run("SELECT 1 FROM invitations WHERE open")
