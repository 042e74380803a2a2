"""`/war-admin`: stopping, voiding and excluding. Each is announced in public."""

from collections.abc import Iterator, Sequence

import discord
from discord import ButtonStyle

from bot.discord_ui import roles
from bot.discord_ui.asker import player_of
from bot.discord_ui.context import Context, Services
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.features.history import mark_of
from bot.discord_ui.features.replays import game_number, suggests_games
from bot.discord_ui.features.seasons import holders
from bot.discord_ui.frame import Button, Frame, dotted, lines, question_frame, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button, command
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.gathering.activity import Activity, Stoppable
from bot.model.letters import ExclusionNotice, StrikeNotice, VoidNotice
from bot.model.player import Player, told_apart
from bot.model.records.career import PastGame
from bot.model.records.results import Verdict
from bot.records.moderation import Ruling
from bot.runtime.throttle import Cost

ENTRANTS_NAMED = 3
MOST_CROWNS_NAMED = 3
MOST_CHOICES = 8
"""The most things to offer for stopping: as many as fit a message with the longest names."""


@command("end", private=True)
async def end(ctx: Context) -> None:
    if not (choices := await ctx.stopping.choices(ctx.asker)):
        raise Refusal("nothing-to-end")
    await ctx.tell(stop_question(ctx.say, choices))


@command("void", prefix="void-", cost=Cost.LOOKUP)
async def void(ctx: Context, game: str, undo: bool = False) -> None:
    if undo:
        notice = await ctx.moderation.void(ctx.asker, game_number(game), undo=True)
        say, ruling = await ctx.say_publicly(), await ctx.moderation.ruling(notice)
        await ctx.announce(void_frame(say, notice, ruling, ctx.interaction.guild))
    else:
        await ctx.tell(void_question(ctx.say, await ctx.moderation.game_to_void(ctx.asker, game_number(game))))


@suggests_games(void)
async def voidable_games(services: Services, asker: Asker, say: Localizer) -> dict[int, str]:
    return {
        result.game_id: dotted(say.all_of(map(say.plain_name, told_apart(players))), mark_of(say, result.mark))
        for result, players in await services.moderation.voidable_games(asker)
    }


@command("exclude", prefix="exclude-", cost=Cost.CHANGE)
async def exclude(ctx: Context, player: discord.User, undo: bool = False) -> None:
    notice = await ctx.moderation.exclude(ctx.asker, player_of(player), undo=undo)
    say, ruling = await ctx.say_publicly(), await ctx.moderation.ruling(notice)
    await ctx.announce(exclusion_frame(say, notice, ruling, ctx.interaction.guild))


@button("stop")
async def stop(ctx: Context, kind: Activity, number: int) -> None:
    say, stopped = await ctx.say_publicly(), await ctx.stopping.stop(ctx.asker, kind, number)
    await ctx.rewrite(ctx.say("done"))
    await ctx.announce(stop_notice(say, ctx.asker.player, *stopped))


@button("confirm-void", cost=Cost.CHANGE)
async def confirm_void(ctx: Context, game_id: int) -> None:
    notice = await ctx.moderation.void(ctx.asker, game_id)
    frame = void_frame(await ctx.say_publicly(), notice, await ctx.moderation.ruling(notice), ctx.interaction.guild)
    await ctx.rewrite(ctx.say("done"))
    if message_id := await ctx.announce(frame):
        await ctx.moderation.note_notice(game_id, ctx.channel_id, message_id)


@button("undo-void", cost=Cost.CHANGE)
async def undo_void(ctx: Context, game_id: int) -> None:
    notice = await ctx.moderation.void(ctx.asker, game_id, undo=True)
    say, ruling = await ctx.say_publicly(), await ctx.moderation.ruling(notice)
    await ctx.rewrite(struck_frame(say, ctx.asker.player, ruling))
    await ctx.announce(void_frame(say, notice, ruling, ctx.interaction.guild))


@sends(VoidNotice)
async def post_void(courier: Courier, notice: VoidNotice) -> None:
    """Post the notice, unless the void has been undone, or done again, while this letter waited."""
    moderation = courier.services.moderation
    ruling = await moderation.ruling(notice)
    if ruling.game and ruling.game.result.voided != notice.undone:
        message_id = await courier.post(void_frame(courier.say, notice, ruling, courier.guild))
        if not notice.undone:
            await moderation.note_notice(notice.game_id, notice.place.channel_id, message_id)


@sends(StrikeNotice)
async def strike(courier: Courier, letter: StrikeNotice) -> None:
    ruling = await courier.services.moderation.ruling(letter)
    await courier.edit(letter.message_id, struck_frame(courier.say, letter.people[0], ruling))


@sends(ExclusionNotice)
async def post_exclusion(courier: Courier, notice: ExclusionNotice) -> None:
    ruling = await courier.services.moderation.ruling(notice)
    await courier.post(exclusion_frame(courier.say, notice, ruling, courier.guild))


