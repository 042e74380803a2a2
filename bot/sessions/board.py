"""What players may know of a table. The Discord layer gets this, and never the table itself."""

from dataclasses import dataclass

from bot import engine
from bot.engine import PublicView, Recap, Script
from bot.sessions import pace
from bot.store.models import Jump, Pace, Place, Player, Remark, Setup, State, Table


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
    battles: int
    awaited: tuple[int, ...]
    ends_at: float | None
    fingerprint: str
    deal_id: str
    jump: Jump | None
    hurried: tuple[int, ...]
    remarks: tuple[Remark, ...]
    script: Script | None
    """With the seed, so only once the game is over."""
    recap: Recap | None

    @property
    def over(self) -> bool:
        return self.state is not State.LIVE

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.players)

    def seat_of(self, user_id: int) -> int:
        return [player.id for player in self.players].index(user_id)


def board_of(table: Table, recap: Recap | None = None) -> Board:
    game, live = table.game, table.state is State.LIVE
    return Board(
        id=table.id,
        version=table.version,
        place=table.place,
        setup=Setup(game.rules, table.minutes),
        state=table.state,
        players=tuple(seat.player for seat in table.seats),
        paces=tuple(seat.pace for seat in table.seats),
        view=engine.public_view(game, cards_down=table.cards_down),
        battles=game.battles,
        awaited=tuple(pace.awaited(table)),
        ends_at=table.origin + table.minutes * 60 if table.minutes else None,
        fingerprint=engine.fingerprint(game.script.seed),
        deal_id=game.script.seed.partition(":")[2],
        jump=table.jump,
        hurried=table.hurried,
        remarks=table.remarks,
        script=None if live else game.script,
        recap=(recap or engine.recap(game.script)) if table.state is State.FINISHED else None,
    )
