"""Declaring slash commands and buttons. A handler takes a `Context` first, and its annotations do the parsing."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar, get_args

import discord
from discord import app_commands

from bot import text
from bot.discord_ui.asker import asker_of, own_language, was_added_without_bot
from bot.discord_ui.context import Context, Services, answering, services_of
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.options import LeaderboardMode, RecordsMode
from bot.discord_ui.registration import invite_link
from bot.model.asker import Asker
from bot.model.errors import Refusal, StoreError
from bot.model.game.setup import Mode
from bot.model.player import shortened
from bot.runtime.throttle import Cost

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Command = app_commands.Command[Any, ..., None]

Suggester = Callable[[Services, Asker, Localizer, str], Awaitable[dict[str, str]]]

MOST_CHOICES, LONGEST_CHOICE = 25, 100
LARGEST_NUMBER = 2**63 - 1
"""The largest integer that SQLite can hold. Discord's ids fit."""

HINT_SECONDS = 24 * 3600

_buttons: dict[str, tuple[Callable[..., Awaitable[None]], inspect.Signature, Cost | None]] = {}

_private_actions: set[str] = set()


def localised(key: str, **facts: str) -> app_commands.locale_str:
    return app_commands.locale_str(text.say(text.ENGLISH, key, **facts), key=key, facts=facts)


class Translator(app_commands.Translator):
    """Translates descriptions and choices. Names carry no key, and so stay English."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, key = text.match_language(locale.value), string.extras.get("key")
        return (
            text.say(language, key, **string.extras["facts"]) if language and key and language != text.ENGLISH else None
        )


def command(
    name: str,
    *,
    private: bool = False,
    cost: Cost | None = None,
    more_options: Iterable[inspect.Parameter] = (),
    prefix: str = "",
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """Make a slash command. `more_options` follow its own, and arrive in its `**options`.

    Its words are `command-NAME`, `option-OPTION` and `choice-OPTION-VALUE` in the catalogues. An option is described by
    `option-PREFIXOPTION` instead, if there is such a message.
    """

    def build(handler: Callable[..., Awaitable[None]]) -> Command:
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            await _run_command(interaction, partial(handler, **options), private, cost)

        first, *options = (p for p in inspect.signature(handler).parameters.values() if p.kind is not p.VAR_KEYWORD)
        options += more_options
        # discord.py reads a command's options off its callback's signature.
        callback.__dict__["__signature__"] = inspect.Signature([first, *options])
        callback.__name__ = callback.__qualname__ = handler.__name__
        app_commands.describe(**{o.name: _description(o, prefix) for o in options})(callback)
        app_commands.choices(**{o.name: choices for o in options if (choices := _choices(o))})(callback)
        return app_commands.Command(name=name, description=localised(f"command-{name}"), callback=callback)

    return build


def user_command(key: str, *, cost: Cost) -> Callable[[Callable[..., Awaitable[None]]], app_commands.ContextMenu]:
    """Make an entry for a member's right-click menu. Nobody types its name, so that is translated."""

    def build(handler: Callable[..., Awaitable[None]]) -> app_commands.ContextMenu:
        async def callback(interaction: discord.Interaction, user: discord.User) -> None:
            await _run_command(interaction, lambda ctx: handler(ctx, user), False, cost)

        callback.__name__ = callback.__qualname__ = handler.__name__
        return app_commands.ContextMenu(name=localised(key), callback=callback)

    return build


def suggests(command: Command, option: str) -> Callable[[Suggester], None]:
    """Autocomplete an option. The decorated function takes the text so far, and returns labels by their values."""

    def register(suggester: Suggester) -> None:
        @command.autocomplete(option)
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            try:
                spend(interaction, Cost.SUGGESTION)
                say = Localizer(own_language(interaction))
                labels = await suggester(services_of(interaction), asker_of(interaction), say, typed)
            except (Refusal, StoreError):
                return []
            fitting = [(value, label) for value, label in labels.items() if len(value) <= LONGEST_CHOICE][:MOST_CHOICES]
            return [app_commands.Choice(name=shortened(label, LONGEST_CHOICE), value=value) for value, label in fitting]

    return register


def button(action: str, *, private: bool = False, cost: Cost | None = None) -> Callable[[Handler], Handler]:
    """Handle the buttons whose id is `war:ACTION:ARGUMENT:...`. Arguments are whole numbers or `StrEnum` values.

    A `private` button only ever answers with `tell`. Ids are permanent, so an argument added later needs a default.
    """

    def register(handler: Handler) -> Handler:
        _buttons[action] = handler, inspect.signature(handler), cost
        if private:
            _private_actions.add(action)
        return handler

    return register


def is_private(custom_id: str) -> bool:
    return custom_id.removeprefix("war:").partition(":")[0] in _private_actions


async def press(ctx: Context, custom_id: str) -> None:
    """Call the handler of a button or a menu. For a menu, `custom_id` ends with the value that was chosen."""
    try:
        prefix, action, *words = custom_id.split(":")
        handler, signature, cost = _buttons[action if prefix == "war" else ""]
        chosen = {"chosen": words.pop()} if "chosen" in signature.parameters else {}
        _, *given = signature.bind(ctx, *words, **chosen).arguments.items()
        arguments = {name: _argument(signature.parameters[name].annotation, word) for name, word in given}
    except (LookupError, ValueError, TypeError):
        raise Refusal("stale-button") from None
    spend(ctx.interaction, cost)
    await handler(ctx, **arguments)


def spend(interaction: discord.Interaction, cost: Cost | None) -> None:
    if cost:
        services_of(interaction).throttle.spend(interaction.user.id, cost)


def whole_number(word: str) -> int:
    if not (word.isascii() and word.isdecimal() and int(word) <= LARGEST_NUMBER):
        raise ValueError(f"not a whole number: {word!r}")
    return int(word)


async def _run_command(
    interaction: discord.Interaction, handler: Callable[[Context], Awaitable[None]], private: bool, cost: Cost | None
) -> None:
    async with answering(interaction, private=private) as ctx:
        spend(interaction, cost)
        await ctx.channels.note_name(ctx.asker)
        await handler(ctx)
        await _say_how_to_add_the_bot(ctx)


async def _say_how_to_add_the_bot(ctx: Context) -> None:
    """In a server that has the commands and not the bot, tell each person once a day how to add it."""
    if was_added_without_bot(ctx.interaction):
        alarms = services_of(ctx.interaction).alarms
        if alarms.is_first_within(HINT_SECONDS, ("hint", ctx.interaction.guild_id, ctx.user_id)):
            await ctx.tell(ctx.say("hint-add-bot", link=invite_link(ctx.interaction.application_id)))


def _argument(kind: Any, word: str) -> object:
    return whole_number(word) if kind in (int, int | None) else kind(word)


def _description(option: inspect.Parameter, prefix: str) -> app_commands.locale_str:
    own = f"option-{prefix}{option.name}"
    return localised(own if text.has(own) else f"option-{option.name}")


def _choices(option: inspect.Parameter) -> list[app_commands.Choice[str]]:
    kinds = [kind for kind in get_args(option.annotation) if isinstance(kind, type) and issubclass(kind, StrEnum)]
    values = [member.value for kind in kinds for member in kind]
    worded_as = "mode" if Mode in kinds else "only" if {RecordsMode, LeaderboardMode} & {*kinds} else option.name
    return [app_commands.Choice(name=localised(f"choice-{worded_as}-{value}"), value=value) for value in values]
