"""What players may know of a table. The Discord layer gets this, and never the table itself."""

from dataclasses import dataclass
from typing import NamedTuple

from bot import engine
from bot.engine import PublicView, Recap, Script
from bot.model.game import pace
from bot.model.game.predictions import Prediction
from bot.model.game.setup import Setup
from bot.model.game.table import Jump, Pace, Stage, State, Table
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Award
from bot.model.records.results import Remark

LAST_MINUTES_SECONDS = 180.0
"""The timer is shown once it has this little left."""
FOREGONE_ODDS = 0.9


class Notes(NamedTuple):
    """What a board mentions that is not part of the game. It comes from the records, and changes no move."""

    first_game: bool = False
    """Somebody at the table has never finished a game, so its boards give tips."""
    remarks: tuple[Remark, ...] = ()
    right_predictions: tuple[Prediction, ...] = ()
    """Boldest first."""
    awards: tuple[Award, ...] = ()
    uncounted: int = 0
    """Predictions that do not count, as the game was not played out."""


NO_NOTES = Notes()


@dataclass(frozen=True, slots=True)
class Board:
    id: int
    version: int
    place: Place
    setup: Setup
    state: State
    players: tuple[Player, ...]
    paces: tuple[Pace, ...]
    view: PublicView
    last_round: PublicView | None
    """While a round's first cards are being turned: the round before, whose result stays in view."""
    battles: int
    awaited: tuple[int, ...]
    """The seats that the table is waiting for."""
    hurriers: tuple[int, ...]
    """The seats that have waited long enough to turn the missing cards."""
    no_shows: tuple[int, ...]
    """The seats whose players have yet to act at all."""
    first_game: bool
    stage: Stage | None
    starts_at: float | None
    """While it is counting down."""
    ends_at: float | None
    """When the wait for `no_shows` ends, or else when the timer does, once that is near."""
    rounds_owed: int
    """To be played when time is up, for time that people were kept waiting."""
    make_up_to: int | None
    fingerprint: str
    deal_id: str
    jump: Jump | None
    hurried: tuple[int, ...]
    remarks: tuple[Remark, ...]
    odds: tuple[float, ...] | None
    """Each seat's chance of winning a live game, under rules for which that can be told honestly."""
    right_predictions: tuple[Prediction, ...]
    awards: tuple[Award, ...]
    uncounted: int
    script: Script | None
    """With the seed, so only once the game is over."""
    recap: Recap | None

    @property
    def over(self) -> bool:
        return self.state is not State.LIVE

    @property
    def has_countdown(self) -> bool:
        return not self.over and bool(self.starts_at or self.ends_at)

    @property
    def is_called_off(self) -> bool:
        """Stopped for want of a player, and not by a moderator."""
        return self.state is State.STOPPED and bool(self.no_shows) and self.ends_at is None

    @property
    def ends_a_war(self) -> bool:
        return bool(self.view.depth and self.view.settled)

    @property
    def takes_predictions(self) -> bool:
        """Not while the result is all but known, as calling it then would be no feat."""
        view = self.view
        is_last_round = view.round + view.settled >= min(view.round_limit, self.make_up_to or view.round_limit)
        return not (view.outcome or is_last_round or max(self.odds or (0,)) > FOREGONE_ODDS)

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.players)

    def seat_of(self, user_id: int) -> int:
        return [player.id for player in self.players].index(user_id)

    def has_forfeited(self, user_id: int) -> bool:
        return self.view.seats[self.seat_of(user_id)].forfeited

    def is_behind(self, user_id: int) -> bool:
        """Whether this person is losing a game between people, and so would gain by having it stopped."""
        if not self.includes(user_id) or any(player.bot for player in self.players):
            return False
        view, scores = self.view, []
        for seat in view.seats:
            # Until the pot is won, cards on the table count for the seat that laid them.
            on_table = 0 if view.settled else sum(play.down + len(play.up) for play in seat.plays)
            scores.append((seat.wars_won if view.rules.wars else 0, seat.held + on_table))
        mine = self.seat_of(user_id)
        return not view.seats[mine].in_game or scores[mine] < max(scores)


def board_of(table: Table, notes: Notes = NO_NOTES, recap: Recap | None = None) -> Board:
    game, live = table.game, table.state is State.LIVE
    is_between_results = game.flipped and game.battles and not game.depth
    has_odds = live and not game.outcome and engine.has_odds(game.rules)
    return Board(
        id=table.id,
        version=table.version,
        place=table.place,
        setup=Setup(game.rules, table.minutes),
        state=table.state,
        players=table.players,
        paces=tuple(seat.pace for seat in table.seats),
        view=engine.public_view(game, cards_down=table.stakes_laid),
        last_round=engine.public_view(game._replace(flipped=frozenset())) if is_between_results else None,
        battles=game.battles,
        awaited=tuple(pace.awaited(table)),
        hurriers=tuple(pace.hurriers(table)),
        no_shows=tuple(pace.no_shows(table)),
        first_game=notes.first_game,
        stage=table.stage,
        starts_at=table.origin if live and pace.is_counting_down(table) else None,
        ends_at=_deadline(table),
        rounds_owed=pace.rounds_owed(table),
        make_up_to=table.make_up_to,
        fingerprint=engine.fingerprint(game.script.seed),
        deal_id=game.script.seed.partition(":")[2],
        jump=table.jump,
        hurried=table.hurried,
        remarks=notes.remarks,
        odds=engine.odds(game, pace.rounds_left(table)) if has_odds else None,
        right_predictions=notes.right_predictions,
        awards=notes.awards,
        uncounted=notes.uncounted,
        script=None if live else game.script,
        recap=(recap or engine.recap(game.script)) if table.state is State.FINISHED else None,
    )


def _deadline(table: Table) -> float | None:
    if pace.no_shows(table):
        return table.origin + pace.NO_SHOW_SECONDS if table.now < pace.NO_SHOW_SECONDS - pace.EARLY else None
    end = pace.timer_end(table)
    return table.origin + end if end is not None and end - table.now <= LAST_MINUTES_SECONDS else None
