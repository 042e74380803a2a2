"""The round on the table, in words. They tell all of it, with or without the picture."""

from collections.abc import Iterator, Sequence

from bot import engine
from bot.discord_ui.localizer import Localizer
from bot.engine import (
    Card,
    Event,
    Flipped,
    Forfeited,
    Play,
    PotLeft,
    PotWon,
    PublicView,
    RanOut,
    Reshuffled,
    TooShort,
    WarDeclared,
)
from bot.model.player import Player

AS_TEXT = "\ufe0e"
SUIT_SIGNS = {suit: sign + AS_TEXT for suit, sign in zip(engine.SUITS, "♠♥♦♣", strict=True)}
FACE_DOWN = "▮"
BATTLES_LISTED = 4


class Story:
    def __init__(self, say: Localizer, players: Sequence[Player], view: PublicView) -> None:
        self.say, self.players, self.view = say, players, view

    def who(self, *seats: int) -> str:
        return self.say.all_of(f"**{self.say.name(self.players[seat])}**" for seat in seats)

    def plain_card(self, card: Card) -> str:
        if card in engine.JOKERS:
            return self.say("card-joker")
        rank = card[:-1]
        return dict(zip("JQKA", self.say("card-letters"), strict=True)).get(rank, rank) + SUIT_SIGNS[card[-1]]

    def card(self, card: Card) -> str:
        # In code type, Discord leaves the suits as text; as emoji, the black ones vanish in the dark theme.
        return f"`{self.plain_card(card)}`"

    def cards_of(self, seat: int) -> str:
        plays = self.view.seats[seat].plays
        return ("… " if len(plays) > BATTLES_LISTED else "") + " ".join(map(self._play, plays[-BATTLES_LISTED:]))

    def news(self) -> Iterator[str]:
        for event in self.view.story:
            yield from self._tell(event)
        if self.view.depth and not self.view.settled and not self.view.outcome:
            yield from self._war_in_progress()

    def _play(self, play: Play) -> str:
        up = " + ".join(map(self.card, play.up))
        total = f"= **{engine.score(play.up)}**" if len(play.up) > 1 else ""
        return " ".join(filter(None, (FACE_DOWN * play.down, up, total)))

    def _worth(self, play: Play) -> str:
        points = engine.score(play.up)
        return str(points) if self.view.rules.addition else self.say("card-name", value=points)

    def _tell(self, event: Event) -> Iterator[str]:
        say = self.say
        match event:
            case Reshuffled(seat, cards):
                yield say("news-reshuffle", name=self.who(seat), count=cards)
            case WarDeclared(depth, tied, called) if depth == self.view.depth and not self._fought(depth):
                worth = self._worth(self.view.seats[tied[0]].plays[depth - 1])
                yield say("news-tie", names=self.who(*tied), card=worth, depth=depth)
                if called != tied:
                    yield say("news-everyone-fights")
            case TooShort(seat, held):
                yield say("news-too-short", name=self.who(seat), held=held, needed=self.view.rules.cards_for_war)
            case RanOut(seat):
                yield say("news-ran-out", name=self.who(seat))
            case Forfeited(seat):
                yield say("news-forfeit", name=self.who(seat))
            case PotLeft(size):
                yield say("news-pot-left", count=size)
            case PotWon():
                yield from self._pot_won(event)
            case Flipped(plays) if plays[0] != self.view.seats[plays[0].seat].plays[0]:
                whole = self.view.rules.cards_down + self.view.rules.cards_up
                for play in plays:
                    if play.down + len(play.up) < whole:
                        yield say("news-last-card", name=self.who(play.seat))

    def _fought(self, depth: int) -> bool:
        return sum(isinstance(event, Flipped) for event in self.view.story) > depth

    def _pot_won(self, pot: PotWon) -> Iterator[str]:
        say, name, depth = self.say, self.who(pot.seat), self.view.depth
        if depth and not self._fought(depth):
            if self.view.seats[pot.seat].held - pot.size in range(self.view.rules.cards_for_war):
                yield say("news-outlasts", name=name)
            yield say("news-walkover", name=name, count=pot.size)
        else:
            battle = [event for event in self.view.story if isinstance(event, Flipped)][-1]
            best, second, *_ = sorted(battle.plays, key=lambda play: -engine.score(play.up))
            key = "news-war-won" if depth else "news-round-won"
            yield say(key, name=name, count=pot.size, best=self._worth(best), second=self._worth(second))
        if Forfeited(pot.seat) in self.view.story[: self.view.story.index(pot)]:
            yield say("news-pot-gone")
        if pot.centre:
            yield say("news-centre-won", name=name, count=pot.centre)
        for seat, cards in pot.captured:
            values = [engine.score([card]) for card in cards]
            counted = (("count-jokers", values.count(engine.JOKER)), ("count-aces", values.count(engine.ACE)))
            prizes = [say(key, count=count) for key, count in counted if count]
            yield say("news-captured", name=self.who(seat), cards=" ".join(map(self.card, cards)))
            if prizes:
                yield say("news-prizes", prizes=say.all_of(prizes))

    def _war_in_progress(self) -> Iterator[str]:
        view = self.view
        if bystanders := [n for n, seat in enumerate(view.seats) if seat.in_game and n not in view.fighters]:
            yield self.say("news-sitting-out", names=self.who(*bystanders), count=len(bystanders))
        if any(len(seat.plays) > view.depth for seat in view.seats):
            yield self.say("news-declare")
        else:
            yield self.say("news-how-to-war", down=view.rules.cards_down, up=view.rules.cards_up)
