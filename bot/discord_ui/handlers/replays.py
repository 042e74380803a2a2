"""Stepping through finished games, and picking one."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.discord_ui.asker import asker_of, own_language
from bot.discord_ui.context import Context, Services, services_of
from bot.discord_ui.frames.records import game_summary
from bot.discord_ui.frames.replay import replay_frame, summary_frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import Command, button, command, spend, whole_number
from bot.model.asker import Asker
from bot.model.errors import Refusal, StoreError
from bot.model.names import shortened
from bot.model.throttle import Cost

MOST_CHOICES, LONGEST_CHOICE = 25, 100

Summaries = Callable[[Services, Asker, Localizer], Awaitable[dict[int, str]]]


def game_number(typed: str) -> int:
    """Read `12`, `#12`, or a suggestion's whole label, which some clients send in place of its value."""
    try:
        return whole_number(typed.strip().removeprefix("#").partition(" ")[0])
    except ValueError:
        raise Refusal("no-such-game") from None


def suggests_games(command: Command) -> Callable[[Summaries], None]:
    """Complete a command's `game` option from the games that the decorated function describes, by id."""

    def register(describe: Summaries) -> None:
        @command.autocomplete("game")
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            say = Localizer(own_language(interaction))
            try:
                spend(interaction, Cost.SUGGESTION)
                summaries = await describe(services_of(interaction), asker_of(interaction), say)
            except (Refusal, StoreError):
                return []
            labels = {game_id: f"#{game_id} {summary}" for game_id, summary in summaries.items()}
            return [
                app_commands.Choice(name=shortened(label, LONGEST_CHOICE), value=str(game_id))
                for game_id, label in labels.items()
                if typed.strip().casefold() in label.casefold()
            ][:MOST_CHOICES]

    return register


@command("replay", private=True, cost=Cost.LOOKUP)
async def replay(ctx: Context, game: str) -> None:
    await open_replay(ctx, game_number(game))


@suggests_games(replay)
async def own_games(services: Services, asker: Asker, say: Localizer) -> dict[int, str]:
    games = await services.replays.own_games(asker)
    return {game.result.game_id: game_summary(say, game, markdown=False) for game in games}


COMMANDS = (replay,)


@button("replay", cost=Cost.LOOKUP)
async def open_replay(ctx: Context, game_id: int) -> None:
    await ctx.tell(replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, 0)))


@button("seek", cost=Cost.REPLAY_STEP)
async def seek(ctx: Context, game_id: int, round_: int, _button: int) -> None:
    """`_button` only keeps the buttons' ids apart, as Discord demands, when several lead to one round."""
    await ctx.rewrite(replay_frame(ctx.say, await ctx.replays.at_round(ctx.asker, game_id, round_)))


@button("summary", cost=Cost.LOOKUP)
async def summary(ctx: Context, game_id: int) -> None:
    await ctx.rewrite(summary_frame(ctx.say, (await ctx.replays.at_round(ctx.asker, game_id, 0)).board))
