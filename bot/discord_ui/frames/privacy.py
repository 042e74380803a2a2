"""A person's privacy panel, and their data as a file."""

import gzip
import json
from typing import Any

from discord import ButtonStyle

from bot.discord_ui.frames.frame import Button, Field, Frame, lines
from bot.discord_ui.localizer import Localizer
from bot.model.player import PrivacyChoices


def privacy_frame(say: Localizer, choices: PrivacyChoices) -> Frame:
    refusing, hidden = int(choices.refuses_challenges), int(choices.hidden)
    chosen = lines(say("privacy-challenges", on=refusing), say("privacy-hidden", on=hidden))
    return Frame(
        title=say("privacy-title"),
        text=say("privacy-text"),
        fields=(Field(say("privacy-choices"), chosen),),
        buttons=(
            Button(say("button-refuse-challenges", on=refusing), ("refuse-challenges", 1 - refusing)),
            Button(say("button-hide", on=hidden), ("hide", 1 - hidden)),
            Button(say("button-download"), ("download",), row=1),
            Button(say("button-delete"), ("delete",), ButtonStyle.danger, row=1),
        ),
    )


def download_frame(say: Localizer, data: dict[str, Any], largest_file: int) -> Frame:
    name, content = "war-data.json", json.dumps(data, indent=1, ensure_ascii=False).encode()
    if len(content) > largest_file:
        name, content = f"{name}.gz", gzip.compress(content)
    return Frame(content=say("privacy-download"), download=(name, content))
