"""The frame for any invitation, board or bracket, in the language of its place."""

from dataclasses import replace

from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.features.game.renderers import game_frame
from bot.discord_ui.features.invitations import invitation_frame
from bot.discord_ui.features.tournaments.bracket import bracket_frame
from bot.discord_ui.frame import Frame, dotted, mentions, small
from bot.discord_ui.localizer import Localizer
from bot.model.game.board import Board
from bot.model.gathering.bracket import Bracket
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.player import told_apart
from bot.sessions.presenter import MessageSubject


def frame_of(
    shown: MessageSubject, ids: AppIds | None = None, *, pings: tuple[int, ...] = (), lag: float = 0.0
) -> Frame:
    """`lag` turns the subject's deadlines from play time into the time of day."""
    frame = _frame(Localizer(shown.place.language, ids), shown, lag)
    return replace(frame, content=mentions(pings), pings=pings) if pings else frame


def moved_frame(shown: MessageSubject) -> Frame:
    """The one line left in a message that pinged somebody, once a newer one takes over. The ping still leads here."""
    say = Localizer(shown.place.language)
    what = say("footer-game", id=str(shown.id)) if isinstance(shown, Board) else None
    is_tournament = isinstance(shown, Bracket) or (isinstance(shown, Invitation) and shown.kind is Kind.TOURNAMENT)
    return Frame(content=small(dotted(say("bracket-title") if is_tournament else what, say("moved-down"))))


def _frame(say: Localizer, shown: MessageSubject, lag: float) -> Frame:
    if isinstance(shown, Bracket):
        return bracket_frame(say, shown)
    if isinstance(shown, Invitation):
        everyone, seated = told_apart((*shown.players, *shown.declined)), len(shown.players)
        shown = replace(shown, players=everyone[:seated], declined=everyone[seated:], expires_at=shown.expires_at + lag)
        return invitation_frame(say, shown)
    # A board is slow to copy, and most need no change.
    if (players := told_apart(shown.players)) != shown.players or shown.has_countdown:
        starts_at, ends_at = (at and at + lag for at in (shown.starts_at, shown.ends_at))
        shown = replace(shown, players=players, starts_at=starts_at, ends_at=ends_at)
    return game_frame(say, shown)
