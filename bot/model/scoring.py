"""What a finished game adds to the records, and whether it is ranked."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from bot.engine import Outcome, Recap
from bot.model import ending
from bot.model.results import DAY, Remark, RemarkKind, Result, Tally, Verdict
from bot.model.settings import GuildSettings
from bot.model.table import Table

GLOBAL_DAILY_CAP = 10
NOTABLE_POT = 10
NOTABLE_STREAK = 2


class Meeting(NamedTuple):
    """A contested game that somebody finished. An opponent is None if they have since deleted their data."""

    guild_id: int
    ended_at: float
    opponents: frozenset[int | None]


class Activity(NamedTuple):
    """What the daily cap needs to know of one person."""

    today: list[Meeting]
    first_result_at: float | None


class Eligibility(NamedTuple):
    """Which leaderboards count a game."""

    contested: bool = False
    ranked: bool = False
    ranked_globally: bool = False


def is_contested(table: Table) -> bool:
    """Between people only, in a server: the kind of game that leaderboards count."""
    return table.place.guild_id is not None and all(player.id for player in table.players)


def start_of_day(now: float) -> float:
    return now - now % DAY


def under_the_cap(people: Mapping[int, Activity], guild_id: int | None, daily_cap: int) -> Eligibility:
    """A contested game is ranked unless some two of its people have reached the day's cap of games together."""
    pairs = [_meetings(people[one], other, people[other]) for one, other in permutations(people, 2)]
    here = max(sum(meeting.guild_id == guild_id for meeting in meetings) for meetings in pairs)
    return Eligibility(True, here < daily_cap, max(map(len, pairs)) < GLOBAL_DAILY_CAP)


def results_of(
    table: Table, outcome: Outcome, recap: Recap, eligibility: Eligibility, season: int, now: float
) -> list[Result]:
    """A line of the ledger for each person at the table."""
    results = []
    for seat, player in enumerate(table.players):
        if player.id is None:
            continue
        won, rounds_won = seat == outcome.winner, ending.rounds_won(table.game.script, recap, seat)
        result = Result(
            game_id=table.id,
            seat=seat,
            user_id=player.id,
            guild_id=table.place.guild_id,
            ended_at=now,
            season=season,
            players=len(table.players),
            rounds=table.game.rounds,
            verdict=Verdict.WIN if won else Verdict.DRAW if seat in outcome.drawn else Verdict.LOSS,
            wars=sum(round_.depth > 0 for round_ in rounds_won),
            biggest_pot=max((round_.pot for round_ in rounds_won), default=0),
            comeback=ending.comeback(recap, seat) if won else None,
            **eligibility._asdict(),
        )
        results.append(result)
    return results


def cap_remarks(eligibility: Eligibility, settings: GuildSettings) -> Iterator[Remark]:
    if eligibility.contested and not eligibility.ranked:
        kind = RemarkKind.UNRANKED_HERE if eligibility.ranked_globally else RemarkKind.UNRANKED
        yield Remark(kind, value=settings.daily_cap)
    elif eligibility.contested and not eligibility.ranked_globally:
        yield Remark(RemarkKind.UNRANKED_GLOBALLY, value=GLOBAL_DAILY_CAP)


def personal_bests(seat: int, before: Tally, after: Tally) -> Iterator[Remark]:
    if after.streak >= NOTABLE_STREAK:
        kind = RemarkKind.BEST_STREAK if after.best_streak > before.best_streak else RemarkKind.STREAK
        yield Remark(kind, seat, after.streak)
    # Everything in a first game is a personal best, so none of it is news.
    if before.games and after.biggest_pot > before.biggest_pot and after.biggest_pot >= NOTABLE_POT:
        yield Remark(RemarkKind.BIGGEST_POT, seat, after.biggest_pot)
    if before.comeback and after.comeback and after.comeback < before.comeback:
        yield Remark(RemarkKind.COMEBACK, seat, after.comeback)


def _meetings(one: Activity, other_id: int, other: Activity) -> list[Meeting]:
    """Today's games between two people.

    Deleting one's data must not lift the cap. So a game against a deleted player counts too, if the other person
    could be that player come back: if they had no result by the time that it ended.
    """
    return [
        meeting
        for meeting in one.today
        if other_id in meeting.opponents
        or (None in meeting.opponents and (other.first_result_at is None or other.first_result_at > meeting.ended_at))
    ]
