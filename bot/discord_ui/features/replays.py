"""`/war replay`: a finished game, round by round, or summed up with the proof of its deal."""

import re
import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import discord
from discord import app_commands

from bot import art, text
from bot.discord_ui.asker import asker_of, own_language
from bot.discord_ui.context import Context, Services, services_of
from bot.discord_ui.features.game.board import round_colour, round_title
from bot.discord_ui.features.game.narrator import Narrator
from bot.discord_ui.features.game.result import reason, result_title
from bot.discord_ui.features.game.seats import drawn_names, seat_line, table_picture
from bot.discord_ui.features.help import rules_line
from bot.discord_ui.features.stats import game_summary, mark_of
from bot.discord_ui.frame import Button, Colour, Field, Frame, Picture, dotted, lines, paragraphs, quoted
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import Command, button, command, spend
from bot.engine import Recap, Script
from bot.model.asker import Asker
from bot.model.errors import Refusal, StoreError
from bot.model.game import ending
from bot.model.game.board import Board
from bot.model.game.replay import Replay, check_command
from bot.model.player import shortened, told_apart
from bot.runtime.throttle import Cost

MOST_CHOICES, LONGEST_CHOICE = 25, 100

Summaries = Callable[[Services, Asker, Localizer], Awaitable[dict[int, str]]]


def game_number(typed: str) -> int:
    if (number := _number_in(typed)) is None:
        raise Refusal("no-such-game")
    return number


def _number_in(typed: str) -> int | None:
    """Read `14`, `# 14`, `Game 14` as any language's board has it, or a suggestion's label, as some clients send."""
    words = (text.say(language, "footer-game", id="").strip(" #") for language in text.languages())
    form = rf"(?:{'|'.join(map(re.escape, words))})?[ #]*([0-9]{{1,18}})\.?(?: |$)"
    found = re.match(form, " ".join(unicodedata.normalize("NFKC", typed).split()), re.IGNORECASE)
    return int(found[1]) if found else None


def suggests_games(command: Command) -> Callable[[Summaries], None]:
    """Complete a command's `game` option from the games that the decorated function describes, by id."""

    def register(describe: Summaries) -> None:
        @command.autocomplete("game")
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            say = Localizer(own_language(interaction))
            try:
                spend(interaction, Cost.SUGGESTION)
                summaries = await describe(services_of(interaction), asker_of(interaction), say)
            except (Refusal, StoreError):
                return []
            labels = {game_id: f"#{game_id} {summary}" for game_id, summary in summaries.items()}
            wanted = str(_number_in(typed) or typed.strip().casefold())
            return [
                app_commands.Choice(name=shortened(label, LONGEST_CHOICE), value=str(game_id))
                for game_id, label in labels.items()
                if wanted in label.casefold()
            ][:MOST_CHOICES]

    return register


@command("replay", private=True, cost=Cost.LOOKUP)
async def replay(ctx: Context, game: str) -> None:
    await open_replay(ctx, game_number(game))


@suggests_games(replay)
async def own_games(services: Services, asker: Asker, say: Localizer) -> dict[int, str]:
    games = await services.replays.own_games(asker)
    return {game.result.game_id: game_summary(say, game, markdown=False) for game in games}


@button("replay", private=True, cost=Cost.LOOKUP)
async def open_replay(ctx: Context, game_id: int) -> None:
    await ctx.tell(replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, 1)))


@button("seek", cost=Cost.REPLAY_STEP)
async def seek(ctx: Context, game_id: int, round_: int, _button: int) -> None:
    """`_button` only keeps the buttons' ids apart, as Discord demands, when several lead to one round."""
    await ctx.rewrite(replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, round_)))


@button("summary", cost=Cost.LOOKUP)
async def summary(ctx: Context, game_id: int) -> None:
    await ctx.rewrite(summary_frame(ctx.say, (await ctx.replays.at_round(ctx.asker, game_id, 0)).board))


