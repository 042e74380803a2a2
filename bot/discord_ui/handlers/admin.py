"""`/war-admin`."""

from typing import Any

from discord import app_commands
from discord.app_commands import Range

from bot import text
from bot.discord_ui.context import Context, Services
from bot.discord_ui.frames.admin import season_frame, settings_frame
from bot.discord_ui.frames.question import question_frame
from bot.discord_ui.handlers.replays import game_number, suggests_games
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.options import SETUP_OPTIONS
from bot.discord_ui.routing import button, command, localised
from bot.model.asker import Asker
from bot.model.names import told_apart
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
    await ctx.tell(settings_frame(ctx.say, now, saved=bool(changes or usual or clear)))


@command("end")
async def end(ctx: Context) -> None:
    say, ended = await ctx.say_publicly(), await ctx.channels.end(ctx.asker)
    await ctx.announce(say(f"ended-{ended}", name=say.name(ctx.asker.player)))


@command("void", prefix="void-", cost=Cost.CHANGE)
async def void(ctx: Context, game: str) -> None:
    say, game_id = await ctx.say_publicly(), game_number(game)
    await ctx.moderation.void(ctx.asker, game_id)
    await ctx.announce(say("voided", name=say.name(ctx.asker.player), id=str(game_id)))


@suggests_games(void)
async def voidable_games(services: Services, asker: Asker, say: Localizer) -> dict[int, str]:
    games = await services.moderation.voidable_games(asker)
    return {game.result.game_id: say.all_of(map(say.plain_name, told_apart(game.players))) for game in games}


@command("season", private=True)
async def season(ctx: Context) -> None:
    number = (await ctx.moderation.settings(ctx.asker)).season
    await ctx.tell(question_frame(ctx.say, ctx.say("season-confirm", season=number), "confirm-season", number))


COMMANDS = (settings, end, void, season)


@button("confirm-season", cost=Cost.CHANGE)
async def confirm_season(ctx: Context, number: int) -> None:
    say, (leaders, awards) = await ctx.say_publicly(), await ctx.moderation.end_season(ctx.asker, number)
    await ctx.rewrite(ctx.say("season-done"))
    await ctx.announce(season_frame(say, number, leaders, awards))
