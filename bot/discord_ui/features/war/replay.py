"""A finished game of War, round by round or summed up."""

from collections.abc import Iterator
from functools import partial

from bot import art
from bot.discord_ui.context import Context
from bot.discord_ui.features.game.final import result_title
from bot.discord_ui.features.game.live import war_colour
from bot.discord_ui.features.game.stepper import with_steps
from bot.discord_ui.features.war.board import round_title
from bot.discord_ui.features.war.result import reason
from bot.discord_ui.features.war.rules import rules_line
from bot.discord_ui.features.war.seats import seat_line, table_picture
from bot.discord_ui.features.war.text import WarText
from bot.discord_ui.frame import Button, Colour, Frame, Picture, lines, paragraphs, quoted
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.engine import Recap, Script
from bot.model.errors import Refusal
from bot.model.game.board import Replay
from bot.model.game.war import ending
from bot.model.game.war.board import WarBoard, check_command
from bot.model.player import told_apart
from bot.runtime.throttle import Cost


def replay_frame(say: Localizer, replay: Replay) -> Frame:
    board, view, number, *_ = replay
    assert isinstance(board, WarBoard) and board.script
    text = WarText(say, told_apart(board.players), view)
    news = [*filter(None, [text.reshuffles()]), *text.news()] if number else [rules_line(say, board.setup)]
    result = None
    if (outcome := view.outcome) and board.recap:
        result = lines(f"**{result_title(text, outcome)}**", reason(text, outcome, len(board.recap.rounds)))
    frame = Frame(
        title=round_title(say, view),
        text=paragraphs(_numbered_seats(text), quoted(*news), result),
        colour=war_colour(view.depth),
        picture=table_picture(text),
        buttons=(Button(say("button-summary"), ("summary", board.id), row=2),) if board.recap else (),
    )
    return with_steps(say, replay, frame, check_command(board.script))


@button("summary", cost=Cost.LOOKUP)
async def summary(ctx: Context, game_id: int) -> None:
    board = (await ctx.replays.at_round(ctx.asker, game_id, 0)).board
    if not (isinstance(board, WarBoard) and board.recap):
        raise Refusal("stale-button")
    await ctx.rewrite(summary_frame(ctx.say, board))


def summary_frame(say: Localizer, board: WarBoard) -> Frame:
    script, recap, outcome = board.script, board.recap, board.view.outcome
    assert script and recap and outcome
    text = WarText(say, told_apart(board.players), board.view)
    chart = Picture(
        partial(art.draw_recap, recap, say.drawn_names(text.players)), say("alt-chart", rounds=len(recap.rounds))
    )
    return Frame(
        title=result_title(text, outcome),
        text=paragraphs(reason(text, outcome, len(recap.rounds)), lines(*_figures(text, script, recap))),
        colour=Colour.QUIET,
        footer=say("footer-game", id=str(board.id)),
        picture=chart if board.place.pictures else None,
        buttons=(
            Button(say("button-start"), ("seek", board.id, 0, 0)),
            Button(say("button-end"), ("seek", board.id, board.view.round, 1)),
        ),
    )


def _numbered_seats(text: WarText) -> str:
    """The command that checks a game knows its players only by these numbers."""
    seats = range(len(text.players))
    return lines(*(f"`{seat + 1}` {seat_line(text, seat, text.cards_of(seat))}" for seat in seats))


def _figures(text: WarText, script: Script, recap: Recap) -> Iterator[str]:
    say = text.say
    won = ending.rounds_won_by_anyone(script, recap)
    if (pot := max(won, key=lambda round_: round_.pot, default=None)) and pot.depth and pot.winner is not None:
        yield say("summary-pot", count=pot.pot, name=text.who(pot.winner), round=pot.number)
    if war := recap.deepest_war:
        yield say("summary-wars", count=len(recap.wars), depth=war.depth, round=war.number)
    if (run := recap.longest_run) and run[1] > 1:
        yield say("highlight-run", name=text.who(run[0]), count=run[1])
    yield say("summary-lead", count=recap.lead_changes)
    winner = text.view.outcome.winner if text.view.outcome else None
    if winner is not None and (low := recap.lowest_point(winner)):
        yield say("summary-low", name=text.who(winner), count=low[0], round=low[1])
