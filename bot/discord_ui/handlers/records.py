"""Looking up leaderboards, records and past games."""

import discord
from discord.app_commands import Range

from bot.discord_ui.asker import player_of
from bot.discord_ui.context import Context
from bot.discord_ui.frames.frame import Frame
from bot.discord_ui.frames.leaderboard import leaderboard_frame
from bot.discord_ui.frames.records import history_frame, stats_frame, versus_frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button, command
from bot.model.leaderboard import Measure, Query, Scope
from bot.model.results import Period
from bot.model.throttle import Cost
from bot.records.lookups import may_be_public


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


@command("stats", cost=Cost.LOOKUP)
async def stats(ctx: Context, player: discord.User | None = None, versus: discord.User | None = None) -> None:
    say, whose = await _localizer(ctx), player_of(player or ctx.interaction.user)
    if versus:
        other = player_of(versus)
        await _show(ctx, versus_frame(say, whose, other, await ctx.lookups.head_to_head(ctx.asker, whose, other)))
    else:
        await _show(ctx, stats_frame(say, whose, await ctx.lookups.career(ctx.asker, whose)))


@command("history", cost=Cost.LOOKUP)
async def history(ctx: Context, player: discord.User | None = None) -> None:
    say, whose = await _localizer(ctx), player_of(player or ctx.interaction.user)
    await _show(ctx, history_frame(say, whose, await ctx.lookups.history(ctx.asker, whose)))


COMMANDS = (leaderboard, stats, history)


async def _turn_to(ctx: Context, query: Query, page: int = 0) -> None:
    """A bystander gets a copy of their own, and leaves the asker's as it is."""
    found = await ctx.lookups.page(ctx.asker, query, page)
    is_public = ctx.owns_message and not (ctx.interaction.message and ctx.interaction.message.flags.ephemeral)
    frame = leaderboard_frame(await ctx.say_publicly() if is_public else ctx.say, found)
    await (ctx.rewrite(frame) if ctx.owns_message else ctx.tell(frame))


async def _show(ctx: Context, frame: Frame) -> None:
    await (ctx.announce(frame) if may_be_public(ctx.asker) else ctx.tell(frame))


async def _localizer(ctx: Context) -> Localizer:
    return await ctx.say_publicly() if may_be_public(ctx.asker) else ctx.say
