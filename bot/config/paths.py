"""The settings that name a file or a folder."""

import os
from pathlib import Path

from bot.config.sources import Sources

OFF = ("off", "no", "none", "false", "disabled")
ON = ("", "on", "yes", "true", "enabled")


def database(sources: Sources) -> Path:
    return read(sources, "WAR_DATABASE") or Path("war.db")


def backup_dir(sources: Sources, database: Path) -> Path | None:
    """None if daily backups are off."""
    word = sources.value("WAR_BACKUP_DIR").lower()
    if word in OFF:
        return None
    return database.parent / "backups" if word in ON else read(sources, "WAR_BACKUP_DIR")


def read(sources: Sources, name: str) -> Path | None:
    value = sources.value(name)
    return _with_home(value) if value else None


def _with_home(value: str) -> Path:
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
