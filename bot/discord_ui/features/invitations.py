"""Getting people to a table: challenges, open tables and rematches."""

from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle
from discord.app_commands import Range

from bot.art import MARKERS
from bot.discord_ui.asker import fetch_opponent, opponent_of
from bot.discord_ui.context import Context
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.delivery.errors import REQUEST_ERRORS
from bot.discord_ui.features.game.renderers import RENDERERS, rules_line
from bot.discord_ui.features.greeting import play_bot_button
from bot.discord_ui.features.moderation import describe_stoppable, stop_notice, stop_question
from bot.discord_ui.features.tournaments.sign_up import about_sign_up, open_until, sign_up_frame
from bot.discord_ui.frame import (
    Button,
    Colour,
    Frame,
    Menu,
    dotted,
    lines,
    mentions,
    paragraphs,
    question_frame,
    quoted,
    small,
)
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.options import SETUP_OPTIONS, RecordsMode
from bot.discord_ui.routing import button, command, user_command
from bot.engine import MAX_PLAYERS
from bot.model.errors import Refusal
from bot.model.game.setup import Mode
from bot.model.gathering.activity import Activity, Stoppable
from bot.model.gathering.invitation import Closed, Invitation, Kind
from bot.model.gathering.seating import Opponent
from bot.model.letters import ShowInvitation
from bot.model.player import Player
from bot.runtime.throttle import Cost


@command("challenge", more_options=SETUP_OPTIONS.values(), cost=Cost.INVITATION)
async def challenge(
    ctx: Context,
    opponent: discord.User,
    opponent2: discord.User | None = None,
    opponent3: discord.User | None = None,
    **options: Any,
) -> None:
    named = [opponent_of(ctx.interaction, user) for user in (opponent, opponent2, opponent3) if user]
    await ctx.post(await ctx.invitations.challenge(ctx.asker, named, **options))


@command("open", more_options=SETUP_OPTIONS.values(), cost=Cost.INVITATION)
async def open_table(ctx: Context, players: Range[int, 2, MAX_PLAYERS] | None = None, **options: Any) -> None:
    await ctx.post(await ctx.invitations.open_table(ctx.asker, players, **options))


@user_command("menu-challenge", cost=Cost.INVITATION)
async def challenge_from_menu(ctx: Context, opponent: discord.User | discord.Member) -> None:
    await ctx.post(await ctx.invitations.challenge(ctx.asker, [opponent_of(ctx.interaction, opponent)]))


@button("open", cost=Cost.INVITATION)
async def open_by_button(ctx: Context) -> None:
    await ctx.post(await ctx.invitations.open_table(ctx.asker))


@button("challenge", cost=Cost.INVITATION)
async def challenge_rival(ctx: Context, first_id: int, second_id: int, records: RecordsMode) -> None:
    """Handle the button on a head-to-head record, with which either of its two people challenges the other."""
    if ctx.user_id not in (first_id, second_id):
        raise Refusal("not-your-rivalry")
    try:
        rival = await fetch_opponent(ctx.interaction, second_id if ctx.user_id == first_id else first_id)
    except REQUEST_ERRORS:
        raise Refusal("rival-not-found") from None
    mode = Mode(records.only) if records.only else None
    await ctx.post(await ctx.invitations.challenge(ctx.asker, [rival], mode=mode))


@button("accept")
async def accept(ctx: Context, invitation_id: int, mode_changes_seen: int = 0) -> None:
    await ctx.repaint(await ctx.invitations.accept(ctx.asker, invitation_id, mode_changes_seen))


@button("decline")
async def decline(ctx: Context, invitation_id: int) -> None:
    await ctx.repaint(await ctx.invitations.decline(ctx.asker, invitation_id))


@button("join")
@button("check-in")
async def join(ctx: Context, invitation_id: int, mode_changes_seen: int = 0) -> None:
    await ctx.repaint(await ctx.invitations.join(ctx.asker, invitation_id, mode_changes_seen))


@button("leave")
async def leave(ctx: Context, invitation_id: int) -> None:
    await ctx.repaint(await ctx.invitations.leave(ctx.asker, invitation_id))


@button("add-bot")
async def add_bot(ctx: Context, invitation_id: int, bots_seen: int | None = None) -> None:
    await ctx.repaint(await ctx.invitations.add_bot(ctx.asker, invitation_id, ctx.me.display_name, bots_seen))


