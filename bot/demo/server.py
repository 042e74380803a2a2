"""The demo's web server: the page, a stream of what it shows, and what the visitor does."""

import json
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import fontpkg  # type: ignore[import-untyped]
from aiohttp import web

from bot.demo import guard
from bot.demo.commands import BadInput
from bot.demo.messages import PICTURE_TYPES
from bot.demo.view import view_of
from bot.demo.visit import Outdated, Visit

STATIC = Path(__file__).with_name("static")
STATIC_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""These types are not guessed, as Windows can call a script plain text, and a browser then refuses it."""
LONGEST_REQUEST = 32_000
CACHED = {"Cache-Control": "private, max-age=600"}


class PortInUse(Exception):
    pass


@asynccontextmanager
async def serve(visit: Visit, port: int = 0) -> AsyncIterator[str]:
    """Yields the page's address. Time passes only if the caller makes it."""
    routes = Routes(visit)
    app = web.Application(middlewares=[guard.only_our_page], client_max_size=LONGEST_REQUEST)
    app.on_response_prepare.append(guard.add_headers)
    app.router.add_get("/events", routes.events, allow_head=False)
    app.router.add_get("/font.ttf", routes.font)
    app.router.add_get("/emoji/{name}", routes.emoji)
    app.router.add_get("/attachments/{path:.+}", routes.attachment)
    app.router.add_post("/do/{action}", routes.act)
    app.router.add_get("/{name:[^/]*}", routes.static)
    # An open page's stream never ends by itself, so there is no point in waiting for it.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise PortInUse from error
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


class Routes:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._files = {file.name: file for file in STATIC.iterdir() if file.suffix in STATIC_TYPES}

    async def static(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return web.Response(body=file.read_bytes(), content_type=STATIC_TYPES[file.suffix], charset="utf-8")

    async def font(self, _: web.Request) -> web.FileResponse:
        return web.FileResponse(fontpkg.path("Roboto"), headers=CACHED)

    async def emoji(self, request: web.Request) -> web.Response:
        if not (emoji := self._visit.backstage.emoji.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.Response(body=emoji.image, content_type=emoji.content_type, headers=CACHED)

    async def attachment(self, request: web.Request) -> web.Response:
        if (data := self._visit.backstage.file(request.path)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(request.path)[0]
        content_type = kind if kind in PICTURE_TYPES else "application/octet-stream"
        return web.Response(body=data, content_type=content_type, headers=CACHED)

    async def events(self, request: web.Request) -> web.StreamResponse:
        """Stream the whole view, at once and after each change. A page that falls behind skips to the newest."""
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        with suppress(ConnectionError):
            while True:
                changed = self._visit.changed
                await response.write(f"data: {json.dumps(view_of(self._visit))}\n\n".encode())
                await changed.wait()
        return response

    async def act(self, request: web.Request) -> web.Response:
        try:
            return web.json_response(await self._act(request.match_info["action"], await _body(request)) or {})
        except BadInput as error:
            return web.Response(text=str(error), status=409 if isinstance(error, Outdated) else 400)

    async def _act(self, action: str, body: dict[str, Any]) -> object:
        visit = self._visit
        match action:
            case "suggest":
                return await visit.suggest(_id(body, "channel"), _text(body, "line"))
            case "send":
                await visit.send(_id(body, "channel"), _text(body, "line"))
            case "press":
                await visit.press(_id(body, "message"), _text(body, "control"))
            case "choose":
                await visit.choose(_id(body, "message"), _text(body, "control"), body.get("values", []))
            case "dismiss":
                await visit.dismiss(_id(body, "message"))
            case "use":
                await visit.use_on(_id(body, "channel"), _text(body, "command"), _id(body, "user"))
            case "sit":
                await visit.sit(_id(body, "user"))
            case "speak":
                await visit.speak(_text(body, "language"))
            case "start":
                await visit.start(_text(body, "name"))
            case _:
                raise web.HTTPNotFound(text="There is no such action.")
        return None


async def _body(request: web.Request) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(await request.read()), dict):
            return body
    raise BadInput("Send a JSON object.")


def _text(body: dict[str, Any], name: str) -> str:
    # JSON can carry half of a surrogate pair, which cannot be encoded again.
    if not isinstance(value := body.get(name), str) or re.search("[\ud800-\udfff]", value):
        raise BadInput(f"Give {name} as text.")
    return value


def _id(body: dict[str, Any], name: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", value := _text(body, name)):
        raise BadInput(f"Give {name} as an id.")
    return int(value)
