"""Messages for whoever runs the bot."""

import io
import logging
import os
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path

import typer

import bot
from bot import config
from bot.model.errors import StoreError
from bot.store.sqlite.files import UnusableDatabase


class Failure(Exception):
    """An expected failure, whose message gives the cause and the fix."""


EXPECTED = (Failure, config.BadSetting, UnusableDatabase)
SHORTEST_SECRET = 4
"""The length of the shortest secret to hide.

A shorter one turns up in ordinary words, where hiding it gives it away.
"""

_secrets: set[str] = set()
"""The settings' secrets, once they are loaded. Our own messages leave them out, but a library's errors may not."""


@contextmanager
def explaining() -> Iterator[None]:
    """Turn the failures that we expect into a short message and exit status 1."""
    try:
        try:
            yield
        except StoreError as error:
            raise Failure(
                f"The database failed: {error}. Check that its disk has room and nothing locks it."
            ) from error
    except EXPECTED as error:
        typer.secho(f"warbot: {error}", err=True, fg="red")
        sys.exit(1)


@contextmanager
def no_traceback() -> Iterator[None]:
    """Wrap the whole program, so that any error, even with the output itself, ends in one line and status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logging.raiseExceptions = False
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except Exception as error:
        logging.getLogger("bot").debug("Stopped by an error", exc_info=error)
        if isinstance(error, OSError):
            message = f"{error.strerror or error}{f': {error.filename}'[:200] if error.filename else ''}"
        else:
            message = f"unexpected {error!r}. Please report it; with WAR_LOG_LEVEL=DEBUG, the bot logs where."
        with suppress(OSError, ValueError):
            typer.secho(f"warbot: {_redacted(message)}", err=True, fg="red")
        # Python would try the failed output again as it exits, and complain at length.
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sys.exit(1)


def note(message: str) -> None:
    typer.secho(message, err=True, fg="yellow")


def report(check: str, result: str | Exception) -> None:
    """Print the result of one of the doctor's checks."""
    mark = typer.style("FAIL", fg="red") if isinstance(result, Exception) else typer.style("ok  ", fg="green")
    typer.echo(f"{mark} {check}: {result}")


def load_settings() -> config.Settings:
    settings = config.load()
    _secrets.update(secret for secret in settings.secrets if len(secret) >= SHORTEST_SECRET)
    for warning in settings.warnings:
        note(f"warbot: {warning}")
    return settings


def _redacted(text: str) -> str:
    # The longest secret goes first, as one may be part of another.
    for secret in sorted(_secrets, key=len, reverse=True):
        text = text.replace(secret, "<secret>")
    return text


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _redacted(super().format(record))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting("{asctime} {levelname:<7} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{"))
    # At DEBUG, discord.py logs interaction tokens and aiosqlite logs seeds, so libraries never go below INFO.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("bot").setLevel(level)


def version() -> str:
    """Returns warbot's version. `pyproject.toml` comes first, as a clone may be newer than any installed package."""
    project_file = Path(bot.__file__).parents[1] / "pyproject.toml"
    project = tomllib.loads(project_file.read_text("utf-8")).get("project", {}) if project_file.is_file() else {}
    if project.get("name") == "warbot":
        return str(project["version"])
    try:
        return metadata.version("warbot")
    except metadata.PackageNotFoundError:
        return "(version unknown)"
