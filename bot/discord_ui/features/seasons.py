"""The end of a season: `/war-admin season`, the podium, the champion's role, and past champions."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial

import discord

from bot.discord_ui import roles
from bot.discord_ui.asker import bot_can_post
from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.delivery.errors import is_definite_refusal
from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.final import MEDALS
from bot.discord_ui.features.greeting import open_button
from bot.discord_ui.features.leaderboard import champions_button, step_of
from bot.discord_ui.features.podium import MOST_STEPS, podium_picture
from bot.discord_ui.frame import (
    Colour,
    Frame,
    dotted,
    lines,
    mentions,
    page_buttons,
    paragraphs,
    question_frame,
    small,
)
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button, command
from bot.discord_ui.undocumented import set_role
from bot.model.letters import PassRole, SeasonOver, TakeRole
from bot.model.player import Player, told_apart
from bot.model.records.leaderboard import Crowns, Measure, Podium, RoleChange, Standing
from bot.model.settings import GuildSettings
from bot.runtime.throttle import Cost

log = logging.getLogger(__name__)

NEEDS_2FA = 60003
"""Discord's error code for an action that needs two-factor authentication."""
SEASONS_A_PAGE, CHAMPIONS_NAMED = 10, 3
AUDIT_LOG_REASON = "War: the season's champion"


@command("season", private=True)
async def season(ctx: Context) -> None:
    number = (await ctx.settings.current(ctx.asker)).season
    await ctx.tell(question_frame(ctx.say, ctx.say("season-confirm", season=number), "confirm-season", number))


@button("confirm-season", cost=Cost.CHANGE)
async def confirm_season(ctx: Context, number: int) -> None:
    is_posted = await ctx.seasons.end(ctx.asker, number, partial(bot_can_post, ctx.interaction))
    await ctx.rewrite(ctx.say("season-done"))
    if not is_posted:
        # An interaction may be answered where the bot may not post. This podium does not wait for the role to be given.
        podium, settings = await ctx.seasons.podium(ctx.asker.managed_guild(), number)
        podium = podium._replace(role_given=roles.bot_can_give(ctx.interaction.guild, podium.role_id))
        await ctx.announce(podium_frame(await ctx.say_publicly(), podium, settings))


@button("champions", private=True, cost=Cost.LOOKUP)
async def champions(ctx: Context) -> None:
    await ctx.tell(champions_frame(ctx.say, await ctx.seasons.crowns(ctx.asker.guild_id), 0))


@button("champions-page", cost=Cost.LOOKUP)
async def turn_page(ctx: Context, page: int, _side: int) -> None:
    await ctx.rewrite(champions_frame(ctx.say, await ctx.seasons.crowns(ctx.asker.guild_id), page))


@sends(SeasonOver)
async def post_podium(courier: Courier, letter: SeasonOver) -> None:
    podium, settings = await courier.services.seasons.podium(courier.guild.id, letter.season)
    needs_2fa = roles.may_need_2fa(courier.guild, podium.role_id)
    await courier.post(podium_frame(courier.say, podium, settings, needs_2fa=needs_2fa))


@sends(PassRole)
async def pass_role(courier: Courier, _: PassRole) -> None:
    await courier.services.seasons.pass_role(courier.guild.id, partial(_change_role, courier))


@sends(TakeRole)
async def take_role(courier: Courier, letter: TakeRole) -> None:
    change = partial(_change_role, courier)
    await courier.services.seasons.take_role(courier.guild.id, letter.user_id, letter.role_id, change)


async def _change_role(courier: Courier, change: RoleChange) -> bool:
    """Give or take a role. Returns False if that is not allowed."""
    # The role is checked again, as it may have gained powers since it was chosen.
    if change.give and not roles.bot_can_give(courier.guild, change.role_id):
        return False
    try:
        await set_role(courier.client, courier.guild.id, *change, AUDIT_LOG_REASON)
    except discord.HTTPException as error:
        if not is_definite_refusal(error):
            raise
        if error.code == NEEDS_2FA:
            log.warning("Server %d demands 2FA, so the bot's owner must turn it on to give roles", courier.guild.id)
        # If the person has left the server, there is nothing for its moderators to put right.
        return isinstance(error, discord.NotFound)
    return True


def podium_frame(say: Localizer, podium: Podium, settings: GuildSettings, *, needs_2fa: bool = False) -> Frame:
    season, players = podium.season, told_apart([each.player for each in podium.top])
    top = [each._replace(player=player) for each, player in zip(podium.top, players, strict=True)]
    steps = [step_of(say, Measure.WINS, each) for each in top]
    ends = say("season-ends", when=timestamp(settings.season_ends_at)) if settings.season_ends_at else None
    pings = tuple(each.player.id for each in top if each.rank == 1 and each.player.id)
    return Frame(
        title=say("season-title", season=season),
        text=paragraphs(
            lines(*_results(say, podium, top, needs_2fa)) if top else say("season-empty"),
            lines(say("season-next", season=season + 1, last=str(season)), ends),
        ),
        colour=Colour.GOLD,
        picture=podium_picture(say, say("leaderboard-season", season=season), steps, podium.medals)
        if top and settings.pictures
        else None,
        buttons=(open_button(say), champions_button(say)),
        content=mentions(pings),
        pings=pings,
    )


def champions_frame(say: Localizer, crowns: Crowns, page: int) -> Frame:
    rest = list(crowns.items())[page * SEASONS_A_PAGE :]
    rows = (
        dotted(
            say("leaderboard-season", season=season),
            holders(say, [each.player for each in top]),
            say("count-wins", count=top[0].tally.wins),
        )
        for season, top in rest[:SEASONS_A_PAGE]
    )
    buttons = page_buttons(say, page, len(rest) > SEASONS_A_PAGE, lambda *to: ("champions-page", *to))
    return Frame(say("champions-title"), lines(*rows) or say("champions-none"), Colour.GOLD, buttons=tuple(buttons))


def holders(say: Localizer, players: Sequence[Player]) -> str:
    return say.some_of([f"**{say.name(player)}**" for player in told_apart(players[:CHAMPIONS_NAMED])], len(players))


def _results(say: Localizer, podium: Podium, top: list[Standing], needs_2fa: bool) -> Iterator[str]:
    first = [f"**{say.name(each.player)}**" for each in top if each.rank == 1]
    count = max(podium.champions, len(first))
    yield say("season-crowned", names=say.some_of(first, count), count=count, wins=top[0].tally.wins)
    for each in top[len(first) : MOST_STEPS]:
        yield dotted(f"{MEDALS[each.rank]} {say.name(each.player)}", say("count-wins", count=each.tally.wins))
    if (more := podium.medals - max(count, MOST_STEPS)) > 0:
        yield say("podium-more", count=more)
    yield from award_lines(say, podium.awards)
    if podium.role_id:
        role = f"<@&{podium.role_id}>"
        why_not = "role-needs-2fa" if needs_2fa else "role-not-given"
        yield say("season-role", role=role) if podium.role_given else small(say(why_not, role=role))
