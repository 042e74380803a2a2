"""Skipping, auto, stallers, the timer and restarts, under virtual time."""

import re

from bot.discord_ui.delivery import tracked_messages
from bot.engine import Rules
from bot.sessions import games
from bot.store import games as stored_games
from tests.play.club import buttons, is_final, title, words

PEACE_THEN_WAR = ("K Q J 8 2 3 4 A 5 9", "2 3 4 8 5 6 7 9 10 J")


async def test_skip_to_war_says_what_it_passed_over_and_hands_the_war_back(club):
    await club.stacked(*PEACE_THEN_WAR)
    await club.click(club.amber, "Skip")
    assert "⏩\u00a0Skip" in words(club.board())

    await club.click(club.basil, "Skip")
    await club.wait(30)

    assert title(club.board()) == "Round 4 · ⚔️ WAR!"
    assert "3 rounds: amber +3" in words(club.board()) and "Waiting for amber and basil" in words(club.board())


async def test_on_auto_a_war_is_three_frames_two_seconds_apart(club):
    await club.without_pictures()
    await club.stacked(*PEACE_THEN_WAR)
    await club.click(club.amber, "Auto")
    await club.click(club.basil, "Auto")
    assert "This means war" in words(club.board()) and "▮" not in words(club.board())

    await club.wait(2)
    assert "▮▮▮" in words(club.board()) and "A♠" not in words(club.board())
    await club.wait(2)
    assert "amber takes the war" in words(club.board())


async def test_a_player_takes_an_auto_seat_back_with_auto_or_with_flip(club):
    await club.stacked(*PEACE_THEN_WAR, minutes=0)
    for label in ("Auto", "Flip"):
        await club.click(club.amber, "Auto")
        assert "▶️" in words(club.board())
        await club.click(club.amber, label)
        assert "▶️" not in words(club.board())


async def test_a_second_flip_after_five_seconds_turns_a_stallers_card(club):
    await club.stacked(*PEACE_THEN_WAR)
    await club.show_up()
    await club.flip(club.amber)
    await club.wait(4)
    assert "Waiting for basil" in await club.flip(club.amber)

    await club.wait(1)
    board = await club.flip(club.amber)

    assert "Flipped for basil" in board and "king beats 2" in board
    assert title((await club.say(club.basil, "war flip")).response) == "Round 1"
    assert title((await club.say(club.basil, "war flip")).response) == "Round 2"


async def test_in_a_timed_game_a_persons_auto_seat_hurries_after_ten_seconds(club):
    await club.stacked(*PEACE_THEN_WAR)
    await club.show_up()
    await club.click(club.amber, "Auto")
    await club.wait(9)
    assert "Waiting for basil" in words(club.board())

    await club.wait(1)
    assert "Flipped for basil" in words(club.board())
    await club.wait(10)
    assert title(club.board()) == "Round 2"


async def test_nobody_is_hurried_by_a_bot_or_in_an_untimed_game(club):
    other = club.guild.create_text_channel("other")
    await club.start(club.amber, club.bot)
    await club.start(channel=other, minutes=0)
    await club.click(club.amber, "Auto", other)

    await club.wait(59)

    assert "Waiting for amber" in words(club.board()) and "Waiting for basil" in words(club.board(other))


async def test_a_minute_of_being_waited_for_across_rounds_puts_a_seat_on_auto(club):
    await club.stacked(*PEACE_THEN_WAR, minutes=0)
    await club.show_up()
    for _ in range(2):
        await club.flip(club.amber)
        await club.wait(25)
        await club.flip(club.amber)
    await club.flip(club.amber)
    await club.wait(9)
    assert "away" not in words(club.board())

    await club.wait(1)

    assert re.search(r"basil.*💤 away", words(club.board())) and "jack beats 4" in words(club.board())


async def test_an_abandoned_game_plays_itself_out_counts_and_frees_its_channel(club):
    await club.start(mode="marathon")

    await club.assert_seed_agrees(await club.finish(), club.players, Rules())

    assert "1 game" in words((await club.say(club.amber, "war leaderboard")).response)
    await club.start()
    assert title(club.board()) == "Round 1" and not club.channel.threads


