import json
import re

import pytest

from bot import engine
from bot.engine import tactics
from tests.cli.test_simulate_and_replay import warbot
from tests.engine.test_tactics import VECTORS

EARLY, FULL = "ML HL LH HH HH HM LL HM", "ML ML HL MM LH LL HM LM LM HM LL LH HH"
"""The picks of vector-4, which ends after round 8, and of vector-5."""
DAILY = "HL LL HM LM HH LL HM LH HH LH HL LL HH"
"""All 13 rounds of vector-4, against house."""


def answer(command):
    return json.loads(warbot(f"{command} --json").stdout)


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["shows"])
def test_replay_gives_the_known_answers(vector):
    found = answer(f"replay {vector['seed']} --mode tactics --picks '{vector['picks']}'")

    assert found == {key: vector[key] for key in ("winner", "rounds", "points", "wars")}


def test_replay_tells_each_round_however_the_picks_are_typed():
    told = warbot(f"replay vector-4 --mode tactics --picks '{EARLY}'").stdout
    lines = told.splitlines()

    assert lines[0] == f"Fingerprint: {engine.fingerprint('vector-4')}"
    assert lines[8] == "Round 5: for AD+2D; 1: QS (H of 4S 5S QS), 2: JH (H of 2H 3H JH); seat 1 takes 16 [24 11]"
    assert lines[-2:] == ["Rounds: 8. Wars: 1. Ending: a lead too great to catch.", "Seat 1 wins"]
    assert warbot("replay vector-4 --mode tactics --picks ' ml,hl, lh  HH hH,HM LL HM,'").stdout == told


@pytest.mark.parametrize(
    ("flags", "winner", "rounds"),
    [
        ("--forfeit 2@0", 1, 0),
        ("--forfeit 2@0 --picks ''", 1, 0),
        ("--forfeit 1@5 --picks 'ML HL LH HH HH'", 2, 5),
        (f"--all-rounds --picks '{EARLY} LL LL LL LL HH'", 1, 13),
    ],
)
def test_forfeits_and_the_daily_deal(flags, winner, rounds):
    found = answer(f"replay vector-4 --mode tactics {flags}")

    assert (found["winner"], found["rounds"]) == (winner, rounds)


def test_the_daily_deal_gives_the_best_score_and_the_ways_beaten():
    command = f"replay vector-4 --mode tactics --all-rounds --picks '{DAILY}'"
    found = answer(command)

    assert (found["points"][0], found["best"], found["beaten"]) == (44, 77, 163_490)
    assert set(found) == {"winner", "rounds", "wars", "points", "best", "beaten"}
    assert warbot(command).stdout.splitlines()[-3:-1] == [
        "Best score for seat 1 against house: 77.",
        "A score of 44 beats 163,490 of the 354,294 ways to play.",
    ]


def test_a_forfeited_deal_has_a_best_score_and_no_place_among_the_ways():
    command = "replay vector-4 --mode tactics --all-rounds --picks 'HL LL' --forfeit 1@2"
    found = answer(command)

    assert (found["best"], found["beaten"]) == (77, None)
    assert warbot(command).stdout.splitlines()[-2] == "Best score for seat 1 against house: 77."


def test_replay_says_when_seat_2_did_not_play_as_house():
    told = warbot(f"replay vector-4 --mode tactics --all-rounds --picks 'HL LH {DAILY[6:]}'").stdout

    assert re.findall(r"In round (\d+), seat 2 did not pick as house does", told) == ["2"]


def test_simulate_seats_expert():
    ways = tactics.Way.EXPERT, tactics.Way.HOUSE
    rounds = sum(len(tactics.play_out(tactics.deal(f"s/{number}"), ways).view.rounds) for number in range(1, 11))

    summary = answer("simulate --mode tactics --seats expert,house --games 10 --seed s")

    assert (summary["seats"], summary["rounds"]) == (["expert", "house"], rounds)


def test_a_mode_of_war_gives_its_rules_and_flags_override_them():
    end = engine.play_out(engine.deal("vector-11", engine.Rules(rounds=10)))
    expected = {"winner": 1, "rounds": 10, "wars": end.wars, "cards": [28, 24]}

    assert answer("replay vector-11 --mode blitz")["rounds"] == 15
    assert answer("replay vector-11 --mode blitz --rounds 10") == expected
    assert answer("simulate --games 1 --mode quick")["rules"]["wars"] == 3


def test_simulate_seats_the_ways_in_order():
    ways = tactics.Way.HIGH, tactics.Way.MATCH
    ends = [tactics.play_out(tactics.deal(f"s/{number}"), ways).view for number in range(1, 11)]

    summary = answer("simulate --mode tactics --seats high,match --games 10 --seed s")

    assert [*summary["wins"], summary["draws"]] == [[e.outcome.winner for e in ends].count(w) for w in (0, 1, None)]
    assert (summary["rounds"], summary["wars"]) == (sum(len(e.rounds) for e in ends), sum(e.wars for e in ends))
    assert (summary["games"], summary["seed"], summary["seats"]) == (10, "s", ["high", "match"])
    assert "Seat 2 (house)" in warbot("simulate --mode tactics --games 2").stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("replay vector-4 --mode tactics", "nothing for round 1"),
        ("replay vector-4 --mode tactics --picks 'ML HX'", "round 2 cannot be 'HX'"),
        ("replay vector-4 --mode tactics --picks MLH", "round 1 cannot be 'MLH'"),
        (f"replay vector-4 --mode tactics --picks '{EARLY} HH'", "ends in round 8"),
        (f"replay vector-5 --mode tactics --picks '{FULL[:-3]}'", "only round 13 is missing"),
        (f"replay vector-5 --mode tactics --picks '{FULL[:-6]} MH HH'", "round 12 cannot be 'MH'"),
        (f"replay vector-4 --mode tactics --picks '{EARLY}' --forfeit 2@8", "ends in round 8"),
        ("replay vector-4 --mode tactics --all-rounds --picks 'HL LL' --json", "nothing for round 3"),
        ("replay s --mode tactics --picks HH --forfeit 2@2", "nothing for round 2"),
        ("replay s --mode tactics --picks 'HH HH' --forfeit 2@1", "forfeits before round 2"),
        ("replay s --mode tactics --forfeit 3@0", "seat 3 is not in the game"),
        ("replay s --mode tactics --forfeit 2@1.1", "write 2@0"),
        ("replay s --mode tactics --forfeit 1@0 --forfeit 2@0", "only one"),
        ("replay s --mode tactics --jokers", "--jokers is for War"),
        ("replay s --mode tactics --time-up 3", "--time-up is for War"),
        ("replay s --picks ''", "--picks needs --mode tactics"),
        ("replay s --mode quick --all-rounds", "--all-rounds needs --mode tactics"),
        ("replay s --mode chess", "'chess' is not one of"),
        ("simulate --mode tactics --hand AD", "--hand is for War"),
        ("simulate --mode tactics --seats house", "give two ways"),
        ("simulate --mode tactics --seats house,wise", "give two ways"),
        ("simulate --seats house,match", "--seats needs --mode tactics"),
    ],
)
def test_bad_input_gets_a_clear_error(command, message):
    result = warbot(command)

    assert result.exit_code == 2 and message in re.sub(r"\x1b\[[\d;]*m", "", result.output)
