"""The arithmetic of a knockout, and what players may know of one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot import engine
from bot.model.errors import Refusal
from bot.model.game.board import Stage, State
from bot.model.game.setup import Setup
from bot.model.gathering.tournament import Match, Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Award, Badge


class Pairing(NamedTuple):
    """`sides` are positions in the draw, or None while an earlier match is undecided. A bye has one side."""

    number: int
    sides: tuple[int | None, ...]
    match: Match | None = None
    walkover: int | None = None
    """Who goes through without a match, as the other side withdrew first."""

    @property
    def winner(self) -> int | None:
        if len(self.sides) == 1:
            return self.sides[0]
        return self.match.winner if self.match else self.walkover

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else next((side for side in self.sides if side != self.winner), None)


@dataclass(frozen=True, slots=True)
class Bracket:
    """What players may know of a tournament."""

    id: int
    version: int
    place: Place
    setup: Setup
    state: State
    entrants: tuple[Player, ...]
    rounds: list[list[Pairing]]
    champion: int | None
    fingerprint: str
    deal_id: str
    seed: str | None
    """The tournament's seed, or None until it is over, as every match's seed follows from this one."""
    final: Setup | None
    withdrawn: tuple[int, ...]
    held_up: bool
    host_played: bool

    @property
    def over(self) -> bool:
        return self.state is not State.LIVE

    @property
    def has_countdown(self) -> bool:
        return False

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.entrants)

    def position_of(self, user_id: int) -> int | None:
        """Returns this person's position in the draw, or None unless they are still in the tournament."""
        out = {*self.withdrawn, *(pairing.loser for round_ in self.rounds for pairing in round_)}
        return next((n for n, player in enumerate(self.entrants) if player.id == user_id and n not in out), None)


def bracket_of(tournament: Tournament) -> Bracket:
    return Bracket(
        id=tournament.id,
        version=tournament.version,
        place=tournament.place,
        setup=tournament.setup,
        state=tournament.state,
        entrants=tournament.entrants,
        rounds=rounds(tournament),
        champion=tournament.champion,
        fingerprint=engine.fingerprint(tournament.seed),
        deal_id=tournament.seed.partition(":")[2],
        seed=None if tournament.state is State.LIVE else tournament.seed,
        final=tournament.final,
        withdrawn=tournament.withdrawn,
        held_up=tournament.held_up and tournament.state is State.LIVE,
        host_played=tournament.host_played,
    )


class Champion(NamedTuple):
    """How a tournament ended."""

    tournament_id: int
    place: Place
    entrants: tuple[Player, ...]
    places: dict[int, int]
    """Places keyed by position in the draw, best first: 1 champion, 2 runner-up, 3 loser of a semi-final.

    Somebody who withdrew or forfeited has no place.
    """
    has_title: bool
    """Whether the champion gets a title. They do not if they won no match that counts."""
    awards: tuple[Award, ...]


def champion_of(tournament: Tournament, has_title: bool, earned_badge: bool) -> Champion:
    assert tournament.champion is not None
    *_, semi_finals, [final] = rounds(tournament)
    placed = [(final.winner, 1), (final.loser, 2), *((pairing.loser, 3) for pairing in semi_finals)]
    quitters = set(tournament.withdrawn) - {tournament.champion}
    places = {position: place for position, place in placed if position is not None and position not in quitters}
    awards = (Award(Badge.TOURNAMENT, tournament.entrants[tournament.champion]),) if earned_badge else ()
    return Champion(tournament.id, tournament.place, tournament.entrants, places, has_title, awards)


def with_matches(tournament: Tournament, matches: Iterable[Match], forfeited: Iterable[int] = ()) -> Tournament:
    """Enter matches that have begun or been decided. An entrant who has `forfeited` a match is withdrawn."""
    tournament = replace(tournament, withdrawn=tuple(dict.fromkeys((*tournament.withdrawn, *forfeited))))
    by_number = {match.number: match for match in (*tournament.matches, *matches)}
    return _ended_if_decided(replace(tournament, matches=tuple(by_number.values()), held_up=False))


