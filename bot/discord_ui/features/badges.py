"""Badges: announcing new ones, and showing a person's collection."""

from collections.abc import Iterator, Sequence

from bot.discord_ui.context import Context
from bot.discord_ui.features.predictions import MOST_NAMED
from bot.discord_ui.frame import Colour, Field, Frame, dotted, lines
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.model.player import Player, told_apart
from bot.model.records import badges
from bot.model.records.badges import GOALS, Award, Badge, Deeds
from bot.runtime.throttle import Cost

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
    **GOALS,
    Badge.ACE_THIEF: badges.THIEF_ACES,
    Badge.LONG_SHOT: round(100 * badges.LONG_SHOT_ODDS),
    Badge.BRINK: badges.BRINK_CARDS,
    Badge.BOLD_CALL: round(100 * badges.BOLD_ODDS),
}


def award_lines(say: Localizer, awards: Sequence[Award]) -> Iterator[str]:
    """Yields one line for each group of players who earned the same badges."""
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


def held_field(say: Localizer, held: Sequence[Badge]) -> Field:
    return Field(say("badges-held", count=len(held), all=len(Badge)), dotted(*(_title(say, badge) for badge in held)))


@button("badges", private=True, cost=Cost.LOOKUP)
async def badges_to_earn(ctx: Context) -> None:
    await ctx.tell(goals_frame(ctx.say, ctx.asker.player, await ctx.lookups.deeds(ctx.asker)))


def goals_frame(say: Localizer, player: Player, deeds: Deeds) -> Frame:
    held, progress = deeds.badges, deeds.progress

    def goal(badge: Badge) -> str:
        how = f"{ICONS[badge]} {say(f'badge-{badge}-how', count=FIGURES.get(badge, 0))}"
        return dotted(
            how, f"**{say('badge-progress', count=progress[badge], goal=GOALS[badge])}**" if badge in GOALS else None
        )

    goals = lines(*(goal(badge) for badge in Badge if badge not in held))
    return Frame(say("badges-to-earn", name=say.name(player)), goals or say("badges-complete"), Colour.GOLD)


def _title(say: Localizer, badge: Badge) -> str:
    # No-break spaces keep a badge's title on one line.
    return f"{ICONS[badge]} {say(f'badge-{badge}')}".replace(" ", "\u00a0")
