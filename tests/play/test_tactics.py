"""Tactics, from the challenge to the records."""

import json
import logging
import re
import shlex

import pytest
from typer.testing import CliRunner

from bot import cli
from bot.demo.world import simulated
from bot.engine import tactics
from bot.sessions import lobby
from tests.play.club import Club, buttons, described, is_final, refusal, title, words
from tests.play.test_privacy import press
from tests.play.test_tournaments import begin, boards, crowned

LABELS = {"L": "Low", "M": "Middle", "H": "High"}
AMBER_WINS = "ML HL LH HH HH HM LL HM"


@pytest.fixture
def known_deal(monkeypatch):
    """Every game has the cards of the seed `vector-4`: 4, 8 and jack against 5, king and ace, for a 5."""
    deal_as(monkeypatch, "vector-4")


def deal_as(monkeypatch, seed):
    shuffle = tactics.rules.shuffle
    monkeypatch.setattr(tactics.rules, "shuffle", lambda cards, _, label: shuffle(cards, seed, label))


async def play(club, picks):
    for pair in picks.split():
        await club.wait(1)
        for player, letter in zip(club.players, pair, strict=False):
            await club.click(player, LABELS[letter])
    return words(club.board())


@pytest.mark.usefixtures("known_deal")
async def test_the_board_tells_all_in_words_and_a_war_looks_like_one(club):
    await club.without_pictures()
    await club.start(mode="tactics")

    opening = words(club.board())
    assert "Round 1 · Prize: 5 points\nTo be won: 5♦" in opening and "Points left: 104" in opening
    assert "Low 4♠ · Middle 8♠ · High J♠" in opening and "Low 5♥ · Middle K♥ · High A♥" in opening
    assert "amber took 5 points: 8♠ beat 5♥" in await play(club, "ML")
    assert "⚔️ WAR! 16 points" in await play(club, "HL LH HH") and club.board().embeds[0].colour.value == 0xE03131


@pytest.mark.usefixtures("known_deal")
async def test_a_game_counts_in_the_records_but_not_for_luck_and_they_can_be_narrowed(club):
    await club.beat(club.basil, club.amber)
    await club.start(mode="tactics")
    assert "Low 4♠ · Middle 8♠ · High J♠" in described(club.board())
    await club.predict(club.cleo, club.amber)

    final = await play(club, AMBER_WINS)

    assert "amber leads by 43 points, with only 39 left" in final and "Called it: cleo" in final
    assert "1 win · 1 loss" in (stats := await club.stats(club.amber)) and "Luck: −0.5" in stats
    assert "1 win · 0 losses" in await club.stats(club.amber, mode="tactics")
    assert "amber 1–0 basil" in await club.stats(club.amber, versus=club.basil, mode="tactics")
    assert "🥇 amber · 1 win · 1 game\n#2 basil" in await club.leaderboard(mode="tactics")
    assert "only for War" in refusal(await club.say(club.amber, "war leaderboard", mode="tactics", by="luck"))
    assert "basil · Tactics · 8 rounds" in words((await club.say(club.amber, "war history")).response)
    [file] = (await press(club, club.amber, "Download my data")).response.attachments
    assert json.loads(await file.read())["games"][-1]["picks"] == AMBER_WINS
    assert "you pick the card" in words((await club.click(club.basil, "Rematch")).response)
    await club.moderate("void", game=re.search(r"Game (\d+)", final)[1])
    assert "Be the first" in await club.leaderboard(mode="tactics")


async def test_a_pick_is_secret_until_both_are_in(tmp_path, monkeypatch, caplog):
    """One seed is played with each of the three picks."""

    async def all_that_leaves(label):
        monkeypatch.setattr(lobby, "new_secret", lambda: "5" * 32)
        caplog.clear()
        async with simulated(path := tmp_path / f"{label}.db", emoji=False) as world:
            club = Club(world, monkeypatch, path)
            await club.start(mode="tactics")
            await club.click(club.amber, label)
            await club.wait(1)
            answers = [await club.click(club.amber, "Low"), await club.say(club.basil, "war status")]
            answers += [await press(club, player, "Download my data") for player in club.players[:2]]
            await club.forfeit(club.basil)
            answers += [await club.click(club.basil, "Replay"), await press(club, club.amber, "Download my data")]
            messages = [*club.channel.history(), *(answer.response.message for answer in answers)]
            shown = [(words(m), str(m.components), [await each.read() for each in m.attachments]) for m in messages]
            return shown, [each.getMessage() for each in caplog.records if each.name.startswith("bot")]

    caplog.set_level(logging.DEBUG, "bot")
    low, middle, high = [await all_that_leaves(label) for label in LABELS.values()]

    assert low == middle == high and "is final" in str(low)


