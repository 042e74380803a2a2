"""War's rules in words.

An option of the rules is worded by its name: `rule-KEY` is its few words on an invitation, and `explain-KEY` its line
in the help. KEY is the name, followed by the value if that is one of an enum.
"""

from collections.abc import Iterator

from bot import engine
from bot.discord_ui.features.game.live import HowToPlay
from bot.discord_ui.frame import dotted, lines
from bot.discord_ui.localizer import Localizer
from bot.engine import MAX_ROUNDS, Option, Rules
from bot.model.game.setup import GOALS, TAPS_PER_MINUTE, Setup

VARIANTS = tuple(option for option in engine.OPTIONS if option.name not in ("players", *GOALS))
"""The options that change how a round is played. The other options show in the seats and in the goal."""


def rules_line(say: Localizer, setup: Setup) -> str:
    return dotted(goal_line(say, setup), house_rules(say, setup.rules))


def house_rules(say: Localizer, rules: Rules) -> str:
    chosen = (option for option in VARIANTS if option.of(rules) != option.default)
    return dotted(*(_worded(say, f"rule-{_key(option, rules)}", rules) for option in chosen))


def goal_line(say: Localizer, setup: Setup) -> str:
    return say("goal", goals=say.all_of([say("goal-all-cards"), *_limits(say, setup)], "list-or"))


def nearest_goal(say: Localizer, setup: Setup) -> str:
    return say("goal", goals=next(_limits(say, setup), say("goal-all-cards")))


def length_line(say: Localizer, setup: Setup) -> str:
    return say("invite-length", taps=setup.usual_taps, minutes=max(1, round(setup.usual_taps / TAPS_PER_MINUTE)))


def how_to_play(say: Localizer, setup: Setup) -> HowToPlay:
    points = (f"- {_worded(say, key, setup.rules)}" for key in _help_keys(setup))
    explained = lines(say("sentence", words=goal_line(say, setup)), *points)
    return HowToPlay(say("help-title"), say("help-intro", peace=int(setup.rules.peace)), explained, say("help-pace"))


def _limits(say: Localizer, setup: Setup) -> Iterator[str]:
    """The ways in which a game can end before somebody has all the cards."""
    if setup.rules.wars:
        yield say("goal-wars", count=setup.rules.wars)
    if setup.rules.rounds < MAX_ROUNDS:
        yield say("goal-rounds", count=setup.rules.rounds)
    if setup.minutes:
        yield say("goal-minutes", count=setup.minutes)


def _help_keys(setup: Setup) -> Iterator[str]:
    rules = setup.rules
    # This line also says how many cards a war takes, so `down` needs no line of its own.
    yield "explain-addition" if rules.addition else "explain-plain"
    for option in VARIANTS:
        is_chosen = option.of(rules) != option.default
        # Each value of an enum is a rule to explain, but between two seats there is no question of who fights.
        always = option.kind not in (bool, int) and (option.name != "fighters" or rules.players > 2)
        if (is_chosen or always) and option.name not in ("addition", "down"):
            yield f"explain-{_key(option, rules)}"
    if setup.minutes or rules.rounds < MAX_ROUNDS:
        yield "explain-count"


def _key(option: Option, rules: Rules) -> str:
    name = option.name.replace("_", "-")
    return name if option.kind in (bool, int) else f"{name}-{option.of(rules)}"


def _worded(say: Localizer, key: str, rules: Rules) -> str:
    """The numbers of a war come from the rules, never from the catalogue, so that no option can make them wrong."""
    return say(key, down=rules.cards_down)
