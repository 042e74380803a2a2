"""The end of a season: `/war-admin season`, the podium, and the champion's role."""

from collections.abc import Iterator
from functools import partial

import discord

from bot import art
from bot.discord_ui import roles
from bot.discord_ui.asker import bot_can_post
from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.delivery.errors import is_final
from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.result import MEDALS
from bot.discord_ui.features.game.seats import drawn_names
from bot.discord_ui.frame import Colour, Frame, Picture, dotted, lines, mentions, paragraphs, question_frame, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button, command
from bot.discord_ui.undocumented import set_role
from bot.model.letters import PassRole, SeasonOver, TakeRole
from bot.model.player import told_apart
from bot.model.records.leaderboard import Podium, RoleChange, Standing
from bot.model.settings import GuildSettings
from bot.runtime.throttle import Cost

MOST_STEPS = 6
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
        # An answer is allowed where the bot's own post is not. It does not wait for the role to be given.
        podium, settings = await ctx.seasons.podium(ctx.asker.managed_guild(), number)
        podium = podium._replace(role_given=roles.bot_can_give(ctx.interaction.guild, podium.role_id))
        await ctx.announce(podium_frame(await ctx.say_publicly(), podium, settings))


@sends(SeasonOver)
async def post_podium(courier: Courier, letter: SeasonOver) -> None:
    await courier.post(
        podium_frame(courier.say, *await courier.services.seasons.podium(courier.guild.id, letter.season))
    )


@sends(PassRole)
async def pass_role(courier: Courier, letter: PassRole) -> None:
    await courier.services.seasons.pass_role(courier.guild.id, letter.season, partial(_change_role, courier))


@sends(TakeRole)
async def take_role(courier: Courier, letter: TakeRole) -> None:
    change = partial(_change_role, courier)
    await courier.services.seasons.take_role(courier.guild.id, letter.user_id, letter.role_id, change)


async def _change_role(courier: Courier, change: RoleChange) -> bool:
    """False if it is not allowed."""
    # Checked again, as the role may have gained powers since it was chosen.
    if change.give and not roles.bot_can_give(courier.guild, change.role_id):
        return False
    try:
        await set_role(courier.client, courier.guild.id, *change, AUDIT_LOG_REASON)
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        # If the person has left the server, there is nothing for its moderators to put right.
        return isinstance(error, discord.NotFound)
    return True


def podium_frame(say: Localizer, podium: Podium, settings: GuildSettings) -> Frame:
    season, players = podium.season, told_apart([each.player for each in podium.top])
    top = [each._replace(player=player) for each, player in zip(podium.top, players, strict=True)]
    ends = say("season-ends", when=timestamp(settings.season_ends_at)) if settings.season_ends_at else None
    champions = tuple(each.player.id for each in top if each.rank == 1 and each.player.id)
    return Frame(
        title=say("season-title", season=season),
        text=paragraphs(
            lines(*_results(say, podium, top)) if top else say("season-empty"),
            lines(say("season-next", season=season + 1, last=str(season)), ends),
        ),
        colour=Colour.GOLD,
        picture=_picture(say, season, top[:MOST_STEPS]) if top and settings.pictures else None,
        content=mentions(champions),
        pings=champions,
    )


def _results(say: Localizer, podium: Podium, top: list[Standing]) -> Iterator[str]:
    first = [f"**{say.name(each.player)}**" for each in top if each.rank == 1]
    count = max(podium.champions, len(first))
    yield say("season-crowned", names=say.some_of(first, count), count=count, wins=top[0].tally.wins)
    for each in top[len(first) : MOST_STEPS]:
        yield dotted(f"{MEDALS[each.rank]} {say.name(each.player)}", say("count-wins", count=each.tally.wins))
    yield from award_lines(say, podium.awards)
    if podium.role_id:
        role = f"<@&{podium.role_id}>"
        yield say("season-role", role=role) if podium.role_given else small(say("role-not-given", role=role))


def _picture(say: Localizer, season: int, top: list[Standing]) -> Picture:
    names = drawn_names(say, [each.player for each in top])
    steps = [
        art.Medallist(each.rank, name, art.Label(say("count-wins", count=each.tally.wins), f"★ × {each.tally.wins}"))
        for each, name in zip(top, names, strict=True)
    ]
    alt = say("alt-podium", names=say.all_of(say.plain_name(each.player) for each in top))
    # Without its word, the season's number would be taken for a place.
    heading = art.Label(say("leaderboard-season", season=season), "★ ♛ ★")
    return Picture(partial(art.draw_podium, heading, steps), alt)
