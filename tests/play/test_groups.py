"""Invitations, open tables, bot seats and threads."""

from datetime import timedelta

import discord

from bot.engine import Forfeit, Moment, Rules
from tests.play.club import buttons, is_final, refusal, title, words


async def test_a_challenge_expires_by_itself_and_counts_for_nothing(club):
    invitation = (await club.say(club.amber, "war challenge", opponent=club.basil)).response
    await club.wait(1799)
    assert buttons(invitation)

    await club.wait(2)

    assert title(invitation) == "Invitation expired" and buttons(invitation) == ["Challenge again", "Play the bot"]
    assert "no finished games" in words((await club.say(club.basil, "war stats")).response)


async def test_only_the_invited_can_answer_and_a_new_invitation_replaces_the_last(club):
    first = (await club.say(club.amber, "war challenge", opponent=club.basil)).response
    assert "someone else" in refusal(await club.click(club.cleo, "Accept"))
    assert "yours" in refusal(await club.click(club.amber, "Accept"))

    second = (await club.say(club.amber, "war challenge", opponent=club.cleo)).response
    await club.click(club.cleo, "Decline")

    assert (title(first), title(second)) == ("Invitation replaced", "Challenge declined")


async def test_after_one_declines_the_host_may_start_with_the_rest(club):
    await club.say(club.amber, "war challenge", opponent=club.basil, opponent2=club.cleo)
    await club.click(club.cleo, "Accept")
    await club.click(club.basil, "Decline")
    assert "basil declined" in words(club.last()) and "amber must press Start" in words(club.last())
    assert club.last().content == club.amber.mention

    await club.click(club.amber, "Start")

    assert "🔶 cleo · 26 cards" in words(club.board())


async def test_an_open_table_seats_people_in_order_and_starts_when_full(club):
    await club.say(club.amber, "war open", players=3)
    assert "at least 2" in refusal(await club.click(club.amber, "Start"))
    assert "Cancel" in refusal(await club.click(club.amber, "Leave"))
    await club.click(club.basil, "Join")
    await club.click(club.basil, "Join")
    for label in ("Start", "Add bot", "Cancel"):
        assert "Only the host" in refusal(await club.click(club.basil, label))
    await club.click(club.basil, "Leave")
    await club.click(club.dex, "Join")
    await club.click(club.cleo, "Join")

    assert "🔵 amber · 17 cards\n🔶 dex · 17 cards\n🟩 cleo · 17 cards" in words(club.board())


async def test_the_host_can_add_bots_and_start_short_handed(club):
    await club.say(club.amber, "war open", mode="blitz")
    await club.click(club.amber, "Add bot")
    await club.click(club.amber, "Add bot")
    await club.click(club.amber, "Start")

    assert "Warbot 2 · 17 cards\n" in words(club.board())
    assert is_final(await club.finish())


async def test_an_open_table_lasts_five_minutes_unless_cancelled(club):
    await club.say(club.amber, "war open")
    await club.wait(299)
    await club.click(club.amber, "Cancel")

    assert title(club.last()) == "Invitation cancelled"


async def test_against_the_bot_one_click_is_one_round_and_no_leaderboard_counts_it(club):
    await club.stacked("K Q", "7 3", guests=[club.bot])

    assert "king beats 7" in await club.flip(club.amber)
    await club.flip(club.amber)

    assert title(club.board()) == "🏆 amber wins!"
    assert "1 win" in words((await club.say(club.amber, "war stats")).response)
    for scope in ("server", "global"):
        assert "Be the first" in words((await club.say(club.amber, "war leaderboard", scope=scope)).response)


async def test_a_game_with_the_bot_in_its_dm(club):
    alone = club.env.create_user("alone")
    assert "Only you and I" in refusal(await alone.slash("war challenge", opponent=club.basil.user))

    board = (await alone.slash("war challenge", opponent=club.bot, mode="blitz")).response
    await alone.click(board, label="Auto")
    await club.wait(60)

    assert is_final(board)
    assert "1 win ·" in words((await alone.slash("war stats")).response)


