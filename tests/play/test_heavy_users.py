"""Double clicks, and people who ask for a lot."""

import re
import threading

from bot import engine
from bot.store import replaying
from tests.play.club import buttons, game_id, refusal, title, words
from tests.play.test_privacy import press


def titles(club):
    return [title(message) for message in club.channel.history() if message.embeds and not message.flags.ephemeral]


async def test_rematch_pressed_again_and_again_starts_one_game_and_leaves_no_invitation(club):
    final = await club.beat(club.amber, club.basil)
    for player in (club.amber, club.basil):
        await player.click(final, label="Rematch")

    for player in (club.amber, club.basil):
        assert "already begun" in refusal(await player.click(final, label="Rematch"))
    assert titles(club) == ["🏆 amber wins!", "Round 1"] and not club.channel.threads


async def test_at_a_table_of_three_a_second_rematch_leaves_one_invitation(club):
    await club.start(*club.players[:3])
    for player in (club.amber, club.basil):
        await club.forfeit(player)

    for player in (club.amber, club.basil):
        await club.click(player, "Rematch")

    assert sum("deciding" in words(message) for message in club.channel.history()) == 1


async def test_a_rematch_with_the_bot_pressed_twice_is_one_game(club):
    await club.start(club.amber, club.bot)
    await club.forfeit(club.amber)
    final = club.board()

    await club.amber.click(final, label="Rematch")
    assert "already starting" in refusal(await club.amber.click(final, label="Rematch"))
    await club.wait(10)
    assert "already begun" in refusal(await club.amber.click(final, label="Rematch"))

    assert titles(club).count("Round 1") == 1 and not club.channel.threads


async def test_one_person_can_start_ten_live_games_and_no_more(club):
    await club.start(club.amber, club.bot)
    await club.say(club.amber, "war open", other := club.guild.create_text_channel("other"), players=2)
    for _ in range(9):
        await club.wait(5)
        await club.start(club.amber, club.bot)

    assert "already has 10 games" in refusal(await club.say(club.amber, "war challenge", opponent=club.basil))
    assert "already has 10 games" in refusal(await club.click(club.dex, "Join", other))
    await club.start(club.basil, club.amber)
    assert len(club.channel.threads) == 10

    await club.forfeit(club.amber)
    assert title((await club.click(club.amber, "Start", other)).response) == "Round 1"


async def test_costly_lookups_are_limited_for_one_person_and_flips_never_are(club):
    await club.start()
    for _ in range(20):
        await club.leaderboard()

    assert "try again in 1 second." in refusal(await club.say(club.amber, "war stats"))
    assert "Be the first" in await club.leaderboard(club.basil)
    for _ in range(25):
        assert not (await club.say(club.amber, "war flip")).ephemeral
        assert not (await club.click(club.basil, "Flip")).ephemeral
    await club.wait(1)
    assert "Be the first" in await club.leaderboard()


async def test_privacy_toggles_are_limited(club):
    last = await press(club, club.amber, *["Hide from global board", "Show on global board"] * 5)

    assert "try again in 5 seconds" in refusal(await club.amber.click(last.response, label="Hide from global board"))


async def test_a_long_game_is_replayed_once_and_never_on_the_event_loop(club, monkeypatch):
    await club.start(mode="marathon")
    final = await club.finish()
    rounds = int(re.search(r"after (\d+) rounds", words(final))[1])
    monkeypatch.setattr(replaying, "QUICK_STEPS", rounds - 1)
    step, steps_on_the_loop = engine.replays.step, []

    def watched(game):
        steps_on_the_loop.append(threading.current_thread() is threading.main_thread())
        return step(game)

    monkeypatch.setattr(engine.replays, "step", watched)
    replay = (await club.say(club.amber, "war replay", game=game_id(final))).response
    assert len(steps_on_the_loop) >= rounds and not any(steps_on_the_loop)

    steps_on_the_loop.clear()
    for label in ("End", "Previous round", "Previous round"):
        await club.amber.click(replay, label=label)
    assert title(replay).startswith(f"Round {rounds - 2}") and not steps_on_the_loop
    await club.click(club.amber, "Rematch")
    assert not any(steps_on_the_loop)


async def test_a_game_together_forgives_earlier_challenges(club):
    for _ in range(3):
        await club.say(club.amber, "war challenge", opponent=club.basil)
        await club.click(club.amber, "Decline")
    await club.beat(club.basil, club.amber)

    assert buttons((await club.click(club.amber, "Rematch")).response) == ["Accept", "Decline"]
