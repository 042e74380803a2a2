"""The final board, which fits one phone screen. A game tells how it ended, and this adds what that meant."""

from collections.abc import Iterable
from itertools import chain, islice

from discord import ButtonStyle

from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.speaker import Speaker
from bot.discord_ui.features.greeting import play_bot_button
from bot.discord_ui.features.predictions import predictions_line
from bot.discord_ui.frame import Button, Colour, Frame, Picture, dotted, lines, paragraphs, small
from bot.discord_ui.localizer import Localizer
from bot.engine import Outcome
from bot.model.game.board import Board, Stage
from bot.model.game.table import NO_SHOW_SECONDS
from bot.model.records.results import Remark, RemarkKind

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_HIGHLIGHTS = 3
RANK_SIGNS = {RemarkKind.ROSE: "▲", RemarkKind.FELL: "▼"}
BESTS = (RemarkKind.STREAK, RemarkKind.BEST_STREAK, RemarkKind.BIGGEST_POT, RemarkKind.COMEBACK)


def final_frame(
    speaker: Speaker, board: Board, *, ending: str, seats: str, highlights: Iterable[str], picture: Picture
) -> Frame:
    """For a game with a result. `highlights` are best first, and are cut short."""
    say, outcome, remarks = speaker.say, board.outcome, board.notes.remarks
    assert outcome
    honours = [*filter(None, [predictions_line(say, board)]), *award_lines(say, board.notes.awards)]
    bests = (_remark(speaker, each) for each in remarks if each.kind in BESTS)
    news = islice(chain(highlights, bests), max(1, MOST_HIGHLIGHTS - len(honours)))
    small_print = (small(_remark(speaker, each)) for each in remarks if each.kind not in (*BESTS, *RANK_SIGNS))
    rematch = Button(say("button-rematch"), ("rematch", board.id), ButtonStyle.success)
    return Frame(
        title=result_title(speaker, outcome),
        text=paragraphs(
            lines(ending, _what_follows(speaker, board.stage, outcome)),
            seats,
            lines(*news, _ranks(speaker, remarks), *honours, *small_print),
        ),
        colour=Colour.QUIET if outcome.winner is None else Colour.GOLD,
        footer=_footer(say, board),
        picture=picture if board.place.pictures else None,
        buttons=(
            game_over_button(say, board.id),
            Button(say("button-replay"), ("replay", board.id)),
            bracket_button(say, board.stage.tournament_id) if board.stage else rematch,
        ),
    )


def no_result_frame(speaker: Speaker, board: Board, seats: str) -> Frame:
    say, footer = speaker.say, _footer(speaker.say, board)
    if not board.is_called_off:
        text = paragraphs(say("ending-stopped"), seats, predictions_line(say, board))
        return Frame(say("title-stopped"), text, Colour.QUIET, footer=footer)
    why = say("ending-called-off", names=speaker.who(*board.no_shows), minutes=int(NO_SHOW_SECONDS // 60))
    again = Button(say("button-again"), ("rematch", board.id), ButtonStyle.primary)
    text = lines(why, predictions_line(say, board))
    return Frame(say("title-called-off"), text, Colour.QUIET, footer=footer, buttons=(again, play_bot_button(say)))


def result_title(speaker: Speaker, outcome: Outcome) -> str:
    if outcome.winner is None:
        return speaker.say("title-draw")
    return speaker.say("title-win", name=speaker.say.name(speaker.players[outcome.winner]))


def forfeit_reason(speaker: Speaker, winner: int, quitter: int, rounds: int) -> str:
    key = "ending-forfeit" if rounds else "ending-forfeit-early"
    return speaker.say(key, name=speaker.who(winner), quitter=speaker.who(quitter), rounds=rounds)


def game_over_button(say: Localizer, number: int) -> Button:
    """It goes where the first move's button was, so that a second click that comes late lands on nothing."""
    return Button(say("button-game-over"), ("over", number), disabled=True)


def bracket_button(say: Localizer, tournament_id: int) -> Button:
    return Button(say("button-bracket"), ("bracket", tournament_id))


def round_name(say: Localizer, matches: int) -> str:
    return say("bracket-round", matches=matches, players=2 * matches)


def _footer(say: Localizer, board: Board) -> str:
    return dotted(say("footer-game", id=str(board.id)), say("footer-seed", seed=board.seed or ""))


def _what_follows(speaker: Speaker, stage: Stage | None, outcome: Outcome) -> str | None:
    if stage is None:
        return None
    if outcome.winner is None:
        return speaker.say("match-drawn")
    name = speaker.who(outcome.winner)
    if stage.matches == 1:
        return speaker.say("match-final-won", name=name)
    return speaker.say("match-won", name=name, round=round_name(speaker.say, stage.matches // 2))


def _remark(speaker: Speaker, remark: Remark) -> str:
    return speaker.say(f"remark-{remark.kind}", name=speaker.who(remark.seat), count=remark.value)


def _ranks(speaker: Speaker, remarks: Iterable[Remark]) -> str | None:
    moved = sorted((each for each in remarks if each.kind in RANK_SIGNS), key=lambda each: each.value)
    ranks = [f"{speaker.who(each.seat)}\u00a0{RANK_SIGNS[each.kind]}\u00a0#{each.value}" for each in moved]
    return speaker.say("new-ranks", ranks=dotted(*ranks)) if ranks else None
