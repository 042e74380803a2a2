"""What a clock that was ahead has stored is not waited for."""

from bot.model.records.leaderboard import Rollover
from bot.model.timing import DAY
from bot.store import future_dates

NOW = 1_800_000_000
WRONG = NOW + 180 * DAY


async def test_a_seasons_end_and_a_removal_come_back_and_short_lived_traces_go(db):
    rows = [(1, "weekly", WRONG, None), (2, "monthly", WRONG, None), (3, "manual", None, WRONG), (4, "manual", None, 5)]
    await db.insert("guilds (id, rollover, season_ends_at, removed_at)", rows)
    await db.insert("unaccepted", [(1, 2, 1, WRONG), (1, 2, 2, NOW)])
    await db.insert("daily_traces", [(9999, 1)])

    await future_dates.bring_back(db, NOW)

    assert [tuple(row) for row in await db.run("SELECT season_ends_at, removed_at FROM guilds")] == [
        (Rollover.WEEKLY.next_end(NOW), None),
        (Rollover.MONTHLY.next_end(NOW), None),
        (None, NOW),
        (None, 5),
    ]
    assert [at for (at,) in await db.run("SELECT at FROM unaccepted UNION SELECT day FROM daily_traces")] == [NOW]


async def test_a_small_correction_just_after_a_season_has_ended_does_not_end_the_next(db):
    midnight = Rollover.WEEKLY.next_end(NOW)
    await db.insert("guilds (id, rollover, season_ends_at)", [(1, "weekly", midnight + 7 * DAY)])

    await future_dates.bring_back(db, midnight - 3)

    assert await db.number("SELECT season_ends_at FROM guilds") == midnight + 7 * DAY
