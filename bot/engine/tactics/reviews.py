"""Reviewing a game: what each pick cost against the best one, and why. Only what was face up then is used."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bot.engine.cards import RANKS, VALUES, Card, score
from bot.engine.tactics.expert import POINT, leads
from bot.engine.tactics.mixes import by_card
from bot.engine.tactics.players import Way, mix_of
from bot.engine.tactics.position import position_of
from bot.engine.tactics.rules import SEAT_SUITS, Duel, Pick, View, play, restart
from bot.engine.tactics.weights import AGAINST_EXPERT, AGAINST_HOUSE

LIKELY = Fraction(2, 3)
"""The least chance that a `Reason` calls likely."""
SMALL = Fraction(3, 4)
"""The largest pot that a `Reason` calls small, as a share of the mean prize to come."""


class Reason(StrEnum):
    """Why the best pick was better. Each member's docstring always holds. `about` is the rival's card in `Verdict`.

    In the first two, the best card is higher than the card played. In all the others it is lower.
    """

    WIN_IT = "win-it"
    """The best card was more likely to win. It beats `about`, which the rival might play, and the other does not."""
    TIE_IT = "tie-it"
    """The best card ties with `about`, which the rival might play, and which beats the card played."""
    CANNOT_WIN = "cannot-win"
    """The card played beats no card in the rival's hand. `about` is the lowest of those."""
    WIN_CHEAPER = "win-cheaper"
    """Both cards do exactly the same against each card in the rival's hand. `about` is the highest that they beat."""
    LIKELY_HIGH = "likely-high"
    """The card played was `LIKELY` not to win. `about` is the likeliest card that it does not beat."""
    LIKELY_LOW = "likely-low"
    """The best card was itself `LIKELY` to win. `about` is the likeliest card that it beats."""
    SMALL_POT = "small-pot"
    """The card played was more likely to win, but the pot was `SMALL`. All that `NEEDED_LATER` says holds too."""
    NEEDED_LATER = "needed-later"
    """The card played does better than the best card against `about`, which the rival might keep or has yet to draw."""


class Option(NamedTuple):
    """One of a seat's picks, and how it stood to do against the rival's mix."""

    pick: Pick
    card: Card
    wins: Fraction
    ties: Fraction
    cost: Fraction
    """How much less lead, in points, it can expect by the last round than the best pick can."""

    @property
    def loses(self) -> Fraction:
        return 1 - self.wins - self.ties


class Verdict(NamedTuple):
    """The review of one round."""

    number: int
    view: View
    """The table as it stood before the round."""
    made: Option
    best: Option
    """The best pick: the one made if it cost nothing, or else the lowest of those that cost nothing."""
    chances: dict[Card, Fraction]
    """How likely the rival was to play each of its cards, from low to high."""
    reason: Reason | None = None
    about: Card | None = None
    """The rival's card that shows the reason. This and `reason` are `None` exactly when the pick cost nothing."""

    @property
    def cost(self) -> Fraction:
        return self.made.cost


def review(game: Duel, seat: int, rival: Way) -> tuple[Verdict, ...]:
    """A verdict on each round of a finished game in which `seat` had a choice, if the other seat plays as `rival`."""
    if not game.view.outcome:
        raise ValueError("the game is not over")
    verdicts, then = [], restart(game)
    for each in game.view.rounds:
        if len(then.view.picks) > 1:
            verdicts.append(judge(then.view, seat, each.picks[seat], rival))
        then = play(then, each.picks)
    return tuple(verdicts)


def judge(view: View, seat: int, pick: Pick, rival: Way) -> Verdict:
    """The verdict on one pick. It is given only the view, so it knows neither the piles nor the rival's real pick."""
    position = position_of(view, seat)
    mix = by_card(mix_of(rival, position.swapped()), len(position.theirs))
    chances = {card: Fraction(weight, sum(mix)) for card, weight in zip(view.hands[1 - seat], mix, strict=True)}
    gains = leads(position, mix, AGAINST_HOUSE if rival is Way.HOUSE else AGAINST_EXPERT)
    options = [
        Option(each, card, *_wins_and_ties(card, chances), Fraction(max(gains) - gain, POINT * sum(mix)))
        for each, card, gain in zip(view.picks, view.hands[seat], gains, strict=True)
    ]
    made, best, number = options[view.picks.index(pick)], options[gains.index(max(gains))], len(view.rounds) + 1
    if not made.cost:
        return Verdict(number, view, made, made, chances)
    return Verdict(number, view, made, best, chances, *_reason(made, best, chances, view, seat))


def _wins_and_ties(card: Card, chances: dict[Card, Fraction]) -> tuple[Fraction, Fraction]:
    wins = (chance for other, chance in chances.items() if VALUES[card] > VALUES[other])
    ties = (chance for other, chance in chances.items() if VALUES[card] == VALUES[other])
    return sum(wins, Fraction()), sum(ties, Fraction())


def _reason(made: Option, best: Option, chances: dict[Card, Fraction], view: View, seat: int) -> tuple[Reason, Card]:
    """Keeping a higher card is never valued as worse. So a higher best card gains now, and a lower one gains later."""
    played, better = VALUES[made.card], VALUES[best.card]

    def likeliest(cards: list[Card]) -> Card:
        return max(cards, key=chances.__getitem__)

    if better > played:
        if best.ties > best.wins - made.wins:
            return Reason.TIE_IT, next(card for card in chances if VALUES[card] == better)
        return Reason.WIN_IT, likeliest([card for card in chances if played <= VALUES[card] < better])
    beaten = [card for card in chances if VALUES[card] < better]
    unbeaten = [card for card in chances if VALUES[card] >= played]
    if len(unbeaten) == len(chances):
        return Reason.CANNOT_WIN, unbeaten[0]
    if not any(better <= VALUES[card] <= played for card in chances):
        return Reason.WIN_CHEAPER, beaten[-1]
    if 1 - made.wins >= LIKELY:
        return Reason.LIKELY_HIGH, likeliest(unbeaten)
    if best.wins >= LIKELY:
        return Reason.LIKELY_LOW, likeliest(beaten)
    to_come = view.prizes_to_come
    is_small = made.wins > best.wins and score(view.pot) * len(to_come) <= SMALL * score(to_come)
    return Reason.SMALL_POT if is_small else Reason.NEEDED_LATER, _needed_against(played, better, chances, view, seat)


def _needed_against(played: int, better: int, chances: dict[Card, Fraction], view: View, seat: int) -> Card:
    """The rival's card that best shows why to keep `played`."""
    next_highest = max(VALUES[card] for card in view.hands[seat] if VALUES[card] != played)

    def clarity(card: Card) -> tuple[int, ...]:
        is_beaten, has_no_other_answer = VALUES[card] < played, VALUES[card] >= next_highest
        stays_face_up = card in chances and chances[card] < LIKELY
        return is_beaten, has_no_other_answer, stays_face_up, VALUES[card]

    spent = {each.cards[1 - seat] for each in view.rounds}
    suit = (rank + SEAT_SUITS[1 - seat] for rank in RANKS)
    later = (card for card in suit if card not in spent and chances.get(card) != 1 and better <= VALUES[card] <= played)
    return max(later, key=clarity)
