"""The text of each setting: from the environment first, then from `.env`, read as people really save it."""

import logging
import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

import charset_normalizer
from dotenv import dotenv_values

NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "WAR_BACKUP_DIR",
    "WAR_DATABASE",
    "WAR_GUILD_ID",
    "WAR_HEARTBEAT_URL",
    "WAR_LOG_LEVEL",
    "WAR_PROXY",
    "WAR_SHARD_COUNT",
    "WAR_SHARD_IDS",
    "WAR_SOURCE_URL",
)
PATHS = ("DISCORD_TOKEN_FILE", "WAR_BACKUP_DIR", "WAR_DATABASE")

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
BLANKS = " \t\r\n\u00a0\u200b\ufeff"
QUOTED = re.compile(r"""["'“”‘’](.*?)["'“”‘’]\s*(#.*)?""")
COMMENT = re.compile(r"(^|\s)#.*")
COMMENT_AFTER_PATH = re.compile(r"^#.*|\s#(?!\d+\s*($|[./\\#])).*")
"""Matches what `COMMENT` does, except that the number in "/disk #2/war.db" is part of the name."""
ONLY_A_COMMENT = re.compile(r"^#.*")


class BadSetting(Exception):
    """A setting that cannot be used. The message gives the cause and the fix, and never holds a secret."""


class Sources:
    def __init__(self, environ: Mapping[str, str], folder: Path) -> None:
        self._environ = environ
        self._file, broken_lines = _read_file(folder / ".env")
        self.warnings = (*broken_lines, *self._likely_mistakes(folder))

    def value(self, name: str) -> str:
        """Returns a setting's text, or an empty string if neither source gives any."""
        if value := self.in_environment(name):
            return value
        lines = self._in_file(name)
        if len(set(lines.values())) > 1:
            numbers = " and ".join(map(str, lines))
            raise BadSetting(f"{name} has different values on lines {numbers} of .env. Keep only one of those lines.")
        return next(iter(lines.values()), "")

    def word(self, name: str) -> str:
        """Returns a keyword or a number in capitals, and in ASCII if it was typed full-width, as in Japanese."""
        return unicodedata.normalize("NFKC", self.value(name)).upper()

    def in_environment(self, name: str) -> str:
        return clean(self._environ.get(name, ""), COMMENT_AFTER_PATH if name in PATHS else COMMENT)

    def variable(self, name: str) -> str:
        """Returns a variable that a path uses. Its name is also tried in capitals, as for %UserProfile% on Windows."""
        return self.value(name) or self.value(name.upper())

    def _in_file(self, name: str) -> dict[int, str]:
        """Returns a name's values in .env, by line number. An empty one, as in .env.example, cancels no other."""
        # dotenv has removed the comment after a value, so a # that is still in a path was inside quotes.
        comment = ONLY_A_COMMENT if name in PATHS else COMMENT
        return {number: value for number, text in self._file.get(name, {}).items() if (value := clean(text, comment))}

    def _likely_mistakes(self, folder: Path) -> Iterator[str]:
        if (folder / ".env.txt").exists():
            yield "Found .env.txt, which is not read. Rename it to .env (your editor may have added the .txt)."
        for name in sorted({*self._file, *(name for name in self._environ if name.startswith("WAR_"))} - set(NAMES)):
            if close := get_close_matches(name, NAMES, n=1, cutoff=0.7):
                yield f"{name} is not a setting. Did you mean {close[0]}?"
        if (token := self.in_environment("DISCORD_TOKEN")) and set(self._in_file("DISCORD_TOKEN").values()) - {token}:
            yield "DISCORD_TOKEN is set in the environment too, so the different one in .env is not used."


def _read_file(path: Path) -> tuple[dict[str, dict[int, str]], list[str]]:
    """Each name's values by line number, and a warning for each broken line."""
    try:
        text = decode(path.read_bytes()) if path.is_file() else ""
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not text"
        raise BadSetting(f"Cannot read {path}: {cause}. Save it as UTF-8 text that this user can read.") from error
    values: dict[str, dict[int, str]] = {}
    warnings = []
    # dotenv skips a line that it cannot parse. Giving it one line at a time tells us which that was.
    for number, line in enumerate(StringIO(text, newline=None), start=1):
        if assignment := _parse(line):
            name, value = assignment
            values.setdefault(name, {})[number] = value
        elif line.strip() and not line.lstrip().startswith("#"):
            problem = f"Line {number} of {path} is not NAME=value on one line. Check its equals sign and its quotes."
            if any(name in line.upper() for name in NAMES):
                raise BadSetting(problem)
            warnings.append(problem)
    return values, warnings


def _parse(line: str) -> tuple[str, str] | None:
    # dotenv's own warning would call every broken line "line 1".
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    # Backslashes are hidden from dotenv, which would read the \n of "C:\new" as a line break.
    for name, value in dotenv_values(stream=StringIO(line.replace("\\", "\0")), interpolate=False).items():
        if value is not None:
            return name.strip(BLANKS).upper(), value.replace("\0", "\\")
    return None


def decode(data: bytes) -> str:
    text = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS).best()
    # No setting can hold a NUL. PowerShell's >> leaves them, by adding UTF-16 to a UTF-8 file.
    if text is None or "\0" in str(text):
        raise UnicodeError
    return str(text)


def clean(value: str, comment: re.Pattern[str] = COMMENT) -> str:
    """Remove the quotes and the comment that `docker run --env-file` leaves in a value, and pasted blanks."""
    # Some Windows tools end a file with Ctrl-Z.
    value = value.strip(BLANKS + "\x1a")
    if quoted := QUOTED.fullmatch(value):
        return quoted[1].strip(BLANKS)
    return comment.sub("", value).strip(BLANKS)
