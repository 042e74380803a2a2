"""Stepping through finished games."""

import discord
from discord import app_commands

from bot.discord_ui.call import Call
from bot.discord_ui.caller import Caller
from bot.discord_ui.frames.frame import Frame
from bot.discord_ui.frames.records import game_summary
from bot.discord_ui.frames.replay import replay_frame
from bot.discord_ui.routing import button, command, whole_number
from bot.sessions.refusal import Refusal
from bot.store import careers
from bot.store.models import State

MOST_CHOICES, LONGEST_CHOICE = 25, 100


@command("replay", private=True)
async def replay(call: Call, game: str) -> None:
    await open_replay(call, game_number(game))


@replay.autocomplete("game")
async def recent_games(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    call = Caller(interaction)
    games = await careers.recent(call.db.reader, careers.Games(call.user_id), 4 * MOST_CHOICES)
    return game_choices({game.result.game_id: game_summary(call.say, game, markdown=False) for game in games}, typed)


COMMANDS = (replay,)


@button("replay")
async def open_replay(call: Call, game_id: int) -> None:
    await call.tell(await _frame(call, game_id, 0))


@button("seek")
async def seek(call: Call, game_id: int, round_: int, _button: int) -> None:
    await call.rewrite(await _frame(call, game_id, round_))


def game_number(typed: str) -> int:
    """Read `12`, `#12`, or a suggestion's whole label, which some clients send in place of its value."""
    try:
        return whole_number(typed.strip().removeprefix("#").partition(" ")[0])
    except ValueError:
        raise Refusal("no-such-game") from None


def game_choices(summaries: dict[int, str], typed: str) -> list[app_commands.Choice[str]]:
    labels = {game_id: f"#{game_id} {summary}" for game_id, summary in summaries.items()}
    return [
        app_commands.Choice(name=label[:LONGEST_CHOICE], value=str(game_id))
        for game_id, label in labels.items()
        if typed.strip().casefold() in label.casefold()
    ][:MOST_CHOICES]


async def _frame(call: Call, game_id: int, round_: int) -> Frame:
    board = await call.house.tables.find(game_id)
    # A stranger's game elsewhere gets the same answer as one that never was.
    if not board or not (board.includes(call.user_id) or (call.guild_id and board.place.guild_id == call.guild_id)):
        raise Refusal("no-such-game")
    if board.state is not State.FINISHED:
        raise Refusal("replay-live" if board.state is State.LIVE else "replay-stopped")
    return replay_frame(call.say, board, round_)
