"""Recovering from dates that were stored while a clock was ahead, and would otherwise be waited for."""

from bot.model.records.daily import day_of
from bot.model.records.leaderboard import Rollover
from bot.model.timing import DAY
from bot.store.sqlite.database import Sql


async def bring_back(tx: Sql, now: float) -> None:
    """Correct or delete the stored dates that are over a day ahead of `now`.

    The day's grace allows for a small correction of the clock, as just after midnight, when a season has ended.
    """
    soon = now + DAY
    for rollover in (Rollover.WEEKLY, Rollover.MONTHLY):
        await tx.run(
            "UPDATE guilds SET season_ends_at = ? WHERE rollover = ? AND season_ends_at > ?",
            *(rollover.next_end(now), rollover, rollover.next_end(soon)),
        )
    await tx.run("UPDATE guilds SET removed_at = ? WHERE removed_at > ?", now, soon)
    await tx.run("UPDATE invitations SET saved_at = ? WHERE NOT open AND saved_at > ?", now, soon)
    await tx.run("UPDATE results SET trace = NULL WHERE trace IS NOT NULL AND ended_at > ?", soon)
    await tx.run("DELETE FROM unaccepted WHERE at > ?", soon)
    await tx.run("DELETE FROM daily_traces WHERE day > ?", day_of(soon))
