"""What is stored comes back as it was."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, make_dataclass, replace
from typing import Any

import pytest

from bot import engine
from bot.engine import tactics
from bot.model import letters
from bot.model.errors import StoreError, UnreadableGame
from bot.model.game.board import Stage, State
from bot.model.game.setup import Mode, Setup
from bot.model.game.tactics.table import Picker
from bot.model.game.war import pace
from bot.model.game.war.state import Jump, Pace, Seat
from bot.model.gathering.invitation import Closed, Kind, Schedule
from bot.model.gathering.tournament import Match, Tournament
from bot.model.letters import Letter
from bot.model.place import Place, Shards
from bot.model.records.leaderboard import Rollover
from bot.model.records.results import Remark, RemarkKind
from bot.model.settings import GuildSettings, Threads
from bot.store import boards, codec, games, guilds, invitations, outbox, tournaments
from bot.store.saver import MOST_AT_ONCE, Saver
from tests.model.tables import AMBER, BASIL, BOT, CLEO, DEX, dealt, invitation, tactics_table

LETTERS = [kind for kind in vars(letters).values() if isinstance(kind, type) and Letter in kind.__bases__]
FAR_PLACE = Place(2**62, 2**61, "pt-BR", pictures=False, reachable=False, shard_key=2**39)


def unusual(value):
    """The value itself, once it is seen to leave no field at its default, where a field that was lost would hide."""
    assert {f.name for f in fields(value) if f.default is not MISSING and getattr(value, f.name) == f.default} == set()
    return value


async def test_a_game(db):
    table = dealt(players=(AMBER, BASIL, CLEO, BOT), **{o.name: o.values[-1] for o in engine.OPTIONS[1:]})
    game = engine.forfeit(engine.step(table.game)[0], 1)[0]
    game = engine.time_up(engine.flip(game, game.fighters[0])[0])[0]
    table = replace(
        table,
        place=unusual(FAR_PLACE),
        setup=replace(table.setup, minutes=7),
        seats=(Seat(Pace.AWAY, 1.5, 2.5, False, 3), *table.seats[1:]),
        game=game,
        origin=1e9,
        state=State.STOPPED,
        now=9.25,
        moved_at=3.0,
        first_flip_at=4.0,
        stakes_laid=True,
        jump=Jump(3, (1, -1, 0, 0)),
        hurried=(2,),
        stage=Stage(7, 2),
        began_at=1.5,
        owed=33.25,
        make_up_to=90,
        reminded=(1,),
        untouched=(1,),
    )

    await games.insert(db, unusual(table), wake=None)
    await games.close(db, table.id, table.state, remarks := (Remark(RemarkKind.COMEBACK, 1, 4),))

    assert await games.by_id(db, table.id) == table
    assert (await boards.notes(db, table)).remarks == remarks


@pytest.mark.parametrize("has_forfeited", [False, True])
async def test_a_game_of_tactics(db, has_forfeited):
    game = tactics.rebuild("vector-4", "ML HL")
    table = replace(
        tactics_table(place=FAR_PLACE, state=State.STOPPED, now=9.25, stage=Stage(7, 2)),
        game=tactics.forfeit(game, 1) if has_forfeited else game,
        seats=(Picker(tactics.Pick.HIGH, 0, True), Picker(None, 2, False, 1.5, (1, 2))),
        round_began_at=3.5,
        reminded=(1,),
        untouched=(1,),
    )
    await games.insert(db, unusual(table), None)

    assert await games.by_id(db, table.id) == table


async def test_an_invitation(db):
    stored = replace(
        invitation(Kind.CHALLENGE, AMBER, BASIL, BOT),
        place=FAR_PLACE,
        declined=(DEX, CLEO),
        rematch_of=7,
        host_seat=1,
        over_cap=3,
        host_plays=False,
        final=Setup(engine.Rules(wars=3), 4),
        schedule=unusual(Schedule(5.0, True, True, 2**62, True, 2**61, True, 7)),
        closed=Closed.MOVED,
        thread_id=2**60,
        most_seats=4,
        mode_changes=2,
    )

    # The holder is not stored, but read off the tournament that they won.
    await invitations.insert(db, unusual(replace(stored, holder=DEX)), "secret", now=0, sent_at=0)

    assert repr(await invitations.by_id(db, stored.id)) == repr(stored)


async def test_a_tournament(db):
    setup, matches = Setup(engine.Rules(rounds=3), 2), (unusual(Match(2, 3, 4, 5, winner=1)),)
    stored = Tournament(1, 2, FAR_PLACE, setup, "a:1", (AMBER, BASIL, CLEO), True, matches, State.FINISHED, 1)
    stored = replace(stored, final=Setup(engine.Rules(wars=3), 4), withdrawn=(2, 0), held_up=True, host_played=False)

    await tournaments.insert(db, unusual(stored))

    assert await tournaments.by_id(db, stored.id) == stored


async def test_a_servers_settings(db):
    stored = unusual(
        GuildSettings(
            Mode.BLITZ,
            False,
            Threads.ALWAYS,
            3,
            "de",
            4,
            {"down": 1, "short": "lose"},
            Rollover.WEEKLY,
            5.0,
            2**62,
            2**61,
            True,
            zone="Asia/Tokyo",
        )
    )

    await guilds.save(db, 1, stored)

    assert repr(await guilds.settings(db, 1)) == repr(stored)


async def test_a_game_is_saved_only_over_the_version_before_it(db):
    await games.insert(db, table := dealt(), wake=60)
    await games.save(db, ours := replace(pace.flip(table, 0), version=2), wake=60)

    with pytest.raises(StoreError, match="another process"):
        await games.save(db, replace(pace.flip(table, 1), version=2), wake=60)
    assert await games.by_id(db, table.id) == ours


async def test_a_game_that_has_ended_is_not_saved_over(db):
    await games.insert(db, table := dealt(), wake=60)
    await games.close(db, table.id, State.STOPPED)

    with pytest.raises(StoreError):
        await games.save(db, replace(table, version=2), wake=60)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("rules_version = 99", "rules version 99"),
        ("progress = '{'", "damaged"),
        ("progress = '[]'", "damaged"),
        ("progress = json_remove(progress, '$.battles')", "damaged"),
        ("progress = json_set(progress, '$.seats', json('[]'))", "damaged"),
        ("progress = json_set(progress, '$.flipped', json('[9]'))", "damaged"),
        ("setup = json_set(setup, '$.rules.players', 9)", "damaged"),
        ("look = 'null'", "damaged"),
    ],
)
async def test_a_game_that_cannot_be_read_is_refused_with_its_cause(db, damage, cause):
    await games.insert(db, table := dealt(), wake=60)
    await db.run(f"UPDATE games SET {damage}")

    with pytest.raises(UnreadableGame) as refused:
        await games.by_id(db, table.id)
    assert cause in refused.value.cause


async def test_moves_that_wait_together_are_one_write_and_a_stale_one_fails_alone(db, monkeypatch):
    tables = [replace(dealt(), id=n, place=Place(n, None)) for n in range(1, MOST_AT_ONCE + 3)]
    for table in tables:
        await games.insert(db, table, 0)
    moves = [replace(pace.flip(table, 0), version=table.version + (table.id != 2)) for table in tables]
    saver, save_all, sizes = Saver(db), games.save_all, []
    monkeypatch.setattr(games, "save_all", lambda sql, batch: sizes.append(len(batch)) or save_all(sql, batch))

    outcomes = await asyncio.gather(*(saver.save(move, 5) for move in moves), return_exceptions=True)

    assert sizes == [MOST_AT_ONCE, 2]
    assert [n for n, outcome in enumerate(outcomes, 1) if outcome] == [2] and isinstance(outcomes[1], StoreError)
    stored = [(await games.by_id(db, table.id)).game.flipped for table in tables]
    assert stored == [set() if table.id == 2 else {0} for table in tables]


async def test_cancelling_one_move_that_waits_leaves_the_rest_of_its_batch(db):
    tables = [replace(dealt(), id=n, place=Place(n, None)) for n in (1, 2)]
    for table in tables:
        await games.insert(db, table, 0)
    saver = Saver(db)

    async with db.exclusive():
        first, second = (asyncio.create_task(saver.save(replace(table, version=2), 5)) for table in tables)
        await asyncio.sleep(0)
        first.cancel()
    await second

    assert (await games.by_id(db, 2)).version == 2


@pytest.mark.parametrize("kind", LETTERS, ids=lambda kind: kind.__name__)
async def test_a_letter(db, kind):
    own = {
        f.name: {int: 2**62, bool: False, tuple[int, ...]: (3, 1)}[f.type] for f in fields(kind)[len(fields(Letter)) :]
    }
    await outbox.insert(db, stored := kind(FAR_PLACE, people=(AMBER, BASIL), **own), delay=3)

    [(key, channel_id, delay)] = await outbox.waiting(db, Shards())

    assert (channel_id, delay) == (FAR_PLACE.channel_id, 3)
    assert repr(await outbox.by_key(db, key)) == repr(replace(stored, key=key))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (int | str, "7"),
        (Jump | Stage | None, Stage(1, 2)),
        (tuple[int, str], (1, "2")),
        (tuple[int | str, ...], ("7",)),
        (frozenset[int], frozenset()),
        (Mapping[int, int], {1: 2}),
        (Any, (1, 2)),
        (make_dataclass("Inner", [("field", float | bool)]) | None, None),
    ],
)
def test_a_type_that_would_not_come_back_as_it_was_is_neither_written_nor_read(kind, value):
    model = make_dataclass("Model", [("field", kind)])

    with pytest.raises(codec.UnstorableType):
        codec.dumps(model(value))
    with pytest.raises(codec.UnstorableType):
        codec.build(model, {"field": value})


@pytest.mark.parametrize("value", [None, (Stage(1, 2), None)])
def test_an_optional_type_comes_back_whichever_way_round_it_is_written(value):
    model = make_dataclass("Model", [("field", None | tuple[None | Stage, ...])])  # noqa: RUF036

    assert repr(codec.build(model, json.loads(codec.dumps(model(value))))) == repr(model(value))
