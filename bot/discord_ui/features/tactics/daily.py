"""`/war daily`: the day's deal in a private message, its ending, and sharing a score."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from math import floor

from discord import ButtonStyle

from bot import engine
from bot.discord_ui.context import Context
from bot.discord_ui.features.game.final import MEDALS
from bot.discord_ui.features.game.live import war_colour
from bot.discord_ui.features.greeting import daily_button
from bot.discord_ui.features.tactics.daily_table import closed_line, table_button
from bot.discord_ui.features.tactics.review import Source, review_button
from bot.discord_ui.features.tactics.text import TacticsText
from bot.discord_ui.frame import Button, Colour, Frame, dotted, lines, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.phone import GAP, Part, Spare, fitted
from bot.discord_ui.routing import button, command
from bot.engine.tactics import WAYS, Pick, View
from bot.model.game.moves import Choose
from bot.model.player import Player, told_apart
from bot.model.records.daily import HOUSE, PLAYER, Daily, DailyTable, Ending, end_of
from bot.runtime.throttle import Cost

SIGNS = {PLAYER: "🟩", HOUSE: "🔻", None: "🟡"}
"""The sign for a round, by its winner. They differ in shape too, for those who cannot tell red from green."""
MOST_NAMED, NAME_LENGTH = 3, 12


class Worth(IntEnum):
    """What a board that is too tall for a phone leaves out, in this order. The picture repeats the first three."""

    SIGNS = auto()
    SEATS = auto()
    LAST_ROUNDS = auto()
    NEXT_DEAL = auto()
    LEADERS = auto()


@command("daily", private=True, cost=Cost.LOOKUP)
async def daily(ctx: Context) -> None:
    await ctx.tell(await _frame(ctx, await ctx.daily.resume(ctx.asker)))


@button("daily", private=True, cost=Cost.LOOKUP)
async def todays_deal(ctx: Context) -> None:
    await ctx.tell(await _frame(ctx, await ctx.daily.resume(ctx.asker, ctx.daily.today)))


@button("daily-of", cost=Cost.LOOKUP)
async def other_deal(ctx: Context, day: int) -> None:
    await ctx.rewrite(await _frame(ctx, await ctx.daily.resume(ctx.asker, day)))


@button("daily-pick", cost=Cost.REPLAY_STEP)
async def daily_pick(ctx: Context, day: int, round_: int, pick: Pick) -> None:
    await ctx.rewrite(await _frame(ctx, await ctx.daily.pick(ctx.asker, day, Choose(round_, pick))))


@button("share", cost=Cost.INVITATION)
async def share(ctx: Context, day: int) -> None:
    async def post(view: View, best: int) -> int | None:
        return await ctx.announce(share_frame(await ctx.say_publicly(), ctx.asker.player, day, view, best))

    await ctx.daily.share(ctx.asker, day, post)


def daily_frame(say: Localizer, players: Sequence[Player], shown: Daily, *, pictures: bool) -> Frame:
    text = TacticsText(say, told_apart(players), shown.view)
    name = say("daily-name", day=str(shown.day))
    fingerprint = say("footer-fingerprint", fingerprint=shown.fingerprint)
    if ending := shown.ending:
        score = say("count-points", count=shown.score)
        frame = Frame(
            title=dotted(name, score),
            colour=Colour.GOLD,
            footer=lines(fingerprint, closed_line(say, ending.closed)),
            picture=text.result_picture(say.label(score, f"★ × {shown.score}")) if pictures else None,
            # The last pick is Low or High. Share is where Middle was, so that a double tap posts nothing.
            buttons=(
                *_other_deal(say, shown),
                review_button(say, Source.DAILY, shown.day),
                Button(say("button-share"), ("share", shown.day), ButtonStyle.success),
                *([table_button(say)] if ending.table else []),
            ),
        )
        return fitted(frame, _ending(text, shown, ending), _ending(text, shown, ending), private=True)
    frame = Frame(
        title=text.title(),
        colour=war_colour(shown.view.depth),
        footer=dotted(name, fingerprint),
        picture=text.picture((False, True)) if pictures else None,
        buttons=(*_other_deal(say, shown), *text.buttons("daily-pick", shown.day)),
    )
    return fitted(frame, _round(text, shown, with_cards=not pictures), _round(text, shown, True), private=True)


def share_frame(say: Localizer, player: Player, day: int, view: View, best: int) -> Frame:
    name, score = say("daily-name", day=str(day)), say("daily-score-of", count=view.points[PLAYER], best=best)
    # The signs come first, so that a narrow screen does not break the line among them.
    return Frame(content=dotted(_signs(view), name, f"**{say.name(player)}**", score), buttons=(daily_button(say),))


async def _frame(ctx: Context, shown: Daily) -> Frame:
    say, pictures = await ctx.display_settings(public=False)
    return daily_frame(say, (ctx.asker.player, ctx.bot_player), shown, pictures=pictures)


def _other_deal(say: Localizer, shown: Daily) -> Iterator[Button]:
    """Yields the button to the other day's deal. It has a row above the picks, so they do not move when it goes."""
    if shown.offers_other and shown.day == shown.today:
        yield Button(say("button-yesterday"), ("daily-of", shown.today - 1), row=-1)
    elif shown.offers_other:
        yield Button(say("button-daily"), ("daily-of", shown.today), row=-1)


