"""The settings that name a file or a folder."""

import os
import re
from pathlib import Path

from bot.config.sources import BadSetting, Sources

DATABASE = "war.db"
OFF = ("OFF", "NO", "NONE", "FALSE", "DISABLED")
ON = ("", "ON", "YES", "TRUE", "ENABLED")

VARIABLE = re.compile(
    r"""
    \$\$ | %%                                              # doubled, the sign stands for itself
    | \$\{ (?P<braced>[^}]+?) (:-(?P<default>[^}]*))? \}   # ${HOME} or ${DATA:-/data}
    | \$ (?P<bare>[A-Za-z_]\w*)                            # $HOME
    | % (?P<windows>[A-Za-z_]\w*) %                        # %USERPROFILE%
    """,
    re.VERBOSE,
)
ADDRESS = re.compile(r":memory:|[a-z][-+.@\w]+:", re.IGNORECASE)
"""Matches sqlite:///war.db, file:war.db or me@host:backups. A single letter before the colon is a Windows drive."""
EXAMPLES = {"DISCORD_TOKEN_FILE": "/run/secrets/token", "WAR_BACKUP_DIR": "backups", "WAR_DATABASE": DATABASE}


def database(sources: Sources) -> Path:
    return read(sources, "WAR_DATABASE") or Path(DATABASE)


def backup_dir(sources: Sources, database: Path) -> Path | None:
    """Returns the folder for daily backups, or None if they are off."""
    word = sources.word("WAR_BACKUP_DIR")
    if word in OFF:
        return None
    return database.parent / "backups" if word in ON else read(sources, "WAR_BACKUP_DIR")


def read(sources: Sources, name: str) -> Path | None:
    value = _expand(sources, sources.value(name), (name,))
    if ADDRESS.match(value):
        # The value is not shown, as an address can hold a password.
        raise BadSetting(
            f"{name} must be a plain path on this machine's disk, such as {EXAMPLES[name]}. "
            "It cannot be :memory:, or an address such as sqlite:///... or file:..."
        )
    try:
        os.fsencode(value)
    except UnicodeEncodeError:
        raise BadSetting(f"{name} has a letter that this system's locale lacks. Run with PYTHONUTF8=1.") from None
    return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111 (Path's raises for an unknown user)


def _expand(sources: Sources, value: str, within: tuple[str, ...]) -> str:
    """Expand the variables in `value`. `within` is the setting's name, then the variables that led to this value.

    dotenv could expand ${NAME}, but it reads an unset variable as empty, which would be a different path.
    """

    def replace(found: re.Match[str]) -> str:
        name = found["braced"] or found["bare"] or found["windows"]
        if not name:
            return found[0][0]
        if name not in within and (text := sources.variable(name) or found["default"]):
            return _expand(sources, text, (*within, name))
        raise BadSetting(
            f"{within[0]} uses the variable {name}, which {'refers to itself' if name in within else 'is not set'}. "
            "Set it, or write the path in full. For a $ or % that is part of a name, write $$ or %%."
        )

    return VARIABLE.sub(replace, value)
