"""Who flips when: players' moves, and what a table does by itself. A move takes a table, and returns the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot import engine
from bot.engine import Event, Game, PotWon, RanOut, TooShort, WarDeclared
from bot.model.errors import Refusal
from bot.model.game.table import Jump, Pace, Table

FRAME_SECONDS = 2.0
"""Between the moves of a table that is playing by itself."""
STALL_SECONDS = 5.0
"""From a battle's first flip until a waiting player may turn the missing cards."""
AUTO_STALL_SECONDS = 10.0
"""The same, when the waiting player is being flipped for and so the table does it."""
IDLE_SECONDS = 60.0
"""How long a seat is waited for before it goes on auto."""
IDLE_ALONE_SECONDS = 600.0
"""The same, for the only person at a table of bots, who keeps nobody waiting."""
FLIPPED_FOR_SECONDS = 10.0
"""For this long after a player's card is turned for them, their `/war flip` counts as late, and turns no more."""
USUAL_ROUNDS, USUAL_SECONDS = 10, 30.0
"""A guess at the pace of people who flip by hand."""
ROUNDS_PER_SECOND_ON_AUTO = 17 / (3 * FRAME_SECONDS)
"""Two seats tie once in 17 rounds, and a war takes three moves to show."""
EARLY = 0.002
"""A timer may ring this much before its time, as it runs on a different clock."""


def awaited(table: Table) -> list[int]:
    """The seats that the table is waiting for."""
    game = table.game
    return [seat for seat in game.fighters if seat not in game.flipped and table.seats[seat].pace is Pace.MANUAL]


def is_counting_down(table: Table) -> bool:
    """A final starts with its clock below zero. Nobody can flip until it reaches zero, so watchers can predict."""
    return table.now < -EARLY


def due(table: Table) -> float:
    """When the table next does something by itself. There always is such a time, so no game can stick."""
    if is_counting_down(table):
        return 0.0
    idle = [table.now + _patience(table) - table.seats[seat].waited for seat in awaited(table)]
    times = [*idle, _hurry_time(table)] if idle else [table.moved_at + FRAME_SECONDS]
    return min(time for time in (*times, _timer_end(table)) if time is not None)


def rounds_left(table: Table) -> int | None:
    """How many more rounds a timed game has time for, going by its pace so far."""
    if (timer_end := _timer_end(table)) is None:
        return None
    # Start from the usual pace, and give the table's own more weight the longer it has played.
    per_second = (table.game.rounds + USUAL_ROUNDS) / (max(0.0, table.now) + USUAL_SECONDS)
    if all(table.seats[seat].pace in (Pace.AUTO, Pace.AWAY) for seat in table.game.fighters):
        per_second = max(per_second, ROUNDS_PER_SECOND_ON_AUTO)
    return max(1, round(per_second * (timer_end - table.now)))


def advance(table: Table, now: float) -> Table:
    """Move the table's clock to `now`, and do what has fallen due."""
    if is_counting_down(table):
        table = replace(table, now=max(table.now, min(now, 0.0)))
        if is_counting_down(table):
            return table
    waiting, passed = awaited(table), max(0.0, now - table.now)
    seats = [seat._replace(waited=seat.waited + passed) if n in waiting else seat for n, seat in enumerate(table.seats)]
    table = replace(table, now=table.now + passed, seats=tuple(seats))
    if _has_come(table, _timer_end(table)):
        table = replace(table, game=engine.time_up(table.game)[0])
    if table.game.outcome:
        return table
    if not waiting:
        return _play_by_itself(table) if _has_come(table, table.moved_at + FRAME_SECONDS) else table
    if idle := [seat for seat in waiting if table.seats[seat].waited >= _patience(table) - EARLY]:
        return _stop_waiting(table, idle, Pace.AWAY)
    return _hurry(table) if _has_come(table, _hurry_time(table)) else table


def flip(table: Table, seat: int, seen: int | None = None) -> Table:
    """A player flips. `seen` is the battle that their button was drawn for; a typed command has none."""
    game, before = table.game, table.seats[seat]
    _check_can_play(table, seat)
    if seen is None:
        late = before.flipped_for_at is not None and table.now - before.flipped_for_at < FLIPPED_FOR_SECONDS
    else:
        late = seen != game.battles
    table = _acted(table, seat, Pace.MANUAL)
    if late:
        return table
    if seat in awaited(table):
        return _turn(table, [seat])
    stalled = table.first_flip_at is not None and _has_come(table, table.first_flip_at + STALL_SECONDS)
    return _hurry(table) if stalled and before.pace is Pace.MANUAL else table


def skip(table: Table, seat: int, seen: int) -> Table:
    """Be flipped for until the next war."""
    # A double click must not skip the war that its first half has just reached.
    if seen != table.game.battles and table.seats[seat].pace is Pace.MANUAL:
        return table
    return _choose(table, seat, Pace.SKIPPING)


