"""A tournament's bracket."""

from collections.abc import Iterator
from dataclasses import replace

from bot.discord_ui.frames.badges import award_lines
from bot.discord_ui.frames.frame import Colour, Field, Frame, dotted, lines
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.localizer import Localizer
from bot.model.bracket import Bracket, Pairing
from bot.model.names import told_apart
from bot.model.table import State

# Escaping can double a name. These keep 32 of the worst within a field's 1024 characters and an embed's 6000.
NAME_LENGTH = 18
PAIRINGS_PER_FIELD = 8


def bracket_frame(say: Localizer, bracket: Bracket) -> Frame:
    if bracket.champion is not None:
        name = say.name(told_apart(bracket.entrants)[bracket.champion])
        title, colour = say("bracket-champion", name=name), Colour.GOLD
    elif bracket.state is State.STOPPED:
        title, colour = say("bracket-stopped"), Colour.QUIET
    else:
        title, colour = say("bracket-title"), Colour.FELT
    seed = [Field(say("field-seed"), f"`{bracket.seed}`")] if bracket.seed else []
    return Frame(
        title=title,
        text=lines(
            say("bracket-entrants", count=len(bracket.entrants)),
            rules_line(say, bracket.setup),
            *award_lines(say, bracket.awards),
        ),
        colour=colour,
        fields=(*_round_fields(say, replace(bracket, entrants=told_apart(bracket.entrants, NAME_LENGTH))), *seed),
        footer=dotted(say("footer-fingerprint", fingerprint=bracket.fingerprint), say("footer-id", id=bracket.deal_id)),
    )


def _round_fields(say: Localizer, bracket: Bracket) -> Iterator[Field]:
    for round_ in bracket.rounds:
        name = say("bracket-round", matches=len(round_), players=2 * len(round_))
        if all(side is None for pairing in round_ for side in pairing.sides):
            yield Field(name, f"*{say('bracket-to-come')}*")
            continue
        rows = [_row(say, bracket, pairing) for pairing in round_]
        for start in range(0, len(rows), PAIRINGS_PER_FIELD):
            yield Field(say("bracket-more", round=name) if start else name, lines(*rows[start:][:PAIRINGS_PER_FIELD]))


def _row(say: Localizer, bracket: Bracket, pairing: Pairing) -> str:
    names = {side: say.name(bracket.entrants[side], NAME_LENGTH) for side in pairing.sides if side is not None}
    if pairing.winner is not None:
        winner = names.pop(pairing.winner)
        return say("bracket-won", winner=winner, loser=names.popitem()[1]) if names else say("bracket-bye", name=winner)
    first, second = ("?" if side is None else names[side] for side in pairing.sides)
    versus = say("versus", first=first, second=second)
    if pairing.match is None or bracket.over:
        return f"▫️ {versus}"
    in_thread = pairing.match.channel_id != bracket.place.channel_id
    return dotted(f"⚔️ {versus}", f"<#{pairing.match.channel_id}>" if in_thread else None)
