"""Playing the daily deal. It has no channel and no clock, so a try is only its row, and a pick is one transaction."""

from bot import engine
from bot.engine import tactics
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.moves import DOUBLE_TAP_SECONDS, Choose
from bot.model.letters import DailyOver
from bot.model.records.daily import PLAYER, Daily, DailyBest, answered, day_of, rebuilt, seed_of
from bot.runtime.process import Runtime
from bot.sessions import lobby
from bot.store import daily, deletion, guilds, people, rankings
from bot.store.sqlite.database import Sql, Transaction

DAILY_CHECK_SECONDS = 60.0


class DailyDeal:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._shards, self._outbox = runtime.db, runtime.clock, runtime.shards, runtime.outbox
        self._alarms = runtime.alarms

    async def resume(self, asker: Asker) -> Daily:
        """Today's try as it stands, which begins now if need be."""
        async with self._db.transaction() as tx:
            day = day_of(self._clock.now())
            return await self._keep(tx, asker, day, await self._game(tx, asker, day))

    async def pick(self, asker: Asker, day: int, choice: Choose) -> Daily:
        """A button from an earlier round picks nothing, and nor does the second half of a double tap."""
        async with self._db.transaction() as tx:
            if day != day_of(self._clock.now()):
                raise Refusal("daily-over")
            game = await self._game(tx, asker, day)
            is_current = choice.round == len(game.view.rounds) + 1 and not game.view.outcome
            if is_current and self._alarms.first_in(DOUBLE_TAP_SECONDS, ("daily pick", asker.user_id)):
                game = answered(game, choice.pick)
            return await self._keep(tx, asker, day, game)

    async def to_share(self, asker: Asker, day: int) -> tactics.View:
        """A finished try, of any day."""
        secret, picks = await daily.secret(self._db, day), await daily.picks(self._db, day, asker.user_id)
        if not (secret and picks and (view := rebuilt(seed_of(secret, day), picks).view).outcome):
            raise Refusal("stale-button")
        if not asker.replies_are_public:
            raise Refusal("replies-private")
        return view

    async def post_those_due(self) -> None:
        yesterday = day_of(self._clock.now()) - 1
        for guild_id in await daily.posts_due(self._db.reader, self._shards, yesterday):
            async with self._db.transaction() as tx:
                await daily.note_posted(tx, guild_id, yesterday)
                settings = await guilds.settings(tx, guild_id)
                if settings.results_channel and await daily.scores(tx, yesterday, guild_id):
                    await self._outbox.put(tx, DailyOver(settings.place(guild_id, settings.results_channel), yesterday))

    async def best(self, guild_id: int, day: int) -> DailyBest:
        secret = await daily.secret(self._db.reader, day)
        return DailyBest(day, await daily.scores(self._db.reader, day, guild_id), seed_of(secret or "", day))

    async def _game(self, tx: Transaction, asker: Asker, day: int) -> tactics.Duel:
        picks = await daily.picks(tx, day, asker.user_id)
        if picks is None and await daily.has_trace(tx, day, deletion.fingerprint(asker.user_id)):
            raise Refusal("daily-spent")
        secret = await daily.secret(tx, day) or await daily.deal(tx, day, lobby.new_secret())
        return rebuilt(seed_of(secret, day), picks or "")

    async def _keep(self, tx: Sql, asker: Asker, day: int, game: tactics.Duel) -> Daily:
        view, user_id, guild_id = game.view, asker.user_id, asker.guild_id
        score = view.points[PLAYER] if view.outcome else None
        await daily.save(tx, day, user_id, tactics.written_picks(view.rounds), score)
        await people.remember(tx, guild_id, [asker.player])
        if guild_id:
            await guilds.register(tx, guild_id)
            await daily.enter(tx, day, user_id, guild_id)
        shown = Daily(day, view, engine.fingerprint(game.seed))
        if not view.outcome:
            return shown
        scores = await daily.scores(tx, day, guild_id) if guild_id else []
        rank = next((each.rank for each in scores if each.player.id == user_id), None)
        last_secret = await daily.secret(tx, day - 1)
        return shown._replace(
            yesterdays_seed=last_secret and seed_of(last_secret, day - 1),
            streak=await daily.streak(tx, day, user_id),
            rank=rank,
            among=len(scores),
            is_excluded=await rankings.is_excluded(tx, guild_id, user_id),
        )
