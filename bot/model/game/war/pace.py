"""Who flips when: players' moves, and what a table does by itself. A move takes a table, and returns the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot import engine
from bot.engine import Ending, Event, Game, PotWon, RanOut, TooShort, WarDeclared
from bot.model.errors import Refusal
from bot.model.game.board import State
from bot.model.game.table import IDLE_ALONE_SECONDS, NO_SHOW_SECONDS
from bot.model.game.war.state import Jump, Pace, SameTable, WarState
from bot.model.timing import EARLY

FRAME_SECONDS = 2.0
"""The pause between the moves of a table that is playing by itself."""
STALL_SECONDS = 5.0
"""The time from a battle's first flip until a waiting player may turn the missing cards."""
AUTO_STALL_SECONDS = 10.0
"""The time until the table turns the missing cards itself, for a waiting player who is on auto or skipping."""
IDLE_SECONDS = 60.0
"""How long a seat is waited for before it goes on auto."""
LAST_WAR_SECONDS = 3.0
"""How long a war that ends the game is shown, before the result."""
LIKE_PACE_SECONDS = 1.5
"""The wait in each battle, for each rival, that earns no extra rounds. People of similar pace are this far apart."""
SECONDS_PER_ROUND_OWED, FEWEST_ROUNDS_OWED = 2.0, 10
"""A leader gains from every round that the timer cuts off, so waiting is paid back in rounds when time is up."""
FLIPPED_FOR_SECONDS = 10.0
"""For this long after a player's card is turned for them, their `/war flip` counts as late, and turns no more."""
USUAL_ROUNDS, USUAL_SECONDS = 10, 30.0
"""A guess at the pace of people who flip by hand."""
ROUNDS_PER_SECOND_ON_AUTO = 17 / (3 * FRAME_SECONDS)
"""Two seats tie once in 17 rounds, and a war takes three moves to show."""


def awaited(table: WarState) -> list[int]:
    """The seats that the table is waiting for."""
    game = table.game
    return [seat for seat in game.fighters if seat not in game.flipped and table.seats[seat].pace is Pace.MANUAL]


def hurriers(table: WarState) -> list[int]:
    """The seats whose players have waited long enough that flipping again turns the missing cards."""
    return _waiting_by_hand(table) if table.has_come(_stall_time(table)) else []


def is_over(table: WarState) -> bool:
    """Whether it is time for the result. A game that a war decides first shows that war."""
    if outcome := table.game.outcome:
        by_war = outcome.ending is not Ending.FORFEIT and any(isinstance(e, WarDeclared) for e in table.game.story)
        return not by_war or table.has_come(table.moved_at + LAST_WAR_SECONDS)
    return table.state is State.STOPPED


def timer_end(table: WarState) -> float | None:
    """Returns when the timer runs out, or None if there is none, or it has yet to start, or it has run out."""
    if not table.setup.minutes or table.game.script.time_up or table.make_up_to or table.no_shows:
        return None
    return table.began_at + table.setup.minutes * 60.0


def rounds_owed(table: WarState) -> int:
    """Returns how many extra rounds the table would play if time were up now."""
    rounds = int(table.owed / SECONDS_PER_ROUND_OWED)
    return rounds if rounds >= FEWEST_ROUNDS_OWED else 0


def due(table: WarState) -> float:
    """When the table next does something by itself. There always is such a time, so no game can stick."""
    if table.is_counting_down:
        return 0.0
    if table.game.outcome:
        return table.moved_at + LAST_WAR_SECONDS
    if table.no_shows:
        return NO_SHOW_SECONDS
    idle = [table.now + _patience(table) - table.seats[seat].waited for seat in awaited(table)]
    times = [*idle, _hurry_time(table)] if idle else [table.moved_at + FRAME_SECONDS]
    # Nothing moves at the stall time, but the board then says that flipping again will work.
    times += [timer_end(table), None if hurriers(table) else _stall_time(table)]
    return min(time for time in times if time is not None)


def rounds_left(table: WarState) -> int | None:
    """How many more rounds a timed game has time for, going by its pace so far."""
    if not table.setup.minutes or table.game.script.time_up:
        return None
    if table.make_up_to:
        return max(1, table.make_up_to - table.game.rounds)
    played = 0.0 if table.no_shows else table.now - table.began_at
    # Start from the usual pace, and give the table's own more weight the longer it has played.
    per_second = (table.game.rounds + USUAL_ROUNDS) / (max(0.0, played) + USUAL_SECONDS)
    if all(table.seats[seat].pace in (Pace.AUTO, Pace.AWAY) for seat in table.game.fighters):
        per_second = max(per_second, ROUNDS_PER_SECOND_ON_AUTO)
    return max(1, round(per_second * (table.setup.minutes * 60 - played)) + rounds_owed(table))


