"""Replays, and the command that checks them."""

import re
import shlex

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.play.club import buttons, game_id, refusal, seed_of, title, words


async def test_a_replay_steps_privately_by_round_and_by_war(club):
    await club.stacked("K Q 8 2 3 4 A 5", "2 3 8 5 6 7 9 10 J", rounds=4, winnings="bottom")
    final = await club.finish()

    replay = (await club.say(club.cleo, "war replay", game=f"#{game_id(final)}")).response
    assert replay.ephemeral and title(replay) == "Round 1"
    await club.cleo.click(replay, label="Check the deal")
    assert title(replay) == "The deal" and seed_of(replay) not in words(final)
    assert buttons(replay) == ["Next round", "Next war", "End", "Summary"]
    assert "1 🔵 amber" in words(replay) and "2 🔶 basil" in words(replay) and "Ask its host" in words(replay)

    for label, expected in [
        ("Next round", "king beats 2"),
        ("Next war", "Captured face down from basil: 5♥ 6♥ 7♥"),
        ("Previous round", "queen beats 3"),
        ("End", "amber wins"),
        ("Previous war", "Round 3"),
        ("Summary", "Biggest pot: 10 cards, to amber in round 3"),
        ("End", "amber wins"),
    ]:
        await club.cleo.click(replay, label=label)
        assert expected in words(replay)


async def test_autocomplete_offers_only_the_callers_finished_games(club):
    mine = game_id(await club.beat(club.amber, club.basil))
    await club.beat(club.cleo, club.dex)
    await club.start()

    choices = await club.amber.autocomplete(club.channel, "war replay", "game", "bas")

    assert [choice["value"] for choice in choices] == [mine]


async def test_a_live_game_or_a_strangers_from_elsewhere_cannot_be_replayed(club):
    finished = game_id(await club.beat(club.amber, club.basil))
    await club.start()
    elsewhere = club.env.create_guild("Elsewhere")
    channel, stranger = elsewhere.create_text_channel("general"), club.member("stranger", elsewhere)

    assert "still being played" in refusal(await club.say(club.amber, "war replay", game=game_id(club.board())))
    for game in (finished, "999", "nonsense", "9" * 30, "-1"):
        assert "cannot show" in refusal(await club.say(stranger, "war replay", channel, game=game))
    assert "cannot show" in refusal(await club.cleo.user.slash("war replay", game=finished))
    assert title((await club.amber.user.slash("war replay", game=finished)).response) == "Round 1"


@pytest.mark.parametrize("ending", ["forfeit", "forfeit-mid-round", "timer", "both"])
async def test_the_shown_command_plays_the_same_game(club, ending):
    seated = club.players[: 2 if ending == "forfeit" else 3]
    await club.start(*seated, jokers=True, short="last-card", minutes=1 if ending in ("timer", "both") else 0)
    await club.flip(*seated)
    if ending == "forfeit-mid-round":
        await club.flip(club.amber)
    if ending != "timer":
        await club.forfeit(club.basil)
    final = await club.finish()
    replay = (await club.click(club.amber, "Replay")).response
    await club.amber.click(replay, label="Check the deal")
    command = re.search(r"warbot replay .*", words(replay))[0]

    output = CliRunner().invoke(app, shlex.split(command)[1:]).output

    assert ("--time-up" in command, "--forfeit" in command) == (ending in ("timer", "both"), ending != "timer")
    winner = [player.name in title(final) for player in seated].index(True)
    assert output.splitlines()[-1] == f"Seat {winner + 1} wins"
    assert f"Rounds: {re.search(r'after (.+?) round', words(final))[1]}." in output
    assert re.search(r"Fingerprint: (\w+)", output)[1] in words(replay)
    await club.amber.click(replay, label="End")
    held = dict(re.findall(r"(\w+) · (\d+) cards?", words(replay)))
    assert "[" + " ".join(held[player.name] for player in seated) + "]" in output.splitlines()[-3]


async def test_a_games_number_is_read_as_people_type_it(club):
    await club.db.run("UPDATE meta SET value = 13 WHERE key = 'last_id'")
    await club.beat(club.amber, club.basil)

    for typed in ("Game 14", "# 14", "１４", "game #14.", "Партия 14", "対戦＃１４", "Game 14 · Seed 3f", "#14 🏆 Won"):
        assert "Game 14" in words((await club.say(club.amber, "war replay", game=typed)).response), typed
    for typed in ("round 14", "14abc", "1.4", "-14", "1" * 19):
        assert "cannot show you that game" in refusal(await club.say(club.amber, "war replay", game=typed)), typed
    suggested = await club.amber.autocomplete(club.channel, "war replay", "game", "Game １４")
    assert [choice["value"] for choice in suggested] == ["14"]
