"""Playing the daily deal. It has no channel and no clock, so a try is only its row, and a pick is one transaction."""

import asyncio
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot import engine
from bot.engine import tactics
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.moves import DOUBLE_TAP_SECONDS, Choose
from bot.model.letters import DailyOver
from bot.model.player import Player
from bot.model.records.daily import (
    DAYS_OPEN,
    PLAYER,
    ClosedDeal,
    Daily,
    DailyTable,
    Deal,
    Ending,
    Span,
    answered,
    day_of,
    is_open,
    rebuilt,
    streak_of,
)
from bot.model.records.review import Review, review_of
from bot.runtime.process import Runtime
from bot.store import daily, daily_tables, deletion, guilds, people, rankings
from bot.store.daily import Try
from bot.store.sqlite.database import Sql

DAILY_CHECK_SECONDS = 60.0
COUNTING_PAUSE_SECONDS = 1.0


class DailyDeal:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._shards, self._outbox = runtime.db, runtime.clock, runtime.shards, runtime.outbox
        self._alarms = runtime.alarms
        self._deals = LRUCache[int, Deal](2 * DAYS_OPEN)
        self._counting = asyncio.Lock()

    async def resume(self, asker: Asker, day: int | None = None) -> Daily:
        """Returns the asker's try at that day's deal, which begins now if need be.

        The default is today's deal, or yesterday's if the asker is in the middle of that and has not begun today's.
        """
        if day is None:
            today, sql = self.today, self._db.reader
            last, this = [await daily.try_of(sql, each, asker.user_id) for each in (today - 1, today)]
            day = today - 1 if last and last.picks and last.score is None and not (this and this.picks) else today
        return await self._play(asker, day, None)

    async def pick(self, asker: Asker, day: int, choice: Choose) -> Daily:
        """A button from an earlier round picks nothing, and nor does the second half of a double tap."""
        return await self._play(asker, day, choice)

    async def is_under_way(self, asker: Asker) -> bool:
        tries = [await daily.try_of(self._db.reader, self.today - ago, asker.user_id) for ago in range(DAYS_OPEN)]
        return any(each and each.score is None and (each.picks or not ago) for ago, each in enumerate(tries))

    async def review(self, asker: Asker, day: int, house: Player) -> Review:
        return await asyncio.to_thread(review_of, await self._finished(asker, day), (asker.player, house), PLAYER)

    async def share(self, asker: Asker, day: int, post: Callable[[tactics.View, int], Awaitable[object]]) -> None:
        """Post a finished try and its deal's best score, at most once in a channel. `post` returns None if it fails."""
        game, posted = await self._finished(asker, day), None
        if not asker.replies_are_public:
            raise Refusal("replies-private")
        if not await daily.note_share(self._db, day, asker.user_id, asker.channel_id, asker.guild_id):
            raise Refusal("already-shared")
        try:
            posted = await post(game.view, (await self._deal(day)).scores.best)
        finally:
            if posted is None:
                await daily.forget_share(self._db, day, asker.user_id, asker.channel_id)

    async def table(self, asker: Asker, span: Span, page: int = 0) -> DailyTable:
        if asker.guild_id is None:
            raise Refusal("daily-needs-server")
        return await daily_tables.with_streaks(self._db.reader, await self._table(asker, span, self.today, page))

    async def best(self, guild_id: int, day: int) -> tuple[DailyTable, ClosedDeal | None]:
        """Returns a server's table for a day that is over, and the deal that closed when that day ended."""
        return await daily_tables.table(self._db.reader, guild_id, Span.TODAY, day), await self._closed(day + 1)

    async def post_those_due(self) -> None:
        yesterday = self.today - 1
        for guild_id in await daily.posts_due(self._db.reader, self._shards, yesterday):
            async with self._db.transaction() as tx:
                await daily.note_posted(tx, guild_id, yesterday)
                settings = await guilds.settings(tx, guild_id)
                if settings.results_channel and (await daily_tables.table(tx, guild_id, Span.TODAY, yesterday)).rows:
                    await self._outbox.put(tx, DailyOver(settings.place(guild_id, settings.results_channel), yesterday))

    async def count_stored_deals(self) -> bool:
        """Count the scores of one stored deal that has no best score yet. Returns True when none was left to count."""
        for day in await daily.uncounted(self._db.reader):
            await self._deal(day)
            return False
        return True

    @property
    def today(self) -> int:
        return day_of(self._clock.now())

    async def _deal(self, day: int) -> Deal:
        """Returns a day's deal. The first caller waits while all the ways to play it are scored in a thread."""
        if deal := self._deals.get(day):
            return deal
        async with self._counting:
            seed = await daily.seed(self._db.reader, day)
            if (scores := await daily.scores(self._db.reader, day)) is None:
                await daily.save_deal(
                    self._db, day, seed, scores := await asyncio.to_thread(tactics.count_scores, seed)
                )
        self._deals[day] = deal = Deal(day, seed, scores)
        return deal

    async def _play(self, asker: Asker, day: int, choice: Choose | None) -> Daily:
        if not is_open(day, today := self.today):
            raise Refusal("daily-over")
        deal, user_id = await self._deal(day), asker.user_id
        async with self._db.transaction() as tx:
            if await _began_before_deletion(tx, day, user_id):
                raise Refusal("daily-spent")
            saved = await daily.try_of(tx, day, user_id) or Try("", None, late=False)
            game = rebuilt(deal.seed, saved.picks)
            is_current = choice and choice.round == len(game.view.rounds) + 1 and not game.view.outcome
            if choice and is_current and self._alarms.is_first_within(DOUBLE_TAP_SECONDS, ("daily pick", user_id)):
                view = (game := answered(game, choice.pick)).view
                saved = Try(
                    tactics.written_picks(view.rounds), view.points[PLAYER] if view.outcome else None, day < today
                )
            await daily.save(tx, day, user_id, saved)
            await people.remember(tx, asker.guild_id, [asker.player])
            if asker.guild_id:
                await guilds.register(tx, asker.guild_id)
                await daily.enter(tx, day, user_id, asker.guild_id)
        return await self._shown(asker, deal, today, game.view, saved)

    async def _shown(self, asker: Asker, deal: Deal, today: int, view: tactics.View, saved: Try) -> Daily:
        sql, user_id, shown = (
            self._db.reader,
            asker.user_id,
            Daily(deal.day, today, view, engine.fingerprint(deal.seed)),
        )
        if view.rounds and not view.outcome and deal.day == today:
            return shown
        other_day = today - 1 if deal.day == today else today
        other = await daily.try_of(sql, other_day, user_id)
        is_done = (other and other.score is not None) or await _began_before_deletion(sql, other_day, user_id)
        shown = shown._replace(offers_other=not is_done)
        if not view.outcome:
            if view.rounds:
                return shown
            # A newcomer is not offered yesterday's deal, as they have missed nothing and have enough to take in.
            return (
                shown
                if await daily.has_finished_any(sql, user_id)
                else shown._replace(is_first=True, offers_other=False)
            )
        ending = Ending(
            best=deal.scores.best,
            beaten=deal.scores.beaten(shown.score),
            streak=streak_of(await daily.runs(sql, user_id, today), today),
            is_late=saved.late,
            table=await self._table(asker, Span.TODAY, today) if asker.guild_id and deal.day == today else None,
            closed=await self._closed(today),
        )
        return shown._replace(ending=ending)

    async def _table(self, asker: Asker, span: Span, day: int, page: int = 0) -> DailyTable:
        sql, guild_id = self._db.reader, asker.guild_id or 0
        found = await daily_tables.table(sql, guild_id, span, day, page, asker.user_id)
        return found._replace(
            excluded=asker.player if await rankings.is_excluded(sql, guild_id, asker.user_id) else None
        )

    async def _closed(self, today: int) -> ClosedDeal | None:
        """The deal that closed as that day began, if anybody played it."""
        day, sql = min(today, self.today) - DAYS_OPEN, self._db.reader
        return ClosedDeal(day, await daily.seed(sql, day)) if await daily.was_dealt(sql, day) else None

    async def _finished(self, asker: Asker, day: int) -> tactics.Duel:
        """Returns the asker's finished try at the deal of any day, open or closed."""
        saved = await daily.try_of(self._db.reader, day, asker.user_id)
        if saved is None or saved.score is None:
            raise Refusal("stale-button")
        return rebuilt(await daily.seed(self._db.reader, day), saved.picks)


async def _began_before_deletion(sql: Sql, day: int, user_id: int) -> bool:
    """Whether this person began that day's deal, and then deleted their data."""
    return await daily.has_trace(sql, day, deletion.user_hash(user_id))
