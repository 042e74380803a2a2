"""The frame for anything that a lasting message shows, in the language of its place."""

from bot.discord_ui.frames.board import board_frame
from bot.discord_ui.frames.bracket import bracket_frame
from bot.discord_ui.frames.frame import Frame
from bot.discord_ui.frames.invitation import invitation_frame
from bot.discord_ui.frames.result import result_frame
from bot.discord_ui.voice import Voice
from bot.sessions.board import Board
from bot.sessions.bracket import Bracket
from bot.sessions.stage import Subject


def frame_of(subject: Subject) -> Frame:
    say = Voice(subject.place.language)
    if isinstance(subject, Board):
        return result_frame(say, subject) if subject.over else board_frame(say, subject)
    return bracket_frame(say, subject) if isinstance(subject, Bracket) else invitation_frame(say, subject)
