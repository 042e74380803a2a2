"""Stopping, voiding and excluding, in the open. Amber is the server's moderator."""

import pytest

from tests.play.club import buttons, game_id, refusal, title, words
from tests.play.test_privacy import DAY, press
from tests.play.test_tournaments import begin


async def test_with_several_things_going_on_a_moderator_picks_one(club):
    sign_up = (await club.say(club.dex, "war tournament")).response
    await club.start(club.basil, club.cleo)

    asked, notice = await club.moderate("end", label="Stop 2")

    assert "1 Game 2 · basil and cleo\n2 dex's tournament sign-up" in asked
    assert words(notice) == "amber stopped this: dex's tournament sign-up"
    assert title(sign_up) == "Tournament called off" and "Flip" in buttons(club.board())


async def test_a_confirm_for_an_invitation_does_not_stop_the_game_that_it_has_become(club):
    await club.say(club.basil, "war challenge", opponent=club.cleo)
    question = (await club.say(club.amber, "war-admin end")).response
    await club.click(club.cleo, "Accept")

    assert "out of date" in refusal(await club.amber.click(question, label="Confirm"))
    assert "Flip" in buttons(club.board())


@pytest.mark.parametrize("rival", ["person", "bot"])
async def test_a_moderator_with_a_seat_forfeits_however_the_game_stands(club, rival):
    await club.stacked("A K 4", "2 3 5", guests=[club.basil if rival == "person" else club.bot], wars=3)

    asked, notice = await club.moderate("end")

    assert "for you this is a forfeit" in asked and "could not stop it, and forfeits" in words(notice)
    assert "wins!" in title(club.board()) and "0 wins · 1 loss" in await club.stats(club.amber)


async def test_at_a_larger_table_the_others_play_on_and_the_moderator_cannot_stop_them(club):
    await club.start(club.amber, club.basil, club.cleo, mode="blitz")
    await club.moderate("end")

    assert "undo your own loss" in refusal(await club.say(club.amber, "war-admin end"))
    assert "amber" not in title(await club.finish()) and "1 loss" in await club.stats(club.amber)


async def test_a_moderator_who_stops_their_final_makes_the_other_finalist_champion(club):
    bracket, entrants = await begin(club, 3)
    [thread] = club.channel.threads
    quitter = next(each for each in entrants[1:] if each.name in words(club.board(thread)))
    [rival] = set(entrants[1:]) - {quitter}
    await club.forfeit(quitter, thread)

    _, notice = await club.moderate("end")
    await club.wait(5)

    assert "withdrew from this tournament, which decided it" in words(notice)
    assert title(bracket) == f"🏆 {rival.name} is the champion!" and "1 loss" in await club.stats(club.amber)


async def test_stopping_a_tournament_from_its_channel_does_not_escape_a_loss_in_its_thread(club):
    await begin(club, 4)
    [thread] = [thread for thread in club.channel.threads if "amber" in words(club.board(thread))]
    [rival] = [player for player in club.players[1:] if player.name in words(club.board(thread))]
    club.stack(*("2 K 4", "A 3 5")[:: 1 if "🔵 amber" in words(club.board(thread)) else -1])
    await club.restart()
    for player in (club.amber, rival):
        await club.click(player, "Flip", thread)

    asked, notice = await club.moderate("end")

    assert "you withdraw first" in asked and "withdrew first" in words(notice) and club.find("Tournament stopped")
    assert "1 loss" in await club.stats(club.amber) and "1 win" in await club.stats(rival)


@pytest.mark.parametrize(("hands", "has_lost"), [(("K 5", "2", "Q 5 6 7 8"), True), (("K 5", "Q 5 6 7 8", "2"), False)])
async def test_a_void_of_a_draw_between_two_of_three_goes_by_the_moderators_own_result(club, hands, has_lost):
    club.stack(*hands)
    await club.start(club.basil, club.amber, club.cleo)
    await club.flip(club.amber, club.basil, club.cleo)
    await club.flip(club.basil, club.cleo if has_lost else club.amber)
    await club.wait(3)
    assert title(club.board()) == "Draw"

    _, notice = await club.moderate("void", game=game_id(club.board()))

    assert ("amber's own loss" in words(notice)) == has_lost


