"""What players may know of a game of War."""

from dataclasses import dataclass

from bot import engine
from bot.engine import Game, Moment, PublicView, Recap, Script, WarDeclared
from bot.model.game.board import Absence, Board, Notes, Recording, SeatStats, State
from bot.model.game.war import ending, pace
from bot.model.game.war.state import Jump, Pace, WarState

LAST_MINUTES_SECONDS = 180.0
"""The timer is shown once it has this little left."""
FOREGONE_ODDS = 0.9


@dataclass(frozen=True, slots=True, kw_only=True)
class WarBoard(Board):
    view: PublicView
    last_round: PublicView | None
    """The round before, whose result stays in view while a new round's first cards are being turned."""
    paces: tuple[Pace, ...]
    hurriers: tuple[int, ...]
    """The seats that have waited long enough to turn the missing cards."""
    hurried: tuple[int, ...]
    jump: Jump | None
    rounds_owed: int
    """The extra rounds to be played when time is up, to make up for time that people were kept waiting."""
    make_up_to: int | None
    script: Script | None
    """The game's script. It holds the seed, so it is None until the game is over."""
    recap: Recap | None

    @property
    def rounds(self) -> int:
        return self.view.round - (not self.view.settled)

    @property
    def is_worth_keeping(self) -> bool:
        """A board is worth keeping if it shows how a war ended."""
        return bool(self.view.depth and self.view.settled)

    @property
    def takes_predictions(self) -> bool:
        view = self.view
        is_last_round = view.round + view.settled >= min(view.round_limit, self.make_up_to or view.round_limit)
        return not (view.outcome or is_last_round or max(self.odds or (0,)) > FOREGONE_ODDS)

    def has_played(self, seat: int) -> bool:
        assert self.script
        return min((at.rounds for quitter, at in self.script.forfeits if quitter == seat), default=self.rounds) > 0

    def was_ahead(self, winner: int) -> bool:
        """In a race for wars, a lead in either wars or cards will do."""
        assert self.script and self.recap
        quitter, cards, seats = self.script.forfeits[-1].seat, self.recap.counts[-1], self.view.seats
        leads_the_race = bool(self.view.rules.wars) and seats[winner].wars_won > seats[quitter].wars_won
        return leads_the_race or cards[winner] > cards[quitter]

    def seat_stats(self, seat: int) -> SeatStats:
        assert self.script and self.recap and self.outcome
        return ending.seat_stats(self.script, self.recap, self.outcome, seat)

    def recording(self) -> Recording:
        """Replay the game and keep each round. A forfeit or a stop in mid-war leaves the last round unfinished."""
        assert self.script
        view, by_round, wars = self.view, dict[int, Game](), set[int]()
        for game, events in engine.replay(self.script):
            # A stop is not in the script, so the replay of a stopped game would go on past it.
            if game.battles > self.steps:
                break
            if any(isinstance(event, WarDeclared) for event in events):
                wars.add(engine.public_view(game).round)
            next_round_begun = any(at > Moment(game.rounds) for _, at in game.script.forfeits)
            if not (game.depth or game.outcome or next_round_begun):
                by_round[game.rounds] = game
        positions = list(by_round.values())
        last = view.round if view.story and any(seat.plays for seat in view.seats) else 0

        def view_at(number: int) -> PublicView:
            return engine.public_view(positions[min(number, len(positions) - 1)]) if number < last else view

        return Recording(last, view_at, tuple(sorted(wars)))


def board_of(table: WarState, notes: Notes) -> WarBoard:
    game, live = table.game, table.state is State.LIVE
    # Until an ordinary round's last card is turned, the board keeps the result and the odds that it had before.
    is_half_turned = game.flipped and not game.depth
    settled = game._replace(flipped=frozenset()) if is_half_turned else game
    odds = None
    if live and not game.outcome and engine.has_odds(game.rules):
        odds = engine.odds(settled, pace.rounds_left(table))
    return WarBoard(
        **table.board_fields(),
        notes=notes,
        steps=game.battles,
        in_game=game.in_game,
        forfeited=game.forfeited,
        awaited=tuple(pace.awaited(table)),
        ends_at=table.called_off_at if table.no_shows else _timer_if_near(table),
        absences=tuple(Absence(n, seat.away_from) for n, seat in enumerate(table.seats) if seat.away_from),
        odds=odds,
        # Whoever could still walk away must not learn from the others' first cards whether to stay.
        view=engine.public_view(settled if table.no_shows else game, cards_down=table.stakes_laid),
        last_round=engine.public_view(settled) if is_half_turned and game.battles else None,
        paces=tuple(seat.pace for seat in table.seats),
        hurriers=tuple(pace.hurriers(table)),
        hurried=table.hurried,
        jump=table.jump,
        rounds_owed=pace.rounds_owed(table),
        make_up_to=table.make_up_to,
        script=None if live else game.script,
        recap=engine.recap(game.script) if table.state is State.FINISHED else None,
    )


def _timer_if_near(table: WarState) -> float | None:
    end = pace.timer_end(table)
    return table.origin + end if end is not None and end - table.now <= LAST_MINUTES_SECONDS else None


def check_command(script: Script) -> str:
    words = ["warbot", "replay", script.seed]
    for option in engine.OPTIONS:
        if (value := option.of(script.rules)) != option.default:
            words.append(option.flag if option.kind is bool else f"{option.flag} {value}")
    words += [f"--forfeit {seat + 1}@{at}" for seat, at in script.forfeits]
    return " ".join([*words, f"--time-up {script.time_up}"] if script.time_up else words)
