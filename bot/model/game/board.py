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


class Notes(NamedTuple):
    """What a board mentions that is not part of the game. It comes from the records, and changes no move."""

    first_game: bool = False
    """Somebody at the table has never finished a game, so its boards give tips."""
    backers: tuple[int, ...] = ()
    """How many watchers have predicted each seat."""
    remarks: tuple[Remark, ...] = ()
    right_predictions: tuple[Prediction, ...] = ()
    """Boldest first."""
    awards: tuple[Award, ...] = ()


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
    can_hurry: bool
    """A person has flipped and is waiting, and so may soon turn the missing cards."""
    first_game: bool
    stage: Stage | None
    starts_at: float | None
    """While it is counting down."""
    ends_at: float | None
    fingerprint: str
    deal_id: str
    jump: Jump | None
    hurried: tuple[int, ...]
    remarks: tuple[Remark, ...]
    odds: tuple[float, ...] | None
    """Each seat's chance of winning a live game, under rules for which that can be told honestly."""
    backers: tuple[int, ...]
    right_predictions: tuple[Prediction, ...]
    awards: tuple[Award, ...]
    script: Script | None
    """With the seed, so only once the game is over."""
    recap: Recap | None

    @property
    def over(self) -> bool:
        return self.state is not State.LIVE

    @property
    def has_countdown(self) -> bool:
        return not self.over and bool(self.starts_at or self.ends_at)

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
        can_hurry=any(table.seats[seat].pace is Pace.MANUAL for seat in game.flipped),
        first_game=notes.first_game,
        stage=table.stage,
        starts_at=table.origin if live and pace.is_counting_down(table) else None,
        ends_at=table.origin + table.minutes * 60 if table.minutes else None,
        fingerprint=engine.fingerprint(game.script.seed),
        deal_id=game.script.seed.partition(":")[2],
        jump=table.jump,
        hurried=table.hurried,
        remarks=notes.remarks,
        odds=engine.odds(game, pace.rounds_left(table)) if live and engine.has_odds(game.rules) else None,
        backers=notes.backers or (0,) * len(table.players),
        right_predictions=notes.right_predictions,
        awards=notes.awards,
        script=None if live else game.script,
        recap=(recap or engine.recap(game.script)) if table.state is State.FINISHED else None,
    )
