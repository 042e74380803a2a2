"""The final board, which fits one phone screen. Each game words its ending, and this adds ranks and badges."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from itertools import chain, islice

from discord import ButtonStyle

from bot.discord_ui.features.badges import award_lines
from bot.discord_ui.features.game.table_text import TableText
from bot.discord_ui.features.greeting import play_bot_button
from bot.discord_ui.features.predictions import predictions_line
from bot.discord_ui.frame import Button, Colour, Frame, Picture, dotted, lines, paragraphs, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.phone import GAP, Part, Spare, fitted
from bot.engine import Outcome
from bot.model.game.board import Board, Stage
from bot.model.game.table import NO_SHOW_SECONDS
from bot.model.player import told_apart
from bot.model.records.results import Remark, RemarkKind

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_HIGHLIGHTS = 3
RANK_SIGNS = {RemarkKind.ROSE: "▲", RemarkKind.FELL: "▼"}
BESTS = (RemarkKind.STREAK, RemarkKind.BEST_STREAK, RemarkKind.BIGGEST_POT, RemarkKind.COMEBACK)


class Worth(IntEnum):
    """What a final board that is too tall for a phone leaves out, in this order."""

    HOUSE_RULES = auto()
    MORE_NEWS = auto()
    SEATS = auto()
    LAST_ROUND = auto()
    MORE_NAMES = auto()
    RANKS = auto()
    MORE_BADGES = auto()
    BEST_NEWS = auto()
    HONOURS = auto()


def final_frame(
    text: TableText,
    board: Board,
    *,
    ending: Sequence[Part],
    seats: str,
    highlights: Iterable[str],
    picture: Picture,
    first_row: Sequence[Button] = (),
) -> Frame:
    """Build the final board of a game with a result. `highlights` come best first, and only the first few are shown."""
    say, outcome = text.say, board.outcome
    assert outcome
    rematch = Button(say("button-rematch"), ("rematch", board.id), ButtonStyle.success)
    frame = Frame(
        title=result_title(text, outcome),
        colour=Colour.QUIET if outcome.winner is None else Colour.GOLD,
        footer=_footer(say, board),
        picture=picture if board.place.pictures else None,
        buttons=(
            *(button._replace(row=-1) for button in first_row),
            game_over_button(say, board.id),
            _replay_button(say, board),
            bracket_button(say, board.stage.tournament_id) if board.stage else rematch,
        ),
    )
    above = (*ending, _what_follows(text, board.stage, outcome), GAP)
    below = (absences_line(say, board), GAP, *_news_and_honours(text, board, highlights))
    in_words = (*above, seats, *below)
    # The picture has the seats too.
    return fitted(frame, (*above, Spare(Worth.SEATS, seats), *below) if frame.picture else in_words, in_words)


def no_result_frame(text: TableText, board: Board, seats: str) -> Frame:
    say, footer, replay = text.say, _footer(text.say, board), _replay_button(text.say, board)
    if not board.is_called_off:
        told = paragraphs(say("ending-stopped"), seats, predictions_line(say, board))
        return Frame(
            say("title-stopped"), told, Colour.QUIET, footer=footer, buttons=(game_over_button(say, board.id), replay)
        )
    why = say("ending-called-off", names=text.who(*board.no_shows), minutes=int(NO_SHOW_SECONDS // 60))
    again = Button(say("button-again"), ("rematch", board.id), ButtonStyle.primary)
    told = lines(why, predictions_line(say, board))
    return Frame(
        say("title-called-off"), told, Colour.QUIET, footer=footer, buttons=(again, play_bot_button(say), replay)
    )


def result_title(text: TableText, outcome: Outcome) -> str:
    if outcome.winner is None:
        return text.say("title-draw")
    return text.say("title-win", name=text.say.name(text.players[outcome.winner]))


def forfeit_reason(text: TableText, winner: int, quitter: int, rounds: int) -> str:
    key = "ending-forfeit" if rounds else "ending-forfeit-early"
    return text.say(key, name=text.who(winner), quitter=text.who(quitter), rounds=rounds)


def absences_line(say: Localizer, board: Board) -> str | None:
    """Who was away, and from which round."""
    players = told_apart(board.players)
    each = [
        say("absence", name=say.name(players[seat]), round=str(number), count=random_picks)
        for seat, number, random_picks in board.absences
    ]
    return say("absences", names=say.listed(each)) if each else None


def game_over_button(say: Localizer, number: int) -> Button:
    """A disabled button in the place of the first move's button, so that a late second click does nothing."""
    return Button(say("button-game-over"), ("over", number), disabled=True)


def bracket_button(say: Localizer, tournament_id: int) -> Button:
    return Button(say("button-bracket"), ("bracket", tournament_id))


def round_name(say: Localizer, matches: int) -> str:
    return say("bracket-round", matches=matches, players=2 * matches)


def _news_and_honours(text: TableText, board: Board, highlights: Iterable[str]) -> Iterator[Part]:
    say, remarks = text.say, board.notes.remarks
    called, awards = predictions_line(say, board), list(award_lines(say, board.notes.awards))
    bests = (_remark(text, each) for each in remarks if each.kind in BESTS)
    news = islice(chain(highlights, bests), max(1, MOST_HIGHLIGHTS - len(awards) - bool(called)))
    yield from (Spare(Worth.MORE_NEWS if n else Worth.BEST_NEWS, line) for n, line in enumerate(news))
    yield Spare(Worth.RANKS, _ranks(text, remarks))
    yield Spare(Worth.MORE_NAMES, called, predictions_line(say, board, most_named=1))
    yield from (Spare(Worth.MORE_BADGES if n else Worth.HONOURS, line) for n, line in enumerate(awards))
    yield from (small(_remark(text, each)) for each in remarks if each.kind not in (*BESTS, *RANK_SIGNS))


def _footer(say: Localizer, board: Board) -> str:
    return say("footer-game", id=str(board.id))


def _replay_button(say: Localizer, board: Board) -> Button:
    return Button(say("button-replay"), ("replay", board.id))


def _what_follows(text: TableText, stage: Stage | None, outcome: Outcome) -> str | None:
    if stage is None:
        return None
    if outcome.winner is None:
        return text.say("match-drawn")
    name = text.who(outcome.winner)
    if stage.matches == 1:
        return text.say("match-final-won", name=name)
    return text.say("match-won", name=name, round=round_name(text.say, stage.matches // 2))


def _remark(text: TableText, remark: Remark) -> str:
    return text.say(f"remark-{remark.kind}", name=text.who(remark.seat), count=remark.value)


def _ranks(text: TableText, remarks: Iterable[Remark]) -> str | None:
    moved = sorted((each for each in remarks if each.kind in RANK_SIGNS), key=lambda each: each.value)
    ranks = [f"{text.who(each.seat)}\u00a0{RANK_SIGNS[each.kind]}\u00a0#{each.value}" for each in moved]
    return text.say("new-ranks", ranks=dotted(*ranks)) if ranks else None
