"""A tournament's bracket, and the proof of its draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot import art
from bot.discord_ui.features.game.final import round_name
from bot.discord_ui.features.game.renderers import rules_line
from bot.discord_ui.frame import Button, Colour, Field, Frame, Picture, dotted, lines
from bot.discord_ui.localizer import Localizer
from bot.model.game.board import State
from bot.model.game.setup import Setup
from bot.model.gathering.bracket import Bracket, Pairing
from bot.model.player import told_apart

# Escaping can double a name. These limits keep 64 such names within a field's 1024 characters and an embed's 6000.
NAME_LENGTH = 18
PAIRINGS_PER_FIELD = 8
MOST_ROWS = 32
MOST_NAMED_IN_A_LINE = 8


def bracket_frame(say: Localizer, bracket: Bracket) -> Frame:
    title, colour = _heading(say, bracket)
    return Frame(
        title=title,
        text=lines(
            say("bracket-entrants", count=len(bracket.entrants)),
            None if bracket.over else tournament_rules(say, bracket.setup, bracket.final),
            _withdrawn(say, bracket),
            say("bracket-held-up") if bracket.held_up else None,
        ),
        colour=colour,
        fields=tuple(_round_fields(say, replace(bracket, entrants=told_apart(bracket.entrants, NAME_LENGTH)))),
        picture=Picture(partial(_draw_bracket, say, bracket), say("alt-bracket")) if bracket.place.pictures else None,
        buttons=(Button(say("button-proof"), ("proof", bracket.id)),),
    )


def proof_frame(say: Localizer, bracket: Bracket) -> Frame:
    return Frame(
        title=say("help-fair-title"),
        text=say("proof-text"),
        fields=(
            Field(say("field-fingerprint"), f"`{bracket.fingerprint}`"),
            Field(say("field-seed"), f"`{bracket.seed}`" if bracket.seed else say("proof-later")),
        ),
        footer=say("footer-id", id=bracket.deal_id),
    )


def tournament_rules(say: Localizer, setup: Setup, final: Setup | None) -> str:
    return lines(rules_line(say, setup), say("final-rules", rules=rules_line(say, final)) if final else None)


def round_line(say: Localizer, bracket: Bracket, round_: list[Pairing]) -> str:
    """Sum up a finished round: each match if there are few, and otherwise who goes through."""
    bracket = replace(bracket, entrants=told_apart(bracket.entrants, NAME_LENGTH))
    played = [pairing for pairing in round_ if len(pairing.sides) > 1]
    if 2 * len(played) <= MOST_NAMED_IN_A_LINE:
        results = dotted(*(_row(say, bracket, pairing) for pairing in played))
    else:
        through = [each.winner for each in round_ if each.winner is not None and each.winner not in bracket.withdrawn]
        results = say("round-through", names=_some_names(say, bracket, through)) if through else ""
    return dotted(f"🏆 **{round_name(say, len(round_))}**", results)


def _withdrawn(say: Localizer, bracket: Bracket) -> str | None:
    return say("bracket-withdrawn", names=_some_names(say, bracket, bracket.withdrawn)) if bracket.withdrawn else None


def _some_names(say: Localizer, bracket: Bracket, positions: Sequence[int]) -> str:
    entrants = told_apart(bracket.entrants, NAME_LENGTH)
    return say.some_of([say.name(entrants[n], NAME_LENGTH) for n in positions[:MOST_NAMED_IN_A_LINE]], len(positions))


def _heading(say: Localizer, bracket: Bracket) -> tuple[str, Colour]:
    if bracket.champion is not None:
        return say("bracket-champion", name=say.name(told_apart(bracket.entrants)[bracket.champion])), Colour.GOLD
    if bracket.state is State.STOPPED:
        return say("bracket-stopped"), Colour.QUIET
    return say("bracket-title"), Colour.FELT


def _draw_bracket(say: Localizer, bracket: Bracket) -> bytes:
    names = say.drawn_names(told_apart(bracket.entrants))

    def tie(pairing: Pairing) -> art.Tie:
        first, second, *_ = (*(None if side is None else names[side] for side in pairing.sides), None)
        winner = None if pairing.winner is None else pairing.sides.index(pairing.winner)
        gone = tuple(n for n, side in enumerate(pairing.sides) if side in bracket.withdrawn and n != winner)
        return art.Tie((first, second), winner, bool(pairing.match) and winner is None and not bracket.over, gone)

    ties = [[tie(pairing) for pairing in round_] for round_ in bracket.rounds]
    return art.draw_bracket(ties, [_round_label(say, len(round_)) for round_ in bracket.rounds])


def _round_label(say: Localizer, matches: int) -> art.Label:
    """If the name cannot be drawn, the signs say how many play and how many go through, as in 8 → 4."""
    return say.label(round_name(say, matches), f"{2 * matches} → {matches if matches > 1 else '♛'}")


def _round_fields(say: Localizer, bracket: Bracket) -> Iterator[Field]:
    for round_ in _rounds_to_list(bracket):
        name = round_name(say, len(round_))
        # The picture shows decided matches. Undecided ones are listed too, as their rows link to their threads.
        rows = [_row(say, bracket, each) for each in round_ if each.winner is None or not bracket.place.pictures]
        for start in range(0, len(rows), PAIRINGS_PER_FIELD):
            yield Field(say("bracket-more", round=name) if start else name, lines(*rows[start:][:PAIRINGS_PER_FIELD]))


def _rounds_to_list(bracket: Bracket) -> list[list[Pairing]]:
    """Returns the rounds to list: the one in play, after as many earlier ones as there is room for."""
    rounds = bracket.rounds
    last = next((n for n, round_ in enumerate(rounds) if any(each.winner is None for each in round_)), len(rounds) - 1)
    first = next(n for n in range(last + 1) if sum(map(len, rounds[n : last + 1])) <= MOST_ROWS)
    return rounds[first : last + 1]


def _row(say: Localizer, bracket: Bracket, pairing: Pairing) -> str:
    names = {side: say.name(bracket.entrants[side], NAME_LENGTH) for side in pairing.sides if side is not None}
    if pairing.winner is not None:
        winner = names.pop(pairing.winner)
        if not names:
            return say("bracket-bye", name=winner)
        how = "bracket-walkover" if pairing.loser in bracket.withdrawn else "bracket-won"
        return say(how, winner=winner, loser=names.popitem()[1])
    names |= {side: f"~~{name}~~" for side, name in names.items() if side in bracket.withdrawn}
    first, second = ("?" if side is None else names[side] for side in pairing.sides)
    versus = say("versus", first=first, second=second)
    if pairing.match is None or bracket.over:
        return f"▫️ {versus}"
    in_thread = pairing.match.channel_id != bracket.place.channel_id
    return dotted(f"⚔️ {versus}", f"<#{pairing.match.channel_id}>" if in_thread else None)
