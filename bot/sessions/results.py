"""Entering a finished game in the records."""

from bot.engine import Outcome, Recap
from bot.model import scoring
from bot.model.results import Remark
from bot.model.table import Table
from bot.store import guilds, ledger
from bot.store.database import Sql


async def record(tx: Sql, table: Table, outcome: Outcome, recap: Recap, now: float) -> tuple[Remark, ...]:
    """Write each person's result, and return what the final board should mention."""
    settings = await guilds.settings(tx, table.place.guild_id)
    eligibility = scoring.Eligibility()
    if scoring.is_contested(table):
        today = scoring.start_of_day(now)
        people = {player.id: await ledger.activity(tx, player.id, today) for player in table.players if player.id}
        eligibility = scoring.under_the_cap(people, table.place.guild_id, settings.daily_cap)
    remarks = list(scoring.cap_remarks(eligibility, settings))
    for result in scoring.results_of(table, outcome, recap, eligibility, settings.season, now):
        before, after = await ledger.record(tx, result)
        remarks += scoring.personal_bests(result.seat, before, after)
    return tuple(remarks)