def stop_question(say: Localizer, choices: Sequence[Stoppable]) -> Frame:
    warning = lines(*(say(f"stop-own-{each.kind}") for each in choices if each.is_own))
    if len(choices) == 1 and choices[0].kind is not Activity.SERIES:
        [only] = choices
        question = lines(say("stop-confirm"), quoted(describe_stoppable(say, only)), warning)
        return question_frame(say, question, "stop", only.kind, only.id)
    numbered = dict(enumerate(choices[:MOST_CHOICES], 1))
    buttons = [
        Button(_stop_label(say, n, each), ("stop", each.kind, each.id), ButtonStyle.danger, row=(n - 1) // 2)
        for n, each in numbered.items()
    ]
    return Frame(
        content=lines(
            say("stop-choose"), *(f"`{n}` {describe_stoppable(say, each)}" for n, each in numbered.items()), warning
        ),
        buttons=(*buttons, Button(say("button-dismiss"), ("dismiss",), row=len(buttons) // 2)),
    )


def _stop_label(say: Localizer, number: int, each: Stoppable) -> str:
    if each.kind in (Activity.NIGHT, Activity.SERIES):
        return say("button-skip-night" if each.kind is Activity.NIGHT else "button-stop-series")
    return say("button-stop", number=number)


def stop_notice(say: Localizer, moderator: Player, chosen: Stoppable, is_stopped: bool = True) -> str:
    name = say.name(moderator)
    if chosen.kind is Activity.NIGHT:
        return say("night-skipped", name=name, date=timestamp(chosen.starts_at or 0, "F"))
    return lines(
        say("stopped", name=name) if is_stopped else say(f"gave-up-{chosen.kind}", name=name),
        quoted(describe_stoppable(say, chosen)),
        say("stopped-own", name=name) if is_stopped and chosen.is_own else None,
        small(say("stopped-matches-count")) if is_stopped and chosen.kind is Activity.TOURNAMENT else None,
    )


def void_question(say: Localizer, game: PastGame) -> Frame:
    question = lines(say("void-confirm"), quoted(_past_game_lines(say, game)))
    return question_frame(say, question, "confirm-void", game.result.game_id)


def void_frame(say: Localizer, notice: VoidNotice, ruling: Ruling, guild: discord.Guild | None) -> Frame:
    name, past = say.name(notice.people[0]), ruling.game and quoted(_past_game_lines(say, ruling.game))
    title = None
    if notice.moves_title and ruling.game:
        champion = told_apart(ruling.game.players)[ruling.game.result.seat]
        title = say("title-back" if notice.undone else "title-gone", name=f"**{say.name(champion)}**")
    if notice.undone:
        return Frame(content=lines(say("restored", name=name), past, title, *_crowns(say, ruling, guild)))
    return Frame(
        content=lines(
            say("voided", name=name),
            past,
            say("voided-own-loss", name=name) if notice.own_loss else None,
            say("calls-voided") if notice.predictions else None,
            title,
            *_crowns(say, ruling, guild),
        ),
        buttons=(Button(say("button-undo"), ("undo-void", notice.game_id)),),
    )


def struck_frame(say: Localizer, moderator: Player, ruling: Ruling) -> Frame:
    """What a void's notice becomes once it has been undone."""
    return Frame(
        content=lines(
            say("void-undone", name=say.name(moderator)), ruling.game and quoted(_past_game_lines(say, ruling.game))
        )
    )


def exclusion_frame(say: Localizer, notice: ExclusionNotice, ruling: Ruling, guild: discord.Guild | None) -> Frame:
    moderator, player = map(say.name, notice.people)
    done = say("included" if notice.undone else "excluded", name=moderator, player=player)
    return Frame(content=lines(done, *_crowns(say, ruling, guild)))


def describe_stoppable(say: Localizer, each: Stoppable) -> str:
    if each.kind is Activity.GAME:
        return dotted(say("footer-game", id=str(each.id)), _names(say, each.players) if each.players else None)
    if each.kind is Activity.TOURNAMENT:
        names = [f"**{say.name(player)}**" for player in told_apart(each.players)[:ENTRANTS_NAMED]]
        return dotted(say("stoppable-tournament", count=len(each.players)), say.some_of(names, len(each.players)))
    if each.kind is Activity.SERIES:
        return say("stoppable-series")
    when = timestamp(each.starts_at, "f") if each.starts_at else None
    if each.kind is Activity.NIGHT:
        return dotted(say("stoppable-night"), when)
    return dotted(say(f"stoppable-{each.kind}", name=say.name(each.players[0])), when)


def _crowns(say: Localizer, ruling: Ruling, guild: discord.Guild | None) -> Iterator[str]:
    for season, players in list(ruling.crowns.items())[:MOST_CROWNS_NAMED]:
        yield (
            say("crown-moved", season=season, names=holders(say, players))
            if players
            else say("crown-vacant", season=season)
        )
    if (more := len(ruling.crowns) - MOST_CROWNS_NAMED) > 0:
        yield say("crowns-more", count=more)
    if ruling.role_id and ruling.role_holders:
        key = "role-moved" if roles.bot_can_give(guild, ruling.role_id) else "role-not-given"
        yield say(key, role=f"<@&{ruling.role_id}>", names=holders(say, ruling.role_holders))


def _past_game_lines(say: Localizer, game: PastGame) -> str:
    result = game.result
    # A bot has no result, so its win goes unmentioned.
    is_won = result.verdict == Verdict.WIN
    winner = say("title-win", name=say.name(told_apart(game.players)[result.seat])) if is_won else None
    number = say("footer-game", id=str(result.game_id))
    return lines(dotted(number, _names(say, game.players)), dotted(winner, timestamp(result.ended_at, "f")))


def _names(say: Localizer, players: Sequence[Player]) -> str:
    return say.all_of(f"**{say.name(player)}**" for player in told_apart(players))
