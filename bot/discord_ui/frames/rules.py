"""A table's rules in words."""

from bot.discord_ui.frames.frame import Field, Frame, dotted, lines
from bot.discord_ui.voice import Voice
from bot.engine import MAX_ROUNDS, Fighters, Rules, Short, Winnings
from bot.store.models import Setup


def rules_line(say: Voice, setup: Setup) -> str:
    return dotted(_goal(say, setup), *(say(f"rule-{variant}") for variant in _variants(setup.rules)))


def help_frame(say: Voice, setup: Setup, *, table_at_hand: bool) -> Frame:
    rules, variants = setup.rules, _variants(setup.rules)
    topics = [
        "addition" if rules.addition else "plain",
        *(["jokers"] if rules.jokers else []),
        f"winnings-{rules.winnings}",
        f"short-{rules.short}",
        *([f"fighters-{rules.fighters}"] if rules.players > 2 or "fighters-everyone" in variants else []),
        *(["count"] if setup.minutes or rules.rounds < MAX_ROUNDS else []),
    ]
    explained = lines(f"{_goal(say, setup)}.", *(f"- {say(f'explain-{topic}')}" for topic in topics))
    return Frame(
        title=say("help-title"),
        text=say("help-intro"),
        fields=(
            Field(say("help-this-table" if table_at_hand else "help-usual-rules"), explained),
            *(Field(say(f"help-{part}-title"), say(f"help-{part}")) for part in ("pace", "commands", "fair")),
        ),
    )


def _goal(say: Voice, setup: Setup) -> str:
    rules = setup.rules
    goals = [say("goal-all-cards")]
    if rules.wars:
        goals.append(say("goal-wars", count=rules.wars))
    if rules.rounds < MAX_ROUNDS:
        goals.append(say("goal-rounds", count=rules.rounds))
    if setup.minutes:
        goals.append(say("goal-minutes", count=setup.minutes))
    return say("goal", goals=say.all_of(goals, "list-or"))


def _variants(rules: Rules) -> list[str]:
    """The options that differ from plain War."""
    chosen = {
        "jokers": rules.jokers,
        "addition": rules.addition,
        f"winnings-{rules.winnings}": rules.winnings is not Winnings.SHUFFLE,
        "short-last-card": rules.short is Short.LAST_CARD,
        "fighters-everyone": rules.fighters is Fighters.EVERYONE,
    }
    return [variant for variant, on in chosen.items() if on]
