"""Every word that a player reads. Each file in `locales/` is one language, named by its Discord locale."""

from functools import cache, lru_cache
from importlib.resources import files

from bot.text.catalogue import Catalogue

ENGLISH = "en"
CATALOGUES = files(__name__) / "locales"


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
