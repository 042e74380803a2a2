"""A tournament's sign-up, and its check-in."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord_ui.features.moderation import describe_stoppable
from bot.discord_ui.features.tournaments.bracket import NAME_LENGTH, tournament_rules
from bot.discord_ui.frame import Button, Frame, dotted, lines, mentions, paragraphs, quoted, small
from bot.discord_ui.localizer import Localizer, timestamp
from bot.model.gathering.activity import Stoppable
from bot.model.gathering.invitation import CHECK_IN_SECONDS, Invitation
from bot.model.player import Player


def sign_up_frame(say: Localizer, sign_up: Invitation) -> Frame:
    join = "check-in" if sign_up.checking_in else "join"
    if sign_up.is_weekly:
        title = say("night-check-in" if sign_up.checking_in else "night-title")
    else:
        title = say("sign-up-check-in" if sign_up.checking_in else "invite-tournament", name=say.name(sign_up.host))
    holder = say("night-holder", name=f"**{say.name(sign_up.holder)}**") if sign_up.holder else None
    return Frame(
        title=title,
        text=paragraphs(
            _when(say, sign_up),
            holder,
            _entrants(say, sign_up),
            quoted(tournament_rules(say, sign_up.setup, sign_up.final)),
        ),
        footer=say("footer-fingerprint", fingerprint=sign_up.fingerprint),
        buttons=(
            Button(
                say("button-check-in" if sign_up.checking_in else "button-join"),
                (join, sign_up.id),
                ButtonStyle.success,
            ),
            Button(say("button-leave"), ("leave", sign_up.id)),
            Button(say("button-begin"), ("begin", sign_up.id), ButtonStyle.primary),
            Button(say("button-cancel"), ("cancel", sign_up.id), ButtonStyle.danger),
        ),
        content=mentions(sign_up.pending),
    )


def about_sign_up(say: Localizer, question: str, sign_up: Invitation) -> str:
    """Add to a question which sign-up it is about, as a channel can have several."""
    if sign_up.is_weekly:
        return lines(question, quoted(dotted(say("night-title"), timestamp(sign_up.starts_at or 0, "f"))))
    return lines(question, quoted(describe_stoppable(say, Stoppable.of(sign_up))))


def open_until(say: Localizer, invitation: Invitation) -> str:
    return say("invite-expires", time=timestamp(invitation.expires_at, "t"), when=timestamp(invitation.expires_at))


def _when(say: Localizer, sign_up: Invitation) -> str:
    schedule = sign_up.schedule
    if schedule is None:
        return lines(say("sign-up-host-starts"), open_until(say, sign_up))
    if schedule.held_up:
        return say("sign-up-held-up")
    if schedule.checking_in:
        return say("sign-up-starts-soon", when=timestamp(sign_up.expires_at))
    return lines(
        say("sign-up-starts", date=timestamp(schedule.starts_at, "F"), when=timestamp(schedule.starts_at)),
        small(say("sign-up-will-ping", minutes=int(CHECK_IN_SECONDS // 60))),
        small(say("sign-up-role", role=f"<@&{schedule.role_id}>")) if schedule.role_id else None,
    )


def _entrants(say: Localizer, sign_up: Invitation) -> str:
    here, limits = sign_up.present, {"fewest": sign_up.fewest, "most": sign_up.capacity}
    if sign_up.checking_in:
        return lines(say("sign-up-checked-in", count=len(here), all=len(sign_up.entrants)), _names(say, here))
    return lines(say("invite-entrants", count=len(here), **limits), _names(say, here))


def _names(say: Localizer, players: Sequence[Player]) -> str:
    return say.listed(say.name(player, NAME_LENGTH) for player in players)
