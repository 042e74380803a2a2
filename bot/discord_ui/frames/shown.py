"""The frame for anything that a lasting message shows, in the language of its place."""

from dataclasses import replace

from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.frames.board import board_frame
from bot.discord_ui.frames.bracket import bracket_frame
from bot.discord_ui.frames.frame import Frame, mentions
from bot.discord_ui.frames.invitation import invitation_frame
from bot.discord_ui.frames.result import result_frame
from bot.discord_ui.localizer import Localizer
from bot.model.board import Board
from bot.model.bracket import Bracket
from bot.model.invitation import Invitation
from bot.model.names import told_apart
from bot.sessions.presenter import Shown


def frame_of(shown: Shown, ids: AppIds | None = None, *, ping: bool = False, lag: float = 0.0) -> Frame:
    """With `ping`, a board calls its players. `lag` turns its deadlines from play time into the time of day."""
    say = Localizer(shown.place.language, ids)
    if isinstance(shown, Bracket):
        return bracket_frame(say, shown)
    if isinstance(shown, Invitation):
        everyone, seated = told_apart((*shown.players, *shown.declined)), len(shown.players)
        shown = replace(shown, players=everyone[:seated], declined=everyone[seated:], expires_at=shown.expires_at + lag)
        return invitation_frame(say, shown)
    board = replace(shown, players=told_apart(shown.players), ends_at=shown.ends_at and shown.ends_at + lag)
    frame = result_frame(say, board) if board.over else board_frame(say, board)
    if not ping:
        return frame
    people = tuple(player.id for player in board.players if player.id)
    return replace(frame, content=mentions(people), pings=people)


def has_countdown(shown: Shown) -> bool:
    return not shown.over and (isinstance(shown, Invitation) or (isinstance(shown, Board) and bool(shown.ends_at)))
