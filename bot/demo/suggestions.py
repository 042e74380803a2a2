"""What could come next in a half-typed slash command."""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypedDict

from discord.app_commands import Argument

from bot.demo.commands import BadInput, Command, Grammar, Word

Autocomplete = Callable[[Command, Argument, str, Mapping[str, Any]], Awaitable[dict[str, str]]]
"""Asks the bot what it offers for an option, given what has been typed for it and the other options' values."""


class Suggestion(TypedDict):
    label: str
    detail: str
    line: str
    """The whole line as it will be once this suggestion is picked."""


class Advice(TypedDict):
    hint: str
    suggestions: list[Suggestion]
    ready: bool
    """Whether the line could be sent as it is."""


async def advise(grammar: Grammar, line: str, autocomplete: Autocomplete) -> Advice:
    if not (found := grammar.split(line)):
        return Advice(hint="", suggestions=_commands(grammar, line), ready=False)
    command, words = found
    if words and words[-1].end == len(line):
        word = words.pop()
    else:
        line = line.rstrip() + " "
        word = Word(None, "", len(line), len(line))
    try:
        hint, suggestions = await _options(grammar, command, words, word, line[: word.start], autocomplete)
    except BadInput as error:
        hint, suggestions = str(error), []
    return Advice(hint=hint, suggestions=suggestions, ready=_is_ready(grammar, line))


def _commands(grammar: Grammar, line: str) -> list[Suggestion]:
    typed = line[1:].lower().split()
    return [
        Suggestion(label=f"/{command.name}", detail=command.description, line=f"/{command.name} ")
        for command in grammar.commands
        if all(re.search(rf"\b{re.escape(part)}", command.name) for part in typed)
    ]


async def _options(
    grammar: Grammar, command: Command, before: list[Word], word: Word, head: str, autocomplete: Autocomplete
) -> tuple[str, list[Suggestion]]:
    given = grammar.values(command, before)
    unset = [option for option in command.options if option.name not in given]
    if not unset and not word.value and not word.name:
        return "", []
    option, typed = grammar.option_for(command, word, given), word.value.lower()
    names = [
        Suggestion(label=f"{each.name}:", detail=each.description, line=f"{head}{each.name}:")
        for each in unset
        if not word.name and each.name.startswith(typed)
    ]
    if names and not option.required:
        return "Press Enter to send, or add an option.", names
    if option.autocomplete:
        offered = await autocomplete(command, option, word.value, given)
    else:
        offered = {
            v: d for v, d in grammar.choices(option).items() if v.lower().lstrip("@").startswith(typed.lstrip("@"))
        }
    head += f"{option.name}:" if word.name else ""
    values = [
        Suggestion(label=value, detail=detail, line=f'{head}"{value}" ' if " " in value else f"{head}{value} ")
        for value, detail in offered.items()
    ]
    limits = "" if offered or option.autocomplete else f" ({grammar.expected(option)})"
    return f"{option.name}: {option.description}{limits}", values or names


def _is_ready(grammar: Grammar, line: str) -> bool:
    try:
        grammar.read(line)
    except BadInput:
        return False
    return True
