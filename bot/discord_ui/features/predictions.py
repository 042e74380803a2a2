"""What spectators get: the odds, predicting a winner, and who was right."""

from discord import ButtonStyle

from bot.art import MARKERS
from bot.discord_ui.context import Context
from bot.discord_ui.frame import Button, Frame, dotted, small
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.routing import button
from bot.model.game.board import Board
from bot.model.game.predictions import Prediction
from bot.model.player import told_apart
from bot.runtime.throttle import Cost

MOST_NAMED = 3


@button("predict", private=True, cost=Cost.LOOKUP)
async def predict(ctx: Context, game_id: int) -> None:
    await ctx.tell(predict_frame(ctx.say, *await ctx.predictions.consider(ctx.asker, game_id)))


@button("call", cost=Cost.LOOKUP)
async def predict_seat(ctx: Context, game_id: int, seat: int) -> None:
    await ctx.rewrite(predict_frame(ctx.say, *await ctx.predictions.predict(ctx.asker, game_id, seat)))


def odds_line(say: Localizer, board: Board) -> str | None:
    if not board.odds:
        return None
    seats = (f"{MARKERS[seat]} {say.chance(board.odds[seat])}" for seat in board.in_game)
    return small(say("odds", seats=" ".join(seats)))


def predict_frame(say: Localizer, board: Board, prediction: Prediction | None) -> Frame:
    """Offer a button for each seat, or else show the prediction that has been made."""
    players = told_apart(board.players)
    if prediction:
        name = say.seat(players, prediction.seat)
        made = (
            say("call-made", name=name)
            if prediction.odds is None
            else say("call-made-at", name=name, odds=say.chance(prediction.odds))
        )
        return Frame(content=made)

    def label(seat: int) -> str:
        chance = say.chance(board.odds[seat]) if board.odds else None
        return dotted(f"{MARKERS[seat]} {say.plain_name(players[seat])}", chance)

    seats = enumerate(board.in_game)
    buttons = (Button(label(seat), ("call", board.id, seat), ButtonStyle.primary, row=n // 2) for n, seat in seats)
    return Frame(content=say("call-question"), buttons=tuple(buttons))


def predictions_line(say: Localizer, board: Board, most_named: int = MOST_NAMED) -> str | None:
    """Returns a final board's line on the boldest right predictions, or on why no prediction counts."""
    if board.notes.uncounted:
        return say("calls-forfeited" if board.outcome else "calls-no-result")
    if not (predictions := board.notes.right_predictions):
        return None
    names = (
        f"**{say.name(player)}**"
        for player in told_apart([prediction.player for prediction in predictions[:most_named]])
    )
    named = [
        name if prediction.odds is None else say("with-note", words=name, note=say.chance(prediction.odds))
        for name, prediction in zip(names, predictions, strict=False)
    ]
    return say("calls-right", names=say.some_of(named, len(predictions)))
