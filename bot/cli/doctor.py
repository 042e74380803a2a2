"""Finding out why the bot would not start, without starting it."""

import asyncio
import platform
import sqlite3
from collections.abc import Callable
from importlib.metadata import version

import discord
import typer

from bot import art, engine, text
from bot.cli.connecting import log_in
from bot.cli.output import EXPECTED, Failure, load_settings
from bot.config import Settings
from bot.discord_ui.permissions import install_advice, invite_link
from bot.store import files


def examine() -> bool:
    """Print each check's result. True if all passed."""
    healthy = _report("Install", _install)
    try:
        settings = load_settings()
    except EXPECTED as error:
        _print("Settings", error)
        return False
    _print("Settings", f"commands {f'in server {settings.guild_id}' if settings.guild_id else 'global'}")
    healthy &= _report("Database", lambda: _database(settings))
    return healthy & _report("Token", lambda: asyncio.run(_token(settings)))


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        _print(name, check())
    except EXPECTED as error:
        _print(name, error)
        return False
    return True


def _print(name: str, result: str | Exception) -> None:
    mark = typer.style("FAIL", fg="red") if isinstance(result, Exception) else typer.style("ok  ", fg="green")
    typer.echo(f"{mark} {name}: {result}")


def _install() -> str:
    try:
        art.draw_table(engine.public_view(engine.deal("doctor")))
        languages = [text.say(language, "language-name") for language in text.languages()]
    except Exception as error:
        raise Failure(f"pictures or catalogues are broken ({error!r}). Install warbot again.") from error
    parts = f"Python {platform.python_version()}, discord.py {discord.__version__}, SQLite {sqlite3.sqlite_version}"
    return f"warbot {version('warbot')}, {parts}, {len(languages)} languages"


def _database(settings: Settings) -> str:
    files.check_writable(settings.database)
    found = files.inspect(settings.database)
    return f"{settings.database.absolute()} " + (f"is sound (format {found})" if found else "will be created")


async def _token(settings: Settings) -> str:
    settings.require_token()
    client = await log_in(settings)
    application = client.application
    assert application
    if application.interactions_endpoint_url:
        raise Failure("Discord sends this app's commands elsewhere. Clear Interactions Endpoint URL in the portal.")
    notes = [install_advice(application)]
    if application.user_integration_config is None:
        notes.append("For games in DMs, tick User Install under Installation in the developer portal.")
    report = [f"from {settings.token_source}; Discord knows it as {client.user}"]
    report += [f"{typer.style('note', fg='yellow')} Portal: {note}" for note in notes if note]
    return "\n".join([*report, f"Invite link: {invite_link(application.id)}"])
