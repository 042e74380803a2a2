"""Every word that a player reads. Each file in `locales/` is one language, named by its Discord locale."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import parse

BEFORE_THE_WORD = re.compile(r"(?:[^\w<]|_)*")
"""Leading markdown and emoji. It stops at a mention's `<`, as the reader sees a name there and not the id."""
ENTRY = re.compile(r"^([-\w]+) *=.*(?:\n(?![-\w#]).*)*", re.MULTILINE)
"""A message or a term: its name, and every line up to the next entry or comment."""
VARIABLE = re.compile(r"\{ \$(\w+) \}")
PLAIN = re.compile(r"[-\w]+ *= *((?=\S)(?:[^\n{]|\{ \$\w+ \})+?) *\n*")
"""An entry that is one line, with at most variables to fill in."""
REFERENCE = re.compile(r"[{(,]\s*([-\w]+)")
"""Any place where one entry could name another."""
DECIDING = re.compile(r"\$(\w+)\s*(?:->|[,)])")
"""A variable that chooses between wordings, or is given to a function."""
GAP = "\0"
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
    """One language's messages. Start-up needs a few from every language, so each is parsed only when first said."""

    def __init__(self, language: str, source: str) -> None:
        self._language = language
        self._entries = {entry[1]: entry[0] for entry in ENTRY.finditer(source)}
        self._deciding = frozenset(DECIDING.findall(source))

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def say(self, key: str, facts: Mapping[str, str | int]) -> str:
        """Format a message. Fluent is slow, so each wording is cached with gaps for names, and serves every player."""
        gaps = {
            name: GAP + name + GAP
            for name, fact in facts.items()
            if isinstance(fact, str) and name not in self._deciding
        }
        parts = self._format(key, **{**facts, **gaps}).split(GAP)
        parts[1::2] = [str(facts[name]) for name in parts[1::2]]
        return "".join(parts)

    @lru_cache(maxsize=4096)  # noqa: B019 (a catalogue lasts as long as the process)
    def _format(self, key: str, /, **facts: str | int) -> str:
        # A start describes its commands in every language, and must not load Fluent's facts about them all.
        plain = PLAIN.fullmatch(self._entries[key])
        if plain and all(isinstance(facts.get(name), str) for name in VARIABLE.findall(plain[1])):
            return VARIABLE.sub(lambda variable: str(facts[variable[1]]), plain[1])
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, f"{key} has no text"
        words, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise ValueError(f"cannot say {key} in {self._language}: {errors}")
        return str(words)

    @cached_property
    def _bundle(self) -> FluentBundle:
        """The Fluent bundle, which is made on first use, as it loads a megabyte of data about its language."""
        # By default Fluent puts invisible direction marks around each variable, which break Discord's markdown.
        return FluentBundle([self._language], FUNCTIONS, use_isolating=False)

    def _parse(self, key: str) -> None:
        if key in self._entries and not self._bundle.has_message(key):
            self._bundle.add_resource(parse(self._entries[key], with_spans=False))
            for other in REFERENCE.findall(self._entries[key]):
                self._parse(other)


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
