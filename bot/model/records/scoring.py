"""What a finished game adds to the records, and whether it is ranked."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import permutations
from typing import NamedTuple

from bot.engine import Outcome, Recap
from bot.model.game import ending
from bot.model.game.table import Table
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.results import DAY, Remark, RemarkKind, Result, Tally, Verdict
from bot.model.settings import GuildSettings

GLOBAL_DAILY_CAP = 10
NOTABLE_POT = 10
NOTABLE_STREAK = 2


class Meeting(NamedTuple):
    """One opponent in a contested game that somebody finished."""

    guild_id: int
    counts_there: bool
    """It was ranked in its server, and has not been voided."""
    opponent_id: int | None
    trace: int | None = None
    """In place of the id, for an opponent who has since deleted their data."""


class Eligibility(NamedTuple):
    """Which leaderboards count a game."""

    contested: bool = False
    ranked: bool = False
    ranked_globally: bool = False


def is_contested(place: Place, players: Sequence[Player]) -> bool:
    """Between people only, in a server: the kind of game that leaderboards count."""
    return place.guild_id is not None and len(players) > 1 and all(player.id for player in players)


def start_of_day(now: float) -> float:
    return now - now % DAY


def trace_of(user_id: int, now: float) -> int:
    """A short hash that stays on a deleted person's results until midnight, so that deleting does not lift the cap.

    One person in 65,536 shares it. That is too many for it to identify anyone, and too few to cap the wrong person.
    """
    return int.from_bytes(sha256(f"{user_id}:{int(now // DAY)}".encode()).digest()[:2])


def under_the_cap(today: Mapping[int, list[Meeting]], guild_id: int | None, daily_cap: int, now: float) -> Eligibility:
    """A contested game is ranked unless some two of its people have reached the day's cap of games together."""
    pairs = [
        [meeting for meeting in today[one] if meeting.opponent_id == other or meeting.trace == trace_of(other, now)]
        for one, other in permutations(today, 2)
    ]
    here = max(sum(each.guild_id == guild_id and each.counts_there for each in meetings) for meetings in pairs)
    return Eligibility(True, here < daily_cap, max(map(len, pairs)) < GLOBAL_DAILY_CAP)


def loss_of(table: Table, seat: int, eligibility: Eligibility, season: int, now: float) -> Result:
    """A line of the ledger with nothing won in it."""
    user_id = table.players[seat].id
    assert user_id
    return Result(
        game_id=table.id,
        seat=seat,
        user_id=user_id,
        guild_id=table.place.guild_id,
        ended_at=now,
        season=season,
        players=len(table.players),
        rounds=table.game.rounds,
        verdict=Verdict.LOSS,
        wars=0,
        biggest_pot=0,
        comeback=None,
        **eligibility._asdict(),
    )


def results_of(
    table: Table, outcome: Outcome, recap: Recap, eligibility: Eligibility, season: int, now: float
) -> list[Result]:
    """A line of the ledger for each person at the table."""
    results = []
    for seat, player in enumerate(table.players):
        if player.id is None:
            continue
        won, rounds_won = seat == outcome.winner, ending.rounds_won(table.game.script, recap, seat)
        result = loss_of(table, seat, eligibility, season, now)._replace(
            verdict=Verdict.WIN if won else Verdict.DRAW if seat in outcome.drawn else Verdict.LOSS,
            wars=sum(round_.depth > 0 for round_ in rounds_won),
            biggest_pot=max((round_.pot for round_ in rounds_won), default=0),
            comeback=ending.comeback(recap, seat) if won else None,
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