@pytest.mark.usefixtures("known_deal")
async def test_a_pick_survives_a_kill_and_an_outage_costs_no_time(club):
    await club.start(mode="tactics")
    await play(club, "ML H")

    await club.restart(away=3600)
    await club.wait(30)
    await club.click(club.basil, "Low")

    assert "J♠" in words(club.board()) and title(club.board()).startswith("Round 3")


async def test_flip_brings_the_board_down_and_says_how_to_pick(club):
    await club.start(mode="tactics")

    answer = await club.say(club.amber, "war flip")

    assert answer.response.id == club.board().id and "Low, Middle or High" in words(answer.followups[0])
    assert buttons(club.board()) == ["Low", "Middle", "High", "Predict"] and "Odds" not in words(club.board())
    assert "How to play tactics" in words((await club.say(club.amber, "war help")).response)


@pytest.mark.parametrize("forfeits", [False, True])
async def test_a_replay_steps_through_the_picks_and_its_command_gives_the_same_game(club, forfeits):
    await club.start(club.amber, club.bot, mode="tactics")
    await play(club, "H L")
    await (club.forfeit(club.amber) if forfeits else club.wait(700))
    final = club.board()

    replay = (await club.click(club.amber, "Replay")).response
    assert "picked High" in words(replay).split("\n")[1]
    await club.amber.click(replay, label="Next round")
    assert "picked Low" in words(replay).split("\n")[1]
    await club.amber.click(replay, label="Check the deal")
    checked = json.loads(
        CliRunner().invoke(cli.app, [*shlex.split(re.search("warbot (replay .*)", words(replay))[1]), "--json"]).output
    )

    assert is_final(final) and checked["points"] == [int(n) for n in re.findall(r"\((\d+)\)", described(final))]


async def test_more_seats_or_an_option_of_war_is_refused_and_usual_rules_are_ignored(club):
    await club.say(club.amber, "war-admin settings", mode="tactics", jokers=True, wars=3)

    for command, options in (("challenge", {"opponent": club.basil, "opponent2": club.cleo}), ("open", {"players": 3})):
        assert "for two players" in refusal(await club.say(club.amber, f"war {command}", **options))
    for command, option in (("open", {"peace": True}), ("open", {"minutes": 5}), ("tournament", {"rounds": 5})):
        assert "Tactics has no" in refusal(await club.say(club.amber, f"war {command}", mode="tactics", **option))
    assert "jokers" not in words((await club.say(club.amber, "war open")).response)
    await club.click(club.basil, "Join")
    assert "Low" in buttons(club.board())


async def choose_mode(club, invitation, mode):
    menu = invitation.message.components[-1].children[0].custom_id
    return await club.amber.select(invitation, [mode], custom_id=menu)


async def test_an_invitations_menu_offers_tactics_unless_three_are_seated(club):
    three = (await club.say(club.amber, "war challenge", opponent=club.basil, opponent2=club.cleo)).response
    assert "for two players" in refusal(await choose_mode(club, three, "tactics"))
    await choose_mode(club, (await club.say(club.amber, "war open", jokers=True)).response, "tactics")

    await club.click(club.basil, "Join")

    assert "Low" in buttons(club.board())


async def test_a_server_of_tactics_shows_its_usual_rules_and_plays_war_by_them(club):
    saved = (await club.say(club.amber, "war-admin settings", mode="tactics", jokers=True)).response
    table = (await club.say(club.amber, "war open")).response

    await choose_mode(club, table, "classic")

    assert "jokers" in words(saved).lower() and "jokers" in words(table).lower()


@pytest.mark.parametrize(
    ("options", "of_tactics"), [({"mode": "tactics"}, 2), ({"final": "tactics", "jokers": True}, 1)]
)
async def test_a_tournament_of_it_or_its_final_reaches_a_champion(club, options, of_tactics):
    bracket, _ = await begin(club, 3, **options)

    await crowned(club, bracket)

    assert sum("points" in words(each) and "wins" in title(each) for each in boards(club)) == of_tactics


async def test_in_a_dm_with_the_bot(club):
    board = (await club.amber.user.slash("war challenge", opponent=club.bot, mode="tactics")).response

    await club.amber.user.click(board, label="High")

    assert title(board).startswith("Round 2") and buttons(board) == ["Low", "Middle", "High", "Forfeit"]


async def test_a_forfeit_with_one_card_left_changes_nothing(club, monkeypatch):
    deal_as(monkeypatch, "vector-5")
    await club.start(mode="tactics")
    question = (await club.say(club.amber, "war forfeit")).response
    assert "last cards play themselves" in await play(club, "ML ML HL MM LH LL HM LM LM HM LL LH")

    await club.amber.click(question, label="Confirm")
    await club.wait(5)

    assert "amber wins by 14 points" in words(club.board())
