"""Leaderboards."""

from collections.abc import Iterator

from discord.app_commands import Range

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.result import MEDALS
from bot.discord_ui.frame import Button, Colour, Frame, Menu, dotted, lines, paragraphs
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button, command
from bot.model.player import told_apart
from bot.model.records.leaderboard import Leaderboard, Measure, Query, Scope, Standing
from bot.model.records.results import LUCK_UNIT, RATED_GAMES, Period, Tally
from bot.runtime.throttle import Cost

MOST_OPTIONS = 25


def leaderboard_frame(say: Localizer, leaderboard: Leaderboard) -> Frame:
    query, page, _ = leaderboard
    own = page.own
    listed = {standing.player.id: standing.player for standing in filter(None, (*page.standings, own))}
    players = {player.id: player for player in told_apart(list(listed.values()))}

    def row(standing: Standing) -> str:
        name = say.name(players[standing.player.id])
        medal = MEDALS.get(standing.rank) if standing.has_scored(query.by) else None
        place = medal or f"`#{standing.rank}`"
        mine = own is not None and standing.player.id == own.player.id
        return dotted(f"{place} **{name}**" if mine else f"{place} {name}", score(say, query.by, standing.tally))

    def turn(label: str, to: int) -> Button:
        return Button(
            say(label),
            ("page", *query, max(to, 0), int(to > page.number)),
            disabled=not 0 <= to < page.pages,
        )

    if not page.standings:
        text = (
            say("leaderboard-empty-rate", games=RATED_GAMES) if query.by is Measure.RATE else say("leaderboard-empty")
        )
    else:
        text = paragraphs(lines(*map(row, page.standings)), row(own) if own and own not in page.standings else None)
    return Frame(
        title=dotted(say(f"leaderboard-{query.by}"), say(f"leaderboard-{query.period}", season=query.season)),
        text=text,
        colour=Colour.GOLD,
        footer=dotted(
            say(f"leaderboard-{query.scope}"),
            say("leaderboard-page", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
            say("luck-meaning") if query.by is Measure.LUCK else None,
        ),
        buttons=(turn("button-previous-page", page.number - 1), turn("button-next-page", page.number + 1))
        if page.pages > 1
        else (),
        menus=tuple(_menus(say, leaderboard)),
    )


def luck(say: Localizer, tally: Tally) -> str:
    return say.number(tally.luck / LUCK_UNIT, decimals=1 if tally.luck % (LUCK_UNIT // 2) == 0 else 2, sign="+")


def score(say: Localizer, by: Measure, tally: Tally) -> str:
    match by:
        case Measure.WINS:
            return dotted(say("count-wins", count=tally.wins), say("count-games", count=tally.games))
        case Measure.RATE:
            return say("score-rate", percent=say.number(100 * tally.wins / tally.games), count=tally.games)
        case Measure.STREAK:
            return say("score-streak", count=tally.best_streak)
        case Measure.WARS:
            return say("count-wars", count=tally.wars)
        case Measure.LUCK:
            return dotted(luck(say, tally), say("count-games", count=tally.games))


def _menus(say: Localizer, leaderboard: Leaderboard) -> Iterator[Menu]:
    query, _, this_season = leaderboard
    yield Menu(("rank-by", *query), {by: say(f"choice-by-{by}") for by in Measure}, query.by)
    periods = [period for period in Period if query.scope is Scope.SERVER or period is not Period.SEASON]
    labels = {period.value: say(f"leaderboard-{period}", season=query.season) for period in periods}
    if Period.SEASON in periods:
        labels[Period.SEASON] = say("leaderboard-by-season")
    yield Menu(("rank-period", *query), labels, query.period)
    if query.period is Period.SEASON and this_season > 1:
        # A menu holds 25. It lists those around the chosen season, so any other is a few picks away.
        newest = min(this_season, max(MOST_OPTIONS, query.season + MOST_OPTIONS // 2))
        nearest = range(newest, 0, -1)[:MOST_OPTIONS]
        labels = {str(season): say("leaderboard-season", season=season) for season in nearest}
        yield Menu(("rank-season", *query), labels, str(query.season))


@command("leaderboard", cost=Cost.LOOKUP)
async def leaderboard(
    ctx: Context,
    by: Measure | None = None,
    period: Period | None = None,
    scope: Scope | None = None,
    season: Range[int, 1, 1_000_000] | None = None,
) -> None:
    query = Query(scope or Scope.SERVER, period or Period.SEASON, season or 0, by or Measure.WINS)
    await ctx.announce(leaderboard_frame(await ctx.say_publicly(), await ctx.lookups.leaderboard(ctx.asker, query)))


@button("page", cost=Cost.LOOKUP)
async def turn_page(
    ctx: Context, scope: Scope, period: Period, season: int, by: Measure, page: int, _side: int
) -> None:
    """`_side` only keeps the ids of the two buttons apart, as Discord demands, when both lead to one page."""
    await _turn_to(ctx, Query(scope, period, season, by), page)


@button("rank-by", cost=Cost.LOOKUP)
async def rank_by(ctx: Context, scope: Scope, period: Period, season: int, _before: Measure, by: Measure) -> None:
    await _turn_to(ctx, Query(scope, period, season, by))


@button("rank-period", cost=Cost.LOOKUP)
async def rank_period(ctx: Context, scope: Scope, _before: Period, season: int, by: Measure, period: Period) -> None:
    await _turn_to(ctx, Query(scope, period, season, by))


@button("rank-season", cost=Cost.LOOKUP)
async def rank_season(ctx: Context, scope: Scope, period: Period, _before: int, by: Measure, season: int) -> None:
    await _turn_to(ctx, Query(scope, period, season, by))


async def _turn_to(ctx: Context, query: Query, page: int = 0) -> None:
    """A bystander gets a copy of their own, and leaves the asker's as it is."""
    found = await ctx.lookups.page(ctx.asker, query, page)
    is_public = ctx.owns_message and not (ctx.interaction.message and ctx.interaction.message.flags.ephemeral)
    frame = leaderboard_frame(await ctx.say_publicly() if is_public else ctx.say, found)
    await (ctx.rewrite(frame) if ctx.owns_message else ctx.tell(frame))
