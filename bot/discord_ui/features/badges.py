"""Badges: announcing new ones, and showing a person's collection."""

from collections.abc import Collection, Iterator, Sequence

from bot.discord_ui.features.predictions import MOST_NAMED
from bot.discord_ui.frame import Field, dotted, lines
from bot.discord_ui.localizer import Localizer
from bot.model.player import Player, told_apart
from bot.model.records import badges
from bot.model.records.badges import Award, Badge

ICONS = {
    Badge.FIRST_WIN: "🌱",
    Badge.FULL_TABLE: "🪑",
    Badge.STREAK: "⚡",
    Badge.VETERAN: "🎖️",
    Badge.TRIPLE_WAR: "🔥",
    Badge.ACE_THIEF: "🦝",
    Badge.LONG_SHOT: "🎲",
    Badge.BRINK: "🧗",
    Badge.BOLD_CALL: "🎯",
    Badge.SEER: "🔮",
    Badge.TOURNAMENT: "🏆",
    Badge.SEASON: "👑",
}
FIGURES = {
    Badge.STREAK: badges.STREAK_WINS,
    Badge.VETERAN: badges.VETERAN_GAMES,
    Badge.ACE_THIEF: badges.THIEF_ACES,
    Badge.LONG_SHOT: round(100 * badges.LONG_SHOT_ODDS),
    Badge.BRINK: badges.BRINK_CARDS,
    Badge.BOLD_CALL: round(100 * badges.BOLD_ODDS),
    Badge.SEER: badges.SEER_PREDICTIONS,
}


def award_lines(say: Localizer, awards: Sequence[Award]) -> Iterator[str]:
    """One line for all who earned the same badges."""
    earned: dict[Player, list[Badge]] = {}
    for badge, player in awards:
        earned.setdefault(player, []).append(badge)
    groups: dict[tuple[Badge, ...], list[Player]] = {}
    for player, own in earned.items():
        groups.setdefault(tuple(own), []).append(player)
    for shared, players in groups.items():
        names = [f"**{say.name(player)}**" for player in told_apart(players[:MOST_NAMED])]
        titles = say.all_of(_title(say, badge) for badge in shared)
        yield say("badges-earned", names=say.some_of(names, len(players)), count=len(players), badges=titles)


def badge_fields(say: Localizer, held: Collection[Badge]) -> Iterator[Field]:
    if held:
        titles = (_title(say, badge) for badge in Badge if badge in held)
        yield Field(say("badges-held", count=len(held), all=len(Badge)), dotted(*titles))
    if missing := [badge for badge in Badge if badge not in held]:
        goals = (f"{ICONS[badge]} {say(f'badge-{badge}-how', count=FIGURES.get(badge, 0))}" for badge in missing)
        yield Field(say("badges-to-earn"), lines(*goals))


def _title(say: Localizer, badge: Badge) -> str:
    # Joined by no-break spaces, so that a line never ends inside one.
    return f"{ICONS[badge]} {say(f'badge-{badge}')}".replace(" ", "\u00a0")
