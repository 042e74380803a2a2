"""Each seat's chance of winning, from public facts alone. docs/odds.md says how honest the figures are."""

from collections.abc import Container, Sequence

from bot.engine import formula
from bot.engine.game import Game
from bot.engine.knowledge import Knowledge, Worth, dealt_rounds_left
from bot.engine.outlook import round_ends
from bot.engine.rules import MAX_ROUNDS, OPTIONS, Fighters, Rules, Short, Winnings

LEAST_CHANCE = 0.0001
"""The chance added to every seat in the game, as the odds look only one war ahead, and more wars can save anyone."""


MEASURED: dict[str, Container[object]] = {
    "players": range(2, 5),
    "jokers": (False, True),
    "addition": (False, True),
    "winnings": (Winnings.SHUFFLE, Winnings.BOTTOM, Winnings.MIXED),
    "short": (Short.LOSE, Short.LAST_CARD),
    "fighters": (Fighters.TIED, Fighters.EVERYONE),
    # A race to one war missed the tolerance, and races to two and to ten met it by less than the noise.
    "wars": range(3, 6),
    "rounds": range(1, 5001),
    "down": range(1, 6),
    "peace": (False, True),
}
"""The values of each option for which the odds have been found honest. Any other has none, except its default."""


def has_odds(rules: Rules) -> bool:
    """Whether `odds` has been measured as honest for these rules. `odds` itself answers for any rules."""
    # Combined with addition, each of these options missed the tolerance, barely met it, or understated long odds.
    if rules.addition and (rules.peace or rules.wars or rules.rounds < MAX_ROUNDS or rules.cards_down != 1):
        return False
    chosen = (option for option in OPTIONS if option.of(rules) != option.default)
    return not can_loop(rules) and all(option.of(rules) in MEASURED.get(option.name, ()) for option in chosen)


def can_loop(rules: Rules) -> bool:
    """Whether a game may repeat itself for want of a shuffle. Card order then decides it, and the odds ignore that."""
    plainest = rules.players == 2 and rules.cards_down == 3 and not rules.addition and not rules.jokers
    return rules.winnings is Winnings.BOTTOM and not plainest


def odds(game: Game, rounds_left: float | None = None) -> tuple[float, ...]:
    """Returns each seat's chance. The chances sum to 1, unless the game is drawn or no seat is left that could win.

    `rounds_left` estimates what a timer still allows, counting a round in progress. The rules' limit applies if nearer.
    """
    seats = range(game.rules.players)
    if game.outcome:
        return tuple([float(seat == game.outcome.winner) for seat in seats])
    left = _rounds_left(game, rounds_left)
    # A last round turns on whether a lead is exactly one pot or a card more, which is too fine for the formula.
    if not game.depth and not game.flipped and left > 1:
        found = _between_rounds(game, _hands(game), game.wars_won, left)
    else:
        found = [0.0 for _ in seats]
        for chance, hands, wars_won in round_ends(game):
            for seat, then in enumerate(_between_rounds(game, hands, wars_won, left - 1)):
                found[seat] += chance * then
    in_game = game.in_game
    total = sum(found) + LEAST_CHANCE * len(in_game)
    return tuple([(found[seat] + LEAST_CHANCE) / total if seat in in_game else 0.0 for seat in seats])


def situation(game: Game, rounds_left: float | None = None) -> formula.Situation:
    """What the formula is told about a game between rounds, for fitting its weights."""
    return _situation(game, game.in_game, _hands(game), game.wars_won, _rounds_left(game, rounds_left))


def _rounds_left(game: Game, estimate: float | None) -> float:
    limit = game.round_limit - game.rounds
    return max(1, limit if estimate is None else min(limit, estimate))


def _hands(game: Game) -> list[Worth]:
    knowledge = Knowledge(game)
    return [knowledge.worth(draw + won) for draw, won in zip(game.draw, game.won, strict=True)]


def _situation(
    game: Game, seats: Sequence[int], hands: Sequence[Worth], wars_won: Sequence[int], left: float
) -> formula.Situation:
    return formula.Situation(
        game.rules, [hands[s] for s in seats], [wars_won[s] for s in seats], max(1, left), dealt_rounds_left(game)
    )


def _between_rounds(game: Game, hands: Sequence[Worth], wars_won: Sequence[int], left: float) -> list[float]:
    """The odds if the seats held `hands`: certain where an ending applies, and otherwise the formula's."""
    forfeited, target = game.forfeited, game.rules.wars
    seats = [seat for seat, hand in enumerate(hands) if hand.cards and seat not in forfeited]
    if target:
        seats = [seat for seat in seats if wars_won[seat] >= target] or seats
    if left <= 0:
        leaders = [seat for seat in seats if hands[seat].cards == max(hands[other].cards for other in seats)]
        seats = leaders if len(leaders) == 1 else seats
    chances = formula.chances(_situation(game, seats, hands, wars_won, left)) if len(seats) > 1 else [1.0] * len(seats)
    found = [0.0] * len(hands)
    for seat, chance in zip(seats, chances, strict=True):
        found[seat] = chance
    return found
