"""What moderators are shown."""

from collections.abc import Sequence

from bot import text
from bot.discord_ui.frames.badges import award_lines
from bot.discord_ui.frames.frame import Colour, Field, Frame, lines, mentions, paragraphs, small
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.localizer import Localizer
from bot.model.badges import Award
from bot.model.leaderboard import PAGE_SIZE, Standing
from bot.model.names import told_apart
from bot.model.settings import GuildSettings

MOST_MENTIONED = 20


def settings_frame(say: Localizer, settings: GuildSettings, excluded: Sequence[int], *, saved: bool) -> Frame:
    language = text.say(settings.language, "language-name") if settings.language else say("choice-language-auto")
    shown = {
        "settings-mode": say(f"choice-mode-{settings.mode}"),
        "settings-pictures": say("settings-pictures-value", on=int(settings.pictures)),
        "settings-threads": say(f"choice-threads-{settings.threads}"),
        "settings-cap": say("settings-cap-value", count=settings.daily_cap),
        "settings-language": language,
        "settings-season": str(settings.season),
    }
    fields = tuple(Field(say(key), value, inline=True) for key, value in shown.items())
    if settings.usual:
        fields += (
            Field(say("settings-usual"), lines(rules_line(say, settings.setup()), small(say("settings-usual-clear")))),
        )
    if excluded:
        people = [mentions([user_id]) for user_id in excluded[:MOST_MENTIONED]]
        fields += (Field(say("settings-excluded"), say.some_of(people, len(excluded))),)
    return Frame(say("settings-saved" if saved else "settings-title"), say("settings-text"), fields=fields)


def season_frame(say: Localizer, season: int, leaders: list[Standing], awards: Sequence[Award]) -> Frame:
    if leaders:
        names = say.some_of(
            [f"**{say.name(player)}**" for player in told_apart([each.player for each in leaders[:PAGE_SIZE]])],
            len(leaders),
        )
        crowning = say("season-crowned", names=names, count=len(leaders), wins=leaders[0].tally.wins)
    else:
        crowning = say("season-empty")
    news = paragraphs(
        lines(crowning, *award_lines(say, awards)), say("season-next", season=season + 1, last=str(season))
    )
    return Frame(say("season-title", season=season), news, Colour.GOLD)
