"""Backups and the health check."""

import os
import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import Failure, explaining, load_settings
from bot.cli.upkeep import upkeep
from bot.model.place import Shards
from bot.runtime.heartbeat import STALE_SECONDS
from bot.store import uptime
from bot.store.sqlite import backups, copies, files, restoring
from bot.store.sqlite.copies import Copies


def backup(
    # `file` is not a Path, which would drop the slash that marks a folder.
    file: Annotated[str, typer.Argument(help="Where to write the copy: a file, or a folder for a new file.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    with explaining():
        settings, now = load_settings(), datetime.now(UTC)
        database, storage = settings.database, Copies(settings.database, settings.backup_dir)
        if not files.inspect(database):
            raise Failure(f"There is no database at {database}. Run this in the bot's folder, or set WAR_DATABASE.")
        target = _new_file_in(Path(file), database, now) if _is_folder(file, settings.backup_dir) else Path(file)
        if str(target.resolve()) in (f"{database.resolve()}{suffix}" for suffix in (*files.SUFFIXES, ".logbook")):
            raise Failure(f"{target} is the database itself. Name another file.")
        if target.exists() and not force:
            raise Failure(f"{target} exists already. Name another file, or add --force to replace it.")
        backups.back_up_to(database, target, draft=Path(f"{database.resolve()}.draft-{os.getpid()}"))
        typer.echo(f"Copied {database} to {target}")
        # This machine's date may be wrong, so the bot's last date decides what is old.
        for expired in storage.expire_side_copies(uptime.last_date(database)):
            typer.echo(f"Deleted {expired}, as it was {copies.KEPT} days old or more")


def _is_folder(typed: str, backup_dir: Path | None) -> bool:
    """Whether `typed` names a folder. The daily backups' does even before it is made, as a file would block them."""
    path = Path(typed)
    is_for_backups = backup_dir is not None and backup_dir.resolve().is_relative_to(path.resolve())
    return typed.removesuffix(".").endswith(("/", os.sep)) or is_for_backups or path.is_dir()


def _new_file_in(folder: Path, database: Path, now: datetime) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"Cannot make the folder {folder}: {error.strerror}. Name another, or move that away.") from error
    stem = f"{database.stem}-{now:%Y-%m-%d-%H%M%S}"
    names = (folder / (f"{stem}-{number}.db" if number > 1 else f"{stem}.db") for number in count(1))
    return next(name for name in names if not name.exists())


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `warbot backup` made.")],
    force: Annotated[bool, typer.Option("--force", help="Even if it is older than what is on record.")] = False,
) -> None:
    """Put a backup in the database's place, keeping the old one beside it. Stop the bot first."""
    with explaining():
        settings = load_settings()
        aside = restoring.restore(file, Copies(settings.database, settings.backup_dir), force=force)
    typer.echo(f"Restored {settings.database} from {file}" + (f". The old database is now {aside}" if aside else ""))
    typer.echo("When the bot starts, it applies the deletions, privacy choices and endings since that file was made.")


def health() -> None:
    """Exit with 0 if the running bot can reach both Discord and its database."""
    with explaining():
        settings = load_settings()
        # A failure here does not make the bot unhealthy, as a restart would not cure it, and would interrupt play.
        for job, state in upkeep(settings).items():
            typer.secho(f"{job}: {state}", err=True, fg="yellow" if isinstance(state, Failure) else None)
        beat = uptime.read_beat(settings.database, settings.shards or Shards())
        if beat is None or abs(time.time() - beat[0]) > STALE_SECONDS:
            raise Failure(f"Unhealthy: the bot is not running, or cannot write to {settings.database}. See its log.")
        if not beat[1]:
            raise Failure("Unhealthy: the bot is not connected to Discord's gateway, or is banned. See its log.")
        if not beat[2]:
            raise Failure("Unhealthy: Discord has no commands for this app, so nobody can play. See the bot's log.")
    typer.echo("Healthy")
