"""The final board."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot import art
from bot.discord_ui.frames.board import game_footer, passed_over, seat_lines
from bot.discord_ui.frames.frame import Button, Colour, Field, Frame, Picture, lines, paragraphs, quoted
from bot.discord_ui.frames.story import Story
from bot.discord_ui.localizer import Localizer
from bot.engine import Ending, Forfeited, Outcome, Recap, TooShort
from bot.model.board import Board

NOTABLE_RUN = 3


def result_frame(say: Localizer, board: Board) -> Frame:
    assert board.script
    view, outcome, recap = board.view, board.view.outcome, board.recap
    story = Story(say, board.players, view)
    seed = Field(say("field-seed"), f"`{board.script.seed}`")
    if outcome is None or recap is None:
        text = paragraphs(say("ending-stopped"), seat_lines(story))
        return Frame(say("title-stopped"), text, Colour.QUIET, (seed,), game_footer(say, board))
    highlights = lines(*_highlights(story, outcome, recap))
    remarks = (say(f"remark-{r.kind}", name=story.who(r.seat), count=r.value) for r in board.remarks)
    # After a forfeit, the round on the table is old news that would only blur the reason.
    last_round = None if outcome.ending is Ending.FORFEIT else quoted(*passed_over(story, board), *story.news())
    return Frame(
        title=result_title(story, outcome),
        text=paragraphs(reason(story, outcome, len(recap.rounds)), seat_lines(story), last_round, lines(*remarks)),
        colour=Colour.QUIET if outcome.winner is None else Colour.GOLD,
        fields=(Field(say("field-highlights"), highlights), seed) if highlights else (seed,),
        footer=game_footer(say, board),
        picture=_chart(say, board, recap),
        buttons=(
            Button(say("button-rematch"), ("rematch", board.id), ButtonStyle.success),
            Button(say("button-replay"), ("replay", board.id)),
        ),
    )


def result_title(story: Story, outcome: Outcome) -> str:
    if outcome.winner is None:
        return story.say("title-draw")
    return story.say("title-win", name=story.say.name(story.players[outcome.winner]))


def reason(story: Story, outcome: Outcome, rounds: int) -> str:
    say, view = story.say, story.view
    if outcome.winner is None:
        return say("ending-draw", names=story.who(*outcome.drawn), rounds=rounds)
    name = story.who(outcome.winner)
    short = [event.seat for event in view.story if isinstance(event, TooShort)]
    match outcome.ending:
        case Ending.FORFEIT:
            quitter = [event.seat for event in view.story if isinstance(event, Forfeited)][-1]
            return say("ending-forfeit", name=name, quitter=story.who(quitter), rounds=rounds)
        case Ending.WARS:
            return say("ending-wars", name=name, count=view.seats[outcome.winner].wars_won, rounds=rounds)
        case Ending.COUNT:
            return say("ending-time" if view.time_up else "ending-rounds", name=name, rounds=rounds)
        case _ if short:
            return say("ending-too-short", name=name, names=story.who(*short), count=len(short), rounds=rounds)
        case _:
            return say("ending-last-standing", name=name, rounds=rounds)


def _highlights(story: Story, outcome: Outcome, recap: Recap) -> Iterator[str]:
    say = story.say
    if (pot := recap.biggest_pot()) and pot.depth and pot.winner is not None:
        yield say("highlight-pot", count=pot.pot, name=story.who(pot.winner), round=pot.number)
    if war := recap.deepest_war:
        yield say("highlight-wars", count=len(recap.wars), depth=war.depth, round=war.number)
    if (run := recap.longest_run) and run[1] >= NOTABLE_RUN:
        yield say("highlight-run", name=story.who(run[0]), count=run[1])
    if recap.lead_changes:
        yield say("highlight-lead", count=recap.lead_changes)
    if outcome.winner is not None and (low := recap.lowest_point(outcome.winner)):
        yield say("highlight-low", name=story.who(outcome.winner), count=low[0], round=low[1])


def _chart(say: Localizer, board: Board, recap: Recap) -> Picture | None:
    if not board.place.pictures:
        return None
    labels = {"rounds_label": say("chart-rounds"), "cards_label": say("chart-cards"), "war_label": say("chart-war")}
    return Picture(partial(art.draw_recap, recap, **labels), say("alt-chart", rounds=len(recap.rounds)))
