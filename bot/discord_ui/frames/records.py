"""Leaderboards, a player's record, and past games."""

from bot.discord_ui.frames.badges import badge_fields
from bot.discord_ui.frames.frame import Button, Colour, Field, Frame, dotted, lines, paragraphs
from bot.discord_ui.frames.result import MEDALS
from bot.discord_ui.localizer import Localizer, timestamp
from bot.model.career import Career, PastGame, Rivalry
from bot.model.leaderboard import Leaderboard, Measure, Standing
from bot.model.names import told_apart
from bot.model.player import Player
from bot.model.predictions import CallRecord
from bot.model.results import LUCK_UNIT, RATED_GAMES, Mark, Tally


def leaderboard_frame(say: Localizer, leaderboard: Leaderboard) -> Frame:
    query, page = leaderboard
    own = page.own
    listed = {standing.player.id: standing.player for standing in filter(None, (*page.standings, own))}
    players = {player.id: player for player in told_apart(list(listed.values()))}

    def row(standing: Standing) -> str:
        name = say.name(players[standing.player.id])
        place = MEDALS.get(standing.rank, f"`#{standing.rank}`")
        mine = own is not None and standing.player.id == own.player.id
        return dotted(f"{place} **{name}**" if mine else f"{place} {name}", _score(say, query.by, standing.tally))

    def turn(label: str, to: int) -> Button:
        return Button(
            say(label),
            ("page", *query, max(to, 0), int(to > page.number)),
            disabled=not 0 <= to < page.pages,
        )

    if not page.standings:
        text = (
            say("leaderboard-empty-rate", games=RATED_GAMES) if query.by is Measure.RATE else say("leaderboard-empty")
        )
    else:
        text = paragraphs(lines(*map(row, page.standings)), row(own) if own and own not in page.standings else None)
    return Frame(
        title=dotted(say(f"leaderboard-{query.by}"), say(f"leaderboard-{query.period}", season=query.season)),
        text=text,
        colour=Colour.GOLD,
        footer=dotted(
            say(f"leaderboard-{query.scope}"),
            say("leaderboard-page", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
            say("luck-meaning") if query.by is Measure.LUCK else None,
        ),
        buttons=(turn("button-previous-page", page.number - 1), turn("button-next-page", page.number + 1))
        if page.pages > 1
        else (),
    )


def stats_frame(say: Localizer, player: Player, career: Career) -> Frame:
    tally, rival, name = career.tally, career.rival, say.name(player)
    elsewhere = career.everywhere and career.everywhere.games > tally.games and career.everywhere
    overall = say("stats-overall", record=_record(say, elsewhere)) if elsewhere else None
    extras = (
        *_call_fields(say, career.calls),
        *(badge_fields(say, career.badges) if career.badges is not None else ()),
    )
    if not tally.games:
        return Frame(say("stats-title", name=name), lines(say("stats-none", name=name), overall), fields=extras)
    facts = {
        "stats-rank": f"#{career.rank}" if career.rank else None,
        "stats-streak": say("stats-streaks", current=tally.streak, best=tally.best_streak),
        "stats-wars": str(tally.wars),
        "stats-pot": say("count-cards", count=tally.biggest_pot),
        "stats-comeback": say("stats-from", count=tally.comeback) if tally.comeback else None,
        "stats-luck": _luck(say, tally),
        "stats-titles": f"🏆 {career.titles}" if career.titles else None,
        "stats-rival": rival and f"{say.name(told_apart([rival.player, player])[0])} ({rival.wins}–{rival.losses})",
    }
    return Frame(
        title=say("stats-title", name=name),
        text=lines(f"**{_record(say, tally)}**", _score(say, Measure.RATE, tally), overall),
        fields=(*(Field(say(key), value, inline=True) for key, value in facts.items() if value), *extras),
        footer=dotted(say(f"stats-scope-{career.extent}"), say("luck-meaning")),
    )


def versus_frame(say: Localizer, player: Player, other: Player, rivalry: Rivalry | None) -> Frame:
    first, second = map(say.name, told_apart([player, other]))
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


def history_frame(say: Localizer, player: Player, games: list[PastGame]) -> Frame:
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


def game_summary(say: Localizer, game: PastGame, *, markdown: bool) -> str:
    name = say.name if markdown else say.plain_name
    opponents = say.all_of(
        name(player) for seat, player in enumerate(told_apart(game.players)) if seat != game.result.seat
    )
    summary = say(f"history-{game.result.verdict}", names=opponents, rounds=game.result.rounds)
    return dotted(summary, mark_of(say, game.result.mark))


def mark_of(say: Localizer, mark: Mark | None) -> str | None:
    return mark and say(f"mark-{mark}")


def _call_fields(say: Localizer, calls: CallRecord) -> list[Field]:
    if not calls.made:
        return []
    boldest = None if calls.boldest is None else say("stats-boldest", odds=say.chance(calls.boldest))
    return [Field(say("stats-calls"), dotted(say("stats-calls-right", right=calls.right, made=calls.made), boldest))]


def _record(say: Localizer, tally: Tally) -> str:
    counts = {"count-wins": tally.wins, "count-losses": tally.losses, "count-draws": tally.draws}
    return dotted(*(say(key, count=count) for key, count in counts.items()))


def _luck(say: Localizer, tally: Tally) -> str:
    return say.number(tally.luck / LUCK_UNIT, decimals=1 if tally.luck % (LUCK_UNIT // 2) == 0 else 2, sign="+")


def _score(say: Localizer, by: Measure, tally: Tally) -> str:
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
