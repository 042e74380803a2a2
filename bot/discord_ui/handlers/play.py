"""Playing: flips, pace, forfeits and help."""

from functools import partial
from typing import NoReturn

from discord import ButtonStyle

from bot.discord_ui.call import Call
from bot.discord_ui.frames.frame import Button, Frame
from bot.discord_ui.frames.rules import help_frame
from bot.discord_ui.routing import button, command
from bot.sessions import pace
from bot.sessions.board import Board
from bot.sessions.bracket import Bracket
from bot.sessions.modes import MODES
from bot.sessions.refusal import Refusal
from bot.sessions.tables import Move
from bot.store import games, invitations
from bot.store.models import Pace, Table


@command("flip")
async def flip(call: Call) -> None:
    try:
        board = await call.house.tables.play(call.channel_id, call.user_id, pace.flip)
    except Refusal:
        await _point_to_own_game(call)
        raise
    await call.post(board)


@command("status")
async def status(call: Call) -> None:
    await call.post(await _playing(call) or await _refuse_no_game(call))


@command("forfeit", private=True)
async def forfeit(call: Call) -> None:
    await _ask_to_confirm(call, await call.house.tables.live(call.channel_id) or await _refuse_no_game(call))


@command("help", private=True)
async def help_(call: Call) -> None:
    playing = await _playing(call)
    at_hand = playing or max(await invitations.open_in(call.db, call.channel_id), key=lambda i: i.id, default=None)
    setup = at_hand.setup if at_hand else MODES[(await call.settings()).mode]
    await call.tell(help_frame(call.say, setup, table_at_hand=at_hand is not None))


COMMANDS = (flip, status, forfeit, help_)


@button("flip")
async def flip_button(call: Call, game_id: int, battle: int) -> None:
    await _move(call, game_id, partial(pace.flip, seen=battle))


@button("skip")
async def skip_button(call: Call, game_id: int, battle: int) -> None:
    await _move(call, game_id, partial(pace.skip, seen=battle))


@button("auto")
async def auto_button(call: Call, game_id: int, seats_on_auto: int) -> None:
    def toggle(table: Table, seat: int) -> Table:
        # From what the player saw, not from the present, so that a double click does not undo itself.
        return pace.choose(table, seat, Pace.MANUAL if seats_on_auto >> seat & 1 else Pace.AUTO)

    await _move(call, game_id, toggle)


@button("forfeit")
async def forfeit_button(call: Call, game_id: int) -> None:
    board = await call.house.tables.live(call.channel_id)
    if board and board.id == game_id:
        await _ask_to_confirm(call, board)
    else:
        await _move(call, game_id, lambda table, _: table)


@button("confirm-forfeit")
async def confirm_forfeit(call: Call, game_id: int) -> None:
    with call.screens.held(game_id):
        board = await call.house.tables.play(call.channel_id, call.user_id, pace.forfeit, game_id)
        can_edit = call.screens.can_edit(board)
        forfeited = board.view.seats[board.seat_of(call.user_id)].forfeited
        await call.rewrite(call.say("forfeit-done" if forfeited else "refusal-game-over"))
        if forfeited and not can_edit and not board.place.reachable:
            await call.post(board)


async def _move(call: Call, game_id: int, move: Move) -> None:
    await call.repaint(await call.house.tables.play(call.channel_id, call.user_id, move, game_id))


async def _playing(call: Call) -> Board | Bracket | None:
    return await call.house.tables.live(call.channel_id) or call.house.tournaments.held_in(call.channel_id)


async def _refuse_no_game(call: Call) -> NoReturn:
    await _point_to_own_game(call)
    raise Refusal("no-game")


async def _point_to_own_game(call: Call) -> None:
    """For a player whose game has opened in a thread, and who is still typing in its channel."""
    if call.guild_id and (channel_id := await games.live_channel_of(call.db, call.user_id, call.guild_id)):
        raise Refusal("game-elsewhere", channel=f"<#{channel_id}>")


async def _ask_to_confirm(call: Call, board: Board) -> None:
    if not board.includes(call.user_id):
        raise Refusal("not-your-game")
    if not board.view.seats[board.seat_of(call.user_id)].in_game:
        raise Refusal("already-out")
    confirm = Button(call.say("button-confirm"), ("confirm-forfeit", board.id), ButtonStyle.danger)
    await call.tell(Frame(content=call.say("forfeit-confirm"), buttons=(confirm,)))
