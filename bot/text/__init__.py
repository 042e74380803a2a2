"""Every word that a player reads. Each file in `locales/` is one language, named by its Discord locale."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

BEFORE_THE_WORD = re.compile(r"(?:[^\w<]|_)*")
"""Leading markdown and emoji. It stops at a mention's `<`, as the reader sees a name there and not the id."""
ENGLISH = "en"
CATALOGUES = files(__name__) / "locales"


def starts(words: str, pattern: str) -> str:
    """Whether the regular expression matches at the first letter or digit, in lower case and without accents.

    With this a catalogue fits a word to the next, as Spanish does in "Ana y Luis" but "Ana e Iris".
    """
    bare = "".join(c for c in unicodedata.normalize("NFKD", str(words)) if not unicodedata.combining(c)).casefold()
    return "yes" if re.match(pattern, BEFORE_THE_WORD.sub("", bare, count=1)) else "no"


FUNCTIONS: dict[str, Any] = {"STARTS": starts}


class Catalogue:
    def __init__(self, language: str, source: str) -> None:
        self._language = language
        # By default Fluent puts invisible direction marks around each variable, which break Discord's markdown.
        self._bundle = FluentBundle([language], FUNCTIONS, use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def say(self, key: str, facts: Mapping[str, str | int]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, f"{key} has no text"
        words, errors = self._bundle.format_pattern(pattern, dict(facts))
        if errors:
            raise ValueError(f"cannot say {key} in {self._language}: {errors}")
        return str(words)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".ftl") for file in CATALOGUES.iterdir() if file.name.endswith(".ftl")))


@cache
def match_language(locale: str | None) -> str | None:
    """Our language for a locale such as `es-419`, if we have one."""
    candidates = (locale, (locale or "").partition("-")[0])
    return next((language for language in candidates if language in languages()), None)


def has(key: str) -> bool:
    return key in _catalogue(ENGLISH)


# Formatting a message is slow, and each flip needs about 20, nearly all of which an earlier flip needed too.
@lru_cache(maxsize=4096)
def say(language: str, key: str, /, **facts: str | int) -> str:
    catalogue = _catalogue(match_language(language) or ENGLISH)
    return (catalogue if key in catalogue else _catalogue(ENGLISH)).say(key, facts)


@cache
def _catalogue(language: str) -> Catalogue:
    return Catalogue(language, (CATALOGUES / f"{language}.ftl").read_text("utf-8"))
