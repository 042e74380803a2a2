"""Who may be invited, and what people can do to an invitation. Pure functions from invitation to invitation."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.board import Board
from bot.model.game.setup import MODES, MOST_SEATS, Mode
from bot.model.gathering.invitation import CHECK_IN_SECONDS, Closed, Invitation, Kind
from bot.model.player import FORMER_PLAYER, Player

PESTER_LIMIT, PESTER_SECONDS = 3, 600.0
"""After this many challenges to one person in this time, none of them accepted, the next is refused."""
MOST_HOSTED = 10
"""The most live games that one person may have started."""


class Opponent(NamedTuple):
    """Somebody named in a challenge."""

    player: Player
    is_other_bot: bool = False
    in_server: bool = True
    sees_channel: bool = True
    is_timed_out: bool = False


def for_challenge(asker: Asker, opponents: Iterable[Opponent]) -> list[Player]:
    """The players of a challenge, in seat order."""
    players = [asker.player]
    for opponent, is_other_bot, in_server, sees_channel, is_timed_out in opponents:
        if is_other_bot:
            raise Refusal("other-bot")
        if opponent.bot:
            players.append(_bot_seat(opponent.name, players))
            continue
        if opponent.id == asker.user_id:
            raise Refusal("yourself")
        if asker.alone_with_bot:
            raise Refusal("only-us-here")
        if any(opponent.id == player.id for player in players):
            raise Refusal("named-twice", name=opponent)
        if not (in_server and sees_channel):
            raise Refusal("cannot-see" if in_server else "not-in-server", name=opponent)
        if is_timed_out:
            raise Refusal("timed-out", name=opponent)
        players.append(opponent)
    return players


def for_rematch(asker: Asker, before: Sequence[Player]) -> list[Player]:
    """Returns the players of a rematch, in their old order. Anyone who has since deleted their data is left out."""
    players = [asker.player if each.id == asker.user_id else each for each in before if each.id or each.bot]
    if len(players) < 2:
        raise Refusal("game-over")
    return players


def against_winner(asker: Asker, game: Board) -> list[Player]:
    """The players of a watcher's challenge to the winner. A winner from the first seat keeps it, and its colour."""
    seat = game.outcome.winner if game.outcome else None
    if seat is None or not (game.players[seat].id or game.players[seat].bot):
        raise Refusal("no-winner")
    return [game.players[seat], asker.player] if seat == 0 else [asker.player, game.players[seat]]


def accept(invitation: Invitation, player: Player) -> Invitation:
    """Accept a challenge. Somebody who has declined may change their mind, for as long as the challenge is open."""
    if invitation.has_declined(player.id):
        declined = tuple(each for each in invitation.declined if each.id != player.id)
        seats = len(invitation.players) + 1
        setup = invitation.setup.for_seats(seats)
        return replace(
            invitation, players=(*invitation.players, player), declined=declined, capacity=seats, setup=setup
        )
    if not invitation.includes(player.id):
        raise Refusal("not-invited")
    if player.id == invitation.host.id and invitation.pending:
        raise Refusal("own-challenge")
    # A rematch is made from an old game, whose names may have changed since.
    players = tuple(player if guest.id == player.id else guest for guest in invitation.players)
    return _stop_waiting_for(replace(invitation, players=players), player)


def decline(invitation: Invitation, player: Player) -> Invitation:
    """The host withdraws the challenge. Anyone else steps out of it, and the rest may play without them."""
    if player.id == invitation.host.id:
        return cancel(invitation, player)
    if invitation.has_declined(player.id):
        return invitation
    smaller = _without(accept(invitation, player), player)
    nobody_left = all(guest.bot for guest in smaller.guests)
    return replace(
        smaller,
        capacity=len(smaller.players),
        declined=(*invitation.declined, player),
        closed=Closed.DECLINED if nobody_left else None,
    )


def join(invitation: Invitation, player: Player) -> Invitation:
    if not player.bot and invitation.has_entered(player.id):
        return invitation
    if invitation.kind is Kind.CHALLENGE:
        raise Refusal("not-invited")
    if len(invitation.entrants) == invitation.capacity:
        raise Refusal("too-late")
    if player.id == invitation.host.id:
        return replace(invitation, host_plays=True)
    return replace(invitation, players=(*invitation.players, player))


def check_in(invitation: Invitation, player: Player, interaction_id: int) -> Invitation:
    """Join, if the player has not yet. While check-in is open, this also checks them in."""
    joined = join(invitation, player)
    if not (joined.schedule and joined.checking_in):
        return joined
    here = _stop_waiting_for(joined, player)
    return here if here == invitation else replace(here, schedule=replace(joined.schedule, deal_id=interaction_id))


def open_check_in(invitation: Invitation, play_time: float, now: float) -> Invitation:
    """Check-in gets its full time, even if it opens late. Anyone who had checked in already stays checked in."""
    assert invitation.schedule
    pending = invitation.pending if invitation.checking_in else tuple(p.id for p in invitation.entrants if p.id)
    schedule = replace(invitation.schedule, starts_at=now + CHECK_IN_SECONDS, checking_in=True, held_up=False)
    return replace(invitation, schedule=schedule, pending=pending, expires_at=play_time + CHECK_IN_SECONDS)