def replay_frame(say: Localizer, replay: Replay) -> Frame:
    board, view, number, last, mark = replay
    assert board.recap
    narrator = Narrator(say, told_apart(board.players), view)
    wars = [war.number for war in board.recap.wars]
    steps = {
        "button-back": max(min(1, number), number - 1),
        "button-next": min(last, number + 1),
        "button-war-back": max((war for war in wars if war < number), default=number),
        "button-war-next": min((war for war in wars if war > number), default=number),
        "button-start": 0,
        "button-end": last,
    }
    news = [*filter(None, [narrator.reshuffles()]), *narrator.news()] if number else [rules_line(say, board.setup)]
    result = None
    if outcome := view.outcome:
        result = lines(f"**{result_title(narrator, outcome)}**", reason(narrator, outcome, len(board.recap.rounds)))
    return Frame(
        title=round_title(say, view) if number else say("title-deal"),
        text=paragraphs(_numbered_seats(narrator), quoted(*news), result),
        colour=round_colour(view),
        fields=() if number else _proof(say, board),
        footer=dotted(
            say("footer-game", id=str(board.id)), say("footer-replay", round=number, last=last), mark_of(say, mark)
        ),
        picture=table_picture(narrator) if board.place.pictures and number else None,
        buttons=(
            *(
                Button(say(label), ("seek", board.id, to, n), disabled=to == number, row=n // 2)
                for n, (label, to) in enumerate(steps.items())
            ),
            Button(say("button-summary"), ("summary", board.id), row=2),
        ),
    )


def summary_frame(say: Localizer, board: Board) -> Frame:
    script, recap, outcome = board.script, board.recap, board.view.outcome
    assert script and recap and outcome
    narrator = Narrator(say, told_apart(board.players), board.view)
    chart = Picture(
        partial(art.draw_recap, recap, drawn_names(say, narrator.players)), say("alt-chart", rounds=len(recap.rounds))
    )
    return Frame(
        title=result_title(narrator, outcome),
        text=paragraphs(reason(narrator, outcome, len(recap.rounds)), lines(*_figures(narrator, script, recap))),
        colour=Colour.QUIET,
        footer=say("footer-game", id=str(board.id)),
        picture=chart if board.place.pictures else None,
        buttons=(
            Button(say("button-start"), ("seek", board.id, 0, 0)),
            Button(say("button-end"), ("seek", board.id, board.view.round, 1)),
        ),
    )


def _numbered_seats(narrator: Narrator) -> str:
    """The command that checks a game knows its players only by these numbers."""
    seats = range(len(narrator.players))
    return lines(*(f"`{seat + 1}` {seat_line(narrator, seat, narrator.cards_of(seat))}" for seat in seats))


def _proof(say: Localizer, board: Board) -> tuple[Field, ...]:
    assert board.script
    source = say.ids.source_url
    where = say("check-source", link=source) if source else say("check-ask-host")
    return (
        Field(say("field-fingerprint"), f"`{board.fingerprint}`"),
        Field(say("field-seed"), lines(f"`{board.script.seed}`", say("footer-id", id=board.deal_id))),
        Field(say("field-check"), lines(f"`{check_command(board.script)}`", where)),
    )


def _figures(narrator: Narrator, script: Script, recap: Recap) -> Iterator[str]:
    say = narrator.say
    won = ending.rounds_won_by_anyone(script, recap)
    if (pot := max(won, key=lambda round_: round_.pot, default=None)) and pot.depth and pot.winner is not None:
        yield say("summary-pot", count=pot.pot, name=narrator.who(pot.winner), round=pot.number)
    if war := recap.deepest_war:
        yield say("summary-wars", count=len(recap.wars), depth=war.depth, round=war.number)
    if (run := recap.longest_run) and run[1] > 1:
        yield say("highlight-run", name=narrator.who(run[0]), count=run[1])
    yield say("summary-lead", count=recap.lead_changes)
    winner = narrator.view.outcome.winner if narrator.view.outcome else None
    if winner is not None and (low := recap.lowest_point(winner)):
        yield say("summary-low", name=narrator.who(winner), count=low[0], round=low[1])
