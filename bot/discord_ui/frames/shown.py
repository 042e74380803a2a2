"""The frame for anything that a lasting message shows, in the language of its place."""

from dataclasses import replace

from bot.discord_ui.frames.board import board_frame
from bot.discord_ui.frames.bracket import bracket_frame
from bot.discord_ui.frames.frame import Frame, mentions
from bot.discord_ui.frames.invitation import invitation_frame
from bot.discord_ui.frames.result import result_frame
from bot.discord_ui.localizer import Localizer
from bot.model.bracket import Bracket
from bot.model.invitation import Invitation
from bot.sessions.presenter import Shown


def frame_of(shown: Shown, *, ping: bool = False) -> Frame:
    """With `ping`, a board calls its players."""
    say = Localizer(shown.place.language)
    if isinstance(shown, Invitation):
        return invitation_frame(say, shown)
    if isinstance(shown, Bracket):
        return bracket_frame(say, shown)
    frame = result_frame(say, shown) if shown.over else board_frame(say, shown)
    if not ping:
        return frame
    people = tuple(player.id for player in shown.players if player.id)
    return replace(frame, content=mentions(people), pings=people)
