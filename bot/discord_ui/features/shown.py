"""The frame for anything that a lasting message shows, in the language of its place."""

from collections.abc import Sequence
from dataclasses import replace

from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.features.game.board import board_frame
from bot.discord_ui.features.game.result import result_frame
from bot.discord_ui.features.invitations import invitation_frame
from bot.discord_ui.features.tournaments.bracket import bracket_frame
from bot.discord_ui.frame import Frame, mentions
from bot.discord_ui.localizer import Localizer
from bot.model.gathering.bracket import Bracket
from bot.model.gathering.invitation import Invitation
from bot.model.names import told_apart
from bot.model.player import Player
from bot.sessions.shown import Shown


def frame_of(shown: Shown, ids: AppIds | None = None, *, ping: bool = False, lag: float = 0.0) -> Frame:
    """With `ping`, it mentions its people. `lag` turns its deadlines from play time into the time of day."""
    frame = _frame(Localizer(shown.place.language, ids), shown, lag)
    if not ping:
        return frame
    people = tuple(player.id for player in _to_ping(shown) if player.id)
    return replace(frame, content=mentions(people), pings=people)


def _frame(say: Localizer, shown: Shown, lag: float) -> Frame:
    if isinstance(shown, Bracket):
        return bracket_frame(say, shown)
    if isinstance(shown, Invitation):
        everyone, seated = told_apart((*shown.players, *shown.declined)), len(shown.players)
        shown = replace(shown, players=everyone[:seated], declined=everyone[seated:], expires_at=shown.expires_at + lag)
        return invitation_frame(say, shown)
    starts_at, ends_at = (at and at + lag for at in (shown.starts_at, shown.ends_at))
    board = replace(shown, players=told_apart(shown.players), starts_at=starts_at, ends_at=ends_at)
    return result_frame(say, board) if board.over else board_frame(say, board)


def _to_ping(shown: Shown) -> Sequence[Player]:
    if isinstance(shown, Bracket):
        return ()
    return shown.entrants if isinstance(shown, Invitation) else shown.players
