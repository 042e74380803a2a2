"""A player's control over what is stored about them."""

import gzip
import json

from discord import ButtonStyle

from bot.discord_ui.call import Call
from bot.discord_ui.frames.frame import Button, Field, Frame, lines
from bot.discord_ui.routing import button, command
from bot.discord_ui.voice import Voice
from bot.store import people
from bot.store.people import Choices


@command("privacy", private=True)
async def privacy(call: Call) -> None:
    await call.tell(_panel(call.say, await people.choices(call.db, call.user_id)))


COMMANDS = (privacy,)


@button("refuse-challenges")
async def refuse_challenges(call: Call, on: int) -> None:
    await call.rewrite(_panel(call.say, await people.choose(call.db, call.player, refuses_challenges=bool(on))))


@button("hide")
async def hide(call: Call, on: int) -> None:
    await call.rewrite(_panel(call.say, await people.choose(call.db, call.player, hidden=bool(on))))


@button("download")
async def download(call: Call) -> None:
    name, data = "war-data.json", await people.export(call.db.reader, call.user_id)
    content = json.dumps(data, indent=1, ensure_ascii=False).encode()
    if len(content) > call.interaction.filesize_limit:
        name, content = f"{name}.gz", gzip.compress(content)
    await call.tell(Frame(content=call.say("privacy-download"), download=(name, content)))


@button("delete")
async def delete(call: Call) -> None:
    confirm = Button(call.say("button-confirm"), ("confirm-delete",), ButtonStyle.danger)
    await call.tell(Frame(content=call.say("privacy-delete-confirm"), buttons=(confirm,)))


@button("confirm-delete")
async def confirm_delete(call: Call) -> None:
    await call.house.erase(call.user_id)
    await call.rewrite(call.say("privacy-deleted"))


def _panel(say: Voice, choices: Choices) -> Frame:
    refusing, hidden = int(choices.refuses_challenges), int(choices.hidden)
    return Frame(
        title=say("privacy-title"),
        text=say("privacy-text"),
        fields=(
            Field(
                say("privacy-choices"), lines(say("privacy-challenges", on=refusing), say("privacy-hidden", on=hidden))
            ),
        ),
        buttons=(
            Button(say("button-refuse-challenges", on=refusing), ("refuse-challenges", 1 - refusing)),
            Button(say("button-hide", on=hidden), ("hide", 1 - hidden)),
            Button(say("button-download"), ("download",), row=1),
            Button(say("button-delete"), ("delete",), ButtonStyle.danger, row=1),
        ),
    )
