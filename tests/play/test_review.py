"""The review of a game of tactics, and of a daily deal."""

import re

import pytest

from bot.demo.backstage import click_late
from bot.engine import tactics
from bot.engine.tactics import Way
from bot.store import daily
from tests.play import test_daily
from tests.play.club import buttons, described, game_id, refusal, title, words
from tests.play.test_tactics import AMBER_WINS, LABELS, deal_as, play


@pytest.fixture
async def final(club, monkeypatch):
    deal_as(monkeypatch, "vector-4")
    await club.start(mode="tactics")
    await play(club, AMBER_WINS)
    return club.board()


def costliest(seat):
    verdicts = tactics.review(tactics.rebuild("vector-4", AMBER_WINS), seat, Way.EXPERT)
    return sorted((each for each in verdicts if each.cost >= 2), key=lambda each: -each.cost)[:3], verdicts


async def look_at(player, review, number):
    await player.select(review, [str(number)], custom_id=review.message.components[-1].children[0].custom_id)


async def test_it_is_private_and_opens_on_ones_own_costliest_picks(club, final):
    worst, verdicts = costliest(1)

    review = (await club.basil.click(final, label="Review")).response

    assert review.ephemeral and title(review) == "Review · basil" and len(worst) > 1
    shown = re.findall(r"Round (\d+) · Prize: \d+ points · −([\d.]+)\n.+ vs .+\nNot (\S+) but (\S+): \w", words(review))
    assert shown == [
        (str(each.number), f"{float(each.cost):.1f}", each.made.card[:-1] + "♥", each.best.card[:-1] + "♥")
        for each in worst[:2]
    ]
    assert len(re.findall(r"\d+: ", described(review))) == len(verdicts)


async def test_any_round_can_be_looked_at_and_so_can_the_other_seat(club, final):
    [worst, *_], _ = costliest(1)
    replay = (await club.cleo.click(final, label="Replay")).response
    review = (await club.cleo.click(replay, label="Review")).response
    assert title(review) == "Review · amber"

    await club.cleo.click(review, label="Review basil")
    await look_at(club.cleo, review, worst.number)

    assert title(review).startswith(f"Round {worst.number} ") and f"cost {float(worst.cost):.1f}" in title(review)
    assert "strong player" in words(review) and worst.best.card[:-1] + "♥" in described(review)
    await club.cleo.click(review, label="Summary")
    assert title(review) == "Review · basil"


async def test_it_is_only_for_a_finished_game_that_the_asker_may_see(club):
    await club.start(club.basil, club.cleo, mode="tactics")
    board, review = club.board(), f"war:review:game:{game_id(club.board())}"
    assert "still being played" in refusal(await click_late(club.basil, board, review))

    await club.moderate("end")
    assert "Review" not in buttons(club.board())
    assert "out of date" in refusal(await click_late(club.basil, club.board(), review))

    unfinished = await test_daily.play(club, club.basil, rounds=3)
    assert "out of date" in refusal(await click_late(club.basil, unfinished.message, "war:review:daily:1"))


async def test_a_pick_that_was_drawn_at_random_is_nobodys_mistake(club):
    await club.start(mode="tactics")
    await club.finish()

    review = (await club.click(club.amber, "Review")).response

    assert "no pick of its own" in words(review) and "Round" not in words(review)


async def test_a_daily_deal_played_by_the_best_picks_is_told_that_it_was_clean(club):
    board = (await club.say(club.amber, "war daily")).response
    game = tactics.deal(await daily.seed(club.db, 1), all_rounds=True)
    while len(game.view.picks) > 1:
        best = tactics.judge(game.view, 0, game.view.picks[0], Way.HOUSE).best.pick
        game = tactics.play(game, (best, tactics.choose(Way.HOUSE, game.view, game.seed, 1)))
        await test_daily.pick(club, club.amber, board, LABELS[best], rounds=1)

    assert "A clean game" in words((await club.amber.click(board, label="Review")).response)
    careless = await test_daily.play(club, club.basil)
    assert "Lead given away" in words((await club.basil.click(careless, label="Review")).response)
