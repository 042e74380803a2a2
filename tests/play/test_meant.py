"""A button does what its presser meant, and no more."""

import pytest

from bot.demo.backstage import click_late
from tests.play.club import buttons, game_id, refusal, title, words
from tests.play.test_tournaments import begin, boards, crowned


async def choose_mode(club, invitation, mode):
    [menu] = (each for row in invitation.message.components for each in row.children if hasattr(each, "options"))
    await club.amber.select(invitation, [mode], custom_id=menu.custom_id)


async def is_offered_and_not_begun(club):
    assert not await club.db.run("SELECT 1 FROM games WHERE state = 'live'")
    return "Accept" in buttons(club.last()) and "peace" not in words(club.last())


async def test_rematch_does_not_accept_a_challenge_by_other_rules(club):
    final = await club.beat(club.amber, club.basil)
    await club.say(club.basil, "war challenge", opponent=club.amber, mode="marathon", peace=True)

    await club.amber.click(final, label="Rematch")

    assert await is_offered_and_not_begun(club)


async def test_nor_does_a_watchers_challenge(club):
    final = await club.beat(club.amber, club.basil)
    await club.say(club.amber, "war challenge", opponent=club.cleo, mode="marathon", peace=True)

    await club.cleo.click((await club.cleo.click(final, label="Rematch")).response, label="Challenge")

    assert await is_offered_and_not_begun(club)


async def test_nor_does_challenge_again(club):
    expired = (await club.say(club.amber, "war challenge", opponent=club.basil, mode="blitz")).response
    await club.wait(1801)
    await club.say(club.basil, "war challenge", opponent=club.amber, mode="marathon", peace=True)

    await club.amber.click(expired, label="Challenge again")

    assert await is_offered_and_not_begun(club)


async def test_nor_does_an_accept_that_was_on_its_way_when_the_mode_changed(club):
    invitation = (await club.say(club.amber, "war challenge", opponent=club.basil, mode="blitz")).response
    accept = invitation.message.components[0].children[0].custom_id
    await choose_mode(club, invitation, "marathon")

    assert "changed the mode" in refusal(await click_late(club.basil, invitation.message, accept))
    await club.click(club.basil, "Accept")
    assert "Flip" in buttons(club.board())


@pytest.mark.parametrize("is_daily", [False, True])
async def test_a_double_tap_spends_one_card(club, is_daily):
    command, options = ("war daily", {}) if is_daily else ("war challenge", {"opponent": club.bot, "mode": "tactics"})
    board = (await club.say(club.amber, command, **options)).response

    for seconds, next_round in ((0, 2), (0.2, 2), (0.6, 3)):
        await club.wait(seconds)
        await club.amber.click(board, label="High")
        assert title(board).startswith(f"Round {next_round}")


@pytest.mark.parametrize(("options", "free"), [({"players": 4}, 3), ({"players": 3}, 2), ({"mode": "tactics"}, 3)])
async def test_a_table_gets_its_seats_back_after_tactics(club, options, free):
    table = (await club.say(club.amber, "war open", **options)).response
    await choose_mode(club, table, "tactics")
    assert words(table).count("free seat") == 1

    await choose_mode(club, table, "quick")

    assert words(table).count("free seat") == free


async def test_somebody_who_declined_can_accept_while_it_is_open(club):
    await club.say(club.amber, "war challenge", opponent=club.basil, opponent2=club.cleo)
    await club.click(club.basil, "Decline")

    await club.click(club.basil, "Accept")
    assert "declined" not in words(club.last())
    await club.click(club.cleo, "Accept")

    assert "Waiting for amber, cleo and basil" in words(club.board())


async def test_a_moderator_who_ends_their_own_semi_final_loses_it_and_no_final_is_dealt(club):
    await begin(club, 4)
    [other] = (thread for thread in club.channel.threads if "amber" not in words(club.board(thread)))
    await club.forfeit(next(each for each in club.players if each.name in words(club.board(other))), other)
    before = len(club.channel.history())

    _, notice = await club.moderate("end")
    await club.wait(40)

    assert [each.id for each in club.channel.history()[before:] if not each.flags.ephemeral] == [notice.id]
    assert len(boards(club)) == 2 and "0 wins · 1 loss" in await club.stats(club.amber)


async def test_cancelling_any_sign_up_takes_a_confirm_and_names_who_did(club):
    sign_up = (await club.say(club.basil, "war tournament")).response

    question = (await club.amber.click(sign_up, label="Cancel")).response
    assert question.ephemeral and "Join" in buttons(sign_up)
    [notice] = (await club.amber.click(question, label="Confirm")).followups

    assert "amber stopped this: basil's tournament sign-up" in words(notice) and not notice.ephemeral


async def test_start_checks_in_whoever_presses_it(club):
    await club.say(club.amber, "war tournament", starts="15m")
    await club.wait(301)
    for player in (club.basil, club.cleo):
        await club.click(player, "Check in")

    await club.amber.click((await club.click(club.amber, "Start")).response, label="Confirm")

    assert "A knockout of 3" in words(club.find("Tournament"))


async def test_a_confirm_to_leave_a_sign_up_loses_no_match(club):
    await club.say(club.amber, "war tournament")
    for player in club.players[1:]:
        await club.click(player, "Join")
    question = (await club.say(club.basil, "war forfeit")).response
    await club.click(club.amber, "Start")

    assert "has just begun" in refusal(await club.basil.click(question, label="Confirm"))
    await club.wait(5)
    assert "no finished games" in await club.stats(club.basil) and "Withdrew" not in words(club.find("Tournament"))


@pytest.mark.parametrize(("presser", "entrants"), [(0, 0), (1, 1)])
async def test_run_it_again_leaves_out_a_host_who_did_not_play(club, presser, entrants):
    await club.say(club.amber, "war-admin settings", threads="never", pictures=False)
    bracket = (await club.say(club.amber, "war tournament", playing=False, rounds=1)).response
    for player in club.players[1:]:
        await club.click(player, "Join")
    await club.click(club.amber, "Start")
    await crowned(club, bracket)

    for _ in range(2):
        await club.click(club.players[presser], "Run it again")

    assert f"Entrants: {entrants}" in words(club.last())


async def test_the_live_board_at_a_wars_ending_asks_for_a_flip_and_the_copy_that_is_kept_does_not(club):
    await club.stacked("8 2 3 4 K 9 5", "8 5 6 7 9 2 3", wars=3)
    await club.flip()
    await club.say(club.amber, "war flip")
    ending = (await club.say(club.basil, "war flip")).response
    assert "takes the war" in words(ending) and "Waiting for amber and basil" in words(ending)
    assert "To win: first to 3 wars" in words(ending)

    await club.say(club.amber, "war flip")

    assert "takes the war" in words(ending) and "Waiting" not in words(ending) and not buttons(ending)
    assert ending.message.attachments and game_id(club.board()) == game_id(ending)


async def test_one_round_is_one_tap(club):
    assert "1 tap," in words((await club.say(club.amber, "war open", rounds=1)).response)


async def test_help_names_the_setting_that_hides_embeds_outside_its_own(club):
    assert "preview website links" in (await club.say(club.amber, "war help")).response.content
