"""Every tally and honour equals a count from nothing, whatever has happened."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fractions import Fraction
from itertools import combinations, count, groupby
from random import Random

import pytest

from bot.engine import Ending, Outcome
from bot.model.game.board import SeatStats, State
from bot.model.game.setup import MODES, Mode, Setup
from bot.model.gathering.tournament import Match, Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Badge
from bot.model.timing import DAY
from bot.records.ledger import Ledger
from bot.records.seasons import Seasons
from bot.runtime.process import Runtime
from bot.store import deletion, games, guilds, honours, ledger, people, rankings, removal, tournaments
from tests.clocks import ManualTime
from tests.effort import sample
from tests.model.tables import dealt

USERS, SERVERS = range(1, 6), (10, 20)


@dataclass
class Played:
    """A finished board, as far as the records look at one."""

    id: int
    place: Place
    setup: Setup
    players: tuple
    outcome: Outcome
    is_unearned: bool
    rounds: int = 12
    untouched: tuple = ()

    def has_played(self, seat):
        return self.id % 9 != seat

    def seat_stats(self, seat):
        return SeatStats(
            seat + 1, self.id % 20, self.id % 7 or None, (Badge.ACE_THIEF,) if self.id % 11 == seat else ()
        )


def random_actions(chance):
    def play():
        seats = chance.sample([0, *USERS], chance.choice([2, 2, 2, 3]))
        how = chance.choice(["war", "war", "war", "tactics", "unearned", "title"])
        return (
            "play",
            chance.choice([*SERVERS, 10, None]),
            seats,
            chance.choice([0, 0, 1, 2, None]),
            chance.choice([0] * 12 + [1, 6, 30]),
            how,
        )

    for _ in range(25):
        yield from (play() for _ in range(chance.randint(1, 5)))
        server, user, is_on = chance.choice([*SERVERS, 10]), chance.choice(USERS), chance.random() < 0.6
        void, exclude = ("void", server, chance.random(), is_on), ("exclude", server, user, is_on)
        others = [
            ("season", server),
            ("cap", server, chance.randint(1, 2)),
            ("erase", user),
            ("hide", user, is_on),
            ("drop", server),
        ]
        yield from chance.choices([void, exclude, *others], [8, 3, 4, 2, 1.5, 1, 0.3], k=2)


async def carry_out(db, actions, caps=None):
    """Returns the ids of the results of each champion who deleted their data, by server and season.

    `caps` is given each game's daily cap.
    """
    caps = {} if caps is None else caps
    ids, now, former = count(1), 1_800_000_000.0, defaultdict(list)
    record = Ledger(Seasons(Runtime(db, ManualTime()))).enter_game
    for action in actions:
        match action:
            case ("play", guild_id, user_ids, winner, days, *how):
                now += days * DAY
                seats = tuple(Player(user or None, "name", not user, "username") for user in user_ids)
                table = replace(dealt(players=seats), id=(number := next(ids)), place=Place(number, guild_id))
                outcome = (
                    Outcome(Ending.DRAW, None, (0, 1)) if winner is None else Outcome(Ending.COUNT, winner % len(seats))
                )
                setup = MODES[Mode.TACTICS if how == ["tactics"] else Mode.CLASSIC]
                async with db.transaction() as tx:
                    await guilds.register(tx, guild_id)
                    caps[number] = (await guilds.settings(tx, guild_id)).daily_cap
                    await games.insert(tx, table, None)
                    await people.remember(tx, guild_id, seats)
                    await record(tx, Played(number, table.place, setup, seats, outcome, how == ["unearned"]), now)
                    if how in (["title"], ["unearned"]) and guild_id and winner is not None:
                        cup = Tournament(number, 1, table.place, setup, "", seats, False, (Match(1, 1, number, 1),))
                        await tournaments.insert(tx, replace(cup, state=State.FINISHED, champion=outcome.winner))
            case ("void", guild_id, which, voided):
                found = await db.run("SELECT game_id FROM results WHERE guild_id = ? AND voided != ?", guild_id, voided)
                async with db.transaction() as tx:
                    await ledger.set_voided(tx, guild_id, found[int(which * len(found))][0] if found else 0, voided)
            case ("exclude", guild_id, user_id, excluded):
                await guilds.register(db, guild_id)
                await rankings.set_excluded(db, guild_id, user_id, excluded)
            case ("season", guild_id):
                before = await guilds.settings(db, guild_id)
                await guilds.save(db, guild_id, replace(before, season=before.season + 1))
            case ("cap", guild_id, cap):
                await guilds.save(db, guild_id, replace(await guilds.settings(db, guild_id), daily_cap=cap))
            case ("erase", user_id):
                theirs = "SELECT id FROM results WHERE (guild_id, season, user_id) = (?, ?, ?)"
                boards = [await crowns_by_hand(db, former, kind) for kind in ("%", "tactics")]
                for key in {key for board in boards for key, (_, holders) in board.items() if user_id in holders}:
                    former[key].append({row[0] for row in await db.run(theirs, *key, user_id)})
                async with db.transaction() as tx:
                    await deletion.delete_person(tx, user_id, now, lambda *_: asyncio.sleep(0))
            case ("hide", user_id, hidden):
                await people.choose(db, Player(user_id, "name"), hidden=hidden)
            case ("drop", guild_id):
                while not await removal.drop_server(db, guild_id):
                    pass
                former = defaultdict(list, {key: wins for key, wins in former.items() if key[0] != guild_id})
    return former


# All below is written apart from the store's own arithmetic, so that the two can disagree.


def recount(results, hidden):
    boards = defaultdict(list)
    for r in results:
        day = datetime.fromtimestamp(r["ended_at"], UTC)
        dated = ["all", f"{day.year}-{day.month:02}", "{}-W{:02}".format(*day.isocalendar())]
        keys = [] if r["voided"] else [(scope, "career") for scope in {0, r["guild_id"] or 0}]
        if r["ranked"] and not r["voided"] and not r["unearned"]:
            keys += [(r["guild_id"], period) for period in (*dated, f"season {r['season']}")]
        if r["ranked_globally"] and r["user_id"] not in hidden and not r["unearned"]:
            keys += [(0, period) for period in dated]
        if r["game"] == "tactics":
            keys += [(scope, f"{period} tactics") for scope, period in keys]
        for key in keys:
            boards[*key, r["user_id"]].append(r)
    return {key: totals(rows) for key, rows in boards.items()}


def totals(rows):
    won = [r["verdict"] == "win" for r in rows]
    for_streaks = [r["verdict"] == "win" for r in rows if not r["unearned"]]
    runs = [len(list(run)) for is_win, run in groupby(for_streaks) if is_win]
    by_chance = [r for r in rows if r["game"] == "war" and not r["unearned"]]
    return (
        len(rows),
        sum(won),
        sum(r["verdict"] == "draw" for r in rows),
        sum(r["wars"] for r in rows),
        12 * sum((r["verdict"] == "win") - Fraction(1, r["players"]) for r in by_chance),
        runs[-1] if for_streaks[-1:] == [True] else 0,
        max(runs, default=0),
        max(r["biggest_pot"] for r in rows),
        min((r["comeback"] for r in rows if r["comeback"]), default=None),
        sum(won) / len(rows) if len(rows) >= 10 else None,
        sum(r["unearned"] for r in rows),
    )


async def crowns_by_hand(db, former, kind="%"):
    """The most wins of each closed season, and who has them. None is a former player."""
    excluded = set(map(tuple, await db.run("SELECT guild_id, user_id FROM exclusions")))
    this_season, seasons = dict(await db.run("SELECT id, season FROM guilds")), defaultdict(Counter)
    query = "SELECT * FROM results WHERE ranked AND NOT voided AND NOT unearned AND game LIKE ?"
    for r in (counted := await db.run(query, kind)):
        if (
            r["user_id"]
            and r["verdict"] == "win"
            and r["season"] < this_season[r["guild_id"]]
            and (r["guild_id"], r["user_id"]) not in excluded
        ):
            seasons[r["guild_id"], r["season"]][r["user_id"]] += 1
    won = {r["id"] for r in counted if r["verdict"] == "win"}
    scores = {
        key: [*seasons[key].items(), *((None, len(ids & won)) for ids in former[key])] for key in {*seasons, *former}
    }
    best = {key: most for key, each in scores.items() if (most := max((wins for _, wins in each), default=0))}
    return {key: (most, Counter(user for user, wins in scores[key] if wins == most)) for key, most in best.items()}


def check_the_cap(results, caps):
    """`caps` has each game's, as it was when the game ended. No void, undo or deletion since has any bearing."""
    met = Counter()
    for _, rows in groupby(results, lambda r: r["game_id"]):
        game, *_ = rows = list(rows)
        users = sorted(r["user_id"] for r in rows if r["user_id"])
        pairs = [(game["guild_id"], game["ended_at"] // DAY, *pair) for pair in combinations(users, 2)]
        if game["ranked"]:
            assert all(met[pair] < caps[game["game_id"]] for pair in pairs)
            met.update(pairs)


@pytest.mark.parametrize("seed", sample(range(19, 119), one_in=20))
async def test_every_tally_and_honour_equals_a_count_from_nothing(db, seed):
    former = await carry_out(db, random_actions(Random(seed)), caps := {})

    everyones = await db.run("SELECT * FROM results ORDER BY id")
    results, crowns = [r for r in everyones if r["user_id"]], await crowns_by_hand(db, former)
    tallies = recount(results, {row["id"] for row in await db.run("SELECT id FROM users WHERE hidden")})
    assert {
        tuple(row[:3]): tuple(row[3:]) for row in await db.run("SELECT * FROM tallies WHERE user_id > 0")
    } == tallies
    check_the_cap(everyones, caps)
    assert crowns == {
        (server, season): (top[0].tally.wins, Counter(each.player.id for each in top))
        for server in SERVERS
        for season, top in (await honours.crowns(db, server)).items()
    }
    cups = {row["id"] for row in await db.run("SELECT id FROM tournaments")}
    for user_id in USERS:
        own = [r for r in results if r["user_id"] == user_id and not r["voided"] and not r["unearned"]]
        titles = sum(r["game_id"] in cups and r["verdict"] == "win" for r in own)
        crowned = sum(user_id in holders for _, holders in crowns.values())
        earned = {
            Badge.FIRST_WIN: any(r["verdict"] == "win" for r in own),
            Badge.STREAK: "wwwww" in "".join(r["verdict"][0] for r in own),
            Badge.VETERAN: len(own) >= 50,
            Badge.ACE_THIEF: any(r["game_id"] % 11 == r["seat"] for r in own),
            Badge.TOURNAMENT: titles,
            Badge.SEASON: crowned,
        }
        deeds = await honours.deeds(db, user_id)
        assert (deeds.titles, deeds.crowns, deeds.badges) == (
            titles,
            crowned,
            [badge for badge in earned if earned[badge]],
        )
