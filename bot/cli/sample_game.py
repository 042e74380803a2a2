"""The first round of a game that is stored nowhere, for the doctor to show."""

from dataclasses import replace

from bot import engine
from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.emoji_names import every_emoji
from bot.discord_ui.features.shown import frame_of
from bot.discord_ui.frame import Frame
from bot.model.game.board import board_of
from bot.model.game.table import Seat, Table
from bot.model.place import Place
from bot.model.player import Player

PLAYERS = (Player(None, "Doctor"), Player(None, "Patient"))


def boards(emoji: dict[str, int]) -> tuple[Frame, Frame]:
    """Before and after the first flip. The buttons are off, as a running bot would hear their clicks."""
    dealt = engine.deal("doctor:0")
    frames = []
    for game in (dealt, engine.step(dealt)[0]):
        table = Table(0, 1, Place(0, None, reachable=False), 0, PLAYERS, (Seat(), Seat()), game, origin=0.0)
        frame = frame_of(board_of(table), AppIds(emoji=emoji))
        # A real board has its cards in the picture or as emoji. This has both, so that both are tried.
        text = frame.picture.text_without() if frame.picture and frame.picture.text_without else frame.text
        frames.append(
            replace(frame, text=text, buttons=tuple(button._replace(disabled=True) for button in frame.buttons))
        )
    return frames[0], frames[1]


def emoji_shown() -> list[str]:
    text = "".join(frame.text for frame in boards(dict.fromkeys(every_emoji(), 0)))
    return [name for name in every_emoji() if f"<:{name}:" in text]
