"""Speaking one language, with people's names made safe to print."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot import text
from bot.art import MARKERS, Label, in_forms_of, lettered
from bot.discord_ui.app_ids import AppIds
from bot.model.player import LONGEST_NAME, Player, visible

MARKUP = re.compile(
    r"""
    [\\*`]                                       # these pair with our own markup, so one is enough
    | (?<![A-Za-z0-9])_ | _(?![A-Za-z0-9])       # an underscore inside a word does nothing
    | \|(?=\|) | (?<=\|)\| | ~(?=~) | (?<=~)~    # spoilers and strikes take two
    | \[(?=.*\]\() | \](?=\() | (?<=\])\(        # links
    | <(?=[@#:/]|\w+:) | (?<=<)[@#]              # mentions, commands, timestamps and custom emoji
    | @(?=everyone|here)
    | :(?=//|[-+\w]+:) | (?<=discord)\.(?=gg/)   # addresses, and emoji by name
    | ^\#(?=\#{0,2}(\s|$)) | ^>(?=>{0,2}(\s|$))  # at the start of a line: headings and quotes,
    | ^-(?=\#?(\s|$)) | (?<=\d)\.(?=\s|$)        # and lists
    """,
    re.VERBOSE,
)
COMMAND = re.compile(r"`(?P<whole>/(?P<root>[-a-z]+) [a-z]+)`")
"""A slash command as the catalogues write it. A person's name cannot pass for one, as its backticks are escaped."""
ISOLATE, END_ISOLATE = "\u2068", "\u2069"


class Localizer:
    def __init__(self, language: str, ids: AppIds | None = None) -> None:
        self.language, self.ids = language, ids or AppIds()

    def __call__(self, key: str, /, **facts: str | int) -> str:
        said = text.say(self.language, key, **facts)
        return COMMAND.sub(self._clickable, said) if "`/" in said else said

    def name(self, player: Player | str, longest: int = LONGEST_NAME) -> str:
        """A name as markdown that shows it literally."""
        name = player if isinstance(player, str) else player.name
        return literal(name, longest) if name else self("former-player")

    def plain_name(self, player: Player) -> str:
        """A name for places that have no markdown: thread names, choices and alt text."""
        return visible(player.name) if player.name else self("former-player")

    def drawn_names(self, players: Sequence[Player]) -> tuple[str, ...]:
        """Returns names for a picture. The username replaces one that our fonts cannot spell, or tell from another."""
        names = [in_forms_of(self.language, self.plain_name(player)) for player in players]
        drawn = [lettered(name) for name in names]
        return tuple(
            name if drawn.count(letters) == 1 and any(map(str.isalnum, letters)) else player.username or name
            for player, name, letters in zip(players, names, drawn, strict=True)
        )

    def label(self, words: str, signs: str) -> Label:
        """Words for a picture, with the signs to show if they cannot be drawn."""
        return Label(in_forms_of(self.language, words), signs)

    def seat(self, players: Sequence[Player], seat: int) -> str:
        return f"{MARKERS[seat]} **{self.name(players[seat])}**"

    def listed(self, items: Iterable[str]) -> str:
        """Join items with commas alone, and no "and"."""
        return self("list-comma").join(items)

    def all_of(self, items: Iterable[str], last_link: str = "list-and") -> str:
        *most, last = items
        return self(last_link, first=self.listed(most), last=last) if most else last

    def some_of(self, named: Sequence[str], total: int) -> str:
        more = total - len(named)
        return self("list-more", names=self.listed(named), count=more) if more > 0 else self.all_of(named)

    def chance(self, odds: float) -> str:
        """Word odds as a percentage, but never 0% or 100%, as a game in progress is not certain."""
        percent = round(100 * odds)
        return self("percent", number="<1" if percent < 1 else ">99" if percent > 99 else str(percent))

    def number(self, value: float, decimals: int = 1, sign: str = "") -> str:
        return f"{value:{sign}.{decimals}f}".replace(".", self("decimal-mark")).replace("-", "−")

    def _clickable(self, command: re.Match[str]) -> str:
        command_id = self.ids.commands.get(command["root"])
        return f"<{command['whole']}:{command_id}>" if command_id else command[0]


@lru_cache(maxsize=4096)
def literal(name: str, longest: int = LONGEST_NAME) -> str:
    # No more is escaped than must be, as some clients show a title's backslashes.
    name = MARKUP.sub(r"\\\g<0>", visible(name, longest))
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"{ISOLATE}{name}{END_ISOLATE}" if right_to_left else name


def timestamp(at: float, style: str = "R") -> str:
    return f"<t:{int(at)}:{style}>"
