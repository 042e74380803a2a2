"""Predictions on live games."""

import asyncio

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.board import Board
from bot.model.game.predictions import Prediction
from bot.sessions.games import Games
from bot.store import predictions
from bot.store.sqlite.database import Database


class Predictions:
    def __init__(self, db: Database, games: Games) -> None:
        self._db, self._games = db, games
        # Predictions queue here, so only one at a time waits for the database, and a flip is never behind a crowd.
        self._one_at_a_time = asyncio.Lock()

    async def consider(self, asker: Asker, game_id: int) -> tuple[Board, Prediction | None]:
        """The game that the asker may predict, and their prediction if they have made it."""
        return await self._open_to(asker, game_id), await predictions.made_by(self._db.reader, game_id, asker.user_id)

    async def predict(self, asker: Asker, game_id: int, seat: int) -> tuple[Board, Prediction]:
        """Back a seat, at the odds of this moment. A prediction is final, so a second returns the first."""
        async with self._one_at_a_time:
            board = await self._open_to(asker, game_id)
            if seat not in board.in_game:
                raise Refusal("seat-is-out")
            prediction = Prediction(asker.player, seat, board.odds[seat] if board.odds else None)
            is_new = await predictions.insert(self._db, game_id, prediction)
        if is_new:
            return board, prediction
        if earlier := await predictions.made_by(self._db.reader, game_id, asker.user_id):
            return board, earlier
        raise Refusal("calls-closed")

    async def _open_to(self, asker: Asker, game_id: int) -> Board:
        board = await self._games.live(asker.channel_id)
        if board is None or board.id != game_id:
            raise Refusal("calls-closed")
        if board.is_playing(asker.user_id):
            raise Refusal("players-cannot-call")
        if not board.takes_predictions:
            raise Refusal("calls-foregone")
        return board
