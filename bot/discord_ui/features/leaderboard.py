"""Leaderboards."""

from collections.abc import Iterator

from discord.app_commands import Range

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.final import MEDALS
from bot.discord_ui.features.podium import Step, podium_picture
from bot.discord_ui.features.tactics.daily_table import announce_table
from bot.discord_ui.frame import Button, Colour, Frame, Menu, dotted, lines, page_buttons, paragraphs
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.options import LeaderboardMode, RecordsMode
from bot.discord_ui.routing import button, command
from bot.model.game.setup import GameKind
from bot.model.player import told_apart
from bot.model.records.leaderboard import Leaderboard, Measure, Query, Scope, Standing, daily_span
from bot.model.records.results import LUCK_UNIT, RATED_GAMES, Period, Tally
from bot.runtime.throttle import Cost

MOST_OPTIONS = 25
ALL = RecordsMode.ALL


def leaderboard_frame(say: Localizer, leaderboard: Leaderboard, *, pictures: bool) -> Frame:
    query, page = leaderboard.query, leaderboard.page
    own, measure = page.own, say(f"leaderboard-{query.by}")
    everyone = [each.player for each in (*page.standings, *leaderboard.top, own) if each]
    people = list(dict.fromkeys(everyone))
    shown = dict(zip(people, told_apart(people), strict=True))

    def row(standing: Standing) -> str:
        name = say.name(shown[standing.player])
        medal = MEDALS.get(standing.rank) if standing.has_scored(query.by) else None
        place = medal or f"`#{standing.rank}`"
        mine = own is not None and standing.player.id == own.player.id
        return dotted(f"{place} **{name}**" if mine else f"{place} {name}", score(say, query.by, standing.tally))

    def named(standing: Standing) -> Standing:
        return standing._replace(player=shown[standing.player])

    top = list(map(named, leaderboard.top))
    period = dotted(say(f"leaderboard-{query.period}", season=query.season), game_filter_name(say, query.only))
    steps = [step_of(say, query.by, each) for each in top]
    own_step = step_of(say, query.by, named(own)) if own else None
    return Frame(
        title=dotted(measure, period),
        text=paragraphs(
            lines(*map(row, page.standings)) or _why_empty(say, leaderboard),
            row(own) if own and own not in page.standings else None,
            say("excluded-here", name=say.name(leaderboard.excluded)) if leaderboard.excluded else None,
        ),
        colour=Colour.GOLD,
        footer=dotted(
            say(f"leaderboard-{query.scope}"),
            say("leaderboard-page", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
            say("luck-meaning") if query.by is Measure.LUCK else None,
        ),
        picture=podium_picture(say, measure, steps, leaderboard.medals, own_step, period) if pictures and top else None,
        buttons=tuple(_buttons(say, leaderboard)),
        menus=tuple(_menus(say, leaderboard)),
    )


def step_of(say: Localizer, by: Measure, standing: Standing) -> Step:
    words, figure = _figure(say, by, standing.tally)
    return Step(standing.rank, standing.player, say.label(words, f"★ × {figure}"), standing.has_scored(by))


def game_filter_name(say: Localizer, only: GameKind | None) -> str | None:
    return say(f"choice-only-{only}") if only else None


def champions_button(say: Localizer) -> Button:
    return Button(say("button-champions"), ("champions",))


def win_rate(say: Localizer, tally: Tally) -> str:
    return say.number(100 * tally.wins / tally.games)


def luck(say: Localizer, tally: Tally) -> str:
    return say.number(tally.luck / LUCK_UNIT, decimals=1 if tally.luck % (LUCK_UNIT // 2) == 0 else 2, sign="+")


def score(say: Localizer, by: Measure, tally: Tally) -> str:
    if by is Measure.RATE:
        return say("score-rate", percent=win_rate(say, tally), count=tally.games)
    games = say("count-games", count=tally.games) if by in (Measure.WINS, Measure.LUCK) else None
    return dotted(_figure(say, by, tally)[0], games)


def _figure(say: Localizer, by: Measure, tally: Tally) -> tuple[str, object]:
    """Returns a score both in a word or two and as a bare number."""
    match by:
        case Measure.WINS:
            return say("count-wins", count=tally.wins), tally.wins
        case Measure.RATE:
            return say("percent", number=win_rate(say, tally)), win_rate(say, tally)
        case Measure.STREAK:
            return say("score-streak", count=tally.best_streak), tally.best_streak
        case Measure.WARS:
            return say("count-wars", count=tally.wars), tally.wars
        case Measure.LUCK:
            return luck(say, tally), luck(say, tally)


def _why_empty(say: Localizer, leaderboard: Leaderboard) -> str:
    if leaderboard.is_closed:
        return say("leaderboard-empty-past")
    is_by_rate = leaderboard.query.by is Measure.RATE
    return say("leaderboard-empty-rate", games=RATED_GAMES) if is_by_rate else say("leaderboard-empty")


def _buttons(say: Localizer, leaderboard: Leaderboard) -> Iterator[Button]:
    (scope, period, season, by, only), page = leaderboard.query, leaderboard.page
    yield from page_buttons(
        say,
        page.number,
        page.number + 1 < page.pages,
        lambda *to: ("page", scope, period, season, by, *to, RecordsMode.of(only)),
    )
    if by is not Measure.LUCK:
        other, label = (ALL, "choice-only-all") if only else (RecordsMode.TACTICS, "button-tactics-only")
        yield Button(say(label), ("page", scope, period, season, by, 0, 0, other))
    if scope is Scope.SERVER and leaderboard.this_season > 1 and not only:
        yield champions_button(say)


def _menus(say: Localizer, leaderboard: Leaderboard) -> Iterator[Menu]:
    query, this_season = leaderboard.query, leaderboard.this_season
    measures = [by for by in Measure if by is not Measure.LUCK or not query.only]
    shown = (*query[:-1], RecordsMode.of(query.only))
    yield Menu(("rank-by", *shown), {by: say(f"choice-by-{by}") for by in measures}, query.by)
    periods = [period for period in Period if query.scope is Scope.SERVER or period is not Period.SEASON]
    labels = {period.value: say(f"leaderboard-{period}", season=query.season) for period in periods}
    if Period.SEASON in periods:
        labels[Period.SEASON] = say("leaderboard-by-season")
    yield Menu(("rank-period", *shown), labels, query.period)
    if query.period is Period.SEASON and this_season > 1:
        # A menu holds 25 options. This one lists the seasons around the chosen one, so any other is a few picks away.
        newest = min(this_season, max(MOST_OPTIONS, query.season + MOST_OPTIONS // 2))
        nearest = range(newest, 0, -1)[:MOST_OPTIONS]
        labels = {str(season): say("leaderboard-season", season=season) for season in nearest}
        yield Menu(("rank-season", *shown), labels, str(query.season))


@command("leaderboard", prefix="leaderboard-", cost=Cost.LOOKUP)
async def leaderboard(
    ctx: Context,
    by: Measure | None = None,
    period: Period | None = None,
    scope: Scope | None = None,
    season: Range[int, 1, 1_000_000] | None = None,
    mode: LeaderboardMode | None = None,
) -> None:
    if mode is LeaderboardMode.DAILY:
        await announce_table(ctx, daily_span(period, by=by, scope=scope, season=season))
        return
    only = RecordsMode(mode or ALL).only
    query = Query(scope or Scope.SERVER, period or Period.SEASON, season or 0, by or Measure.WINS, only)
    say, pictures = await ctx.display_settings(public=True)
    await ctx.announce(leaderboard_frame(say, await ctx.lookups.leaderboard(ctx.asker, query), pictures=pictures))


@button("page", cost=Cost.LOOKUP)
async def turn_page(
    ctx: Context, scope: Scope, period: Period, season: int, by: Measure, page: int, _side: int, mode: RecordsMode = ALL
) -> None:
    await _turn_to(ctx, Query(scope, period, season, by, mode.only), page)


@button("rank-by", cost=Cost.LOOKUP)
async def rank_by(
    ctx: Context, scope: Scope, period: Period, season: int, _: Measure, mode: RecordsMode = ALL, *, chosen: Measure
) -> None:
    await _turn_to(ctx, Query(scope, period, season, chosen, mode.only))


@button("rank-period", cost=Cost.LOOKUP)
async def rank_period(
    ctx: Context, scope: Scope, _: Period, season: int, by: Measure, mode: RecordsMode = ALL, *, chosen: Period
) -> None:
    await _turn_to(ctx, Query(scope, chosen, season, by, mode.only))


@button("rank-season", cost=Cost.LOOKUP)
async def rank_season(
    ctx: Context, scope: Scope, period: Period, _: int, by: Measure, mode: RecordsMode = ALL, *, chosen: int
) -> None:
    await _turn_to(ctx, Query(scope, period, chosen, by, mode.only))


async def _turn_to(ctx: Context, query: Query, page: int = 0) -> None:
    say, pictures = await ctx.display_settings(public=ctx.is_in_public)
    await ctx.turn_to(leaderboard_frame(say, await ctx.lookups.page(ctx.asker, query, page), pictures=pictures))
