"""The engine and the pictures, each alone on one core: python -m bench.parts"""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from bot import art, engine
from bot.engine import PublicView, Rules

GAMES, PICTURE_GAMES = 2000, 5
NAMES = ("Priya", "João Pedro", "Alex (alex_k)", "Maximilian the Magnificent")
LAYOUTS = {
    "two seats": Rules(),
    "four seats": Rules(players=4),
    "four seats, addition": Rules(players=4, addition=True, jokers=True),
}


def every_flip(rules: Rules) -> Iterator[PublicView]:
    for number in range(PICTURE_GAMES):
        game = engine.deal(f"bench/{number}", rules)
        while not game.outcome:
            game, _ = engine.flip(game, min(set(game.fighters) - game.flipped))
            yield engine.public_view(game)


def victory(number: int, rules: Rules) -> Callable[[], bytes]:
    game = engine.play_out(engine.deal(f"bench/{number}", rules))
    places = tuple(1 if held else 2 for held in game.card_counts)
    return partial(art.draw_victory, engine.public_view(game), engine.recap(game.script), NAMES, places)


def report(title: str, drawings: list[Callable[[], bytes]]) -> None:
    began = time.process_time()
    sizes = [len(draw()) for draw in drawings]
    cost = 1000 * (time.process_time() - began) / len(sizes)
    print(f"{title}: mean {cost:.2f} ms, median {statistics.median(sizes):.0f} bytes, most {max(sizes)}")


def main() -> None:
    began = time.process_time()
    for number in range(GAMES):
        engine.play_out(engine.deal(f"bench/{number}"))
    print(f"Engine: {GAMES / (time.process_time() - began):.0f} default games a second")
    for name, rules in LAYOUTS.items():
        report(f"Picture, {name}", [partial(art.draw_table, view, names=NAMES) for view in every_flip(rules)])
    report("Victory", [victory(number, rules) for rules in LAYOUTS.values() for number in range(PICTURE_GAMES)])


if __name__ == "__main__":
    main()
