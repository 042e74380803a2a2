"""One battle, from the flip to the pot or the next war."""

from bot.engine.cards import Card, score, shuffle
from bot.engine.endings import conclude
from bot.engine.events import Event, Flipped, Play, PotLeft, PotWon, RanOut, Reshuffled, TooShort, WarDeclared
from bot.engine.game import Game, Pile
from bot.engine.rules import Fighters, Rules, Winnings

Step = tuple[Game, tuple[Event, ...]]
"""The next position, and what happened on the way to it."""


def step(game: Game) -> Step:
    """Play the next battle."""
    if game.outcome:
        raise ValueError("the game is over")
    battle = _Battle(game)
    leaders = battle.turn_up()
    able = battle.declare_war(leaders) if len(leaders) > 1 else leaders
    if len(able) > 1:
        return battle.go_to_war(able)
    return battle.end_round(able[0] if able else None)


def flip(game: Game, seat: int) -> Step:
    """Show one fighter's part in the next battle, and play the battle if it was the last to flip."""
    if game.outcome or seat not in game.fighters:
        raise ValueError(f"seat {seat} has no card to flip")
    flipped = game.flipped | {seat}
    return step(game) if len(flipped) == len(game.fighters) else (game._replace(flipped=flipped), ())


def next_play(game: Game, seat: int) -> Play:
    """Returns what a fighter lays in the next battle. The cards are secret until that seat has flipped."""
    return _Battle(game).play(seat)


def able_to_fight(held: dict[int, int], rules: Rules) -> list[int]:
    """Returns the seats in `held` that have enough cards for a war, or else the one that would run out last."""
    if able := [seat for seat in held if held[seat] >= rules.cards_for_war]:
        return able
    longest = [seat for seat in held if held[seat] == max(held.values())]
    return longest if len(longest) == 1 else []


class _Battle:
    """A scratch copy of the piles, so that a `Game` itself never changes."""

    __slots__ = ("draw", "events", "game", "laid", "rules", "won")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.script.rules
        self.draw, self.won, self.laid = list(game.draw), list(game.won), list(game.laid)
        self.events: list[Event] = []

    def held(self, seat: int) -> int:
        return len(self.draw[seat]) + len(self.won[seat])

    def lay(self, seat: int, count: int) -> Pile:
        """Move up to `count` cards from the top of a seat's pile into the pot."""
        pile = self.draw[seat]
        if len(pile) < count and (winnings := self.won[seat]):
            pile += shuffle(winnings, self.game.script.seed, f"{self.game.rounds + 1}.{seat + 1}")
            self.won[seat] = ()
            self.events.append(Reshuffled(seat, len(winnings)))
        cards, self.draw[seat] = pile[:count], pile[count:]
        self.laid[seat] += cards
        return cards

    def play(self, seat: int) -> Play:
        up = self.rules.cards_up
        down = max(0, min(self.rules.cards_down, self.held(seat) - up)) if self.game.depth else 0
        return Play(seat, down, self.lay(seat, down + up)[down:])

    def turn_up(self) -> list[int]:
        """Flip for every fighter, and return the seats with the best score: the highest, or in peace the lowest."""
        plays = tuple(map(self.play, self.game.fighters))
        self.events.append(Flipped(plays))
        sign = -1 if self.rules.peace else 1
        best = 0
        leaders: list[int] = []
        for seat, _, up in plays:
            points = sign * score(up)
            if points > best or not leaders:
                best, leaders = points, [seat]
            elif points == best:
                leaders.append(seat)
        return leaders

    def declare_war(self, tied: list[int]) -> list[int]:
        """Call seats to war, knock out those too short for it, and return the rest."""
        called = self.game.fighters if self.rules.fighters is Fighters.EVERYONE else tuple(tied)
        self.events.append(WarDeclared(self.game.depth + 1, tuple(tied), called))
        able = able_to_fight({seat: self.held(seat) for seat in called}, self.rules)
        for seat in called:
            if seat not in able:
                self.events.append(TooShort(seat, self.held(seat)))
                self.lay(seat, self.held(seat))
        return able

    def story(self) -> tuple[Event, ...]:
        return (*self.game.story_so_far, *self.events)

    def go_to_war(self, fighters: list[int]) -> Step:
        game = self.game._replace(
            draw=tuple(self.draw),
            won=tuple(self.won),
            laid=tuple(self.laid),
            fighters=tuple(fighters),
            battles=self.game.battles + 1,
            depth=self.game.depth + 1,
            story=self.story(),
            flipped=frozenset(),
        )
        return game, tuple(self.events)

    def end_round(self, winner: int | None) -> Step:
        game, seats = self.game, len(self.laid)
        was_war = game.depth > 0 or WarDeclared in map(type, self.events)
        pot, wars_won, seen = game.centre, game.wars_won, game.seen
        for cards in self.laid[winner or 0 :] + self.laid[: winner or 0]:
            pot += cards
        if winner is None:
            self.events.append(PotLeft(len(pot)))
            seen = (seen - self.lost_track_of()) | self.face_up()
        else:
            captured = self.captured(winner) if was_war else ()
            self.events.append(PotWon(winner, len(pot), len(game.centre), captured))
            self.collect(winner, pot)
            if was_war:
                wars_won = tuple(won + (seat == winner) for seat, won in enumerate(wars_won))
                seen = seen.union(self.face_up(), *(cards for _, cards in captured))
            elif not seen.issuperset(pot):
                seen = seen.union(pot[len(game.centre) :])
        fighters = []
        for seat in range(seats):
            if self.draw[seat] or self.won[seat]:
                fighters.append(seat)
            elif self.laid[seat] and not any(isinstance(e, TooShort) and e.seat == seat for e in self.story()):
                self.events.append(RanOut(seat))
        after = Game(
            game.script,
            tuple(self.draw),
            tuple(self.won),
            pot if winner is None else (),
            ((),) * seats,
            tuple(fighters),
            wars_won,
            game.rounds + 1,
            game.battles + 1,
            game.wars + was_war,
            0,
            self.story(),
            None,
            frozenset(),
            seen,
        )
        after = conclude(after)
        return after, (*self.events, after.outcome) if after.outcome else tuple(self.events)

    def collect(self, winner: int, pot: Pile) -> None:
        if self.rules.winnings is Winnings.SHUFFLE:
            self.won[winner] += pot
        elif self.rules.winnings is Winnings.MIXED:
            self.draw[winner] += shuffle(pot, self.game.script.seed, f"{self.game.rounds + 1}.pot")
        else:
            self.draw[winner] += pot

    def face_up(self) -> set[Card]:
        return {card for e in self.story() if isinstance(e, Flipped) for play in e.plays for card in play.up}

    def lost_track_of(self) -> set[Card]:
        """Returns all the cards of the seats that leave some face down in the centre, as nobody saw which they kept."""
        face_up = self.face_up()
        seats = [seat for seat, cards in enumerate(self.laid) if self.held(seat) and not face_up.issuperset(cards)]
        return {card for seat in seats for card in (*self.draw[seat], *self.won[seat], *self.laid[seat])}

    def captured(self, winner: int) -> tuple[tuple[int, tuple[Card, ...]], ...]:
        face_up = self.face_up()
        face_down = [tuple(card for card in cards if card not in face_up) for cards in self.laid]
        return tuple((seat, cards) for seat, cards in enumerate(face_down) if cards and seat != winner)
