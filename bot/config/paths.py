"""The settings that name a file or a folder.

Releases up to 1.1 misread some of them, and kept data where the host never meant. So each is also read the old way,
and data that is found there, and not where the setting now leads, is pointed out.
"""

import os
import re
from collections.abc import Callable, Iterator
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
"""Such as sqlite:///war.db, file:war.db or me@host:backups. A single letter before the colon is a Windows drive."""
EXAMPLES = {"DISCORD_TOKEN_FILE": "/run/secrets/token", "WAR_BACKUP_DIR": "backups", "WAR_DATABASE": DATABASE}


def database(sources: Sources) -> Path:
    """Refused if the bot would leave behind the database that it used before an upgrade."""
    old = _with_home(sources.path_in_1_1("WAR_DATABASE") or DATABASE)
    try:
        new = read(sources, "WAR_DATABASE") or Path(DATABASE)
    except BadSetting as error:
        if _is_left_behind(old, None):
            raise BadSetting(f"{error} {_how_to_keep(old)}") from None
        raise
    if _is_left_behind(old, new):
        raise BadSetting(
            f'WAR_DATABASE now means "{new.absolute()}". {_how_to_keep(old)} Or stop the bot and move it to the new '
            f'path, and "{old.name}-wal", if there is one, to "{new.name}-wal" beside it.'
            + (
                " The new path is taken, so first move that file and its -wal away. If that is the database you want, "
                "move the old one away instead."
                if os.path.lexists(new)
                else ""
            )
        )
    return new


def backup_dir(sources: Sources, database: Path) -> Path | None:
    """None if daily backups are off."""
    word = sources.word("WAR_BACKUP_DIR")
    if word in OFF:
        return None
    return database.parent / "backups" if word in ON else read(sources, "WAR_BACKUP_DIR")


def backups_left_behind(sources: Sources, new: Path | None) -> Iterator[str]:
    """A warning is enough, as nothing deletes them."""
    if (value := sources.path_in_1_1("WAR_BACKUP_DIR")) and _is_left_behind(
        old := _with_home(value), new, os.path.isdir
    ):
        now = f'go to "{new.absolute()}"' if new else "are off"
        yield (
            f'Daily backups now {now}, but warbot 1.1 kept them in "{old.absolute()}", where they no longer expire. '
            f"Move or delete that folder, or go on using it with {_line_for('WAR_BACKUP_DIR', old)}"
        )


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
    return _with_home(value) if value else None


def _expand(sources: Sources, value: str, within: tuple[str, ...]) -> str:
    """`within` is the setting, followed by the variables that led from it to this value.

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


def _with_home(value: str) -> Path:
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def _is_left_behind(old: Path, new: Path | None, exists: Callable[[Path], bool] = os.path.isfile) -> bool:
    # Unlike Path's methods, these do not raise for a name that is too long or a folder that we may not enter.
    return exists(old) and (new is None or os.path.realpath(old) != os.path.realpath(new))


def _how_to_keep(old: Path) -> str:
    return (
        f'With these settings warbot 1.1 kept its data in "{old.absolute()}". '
        f"To go on using that file, write {_line_for('WAR_DATABASE', old)} and no other line for that setting."
    )


def _line_for(name: str, path: Path) -> str:
    """The line of .env that names this path, whatever signs are in it."""
    escaped = str(path.absolute()).replace("$", "$$").replace("%", "%%")
    return f'{name}="{escaped}"'