async def test_a_forfeit_at_a_table_of_three_lets_the_others_play_on(club):
    seated = club.players[:3]
    await club.start(*seated, mode="blitz")
    await club.flip(club.amber)
    await club.forfeit(club.basil)
    assert "forfeited" in words(club.board()) and "Waiting for cleo." in words(club.board())

    final = await club.finish()

    await club.assert_seed_agrees(final, seated, Rules(players=3, rounds=15), forfeits=(Forfeit(1, Moment(0, 1)),))
    assert "0 wins · 1 loss" in words((await club.say(club.basil, "war stats")).response)


async def test_in_a_busy_channel_a_new_game_opens_in_a_public_thread(club):
    await club.start()

    await club.start(club.cleo, club.amber)

    [thread] = club.channel.threads
    assert thread.name == "War: cleo and amber" and thread.mention in words(club.last())
    assert club.env.bot.get_channel(thread.id).type is discord.ChannelType.public_thread
    await club.click(club.amber, "Flip", thread)
    assert "Waiting for cleo." in words(club.board(thread)) and "Waiting for amber and" in words(club.board())


async def test_without_threads_the_refusal_links_to_the_live_game(club):
    no_threads = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = club.guild.create_text_channel("plain", overwrites=no_threads)
    await club.say(club.cleo, "war challenge", channel, opponent=club.dex)
    waiting = club.last(channel)
    await club.start(channel=channel)
    link = club.board(channel).jump_url

    assert link in refusal(await club.say(club.dex, "war open", channel))
    assert link in refusal(await club.dex.click(waiting, label="Accept"))

    await club.forfeit(club.amber, channel)
    assert title((await club.dex.click(waiting, label="Accept")).response) == "Round 1"


async def test_a_fourth_unwanted_challenge_in_ten_minutes_is_refused(club):
    async def challenge(opponent=club.basil):
        return await club.say(club.amber, "war challenge", opponent=opponent)

    await challenge()
    await club.click(club.basil, "Decline")
    await challenge()
    await challenge()
    await club.wait(121)

    assert "ten minutes" in refusal(await challenge())
    assert not (await challenge(club.cleo)).ephemeral
    await club.wait(480)
    assert not (await challenge()).ephemeral


async def test_a_forfeit_is_told_in_its_own_round_with_what_becomes_of_the_pot(club):
    await club.stacked("K 2 3", "2 A 4", "3 4 5", rounds=3)
    await club.flip(*club.players[:3], club.amber)
    await club.forfeit(club.basil)
    assert title(club.board()) == "Round 2" and "basil forfeits, and their cards leave play" in words(club.board())
    assert "basil has forfeited, so the pot of 3 cards leaves play" in await club.flip(club.cleo)
    assert "takes" not in words(club.board())

    await club.finish()
    replay = (await club.click(club.amber, "Replay")).response
    told = [words(replay), words((await club.amber.click(replay, label="Next round")).response)]
    assert ["basil forfeits" in text or "forfeited" in text for text in told] == [False, True]


async def test_a_rematch_uses_todays_nickname(club):
    renamed = club.member("renamed", nick="Old")
    await club.beat(club.amber, renamed)
    club.env.backend.get_member(club.guild.id, renamed.id).nick = "New"

    await club.click(club.amber, "Rematch")
    await club.click(renamed, "Accept")

    assert "New" in words(club.board()) and "Old" not in await club.leaderboard()


async def test_a_game_in_a_thread_pings_its_players_and_takes_the_secret_with_it(club):
    await club.start()

    await club.start(club.cleo, club.dex)

    [thread] = club.channel.threads
    assert {user.id for user in club.board(thread).mentions} == {club.cleo.id, club.dex.id}
    assert [row["secret"] for row in await club.db.run("SELECT secret FROM invitations")] == [""]


async def test_a_member_who_is_timed_out_cannot_be_challenged_until_that_ends(club):
    until = (club.env.now() + timedelta(minutes=5)).isoformat()
    club.env.backend.get_guild(club.guild.id).members[club.basil.id].timed_out_until = until

    assert "basil is timed out" in refusal(await club.say(club.amber, "war challenge", opponent=club.basil))
    await club.restart(away=301)
    assert "declares War" in words((await club.say(club.amber, "war challenge", opponent=club.basil)).response)
