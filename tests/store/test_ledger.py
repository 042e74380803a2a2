"""The totals beside the ledger equal a recount, whatever has happened."""

import asyncio
import tempfile
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from itertools import count, groupby
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot import engine
from bot.engine import Ending, Outcome, Rules
from bot.model.game.table import Table, seats_for
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.results import DAY
from bot.records.ledger import Ledger
from bot.records.seasons import Seasons
from bot.runtime.process import Runtime
from bot.store import games, guilds, ledger, people, personal, removal
from bot.store.sqlite import files
from bot.store.sqlite.database import Database
from tests.clocks import ManualTime

users, servers = st.integers(1, 5), st.sampled_from([10, 20])
play = st.tuples(
    st.just("play"),
    servers | st.none(),
    st.lists(users | st.just(0), min_size=2, max_size=4, unique=True),
    st.integers(0, 3) | st.none(),
    st.sampled_from([0, 0, 0, 1, 6, 30]),
)
other = st.one_of(
    st.tuples(st.just("void"), servers, st.integers(1, 12), st.booleans()),
    st.tuples(st.just("season"), servers),
    st.tuples(st.just("cap"), servers, st.integers(1, 3)),
    st.tuples(st.just("erase"), users),
    st.tuples(st.just("hide"), users, st.booleans()),
    st.tuples(st.just("drop"), servers),
)


async def carry_out(db, actions):
    ids, now = count(1), 1_800_000_000.0
    record = Ledger(Seasons(Runtime(db, ManualTime()))).enter_game
    for action in actions:
        match action:
            case ("play", guild_id, user_ids, winner, days):
                now += days * DAY
                game = engine.play_out(engine.deal(str(now), Rules(players=len(user_ids), rounds=12)))
                seats = tuple(Player(user or None, "name", not user, "username") for user in user_ids)
                table = Table(
                    game_id := next(ids), 1, Place(game_id, guild_id), 0, seats, seats_for(seats), game, origin=now
                )
                outcome = (
                    Outcome(Ending.DRAW, None, (0, 1)) if winner is None else Outcome(Ending.COUNT, winner % len(seats))
                )
                async with db.transaction() as tx:
                    await games.insert(tx, table, None)
                    await people.remember(tx, guild_id, seats)
                    await record(tx, table, outcome, engine.recap(game.script), now)
            case ("void", guild_id, game_id, voided):
                async with db.transaction() as tx:
                    await ledger.set_voided(tx, guild_id, game_id, voided)
            case ("season", guild_id):
                before = await guilds.settings(db, guild_id)
                await guilds.save(db, guild_id, replace(before, season=before.season + 1))
            case ("cap", guild_id, cap):
                await guilds.save(db, guild_id, replace(await guilds.settings(db, guild_id), daily_cap=cap))
            case ("erase", user_id):
                async with db.transaction() as tx:
                    await personal.erase(tx, user_id)
            case ("hide", user_id, hidden):
                await people.choose(db, Player(user_id, "name"), hidden=hidden)
            case ("drop", guild_id):
                while not await removal.drop_server(db, guild_id):
                    pass


def recount(results, hidden):
    """Written apart from the store's own arithmetic, so that the two can disagree."""
    boards = defaultdict(list)
    for r in results:
        day = datetime.fromtimestamp(r["ended_at"], UTC)
        dated = ["all", f"{day.year}-{day.month:02}", "{}-W{:02}".format(*day.isocalendar())]
        keys = [] if r["voided"] else [(scope, "career") for scope in {0, r["guild_id"] or 0}]
        if r["ranked"] and not r["voided"]:
            keys += [(r["guild_id"], period) for period in (*dated, f"season {r['season']}")]
        if r["ranked_globally"] and r["user_id"] not in hidden:
            keys += [(0, period) for period in dated]
        for key in keys:
            boards[*key, r["user_id"]].append(r)
    return {key: totals(rows) for key, rows in boards.items()}


def totals(rows):
    won = [r["verdict"] == "win" for r in rows]
    runs = [len(list(run)) for is_win, run in groupby(won) if is_win]
    return (
        len(rows),
        sum(won),
        sum(r["verdict"] == "draw" for r in rows),
        sum(r["wars"] for r in rows),
        12 * (sum(won) - sum(Fraction(1, r["players"]) for r in rows)),
        runs[-1] if won[-1] else 0,
        max(runs, default=0),
        max(r["biggest_pot"] for r in rows),
        min((r["comeback"] for r in rows if r["comeback"]), default=None),
        sum(won) / len(rows) if len(rows) >= 10 else None,
    )


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.lists(st.tuples(st.lists(play, min_size=1, max_size=6), other), min_size=3, max_size=10))
def test_tallies_equal_a_recount(spells):
    actions = [action for games_played, then in spells for action in (*games_played, then)]

    async def check(path):
        files.prepare(path)
        async with Database.open(path) as db:
            await carry_out(db, actions)
            results = await db.run("SELECT * FROM results WHERE user_id IS NOT NULL ORDER BY id")
            hidden = {row["id"] for row in await db.run("SELECT id FROM users WHERE hidden")}
            kept = {tuple(row[:3]): tuple(row[3:]) for row in await db.run("SELECT * FROM tallies")}
        assert kept == recount(results, hidden)

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(check(Path(folder, "war.db")))
