"""The board of a game in progress."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot import art
from bot.discord_ui.frames.frame import Button, Colour, Frame, Picture, dotted, lines, paragraphs, quoted
from bot.discord_ui.frames.rules import rules_line
from bot.discord_ui.frames.story import Story
from bot.discord_ui.localizer import Localizer, timestamp
from bot.engine import MAX_PLAYERS, MAX_ROUNDS, PublicView
from bot.model.board import Board
from bot.model.table import Pace

BAR_LENGTH = 10
BAR_BLOCKS = ("🟦", "🟧", "🟩", "🟥")
WAR_COLOURS = (Colour.FELT, Colour.WAR, Colour.DOUBLE_WAR, Colour.DEEPER_WAR)


def board_frame(say: Localizer, board: Board) -> Frame:
    view, story = board.view, Story(say, board.players, board.view)
    on_auto = sum(1 << seat for seat, pace in enumerate(board.paces) if pace in (Pace.AUTO, Pace.AWAY))
    return Frame(
        title=round_title(say, view),
        text=paragraphs(
            seat_lines(story, board.paces),
            quoted(*_opening(story, board), *passed_over(story, board), *story.news(), *_count_down(say, view)),
            lines(_waiting(story, board), _status(say, board)),
        ),
        colour=round_colour(view),
        footer=game_footer(say, board),
        picture=table_picture(story, board),
        buttons=(
            Button(say("button-flip"), ("flip", board.id, board.battles), ButtonStyle.primary),
            Button(say("button-skip"), ("skip", board.id, board.battles)),
            Button(say("button-auto"), ("auto", board.id, on_auto)),
            Button(say("button-forfeit"), ("forfeit", board.id), ButtonStyle.danger),
        ),
    )


def seats_in(bits: int) -> frozenset[int]:
    """The Auto button's id has a bit for each seat that its board showed as on auto."""
    return frozenset(seat for seat in range(MAX_PLAYERS) if bits >> seat & 1)


def round_title(say: Localizer, view: PublicView) -> str:
    war = say("title-war" if view.pot_winner is None else "title-war-over", depth=view.depth) if view.depth else None
    return dotted(say("title-round", round=str(view.round)), war)


def round_colour(view: PublicView) -> Colour:
    return WAR_COLOURS[min(view.depth, len(WAR_COLOURS) - 1)]


def game_footer(say: Localizer, board: Board) -> str:
    deal = None if board.over else say("footer-id", id=board.deal_id)
    return dotted(say("footer-game", id=str(board.id)), deal, say("footer-fingerprint", fingerprint=board.fingerprint))


def seat_lines(story: Story, paces: tuple[Pace, ...] = ()) -> str:
    say, view, result = story.say, story.view, []
    for n, seat in enumerate(view.seats):
        if seat.forfeited:
            note = say("seat-forfeited")
        elif not seat.in_game and not (view.outcome and view.outcome.winner == n):
            note = say("seat-out")
        else:
            note = say(f"seat-{paces[n]}") if paces and paces[n] is not Pace.MANUAL else ""
        wars = say("seat-wars", won=seat.wars_won, target=view.rules.wars) if view.rules.wars else None
        held = say("count-cards", count=seat.held)
        result.append(dotted(say.seat(story.players, n), held, wars, story.cards_of(n), note and f"*{note}*"))
    counts = [seat.held for seat in view.seats]
    return lines(*result, None if view.outcome and sum(map(bool, counts)) < 2 else lead_bar(counts))


def lead_bar(counts: list[int]) -> str:
    """Blocks in proportion to cards held, with at least one for each seat that holds any."""
    blocks = [int(count > 0) for count in counts]
    while 0 < sum(blocks) < BAR_LENGTH:
        blocks[max(range(len(counts)), key=lambda seat: counts[seat] / (blocks[seat] + 0.5))] += 1
    return "".join(block * count for block, count in zip(BAR_BLOCKS, blocks, strict=False))


def table_picture(story: Story, board: Board) -> Picture | None:
    if not board.place.pictures:
        return None
    say, view, seats = story.say, story.view, []
    for player, seat in zip(board.players, view.seats, strict=True):
        up = " ".join(map(story.plain_card, seat.plays[-1].up)) if seat.plays else ""
        seats.append(say("alt-seat", name=say.plain_name(player), cards=up or say("alt-no-card"), count=seat.held))
    return Picture(partial(art.draw_table, view, say("card-letters")), say("alt-table", seats=" ".join(seats)))


def _opening(story: Story, board: Board) -> Iterator[str]:
    if not board.battles:
        yield rules_line(story.say, board.setup)
    if story.view.centre:
        yield story.say("news-centre", count=story.view.centre)


def passed_over(story: Story, board: Board) -> Iterator[str]:
    say = story.say
    if jump := board.jump:
        gains = [f"{say.name(p)} +{gain}" for p, gain in zip(board.players, jump.gains, strict=True) if gain > 0]
        yield say("news-jump", count=jump.rounds, gains=", ".join(gains) or say("news-jump-even"))
    if board.hurried:
        yield say("news-hurried", names=story.who(*board.hurried))


def _count_down(say: Localizer, view: PublicView) -> Iterator[str]:
    if view.round > view.round_limit or (view.round == view.round_limit and view.settled):
        yield say("news-shared-lead")
    elif view.time_up:
        yield say("news-time-up")


def _waiting(story: Story, board: Board) -> str:
    if not board.awaited:
        return story.say("waiting-nobody")
    return story.say("waiting-next" if board.view.settled else "waiting", names=story.who(*board.awaited))


def _status(say: Localizer, board: Board) -> str:
    view = board.view
    rounds_left = view.rules.rounds - view.round + (not view.settled)
    return dotted(
        say("status-pot", count=view.pot),
        say("status-rounds-left", count=rounds_left) if view.rules.rounds < MAX_ROUNDS and rounds_left > 0 else None,
        say("status-ends", when=timestamp(board.ends_at)) if board.ends_at and not view.time_up else None,
    )