def without(tournament: Tournament, user_id: int) -> Tournament:
    """Withdraw an entrant. If their match has begun, the caller still has to forfeit it."""
    if (position := bracket_of(tournament).position_of(user_id)) is None:
        raise Refusal("not-entered")
    return _ended_if_decided(replace(tournament, withdrawn=(*tournament.withdrawn, position)))


def stopped(tournament: Tournament, leaver_id: int | None) -> Tournament:
    """Stop a tournament. An entrant who stops it withdraws first, and if that decides the final, it is not stopped."""
    if leaver_id is not None:
        tournament = without(tournament, leaver_id)
        if tournament.state is not State.LIVE or rounds(tournament)[-1][0].match:
            return tournament
    return replace(tournament, state=State.STOPPED)


def stage_of(tournament: Tournament, pairing: Pairing) -> Stage:
    [round_] = (round_ for round_ in rounds(tournament) if round_[0].number <= pairing.number <= round_[-1].number)
    return Stage(tournament.id, len(round_))


def free_threads(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Returns the threads that are free for this pairing. A match dealt again after a draw has its own thread first."""
    busy = {match.channel_id for match in tournament.undecided if match.number != pairing.number}
    own = pairing.match and pairing.match.channel_id
    return sorted((thread for thread in tournament.threads if thread not in busy), key=lambda thread: thread != own)


def _ended_if_decided(tournament: Tournament) -> Tournament:
    champion = rounds(tournament)[-1][0].winner
    return tournament if champion is None else replace(tournament, state=State.FINISHED, champion=champion)


def current_round(tournament: Tournament) -> list[Pairing]:
    """The undecided pairings of the earliest round that has any."""
    undecided = ([pairing for pairing in round_ if pairing.winner is None] for round_ in rounds(tournament))
    return next(filter(None, undecided), [])


def rounds_finished(tournament: Tournament) -> int:
    unfinished = (n for n, round_ in enumerate(rounds(tournament)) if any(each.winner is None for each in round_))
    return next(unfinished, len(rounds(tournament)))


def next_opponents(tournament: Tournament, user_id: int) -> tuple[Player, ...]:
    """Returns an entrant's next opponent, or all who could yet be. Somebody who is not still in has none."""
    position, all_rounds = bracket_of(tournament).position_of(user_id), rounds(tournament)

    def could_come_from(round_: int, index: int, side: int) -> list[int]:
        if (known := all_rounds[round_][index].sides[side]) is not None:
            return [known]
        feeder = 2 * index + side
        sides = range(len(all_rounds[round_ - 1][feeder].sides))
        return [each for n in sides for each in could_come_from(round_ - 1, feeder, n)]

    for round_, pairings in enumerate(all_rounds):
        for index, pairing in enumerate(pairings):
            if position is not None and position in pairing.sides and pairing.winner is None:
                rivals = could_come_from(round_, index, 1 - pairing.sides.index(position))
                return tuple(tournament.entrants[each] for each in rivals if each not in tournament.withdrawn)
    return ()


def rounds(tournament: Tournament) -> list[list[Pairing]]:
    """Every pairing, first round first. They are numbered from 1 in that order, byes included."""
    matches = {match.number: match for match in tournament.matches}
    sides, number = _first_round(len(tournament.entrants)), 1
    result = []
    while sides:
        result.append(
            [Pairing(n, pair, matches.get(n), _walkover(tournament, pair)) for n, pair in enumerate(sides, number)]
        )
        number += len(sides)
        winners = [pairing.winner for pairing in result[-1]]
        sides = list(zip(winners[::2], winners[1::2], strict=False))
    return result


def _walkover(tournament: Tournament, sides: tuple[int | None, ...]) -> int | None:
    first_to_leave = next((position for position in tournament.withdrawn if position in sides), None)
    return None if first_to_leave is None else next((side for side in sides if side != first_to_leave), None)


def _first_round(entrants: int) -> list[tuple[int | None, ...]]:
    # The number of pairings is the largest power of two below the number of entrants.
    pairings = 1 << ((entrants - 1).bit_length() - 1)
    byes = 2 * pairings - entrants
    positions = iter(range(entrants))
    # The byes are spread evenly down the bracket.
    sizes = (1 if n * byes % pairings < byes else 2 for n in range(pairings))
    return [tuple(next(positions) for _ in range(size)) for size in sizes]
