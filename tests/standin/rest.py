"""The REST routes that a slash-command bot uses."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from email.utils import formatdate
from functools import partial

from aiohttp import web

from . import limits
from .buckets import Buckets, TooFast
from .faults import Dropped, Fault, Page
from .gateway import gateway_url
from .models import (
    ACK_SECONDS,
    CHOICES,
    DEFER,
    LOADING,
    ME,
    PUBLIC_THREAD,
    REPLY,
    TOKEN_SECONDS,
    UPDATE,
    ApiError,
    Channel,
    Files,
    Guild,
    Json,
    Message,
    Permission,
    Response,
    User,
    snowflake,
)
from .world import World, need

API = "/api/v10"
Route = Callable[[web.Request, Json, Files], object]  # returns the JSON to answer with, or None for 204


async def _read(request: web.Request) -> tuple[Json, Files]:
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw or b"{}"), {}
    # aiohttp's multipart reader is slow enough to make the stand-in the bottleneck of a benchmark.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    files: Files = {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        name = re.findall(r'name="(.*?)"', head.decode())[-1]  # a file's filename follows its field's name
        files[name] = content.removesuffix(b"\r\n")
    return json.loads(files.pop("payload_json")), files


def _need_for_content(channel: Channel, body: Json, files: Files) -> None:
    if body.get("embeds"):
        need(channel, Permission.EMBED_LINKS)
    if files:
        need(channel, Permission.ATTACH_FILES)


class Rest:
    def __init__(self, world: World, shards: int, delay: float) -> None:
        self.world, self.shards, self.delay = world, shards, delay
        self.token_rejected = False
        self.date_errors: list[float] = []
        self.application: Json = {"integration_types_config": {"0": {}, "1": {}}}
        self.session_start_limit: Json = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.faults: list[Fault] = []
        self.buckets = Buckets()
        self.requests: list[tuple[str, str, int]] = []
        self.errors: list[tuple[str, int, str]] = []
        self.undocumented: list[str] = []
        self.counts: Counter[tuple[str, str, int]] = Counter()

    def routes(self) -> list[web.RouteDef]:
        # Each process has its own prefix, which tells the gateway whose shards are whose.
        return [
            web.route(method, "/{bot}" + API + path, self._handler(route))
            for method, path, route in (
                ("POST", "/interactions/{id}/{token}/callback", self._callback),
                ("POST", "/webhooks/{app}/{token}", self._followup),
                ("*", "/webhooks/{app}/{token}/messages/{message}", self._token_message),
                ("POST", "/channels/{channel}/messages", self._send),
                ("*", "/channels/{channel}/messages/{message}", self._channel_message),
                ("POST", "/channels/{channel}/threads", self._create_thread),
                ("POST", "/channels/{channel}/messages/{message}/threads", self._create_thread),
                ("PUT", "/channels/{channel}/thread-members/{user}", self._join_thread),
                ("GET", "/channels/{channel}", lambda request, *_: self._channel(request).payload()),
                ("PATCH", "/channels/{channel}", self._edit_thread),
                ("DELETE", "/channels/{channel}", self._delete_thread),
                ("GET", "/{what:users/@me|oauth2/applications/@me|gateway/bot}", self._login_info),
                ("GET", "/users/{user:[0-9]+}", lambda request, *_: self._person(request).payload()),
                ("GET", "/guilds/{guild}/members/{user}", self._member),
                ("*", "/guilds/{guild}/members/{user}/roles/{role}", self._role),
                ("*", "/applications/{app}/commands", self._commands),
                ("*", "/applications/{app}/guilds/{guild}/commands", self._commands),
                ("*", "/applications/{app}/emojis", self._emojis),
                ("*", "/applications/{app}/emojis/{emoji}", self._emoji),
                ("*", "/{other:.*}", self._unknown),
            )
        ]

    def _handler(self, route: Route) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            path = request.path.partition(API)[2]
            line = f"{request.method} {path}"
            # Cloudflare's own answers have no Via, and discord.py tells them by that.
            headers = {"Via": "1.1 standin"}
            try:
                # Read first: a held request must still take effect after its sender has died.
                result = await self._apply(request, line, headers, partial(route, request, *await _read(request)))
                status = 204 if result is None else 200
            except (Dropped, ConnectionError):
                result, status = None, 0
            except Page as page:
                status, headers = page.args
                return web.Response(status=status, headers=headers, text="<p>Access denied", content_type="text/html")
            except TooFast as limit:
                result, status = limit.body, 429
                headers |= limit.headers
            except ApiError as error:
                status, code, text = error.args
                retry = {"retry_after": 0.25, "global": False} if status == 429 else {}
                result = {"code": code, "message": text, **retry}
                if self.world.record:
                    self.errors.append((line, code, text))
            self.counts[request.method, path.split("/")[1], status] += 1
            if self.world.record:
                self.requests.append((request.method, path, status))
            if self.date_errors:
                headers["Date"] = formatdate(time.time() + self.date_errors.pop(0), usegmt=True)
            if result is None:
                return web.Response(status=204, headers=headers)
            # discord.py needs this exact content type, with no charset.
            headers["Content-Type"] = "application/json"
            return web.Response(body=json.dumps(result).encode(), status=status, headers=headers)

        return handle

    async def _apply(self, request: web.Request, line: str, headers: Json, effect: Callable[[], object]) -> object:
        fault = next((fault for fault in self.faults if fault.claim(line)), None)
        if self.delay:
            await asyncio.sleep(self.delay)
        if fault and not fault.after:
            await fault.strike(request)
            fault.answered += 1
        try:
            ids = request.match_info
            if self.token_rejected and "token" not in ids:
                raise ApiError(401, 0, "401: Unauthorized")
            owner = ids.get("token") or ids.get("channel") or ids.get("guild") or ""
            self.buckets.spend(line, owner, as_bot="token" not in ids, headers=headers)
            return effect()
        finally:
            if fault and fault.after:
                await fault.strike(request)
                fault.answered += 1

    def _person(self, request: web.Request) -> User:
        """No list of people is kept, so anybody exists, and is in every server."""
        return User("somebody", id=request.match_info["user"])

    def _member(self, request: web.Request, *_: object) -> Json:
        return self._person(request).member(self._guild(request))

    def _guild(self, request: web.Request) -> Guild:
        return next(
            c.guild for c in self.world.channels.values() if c.guild and c.guild.id == request.match_info["guild"]
        )

    def _role(self, request: web.Request, *_: object) -> None:
        guild, ids = self._guild(request), request.match_info
        if ids["role"] not in guild.roles:
            raise ApiError(404, 10011, "Unknown Role")
        if guild.requires_2fa:
            raise ApiError(403, 60003, "Two factor is required for this operation")
        holders = guild.roles[ids["role"]]
        (holders.add if request.method == "PUT" else holders.discard)(ids["user"])

    def _unknown(self, request: web.Request, *_: object) -> None:
        raise ApiError(404, 0, f"standin does not implement {request.method} /{request.match_info['other']}")

    def _login_info(self, request: web.Request, *_: object) -> Json:
        app: Json = {"id": ME.id, "name": ME.name, "description": "", "icon": None, "owner": ME.payload()}
        app |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""} | self.application
        gateway = {"url": gateway_url(request), "shards": self.shards, "session_start_limit": self.session_start_limit}
        return {"users/@me": ME.payload(), "gateway/bot": gateway}.get(request.match_info["what"], app)

    def _commands(self, request: web.Request, body: list[Json], _: Files) -> list[Json]:
        scope, commands = request.match_info.get("guild", "global"), self.world.commands
        if request.method == "PUT":
            limits.check_commands(body)
            named = {str(kind) for command in body for kind in command.get("integration_types") or ()}
            limits.require(named <= self.application["integration_types_config"].keys(), "unsupported install type")
            ids = {command["name"]: command["id"] for command in commands.get(scope, [])}
            extra = {"application_id": ME.id} | ({} if scope == "global" else {"guild_id": scope})
            commands[scope] = [{"description": "", **c, **extra, "id": ids.get(c["name"], snowflake())} for c in body]
        return commands.get(scope, [])

    def _emojis(self, request: web.Request, body: Json, _: Files) -> Json:
        emojis = self.world.emojis
        if request.method == "GET":
            return {"items": list(emojis.values())}
        limits.check_emoji_name(body["name"], taken=emojis)
        limits.require(body["image"].startswith("data:image/png") and len(body["image"]) < 256 << 10, "bad image")
        return self.world.add_emoji(body["name"])

    def _emoji(self, request: web.Request, body: Json, _: Files) -> Json | None:
        names = {emoji["id"]: name for name, emoji in self.world.emojis.items()}
        if request.match_info["emoji"] not in names:
            raise ApiError(404, 10014, "Unknown Emoji")
        emojis, name = self.world.emojis, names[request.match_info["emoji"]]
        if request.method == "DELETE":
            del emojis[name]
            return None
        limits.check_emoji_name(body["name"], taken=emojis)
        emojis[body["name"]] = emojis.pop(name) | {"name": body["name"]}
        return emojis[body["name"]]

    def _callback(self, request: web.Request, body: Json, files: Files) -> Json:
        key, kind, data = request.match_info["token"], body["type"], body.get("data") or {}
        response = self.world.interactions.get(key)
        if response is not None and response.type:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if response is None or self._expired(response, ACK_SECONDS):
            raise ApiError(404, 10062, "Unknown interaction")
        if kind in (REPLY, DEFER):
            flags = data.get("flags", 0) | (LOADING if kind == DEFER else 0)
            response.original = self.world.post(response.channel, data | {"flags": flags}, files, by_token=True)
        elif kind == UPDATE:
            limits.require(response.original, "only a component's message can be updated")
            self.world.edit(response.message, data, files)
        elif kind == CHOICES:
            limits.check_choices(data["choices"])
        response.type, response.latency = kind, time.perf_counter() - response.sent_at
        if self.world.record or kind == CHOICES:
            response.data = data
        if answered := self.world.unanswered.get(key):
            answered.set()
        result: Json = {"interaction": {"id": response.id}, "resource": {"type": kind}}
        if kind in (REPLY, DEFER, UPDATE):
            result["interaction"]["response_message_id"] = response.message.id
            result["interaction"]["response_message_loading"] = kind == DEFER
            result["interaction"]["response_message_ephemeral"] = response.message.ephemeral
            result["resource"]["message"] = response.message.data
        return result

    def _followup(self, request: web.Request, body: Json, files: Files) -> Json:
        response = self._interaction(request)
        if response.original and not response.original.deleted and response.original.data["flags"] & LOADING:
            return self.world.edit(response.original, body, files).data
        if not response.channel.has_bot and len(response.followups) == 5:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        response.followups.append(message := self.world.post(response.channel, body, files, by_token=True))
        return message.data

    def _token_message(self, request: web.Request, body: Json, files: Files) -> Json | None:
        response, key = self._interaction(request), request.match_info["message"]
        reach = {message.id: message for message in response.followups}
        if response.original is not None:
            if key == response.original.id:
                # Discord may allow this, but its documentation does not say so.
                self.undocumented.append(f"{request.method} of an original message by its id")
            reach["@original"] = response.original
        if key not in reach or reach[key].deleted:
            raise ApiError(404, 10008, "Unknown Message")
        return self._act_on(reach[key], request.method, body, files)

    def _send(self, request: web.Request, body: Json, files: Files) -> Json:
        channel = self._channel(request)
        need(channel, Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES)
        if body.get("message_reference"):
            need(channel, Permission.READ_MESSAGE_HISTORY)
        _need_for_content(channel, body, files)
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        limits.sized("nonce", nonce or "", 25)
        message = self.world.nonces.get(nonce) or self.world.post(channel, body, files, by_token=False)
        if nonce and self.world.record:
            self.world.nonces[nonce] = message
        return message.data

    def _channel_message(self, request: web.Request, body: Json, files: Files) -> Json | None:
        message = self._message(request)
        if request.method == "GET":
            need(message.channel, Permission.READ_MESSAGE_HISTORY)
        _need_for_content(message.channel, body, files)
        return self._act_on(message, request.method, body, files)

    def _act_on(self, message: Message, method: str, body: Json, files: Files) -> Json | None:
        if method == "DELETE":
            self.world.delete_message(message)
            return None
        return (self.world.edit(message, body, files) if method == "PATCH" else message).data

    def _create_thread(self, request: web.Request, body: Json, _: Files) -> Json:
        parent = self._channel(request)
        if parent.guild is None or parent.parent:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        starter = self._message(request).id if "message" in request.match_info else None
        public = starter or body.get("type") == PUBLIC_THREAD
        need(parent, Permission.CREATE_PUBLIC_THREADS if public else Permission.CREATE_PRIVATE_THREADS)
        limits.sized("thread name", body.get("name"), 100, least=1)
        if starter in self.world.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        return self.world.add_thread(body["name"], parent, starter).payload()

    def _join_thread(self, request: web.Request, *_: object) -> None:
        self._channel(request)

    def _edit_thread(self, request: web.Request, body: Json, _: Files) -> Json:
        thread = self._channel(request)
        if thread.parent is None or thread.locked or body.get("locked"):
            need(thread, Permission.MANAGE_THREADS)
        limits.sized("thread name", name := body.get("name", thread.name), 100, least=1)
        thread.name = name
        self.world.set_thread(thread, body.get("archived", thread.archived), body.get("locked", thread.locked))
        return thread.payload()

    def _delete_thread(self, request: web.Request, *_: object) -> Json:
        thread = self._channel(request)
        need(thread, Permission.MANAGE_THREADS)
        self.world.delete_channel(thread)
        return thread.payload()

    def _expired(self, response: Response, seconds: float) -> bool:
        return response.sent_at < max(time.perf_counter() - seconds, self.world.tokens_expired_at)

    def _interaction(self, request: web.Request) -> Response:
        response = self.world.interactions.get(request.match_info["token"])
        if response is None or not response.type:
            raise ApiError(404, 10015, "Unknown Webhook")
        if self._expired(response, TOKEN_SECONDS):
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return response

    def _channel(self, request: web.Request) -> Channel:
        channel = self.world.channels.get(request.match_info["channel"])
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.has_bot or Permission.VIEW_CHANNEL not in channel.permissions:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _message(self, request: web.Request) -> Message:
        channel, message = self._channel(request), self.world.messages.get(request.match_info["message"])
        if message is None or message.channel is not channel or message.ephemeral:
            raise ApiError(404, 10008, "Unknown Message")
        return message
