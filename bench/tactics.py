"""How well and how fast the bot plays tactics, and what its pictures cost: python -m bench.tactics"""

import time
from collections.abc import Iterator
from functools import partial

from bench.parts import NAMES, report
from bot import art
from bot.engine.tactics import View, Way, choose, deal, play, play_out

GAMES, PICTURE_GAMES = 2000, 100
LABELS = art.Label("Low", "1"), art.Label("Middle", "2"), art.Label("High", "3")


def house_wins(opponent: Way, seat: int) -> float:
    ways = (opponent, Way.HOUSE) if seat else (Way.HOUSE, opponent)
    outcomes = (play_out(deal(f"bench/{number}"), ways).view.outcome for number in range(1, GAMES + 1))
    return sum(outcome is not None and outcome.winner == seat for outcome in outcomes) / GAMES


def every_view() -> Iterator[View]:
    for number in range(PICTURE_GAMES):
        game = deal(f"bench/{number}")
        while not game.view.outcome:
            yield game.view
            game = play(game, [choose(Way.HOUSE, game.view, game.seed, seat) for seat in (0, 1)])
        yield game.view


def main() -> None:
    views = list(every_view())
    live = [view for view in views if not view.outcome]
    began = time.process_time()
    for view in live:
        choose(Way.HOUSE, view, "bench", 0)
    print(f"A choice by house: mean {1000 * (time.process_time() - began) / len(live):.2f} ms")

    boards = [partial(art.draw_tactics, view, NAMES, "JQKA", LABELS, (True, False)) for view in live]
    report("Picture, from cold", boards)
    report("Picture, sprites cached", boards)
    report("Result", [partial(art.draw_tactics_result, view, NAMES, "JQKA") for view in views if view.outcome])

    for way in Way:
        rates = (f"{house_wins(way, seat):.1%} in seat {seat + 1}" for seat in (0, 1))
        print(f"Against {way}, house wins {' and '.join(rates)}")


if __name__ == "__main__":
    main()
