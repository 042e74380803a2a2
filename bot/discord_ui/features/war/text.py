"""The round on the table, in words. The words tell all of it, with or without the picture."""

from collections.abc import Iterator, Sequence

from bot import engine
from bot.discord_ui.features.game.table_text import TableText
from bot.discord_ui.localizer import Localizer
from bot.engine import (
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

BATTLES_LISTED = 4
LARGEST_POT_IN_EMOJI = 32
"""The largest pot whose cards are emoji. An emoji takes up to 45 characters, so more would not fit in a message."""


class Detail(str):
    """A line of news that a crowded board can do without."""


class WarText(TableText):
    def __init__(self, say: Localizer, players: Sequence[Player], view: PublicView) -> None:
        super().__init__(say, players, has_room=view.pot <= LARGEST_POT_IN_EMOJI)
        self.view = view

    @property
    def crowned(self) -> int | None:
        """The seat that takes the pot. A forfeited seat's cards are turned until the round ends, but it gets none."""
        winner = self.view.pot_winner
        return None if winner is None or self.view.seats[winner].forfeited else winner

    @property
    def was_fought(self) -> bool:
        """Whether the latest battle was played. It was not if the others had too few cards for the war."""
        return self._fought(self.view.depth)

    def cards_of(self, seat: int) -> str:
        """The cards that a seat has laid in this round, cut to the last few battles."""
        plays = self.view.seats[seat].plays
        if not plays:
            return self._unturned(seat)
        return ("… " if len(plays) > BATTLES_LISTED else "") + " ".join(map(self._play, plays[-BATTLES_LISTED:]))

    def latest_cards(self, seat: int) -> str:
        """The cards that a seat has turned up in the latest battle."""
        state, view = self.view.seats[seat], self.view
        has_war_begun = any(len(each.plays) > view.depth for each in view.seats)
        if state.to_flip and not view.settled and has_war_begun:
            return self._unturned(seat)
        return "".join(map(self.card, state.plays[-1].up)) if state.plays else self._unturned(seat)

    def news(self) -> Iterator[str]:
        for event in self.view.story:
            yield from self._tell(event)
        if self.view.depth and not self.view.settled and not self.view.outcome:
            yield from self._war_in_progress()

    def recalled(self) -> Iterator[str]:
        """Tell a settled round's result while the next is being flipped, in as many lines as an ordinary round has."""
        if (winner := self.crowned) is None:
            return
        name, count = self.who(winner), self.view.pot
        if self.view.depth:
            yield self.say("news-war-recalled", name=name, count=count)
        else:
            yield self.say("news-round-recalled", name=name, count=count, **self._deciding())

    def last_round_line(self) -> Iterator[str]:
        """How a finished game's last round went, in a line."""
        view, winner = self.view, self.crowned
        if not view.settled or not any(isinstance(event, Flipped) for event in view.story):
            return
        if not self.was_fought:
            war = [event for event in view.story if isinstance(event, WarDeclared)][-1]
            worth = self._worth(view.seats[war.tied[0]].plays[war.depth - 1])
            yield self.say("last-tie", names=self.who(*war.tied), card=worth)
        elif winner is not None:
            yield self.say(
                "last-war" if view.depth else "last-round", name=self.who(winner), count=view.pot, **self._deciding()
            )

    def reshuffles(self) -> str | None:
        """Who reshuffled in this round, as plain text for a footer."""
        seats = dict.fromkeys(event.seat for event in self.view.story if isinstance(event, Reshuffled))
        names = [self.say.plain_name(self.players[seat]) for seat in seats]
        return self.say("aside-reshuffle", names=self.say.all_of(names), count=len(names)) if names else None

    def _unturned(self, seat: int) -> str:
        """With emoji, card backs hold the place of the cards to come, so that the line does not grow at the flip."""
        return self.card(None) * self.view.rules.cards_up if self.has_emoji and self.view.seats[seat].to_flip else ""

    def _play(self, play: Play) -> str:
        up = ("" if self.has_emoji else " + ").join(map(self.card, play.up))
        total = f"= **{engine.score(play.up)}**" if len(play.up) > 1 else ""
        return " ".join(filter(None, (self.card(None) * play.down, up, total)))

    def _worth(self, play: Play) -> str:
        points = engine.score(play.up)
        return str(points) if self.view.rules.addition else self.say("card-name", value=points)

    def _tell(self, event: Event) -> Iterator[str]:
        say = self.say
        match event:
            case WarDeclared(depth, tied, called) if depth == self.view.depth and not self._fought(depth):
                worth = self._worth(self.view.seats[tied[0]].plays[depth - 1])
                yield say("news-tie", names=self.who(*tied), card=worth, depth=depth)
                if called != tied:
                    yield Detail(say("news-everyone-fights"))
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
                        yield Detail(say("news-last-card", name=self.who(play.seat)))

    def _fought(self, depth: int) -> bool:
        return sum(isinstance(event, Flipped) for event in self.view.story) > depth

    def _deciding(self) -> dict[str, str]:
        """The worth of what the pot's winner turned up, and of the play that came nearest to it."""
        battle = [event for event in self.view.story if isinstance(event, Flipped)][-1]
        [best] = [play for play in battle.plays if play.seat == self.view.pot_winner]
        others = (play for play in battle.plays if play is not best)
        second = min(others, key=lambda play: abs(engine.score(play.up) - engine.score(best.up)))
        return {"best": self._worth(best), "second": self._worth(second)}

    def _pot_won(self, pot: PotWon) -> Iterator[str]:
        say, name, depth = self.say, self.who(pot.seat), self.view.depth
        if Forfeited(pot.seat) in self.view.story[: self.view.story.index(pot)]:
            yield say("news-pot-gone", name=name, count=pot.size)
            return
        if depth and not self._fought(depth):
            if self.view.seats[pot.seat].held - pot.size in range(self.view.rules.cards_for_war):
                yield Detail(say("news-outlasts", name=name))
            yield say("news-walkover", name=name, count=pot.size)
        else:
            yield say("news-war-won" if depth else "news-round-won", name=name, count=pot.size, **self._deciding())
        if pot.centre:
            yield Detail(say("news-centre-won", count=pot.centre))
        for seat, cards in pot.captured:
            values = [engine.score([card]) for card in cards]
            counted = (("count-jokers", values.count(engine.JOKER)), ("count-aces", values.count(engine.ACE)))
            prizes = [say(key, count=count) for key, count in counted if count]
            taken = say("news-captured", name=self.who(seat), cards=" ".join(map(self.card, cards)))
            is_notable = prizes and not self.view.rules.peace
            yield Detail(f"{taken}\n{say('news-prizes', prizes=say.all_of(prizes))}" if is_notable else taken)

    def _war_in_progress(self) -> Iterator[str]:
        view = self.view
        if bystanders := [n for n, seat in enumerate(view.seats) if seat.in_game and n not in view.fighters]:
            yield Detail(self.say("news-sitting-out", names=self.who(*bystanders), count=len(bystanders)))
        if any(len(seat.plays) > view.depth for seat in view.seats):
            yield self.say("news-declare")
        else:
            yield self.say("news-how-to-war", down=view.rules.cards_down, up=view.rules.cards_up)
