"""Asking before something that cannot be undone."""

from discord import ButtonStyle

from bot.discord_ui.frames.frame import Button, Frame
from bot.discord_ui.localizer import Localizer


def question_frame(say: Localizer, question: str, *confirmed: object) -> Frame:
    """`confirmed` is the action of its Confirm button."""
    confirm = Button(say("button-confirm"), confirmed, ButtonStyle.danger)
    return Frame(content=question, buttons=(confirm, Button(say("button-dismiss"), ("dismiss",))))