def toggle_auto(table: Table, seat: int, seen_on_auto: frozenset[int]) -> Table:
    """Toggle from what the player's board showed, not from the present, so that a double click does not undo itself."""
    return _choose(table, seat, Pace.MANUAL if seat in seen_on_auto else Pace.AUTO)


def forfeit(table: Table, seat: int) -> Table:
    _check_in_game(table, seat)
    game, _ = engine.forfeit(table.game, seat)
    table = replace(table, game=game, jump=None)
    if seat in awaited(table):
        return _stop_waiting(table, [seat], Pace.AUTO)
    return _acted(table, seat, Pace.AUTO)


def _choose(table: Table, seat: int, pace: Pace) -> Table:
    _check_can_play(table, seat)
    if pace is not Pace.MANUAL and seat in awaited(table):
        return _stop_waiting(_acted(table, seat, Pace.MANUAL), [seat], pace)
    return _acted(table, seat, pace)


def _check_can_play(table: Table, seat: int) -> None:
    _check_in_game(table, seat)
    if is_counting_down(table):
        raise Refusal("counting-down")


def _check_in_game(table: Table, seat: int) -> None:
    if seat not in table.game.in_game:
        raise Refusal("already-out")


def _patience(table: Table) -> float:
    return IDLE_ALONE_SECONDS if sum(not player.bot for player in table.players) == 1 else IDLE_SECONDS


def _has_come(table: Table, time: float | None) -> bool:
    return time is not None and table.now >= time - EARLY


def _timer_end(table: Table) -> float | None:
    return table.minutes * 60.0 if table.minutes and not table.game.script.time_up else None


def _hurry_time(table: Table) -> float | None:
    """In a timed game, a person who has asked to be flipped for cannot hurry a staller, so the table does it."""
    in_game = table.game.in_game
    people = (seat for seat in table.game.fighters if seat in in_game and not table.players[seat].bot)
    if table.minutes and any(table.seats[seat].pace in (Pace.AUTO, Pace.SKIPPING) for seat in people):
        return (table.moved_at if table.first_flip_at is None else table.first_flip_at) + AUTO_STALL_SECONDS
    return None


def _change(table: Table, seats: Iterable[int], **changes: Any) -> Table:
    if not (seats := set(seats)):
        return table
    return replace(table, seats=tuple(s._replace(**changes) if n in seats else s for n, s in enumerate(table.seats)))


def _acted(table: Table, seat: int, pace: Pace) -> Table:
    return _change(table, [seat], pace=pace, waited=0.0, flipped_for_at=None)


def _stop_waiting(table: Table, seats: list[int], pace: Pace) -> Table:
    """Stop waiting for these seats, from this battle on."""
    table = _change(table, seats, pace=pace)
    if any(table.seats[seat].pace is Pace.MANUAL for seat in table.game.fighters):
        return _turn(table, [])
    return _play_by_itself(table)


def _hurry(table: Table) -> Table:
    late = awaited(table)
    return replace(_change(_turn(table, late), late, flipped_for_at=table.now), hurried=tuple(late))


def _turn(table: Table, seats: list[int]) -> Table:
    """Turn up these seats' cards, and with them those of every fighter that is not manual."""
    game = table.game
    events: tuple[Event, ...] = ()
    for seat in table.game.fighters:
        if seat not in table.game.flipped and (seat in seats or table.seats[seat].pace is not Pace.MANUAL):
            game, events = engine.flip(game, seat)
    jump = table.jump if table.game.depth else None
    if events:
        return _after_battle(table, game, events, jump)
    first = table.now if table.first_flip_at is None else table.first_flip_at
    return replace(table, game=game, first_flip_at=first, jump=jump, hurried=())


def _after_battle(table: Table, game: Game, events: tuple[Event, ...], jump: Jump | None) -> Table:
    away = [n for n, seat in enumerate(table.seats) if seat.pace is Pace.AWAY]
    table = _change(table, away, flipped_for_at=table.now)
    if any(isinstance(event, WarDeclared) for event in events):
        table = _change(
            table, [n for n, seat in enumerate(table.seats) if seat.pace is Pace.SKIPPING], pace=Pace.MANUAL
        )
    return replace(table, game=game, moved_at=table.now, first_flip_at=None, stakes_laid=False, jump=jump, hurried=())


def _play_by_itself(table: Table) -> Table:
    """One move of a table that waits for nobody: to the next war, to its cards going down, or to its result."""
    start = table.game
    if start.depth:
        if table.stakes_laid or start.flipped:
            return _turn(table, [])
        return replace(table, stakes_laid=True, moved_at=table.now, hurried=())
    before, (game, events) = start, engine.step(start)
    while not game.outcome and not any(map(_worth_showing, events)):
        before, (game, events) = game, engine.step(game)
    gains = tuple(after - was for was, after in zip(start.card_counts, before.card_counts, strict=True))
    return _after_battle(
        table, game, events, Jump(before.rounds - start.rounds, gains) if before is not start else None
    )


def _worth_showing(event: Event) -> bool:
    return isinstance(event, WarDeclared | TooShort | RanOut) or (isinstance(event, PotWon) and event.centre > 0)
