"""Tournaments: announcing one, its bracket, and withdrawing. Its sign-up has the buttons of any invitation."""

from typing import Any

import discord
from discord.app_commands import Range

from bot.discord_ui import roles
from bot.discord_ui.context import Context
from bot.discord_ui.features.status import show_whats_on
from bot.discord_ui.features.tournaments.bracket import bracket_frame, proof_frame
from bot.discord_ui.features.tournaments.nights import next_night_line, start_suggestions
from bot.discord_ui.options import SETUP_OPTIONS
from bot.discord_ui.routing import LONGEST_CHOICE, button, command, suggests
from bot.model.game.setup import Mode
from bot.model.gathering.plan import Plan, Repeat
from bot.runtime.throttle import Cost
from bot.sessions.channels import WhatsOn


@command("tournament", more_options=SETUP_OPTIONS.values(), prefix="tournament-", cost=Cost.INVITATION)
async def tournament(
    ctx: Context,
    starts: Range[str, 1, LONGEST_CHOICE] | None = None,
    playing: bool = True,
    final: Mode | None = None,
    repeat: Repeat | None = None,
    ping: discord.Role | None = None,
    **options: Any,
) -> None:
    plan = Plan(
        starts, repeat is Repeat.WEEKLY, roles.ping_choice(ping, ctx.interaction) if ping else None, ctx.say.language
    )
    await ctx.post(await ctx.invitations.open_tournament(ctx.asker, plan, playing, final=final, **options))


suggests(tournament, "starts")(start_suggestions)


@command("bracket", cost=Cost.LOOKUP)
async def bracket(ctx: Context) -> None:
    found = await ctx.channels.bracket(ctx.asker)
    if isinstance(found, WhatsOn):
        await show_whats_on(ctx, found)
    elif found.place.channel_id == ctx.channel_id:
        await ctx.post(found)
        if night := await ctx.nights.next_in(ctx.channel_id):
            await ctx.tell(next_night_line(ctx.say, night))
    else:
        await ctx.tell(bracket_frame(ctx.say, found))


@button("bracket", private=True, cost=Cost.LOOKUP)
async def own_copy(ctx: Context, tournament_id: int) -> None:
    await ctx.tell(bracket_frame(ctx.say, await ctx.channels.bracket_by_id(ctx.asker, tournament_id)))


@button("proof", private=True, cost=Cost.LOOKUP)
async def proof(ctx: Context, tournament_id: int) -> None:
    await ctx.tell(proof_frame(ctx.say, await ctx.channels.bracket_by_id(ctx.asker, tournament_id)))


@button("confirm-leave")
async def confirm_leave(ctx: Context, sign_up_id: int) -> None:
    await ctx.invitations.leave_sign_up(ctx.asker, sign_up_id)
    await ctx.rewrite(ctx.say("withdraw-done"))


@button("confirm-withdraw")
async def confirm_withdraw(ctx: Context, tournament_id: int) -> None:
    await ctx.invitations.withdraw(ctx.asker, tournament_id)
    await ctx.rewrite(ctx.say("withdraw-done"))
