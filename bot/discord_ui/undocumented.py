"""Every use of an undocumented part of discord.py, or of aiohttp under it. Check these before allowing a newer one."""

from collections import UserString
from typing import Any, NamedTuple, cast

import aiohttp
import discord

ORIGINAL = cast(int, UserString("@original"))
"""The message id by which an interaction's webhook reaches the first response, or the message that was clicked. The
documented way needs the whole `Interaction`. This is not a plain `str`, as discord.py would escape the @."""


class ConnectionAllowance(NamedTuple):
    """How many times Discord lets this bot connect to the gateway in a day."""

    total: int
    remaining: int
    renewed_in: float


class RawView(discord.ui.View):
    """Components that are already in Discord's form. discord.py's own items are slow to build, and we need none."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A view that is stopped before it is sent is not kept in memory.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def hide_rate_limit(response: aiohttp.ClientResponse) -> None:
    """Remove the header by which discord.py tracks a bucket. It then sends the bucket's requests one after another."""
    headers = response.headers.copy()
    headers.popall("X-RateLimit-Remaining", None)
    # `headers` is a read-only property, which keeps its value here.
    response._cache["headers"] = type(response.headers)(headers)


def end_global_wait(client: discord.Client) -> None:
    """Release the requests that discord.py holds during a global 429. If its sleep is cancelled, it never does."""
    client.http._global_over.set()


async def set_role(client: discord.Client, guild_id: int, user_id: int, role_id: int, give: bool, reason: str) -> None:
    """Give or take a role by ids alone. The documented way needs a `Member`, and the bot has no list of members."""
    request = client.http.add_role if give else client.http.remove_role
    await request(guild_id, user_id, role_id, reason=reason)


async def ask_gateway(client: discord.AutoShardedClient) -> ConnectionAllowance:
    """Fetch the allowance. A client with no shard count gets Discord's, so that it does not ask for it again."""
    recommended, _, allowance = await client.http.get_bot_gateway()
    client.shard_count = client.shard_count or recommended
    return ConnectionAllowance(allowance["total"], allowance["remaining"], allowance["reset_after"] / 1000)
