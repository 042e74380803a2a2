"""Reading a typed slash command, such as `/war challenge @basil mode:blitz`, against those that the bot registered."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Type
from discord.app_commands import AppCommand, AppCommandGroup, Argument

_WORD = re.compile(r'(?:(?P<name>[^\W\d][-\w]*):\s*)?(?:"(?P<quoted>[^"]*)"|(?P<plain>\S*))')
_NUMBER = {Type.integer: r"-?[0-9]{1,15}", Type.number: r"-?[0-9]{1,15}(\.[0-9]+)?"}


class BadInput(Exception):
    """A mistake in what the visitor did. The error's text is shown to them."""


class Command(NamedTuple):
    name: str
    """The name with its group, as in `war flip`."""
    description: str
    options: Sequence[Argument]


class Word(NamedTuple):
    name: str | None
    value: str
    start: int
    end: int


def flatten(registered: Iterable[AppCommand | AppCommandGroup], prefix: str = "") -> Iterator[Command]:
    for command in registered:
        if groups := [option for option in command.options if isinstance(option, AppCommandGroup)]:
            yield from flatten(groups, f"{prefix}{command.name} ")
        else:
            options = [option for option in command.options if isinstance(option, Argument)]
            yield Command(prefix + command.name, command.description, options)


def _words(command: Command, line: str, start: int) -> list[Word]:
    """As in Discord, a named option that takes any text runs on until the next option's name."""
    takes_text = {option.name for option in command.options if option.type is Type.string and not option.choices}
    words: list[Word] = []
    for found in _WORD.finditer(line, start):
        if not found[0]:
            continue
        value = found["quoted"] or found["plain"] or ""
        if words and not found["name"] and (words[-1].name or "").lower() in takes_text:
            words[-1] = words[-1]._replace(value=f"{words[-1].value} {value}", end=found.end())
        else:
            words.append(Word(found["name"], value, *found.span()))
    return words


@dataclass(frozen=True)
class Grammar:
    commands: Sequence[Command]
    members: Mapping[str, object]
    """The server's members, by name."""
    mentionables: Mapping[Type, Mapping[str, object]] = field(default_factory=dict)
    """The channels and the roles, by what is typed for each."""

    def read(self, line: str) -> tuple[Command, dict[str, Any]]:
        if not (found := self.split(line)):
            close = get_close_matches(line[1:].strip().lower(), [command.name for command in self.commands], n=1)
            advice = f"Did you mean /{close[0]}?" if close else "Type / to see them all."
            raise BadInput(f"You have no such command. {advice}")
        command, words = found
        values = self.values(command, words)
        for option in command.options:
            if option.required and option.name not in values:
                raise BadInput(f"/{command.name} needs {option.name}: {self.expected(option)}.")
        return command, values

    def split(self, line: str) -> tuple[Command, list[Word]] | None:
        """The command that a line begins with, and the words after it."""
        for command in self.commands:
            name = r"\s+".join(map(re.escape, command.name.split()))
            if head := re.match(rf"/{name}(?!\S)", line, re.IGNORECASE):
                return command, _words(command, line, head.end())
        return None

    def values(self, command: Command, words: Iterable[Word]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for word in words:
            option = self.option_for(command, word, values)
            values[option.name] = self._value(option, word.value)
        return values

    def option_for(self, command: Command, word: Word, given: Mapping[str, Any]) -> Argument:
        """A value with no name goes to the first option that has none yet."""
        name = word.name and word.name.lower()
        if name in given:
            raise BadInput(f"You gave {name} twice.")
        for option in command.options:
            if option.name not in given and name in (None, option.name):
                return option
        if name:
            raise BadInput(f"/{command.name} has no option called {name}.")
        raise BadInput(f"/{command.name} has no place for “{word.value}”.")

    def choices(self, option: Argument) -> dict[str, str]:
        """What can be typed for an option, if that is a fixed list, with a description of each."""
        if option.type in (Type.user, Type.mentionable):
            return {f"@{name}": "" for name in self.members}
        if option.type is Type.boolean:
            return {"true": "", "false": ""}
        if option.type in self.mentionables:
            return dict.fromkeys(self.mentionables[option.type], "")
        return {str(choice.value): choice.name for choice in option.choices}

    def expected(self, option: Argument) -> str:
        if choices := self.choices(option):
            return f"one of {', '.join(choices)}"
        if option.type not in _NUMBER:
            return "some text"
        least = "" if option.min_value is None else f" from {option.min_value}"
        most = "" if option.max_value is None else f" up to {option.max_value}"
        return f"a {'whole ' * (option.type is Type.integer)}number{least}{most}"

    def _value(self, option: Argument, text: str) -> object:
        known: dict[str, object] = {}
        if option.type in (Type.user, Type.mentionable):
            known = {f"{at}{name}".lower(): member for name, member in self.members.items() for at in ("@", "")}
        elif option.type is Type.boolean:
            known = {"true": True, "false": False}
        elif option.type in self.mentionables:
            known = {typed.lower(): found for typed, found in self.mentionables[option.type].items()}
        elif option.choices:
            known = {str(word).lower(): c.value for c in option.choices for word in (c.name, c.value)}
        elif option.type is Type.string and text:
            return text
        elif option.type in _NUMBER and re.fullmatch(_NUMBER[option.type], text):
            number = int(text) if option.type is Type.integer else float(text)
            least, most = option.min_value, option.max_value
            if (least is None or number >= least) and (most is None or number <= most):
                return number
        if text.lower() not in known:
            raise BadInput(f"For {option.name}, give {self.expected(option)}.")
        return known[text.lower()]
