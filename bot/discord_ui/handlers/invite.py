"""Getting people to a table: challenges, open tables, tournaments and rematches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import discord
from discord.app_commands import Range

from bot.discord_ui.call import Call
from bot.discord_ui.caller import player_of
from bot.discord_ui.permissions import invite_link
from bot.discord_ui.routing import button, command
from bot.engine import MAX_PLAYERS, MAX_ROUNDS, MAX_WARS, Fighters, Short, Winnings
from bot.sessions import guests
from bot.sessions.board import Board
from bot.sessions.lobby import NotOpen
from bot.sessions.modes import MAX_MINUTES, setup_for
from bot.sessions.refusal import Refusal
from bot.sessions.stage import Subject
from bot.store.models import Closed, Invitation, Kind, Mode, Player, Setup


def rule_options(
    mode: Mode | None = None,
    jokers: bool | None = None,
    addition: bool | None = None,
    winnings: Winnings | None = None,
    short: Short | None = None,
    fighters: Fighters | None = None,
    wars: Range[int, 1, MAX_WARS] | None = None,
    rounds: Range[int, 1, MAX_ROUNDS] | None = None,
    minutes: Range[int, 0, MAX_MINUTES] | None = None,
) -> None:
    """The options that `/war challenge` and `/war open` share."""


@command("challenge", shared_options=rule_options)
async def challenge(
    call: Call,
    opponent: discord.User,
    opponent2: discord.User | None = None,
    opponent3: discord.User | None = None,
    **options: Any,
) -> None:
    named = [user for user in (opponent, opponent2, opponent3) if user]
    if any(user.bot and user.id != call.me.id for user in named):
        raise Refusal("other-bot")
    players = [call.player]
    for user in named:
        players.append(guests.bot_seat(user.display_name, players) if user.bot else player_of(user))
    if call.interaction.context.dm_channel and any(not user.bot and user.id != call.user_id for user in named):
        raise Refusal("only-us-here")
    await _invite(call, Kind.CHALLENGE, await _setup(call, len(players), **options), players)


@command("open", shared_options=rule_options)
async def open_table(call: Call, players: Range[int, 2, MAX_PLAYERS] = MAX_PLAYERS, **options: Any) -> None:
    await _invite(call, Kind.OPEN, await _setup(call, players, **options), [call.player], capacity=players)


@command("tournament", prefix="tournament-")
async def tournament(call: Call, mode: Mode | None = None, rounds: Range[int, 1, MAX_ROUNDS] | None = None) -> None:
    allowed = call.interaction.app_permissions
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    can_post = allowed.embed_links and (allowed.send_messages_in_threads if in_thread else allowed.send_messages)
    if call.guild_id is None:
        raise Refusal("needs-server", link=invite_link(call.interaction.application_id))
    if not (allowed.view_channel and can_post):
        raise Refusal("cannot-post")
    setup = setup_for(mode or Mode.BLITZ, rounds=rounds)
    await _invite(call, Kind.TOURNAMENT, setup, [call.player], capacity=guests.MOST_ENTRANTS)


COMMANDS = (challenge, open_table, tournament)


@button("accept")
async def accept(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.accept, start_when_full=True)


@button("decline")
async def decline(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.decline)


@button("join")
async def join(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.join, start_when_full=True)


@button("leave")
async def leave(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.leave)


@button("add-bot")
async def add_bot(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, partial(guests.add_bot, name=call.me.display_name), start_when_full=True)


@button("begin")
async def begin(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.call_start, start=True)


@button("cancel")
async def cancel(call: Call, invitation_id: int) -> None:
    await _respond(call, invitation_id, guests.cancel)


@button("rematch")
async def rematch(call: Call, game_id: int) -> None:
    board = await _find(call, game_id)
    if not isinstance(board, Board) or not board.over:
        raise Refusal("stale-button")
    if not board.includes(call.user_id):
        raise Refusal("game-over")
    others = [player for player in board.players if player.id != call.user_id and (player.id or player.bot)]
    if not others:
        raise Refusal("game-over")
    await _invite(call, Kind.CHALLENGE, board.setup, [call.player, *others], rematch_of=game_id)


async def _setup(call: Call, players: int, mode: Mode | None = None, **options: Any) -> Setup:
    return setup_for(mode or (await call.settings()).mode, players=players, **options)


async def _invite(call: Call, kind: Kind, setup: Setup, players: Sequence[Player], **details: Any) -> None:
    interaction = call.interaction
    if interaction.guild_id and call.guild_id is None and not interaction.permissions.use_external_apps:
        raise Refusal("replies-private", link=invite_link(interaction.application_id))
    place = call.place(await call.settings())
    invitation = await call.house.invite(kind, place, setup, players, can_thread=call.can_thread, **details)
    with call.screens.held(invitation.id):
        await call.post(await _start(call, invitation) if invitation.full else invitation)


async def _respond(
    call: Call,
    invitation_id: int,
    how: Callable[[Invitation, Player], Invitation],
    *,
    start: bool = False,
    start_when_full: bool = False,
) -> None:
    def change(invitation: Invitation) -> Invitation:
        if invitation.place.channel_id != call.channel_id:
            raise Refusal("stale-button")
        return how(invitation, call.player)

    with call.screens.held(invitation_id):
        try:
            invitation = await call.house.lobby.change(invitation_id, change)
            starts = start or (start_when_full and invitation.full)
            subject = await _start(call, invitation) if starts else invitation
        except NotOpen:
            subject = await _find(call, invitation_id)
            began = not isinstance(subject, Invitation) or subject.closed is Closed.MOVED
            if began and not subject.includes(call.user_id):
                raise Refusal("too-late") from None
        await call.repaint(subject)


async def _start(call: Call, invitation: Invitation) -> Subject:
    return await call.house.start(invitation, call.interaction.id, can_thread=call.can_thread)


async def _find(call: Call, subject_id: int) -> Subject:
    subject = await call.house.find(subject_id)
    if subject is None or subject.place.channel_id != call.channel_id:
        raise Refusal("stale-button")
    return subject
