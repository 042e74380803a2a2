"""Odds, predictions, and ways into the next game. Cleo and Dex watch, unless they are dealt in."""

import re

import discord
import pytest

from bot import engine
from tests.play.club import buttons, game_id, refusal, title, words

AMBER_WINS = ("A K Q", "2 3 4")


def odds(message):
    return [int(percent) for percent in re.findall(r"(\d+)%", re.search("Odds: .*", words(message))[0])]


async def play_out(club):
    while "Flip" in buttons(club.board()):
        await club.flip()
    return words(club.board())


async def test_the_board_shows_the_engines_odds_and_a_restart_keeps_them(club):
    await club.start(mode="marathon")
    assert odds(club.board()) == [50, 50]
    for _ in range(6):
        await club.flip()
    [(seed,)] = await club.db.run("SELECT seed FROM games")
    game = engine.deal(seed, engine.Rules())
    for _ in range(6):
        game, _ = engine.step(game)

    await club.restart(away=30)

    status = (await club.say(club.cleo, "war status")).response
    assert odds(status) == [round(100 * chance) for chance in engine.odds(game)] != [50, 50]


async def test_under_rules_without_odds_a_call_has_none(club):
    await club.stacked(*AMBER_WINS, wars=1)
    assert "Odds" not in words(club.board())

    assert words((await club.predict(club.cleo, club.amber)).response).endswith("amber.")

    assert "Called it: cleo\n" in await play_out(club)
    assert "Predictions: 1 right of 1\n" in await club.stats(club.cleo)


async def test_a_call_is_private_and_final_and_outlives_a_restart(club):
    await club.start()
    first, second = [(await club.click(club.cleo, "Predict")).response for _ in range(2)]
    assert first.ephemeral and [label[2:] for label in buttons(first)] == ["amber · 50%", "basil · 50%"]
    await club.cleo.click(first, label=buttons(first)[1])

    await club.restart()

    for again in (await club.cleo.click(second, label=buttons(second)[0]), await club.click(club.cleo, "Predict")):
        assert re.fullmatch("🔮 You are backing . basil, at 50%.", words(again.response))
    assert "cleo" not in await club.flip()


async def test_the_final_board_names_the_right_boldest_first_and_stats_count_them(club):
    await club.stacked("2 A K Q J 10 9 8 7", "3 4 5 6 7 8 2 3D 4D", rounds=9)
    late, wrong = club.member("late"), club.member("wrong")
    await club.predict(club.cleo, club.amber)
    await club.flip()
    await club.predict(club.dex, club.amber)
    await club.predict(wrong, club.basil)
    await club.flip()
    await club.flip()
    await club.predict(late, club.amber)
    await club.restart()

    called = re.findall(r"(\w+) \(>?(\d+)%\)", await play_out(club))

    assert [name for name, _ in called] == ["dex", "cleo", "late"]
    assert f"Predictions: 1 right of 1 (boldest at {called[0][1]}%)" in await club.stats(club.dex)
    assert "Predictions: 0 right of 1\n" in await club.stats(wrong)


async def test_a_player_may_call_only_once_out_and_only_on_a_seat_that_is_in(club):
    await club.stacked("2", "A K 3", "4 5 6", guests=(club.basil, club.cleo))
    assert "for those who watch" in refusal(await club.click(club.amber, "Predict"))
    early = (await club.click(club.dex, "Predict")).response
    await club.flip(club.amber, club.basil, club.cleo)

    assert "That player is out" in refusal(await club.dex.click(early, label=buttons(early)[0]))
    assert len(buttons((await club.click(club.amber, "Predict")).response)) == 2
    assert "backing" in words((await club.predict(club.amber, club.cleo)).response)


async def test_a_question_left_open_cannot_call_a_finished_game_or_the_next(club):
    await club.stacked(*AMBER_WINS)
    question = (await club.click(club.cleo, "Predict")).response
    await play_out(club)
    await club.start()

    assert "That game is over" in refusal(await club.cleo.click(question, label=buttons(question)[0]))
    assert not await club.db.run("SELECT 1 FROM predictions")


@pytest.mark.parametrize("ending", ["forfeit", "stop", "void"])
async def test_calls_do_not_count_after_a(club, ending):
    await club.stacked(*AMBER_WINS)
    await club.predict(club.cleo, club.amber)

    if ending == "forfeit":
        await club.forfeit(club.basil)
    elif ending == "stop":
        await club.moderate("end")
    else:
        await play_out(club)
        assert "Predictions" in await club.stats(club.cleo)
        await club.moderate("void", game=game_id(club.board()))

    assert "Predictions" not in await club.stats(club.cleo)
    assert ending == "void" or "Called it" not in words(club.board())


async def test_a_watchers_rematch_challenges_the_winner_under_the_same_rules(club):
    await club.stacked("2", "A K Q", "3", peace=False, down=1, guests=(club.basil, club.cleo))
    await club.flip(club.amber, club.basil, club.cleo)
    await club.restart()

    question = (await club.click(club.dex, "Rematch")).response
    assert question.ephemeral and "Challenge its winner, basil" in words(question)
    await club.dex.click(question, label="Challenge")
    challenge = club.last()

    assert club.basil.mention in challenge.content and club.amber.mention not in challenge.content
    assert "1 down in a war" in words(challenge) and "Accept" in buttons(challenge)


async def test_a_draw_has_no_winner_to_take_on(club):
    await club.stacked("8", "8")
    await club.flip()
    await club.wait(3)

    assert title(club.board()) == "Draw"
    assert "no winner" in refusal(await club.click(club.cleo, "Rematch"))


async def test_status_lists_what_is_on_in_the_channels_that_the_asker_can_see(club):
    lounge, quiet = club.guild.create_text_channel("lounge"), club.guild.create_text_channel("quiet")
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    allowed = discord.PermissionOverwrite(view_channel=True)
    insider = club.member("insider")
    staff = club.guild.create_text_channel("staff", overwrites=hidden | {insider: allowed, club.bot: allowed})
    await club.start()
    await club.say(club.cleo, "war open", lounge)
    await club.say(insider, "war open", staff)
    await club.restart()

    listed = (await club.say(club.dex, "war status", quiet)).response

    assert listed.ephemeral and "insider" not in words(listed)
    assert f"amber and basil · [watch]({club.board().jump_url})" in words(listed)
    assert f"cleo's table, with 1 seated · [join]({club.last(lounge).jump_url})" in words(listed)
    assert "insider's table" in words((await club.say(insider, "war status", quiet)).response)


async def test_predictions_close_in_the_last_round(club):
    await club.stacked("K 2 Q 3 4", "2 A 3 K 5", rounds=3)
    question = (await club.click(club.cleo, "Predict")).response
    await club.flip()
    await club.flip()

    assert "Predict" not in buttons(club.board())
    await club.cleo.click(question, label=buttons(question)[0])
    assert not await club.db.run("SELECT 1 FROM predictions")


async def test_a_prediction_that_stops_counting_says_why(club):
    await club.start()
    await club.predict(club.cleo, club.amber)

    await club.forfeit(club.basil)

    assert "No prediction counts, as the game ended by forfeit." in words(club.board())