async def test_a_void_is_described_confirmed_announced_and_can_be_undone(club):
    await club.stacked("2 3", "A K")
    await club.predict(club.cleo, club.basil)
    number = game_id(await club.finish())
    before = [await club.stats(player) for player in club.players]

    asked, notice = await club.moderate("void", game=number)
    await club.restart()

    assert "amber and basil\n> 🏆 basil wins! · <t:" in asked and "amber's own loss" in words(notice)
    assert "Be the first" in await club.leaderboard()
    assert "🚫 voided" in words((await club.say(club.basil, "war replay", game=number)).response)
    assert "Manage Server" in refusal(await club.basil.click(notice, label="Undo"))
    assert "counts again" in words((await club.amber.click(notice, label="Undo")).followups[0])
    assert "amber has undone that" in words(notice) and not buttons(notice)
    assert [await club.stats(player) for player in club.players] == before
    assert "nothing to undo" in refusal(await club.say(club.amber, "war-admin void", game=number, undo=True))


async def test_an_invitation_warns_of_the_cap_and_a_void_passes_on_no_place_under_it(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    first = game_id(await club.beat(club.amber, club.basil))
    assert "will be unranked" in words((await club.say(club.amber, "war challenge", opponent=club.basil)).response)
    table = (await club.say(club.amber, "war open")).response
    assert "unranked" not in words(table)
    await club.click(club.basil, "Join")
    assert "will be unranked" in words(table)
    await club.beat(club.amber, club.basil)
    assert "1 round · unranked" in words((await club.say(club.amber, "war history")).response)

    _, notice = await club.moderate("void", game=first)

    assert "own loss" not in words(notice) and "amber" not in await club.leaderboard()
    assert "unranked" in words((await club.say(club.amber, "war history")).response)


async def test_an_excluded_person_leaves_this_servers_boards_and_comes_back_whole(club):
    for loser in (club.cleo, club.dex):
        await club.beat(club.basil, loser)
    await club.beat(club.cleo, club.dex)

    notice = (await club.say(club.amber, "war-admin exclude", player=club.basil)).response
    await club.beat(club.basil, club.amber)

    assert not notice.ephemeral and "took basil off" in words(notice)
    assert "🥇 cleo" in await club.leaderboard() and "basil" not in await club.leaderboard(period="all")
    assert "basil · 3 wins" in await club.leaderboard(scope="global")
    assert club.basil.mention in words((await club.say(club.amber, "war-admin settings")).response)
    assert "already" in refusal(await club.say(club.amber, "war-admin exclude", player=club.basil))
    await club.say(club.amber, "war-admin exclude", player=club.basil, undo=True)
    assert "🥇 basil · 3 wins" in await club.leaderboard()


async def test_a_newcomer_does_not_pay_for_a_deleted_opponent_whose_trace_goes_with_the_day(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    await club.beat(club.amber, club.basil)
    await press(club, club.basil, "Delete my data", "Confirm")

    assert "Unranked" not in words(await club.beat(club.amber, club.cleo))
    assert "Unranked" in words(await club.beat(club.amber, club.basil))
    await club.restart(away=DAY)
    assert not await club.db.run("SELECT 1 FROM results WHERE trace IS NOT NULL")


async def test_what_is_done_in_a_moderators_channel_is_said_outside_it_too(club):
    staff = club.guild.create_text_channel("staff")
    await club.say(club.amber, "war-admin settings", channel=club.channel)

    await club.moderate("void", staff, game=game_id(await club.beat(club.basil, club.amber)))
    await club.say(club.amber, "war-admin exclude", staff, player=club.basil)

    void, exclusion = club.channel.history()[-2:]
    assert "amber's own loss" in words(void) and "took basil off" in words(exclusion)


async def test_an_undo_cannot_rank_more_games_than_the_cap(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    first = game_id(await club.beat(club.amber, club.basil))
    await club.moderate("void", game=first)
    assert "Unranked" in words(await club.beat(club.basil, club.amber))

    await club.say(club.amber, "war-admin void", game=first, undo=True)

    assert "amber · 1 win · 1 game\n#2 basil · 0 wins · 1 game" in await club.leaderboard()


async def test_an_undo_by_command_strikes_every_copy_of_the_notice(club):
    staff, number = club.guild.create_text_channel("staff"), game_id(await club.beat(club.basil, club.cleo))
    _, notice = await club.moderate("void", staff, game=number)
    copy = club.channel.history()[-1].id
    await club.restart()

    await club.say(club.amber, "war-admin void", staff, game=number, undo=True)

    for struck in (notice, next(each for each in club.channel.history() if each.id == copy)):
        assert "amber has undone that" in words(struck) and not buttons(struck)


async def test_an_excluded_player_is_told_so_where_they_look_for_their_rank(club):
    await club.beat(club.basil, club.cleo)
    await club.say(club.amber, "war-admin exclude", player=club.basil)

    for told in (await club.leaderboard(club.basil), await club.stats(club.basil)):
        assert "A moderator has taken basil off" in told
    assert "moderator" not in await club.leaderboard(club.cleo) + await club.leaderboard(club.basil, scope="global")
