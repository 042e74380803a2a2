"""A game as the table sees it."""

from dataclasses import dataclass

from bot.engine.battle import next_play
from bot.engine.events import Event, Flipped, Outcome, Play, PotWon, WarDeclared
from bot.engine.game import Game
from bot.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class SeatView:
    held: int
    """How many cards the seat holds. Cards on the table count for nobody until the pot is won."""
    plays: tuple[Play, ...]
    """The seat's play in each battle of this round. The last has no `up` while only its face-down cards are laid."""
    wars_won: int
    to_flip: bool
    """Whether the seat fights the next battle, and has not flipped yet."""
    in_game: bool
    forfeited: bool


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: Rules
    round: int
    """The round on the table; 1 before the first card."""
    settled: bool
    """Whether that round is over. Its cards stay on the table until somebody flips."""
    depth: int
    """That round's deepest war so far: 0 for none, 1 for a war, 2 for a double war."""
    seats: tuple[SeatView, ...]
    fighters: tuple[int, ...]
    """The seats that fight the next battle."""
    pot: int
    """Cards at stake, the centre included; once settled, the cards that were won."""
    centre: int
    pot_winner: int | None
    story: tuple[Event, ...]
    round_limit: int
    time_up: bool
    outcome: Outcome | None


def public_view(game: Game, *, cards_down: bool = False) -> PublicView:
    """Returns what players may see. With `cards_down`, every fighter of a war has laid its face-down cards."""
    fresh_round = not game.depth and bool(game.flipped or not game.battles)
    story = game.story_so_far if game.flipped else game.story
    settled = not game.depth and not fresh_round
    plays = [play for event in story if isinstance(event, Flipped) for play in event.plays]
    held = list(game.card_counts)
    for seat in game.fighters:
        if seat in game.flipped or (cards_down and game.depth):
            play = next_play(game, seat)
            play = play if seat in game.flipped else play._replace(up=())
            plays.append(play)
            held[seat] -= play.down + len(play.up)
    at_stake = len(game.centre) + sum(map(len, game.laid)) + sum(game.card_counts) - sum(held)
    won = next((event for event in story if isinstance(event, PotWon)), None)
    in_game, forfeited = game.in_game, game.forfeited
    return PublicView(
        rules=game.rules,
        round=game.rounds + (not settled),
        settled=settled,
        depth=sum(isinstance(event, WarDeclared) for event in story),
        seats=tuple(
            SeatView(
                held=held[seat],
                plays=tuple(play for play in plays if play.seat == seat),
                wars_won=game.wars_won[seat],
                to_flip=seat in game.fighters and seat not in game.flipped,
                in_game=seat in in_game,
                forfeited=seat in forfeited,
            )
            for seat in range(game.rules.players)
        ),
        fighters=game.fighters,
        pot=won.size if won else at_stake,
        centre=len(game.centre),
        pot_winner=won.seat if won else None,
        story=story,
        round_limit=game.round_limit,
        time_up=game.script.time_up is not None,
        outcome=game.outcome,
    )
