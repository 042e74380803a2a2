"""Finding out why the bot would not start, without starting it."""

import asyncio
import os
import platform
import sqlite3
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import discord
import typer
from discord import app_commands

from bot import art, engine, text
from bot.cli.connecting import logged_in
from bot.cli.output import EXPECTED, Failure, load_settings, report, version
from bot.cli.rehearsal import rehearse
from bot.cli.upkeep import upkeep
from bot.config import Settings
from bot.discord_ui.app_ids import AppIds, find_commands
from bot.discord_ui.registration import install_advice, invite_link
from bot.store.sqlite import copies, files, logbook, restoring
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.copies import Copies


def examine(channel_id: int | None) -> bool:
    """Print each check's result. Returns True if all passed."""
    healthy = _check("Install", _install)
    try:
        settings = load_settings()
    except EXPECTED as error:
        report("Settings", error)
        return False
    report("Settings", _summary(settings))
    storage = Copies(settings.database, settings.backup_dir)
    healthy &= _check("Database", lambda: _database(storage))
    if folder := settings.backup_dir:
        healthy &= _check("Backups", lambda: _backups(settings.database, folder))
    for job, state in upkeep(settings).items():
        report(job, state)
        healthy &= not isinstance(state, Failure)
    _list_copies(storage)
    return healthy & asyncio.run(_examine_discord(settings, channel_id))


async def _examine_discord(settings: Settings, channel_id: int | None) -> bool:
    try:
        settings.require_token()
        async with logged_in(settings) as client:
            report("Token", _application(client, settings))
            has_commands = await _has_commands(client, settings.guild_id)
            return (channel_id is None or await rehearse(client, channel_id, settings.proxy)) and has_commands
    except EXPECTED as error:
        report("Token", error)
        return False


async def _has_commands(client: discord.Client, guild_id: int | None) -> bool:
    ids = AppIds()
    if await find_commands(app_commands.CommandTree(client), ids, guild_id):
        report("Commands", ", ".join(ids.commands))
    else:
        report("Commands", Failure("Discord lists none. The bot registers them as it starts, or logs why it cannot."))
    return bool(ids.commands)


def _check(name: str, check: Callable[[], str]) -> bool:
    try:
        report(name, check())
    except EXPECTED as error:
        report(name, error)
        return False
    return True


def _summary(settings: Settings) -> str:
    parts = (
        f"commands in server {settings.guild_id}" if settings.guild_id else "commands global",
        f"proxy {settings.proxy.address}" if settings.proxy else None,
        # The heartbeat URL is not fetched, as that would tell the monitor that the bot is up.
        "a heartbeat each minute" if settings.heartbeat_url else None,
        None if settings.backup_dir else "no daily backups",
    )
    return ", ".join(filter(None, parts))


def _install() -> str:
    try:
        art.draw_table(engine.public_view(engine.deal("doctor")))
        languages = [text.say(language, "language-name") for language in text.languages()]
    except Exception as error:
        raise Failure(f"pictures or catalogues are broken ({error!r}). Install warbot again.") from error
    parts = f"Python {platform.python_version()}, discord.py {discord.__version__}, SQLite {sqlite3.sqlite_version}"
    return f"warbot {version()}, {parts}, {len(languages)} languages"


def _database(storage: Copies) -> str:
    files.check_writable(storage.database)
    found = files.inspect(storage.database)
    restoring.check_not_lost(storage)
    return f"{storage.database.absolute()} " + (f"is sound (format {found})" if found else "will be created")


def _list_copies(storage: Copies) -> None:
    """Report the database's copies that a host may not know of, as they hold people's data too."""
    live, expiries = logbook.of_database(storage.database), storage.expiries(time.time())
    for file in storage.all():
        if live and copies.is_from_another_database(file, live):
            report("Copy", f"{file} is from another database, so this one will never delete it")
        elif file in expiries:
            day = datetime.fromtimestamp(expiries[file], UTC).date()
            report("Copy", f"{file} will be deleted after the first backup from {day} on")


def _backups(database: Path, folder: Path) -> str:
    BackupFolder(database, folder).check_not_vanished()
    folder = folder.absolute()
    # The bot makes the folder itself, so it is enough that the nearest existing parent is writable.
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
        raise Failure(f"{nearest} is not a folder that this user can write. Set WAR_BACKUP_DIR to one that is.")
    return f"daily, in {folder}"


def _application(client: discord.Client, settings: Settings) -> str:
    application = client.application
    assert application
    if application.interactions_endpoint_url:
        raise Failure("Discord sends this app's commands elsewhere. Clear Interactions Endpoint URL in the portal.")
    notes = [install_advice(application)]
    if application.user_integration_config is None:
        notes.append("For games in DMs, tick User Install under Installation in the developer portal, and restart.")
    lines = [f"from {settings.token_source}; Discord knows it as {client.user}"]
    lines += [f"{typer.style('note', fg='yellow')} Portal: {note}" for note in notes if note]
    return "\n".join([*lines, f"Invite link: {invite_link(application.id)}"])
