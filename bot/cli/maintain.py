"""Backups and the health check."""

import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import Failure, explaining, load_settings
from bot.model.place import Shards
from bot.runtime.heartbeat import STALE_SECONDS
from bot.store import uptime
from bot.store.sqlite import files


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    with explaining():
        database = load_settings().database
        if not files.inspect(database):
            raise Failure(f"There is no database at {database}. Run this in the bot's folder, or set WAR_DATABASE.")
        if str(file.resolve()) in (f"{database.resolve()}{suffix}" for suffix in ("", "-wal", "-shm")):
            raise Failure(f"{file} is the database itself. Name another file.")
        if file.is_dir():
            raise Failure(f"{file} is a folder. Name a file, such as {file / 'war-backup.db'}.")
        if file.exists() and not force:
            raise Failure(f"{file} exists already. Name another file, or add --force to replace it.")
        files.backup(database, file)
    typer.echo(f"Copied {database} to {file}")


def restore(file: Annotated[Path, typer.Argument(help="A file that `warbot backup` made.")]) -> None:
    """Put a backup in the database's place, keeping the old one beside it. Stop the bot first."""
    with explaining():
        database = load_settings().database
        aside = files.restore(file, database)
    typer.echo(f"Restored {database} from {file}" + (f". The old database is now {aside}" if aside else ""))


def health() -> None:
    """Exit with 0 if the running bot can reach both Discord and its database."""
    with explaining():
        settings = load_settings()
        beat = uptime.read_beat(settings.database, settings.shards or Shards())
        if beat is None or time.time() - beat[0] > STALE_SECONDS:
            raise Failure(f"Unhealthy: the bot is not running, or cannot write to {settings.database}. See its log.")
        if not beat[1]:
            raise Failure("Unhealthy: the bot is not connected to Discord's gateway. See its log.")
    typer.echo("Healthy")
