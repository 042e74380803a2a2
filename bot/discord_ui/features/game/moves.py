"""Playing: flips, picks, pace and forfeits."""

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.renderers import RENDERERS
from bot.discord_ui.features.status import point_to
from bot.discord_ui.features.tournaments.sign_up import about_sign_up
from bot.discord_ui.frame import Frame, question_frame
from bot.discord_ui.routing import button, command
from bot.engine import MAX_PLAYERS
from bot.engine.tactics import Pick
from bot.model.game.board import Board
from bot.model.game.moves import Choose, Flip, GiveUp, Move, Skip, ToggleAuto
from bot.model.gathering.bracket import Bracket
from bot.sessions.at_hand import AtHand
from bot.sessions.presenter import MessageSubject


@command("flip")
async def flip(ctx: Context) -> None:
    if isinstance(board := await ctx.channels.flip(ctx.asker), AtHand):
        await point_to(ctx, board)
        return
    await ctx.post(board)
    if (hint := RENDERERS[board.setup.game].flip_hint) and not (board.over or board.no_shows):
        await ctx.tell(ctx.say(hint))


@command("forfeit", private=True)
async def forfeit(ctx: Context) -> None:
    found = await ctx.channels.consider_forfeit(ctx.asker)
    await (point_to(ctx, found) if isinstance(found, AtHand) else ctx.tell(_forfeit_question(ctx, found)))


@button("flip")
async def flip_button(ctx: Context, game_id: int, battle: int) -> None:
    await _play(ctx, game_id, Flip(battle))


@button("skip")
async def skip_button(ctx: Context, game_id: int, battle: int) -> None:
    await _play(ctx, game_id, Skip(battle))


@button("auto")
async def auto_button(ctx: Context, game_id: int, seats_on_auto: int) -> None:
    """`seats_on_auto` has a bit for each seat that the clicked board showed as on auto."""
    await _play(ctx, game_id, ToggleAuto(frozenset(seat for seat in range(MAX_PLAYERS) if seats_on_auto >> seat & 1)))


@button("pick")
async def pick_button(ctx: Context, game_id: int, round_: int, pick: Pick) -> None:
    await _play(ctx, game_id, Choose(round_, pick))


@button("forfeit")
async def forfeit_button(ctx: Context, game_id: int) -> None:
    board = await ctx.games.consider_forfeit(ctx.channel_id, ctx.user_id, game_id)
    await (ctx.repaint(board) if board.over else ctx.tell(_forfeit_question(ctx, board)))


@button("confirm-forfeit")
async def confirm_forfeit(ctx: Context, game_id: int) -> None:
    board = await ctx.games.play(ctx.channel_id, ctx.user_id, GiveUp(), game_id)
    if board.has_forfeited(ctx.user_id):
        await ctx.rewrite(ctx.say("forfeit-done"), changed=board)
    else:
        await ctx.rewrite(ctx.say("refusal-game-over"))


@button("dismiss")
async def dismiss(ctx: Context) -> None:
    """Handle the Cancel button that stands beside any Confirm."""
    await ctx.rewrite(ctx.say("dismissed"))


async def _play(ctx: Context, game_id: int, move: Move) -> None:
    await ctx.repaint(await ctx.games.play(ctx.channel_id, ctx.user_id, move, game_id))


def _forfeit_question(ctx: Context, shown: MessageSubject) -> Frame:
    say = ctx.say
    if isinstance(shown, Board):
        return question_frame(say, say("forfeit-confirm"), "confirm-forfeit", shown.id)
    if isinstance(shown, Bracket):
        return question_frame(say, say("withdraw-confirm"), "confirm-withdraw", shown.id)
    return question_frame(say, about_sign_up(say, say("leave-confirm"), shown), "confirm-leave", shown.id)
