"""Which message an interaction's token is used on, after each way of answering."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.discord_ui.delivery.messages import Edit, Retire
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import Reply
from bot.discord_ui.delivery.writer import ChannelWriter
from bot.discord_ui.frame import Frame
from tests.clocks import ManualTime
from tests.model.tables import PLACE

BOARD = Payload(Frame(content="Flipped"))


@pytest.mark.parametrize(("answer", "target"), [(Reply.update, "@original"), (Reply.post, "20")])
async def test_after_a_deferred_click_the_clicked_message_is_the_original_and_a_new_one_goes_by_its_id(answer, target):
    click = AsyncMock(type=discord.InteractionType.component, message=SimpleNamespace(id=10))
    click.followup.send.return_value = SimpleNamespace(id=20, flags=discord.MessageFlags())
    reply, writer = Reply(click, ManualTime(), private=False, on_slow=lambda _: None), ChannelWriter(None)
    reply.defer()
    await asyncio.sleep(0)
    sent = await answer(reply, BOARD)

    await writer.edit(PLACE, Edit(sent.message_id, 1, sent.token), BOARD)
    await writer.retire(PLACE, Retire(sent.message_id, sent.token, delete=True))

    requests = click.followup.edit_message, click.followup.delete_message
    assert [str(request.call_args.args[0]) for request in requests] == [target, target]
