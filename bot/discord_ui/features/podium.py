"""The picture of a ranking's first three places."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot import art
from bot.discord_ui.frame import Picture
from bot.discord_ui.localizer import Localizer
from bot.model.player import Player

MOST_STEPS = 6


class Step(NamedTuple):
    rank: int
    player: Player
    score: art.Label
    has_scored: bool = True


def podium_picture(
    say: Localizer, heading: str, top: Sequence[Step], medals: int, own: Step | None = None, period: str | None = None
) -> Picture:
    """`medals` is how many people have a medal, including those for whom the picture has no room."""
    top = top[:MOST_STEPS]
    people = list(dict.fromkeys(each.player for each in (*top, own) if each))
    names = dict(zip(people, say.drawn_names(people), strict=True))

    def medallist(step: Step) -> art.Medallist:
        return art.Medallist(step.rank, names[step.player], step.score, step.has_scored)

    more = medals - len(top)
    draw = partial(
        art.draw_podium,
        say.label(heading, "★ ♛ ★"),
        list(map(medallist, top)),
        medallist(own) if own else None,
        subtitle=say.label(period, "★") if period else None,
        more=say.label(say("podium-more", count=more), f"+{more}") if more else None,
    )
    return Picture(draw, say("alt-podium", names=say.some_of([say.plain_name(each.player) for each in top], medals)))
