import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import engine
from bot.cli import app


def warbot(command):
    return CliRunner().invoke(app, shlex.split(command), env={"COLUMNS": "200"})


def test_game_i_has_the_seed_with_i_after_it():
    rules = engine.Rules(players=3, jokers=True, short="last-card")
    games = [engine.play_out(engine.deal(f"s/{i}", rules)) for i in range(1, 11)]

    summary = json.loads(warbot("simulate --games 10 --seed s --players 3 --jokers --short last-card --json").stdout)

    assert summary["wins"] == [sum(game.outcome.winner == seat for game in games) for seat in range(3)]
    assert (summary["games"], summary["draws"]) == (10, 0)
    assert (summary["rounds"], summary["wars"]) == (sum(g.rounds for g in games), sum(g.wars for g in games))


def test_stacked_hands_set_the_number_of_seats():
    summary = json.loads(warbot('simulate --games 2 --hand "ad KC" --hand "2H 3H" --hand "4S,5S" --json').stdout)

    assert (summary["wins"], summary["rounds"]) == ([2, 0, 0], 4)


@pytest.mark.parametrize("flags", ["--games 30", "--games 1", "--games 120 --rounds 3"])
def test_the_histogram_accounts_for_every_game(flags):
    wins, lengths = warbot(f"simulate --seed s {flags}").stdout.split("\n\n")[1:]

    for table in (wins, lengths):
        assert sum(map(int, re.findall(r"(\d+) +[\d.]+%", table))) == int(flags.split()[1])


def test_replay_prints_the_fingerprint_each_round_and_the_winner():
    lines = warbot("replay vector-11 --rounds 10").stdout.splitlines()

    assert lines[0] == f"Fingerprint: {engine.fingerprint('vector-11')}"
    assert sum(line.startswith("Round ") for line in lines) == 10
    assert lines[-3].endswith("[28 24]") and lines[-1] == "Seat 1 wins"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --games 0", "--games"),
        ("simulate --players 5", "--players"),
        ("simulate --hand AD --hand ZZ", "'ZZ' is not a card"),
        ("simulate --hand AD --hand AD", "AD is dealt 2 times"),
        ("simulate --hand AD --hand X1", "jokers"),
        ("simulate --hand AD", "one hand for each seat"),
        ("simulate --hand AD --hand KD --players 3", "3 hands"),
        ("replay s --forfeit 2", "SEAT@WHEN"),
        ("replay s --forfeit 3@1", "seat 3 is not in the game"),
        ("replay s --forfeit 1@4999", "never reaches 4999"),
        ("replay s --time-up soon", "not a moment"),
    ],
)
def test_bad_input_gets_a_clear_error(command, message):
    result = warbot(command)

    assert result.exit_code == 2 and message in re.sub(r"\x1b\[[\d;]*m", "", result.output)


def test_the_manuals_few_lines_rebuild_the_deal(capsys):
    page = (Path(__file__).parents[2] / "docs/fair-deal.md").read_text("utf-8")
    names = {}

    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)

    game = engine.deal(names["seed"])
    expected = [engine.fingerprint(names["seed"]), *(" ".join(pile) for pile in game.draw)]
    assert [line.split(": ")[1] for line in capsys.readouterr().out.splitlines()] == expected