@button("remove-bot")
async def remove_bot(ctx: Context, invitation_id: int, bots_seen: int) -> None:
    await ctx.repaint(await ctx.invitations.remove_bot(ctx.asker, invitation_id, bots_seen))


@button("mode")
async def change_mode(ctx: Context, invitation_id: int, *, chosen: Mode) -> None:
    await ctx.repaint(await ctx.invitations.change_mode(ctx.asker, invitation_id, chosen))


@button("begin")
async def begin(ctx: Context, invitation_id: int) -> None:
    if (sign_up := await ctx.invitations.own_sign_up(ctx.asker, invitation_id)) and sign_up.schedule:
        await ctx.tell(
            question_frame(
                ctx.say, about_sign_up(ctx.say, ctx.say("begin-confirm"), sign_up), "confirm-begin", invitation_id
            )
        )
    else:
        await ctx.repaint(await ctx.invitations.begin(ctx.asker, invitation_id))


@button("confirm-begin")
async def confirm_begin(ctx: Context, invitation_id: int) -> None:
    shown = await ctx.invitations.begin(ctx.asker, invitation_id)
    await ctx.rewrite(ctx.say("done"))
    await ctx.post(shown)


@button("cancel")
async def cancel(ctx: Context, invitation_id: int) -> None:
    if (sign_up := await ctx.invitations.own_sign_up(ctx.asker, invitation_id)) and sign_up.is_weekly:
        weekly = [
            each for each in await ctx.stopping.choices(ctx.asker) if each.kind in (Activity.NIGHT, Activity.SERIES)
        ]
        await ctx.tell(stop_question(ctx.say, weekly))
    elif sign_up:
        await ctx.tell(
            question_frame(
                ctx.say, about_sign_up(ctx.say, ctx.say("cancel-confirm"), sign_up), "confirm-cancel", invitation_id
            )
        )
    else:
        await ctx.repaint(await ctx.invitations.cancel(ctx.asker, invitation_id))


@button("confirm-cancel")
async def confirm_cancel(ctx: Context, invitation_id: int) -> None:
    was_open = await ctx.invitations.own_sign_up(ctx.asker, invitation_id)
    say, shown = await ctx.say_publicly(), await ctx.invitations.cancel(ctx.asker, invitation_id)
    if not isinstance(shown, Invitation):
        raise Refusal("stale-button")
    await ctx.rewrite(ctx.say("done"))
    if was_open:
        await ctx.announce(stop_notice(say, ctx.asker.player, Stoppable.of(shown)))


@button("rematch", cost=Cost.INVITATION)
async def rematch(ctx: Context, game_id: int) -> None:
    found = await ctx.invitations.rematch(ctx.asker, game_id)
    if isinstance(found, Player):
        challenge = Button(ctx.say("button-take-on"), ("take-on", game_id), ButtonStyle.success)
        await ctx.tell(Frame(content=ctx.say("take-on-question", name=ctx.say.name(found)), buttons=(challenge,)))
    else:
        await ctx.post(found)


@button("take-on", cost=Cost.INVITATION)
async def take_on(ctx: Context, game_id: int) -> None:
    await ctx.post(await ctx.invitations.take_on(ctx.asker, game_id))


@button("again", cost=Cost.INVITATION)
async def send_again(ctx: Context, invitation_id: int) -> None:
    await ctx.post(await ctx.invitations.send_again(ctx.asker, invitation_id))


@button("play-bot", cost=Cost.INVITATION)
async def play_bot(ctx: Context) -> None:
    await ctx.post(await ctx.invitations.challenge(ctx.asker, [Opponent(ctx.bot_player)]))


@sends(ShowInvitation)
async def show_again(courier: Courier, letter: ShowInvitation) -> None:
    await courier.services.invitations.show_again(letter.invitation_id)


