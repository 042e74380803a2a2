"""Entering games and titles in the records."""

from collections.abc import Sequence

from bot.engine import Outcome, Recap
from bot.model.game.board import Notes
from bot.model.game.predictions import Prediction, predictions_count
from bot.model.game.table import Table
from bot.model.gathering.bracket import rounds
from bot.model.gathering.tournament import Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records import badges, scoring
from bot.model.records.badges import Award, Badge
from bot.records import honours
from bot.records.seasons import Seasons
from bot.store import guilds, ledger, predictions
from bot.store.sqlite.database import Sql, Transaction


class Ledger:
    """The sessions' `Scorekeeper`, which says what each method is for."""

    def __init__(self, seasons: Seasons) -> None:
        self._seasons = seasons

    async def enter_game(self, tx: Transaction, table: Table, outcome: Outcome, recap: Recap, now: float) -> Notes:
        settings = await self._seasons.settings_at(tx, table.place.guild_id, now)
        eligibility = await _eligibility(tx, table.place, table.players, settings.daily_cap, now)
        remarks, awards = list(scoring.cap_remarks(eligibility, settings)), []
        for result in scoring.results_of(table, outcome, recap, eligibility, settings.season, now):
            before, after, everywhere = await ledger.record(tx, result)
            remarks += scoring.personal_bests(result.seat, before, after)
            earned = badges.for_playing(result.seat, table.game.script, outcome, recap, everywhere)
            awards += [Award(badge, table.players[result.seat]) for badge in earned]
        right, for_predicting = await _settle_predictions(tx, table.id, outcome)
        new = await honours.award(tx, awards + for_predicting, table.place.guild_id, table.id)
        return Notes(remarks=tuple(remarks), right_predictions=right, awards=new)

    async def enter_loss(self, tx: Transaction, table: Table, seat: int, now: float) -> None:
        settings = await self._seasons.settings_at(tx, table.place.guild_id, now)
        eligibility = await _eligibility(tx, table.place, table.players, settings.daily_cap, now)
        await ledger.record(tx, scoring.loss_of(table, seat, eligibility, settings.season, now))

    async def enter_title(self, tx: Transaction, tournament: Tournament) -> bool:
        assert tournament.champion is not None
        final = rounds(tournament)[-1][0].match
        award = Award(Badge.TOURNAMENT, tournament.entrants[tournament.champion])
        return bool(await honours.award(tx, [award], tournament.place.guild_id, final.game_id if final else None))

    async def cap_reached(self, sql: Sql, place: Place, players: Sequence[Player], now: float) -> int | None:
        if not scoring.is_contested(place, players):
            return None
        cap = (await guilds.settings(sql, place.guild_id)).daily_cap
        return None if (await _eligibility(sql, place, players, cap, now)).ranked else cap


async def _eligibility(
    sql: Sql, place: Place, players: Sequence[Player], daily_cap: int, now: float
) -> scoring.Eligibility:
    if not scoring.is_contested(place, players):
        return scoring.Eligibility()
    since = scoring.start_of_day(now)
    today = {player.id: await ledger.meetings(sql, player.id, since) for player in players if player.id}
    return scoring.under_the_cap(today, place.guild_id, daily_cap, now)


async def _settle_predictions(tx: Sql, game_id: int, outcome: Outcome) -> tuple[tuple[Prediction, ...], list[Award]]:
    if not predictions_count(outcome):
        return (), []
    await predictions.settle(tx, game_id, outcome.winner)
    right = await predictions.right_predictions(tx, game_id)
    totals = await predictions.totals_of_the_right(tx, game_id) if right else {}
    return right, [
        Award(badge, each.player)
        for each in right
        for badge in badges.for_predicting(each, totals[each.player.id or 0])
    ]
