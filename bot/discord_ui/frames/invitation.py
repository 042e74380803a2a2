"""Challenges, open tables and tournament sign-ups."""

from discord import ButtonStyle

from bot.art import MARKERS
from bot.discord_ui.frames.frame import Button, Colour, Field, Frame, dotted, lines, mentions, paragraphs, quoted
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.voice import Voice, timestamp
from bot.sessions import guests
from bot.store.models import Closed, Invitation, Kind


def invitation_frame(say: Voice, invitation: Invitation) -> Frame:
    host = say.name(invitation.host)
    if invitation.closed:
        return _closed(say, invitation, host)
    kind = "rematch" if invitation.rematch_of else invitation.kind
    return Frame(
        title=say(f"invite-{kind}", name=host),
        text=paragraphs(
            _guest_list(say, invitation),
            quoted(rules_line(say, invitation.setup)),
            say("invite-expires", when=timestamp(invitation.expires_at)),
        ),
        fields=(Field(say("field-fingerprint"), lines(f"`{invitation.fingerprint}`", say("invite-fair"))),),
        buttons=_buttons(say, invitation),
        content=mentions(invitation.pending),
        # Brought down the channel again, an invitation does not ping a second time.
        pings=invitation.pending if invitation.version == 1 else (),
    )


def _guest_list(say: Voice, invitation: Invitation) -> str:
    if invitation.kind is Kind.TOURNAMENT:
        count = say(
            "invite-entrants", count=len(invitation.players), fewest=guests.FEWEST_ENTRANTS, most=invitation.capacity
        )
        return lines(count, ", ".join(map(say.name, invitation.players)))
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
    hint = say("invite-host-starts", name=say.name(invitation.host)) if _can_start(invitation) else None
    return lines(*seated, *free, *declined, hint)


def _can_start(invitation: Invitation) -> bool:
    return len(invitation.present) >= guests.fewest(invitation)


def _buttons(say: Voice, invitation: Invitation) -> tuple[Button, ...]:
    def button(action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(say(f"button-{action}"), (action, invitation.id), style)

    start = button("begin", ButtonStyle.primary)
    if invitation.kind is Kind.CHALLENGE:
        answers = (button("accept", ButtonStyle.success), button("decline", ButtonStyle.danger))
        return (*answers, start) if _can_start(invitation) else answers
    add_bot = (button("add-bot"),) if invitation.kind is Kind.OPEN else ()
    return (button("join", ButtonStyle.success), button("leave"), *add_bot, start, button("cancel", ButtonStyle.danger))


def _closed(say: Voice, invitation: Invitation, host: str) -> Frame:
    if invitation.closed is Closed.MOVED:
        names = say.all_of(f"**{say.name(player)}**" for player in invitation.present)
        text = say("closed-moved", names=names, thread=f"<#{invitation.thread_id}>")
        return Frame(say("closed-moved-title"), text, Colour.FELT)
    name = say.name(invitation.declined[-1]) if invitation.closed is Closed.DECLINED else host
    return Frame(say(f"closed-{invitation.closed}-title"), say(f"closed-{invitation.closed}", name=name), Colour.QUIET)