def hold_up(invitation: Invitation, play_time: float, now: float, seconds: float) -> Invitation:
    assert invitation.schedule
    schedule = replace(invitation.schedule, starts_at=now + seconds, held_up=True)
    return replace(invitation, schedule=schedule, expires_at=play_time + seconds)


def leave(invitation: Invitation, player: Player) -> Invitation:
    if not invitation.has_entered(player.id):
        raise Refusal("not-joined")
    if player.id == invitation.host.id and invitation.kind is not Kind.TOURNAMENT:
        raise Refusal("host-cannot-leave")
    return _without(invitation, player)


def add_bot(invitation: Invitation, player: Player, name: str, seen: int | None = None) -> Invitation:
    """`seen` is how many bots the host's button was drawn with, so that a double click seats only one."""
    _check_can_seat_bots(invitation, player)
    return join(invitation, _bot_seat(name, invitation.players)) if seen in (None, invitation.bots) else invitation


def remove_bot(invitation: Invitation, player: Player, seen: int) -> Invitation:
    _check_can_seat_bots(invitation, player)
    if not invitation.bots or seen != invitation.bots:
        return invitation
    last = [each for each in invitation.players if each.bot][-1]
    return replace(invitation, players=tuple(each for each in invitation.players if each is not last))


def change_mode(invitation: Invitation, player: Player, mode: Mode) -> Invitation:
    check_host(invitation, player)
    if not invitation.can_change_mode:
        raise Refusal("mode-agreed")
    # Empty seats are dropped for a game that allows fewer, and come back for one that allows more.
    wanted = invitation.most_seats or invitation.capacity
    capacity = max(len(invitation.players), min(wanted, MOST_SEATS[MODES[mode].game]))
    setup = invitation.setup.for_seats(2).with_mode(mode).for_seats(capacity)
    if setup == invitation.setup:
        return invitation
    return replace(invitation, capacity=capacity, setup=setup, mode_changes=invitation.mode_changes + 1)


def check_same_rules(invitation: Invitation, mode_changes_seen: int) -> None:
    if invitation.mode_changes != mode_changes_seen:
        raise Refusal("mode-changed")


def cancel(invitation: Invitation, player: Player, *, is_moderator: bool = False) -> Invitation:
    check_host(invitation, player, is_moderator)
    return call_off(invitation)


def ask_to_start(invitation: Invitation, player: Player, *, is_moderator: bool = False) -> Invitation:
    """Refuses unless this player may start it now. Whoever presses Start is plainly here, and so is checked in."""
    check_host(invitation, player, is_moderator)
    check_enough(invitation := _stop_waiting_for(invitation, player))
    return invitation


def withdraw(invitation: Invitation, player: Player) -> Invitation:
    """Take someone off an invitation without a trace, or call it off if it depends on them."""
    if player.id == invitation.host.id or (invitation.kind is Kind.CHALLENGE and invitation.includes(player.id)):
        players = tuple(FORMER_PLAYER if guest.id == player.id else guest for guest in invitation.players)
        return call_off(replace(invitation, players=players, pending=()))
    if invitation.holder and invitation.holder.id == player.id:
        invitation = replace(invitation, holder=None)
    return replace(_without(invitation, player), declined=tuple(p for p in invitation.declined if p.id != player.id))


def call_off(invitation: Invitation) -> Invitation:
    return replace(invitation, closed=Closed.CANCELLED)


def expire(invitation: Invitation) -> Invitation:
    return replace(invitation, closed=Closed.TOO_FEW if invitation.schedule else Closed.EXPIRED)


def check_enough(invitation: Invitation) -> None:
    if not invitation.can_start:
        raise Refusal("too-few", fewest=invitation.fewest)


def check_host(invitation: Invitation, player: Player, is_moderator: bool = False) -> None:
    if player.id != invitation.host.id and not (is_moderator and invitation.kind is Kind.TOURNAMENT):
        raise Refusal("admins-only") if invitation.is_weekly else Refusal("host-only", name=invitation.host)


def _check_can_seat_bots(invitation: Invitation, player: Player) -> None:
    check_host(invitation, player)
    if invitation.kind is not Kind.OPEN:
        raise Refusal("stale-button")


def _bot_seat(name: str, seated: Sequence[Player]) -> Player:
    """Returns a bot player, whose name is numbered if it is not the table's first bot."""
    number = sum(player.bot for player in seated) + 1
    return Player(None, name if number == 1 else f"{name} {number}", bot=True)


def _stop_waiting_for(invitation: Invitation, player: Player) -> Invitation:
    return replace(invitation, pending=tuple(each for each in invitation.pending if each != player.id))


def _without(invitation: Invitation, player: Player) -> Invitation:
    """Take a player off an invitation. A host stays the host, and only stops playing."""
    invitation = _stop_waiting_for(invitation, player)
    if player.id == invitation.host.id:
        return replace(invitation, host_plays=False)
    players = tuple(guest for guest in invitation.players if guest.id != player.id)
    return replace(invitation, players=players, host_seat=players.index(invitation.host))
