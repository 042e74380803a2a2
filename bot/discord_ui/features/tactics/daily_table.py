"""A server's table of the daily deal, and its post of yesterday's best."""

from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.features.game.final import MEDALS
from bot.discord_ui.features.greeting import daily_button
from bot.discord_ui.features.podium import MOST_STEPS, Step, podium_picture
from bot.discord_ui.frame import Button, Colour, Frame, Menu, dotted, lines, page_buttons, paragraphs, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.model.letters import DailyOver
from bot.model.player import told_apart
from bot.model.records.daily import ClosedDeal, DailyScore, DailyTable, Span
from bot.model.records.leaderboard import PAGE_SIZE
from bot.runtime.throttle import Cost

NOTABLE_STREAK = 2


def table_button(say: Localizer) -> Button:
    return Button(say("button-table"), ("daily-table",))


async def announce_table(ctx: Context, span: Span) -> None:
    say, pictures = await ctx.display_settings(public=True)
    await ctx.announce(table_frame(say, await ctx.daily.table(ctx.asker, span), pictures=pictures))


@button("daily-table", private=True, cost=Cost.LOOKUP)
async def own_copy(ctx: Context) -> None:
    say, pictures = await ctx.display_settings(public=False)
    await ctx.tell(table_frame(say, await ctx.daily.table(ctx.asker, Span.TODAY), pictures=pictures))


@button("daily-page", cost=Cost.LOOKUP)
async def turn_page(ctx: Context, span: Span, page: int, _side: int) -> None:
    say, pictures = await ctx.display_settings(public=ctx.is_in_public)
    await ctx.turn_to(table_frame(say, await ctx.daily.table(ctx.asker, span, page), pictures=pictures))


@button("daily-span", cost=Cost.LOOKUP)
async def choose_span(ctx: Context, *, chosen: Span) -> None:
    await turn_page(ctx, chosen, 0, 0)


@sends(DailyOver)
async def post_best(courier: Courier, letter: DailyOver) -> None:
    table, closed = await courier.services.daily.best(courier.guild.id, letter.day)
    if table.rows:
        await courier.post(best_frame(courier.say, table, closed))


def table_frame(say: Localizer, table: DailyTable, *, pictures: bool) -> Frame:
    span, own, is_one_day = table.span, table.own, table.span is Span.TODAY
    people = list(dict.fromkeys(each.player for each in (*table.rows, *table.top, own) if each))
    shown = dict(zip(people, told_apart(people), strict=True))

    def row(line: DailyScore) -> str:
        name = say.name(shown[line.player])
        return dotted(
            f"{MEDALS.get(line.rank, f'`#{line.rank}`')} {f'**{name}**' if line == own else name}",
            _score(say, span, line),
            None if is_one_day else say("count-deals", count=line.deals),
            f"🔥\u00a0{line.streak}" if line.streak >= NOTABLE_STREAK else None,
        )

    def step(line: DailyScore) -> Step:
        return Step(line.rank, shown[line.player], say.label(_score(say, span, line), f"★ × {line.score}"))

    heading, period = say("choice-only-daily"), _span_name(say, span)
    pages = -(-table.players // PAGE_SIZE)
    picture = (
        podium_picture(say, heading, list(map(step, table.top)), table.medals, own and step(own), period)
        if pictures and table.top
        else None
    )
    return Frame(
        title=dotted(say("daily-name", day=str(table.day)) if is_one_day else heading, period),
        text=paragraphs(
            lines(*map(row, table.rows)) or say("daily-table-empty"),
            row(own) if own and own not in table.rows else None,
            say("excluded-here", name=say.name(table.excluded)) if table.excluded else None,
        ),
        colour=Colour.GOLD,
        footer=dotted(
            say("daily-played", count=table.players),
            say("leaderboard-page", page=table.page + 1, pages=pages) if pages > 1 else None,
            None if is_one_day else say("daily-share-meaning"),
        ),
        picture=picture,
        buttons=(
            *page_buttons(say, table.page, table.page + 1 < pages, lambda *to: ("daily-page", span, *to)),
            daily_button(say),
        ),
        menus=(Menu(("daily-span",), {each.value: _span_name(say, each) for each in Span}, span),),
    )


def best_frame(say: Localizer, table: DailyTable, closed: ClosedDeal | None) -> Frame:
    top = table.top[:MOST_STEPS]
    rows = (
        dotted(f"{MEDALS[each.rank]} **{say.name(player)}**", say("count-points", count=each.score))
        for each, player in zip(top, told_apart([each.player for each in top]), strict=True)
    )
    more = say("podium-more", count=table.medals - len(top)) if table.medals > len(top) else None
    return Frame(
        title=say("daily-best", day=str(table.day)),
        text=lines(*rows, more, small(say("daily-played", count=table.players))),
        colour=Colour.GOLD,
        footer=closed_line(say, closed),
        buttons=(daily_button(say), table_button(say)),
    )


def closed_line(say: Localizer, closed: ClosedDeal | None) -> str:
    return say("daily-closed", day=str(closed.day), seed=closed.seed) if closed else ""


def _span_name(say: Localizer, span: Span) -> str:
    return say(f"choice-period-{span}")


def _score(say: Localizer, span: Span, line: DailyScore) -> str:
    return say("count-points", count=line.score) if span is Span.TODAY else say("percent", number=str(line.score))
