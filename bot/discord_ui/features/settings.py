"""`/war-admin settings`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import text
from bot.discord_ui import roles
from bot.discord_ui.asker import bot_can_post, can_see
from bot.discord_ui.context import Context, Services
from bot.discord_ui.features.game.renderers import rules_line
from bot.discord_ui.frame import Field, Frame, dotted, lines, mentions, question_frame
from bot.discord_ui.localizer import Localizer, literal, timestamp
from bot.discord_ui.options import SETUP_OPTIONS
from bot.discord_ui.routing import LONGEST_CHOICE, button, command, localised, suggests
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.setup import Mode
from bot.model.gathering.zones import read_zone, zones_starting
from bot.model.records.career import Usage
from bot.model.records.leaderboard import Rollover
from bot.model.settings import GuildSettings, Threads
from bot.records.settings import AUTOMATIC, CLEARED, ChannelChoice, SettingsChange
from bot.runtime.throttle import Cost
from bot.sessions.nights import NextNight

USUAL_OPTIONS = [option for name, option in SETUP_OPTIONS.items() if name != "mode"]
MOST_MENTIONED, MOST_NIGHTS = 20, 10


@app_commands.choices(
    language=[
        app_commands.Choice(name=localised("choice-language-auto"), value=AUTOMATIC),
        *(app_commands.Choice(name=text.say(code, "language-name"), value=code) for code in text.languages()),
    ],
    clear=[
        *(app_commands.Choice(name=localised(f"choice-clear-{name}"), value=name) for name in CLEARED if name),
        *(
            app_commands.Choice(name=localised("choice-clear-one", name=each.name), value=each.name)
            for each in USUAL_OPTIONS
        ),
    ],
)
@command("settings", private=True, more_options=USUAL_OPTIONS, prefix="settings-", cost=Cost.CHANGE)
async def settings(
    ctx: Context,
    mode: Mode | None = None,
    pictures: bool | None = None,
    threads: Threads | None = None,
    cap: Range[int, 1, 1000] | None = None,
    language: str | None = None,
    seasons: Rollover | None = None,
    channel: discord.TextChannel | None = None,
    role: discord.Role | None = None,
    clear: str | None = None,
    daily: bool | None = None,
    zone: Range[str, 1, LONGEST_CHOICE] | None = None,
    **usual: Any,
) -> None:
    can_post_in = partial(bot_can_post, ctx.interaction)
    change = SettingsChange(
        {
            "mode": mode,
            "pictures": pictures,
            "threads": threads,
            "daily_cap": cap,
            "language": language,
            "rollover": seasons,
            "daily_post": daily,
            "zone": zone,
        },
        usual,
        ChannelChoice(channel.id, bool(can_see(ctx.interaction, channel.id)), can_post_in(channel.id))
        if channel
        else None,
        roles.role_choice(role, ctx.interaction.user) if role else None,
        clear,
    )
    await ctx.tell(await _apply_change(ctx, change))
    if change.role and change.role.needs_confirm:
        question = ctx.say("role-confirm", role=f"<@&{change.role.id}>", count=change.role.hidden_channels)
        await ctx.tell(question_frame(ctx.say, question, "confirm-role", change.role.id))


@suggests(settings, "zone")
async def zone_suggestions(_: Services, asker: Asker, say: Localizer, typed: str) -> dict[str, str]:
    zones = zones_starting(typed)
    with suppress(Refusal):
        zones.insert(0, read_zone(typed, [say.language]))
    return {zone: zone for zone in zones}


@button("confirm-role", cost=Cost.CHANGE)
async def confirm_role(ctx: Context, role_id: int) -> None:
    if not (role := ctx.interaction.guild and ctx.interaction.guild.get_role(role_id)):
        raise Refusal("stale-button")
    choice = roles.role_choice(role, ctx.interaction.user)._replace(confirmed=True)
    await ctx.rewrite(await _apply_change(ctx, SettingsChange({}, {}, role=choice)))


async def _apply_change(ctx: Context, change: SettingsChange) -> Frame:
    now, excluded = await ctx.settings.change(ctx.asker, change)
    can_give = roles.bot_can_give(ctx.interaction.guild, now.champion_role)
    can_post = bot_can_post(ctx.interaction, now.results_channel)
    usage, nights = await ctx.lookups.usage(ctx.asker), await ctx.nights.in_server(ctx.asker)
    return settings_frame(
        ctx.say, now, excluded, usage, nights, saved=not change.is_empty, can_give_role=can_give, can_post=can_post
    )


def settings_frame(
    say: Localizer,
    settings: GuildSettings,
    excluded: Sequence[int],
    usage: Sequence[Usage],
    nights: Sequence[NextNight] = (),
    *,
    saved: bool,
    can_give_role: bool,
    can_post: bool,
) -> Frame:
    language = text.say(settings.language, "language-name") if settings.language else say("choice-language-auto")
    ends = timestamp(settings.season_ends_at, "f") if settings.season_ends_at else None
    role = f"<@&{settings.champion_role}>" if settings.champion_role else ""
    channel = f"<#{settings.results_channel}>" if settings.results_channel else ""
    short = {
        "settings-mode": say(f"choice-mode-{settings.mode}"),
        "settings-pictures": say("settings-pictures-value", on=int(settings.pictures)),
        "settings-threads": say(f"choice-threads-{settings.threads}"),
        "settings-cap": say("settings-cap-value", count=settings.daily_cap),
        "settings-language": language,
        "settings-season": lines(f"{settings.season} · {say(f'choice-seasons-{settings.rollover}')}", ends),
        "settings-channel": channel and lines(channel, None if can_post else say("settings-channel-closed")),
        "settings-daily": say("settings-daily-value", on=int(settings.daily_post)),
        "settings-zone": settings.zone and literal(settings.zone),
    }
    usual = lines(rules_line(say, settings.usual_war()), say("settings-usual-clear"))
    weeks = zip(("leaderboard-week", "settings-last-week"), usage, strict=True)
    long = {
        "settings-usage": lines(*(say("labelled", label=say(week), value=_played(say, each)) for week, each in weeks)),
        "settings-nights": lines(
            *(dotted(f"<#{each.channel_id}>", timestamp(each.at, "F")) for each in nights[:MOST_NIGHTS])
        ),
        "settings-role": role and lines(role, None if can_give_role else say("role-not-given", role=role)),
        "settings-usual": usual if settings.usual else None,
        "settings-excluded": _mentioned(say, excluded),
    }
    fields = tuple(Field(say(key), value, inline=key in short) for key, value in (short | long).items() if value)
    return Frame(say("settings-saved" if saved else "settings-title"), say("settings-text"), fields=fields)


def _mentioned(say: Localizer, user_ids: Sequence[int]) -> str:
    """Join mentions by commas alone. In some languages "and" changes with the next word, which a mention hides."""
    people = [mentions([user_id]) for user_id in user_ids[:MOST_MENTIONED]]
    return say.some_of(people, len(user_ids)) if len(user_ids) > len(people) else say.listed(people)


def _played(say: Localizer, usage: Usage) -> str:
    return dotted(say("count-games", count=usage.games), say("count-players", count=usage.players))
