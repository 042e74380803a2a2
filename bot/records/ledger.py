"""Entering games and titles in the records."""

from collections.abc import Sequence

from bot.model.game.board import Board, Notes
from bot.model.game.predictions import Prediction, PredictionRecord, predictions_count
from bot.model.gathering.tournament import Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records import scoring
from bot.model.records.badges import Award, Deeds
from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import season_ranking
from bot.model.records.results import Result
from bot.records.seasons import Seasons
from bot.store import boards, guilds, honours, ledger, predictions, rankings
from bot.store.sqlite.database import Sql, Transaction


class Ledger:
    """Implements `Scorekeeper`, in `sessions/scorekeeper.py`, which says what each method is for."""

    def __init__(self, seasons: Seasons) -> None:
        self._seasons = seasons

    async def enter_game(self, tx: Transaction, board: Board, now: float) -> Notes:
        settings = await self._seasons.settings_at(tx, board.place.guild_id, now)
        eligibility = await _eligibility(tx, board.place, board.players, settings.daily_cap, now)
        results = list(scoring.results_of(board, eligibility, settings.season, now))
        remarks = [*scoring.win_remarks(board, eligibility), *scoring.cap_remarks(eligibility, settings)]
        awards = []
        ranks_before = [await _rank(tx, result) for result in results]
        for result in results:
            feats, unplayed = await honours.feats(tx, result.user_id), await honours.unplayed(tx, result.user_id)
            here, everywhere = await ledger.record(tx, result)
            remarks += scoring.personal_bests(result.seat, here, here.plus(result))
            earlier = Deeds(everywhere, feats, unplayed=unplayed)
            awards += [Award(badge, board.players[result.seat]) for badge in earlier.plus(result).new_since(earlier)]
        for result, before in zip(results, ranks_before, strict=True):
            remarks += scoring.rank_remarks(result.seat, before, await _rank(tx, result))
        right, for_predicting = await _settle_predictions(tx, board)
        await boards.note_awards(tx, board.id, awards := awards + for_predicting)
        return Notes(remarks=tuple(remarks), right_predictions=right, awards=tuple(awards))

    async def titles_with(self, sql: Sql, tournament: Tournament) -> int:
        assert tournament.champion is not None
        user_id = tournament.entrants[tournament.champion].id
        counts = await honours.gives_title(sql, tournament.id)
        return await honours.titles(sql, GameFilter(user_id)) if user_id and counts else 0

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


async def _rank(sql: Sql, result: Result) -> int | None:
    """Returns the player's rank this season, or None if the result cannot bear on it."""
    if not (result.guild_id and result.ranked):
        return None
    return await rankings.rank_by_wins(sql, season_ranking(result.guild_id, result.season), result.user_id)


async def _settle_predictions(tx: Sql, board: Board) -> tuple[tuple[Prediction, ...], list[Award]]:
    if not (board.outcome and predictions_count(board.outcome)):
        return (), []
    await predictions.settle(tx, board.id, board.outcome.winner)
    right, awards = await predictions.right_predictions(tx, board.id), []
    records = await predictions.records_of_the_right(tx, board.id) if right else {}
    for each in right:
        before = records.get(each.player.id or 0, PredictionRecord())
        earned = Deeds(predictions=before.plus_right(each)).new_since(Deeds(predictions=before))
        awards += [Award(badge, each.player) for badge in earned]
    return right, awards
