"""A game of tactics in words, and its picture. The words tell all of it, with or without the picture."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from bot import art, engine
from bot.discord_ui.features.game.table_text import TableText
from bot.discord_ui.frame import Button, Picture, dotted, lines
from bot.discord_ui.localizer import Localizer
from bot.engine import Card, tactics
from bot.engine.tactics import Pick, View
from bot.model.player import Player

SIGNS = {Pick.LOW: "1", Pick.MIDDLE: "2", Pick.HIGH: "3"}
"""What a picture shows for each pick, in a language that cannot be drawn."""


class TacticsText(TableText):
    def __init__(self, say: Localizer, players: Sequence[Player], view: View) -> None:
        super().__init__(say, players)
        self.view = view

    def title(self) -> str:
        say, view = self.say, self.view
        worth = say("count-points", count=engine.score(view.pot))
        stake = f"{say('title-war', depth=view.depth)} {worth}" if view.depth else say("tactics-prize", points=worth)
        return dotted(say("title-round", round=str(len(view.rounds) + 1)), stake)

    def seats(self, notes: Sequence[str | None] = (None, None), *, with_cards: bool = False) -> str:
        view, rows = self.view, [self._pot(self.card)] if with_cards and self.view.pot else []
        for seat, note in enumerate(notes):
            note = dotted(note, self.say("seat-forfeited") if seat == view.forfeited else None)
            rows.append(
                dotted(self.say.seat(self.players, seat), self.say("count-points", count=view.points[seat]), note)
            )
            rows += [self._hand(seat, self.card)] if with_cards else []
        return lines(*rows)

    def last_round(self, ago: int = 0) -> str:
        """Tell a round in exactly two lines, so that the buttons do not move. Before round 1, say how to play."""
        if not self.view.rounds:
            return self.say("tactics-how")
        _, cards, pot, winner = self.view.rounds[-1 - ago]
        shown, count = [self.card(card) for card in cards], engine.score(pot)
        if winner is None:
            key = "tactics-tie" if len(self.view.rounds) - ago < tactics.ROUNDS else "tactics-last-tie"
            return self.say(key, first=shown[0], second=shown[1], count=count)
        key = "tactics-war-won" if len(pot) > 1 else "tactics-round-won"
        return self.say(key, name=self.who(winner), count=count, best=shown[winner], second=shown[1 - winner])

    def prompt(self) -> str:
        return self.say("tactics-prompt" if len(self.view.picks) > 1 else "tactics-last-card")

    def points_left(self) -> str:
        return self.say("tactics-left", count=self.view.left)

    def buttons(self, *action: object, is_off: bool = False) -> Iterator[Button]:
        """Yields all three pick buttons, so that each keeps its place. Their ids end in the round and the pick."""
        picks, number = self.view.picks, len(self.view.rounds) + 1
        for pick in Pick:
            is_on = pick in picks and len(picks) > 1 and not is_off
            yield Button(self.label(pick), (*action, number, pick), ButtonStyle.primary, disabled=not is_on)

    def label(self, pick: Pick) -> str:
        return self.say(f"pick-{pick.name.lower()}")

    def picture(
        self, picked: tuple[bool, ...] = (False, False), marks: Sequence[tuple[int, Pick, bool]] = ()
    ) -> Picture:
        say, view = self.say, self.view
        if view.outcome:
            return self.result_picture()
        low, middle, high = (say.label(self.label(pick), SIGNS[pick]) for pick in Pick)
        hands = (f"{say.plain_name(each)}: {self._hand(n, self.plain_card)}" for n, each in enumerate(self.players))
        draw = partial(
            art.draw_tactics, view, say.drawn_names(self.players), self.faces, (low, middle, high), picked, marks
        )
        return Picture(draw, lines(self._pot(self.plain_card), *hands))

    def result_picture(self, title: art.Label | None = None) -> Picture:
        say, points = self.say, self.view.points
        scores = (say("with-note", words=say.plain_name(each), note=points[n]) for n, each in enumerate(self.players))
        draw = partial(art.draw_tactics_result, self.view, say.drawn_names(self.players), self.faces, title)
        return Picture(draw, say("alt-tactics-result", scores=say.all_of(scores)))

    def _pot(self, shown: Callable[[Card], str]) -> str:
        return self.say("tactics-pot", cards=" ".join(map(shown, self.view.pot)))

    def _hand(self, seat: int, shown: Callable[[Card], str]) -> str:
        cards = zip(self.view.picks, self.view.hands[seat], strict=False)
        return dotted(*(f"{self.label(pick)} {shown(card)}" for pick, card in cards))
