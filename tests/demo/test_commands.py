"""Typed commands, and the suggestions for them."""

import pytest
from discord.app_commands import Argument

from bot.demo.commands import BadInput, Command, Grammar
from bot.demo.suggestions import advise


def option(name, kind, **more):
    return Argument(parent=None, data={"name": name, "type": kind, "description": f"The {name}", **more})


MODES = [{"name": "Fast", "value": "blitz"}, {"name": "Slow", "value": "marathon"}]
OPTIONS = [
    option("who", 6, required=True),
    option("mode", 3, choices=MODES),
    option("wars", 4, min_value=1, max_value=9),
    option("jokers", 5),
    option("game", 3, autocomplete=True),
]
GRAMMAR = Grammar([Command("war duel", "Duel", OPTIONS), Command("war flip", "Flip", [])], {"basil": 1, "cleo": 2})


async def autocomplete(command, option, typed, given):
    return {f"{typed} with {given['who']}": "A game"}


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("/war duel @basil", {"who": 1}),
        ("/War  duel Cleo blitz ", {"who": 2, "mode": "blitz"}),
        ("/war duel wars: 3 who:@cleo mode:slow", {"who": 2, "wars": 3, "mode": "marathon"}),
        ('/war duel basil jokers:False game:"a b"', {"who": 1, "jokers": False, "game": "a b"}),
        ("/war duel basil game:Friday 20:00 New York wars:2", {"who": 1, "game": "Friday 20:00 New York", "wars": 2}),
    ],
)
def test_options_are_given_in_order_or_by_name(line, values):
    assert GRAMMAR.read(line)[1] == values


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("/war flop", "Did you mean /war flip?"),
        ("/", "Type / to see them all."),
        ("/war duel", "/war duel needs who: one of @basil, @cleo."),
        ("/war duel @zed", "For who, give one of @basil, @cleo."),
        ("/war duel basil wars:10", "For wars, give a whole number from 1 up to 9."),
        ("/war duel basil wars:" + "9" * 5000, "For wars, give a whole number from 1 up to 9."),
        ("/war duel basil who:cleo", "You gave who twice."),
        ("/war duel basil size:2", "/war duel has no option called size."),
        ("/war flip now", "/war flip has no place for “now”."),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_explained(line, error):
    with pytest.raises(BadInput) as raised:
        GRAMMAR.read(line)
    assert str(raised.value).endswith(error)


@pytest.mark.parametrize(
    ("line", "lines", "ready"),
    [
        ("/", ["/war duel ", "/war flip "], False),
        ("/fl", ["/war flip "], False),
        ("/war l", [], False),
        ("/war flip", [], True),
        ("/war duel", ["/war duel @basil ", "/war duel @cleo "], False),
        ("/war duel c", ["/war duel @cleo "], False),
        ("/war duel @cleo w", ["/war duel @cleo wars:"], False),
        ("/war duel @cleo mode:m", ["/war duel @cleo mode:marathon "], False),
        ("/war duel @cleo blitz 3 ", ["/war duel @cleo blitz 3 jokers:", "/war duel @cleo blitz 3 game:"], True),
        ("/war duel @cleo game:x", ['/war duel @cleo game:"x with 2" '], True),
        ("/war duel @zed ", [], False),
    ],
)
async def test_suggestions_complete_the_last_word(line, lines, ready):
    advice = await advise(GRAMMAR, line, autocomplete)

    assert ([each["line"] for each in advice["suggestions"]], advice["ready"]) == (lines, ready)


async def test_only_a_moderators_seat_is_offered_the_admin_commands(visit):
    channel = visit.world.channel.id
    assert (await visit.suggest(channel, "/war-admin"))["suggestions"]

    await visit.sit(visit.world.players[1].id)
    assert not (await visit.suggest(channel, "/war-admin"))["suggestions"]
