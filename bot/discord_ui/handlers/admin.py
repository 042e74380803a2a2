"""`/war-admin`. Every handler works on the server that it was called in, and on no other."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot import text
from bot.discord_ui.call import Call
from bot.discord_ui.caller import Caller
from bot.discord_ui.frames.frame import Button, Colour, Field, Frame, paragraphs
from bot.discord_ui.handlers.replays import MOST_CHOICES, game_choices, game_number
from bot.discord_ui.routing import button, command, localised
from bot.sessions.refusal import Refusal
from bot.store import careers, guilds, ledger, rankings
from bot.store.models import Mode, Threads
from bot.store.rankings import Ranking
from bot.store.tallies import Period

AUTOMATIC = "auto"


@app_commands.choices(
    language=[
        app_commands.Choice(name=localised("choice-language-auto"), value=AUTOMATIC),
        *(app_commands.Choice(name=text.say(code, "language-name"), value=code) for code in text.languages()),
    ]
)
@command("settings", private=True, prefix="settings-")
async def settings(
    call: Call,
    mode: Mode | None = None,
    pictures: bool | None = None,
    threads: Threads | None = None,
    cap: Range[int, 1, 1000] | None = None,
    language: str | None = None,
) -> None:
    guild_id, say = _managed_guild(call), call.say
    given = {"mode": mode, "pictures": pictures, "threads": threads, "daily_cap": cap, "language": language}
    changes = {name: None if value == AUTOMATIC else value for name, value in given.items() if value is not None}
    now = await guilds.configure(call.db, guild_id, **changes) if changes else await call.settings()
    shown = {
        "mode": say(f"choice-mode-{now.mode}"),
        "pictures": say("settings-pictures-value", on=int(now.pictures)),
        "threads": say(f"choice-threads-{now.threads}"),
        "cap": say("settings-cap-value", count=now.daily_cap),
        "language": text.say(now.language, "language-name") if now.language else say("choice-language-auto"),
        "season": str(now.season),
    }
    fields = tuple(Field(say(f"settings-{name}"), value, inline=True) for name, value in shown.items())
    await call.tell(Frame(say("settings-saved" if changes else "settings-title"), say("settings-text"), fields=fields))


@command("end")
async def end(call: Call) -> None:
    _managed_guild(call)
    say = call.public_voice(await call.settings())
    what = await call.house.end(call.channel_id, call.user_id)
    await call.announce(say(f"ended-{what}", name=say.name(call.player)))


@command("void", prefix="void-")
async def void(call: Call, game: str) -> None:
    guild_id, game_id = _managed_guild(call), game_number(game)
    if not await ledger.void(call.db, guild_id, game_id):
        raise Refusal("nothing-to-void")
    say = call.public_voice(await call.settings())
    await call.announce(say("voided", name=say.name(call.player), id=str(game_id)))


@void.autocomplete("game")
async def recent_games(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    caller = Caller(interaction)
    if caller.guild_id is None or not _is_manager(caller):
        return []
    games = await careers.recent_in_guild(caller.db.reader, caller.guild_id, 4 * MOST_CHOICES)
    say = caller.say
    return game_choices({game.result.game_id: say.all_of(map(say.plain_name, game.players)) for game in games}, typed)


@command("season", private=True)
async def season(call: Call) -> None:
    _managed_guild(call)
    number = (await call.settings()).season
    confirm = Button(call.say("button-confirm"), ("confirm-season", number), ButtonStyle.danger)
    await call.tell(Frame(content=call.say("season-confirm", season=number), buttons=(confirm,)))


COMMANDS = (settings, end, void, season)


@button("confirm-season")
async def confirm_season(call: Call, number: int) -> None:
    guild_id = _managed_guild(call)
    if not await guilds.end_season(call.db, guild_id, number):
        raise Refusal("stale-button")
    say = call.public_voice(await call.settings())
    top = await rankings.page(call.db.reader, Ranking(guild_id, Period.SEASON.key(0, number)), 0, call.user_id)
    leaders = [standing for standing in top.standings if standing.rank == 1 and standing.tally.wins]
    if leaders:
        names = say.all_of(f"**{say.name(leader.name)}**" for leader in leaders)
        crowning = say("season-crowned", names=names, count=len(leaders), wins=leaders[0].tally.wins)
    else:
        crowning = say("season-empty")
    await call.rewrite(call.say("season-done"))
    news = paragraphs(crowning, say("season-next", season=number + 1, last=str(number)))
    await call.announce(Frame(say("season-title", season=number), news, Colour.GOLD))


def _managed_guild(call: Call) -> int:
    """A server's admins can open these commands to anyone, so the permission is checked here as well."""
    if call.guild_id is None or not _is_manager(call):
        raise Refusal("admins-only")
    return call.guild_id


def _is_manager(caller: Caller) -> bool:
    return caller.interaction.permissions.manage_guild or caller.interaction.permissions.administrator
