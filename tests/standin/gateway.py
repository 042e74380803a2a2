"""The gateway: shards, sessions and resuming."""

import asyncio
import json
import time
import zlib
from collections import deque
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from .models import ME, Guild, Json, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


def gateway_url(request: web.Request) -> str:
    return f"ws://{request.host}/{request.match_info['bot']}/gateway"


class Link:
    """One socket. Frames are queued, so that events keep their order and can be sent from plain functions."""

    def __init__(self, socket: web.WebSocketResponse, compress: bool) -> None:
        self._queue: asyncio.Queue[str | int] = asyncio.Queue()
        self.writer = asyncio.create_task(self._write(socket, compress))

    def send(self, op: int, data: object = None) -> None:
        self.send_text(json.dumps({"op": op, "d": data}))

    def send_text(self, text: str) -> None:
        self._queue.put_nowait(text)

    def close(self, code: int) -> None:
        self._queue.put_nowait(code)

    async def _write(self, socket: web.WebSocketResponse, compress: bool) -> None:
        deflate = zlib.compressobj(1)
        try:
            while isinstance(item := await self._queue.get(), str):
                if compress:
                    await socket.send_bytes(deflate.compress(item.encode()) + deflate.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await socket.send_str(item)
            await socket.close(code=item)
        except ConnectionError:
            pass  # the bot is gone, which the reader sees too


@dataclass(eq=False)
class Session:
    """One shard of one process. It outlives its socket, gathering events for a RESUME."""

    bot: str
    shard: int
    count: int
    shards_in_process: int
    link: Link | None
    id: str = field(default_factory=snowflake)
    sequence: int = 0
    backlog: deque[str] = field(default_factory=lambda: deque(maxlen=1000))
    caught_up_at: int = 0
    connected: bool = False

    def owns(self, guild: Guild | None) -> bool:
        return self.shard == ((int(guild.id) >> 22) % self.count if guild else 0)

    def dispatch(self, name: str, data: Json) -> None:
        self.sequence += 1
        self.backlog.append(text := json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data}))
        if self.link:
            self.link.send_text(text)

    def confirm(self, link: Link) -> None:
        """Ask for a heartbeat: its sequence number proves that the bot has read everything so far."""
        self.caught_up_at = self.sequence
        link.send(HEARTBEAT)


class Gateway:
    def __init__(self) -> None:
        self.guilds: dict[str, Guild] = {}
        self.sessions: dict[tuple[str, int], Session] = {}
        self.logins: list[tuple[str, int]] = []
        self.intents: set[int] = set()
        self.refuse_until = 0.0

    def dispatch(self, guild: Guild | None, name: str, data: Json) -> bool:
        """Send to every session on the server's shard, as Discord does, and say whether there was one."""
        sessions = [session for session in self.sessions.values() if session.owns(guild)]
        for session in sessions:
            session.dispatch(name, data)
        return bool(sessions)

    def is_connected(self, bot: str) -> bool:
        up = [session for session in self.sessions.values() if session.bot == bot and session.connected]
        return bool(up) and len(up) == up[0].shards_in_process

    def forget(self, bot: str) -> None:
        self.sessions = {key: session for key, session in self.sessions.items() if session.bot != bot}

    def drop(self, shard: int | None, resume: bool, code: int) -> None:
        for key, session in list(self.sessions.items()):
            if shard in (None, session.shard):
                if session.link:
                    session.link.close(code)
                session.link, session.connected = None, False
                if not resume:
                    del self.sessions[key]

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if time.monotonic() < self.refuse_until:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(socket, request.query.get("compress") == "zlib-stream")
        link.send(HELLO, {"heartbeat_interval": 41250})
        session = None
        try:
            async for raw in socket:
                frame = raw.json() if raw.type is WSMsgType.TEXT else {"op": None}
                if frame["op"] == HEARTBEAT:
                    link.send(HEARTBEAT_ACK)
                    if session and session.link is link and (frame["d"] or 0) >= session.caught_up_at:
                        session.connected = True
                elif frame["op"] == IDENTIFY:
                    session = self._identify(request, link, frame["d"])
                elif frame["op"] == RESUME:
                    session = self._resume(link, frame["d"])
            if session and session.link is None:
                await link.writer  # it is still sending the close code
        finally:
            link.writer.cancel()
            if session and session.link is link:
                session.link, session.connected = None, False
        return socket

    def _identify(self, request: web.Request, link: Link, data: Json) -> Session | None:
        shard, count = data.get("shard", (0, 1))
        if not 0 <= shard < count:
            link.close(4010)
            return None
        session = Session(request.match_info["bot"], shard, count, data["standin_shards"], link)
        self.sessions[session.bot, shard] = session
        self.logins.append(("identify", shard))
        self.intents.add(data["intents"])
        guilds = [guild for guild in self.guilds.values() if guild.has_bot and session.owns(guild)]
        ready: Json = {"user": ME.payload(), "session_id": session.id, "shard": [shard, count]}
        ready["guilds"] = [{"id": guild.id, "unavailable": True} for guild in guilds]
        session.dispatch("READY", ready | {"resume_gateway_url": gateway_url(request)})
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        session.confirm(link)
        return session

    def _resume(self, link: Link, data: Json) -> Session | None:
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None or (missed := session.sequence - data["seq"]) > len(session.backlog):
            link.send(INVALID_SESSION, False)
            return None
        self.logins.append(("resume", session.shard))
        session.link = link
        for text in list(session.backlog)[len(session.backlog) - missed :]:
            link.send_text(text)
        session.dispatch("RESUMED", {})
        session.confirm(link)
        return session
