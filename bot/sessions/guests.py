"""What people can do to an invitation. Pure functions from invitation to invitation."""

from collections.abc import Sequence
from dataclasses import replace

from bot.sessions.refusal import Refusal
from bot.store.models import Closed, Invitation, Kind, Player

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 32


def fewest(invitation: Invitation) -> int:
    """How many must be present before play can start."""
    return FEWEST_ENTRANTS if invitation.kind is Kind.TOURNAMENT else 2


def accept(invitation: Invitation, player: Player) -> Invitation:
    if not invitation.includes(player.id):
        raise Refusal("not-invited")
    if player.id == invitation.host.id and invitation.pending:
        raise Refusal("own-challenge")
    # A rematch is made from an old game, whose names may have changed since.
    players = tuple(player if guest.id == player.id else guest for guest in invitation.players)
    return replace(invitation, players=players, pending=tuple(each for each in invitation.pending if each != player.id))


def decline(invitation: Invitation, player: Player) -> Invitation:
    """The host withdraws the challenge. Anyone else steps out of it, and the rest may play without them."""
    if player.id == invitation.host.id:
        return cancel(invitation, player)
    if any(gone.id == player.id for gone in invitation.declined):
        return invitation
    smaller = _without(accept(invitation, player), player)
    nobody_left = all(guest.bot for guest in smaller.players[1:])
    return replace(
        smaller,
        capacity=len(smaller.players),
        declined=(*invitation.declined, player),
        closed=Closed.DECLINED if nobody_left else None,
    )


def join(invitation: Invitation, player: Player) -> Invitation:
    if not player.bot and invitation.includes(player.id):
        return invitation
    if invitation.kind is Kind.CHALLENGE:
        raise Refusal("not-invited")
    if invitation.full:
        raise Refusal("too-late")
    return replace(invitation, players=(*invitation.players, player))


def leave(invitation: Invitation, player: Player) -> Invitation:
    if player.id == invitation.host.id:
        raise Refusal("host-cannot-leave")
    if not invitation.includes(player.id):
        raise Refusal("not-joined")
    return _without(invitation, player)


def add_bot(invitation: Invitation, player: Player, name: str) -> Invitation:
    _check_host(invitation, player)
    if invitation.kind is not Kind.OPEN:
        raise Refusal("stale-button")
    return join(invitation, bot_seat(name, invitation.players))


def bot_seat(name: str, seated: Sequence[Player]) -> Player:
    """A bot, numbered if it is not the table's first."""
    number = sum(player.bot for player in seated) + 1
    return Player(None, name if number == 1 else f"{name} {number}", bot=True)


def cancel(invitation: Invitation, player: Player) -> Invitation:
    _check_host(invitation, player)
    return call_off(invitation)


def call_start(invitation: Invitation, player: Player) -> Invitation:
    _check_host(invitation, player)
    check_enough(invitation)
    return invitation


def withdraw(invitation: Invitation, player: Player) -> Invitation:
    """Take someone off an invitation without a trace, or call it off if it depends on them."""
    if player.id == invitation.host.id or (invitation.kind is Kind.CHALLENGE and invitation.includes(player.id)):
        return call_off(invitation)
    return replace(_without(invitation, player), declined=tuple(p for p in invitation.declined if p.id != player.id))


def call_off(invitation: Invitation) -> Invitation:
    return replace(invitation, closed=Closed.CANCELLED)


def check_enough(invitation: Invitation) -> None:
    if len(invitation.present) < fewest(invitation):
        raise Refusal("too-few", fewest=fewest(invitation))


def _check_host(invitation: Invitation, player: Player) -> None:
    if player.id != invitation.host.id:
        raise Refusal("host-only", name=invitation.host)


def _without(invitation: Invitation, player: Player) -> Invitation:
    return replace(invitation, players=tuple(guest for guest in invitation.players if guest.id != player.id))