def advance(table: SameTable, now: float) -> SameTable:
    """Move the table's clock to `now`, and do what has fallen due."""
    if table.is_counting_down:
        table = replace(table, now=max(table.now, min(now, 0.0)))
        if table.is_counting_down:
            return table
    if table.game.outcome or table.no_shows:
        table = replace(table, now=max(table.now, now))
        is_called_off = not table.game.outcome and table.has_come(NO_SHOW_SECONDS)
        return replace(table, state=State.STOPPED) if is_called_off else table
    table = _after_waiting(table, max(0.0, now - table.now))
    if table.has_come(timer_end(table)):
        table = _time_is_up(table)
    if table.game.outcome:
        return table
    if not (waiting := awaited(table)):
        return _play_by_itself(table) if table.has_come(table.moved_at + FRAME_SECONDS) else table
    if idle := [seat for seat in waiting if table.seats[seat].waited >= _patience(table) - EARLY]:
        return _stop_waiting(_change(table, idle, away_from=table.game.rounds + 1), idle, Pace.AWAY)
    return _hurry(table) if table.has_come(_hurry_time(table)) else table


def flip(table: SameTable, seat: int, seen: int | None = None) -> SameTable:
    """A player flips. `seen` is the battle that their button was drawn for; a typed command has none."""
    game, before = table.game, table.seats[seat]
    _check_can_play(table, seat)
    if table.make_up_to:
        return table
    if seen is None:
        late = before.flipped_for_at is not None and table.now - before.flipped_for_at < FLIPPED_FOR_SECONDS
    else:
        late = seen != game.battles
    table = _acted(table, seat, Pace.MANUAL)
    if late:
        return table
    if seat in awaited(table):
        return _turn(table, [seat])
    return _hurry(table) if before.pace is Pace.MANUAL and seat in hurriers(table) else table


def skip(table: SameTable, seat: int, seen: int) -> SameTable:
    """Have the table flip for this seat until the next war."""
    # The second click of a double click must not skip the war that the first has just reached.
    if seen != table.game.battles and table.seats[seat].pace is Pace.MANUAL:
        return table
    return _set_pace(table, seat, Pace.SKIPPING)


def toggle_auto(table: SameTable, seat: int, seen_on_auto: frozenset[int]) -> SameTable:
    """Toggle from what the player's board showed, not from the present, so that a double click does not undo itself."""
    return _set_pace(table, seat, Pace.MANUAL if seat in seen_on_auto else Pace.AUTO)


def forfeit(table: SameTable, seat: int) -> SameTable:
    _check_in_game(table, seat)
    table = _acted(table, seat, table.seats[seat].pace)
    table = replace(table, game=engine.forfeit(table.game, seat)[0], jump=None)
    if seat in awaited(table):
        return _stop_waiting(table, [seat], Pace.AUTO)
    return _acted(table, seat, Pace.AUTO)


def _set_pace(table: SameTable, seat: int, pace: Pace) -> SameTable:
    _check_can_play(table, seat)
    if table.make_up_to:
        return table
    if pace is not Pace.MANUAL and seat in awaited(table):
        return _stop_waiting(_acted(table, seat, Pace.MANUAL), [seat], pace)
    return _acted(table, seat, pace)


def _check_can_play(table: WarState, seat: int) -> None:
    _check_in_game(table, seat)
    if table.is_counting_down:
        raise Refusal("counting-down")


def _check_in_game(table: WarState, seat: int) -> None:
    if seat not in table.game.in_game:
        raise Refusal("already-out")


def _patience(table: WarState) -> float:
    return IDLE_ALONE_SECONDS if table.has_one_person else IDLE_SECONDS


def _people_fighting(table: WarState) -> list[int]:
    in_game = table.game.in_game
    return [seat for seat in table.game.fighters if seat in in_game and not table.players[seat].bot]


def _waiting_by_hand(table: WarState) -> list[int]:
    """Returns the manual seats that are waiting: those that have flipped in this battle, or are not fighting it."""
    waiting = awaited(table)
    return [seat for seat in table.game.in_game if table.seats[seat].pace is Pace.MANUAL and seat not in waiting]


def _stall_time(table: WarState) -> float | None:
    """When somebody who is waiting by hand may turn the missing cards."""
    if table.first_flip_at is None or table.no_shows or not (awaited(table) and _waiting_by_hand(table)):
        return None
    return table.first_flip_at + STALL_SECONDS


