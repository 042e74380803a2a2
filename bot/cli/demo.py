"""Starting the demo, and saying what to try."""

import asyncio
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path

import typer

from bot.cli.output import Failure, start_logging


def run_demo(port: int, open_browser: bool) -> None:
    if not find_spec("simcord"):
        raise Failure('The demo needs an extra. In the project\'s folder, run: pip install ".[demo]"')
    # SIGTERM then cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="warbot-demo-") as folder, suppress(KeyboardInterrupt):
        asyncio.run(_run(Path(folder, "war.db"), port, open_browser))


async def _run(database: Path, port: int, open_browser: bool) -> None:
    from bot.demo.server import PortInUse, serve
    from bot.demo.visit import Visit
    from bot.demo.world import simulated

    # Logging starts after the imports, as simcord makes discord.py warn about a throwaway client.
    start_logging("WARNING")
    try:
        async with simulated(database, start=datetime.now(UTC)) as world:
            visit = Visit(world)
            await visit.begin()
            async with serve(visit, port) as url:
                typer.echo(f"The demo is at {url}")
                typer.echo("Pick a game there, or type /war challenge. Nothing is kept; Ctrl-C ends the demo.")
                if open_browser and _has_screen():
                    # With some browsers, this returns only when the browser is closed.
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await visit.keep_time()
    except PortInUse as error:
        raise Failure(f"Cannot listen on port {port}. Pick another with --port, or leave it out.") from error


def _has_screen() -> bool:
    """Whether there is a display. Without one, `webbrowser` would start a text browser over our own output."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
