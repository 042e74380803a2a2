"""The strongest opponent that the benchmark has: a search that knows its rival's mix, and no hidden card."""

from random import Random

from bench.tactics_fit import after, draws
from bot.engine.tactics import Pick, View, Way
from bot.engine.tactics.expert import POINT, leads
from bot.engine.tactics.mixes import by_card
from bot.engine.tactics.players import mix_of
from bot.engine.tactics.position import Position, compare, position_of
from bot.engine.tactics.weights import AGAINST_EXPERT, AGAINST_HOUSE

FEWEST_DRAWS = 12


def search(view: View, seat: int, rival: Way, chance: Random) -> Pick:
    """The best reply to the rival's mix over this round and the next, with the review's values for the rest."""
    found = searched(position_of(view, seat), rival, chance, rounds_ahead=1)
    return view.picks[found.index(max(found))]


def searched(position: Position, rival: Way, chance: Random, rounds_ahead: int) -> list[float]:
    """What each of my cards can expect against the rival's mix."""
    mix = by_card(mix_of(rival, position.swapped()), len(position.theirs))
    if not rounds_ahead or len(position.mine) < 3:
        weights = AGAINST_HOUSE if rival is Way.HOUSE else AGAINST_EXPERT
        return [each / sum(mix) for each in leads(position, mix, weights)]
    seed = chance.random()

    def lead(card: int, other: int) -> float:
        # Every pair of cards is tried on the same draws, so that luck does not decide between them.
        same = Random(seed)
        begun = list(draws(after(position, card, other), same, FEWEST_DRAWS))
        later = sum(max(searched(each, rival, same, rounds_ahead - 1)) for each in begun) / len(begun)
        return POINT * position.pot * compare(card, other) + later

    replies = [(other, weight / sum(mix)) for other, weight in zip(position.theirs, mix, strict=True) if weight]
    return [sum(share * lead(card, other) for other, share in replies) for card in position.mine]
