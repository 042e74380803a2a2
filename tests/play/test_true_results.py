"""No top place can be had by a trick."""

import re

import pytest

from bot.demo.backstage import click_late
from tests.play.club import buttons, described, game_id, is_final, title, words
from tests.play.test_privacy import press
from tests.play.test_tactics import AMBER_WINS, deal_as, play
from tests.play.test_tournaments import begin, boards, crowned


async def seen_by_the_second(club, *hands):
    """All that the channel shows once the first of two has flipped."""
    await club.stacked(*hands)
    await club.flip(club.amber)
    board = club.board()
    shown = re.sub(r"Game \d+|<t:\d+", "", words(board)), described(board), await board.attachments[0].read()
    await club.wait(310)
    assert title(club.board()) == "Game called off"
    return shown


async def test_nothing_of_the_deal_shows_while_somebody_can_walk_away(club):
    assert await seen_by_the_second(club, "A K Q", "2 3 4") == await seen_by_the_second(club, "2 3 4", "A K Q")


async def test_two_who_are_both_there_play_the_first_round_with_one_tap_each(club):
    await club.stacked("K 2 3", "7 4 5")
    assert "king beats 7" in await club.flip()
    await club.forfeit(club.amber)

    await club.start(mode="tactics")
    assert (await play(club, "LH")).startswith("Round 2")


async def test_tactics_stays_face_down_for_a_host_who_has_looked_away(club):
    await club.say(club.amber, "war challenge", opponent=club.basil, mode="tactics")
    await club.wait(60)
    await club.click(club.basil, "Accept")
    board = club.board()
    await click_late(club.basil, board, f"war:pick:{game_id(board)}:1:H")
    assert not board.attachments and not re.search("[♠♥♦]|Prize", words(club.board()))

    await club.click(club.amber, "I'm here")

    assert "Prize" in title(club.board()) and "picked" not in words(club.board())
    assert is_final(await club.finish())


async def test_a_tournament_that_nobody_touches_gives_no_win_place_title_or_badge(club):
    bracket, entrants = await begin(club, 4, threads="never")
    name = await crowned(club, bracket)
    [champion] = (each for each in entrants if each.name == name)

    stats = await club.stats(champion)
    assert "Wins that were not earned: 2" in stats and not re.search("Rank|titles|Badges", stats)
    assert "1 win" not in await club.leaderboard() and "made no move" in words(boards(club)[-1])
    assert "no title" in words(club.find("champion"))


async def test_a_title_goes_with_its_final_and_the_notice_says_so(club):
    bracket, entrants = await begin(club, 4, threads="never")
    while "champion" not in title(bracket):
        await club.show_up()
        await club.wait(21)
    champion, final = next(each for each in entrants if each.name in title(bracket)), game_id(boards(club)[-1])
    assert "titles: 🏆 1" in await club.stats(champion) and "titles" not in await club.stats(champion, mode="tactics")

    _, notice = await club.moderate("void", game=final)
    assert f"{champion.name} loses the tournament's title" in words(notice)
    assert "titles" not in await club.stats(champion) and "1 win" in await club.stats(champion)

    assert "title again" in words((await club.say(club.amber, "war-admin void", game=final, undo=True)).response)


async def test_voiding_ones_own_loss_gains_no_win(club):
    await club.say(club.amber, "war-admin settings", cap=1)
    loss = game_id(await club.beat(club.basil, club.amber))
    await club.beat(club.amber, club.basil)

    await club.moderate("void", game=loss)

    assert "amber" not in await club.leaderboard()


async def test_veteran_counts_no_game_that_was_given_up_before_a_card_was_turned(club):
    await club.beat_by_forfeit(club.basil, club.amber)
    await club.beat(club.basil, club.amber)

    for player in (club.amber, club.basil):
        card = (await club.say(player, "war stats")).response
        assert "1 of 50" in words((await player.click(card, label="My badges to earn")).response)


@pytest.fixture
async def after_tactics(club, monkeypatch):
    """Amber has beaten basil at tactics, and cleo has beaten dex at War, as basil predicted."""
    deal_as(monkeypatch, "vector-4")
    await club.start(mode="tactics")
    await play(club, AMBER_WINS)
    club.stack("A K Q", "2 3 4")
    await club.start(club.cleo, club.dex, rounds=3)
    await club.predict(club.basil, club.cleo)
    await club.finish()


@pytest.mark.usefixtures("after_tactics")
async def test_luck_lists_only_those_who_have_played_war(club):
    assert re.findall("amber|basil|cleo|dex", await club.leaderboard(by="luck")) == ["cleo", "dex"]


@pytest.mark.usefixtures("after_tactics")
async def test_tactics_narrows_all_that_is_shown(club):
    await club.end_season()

    assert "Predictions" in await club.stats(club.basil) and "crowns" in await club.stats(club.amber)
    narrowed = await club.stats(club.basil, mode="tactics") + await club.stats(club.amber, mode="tactics")
    assert not re.search("Predictions|crowns|Badges", narrowed)
    assert "no game of this mode together" in await club.stats(club.cleo, versus=club.dex, mode="tactics")


@pytest.mark.parametrize("is_champion", [True, False])
@pytest.mark.usefixtures("after_tactics")
async def test_nobody_inherits_a_closed_seasons_gold_at_tactics(club, is_champion):
    if not is_champion:
        await club.beat(club.cleo, club.dex)
    await club.end_season()

    await press(club, club.amber, "Delete my data", "Confirm")

    assert "🥇 a former player · 1 win · 1 game\n#2 basil" in await club.leaderboard(club.dex, mode="tactics", season=1)


async def test_a_walk_away_is_told_in_the_result_and_the_replay(club):
    await club.start(mode="tactics")
    await play(club, "HL")
    final = await club.finish()

    assert re.search(r"Away: amber from round 2, with \d+ random picks, basil from round 2", words(final))
    replay = (await club.amber.click(final, label="Replay")).response
    assert "picked High" in words(replay) and "Away: amber from round 2" in words(replay)
    await club.amber.click(replay, label="Next round")
    assert words(replay).count("at random") == 2


async def test_at_war_only_somebody_who_is_still_away_at_the_end_is_named(club):
    await club.stacked("A K Q J 10 9 8", "2 3 4 5 6 7 2D", rounds=4)
    await club.flip()
    await club.flip(club.amber)
    await club.wait(61)
    await club.flip(club.amber)
    assert "Flip" in buttons(club.board())

    assert "Away: basil from round 2\n" in await club.flip(club.amber)


async def test_a_host_who_was_taken_to_be_there_and_is_silent_gets_a_ping_and_five_minutes(club):
    await club.start(mode="tactics")
    await club.click(club.basil, "Low")

    await club.wait(31)
    assert club.board().content == club.amber.mention
    await club.wait(260)
    assert title(club.board()).startswith("Round 1")

    await club.wait(10)
    assert "Random pick for amber" in words(club.board())
