"""How a game of War ended. The rest is in the replay."""

from collections.abc import Iterator
from functools import partial

from bot import art
from bot.discord_ui.features.game.final import (
    MEDALS,
    Worth,
    final_frame,
    forfeit_reason,
    no_result_frame,
)
from bot.discord_ui.features.war.rules import house_rules
from bot.discord_ui.features.war.seats import big_cards, seat_line, seat_lines
from bot.discord_ui.features.war.text import WarText
from bot.discord_ui.frame import Frame, Picture, lines, quoted, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.phone import Spare
from bot.engine import Ending, Forfeited, Outcome, Recap, Script, TooShort
from bot.model.game.war import ending
from bot.model.game.war.board import WarBoard

NOTABLE_DEPTH, NOTABLE_RUN = 2, 10


def result_frame(say: Localizer, board: WarBoard) -> Frame:
    view, outcome, script, recap = board.view, board.outcome, board.script, board.recap
    text = WarText(say, board.players, view)
    if not (outcome and script and recap):
        return no_result_frame(text, board, seat_lines(text))
    places = ending.places(view, script, recap)
    heading = None if board.place.pictures else big_cards(text)
    return final_frame(
        text,
        board,
        ending=(
            heading,
            None if outcome.ending is Ending.FORFEIT else Spare(Worth.LAST_ROUND, quoted(*text.last_round_line())),
            reason(text, outcome, len(recap.rounds)),
            small(say("ending-made-up")) if board.make_up_to else None,
            Spare(Worth.HOUSE_RULES, small(house_rules(say, view.rules))),
        ),
        seats=lines(*_standings(text, places, with_cards=not (heading or board.place.pictures))),
        highlights=_highlights(text, outcome, script, recap),
        picture=_victory(text, recap, places),
    )


def reason(text: WarText, outcome: Outcome, rounds: int) -> str:
    say, view = text.say, text.view
    if outcome.winner is None:
        return say("ending-draw", names=text.who(*outcome.drawn), rounds=rounds)
    name = text.who(outcome.winner)
    short = [event.seat for event in view.story if isinstance(event, TooShort)]
    match outcome.ending:
        case Ending.FORFEIT:
            quitter = [event.seat for event in view.story if isinstance(event, Forfeited)][-1]
            return forfeit_reason(text, outcome.winner, quitter, rounds)
        case Ending.WARS:
            return say("ending-wars", name=name, count=view.seats[outcome.winner].wars_won, rounds=rounds)
        case Ending.COUNT:
            return say("ending-time" if view.time_up else "ending-rounds", name=name, rounds=rounds)
        case _ if short:
            return say("ending-too-short", name=name, names=text.who(*short), count=len(short), rounds=rounds)
        case _:
            return say("ending-last-standing", name=name, rounds=rounds)


def _standings(text: WarText, places: tuple[int, ...], *, with_cards: bool) -> Iterator[str]:
    for seat, place in sorted(enumerate(places), key=lambda each: each[1]):
        # With two seats a medal would only repeat the title.
        medal = MEDALS.get(place) if len(places) > 2 else None
        yield seat_line(text, seat, text.latest_cards(seat) if with_cards else "", medal)


def _highlights(text: WarText, outcome: Outcome, script: Script, recap: Recap) -> Iterator[str]:
    """The unusual things that happened, best first."""
    say, winner = text.say, None if outcome.ending is Ending.FORFEIT else outcome.winner
    if winner is not None and (lowest := ending.long_odds(recap, winner)) is not None:
        yield say("highlight-odds", name=text.who(winner), odds=say.chance(lowest))
    elif winner is not None and (fewest := ending.comeback(recap, winner)):
        yield say("highlight-comeback", name=text.who(winner), count=fewest, dealt=recap.counts[0][winner])
    won = ending.rounds_won_by_anyone(script, recap)
    war = max(won, key=lambda round_: (round_.depth, round_.pot), default=None)
    if war and war.depth >= NOTABLE_DEPTH and war.winner is not None:
        yield say("highlight-war", name=text.who(war.winner), depth=war.depth, count=war.pot)
    if (run := recap.longest_run) and run[1] >= NOTABLE_RUN:
        yield say("highlight-run", name=text.who(run[0]), count=run[1])


def _victory(text: WarText, recap: Recap, places: tuple[int, ...]) -> Picture:
    say = text.say
    draw = partial(art.draw_victory, text.view, recap, say.drawn_names(text.players), places, text.faces)
    first = say.all_of(say.plain_name(player) for player, place in zip(text.players, places, strict=True) if place == 1)
    return Picture(draw, say("alt-victory", names=first, rounds=len(recap.rounds)))
