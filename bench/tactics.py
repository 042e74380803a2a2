"""How well and how fast the bot plays, reviews and counts tactics, and what its pictures cost: python -m bench.tactics

Name some of `speed`, `pictures`, `strength`, `review` and `search` to run only those.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import sub
from random import Random
from statistics import fmean, stdev

from bench.parts import NAMES, report
from bench.tactics_search import search
from bot import art
from bot.engine import score
from bot.engine.tactics import (
    Duel,
    Pick,
    View,
    Way,
    choose,
    count_scores,
    deal,
    judge,
    play,
    play_out,
    rebuild,
    review,
    written_picks,
)

GAMES, TIMED_GAMES, COUNTED_DEALS = 2000, 100, 30
LABELS = art.Label("Low", "1"), art.Label("Middle", "2"), art.Label("High", "3")
BOTS = Way.HOUSE, Way.EXPERT

Player = Callable[[View, str, int], Pick]
"""A pick, from the view, the seed and the seat."""


def blind_habit(view: View, seed: str, seat: int) -> Pick:
    """Low for a pot under 8, and otherwise Middle, or High where there is none. It never looks at a card."""
    return view.picks[0 if score(view.pot) < 8 else min(1, len(view.picks) - 1)]


def best_pick(rival: Way) -> Player:
    return lambda view, seed, seat: judge(view, seat, view.picks[0], rival).best.pick


def positions(number: int, player: Player, rival: Way, *, all_rounds: bool = False) -> Iterator[Duel]:
    """A game from its deal to its end. The player has seat 1, as in `warbot simulate --seats PLAYER,RIVAL`."""
    game = deal(f"bench/{number}", all_rounds=all_rounds)
    while not game.view.outcome:
        yield game
        game = play(game, (player(game.view, game.seed, 0), choose(rival, game.view, game.seed, 1)))
    yield game


def ends(player: Player, rival: Way, *, games: int = GAMES, all_rounds: bool = False) -> list[Duel]:
    return [list(positions(number, player, rival, all_rounds=all_rounds))[-1] for number in range(1, games + 1)]


def timed_views() -> list[View]:
    house = partial(choose, Way.HOUSE)
    return [game.view for number in range(TIMED_GAMES) for game in positions(number, house, Way.HOUSE)]


def print_time(title: str, calls: Iterable[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        began = time.process_time()
        call()
        times.append(1000 * (time.process_time() - began))
    print(f"{title}: mean {fmean(times):.2f} ms of CPU, longest {max(times):.2f} ms")


def print_rates(name: str, player: Player, rival: Way) -> None:
    winners = [game.view.outcome.winner for game in ends(player, rival)]
    print(f"Against {rival}, {name} wins {winners.count(0) / GAMES:.1%} and loses {winners.count(1) / GAMES:.1%}")


def measure_speed() -> None:
    live = [view for view in timed_views() if not view.outcome]
    for bot in BOTS:
        print_time(f"A pick by {bot}", (partial(choose, bot, view, "bench", 0) for view in live))
        games = ends(partial(choose, Way.RANDOM), bot, games=TIMED_GAMES, all_rounds=True)
        print_time(f"A review of 13 rounds against {bot}", (partial(review, game, 0, bot) for game in games))
    seeds = [f"bench/{number}" for number in range(1, COUNTED_DEALS + 1)]
    print_time("Counting a deal", (partial(count_scores, seed) for seed in seeds))
    bests = [count_scores(seed).best for seed in seeds]
    print(f"The best scores of {COUNTED_DEALS} deals run from {min(bests)} to {max(bests)}")


def measure_pictures() -> None:
    views = timed_views()
    live = [view for view in views if not view.outcome]
    boards = [partial(art.draw_tactics, view, NAMES, "JQKA", LABELS, (True, False)) for view in live]
    report("Picture, from cold", boards)
    report("Picture, sprites cached", boards)
    report("Result", [partial(art.draw_tactics_result, view, NAMES, "JQKA") for view in views if view.outcome])


def measure_strength() -> None:
    for bot in BOTS:
        for way in Way:
            print_rates(way, partial(choose, way), bot)
        print_rates("the blind habit", blind_habit, bot)
        print_rates("the review's best pick", best_pick(bot), bot)


def measure_review() -> None:
    """Costs are points by round 13, so `expert` plays out both hands of a duel that ended early, at no further cost."""

    def leads(games: Iterable[Duel]) -> list[int]:
        return [game.view.points[0] - game.view.points[1] for game in games]

    def played_out(game: Duel) -> Duel:
        return play_out(rebuild(game.seed, written_picks(game.view.rounds), all_rounds=True), (Way.EXPERT, Way.EXPERT))

    for rival, all_rounds in ((Way.EXPERT, False), (Way.EXPERT, True), (Way.HOUSE, True)):
        print(f"Reviews against {rival}, {'over all 13 rounds' if all_rounds else 'in duels, which may end early'}")
        par = [0] * GAMES
        if rival is Way.HOUSE:
            par = leads(ends(best_pick(rival), rival, all_rounds=True))
            print(f"  the best picks lead by {fmean(par):.1f}, so a loss is how far a way trails them")
        for way in (Way.HIGH, Way.RANDOM, Way.MATCH, Way.HOUSE):
            games = ends(partial(choose, way), rival, all_rounds=all_rounds)
            costs = [[float(verdict.cost) for verdict in review(game, 0, rival)] for game in games]
            losses = list(map(sub, par, leads(map(played_out, games))))
            print(
                f"  {way}: costs add up to {fmean(map(sum, costs)):.1f},"
                f" and it loses by {fmean(losses):.1f} ± {stdev(losses) / GAMES**0.5:.1f}"
                + ("" if all_rounds else f" ({-fmean(leads(games)):.1f} when the duel stops)")
            )


def measure_search() -> None:
    for bot in BOTS:
        print_rates("the search", lambda view, _, seat, bot=bot: search(view, seat, bot, Random(repr(view))), bot)


PARTS = {
    "speed": measure_speed,
    "pictures": measure_pictures,
    "strength": measure_strength,
    "review": measure_review,
    "search": measure_search,
}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"Name some of these, or none for all: {', '.join(PARTS)}")
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()
