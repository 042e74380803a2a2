"""Discord's payload limits, which discord.py leaves to the server."""

import re
from collections.abc import Container, Sized

from .models import ApiError, Files, Json, walk

FILE_BYTES, REQUEST_BYTES = 10 << 20, 25 << 20
COMMAND_NAME = re.compile(r"[-'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")  # the ranges: Devanagari and Thai marks


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ApiError(400, 50035, f"Invalid Form Body: {problem}")


def sized(what: str, value: Sized | None, most: int, least: int = 0) -> int:
    size = len(value or "")
    require(least <= size <= most, f"{what} has length {size}, outside {least}-{most}")
    return size


def check_message(body: Json, files: Files) -> None:
    sized("content", body.get("content"), 2000)
    sized("embeds", body.get("embeds"), 10)
    total = sum(_embed_size(embed) for embed in body.get("embeds") or [])
    require(total <= 6000, f"the embeds hold {total} characters, over 6000")
    _check_components(body.get("components") or [])
    sized("files", files, 10)
    for attachment in body.get("attachments") or []:
        sized("alt text", attachment.get("description"), 1024)
    if any(len(content) > FILE_BYTES for content in files.values()):
        raise ApiError(413, 40005, "Request entity too large")


def _embed_size(embed: Json) -> int:
    fields = embed.get("fields", [])
    sized("embed fields", fields, 25)
    return (
        sized("embed title", embed.get("title"), 256)
        + sized("embed description", embed.get("description"), 4096)
        + sized("embed footer", embed.get("footer", {}).get("text"), 2048)
        + sized("embed author", embed.get("author", {}).get("name"), 256)
        + sum(sized("field name", f["name"], 256) + sized("field value", f["value"], 1024) for f in fields)
    )


def _check_components(rows: list[Json]) -> None:
    sized("rows", rows, 5)
    for row in rows:
        items = row.get("components", [])
        sized("row", items, 5 if all(item["type"] == 2 for item in items) else 1, least=1)
        for item in items:
            sized("label", item.get("label"), 80)
            sized("placeholder", item.get("placeholder"), 150)
            sized("select options", item.get("options"), 25)
            for option in item.get("options", []):
                for key in ("label", "value", "description"):
                    sized(f"select option {key}", option.get(key), 100)
    ids = [item["custom_id"] for item in walk(rows) if "custom_id" in item]
    for custom_id in ids:
        sized("custom_id", custom_id, 100, least=1)
    require(len(set(ids)) == len(ids), "a custom_id is repeated")


def check_emoji_name(name: str, taken: Container[str]) -> None:
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII) and name not in taken, "bad emoji name")


def check_choices(choices: list[Json]) -> int:
    """Return the characters that the choices add to their command's total."""
    sized("choices", choices, 25)
    return sum(_longest(choice, "name", 100) + sized("choice value", str(choice["value"]), 100) for choice in choices)


def check_commands(commands: list[Json]) -> None:
    slash = [command for command in commands if command.get("type", 1) == 1]
    sized("commands", slash, 100)
    _check_distinct(slash)
    for command in slash:
        total = _command_size(command)
        require(total <= 8000, f"/{command['name']} holds {total} characters, over 8000")


def _command_size(node: Json) -> int:
    """Check a command, group, subcommand or option, with all that is under it."""
    for name in _translations(node, "name"):
        require(COMMAND_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is not a valid name")
    options, choices = node.get("options", []), node.get("choices", [])
    sized("options", options, 25)
    _check_distinct(options)
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "a required option follows an optional one")
    require(not (choices and node.get("autocomplete")), "an option has both choices and autocomplete")
    own = _longest(node, "name", 32) + _longest(node, "description", 100) + check_choices(choices)
    return own + sum(_command_size(option) for option in options)


def _check_distinct(siblings: list[Json]) -> None:
    translated = [node.get("name_localizations") or {} for node in siblings]
    for locale in {"default"}.union(*translated):
        names = {names.get(locale, node["name"]) for node, names in zip(siblings, translated, strict=True)}
        require(len(names) == len(siblings), f"a name is repeated among {sorted(names)} ({locale})")


def _translations(node: Json, key: str) -> list[str]:
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def _longest(node: Json, key: str, most: int) -> int:
    return max(sized(f"{key} of {node['name']!r}", text, most, least=1) for text in _translations(node, key))
