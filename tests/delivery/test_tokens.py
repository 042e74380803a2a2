"""Edits by an interaction's token: which message they name, and how fast they go."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.discord_ui.delivery.budget import SLOW_SECONDS
from bot.discord_ui.delivery.messages import Edit, Retire, Sent, Token
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import Reply
from bot.discord_ui.delivery.sync import MessageSync
from bot.discord_ui.delivery.writer import ChannelWriter
from bot.discord_ui.frame import Frame
from bot.model.place import Shards
from tests.clocks import ManualTime
from tests.model.tables import PLACE, dealt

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
    await writer.retire(PLACE, Retire(sent.message_id, sent.token, delete=True), None)

    requests = click.followup.edit_message, click.followup.delete_message
    assert [str(request.call_args.args[0]) for request in requests] == [target, target]


async def test_after_a_global_limit_edits_by_token_go_at_the_bots_own_pace_for_a_while():
    time, webhook, board = ManualTime(), AsyncMock(), dealt().board()
    message_ids = Mock(message_of=lambda _: None)
    sync = MessageSync(None, lambda *_, **__: BOARD.frame, Mock(), message_ids, time, time.alarms, Mock(), Shards())
    boards = [replace(board, id=n, place=replace(PLACE, channel_id=n)) for n in range(1, 101)]
    for each in boards:
        reply = AsyncMock(channel_id=each.id, post=AsyncMock(return_value=Sent(each.id, Token(webhook, 870))))
        await sync.answer(reply, each, None)

    async def edits_in_a_second(version):
        webhook.reset_mock()
        for each in boards:
            sync.show(replace(each, version=board.version + version))
        await time.advance(0.99)
        return webhook.edit_message.call_count

    sync.slow_down()
    assert await edits_in_a_second(1) == 25
    await time.advance(SLOW_SECONDS)
    assert await edits_in_a_second(2) == 100
