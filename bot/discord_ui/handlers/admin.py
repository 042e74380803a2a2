"""`/war-admin`: settings and seasons."""

from typing import Any

from discord import app_commands
from discord.app_commands import Range

from bot import text
from bot.discord_ui.context import Context
from bot.discord_ui.frames.admin import season_frame, settings_frame
from bot.discord_ui.frames.question import question_frame
from bot.discord_ui.options import SETUP_OPTIONS
from bot.discord_ui.routing import button, command, localised
from bot.model.settings import Threads
from bot.model.setup import Mode
from bot.model.throttle import Cost

AUTOMATIC = "auto"
USUAL_OPTIONS = [option for name, option in SETUP_OPTIONS.items() if name != "mode"]


@app_commands.choices(
    language=[
        app_commands.Choice(name=localised("choice-language-auto"), value=AUTOMATIC),
        *(app_commands.Choice(name=text.say(code, "language-name"), value=code) for code in text.languages()),
    ]
)
@command("settings", private=True, more_options=USUAL_OPTIONS, prefix="settings-", cost=Cost.CHANGE)
async def settings(
    ctx: Context,
    mode: Mode | None = None,
    pictures: bool | None = None,
    threads: Threads | None = None,
    cap: Range[int, 1, 1000] | None = None,
    language: str | None = None,
    clear: bool = False,
    **usual: Any,
) -> None:
    given = {"mode": mode, "pictures": pictures, "threads": threads, "daily_cap": cap, "language": language}
    changes = {name: None if value == AUTOMATIC else value for name, value in given.items() if value is not None}
    usual = {name: value for name, value in usual.items() if value is not None}
    now = await ctx.moderation.settings(ctx.asker, clear=clear, usual=usual, **changes)
    await ctx.tell(
        settings_frame(ctx.say, now, await ctx.moderation.excluded(ctx.asker), saved=bool(changes or usual or clear))
    )


@command("season", private=True)
async def season(ctx: Context) -> None:
    number = (await ctx.moderation.settings(ctx.asker)).season
    await ctx.tell(question_frame(ctx.say, ctx.say("season-confirm", season=number), "confirm-season", number))


COMMANDS = (settings, season)


@button("confirm-season", cost=Cost.CHANGE)
async def confirm_season(ctx: Context, number: int) -> None:
    say, (leaders, awards) = await ctx.say_publicly(), await ctx.moderation.end_season(ctx.asker, number)
    await ctx.rewrite(ctx.say("season-done"))
    await ctx.announce(season_frame(say, number, leaders, awards))
