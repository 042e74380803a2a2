"""A real client on the stand-in, in this process. The limits run on a clock that is moved by hand."""

import asyncio
from unittest.mock import Mock

import discord

from bot.discord_ui.delivery.rate_limits import RateLimits
from tests.clocks import ManualTime
from tests.standin import Response, User

PATIENCE = 30.0
"""Only a failing test waits this long."""


class Line:
    def __init__(self, standin):
        self.standin, self.time, self.channel = standin, ManualTime(), standin.channel("general")
        self.bans, self.slow_down = [], Mock()
        self.limits = RateLimits(self.time, on_ban=self.bans.append, on_global_limit=self.slow_down)
        self.client = discord.Client(intents=discord.Intents.none(), http_trace=self.limits.trace)

    async def post(self, channel=None):
        async with asyncio.timeout(PATIENCE):
            return await self.client.get_partial_messageable(int((channel or self.channel).id)).send("hello")

    async def follow_up(self, token="a"):
        self.standin.interactions.setdefault(token, Response(User("amber"), self.channel, type=6))
        async with asyncio.timeout(PATIENCE):
            await discord.Webhook.partial(1, token, client=self.client).send("hello", wait=True)

    @property
    def statuses(self):
        return [status for *_, status in self.standin.requests]