async def test_the_classic_timer_runs_out_after_fifteen_minutes(club):
    await club.start(club.amber, club.bot)
    await club.show_up()
    for _ in range(17):
        await club.wait(50)
        await club.flip(club.amber)
    await club.wait(49)
    assert "Time is up <t:" in words(club.board())

    await club.wait(1)

    assert re.search(r"Time is up(, and|! This round)|the lead is shared", words(club.board()))


async def test_timed_edits_outlive_the_interactions_token(club):
    await club.start(mode="marathon")
    await club.show_up()
    await club.env.advance_time(59)
    club.env.backend.advance_clock(900)

    await club.assert_seed_agrees(await club.finish(), club.players, Rules())

    last_edit = [request for request in club.env.http_requests if request.method == "PATCH"][-1]
    assert last_edit.path.startswith("/channels/")


async def test_the_timer_lets_a_begun_round_finish(club):
    await club.stacked(*PEACE_THEN_WAR, minutes=1)
    await club.show_up()
    await club.wait(50)
    await club.flip()
    await club.flip(club.amber)
    await club.wait(11)
    assert "This round is the last" in words(club.board())

    assert "Time is up, and amber holds most cards after 2 rounds" in await club.flip(club.basil)


async def test_after_a_restart_mid_war_the_old_buttons_play_the_same_cards(club):
    await club.stacked("8 2 3 4 K 9", "8 5 6 7 9 2")
    await club.flip()
    await club.flip(club.amber)

    await club.restart()

    assert "amber takes the war and 10 cards: king beats 9" in await club.flip(club.basil)


async def test_a_restart_gives_every_clock_back_the_time_away(club):
    other = club.guild.create_text_channel("other")
    await club.stacked(*PEACE_THEN_WAR, minutes=1)
    await club.flip()
    invitation = (await club.say(club.cleo, "war challenge", other, opponent=club.dex)).response
    await club.wait(40)

    await club.restart(away=3600)
    await club.restart(away=3600)
    await club.wait(19)
    assert not is_final(club.board()) and "away" not in words(club.board())
    await club.wait(2)
    assert is_final(club.board()) and buttons(invitation)
    await club.wait(1735)
    assert "Accept" in buttons(invitation)
    await club.wait(5)
    assert title(invitation) == "Invitation expired"


async def test_a_table_on_auto_carries_on_after_a_restart(club):
    await club.start(mode="quick")
    await club.click(club.amber, "Auto")
    await club.click(club.basil, "Auto")

    await club.restart(away=100)

    await club.assert_seed_agrees(await club.finish(), club.players, Rules(wars=3))


async def requests_each_second(club, seconds):
    counts = []
    for _ in range(seconds):
        before = len(club.env.http_requests)
        await club.wait(1)
        counts.append(len(club.env.http_requests) - before)
    return counts


async def test_many_tables_edit_freely_by_token_and_share_the_bots_budget_once_they_have_none(club):
    channels = [club.guild.create_text_channel(f"table-{n}") for n in range(52)]
    for channel in channels:
        await club.start(club.member(channel.name), club.bot, channel=channel, wars=2)
        await club.show_up(channel)
    await club.wait(599.5)
    assert max(await requests_each_second(club, 3)) == 52  # more than Discord's global limit of 50

    await club.restart()

    assert max(await requests_each_second(club, 45)) == 25
    assert all([is_final(await club.finish(channel)) for channel in channels])


async def test_games_that_do_not_fit_in_memory_play_on_from_the_database(club, monkeypatch):
    monkeypatch.setattr(games, "TABLES_KEPT", 2)
    monkeypatch.setattr(tracked_messages, "MOST_QUIET", 1)
    await club.restart()
    channels = first, second, third = [club.guild.create_text_channel(f"table-{n}") for n in range(3)]
    for channel in channels:
        await club.start(channel=channel, wars=2)
    read, live_in = [], stored_games.live_in
    monkeypatch.setattr(stored_games, "live_in", lambda sql, where: read.append(where) or live_in(sql, where))

    # Only a game that is not one of the last two to move is read again.
    for channel in (third, second, first, second, third):
        await club.click(club.amber, "Flip", channel)
    assert read == [first.id, third.id]

    for player in club.players[:2]:
        for channel in channels:
            await club.click(player, "Auto", channel)
    for channel in channels:
        await club.assert_seed_agrees(await club.finish(channel), club.players, Rules(wars=2))
        assert len(channel.history()) == 1
