"""The final board, which fits one phone screen. The rest is in the replay."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from discord import ButtonStyle

from bot import art
from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.narrator import Narrator
from bot.discord_ui.features.game.seats import big_cards, drawn_names, seat_line, seat_lines
from bot.discord_ui.features.greeting import play_bot_button
from bot.discord_ui.features.help import house_rules
from bot.discord_ui.features.predictions import predictions_line
from bot.discord_ui.features.tournaments.bracket import bracket_button, round_name
from bot.discord_ui.frame import Button, Colour, Frame, Picture, dotted, lines, paragraphs, quoted, small
from bot.discord_ui.localizer import Localizer
from bot.engine import Ending, Forfeited, Outcome, Recap, Script, TooShort
from bot.model.game import ending, pace
from bot.model.game.board import Board
from bot.model.game.table import Stage
from bot.model.records.results import UNRANKED_KINDS, Remark

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_HIGHLIGHTS = 3
NOTABLE_DEPTH, NOTABLE_RUN = 2, 10


def result_frame(say: Localizer, board: Board) -> Frame:
    assert board.script
    view, outcome, recap = board.view, board.view.outcome, board.recap
    narrator = Narrator(say, board.players, view)
    footer = dotted(say("footer-game", id=str(board.id)), say("footer-seed", seed=board.script.seed))
    if outcome is None or recap is None:
        return _no_result(narrator, board, footer)
    places = ending.places(view, board.script, recap)
    bests = [_remark(narrator, remark) for remark in board.remarks if remark.kind not in UNRANKED_KINDS]
    honours = [*filter(None, [predictions_line(say, board)]), *award_lines(say, board.awards)]
    room = max(1, MOST_HIGHLIGHTS - len(honours))
    highlights = islice(chain(_highlights(narrator, outcome, board.script, recap), bests), room)
    unranked = (small(_remark(narrator, remark)) for remark in board.remarks if remark.kind in UNRANKED_KINDS)
    heading = None if board.place.pictures else big_cards(narrator)
    blow = None if outcome.ending is Ending.FORFEIT else quoted(*narrator.last_blow())
    made_up = small(say("ending-made-up")) if board.make_up_to else None
    rematch = Button(say("button-rematch"), ("rematch", board.id), ButtonStyle.success)
    return Frame(
        title=result_title(narrator, outcome),
        text=paragraphs(
            lines(
                heading,
                blow,
                reason(narrator, outcome, len(recap.rounds)),
                made_up,
                small(house_rules(say, view.rules)),
                _what_follows(narrator, board.stage, outcome),
            ),
            lines(*_standings(narrator, places, with_cards=not (heading or board.place.pictures))),
            lines(*highlights, *honours, *unranked),
        ),
        colour=Colour.QUIET if outcome.winner is None else Colour.GOLD,
        footer=footer,
        picture=_victory(narrator, recap, places) if board.place.pictures else None,
        buttons=(
            # Where Flip was, so that a second click that comes late lands on nothing.
            Button(say("button-game-over"), ("over", board.id), disabled=True),
            Button(say("button-replay"), ("replay", board.id)),
            bracket_button(say, board.stage.tournament_id) if board.stage else rematch,
        ),
    )


def result_title(narrator: Narrator, outcome: Outcome) -> str:
    if outcome.winner is None:
        return narrator.say("title-draw")
    return narrator.say("title-win", name=narrator.say.name(narrator.players[outcome.winner]))


def reason(narrator: Narrator, outcome: Outcome, rounds: int) -> str:
    say, view = narrator.say, narrator.view
    if outcome.winner is None:
        return say("ending-draw", names=narrator.who(*outcome.drawn), rounds=rounds)
    name = narrator.who(outcome.winner)
    short = [event.seat for event in view.story if isinstance(event, TooShort)]
    match outcome.ending:
        case Ending.FORFEIT:
            quitter = [event.seat for event in view.story if isinstance(event, Forfeited)][-1]
            return say(
                "ending-forfeit" if rounds else "ending-forfeit-early",
                name=name,
                quitter=narrator.who(quitter),
                rounds=rounds,
            )
        case Ending.WARS:
            return say("ending-wars", name=name, count=view.seats[outcome.winner].wars_won, rounds=rounds)
        case Ending.COUNT:
            return say("ending-time" if view.time_up else "ending-rounds", name=name, rounds=rounds)
        case _ if short:
            return say("ending-too-short", name=name, names=narrator.who(*short), count=len(short), rounds=rounds)
        case _:
            return say("ending-last-standing", name=name, rounds=rounds)


def _no_result(narrator: Narrator, board: Board, footer: str) -> Frame:
    say = narrator.say
    if not board.is_called_off:
        text = paragraphs(say("ending-stopped"), seat_lines(narrator), predictions_line(say, board))
        return Frame(say("title-stopped"), text, Colour.QUIET, footer=footer)
    why = say("ending-called-off", names=narrator.who(*board.no_shows), minutes=int(pace.NO_SHOW_SECONDS // 60))
    again = Button(say("button-again"), ("rematch", board.id), ButtonStyle.primary)
    text = lines(why, predictions_line(say, board))
    return Frame(say("title-called-off"), text, Colour.QUIET, footer=footer, buttons=(again, play_bot_button(say)))


def _what_follows(narrator: Narrator, stage: Stage | None, outcome: Outcome) -> str | None:
    if stage is None:
        return None
    if outcome.winner is None:
        return narrator.say("match-drawn")
    name = narrator.who(outcome.winner)
    if stage.matches == 1:
        return narrator.say("match-final-won", name=name)
    return narrator.say("match-won", name=name, round=round_name(narrator.say, stage.matches // 2))


def _standings(narrator: Narrator, places: tuple[int, ...], *, with_cards: bool) -> Iterator[str]:
    for seat, place in sorted(enumerate(places), key=lambda each: each[1]):
        # With two seats a medal would only repeat the title.
        medal = MEDALS.get(place) if len(places) > 2 else None
        yield seat_line(narrator, seat, narrator.latest_cards(seat) if with_cards else "", medal)


def _highlights(narrator: Narrator, outcome: Outcome, script: Script, recap: Recap) -> Iterator[str]:
    """The unusual things that happened, best first."""
    say, winner = narrator.say, None if outcome.ending is Ending.FORFEIT else outcome.winner
    if winner is not None and (lowest := ending.long_odds(recap, winner)) is not None:
        yield say("highlight-odds", name=narrator.who(winner), odds=say.chance(lowest))
    elif winner is not None and (fewest := ending.comeback(recap, winner)):
        yield say("highlight-comeback", name=narrator.who(winner), count=fewest, dealt=recap.counts[0][winner])
    won = ending.rounds_won_by_anyone(script, recap)
    war = max(won, key=lambda round_: (round_.depth, round_.pot), default=None)
    if war and war.depth >= NOTABLE_DEPTH and war.winner is not None:
        yield say("highlight-war", name=narrator.who(war.winner), depth=war.depth, count=war.pot)
    if (run := recap.longest_run) and run[1] >= NOTABLE_RUN:
        yield say("highlight-run", name=narrator.who(run[0]), count=run[1])


def _remark(narrator: Narrator, remark: Remark) -> str:
    return narrator.say(f"remark-{remark.kind}", name=narrator.who(remark.seat), count=remark.value)


def _victory(narrator: Narrator, recap: Recap, places: tuple[int, ...]) -> Picture:
    say = narrator.say
    draw = partial(art.draw_victory, narrator.view, recap, drawn_names(say, narrator.players), places, narrator.faces)
    first = say.all_of(
        say.plain_name(player) for player, place in zip(narrator.players, places, strict=True) if place == 1
    )
    return Picture(draw, say("alt-victory", names=first, rounds=len(recap.rounds)))
