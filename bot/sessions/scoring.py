"""What a finished game adds to the records."""

from collections.abc import Iterator

from bot.engine import Outcome, Recap
from bot.store import guilds, ledger
from bot.store.database import Sql
from bot.store.models import Remark, Table
from bot.store.tallies import Result, Tally, Verdict

GLOBAL_DAILY_CAP = 10
NOTABLE_POT = 10
NOTABLE_STREAK = 2


async def record(tx: Sql, table: Table, outcome: Outcome, recap: Recap) -> tuple[Remark, ...]:
    """Write each person's result, and return what the final board should mention."""
    guild_id, now = table.place.guild_id, table.origin + table.now
    people = {n: seat.player.id for n, seat in enumerate(table.seats) if seat.player.id}
    settings = await guilds.settings(tx, guild_id)
    contested = ranked = ranked_globally = False
    remarks: list[Remark] = []
    if guild_id and len(people) == len(table.seats):
        here, anywhere = await ledger.meetings_today(tx, list(people.values()), guild_id, now)
        contested, ranked, ranked_globally = True, here < settings.daily_cap, anywhere < GLOBAL_DAILY_CAP
        if not ranked:
            remarks.append(Remark("unranked-here" if ranked_globally else "unranked", value=settings.daily_cap))
        elif not ranked_globally:
            remarks.append(Remark("unranked-globally", value=GLOBAL_DAILY_CAP))
    for seat, user_id in people.items():
        won, pot, low = seat == outcome.winner, recap.biggest_pot(seat), recap.lowest_point(seat)
        result = Result(
            game_id=table.id,
            seat=seat,
            user_id=user_id,
            guild_id=guild_id,
            ended_at=now,
            season=settings.season,
            players=len(table.seats),
            rounds=table.game.rounds,
            verdict=Verdict.WIN if won else Verdict.DRAW if seat in outcome.drawn else Verdict.LOSS,
            wars=table.game.wars_won[seat],
            biggest_pot=pot.pot if pot else 0,
            comeback=low[0] if won and low and low[0] else None,
            contested=contested,
            ranked=ranked,
            ranked_globally=ranked_globally,
        )
        remarks += _bests(seat, *await ledger.record(tx, result))
    return tuple(remarks)


def _bests(seat: int, before: Tally, after: Tally) -> Iterator[Remark]:
    if after.streak >= NOTABLE_STREAK:
        yield Remark("best-streak" if after.best_streak > before.best_streak else "streak", seat, after.streak)
    # Everything in a first game is a personal best, so none of it is news.
    if before.games and after.biggest_pot > max(before.biggest_pot, NOTABLE_POT - 1):
        yield Remark("biggest-pot", seat, after.biggest_pot)
    if before.comeback and after.comeback and after.comeback < before.comeback:
        yield Remark("comeback", seat, after.comeback)
