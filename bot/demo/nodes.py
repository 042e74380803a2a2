"""Elements as JSON. The page makes each string a text node, so nothing in a message can become markup."""

from typing import Any

Node = str | list[Any]
"""Text, or `[tag, attributes, *children]`."""


def element(tag: str, classes: str = "", *children: Node | None, **attributes: object) -> Node:
    """Empty children and unset attributes are left out, and `data_user` becomes `data-user`."""
    given = {"class": classes or None, **attributes}
    named = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in given.items()
        if value is not None and value is not False
    }
    return [tag, named, *filter(None, children)]