def _hurry_time(table: WarState) -> float | None:
    """Returns when a timed game hurries a slow player, for a rival who is on auto or skipping and so cannot."""
    if table.setup.minutes and any(
        table.seats[seat].pace in (Pace.AUTO, Pace.SKIPPING) for seat in _people_fighting(table)
    ):
        return (table.moved_at if table.first_flip_at is None else table.first_flip_at) + AUTO_STALL_SECONDS
    return None


def _after_waiting(table: SameTable, seconds: float) -> SameTable:
    waiting = awaited(table)
    seats = [s._replace(waited=s.waited + seconds) if n in waiting else s for n, s in enumerate(table.seats)]
    keeps_somebody = table.setup.minutes and waiting and any(seat not in waiting for seat in _people_fighting(table))
    owed = table.owed + seconds if keeps_somebody else table.owed
    return replace(table, now=table.now + seconds, seats=tuple(seats), owed=owed)


def _time_is_up(table: SameTable) -> SameTable:
    if rounds := rounds_owed(table):
        return _change(replace(table, make_up_to=table.game.rounds + rounds), range(len(table.seats)), pace=Pace.AUTO)
    return replace(table, game=engine.time_up(table.game)[0])


def _has_played_rounds_owed(table: WarState, game: Game) -> bool:
    return table.make_up_to is not None and game.rounds >= table.make_up_to and not game.script.time_up


def _change(table: SameTable, seats: Iterable[int], **changes: Any) -> SameTable:
    if not (seats := set(seats)):
        return table
    return replace(table, seats=tuple(s._replace(**changes) if n in seats else s for n, s in enumerate(table.seats)))


def _acted(table: SameTable, seat: int, pace: Pace) -> SameTable:
    is_the_last_to_come = table.no_shows == [seat]
    table = _change(table, [seat], pace=pace, waited=0.0, flipped_for_at=None, has_seen=True, away_from=None)
    if not is_the_last_to_come:
        return table
    first_flip_at = None if table.first_flip_at is None else table.now
    return replace(table, began_at=table.now, moved_at=table.now, first_flip_at=first_flip_at)


def _stop_waiting(table: SameTable, seats: list[int], pace: Pace) -> SameTable:
    """Stop waiting for these seats, from this battle on."""
    table = _change(table, seats, pace=pace)
    if any(table.seats[seat].pace is Pace.MANUAL for seat in table.game.fighters):
        return _turn(table, [])
    return _play_by_itself(table)


def _hurry(table: SameTable) -> SameTable:
    late = awaited(table)
    return replace(_change(_turn(table, late), late, flipped_for_at=table.now), hurried=tuple(late))


def _turn(table: SameTable, seats: list[int]) -> SameTable:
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


def _after_battle(table: SameTable, game: Game, events: tuple[Event, ...], jump: Jump | None) -> SameTable:
    away = [n for n, seat in enumerate(table.seats) if seat.pace is Pace.AWAY]
    table = _change(table, away, flipped_for_at=table.now)
    if any(isinstance(event, WarDeclared) for event in events):
        table = _change(
            table, [n for n, seat in enumerate(table.seats) if seat.pace is Pace.SKIPPING], pace=Pace.MANUAL
        )
    if _has_played_rounds_owed(table, game) and not game.outcome:
        game, _ = engine.time_up(game)
    owed = max(0.0, table.owed - LIKE_PACE_SECONDS * max(0, len(_people_fighting(table)) - 1)) if table.owed else 0.0
    table = replace(table, game=game, owed=owed, jump=jump, hurried=())
    return replace(table, moved_at=table.now, first_flip_at=None, stakes_laid=False)


def _play_by_itself(table: SameTable) -> SameTable:
    """Make one move for a table that waits for nobody: play to the next war, lay its face-down cards, or settle it."""
    start = table.game
    if start.depth:
        if table.stakes_laid or start.flipped:
            return _turn(table, [])
        return replace(table, stakes_laid=True, moved_at=table.now, hurried=())
    before, (game, events) = start, engine.step(start)
    while not (game.outcome or _has_played_rounds_owed(table, game) or any(map(_worth_showing, events))):
        before, (game, events) = game, engine.step(game)
    gains = tuple(after - was for was, after in zip(start.card_counts, before.card_counts, strict=True))
    return _after_battle(
        table, game, events, Jump(before.rounds - start.rounds, gains) if before is not start else None
    )


def _worth_showing(event: Event) -> bool:
    return isinstance(event, WarDeclared | TooShort | RanOut) or (isinstance(event, PotWon) and event.centre > 0)
