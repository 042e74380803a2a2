"""Challenges and open tables, and any invitation that has closed."""

from discord import ButtonStyle

from bot.art import MARKERS
from bot.discord_ui.frames.frame import Button, Colour, Frame, dotted, lines, mentions, paragraphs, quoted, small
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.frames.sign_up import sign_up_frame
from bot.discord_ui.localizer import Localizer, timestamp
from bot.model.invitation import Closed, Invitation, Kind


def invitation_frame(say: Localizer, invitation: Invitation) -> Frame:
    host = say.name(invitation.host)
    if invitation.closed:
        return _closed(say, invitation, host)
    if invitation.kind is Kind.TOURNAMENT:
        return sign_up_frame(say, invitation)
    return Frame(
        title=say("invite-rematch" if invitation.rematch_of else f"invite-{invitation.kind}", name=host),
        text=paragraphs(
            _guest_list(say, invitation),
            quoted(rules_line(say, invitation.setup)),
            small(say("invite-unranked", count=invitation.over_cap)) if invitation.over_cap else None,
            say("invite-expires", when=timestamp(invitation.expires_at)),
        ),
        footer=say("footer-fingerprint", fingerprint=invitation.fingerprint),
        buttons=_buttons(say, invitation),
        content=mentions(invitation.pending),
        # Brought down the channel again, an invitation does not ping a second time.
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
    hint = say("invite-host-starts", name=say.name(invitation.host)) if invitation.can_start else None
    return lines(*seated, *free, *declined, hint)


def _buttons(say: Localizer, invitation: Invitation) -> tuple[Button, ...]:
    number = invitation.id
    start = Button(say("button-begin"), ("begin", number), ButtonStyle.primary)
    if invitation.kind is Kind.CHALLENGE:
        return (
            Button(say("button-accept"), ("accept", number), ButtonStyle.success),
            Button(say("button-decline"), ("decline", number), ButtonStyle.danger),
            *([start] if invitation.can_start else []),
        )
    return (
        Button(say("button-join"), ("join", number), ButtonStyle.success),
        Button(say("button-leave"), ("leave", number)),
        Button(say("button-add-bot"), ("add-bot", number)),
        start,
        Button(say("button-cancel"), ("cancel", number), ButtonStyle.danger),
    )


def _closed(say: Localizer, invitation: Invitation, host: str) -> Frame:
    if invitation.closed is Closed.MOVED:
        names = say.all_of(f"**{say.name(player)}**" for player in invitation.present)
        text = say("closed-moved", names=names, thread=f"<#{invitation.thread_id}>")
        return Frame(say("closed-moved-title"), text, Colour.FELT)
    name = say.name(invitation.declined[-1]) if invitation.closed is Closed.DECLINED else host
    why = say(f"closed-{invitation.closed}", name=name, count=len(invitation.present), fewest=invitation.fewest)
    return Frame(say(f"closed-{invitation.closed}-title"), why, Colour.QUIET)
