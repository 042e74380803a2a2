"""Leaderboards, a player's record, and past games."""

from typing import NamedTuple

from bot.discord_ui.frames.frame import Button, Colour, Field, Frame, dotted, lines, paragraphs
from bot.discord_ui.voice import Voice, timestamp
from bot.store.careers import PastGame, Rivalry
from bot.store.models import Player
from bot.store.rankings import Measure, Page, Ranking, Standing
from bot.store.tallies import EVERYWHERE, LUCK_UNIT, RATED_GAMES, Period, Tally

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Record(NamedTuple):
    tally: Tally
    scope: str
    """Which games these are: `server`, `everywhere` or `shared` with the reader."""
    rank: int | None
    rival: Rivalry | None
    titles: int
    everywhere: Tally | None


def leaderboard_frame(say: Voice, ranking: Ranking, period: Period, season: int, page: Page) -> Frame:
    scope = "global" if ranking.scope == EVERYWHERE else "server"
    own = page.own

    def row(standing: Standing) -> str:
        name = say.name(standing.name)
        place = MEDALS.get(standing.rank, f"`#{standing.rank}`")
        mine = own is not None and standing.user_id == own.user_id
        return dotted(f"{place} **{name}**" if mine else f"{place} {name}", _score(say, ranking.by, standing.tally))

    def turn(label: str, to: int) -> Button:
        return Button(
            say(label),
            ("page", scope, period, season, ranking.by, max(to, 0), int(to > page.number)),
            disabled=not 0 <= to < page.pages,
        )

    if not page.standings:
        text = say("board-empty-rate", games=RATED_GAMES) if ranking.by is Measure.RATE else say("board-empty")
    else:
        text = paragraphs(lines(*map(row, page.standings)), row(own) if own and own not in page.standings else None)
    return Frame(
        title=dotted(say(f"board-{ranking.by}"), say(f"board-{period}", season=season)),
        text=text,
        colour=Colour.GOLD,
        footer=dotted(
            say(f"board-{scope}"),
            say("board-page", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
            say("luck-meaning") if ranking.by is Measure.LUCK else None,
        ),
        buttons=(turn("button-previous-page", page.number - 1), turn("button-next-page", page.number + 1))
        if page.pages > 1
        else (),
    )


def stats_frame(say: Voice, player: Player, record: Record) -> Frame:
    tally, rival, name = record.tally, record.rival, say.name(player)
    elsewhere = record.everywhere and record.everywhere.games > tally.games and record.everywhere
    overall = say("stats-overall", record=_record(say, elsewhere)) if elsewhere else None
    if not tally.games:
        return Frame(say("stats-title", name=name), lines(say("stats-none", name=name), overall))
    facts = {
        "rank": f"#{record.rank}" if record.rank else None,
        "streak": say("stats-streaks", current=tally.streak, best=tally.best_streak),
        "wars": str(tally.wars),
        "pot": say("count-cards", count=tally.biggest_pot),
        "comeback": say("stats-from", count=tally.comeback) if tally.comeback else None,
        "luck": _luck(say, tally),
        "titles": f"🏆 {record.titles}" if record.titles else None,
        "rival": rival and f"{say.name(rival.name)} ({rival.wins}–{rival.losses})",
    }
    return Frame(
        title=say("stats-title", name=name),
        text=lines(f"**{_record(say, tally)}**", _score(say, Measure.RATE, tally), overall),
        fields=tuple(Field(say(f"stats-{key}"), value, inline=True) for key, value in facts.items() if value),
        footer=dotted(say(f"stats-scope-{record.scope}"), say("luck-meaning")),
    )


def versus_frame(say: Voice, player: Player, other: Player, rivalry: Rivalry | None) -> Frame:
    first, second = say.name(player), say.name(other)
    title = say("versus", first=first, second=second)
    if rivalry is None:
        return Frame(title, say("versus-none"))
    neither = rivalry.games - rivalry.wins - rivalry.losses
    return Frame(
        title,
        lines(
            f"{first} **{rivalry.wins}–{rivalry.losses}** {second}",
            say("versus-games", count=rivalry.games),
            say("versus-neither", count=neither) if neither else None,
        ),
    )


def history_frame(say: Voice, player: Player, games: list[PastGame]) -> Frame:
    rows = (
        dotted(
            f"`#{game.result.game_id}` " + game_summary(say, game, markdown=True),
            timestamp(game.result.ended_at),
        )
        for game in games
    )
    return Frame(
        title=say("history-title", name=say.name(player)),
        text=lines(*rows) or say("stats-none", name=say.name(player)),
        footer=say("history-footer") if games else "",
        buttons=tuple(
            Button(f"#{game.result.game_id}", ("replay", game.result.game_id), row=n // 5)
            for n, game in enumerate(games)
        ),
    )


def game_summary(say: Voice, game: PastGame, *, markdown: bool) -> str:
    name = say.name if markdown else say.plain_name
    opponents = say.all_of(name(player) for seat, player in enumerate(game.players) if seat != game.result.seat)
    return say(f"history-{game.result.verdict}", names=opponents, rounds=game.result.rounds)


def _record(say: Voice, tally: Tally) -> str:
    counts = {"wins": tally.wins, "losses": tally.losses, "draws": tally.draws}
    return dotted(*(say(f"count-{what}", count=count) for what, count in counts.items()))


def _luck(say: Voice, tally: Tally) -> str:
    return say.number(tally.luck / LUCK_UNIT, decimals=1 if tally.luck % (LUCK_UNIT // 2) == 0 else 2, sign="+")


def _score(say: Voice, by: Measure, tally: Tally) -> str:
    match by:
        case Measure.WINS:
            return dotted(say("count-wins", count=tally.wins), say("count-games", count=tally.games))
        case Measure.RATE:
            return say("score-rate", percent=say.number(100 * tally.wins / tally.games), count=tally.games)
        case Measure.STREAK:
            return say("score-streak", count=tally.best_streak)
        case Measure.WARS:
            return say("count-wars", count=tally.wars)
        case Measure.LUCK:
            return dotted(_luck(say, tally), say("count-games", count=tally.games))
