"""The seats of a table: a line of text for each, and their picture."""

from collections.abc import Sequence
from functools import partial

from bot import art
from bot.discord_ui.features.war.text import WarText
from bot.discord_ui.frame import Picture, dotted, lines
from bot.engine import PublicView
from bot.model.game.war.state import Pace
from bot.model.player import Player

MOST_EMOJI_BESIDE = 2
PACE_SIGNS = {Pace.MANUAL: "", Pace.SKIPPING: "⏩", Pace.AUTO: "▶️", Pace.AWAY: "💤"}
WIDE_SPACE = "\u2003"


def seat_line(text: WarText, seat: int, cards: str, *more: str | None, pace: Pace = Pace.MANUAL) -> str:
    say, view, state = text.say, text.view, text.view.seats[seat]
    if state.forfeited:
        note = say("seat-forfeited")
    elif not state.in_game and not view.outcome:
        note = say("seat-out")
    else:
        note = "" if pace is Pace.MANUAL or text.players[seat].bot else say(f"seat-{pace}")
    races = view.rules.wars and not state.forfeited
    wars = say("seat-wars", won=state.wars_won, target=view.rules.wars or 0) if races else None
    # On a phone, a war's row of emoji would break in the middle.
    beside, below = (None, cards) if cards.count("<:") > MOST_EMOJI_BESIDE else (cards, None)
    held = say("count-cards", count=state.held)
    return lines(dotted(say.seat(text.players, seat), held, wars, beside, *more, note), below)


def seats_in_signs(view: PublicView, players: Sequence[Player], paces: Sequence[Pace]) -> str:
    """One line with what the picture omits: the wars that each seat has won, and who is skipping, on auto or away."""
    seats = (
        (f"⚔️{seat.wars_won}" if view.rules.wars else "") + ("" if player.bot else PACE_SIGNS[pace])
        for seat, player, pace in zip(view.seats, players, paces, strict=True)
    )
    return WIDE_SPACE.join(
        art.MARKERS[n] + " " + signs for n, signs in enumerate(seats) if signs and view.seats[n].in_game
    )


def seat_lines(text: WarText) -> str:
    return lines(*(seat_line(text, seat, text.cards_of(seat)) for seat in range(len(text.players))))


def big_cards(text: WarText) -> str | None:
    """Each seat's latest cards as a heading, where Discord draws emoji larger. A board with no picture uses this."""
    if not text.has_emoji:
        return None
    view, hands = text.view, []
    for seat, marker in enumerate(art.MARKERS[: len(view.seats)]):
        if cards := text.latest_cards(seat):
            hands.append(("👑" if text.crowned == seat and text.was_fought else marker) + cards)
    # Four pairs of cards fit across a phone only at the smaller size.
    size = "#" if len(view.seats) * (1 + view.rules.cards_up) <= 6 else "###"
    return f"{size} {(WIDE_SPACE if len(hands) == 2 else ' ').join(hands)}" if hands else None


def table_picture(text: WarText) -> Picture:
    say, view, seats = text.say, text.view, []
    for player, seat in zip(text.players, view.seats, strict=True):
        up = " ".join(map(text.plain_card, seat.plays[-1].up)) if seat.plays else ""
        seats.append(say("alt-seat", name=say.plain_name(player), cards=up or say("alt-no-card"), count=seat.held))
    draw = partial(art.draw_table, view, text.faces, say.drawn_names(text.players))
    return Picture(draw, say("alt-table", seats=say("sentence-gap").join(seats)))
