"""What a finished game adds to the records, and whether it is ranked."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import permutations
from typing import NamedTuple

from bot.engine import Ending
from bot.model.game.board import ROUNDS_TO_EARN, Board
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.results import Remark, RemarkKind, Result, Tally, Verdict
from bot.model.settings import GuildSettings
from bot.model.timing import DAY

GLOBAL_DAILY_CAP = 10
NOTABLE_POT = 10
NOTABLE_STREAK = 2


class Meeting(NamedTuple):
    """One opponent in a contested game that somebody finished."""

    guild_id: int
    ranked: bool
    """Whether the game counted towards its server's daily cap. A void does not undo that."""
    opponent_id: int | None
    trace: int | None = None
    """The `trace_of` hash that replaces the id of an opponent who has since deleted their data."""


class Eligibility(NamedTuple):
    """Which leaderboards count a game."""

    contested: bool = False
    ranked: bool = False
    ranked_globally: bool = False


def is_contested(place: Place, players: Sequence[Player]) -> bool:
    """Whether a game is between people only, in a server. Leaderboards count no other kind."""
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
    here = max(sum(each.guild_id == guild_id and each.ranked for each in meetings) for meetings in pairs)
    return Eligibility(True, here < daily_cap, max(map(len, pairs)) < GLOBAL_DAILY_CAP)


def results_of(board: Board, eligibility: Eligibility, season: int, now: float) -> Iterator[Result]:
    """A line of the ledger for each person at a finished game's table."""
    assert board.outcome
    for seat, player in enumerate(board.players):
        if player.id is None:
            continue
        won, stats = seat == board.outcome.winner, board.seat_stats(seat)
        unearned, has_acted = won and board.is_unearned, seat not in board.untouched
        yield Result(
            game_id=board.id,
            seat=seat,
            user_id=player.id,
            guild_id=board.place.guild_id,
            ended_at=now,
            season=season,
            players=len(board.players),
            rounds=board.rounds,
            verdict=Verdict.WIN if won else Verdict.DRAW if seat in board.outcome.drawn else Verdict.LOSS,
            wars=stats.wars,
            biggest_pot=stats.biggest_pot,
            comeback=None if unearned else stats.comeback,
            game=board.setup.game,
            unearned=unearned,
            played=has_acted and board.has_played(seat),
            feats=" ".join(stats.feats) if has_acted and not unearned else "",
            **eligibility._asdict(),
        )


def win_remarks(board: Board, eligibility: Eligibility) -> Iterator[Remark]:
    """Say whether a win by forfeit, or without a move, counts. A game over the cap is unranked, so it gets nothing."""
    outcome = board.outcome if eligibility.ranked or not eligibility.contested else None
    if outcome is None or outcome.winner is None or not board.players[outcome.winner].id:
        return
    is_by_forfeit = outcome.ending is Ending.FORFEIT
    if outcome.winner in board.untouched and (board.rounds >= ROUNDS_TO_EARN or not is_by_forfeit):
        yield Remark(RemarkKind.NEVER_ACTED, outcome.winner)
    elif is_by_forfeit:
        kind = RemarkKind.FORFEIT_UNEARNED if board.is_unearned else RemarkKind.FORFEIT_COUNTS
        yield Remark(kind, outcome.winner, ROUNDS_TO_EARN)


def rank_remarks(seat: int, before: int | None, after: int | None) -> Iterator[Remark]:
    if after and after != before:
        yield Remark(RemarkKind.FELL if before and after > before else RemarkKind.ROSE, seat, after)


def cap_remarks(eligibility: Eligibility, settings: GuildSettings) -> Iterator[Remark]:
    if eligibility.contested and not eligibility.ranked:
        kind = RemarkKind.UNRANKED_HERE if eligibility.ranked_globally else RemarkKind.UNRANKED
        yield Remark(kind, value=settings.daily_cap)
    elif eligibility.contested and not eligibility.ranked_globally:
        yield Remark(RemarkKind.UNRANKED_GLOBALLY, value=GLOBAL_DAILY_CAP)


def personal_bests(seat: int, before: Tally, after: Tally) -> Iterator[Remark]:
    if after.streak >= NOTABLE_STREAK and after.streak > before.streak:
        kind = RemarkKind.BEST_STREAK if after.best_streak > before.best_streak else RemarkKind.STREAK
        yield Remark(kind, seat, after.streak)
    # Everything in a first game is a personal best, so none of it is news.
    if before.games and after.biggest_pot > before.biggest_pot and after.biggest_pot >= NOTABLE_POT:
        yield Remark(RemarkKind.BIGGEST_POT, seat, after.biggest_pot)
    if before.comeback and after.comeback and after.comeback < before.comeback:
        yield Remark(RemarkKind.COMEBACK, seat, after.comeback)
