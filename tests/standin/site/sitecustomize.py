"""Runs first in every launched process: confines it to loopback and points discord.py at the stand-in."""

import os
import sys
from typing import Any


def guard(event: str, args: tuple[Any, ...]) -> None:
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        host = args[1][0] if isinstance(args[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = args[0]
    else:
        return
    if host not in (None, "127.0.0.1", "::1", "localhost"):
        raise PermissionError(f"standin: refused {event} to {host!r}")


def redirect(address: str) -> None:
    import discord
    import yarl
    from discord.gateway import DiscordWebSocket

    discord.http.Route.BASE = f"http://{address}/api/v10"  # the webhook adapter shares this class
    discord.asset.Asset.BASE = f"http://{address}/cdn"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    send = DiscordWebSocket.send_as_json

    async def send_with_shards(self: DiscordWebSocket, data: Any) -> None:
        # Nothing on the real wire says how many shards this process runs, and launch() waits for all of them.
        if data["op"] == self.IDENTIFY:
            data["d"]["standin_shards"] = len(getattr(self._connection, "shard_ids", [0]))
        await send(self, data)

    async def identify_at_once(*_: object, **__: object) -> None:
        """Skip the library's 5 s pause between IDENTIFYs."""

    DiscordWebSocket.send_as_json = send_with_shards
    discord.Client.before_identify_hook = identify_at_once


sys.addaudithook(guard)
try:
    redirect(os.environ["STANDIN_ADDRESS"])
except Exception as error:  # Python would otherwise carry on with the real addresses
    print(f"standin: cannot redirect discord.py: {error!r}", file=sys.stderr, flush=True)
    os._exit(70)
