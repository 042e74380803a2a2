"""Playing: flips, pace, forfeits and help."""

from bot.discord_ui.context import Context
from bot.discord_ui.features.game.board import seats_in
from bot.discord_ui.features.tournaments.sign_up import naming
from bot.discord_ui.frame import Frame, question_frame
from bot.discord_ui.routing import button, command
from bot.model.game.board import Board
from bot.model.gathering.bracket import Bracket
from bot.sessions.shown import Shown


@command("flip")
async def flip(ctx: Context) -> None:
    await ctx.post(await ctx.channels.flip(ctx.asker))


@command("forfeit", private=True)
async def forfeit(ctx: Context) -> None:
    await ctx.tell(_forfeit_question(ctx, await ctx.channels.consider_forfeit(ctx.asker)))


@button("flip")
async def flip_button(ctx: Context, game_id: int, battle: int) -> None:
    await ctx.repaint(await ctx.games.flip(ctx.channel_id, ctx.user_id, game_id, battle))


@button("skip")
async def skip_button(ctx: Context, game_id: int, battle: int) -> None:
    await ctx.repaint(await ctx.games.skip(ctx.channel_id, ctx.user_id, game_id, battle))


@button("auto")
async def auto_button(ctx: Context, game_id: int, seats_on_auto: int) -> None:
    await ctx.repaint(await ctx.games.toggle_auto(ctx.channel_id, ctx.user_id, game_id, seats_in(seats_on_auto)))


@button("forfeit")
async def forfeit_button(ctx: Context, game_id: int) -> None:
    board = await ctx.games.consider_forfeit(ctx.channel_id, ctx.user_id, game_id)
    await (ctx.repaint(board) if board.over else ctx.tell(_forfeit_question(ctx, board)))


@button("confirm-forfeit")
async def confirm_forfeit(ctx: Context, game_id: int) -> None:
    board = await ctx.games.forfeit(ctx.channel_id, ctx.user_id, game_id)
    if board.has_forfeited(ctx.user_id):
        await ctx.rewrite(ctx.say("forfeit-done"), changed=board)
    else:
        await ctx.rewrite(ctx.say("refusal-game-over"))


@button("dismiss")
async def dismiss(ctx: Context) -> None:
    """Cancel, beside any Confirm."""
    await ctx.rewrite(ctx.say("dismissed"))


def _forfeit_question(ctx: Context, shown: Shown) -> Frame:
    if isinstance(shown, Board):
        return question_frame(ctx.say, ctx.say("forfeit-confirm"), "confirm-forfeit", shown.id)
    say = ctx.say
    question = say("withdraw-confirm") if isinstance(shown, Bracket) else naming(say, say("leave-confirm"), shown)
    return question_frame(ctx.say, question, "confirm-withdraw", shown.id)
