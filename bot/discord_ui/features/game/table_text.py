"""Naming a table's players and cards."""

from collections.abc import Sequence

from bot import engine
from bot.art import rank_letters
from bot.discord_ui.localizer import Localizer
from bot.engine import Card
from bot.model.player import Player

AS_TEXT = "\ufe0e"
SUIT_SIGNS = {suit: sign + AS_TEXT for suit, sign in zip(engine.SUITS, "♠♥♦♣", strict=True)}
FACE_DOWN = "▮"


class TableText:
    def __init__(self, say: Localizer, players: Sequence[Player], *, has_room: bool = True) -> None:
        """Cards are emoji if those are ready, and the message `has_room` for them."""
        self.say, self.players = say, players
        self.faces, self.has_emoji = say("card-letters"), bool(say.ids.emoji) and has_room

    def who(self, *seats: int) -> str:
        return self.say.all_of(f"**{self.say.name(self.players[seat])}**" for seat in seats)

    def plain_card(self, card: Card) -> str:
        if card in engine.JOKERS:
            return self.say("card-joker")
        return rank_letters(card, self.faces) + SUIT_SIGNS[card[-1]]

    def card(self, card: Card | None) -> str:
        """A `card` of None lies face down."""
        if self.has_emoji:
            return self.say.ids.card(card, self.faces)
        # In a code span, Discord leaves the suits as text. As its own emoji, the black ones vanish in the dark theme.
        return f"`{self.plain_card(card)}`" if card else FACE_DOWN
