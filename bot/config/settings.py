"""The settings, each checked, with a message that gives the fix for a bad one."""

import os
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit

from bot.config import paths
from bot.config.sources import BadSetting, Sources, clean, decode
from bot.model.place import Shards

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
MOST_SHARDS = 10_000


@dataclass(frozen=True, slots=True)
class Proxy:
    address: str
    """The proxy's URL without the credentials, which is safe to show."""
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    token_source: str
    database: Path
    guild_id: int | None
    log_level: str
    shards: Shards | None
    source_url: str | None
    backup_dir: Path | None
    """The folder for daily backups, or None if they are off."""
    proxy: Proxy | None
    heartbeat_url: str | None = field(repr=False)
    warnings: tuple[str, ...]

    @property
    def secrets(self) -> set[str]:
        """Text to hide from logs and errors. A library may quote a secret as it is, percent-decoded or escaped."""
        found = {self.token or ""}
        if (proxy := self.proxy) and (proxy.user or proxy.password):
            found |= {proxy.password or proxy.user, b64encode(f"{proxy.user}:{proxy.password}".encode()).decode()}
        if self.heartbeat_url:
            url = urlsplit(self.heartbeat_url)
            found |= {url.path, url.query, url.password or ""}
        return {form for secret in found if secret for form in (secret, unquote(secret), repr(secret)[1:-1])}

    def require_token(self) -> str:
        if self.token:
            return self.token
        raise BadSetting(
            "DISCORD_TOKEN is not set. Copy .env.example to .env in this folder and paste the token from the Bot page "
            "of https://discord.com/developers/applications, or try `warbot demo`, which needs none."
        )


def load(environ: Mapping[str, str] = os.environ, folder: Path = Path()) -> Settings:
    sources = Sources(environ, folder)
    warnings = list(sources.warnings)
    token = _token(sources.value("DISCORD_TOKEN"))
    token_source = "the environment" if sources.in_environment("DISCORD_TOKEN") else ".env"
    if token_file := paths.read(sources, "DISCORD_TOKEN_FILE"):
        if token:
            raise BadSetting(f"DISCORD_TOKEN_FILE is set, and so is DISCORD_TOKEN in {token_source}. Empty one.")
        token, token_source = _token_in(token_file), "DISCORD_TOKEN_FILE"
    database = paths.database(sources)
    backup_dir = paths.backup_dir(sources, database)
    if environ.get("WARBOT_IN_CONTAINER") and not any(map(os.path.ismount, database.resolve().parents[:-1])):
        warnings.append(f"{database.absolute()} is on no volume, and will be lost with this container. Mount one.")
    return Settings(
        token=token,
        token_source=token_source,
        database=database,
        guild_id=_guild_id(sources.word("WAR_GUILD_ID")),
        log_level=_log_level(sources.word("WAR_LOG_LEVEL")),
        shards=_shards(sources.word("WAR_SHARD_COUNT"), sources.word("WAR_SHARD_IDS")),
        source_url=_source_url(sources.value("WAR_SOURCE_URL")),
        backup_dir=backup_dir,
        proxy=_proxy(sources.value("WAR_PROXY")),
        heartbeat_url=_heartbeat_url(sources.value("WAR_HEARTBEAT_URL")),
        warnings=tuple(warnings),
    )


def _token(value: str) -> str | None:
    token = re.sub(r"(?i)^bot(\s+|$)", "", value)
    if not token.isprintable():
        raise BadSetting("DISCORD_TOKEN has a line break or a hidden character in it. Paste it again, on one line.")
    return token or None


def _token_in(path: Path) -> str:
    # A host may have pasted the token itself as the path, so neither the path nor the OSError is shown.
    try:
        token = clean(decode(path.read_bytes()))
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not text"
        raise BadSetting(
            f"Cannot read DISCORD_TOKEN_FILE: {cause}. It must be the path of a text file that this user can read."
        ) from None
    if not (found := re.fullmatch(r"(?i:bot +)?(?!DISCORD_TOKEN)([!-~]+)", token)):
        raise BadSetting("The file that DISCORD_TOKEN_FILE names must hold the token, on one line, and nothing else.")
    return found[1]


def _web_address(value: str) -> SplitResult | None:
    try:
        url = urlsplit(value)
        is_sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        return None
    return url if is_sound and value.isprintable() and " " not in value else None


def _proxy(value: str) -> Proxy | None:
    if not value:
        return None
    url = _web_address(value)
    # A proxy has no path, query or fragment. If we find one, an unescaped / ? or # has cut the password short.
    if url is None or url.path.strip("/") or url.query or url.fragment or ":" in unquote(url.username or ""):
        raise BadSetting(
            "WAR_PROXY must be an HTTP proxy (not SOCKS), as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT. "
            "In a password, write / as %2F, ? as %3F, # as %23, % as %25 and a space as %20."
        )
    address = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
    return Proxy(address, unquote(url.username or ""), unquote(url.password or ""))


def _heartbeat_url(value: str) -> str | None:
    if value and not _web_address(value):
        raise BadSetting("WAR_HEARTBEAT_URL must be the whole address that your monitor gives, from https:// on.")
    return value or None


def _whole(value: str, low: int, high: int) -> int | None:
    return int(value) if re.fullmatch(r"[0-9]{1,19}", value) and low <= int(value) <= high else None


def _guild_id(value: str) -> int | None:
    if value and not _whole(value, 1, 2**63 - 1):
        raise BadSetting(
            "WAR_GUILD_ID must be a server's id, all digits. With Developer Mode on in Discord, right-click the "
            "server and choose Copy Server ID; or leave it empty to register the commands everywhere."
        )
    return int(value) if value else None


def _source_url(value: str) -> str | None:
    if value and not re.fullmatch(r"https?://[^\s<>]{1,300}", value):
        raise BadSetting("WAR_SOURCE_URL must be a web address that starts with https://, or empty.")
    return value or None


def _log_level(value: str) -> str:
    level = {"": "INFO", "WARN": "WARNING"}.get(value, value)
    if level not in LOG_LEVELS:
        raise BadSetting(f"WAR_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, or empty for INFO.")
    return level


def _shards(count_text: str, ids_text: str) -> Shards | None:
    if not count_text:
        if ids_text:
            raise BadSetting("WAR_SHARD_IDS needs WAR_SHARD_COUNT, the number of shards over all processes.")
        return None
    if (count := _whole(count_text, 1, MOST_SHARDS)) is None:
        raise BadSetting(f"WAR_SHARD_COUNT must be a number from 1 to {MOST_SHARDS}, or empty for automatic.")
    ids: set[int] = set()
    for part in ids_text.replace(",", " ").split() or [f"0-{count - 1}"]:
        first, dash, last = part.partition("-")
        low, high = _whole(first, 0, count - 1), _whole(last if dash else first, 0, count - 1)
        if low is None or high is None or low > high:
            raise BadSetting(f"WAR_SHARD_IDS must list shards from 0 to {count - 1}, such as 0,1 or 0-3.")
        ids.update(range(low, high + 1))
    return Shards(count, tuple(sorted(ids)))