def _round(text: TacticsText, shown: Daily, with_cards: bool) -> Iterator[Part]:
    say, view = text.say, shown.view
    yield text.seats(with_cards=True) if with_cards else Spare(Worth.SEATS, text.seats())
    yield GAP
    if shown.is_first:
        yield say("daily-first", prize=text.card(view.pot[0]), count=engine.score(view.pot))
    else:
        yield lines(quoted(text.last_round()), text.prompt())
    is_late = shown.day < shown.today
    rule = say("daily-rule-late" if is_late else "daily-rule", when=timestamp(end_of(shown.today)))
    yield Spare(Worth.NEXT_DEAL, small(dotted(text.points_left(), rule)))


def _ending(text: TacticsText, shown: Daily, ending: Ending) -> Iterator[Part]:
    say = text.say
    # The last pick plays two rounds.
    yield Spare(Worth.LAST_ROUNDS, quoted(text.last_round(ago=1), text.last_round()))
    yield Spare(Worth.SIGNS, _signs(shown.view))
    yield Spare(Worth.SEATS, text.seats())
    yield GAP
    if shown.score == ending.best:
        yield say("daily-perfect")
    else:
        # The share is rounded down, so that only the best score could claim to beat every way of playing.
        share = say("percent", number=say.number(floor(1000 * ending.beaten / WAYS) / 10))
        yield say("daily-measure", best=ending.best, share=share)
    if ending.is_late:
        yield say("daily-late")
    if ending.table:
        yield from _standing(say, ending.table)
    yield say("daily-streak", count=ending.streak)
    if shown.day == shown.today:
        yield Spare(Worth.NEXT_DEAL, say("daily-next", when=timestamp(end_of(shown.day))))


def _standing(say: Localizer, table: DailyTable) -> Iterator[Part]:
    if table.excluded:
        yield say("excluded-here", name=say.name(table.excluded))
    if table.own:
        yield say("daily-place", rank=table.own.rank, count=table.players)
    top = table.top[:MOST_NAMED]
    leaders = [
        f"{MEDALS[each.rank]}\u00a0{say.name(player, NAME_LENGTH)}\u00a0{each.score}"
        for each, player in zip(top, told_apart([each.player for each in top], NAME_LENGTH), strict=True)
    ]
    if table.players > bool(table.own):
        yield Spare(Worth.LEADERS, " ".join(leaders), leaders[0])


def _signs(view: View) -> str:
    return "".join(SIGNS[each.winner] for each in view.rounds)
