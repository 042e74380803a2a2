"""The engine and the pictures, each alone on one core: python -m bench.parts"""

import statistics
import time
from collections.abc import Iterator

from bot import art, engine
from bot.engine import PublicView, Rules

GAMES, PICTURE_GAMES = 2000, 5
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


def main() -> None:
    began = time.process_time()
    for number in range(GAMES):
        engine.play_out(engine.deal(f"bench/{number}"))
    print(f"Engine: {GAMES / (time.process_time() - began):.0f} default games a second")
    art.warm_up()
    for name, rules in LAYOUTS.items():
        views, began = list(every_flip(rules)), time.process_time()
        sizes = [len(art.draw_table(view)) for view in views]
        cost = 1000 * (time.process_time() - began) / len(views)
        print(f"Picture, {name}: mean {cost:.2f} ms, median {statistics.median(sizes):.0f} bytes, most {max(sizes)}")


if __name__ == "__main__":
    main()