def invitation_frame(say: Localizer, invitation: Invitation) -> Frame:
    host = say.name(invitation.host)
    if invitation.closed:
        return _closed(say, invitation, host)
    if invitation.kind is Kind.TOURNAMENT:
        return sign_up_frame(say, invitation)
    length = RENDERERS[invitation.setup.game].length_line(say, invitation.setup)
    return Frame(
        title=say("invite-rematch" if invitation.rematch_of else f"invite-{invitation.kind}", name=host),
        text=paragraphs(
            _guest_list(say, invitation),
            lines(quoted(rules_line(say, invitation.setup)), small(length)),
            small(say("invite-unranked", count=invitation.over_cap)) if invitation.over_cap else None,
            open_until(say, invitation),
        ),
        footer=say("footer-fingerprint", fingerprint=invitation.fingerprint),
        buttons=_buttons(say, invitation),
        menus=(_mode_menu(say, invitation),) if invitation.can_change_mode else (),
        content=mentions(invitation.pending),
        # An invitation that is posted again does not ping a second time.
        pings=invitation.pending if invitation.version == 1 else (),
    )


def _guest_list(say: Localizer, invitation: Invitation) -> str:
    seated = (
        dotted(
            say.seat(invitation.players, n),
            say("invite-waiting" if player.id in invitation.pending else "invite-ready"),
        )
        for n, player in enumerate(invitation.players)
    )
    free = (
        f"{marker} *{say('invite-free-seat')}*" for marker in MARKERS[len(invitation.players) : invitation.capacity]
    )
    declined = (say("invite-declined", name=say.name(player)) for player in invitation.declined)
    hint = say(
        "invite-host-must-start" if invitation.awaits_host else "invite-host-starts", name=say.name(invitation.host)
    )
    return lines(*seated, *free, *declined, hint if invitation.can_start else None)


def _mode_menu(say: Localizer, invitation: Invitation) -> Menu:
    labels = {mode.value: say(f"choice-mode-{mode}") for mode in Mode}
    return Menu(("mode", invitation.id), labels, invitation.setup.mode, say("invite-change-mode"))


def _buttons(say: Localizer, invitation: Invitation) -> tuple[Button, ...]:
    number = invitation.id
    these_rules = (number, invitation.mode_changes) if invitation.mode_changes else (number,)
    start = Button(say("button-begin"), ("begin", number), ButtonStyle.primary)
    if invitation.kind is Kind.CHALLENGE:
        return (
            Button(say("button-accept"), ("accept", *these_rules), ButtonStyle.success),
            Button(say("button-decline"), ("decline", number), ButtonStyle.danger),
            *([start] if invitation.can_start else []),
        )
    return (
        Button(say("button-join"), ("join", *these_rules), ButtonStyle.success),
        Button(say("button-leave"), ("leave", number)),
        start,
        Button(say("button-cancel"), ("cancel", number), ButtonStyle.danger),
        Button(say("button-add-bot"), ("add-bot", number, invitation.bots), row=1),
        *(
            [Button(say("button-remove-bot"), ("remove-bot", number, invitation.bots), row=1)]
            if invitation.bots
            else []
        ),
    )


def _closed(say: Localizer, invitation: Invitation, host: str) -> Frame:
    if invitation.closed is Closed.MOVED:
        names = say.all_of(f"**{say.name(player)}**" for player in invitation.present)
        text = say("closed-moved", names=names, thread=f"<#{invitation.thread_id}>")
        return Frame(say("closed-moved-title"), text, Colour.FELT)
    if invitation.is_weekly:
        counts = {"count": len(invitation.present), "fewest": invitation.fewest}
        why = {Closed.TOO_FEW: say("night-too-few", **counts), Closed.MISSED: say("night-missed")}.get(
            invitation.closed or Closed.MISSED
        )
        return Frame(say("night-off"), lines(timestamp(invitation.starts_at or 0, "F"), why), Colour.QUIET)
    if invitation.closed is Closed.CANCELLED and invitation.kind is Kind.TOURNAMENT:
        return Frame(say("closed-too-few-title"), describe_stoppable(say, Stoppable.of(invitation)), Colour.QUIET)
    name = say.name(invitation.declined[-1]) if invitation.closed is Closed.DECLINED else host
    why = say(f"closed-{invitation.closed}", name=name, count=len(invitation.present), fewest=invitation.fewest)
    frame = Frame(say(f"closed-{invitation.closed}-title"), why, Colour.QUIET)
    if invitation.closed is not Closed.EXPIRED or invitation.kind is Kind.TOURNAMENT:
        return frame
    label = say("button-again" if invitation.kind is Kind.CHALLENGE else "button-open")
    return replace(frame, buttons=(Button(label, ("again", invitation.id), ButtonStyle.primary), play_bot_button(say)))
