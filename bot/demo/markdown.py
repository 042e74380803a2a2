"""Discord's markdown, as JSON elements. The page makes each string a text node, so no message can become markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

Node = str | list[Any]
"""Text, or `[tag, attributes, *children]`."""
DEEPEST = 8
"""How deeply styles may nest. A line of two thousand asterisks would otherwise exhaust the stack."""

_TEXT = r"(?:\\.|[^\\])+?"
_URL = r"https?://[^\s<>]"
_INLINE = re.compile(
    "|".join(
        (
            r"\\(?P<escaped>[^0-9A-Za-z\s])",
            r"(?P<ticks>``?)(?P<code>[^`].*?)(?P=ticks)",
            rf"\*\*(?P<strong>{_TEXT})\*\*(?!\*)",
            rf"__(?P<u>{_TEXT})__(?!_)",
            rf"~~(?P<s>{_TEXT})~~",
            rf"\|\|(?P<spoiler>{_TEXT})\|\|",
            r"\*(?=\S)(?P<em>(?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)",
            r"\b_(?P<low_em>(?:\\.|[^\\_])+?)_\b",
            rf"\[(?P<label>(?:\\.|[^\\\[\]])+)\]\(<?(?P<target>{_URL}+?)>?\)",
            rf"<(?P<bracketed>{_URL}+)>",
            rf"(?P<url>{_URL}*[^\s<>.,:;!?\"')\]])",
            r"<@!?(?P<user>[0-9]{1,20})>",
            r"<#(?P<channel>[0-9]{1,20})>",
            r"<t:(?P<time>-?[0-9]{1,12})(?::(?P<style>[tTdDfFsSR]))?>",
            r"</(?P<command>[-\w ]+):[0-9]+>",
            r"<a?:(?P<emoji>\w+):[0-9]+>",
        )
    ),
    re.DOTALL,
)
_FENCE = re.compile(r"```(?:\w+\n|\n)?(.+?)\n?```\n?", re.DOTALL)
_LINE = re.compile(r"(?P<heading>#{1,3} )|(?P<small>-# )|(?P<ul> *[-*] )|(?P<ol> *[0-9]{1,9}\. )")
_MESSAGE_LINK = re.compile(r"https://discord\.com/channels/[0-9]+/([0-9]+)(?:/([0-9]+))?")


def element(tag: str, classes: str = "", *children: Node | None, **attributes: object) -> Node:
    """Empty children and unset attributes are left out, and `data_user` becomes `data-user`."""
    given = {"class": classes or None, **attributes}
    named = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in given.items()
        if value is not None and value is not False
    }
    return [tag, named, *filter(None, children)]


@dataclass(frozen=True)
class Names:
    """What the ids in a text can stand for. It is hashable so that unchanged texts need not be parsed again."""

    users: tuple[tuple[int, str], ...] = ()
    channels: tuple[tuple[int, str], ...] = ()
    emoji: frozenset[str] = frozenset()


@lru_cache(maxsize=1024)
def blocks(text: str, names: Names) -> tuple[Node, ...]:
    """Parse a message's content, an embed's description or a field's value."""
    nodes: list[Node] = []
    for n, part in enumerate(_FENCE.split(text)):
        if n % 2:
            nodes.append(element("pre", "", part))
            continue
        for quoted, lines in groupby(part.splitlines(), lambda line: line.startswith("> ")):
            if quoted:
                nodes.append(element("blockquote", "", *_lines([line[2:] for line in lines], names)))
            else:
                nodes += _lines(list(lines), names)
    return tuple(nodes)


def inline(text: str, names: Names, depth: int = 0) -> list[Node]:
    nodes: list[Node] = []
    done = 0
    for match in _INLINE.finditer(text) if depth < DEEPEST else ():
        nodes += [text[done : match.start()], _span(match, names, depth + 1)]
        done = match.end()
    return [node for node in (*nodes, text[done:]) if node]


def emoji(name: str, names: Names) -> Node:
    if name not in names.emoji:
        return f":{name}:"
    return element("img", "emoji", src=f"/emoji/{name}", alt=f":{name}:")


def link(url: str, classes: str, *label: Node | None) -> Node:
    """A link to a message leads to the simulated one."""
    if message := _MESSAGE_LINK.fullmatch(url):
        return element("button", classes, *label, data_channel=message[1], data_jump=message[2])
    safe = url if url.startswith(("http://", "https://")) else None
    return element("a", classes, *label, href=safe, target="_blank", rel="noreferrer")


def _lines(lines: list[str], names: Names) -> Iterator[Node]:
    for kind, group in groupby(lines, lambda line: (mark := _LINE.match(line)) and mark.lastgroup):
        if not kind:
            yield element("p", "", *inline("".join(f"{line}\n" for line in group), names))
            continue
        marked = [line.lstrip().split(" ", 1) for line in group]
        if kind in ("ul", "ol"):
            items = (element("li", "", *inline(text, names)) for _, text in marked)
            yield element(kind, "", *items, start=marked[0][0][:-1] or None)
        else:
            for mark, text in marked:
                yield element("small" if kind == "small" else f"h{len(mark)}", "", *inline(text, names))


def _span(match: re.Match[str], names: Names, depth: int) -> Node:
    kind = match.lastgroup or ""
    value = match[kind]
    match kind:
        case "escaped":
            return value
        case "code":
            return element("code", "", value)
        case "spoiler":
            return element("span", "spoiler", *inline(value, names, depth), tabindex=0)
        case "target":
            return link(value, "link", *inline(match["label"], names, depth))
        case "url" | "bracketed":
            return link(value, "link", value)
        case "user":
            name = dict(names.users).get(int(value))
            return element("button", "mention", f"@{name or 'unknown-user'}", data_user=name and value)
        case "channel":
            name = dict(names.channels).get(int(value))
            return element("button", "mention", f"#{name or 'unknown'}", data_channel=name and value)
        case "time" | "style":
            return element("time", "stamp", data_at=match["time"], data_style=match["style"] or "f")
        case "command":
            return element("button", "mention", f"/{value}", data_fill=f"/{value} ")
        case "emoji":
            return emoji(value, names)
        case _:
            return element(kind.removeprefix("low_"), "", *inline(value, names, depth))
