"""Deferring a burst early. The clock stands still here, so no reply is deferred for being slow."""

import asyncio
from types import SimpleNamespace

import discord

from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import MOST_UNANSWERED, Backlog, Reply
from bot.discord_ui.frame import Frame

STILL = SimpleNamespace(steady=lambda: 0.0, call_later=lambda *_: SimpleNamespace(cancel=lambda: None))
PRIVATE_MESSAGE = SimpleNamespace(id=2, flags=discord.MessageFlags(ephemeral=True))


class Click:
    """Stands for a `discord.Interaction`, and notes the requests made through it."""

    type, channel_id, message = discord.InteractionType.component, 1, SimpleNamespace(id=1)

    def __init__(self, backlog, private=False):
        self.requests, self.response, self.followup = [], self, self
        self.reply = Reply(self, STILL, private=private, on_slow=lambda _: None)
        backlog.add(self.reply)

    async def defer(self, ephemeral, thinking):
        self.requests.append("private placeholder" if thinking and ephemeral else "defer")

    async def send_message(self, **_):
        self.requests.append("answer")
        return SimpleNamespace(message_id=2, is_ephemeral=lambda: True)

    async def send(self, **_):
        self.requests.append("follow-up")
        return PRIVATE_MESSAGE

    async def edit_message(self, **_):
        self.requests.append("answer")

    async def edit_original_response(self, **_):
        self.requests.append("edit")
        return PRIVATE_MESSAGE

    async def tell(self):
        await self.reply.tell(Payload(Frame(content="Only for you")))
        return self.requests

    async def answer(self):
        await self.reply.update(Payload(Frame(content="Flipped")))
        return self.requests


async def test_a_backlog_that_can_be_answered_in_time_costs_one_request_a_click():
    backlog = Backlog()
    clicks = [Click(backlog) for _ in range(MOST_UNANSWERED - 1)]
    await asyncio.sleep(0)

    assert [await click.answer() for click in clicks] == [["answer"]] * len(clicks)


async def test_a_longer_one_is_deferred_at_once_but_for_answers_begun_and_then_things_are_as_before():
    backlog = Backlog()
    early = Click(backlog)
    await early.answer()

    clicks = [Click(backlog) for _ in range(MOST_UNANSWERED + 10)]
    await asyncio.sleep(0)

    assert [await click.answer() for click in clicks] == [["defer", "edit"]] * len(clicks)
    assert early.requests == ["answer"]
    for click in clicks:
        backlog.remove(click.reply)
    assert await Click(backlog).answer() == ["answer"]


async def test_in_a_burst_an_answer_that_is_ready_at_once_is_the_first_response():
    backlog = Backlog()
    for _ in range(MOST_UNANSWERED):
        Click(backlog)

    assert await Click(backlog).tell() == ["answer"]


async def test_in_a_burst_a_private_answer_that_takes_longer_fills_in_the_first_response():
    backlog = Backlog()
    clicks = [Click(backlog, private=True) for _ in range(MOST_UNANSWERED)]
    await asyncio.sleep(0)

    assert [await click.tell() for click in clicks] == [["private placeholder", "edit"]] * len(clicks)
