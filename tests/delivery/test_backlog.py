"""Deferring a burst early. The clock stands still here, so no reply is deferred for being slow."""

import asyncio
from types import SimpleNamespace

import discord

from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import MOST_IN_HAND, Backlog, Reply
from bot.discord_ui.frame import Frame

STILL = SimpleNamespace(steady=lambda: 0.0, call_later=lambda *_: SimpleNamespace(cancel=lambda: None))


class Click:
    """Stands for a `discord.Interaction`, and notes the requests made through it."""

    type, channel_id, followup, message = discord.InteractionType.component, 1, None, SimpleNamespace(id=1)

    def __init__(self, backlog):
        self.requests, self.response = [], self
        self.reply = Reply(self, STILL, private=False, on_slow=lambda _: None)
        backlog.add(self.reply)

    async def defer(self, **_):
        self.requests.append("defer")

    async def edit_message(self, **_):
        self.requests.append("answer")

    async def edit_original_response(self, **_):
        self.requests.append("edit")

    async def answer(self):
        await self.reply.update(Payload(Frame(content="Flipped")))
        return self.requests


async def test_a_backlog_that_can_be_answered_in_time_costs_one_request_a_click():
    backlog = Backlog()
    clicks = [Click(backlog) for _ in range(MOST_IN_HAND - 1)]
    await asyncio.sleep(0)

    assert [await click.answer() for click in clicks] == [["answer"]] * len(clicks)


async def test_a_longer_one_is_deferred_at_once_but_for_answers_begun_and_then_things_are_as_before():
    backlog = Backlog()
    early = Click(backlog)
    await early.answer()

    clicks = [Click(backlog) for _ in range(MOST_IN_HAND + 10)]

    assert [await click.answer() for click in clicks] == [["defer", "edit"]] * len(clicks)
    assert early.requests == ["answer"]
    for click in clicks:
        backlog.remove(click.reply)
    assert await Click(backlog).answer() == ["answer"]
