"""Stored predictions. A prediction counts once `correct` is set, unless its game is voided."""

from sqlite3 import Row

from bot.model.game.predictions import Prediction, PredictionRecord
from bot.model.player import Player
from bot.model.records.career import GameFilter
from bot.store.sqlite.database import Sql

RECORD = "coalesce(sum(correct), 0), count(correct), min(CASE WHEN correct THEN odds END)"
"""The fields of a `PredictionRecord`."""


async def insert(sql: Sql, game_id: int, prediction: Prediction) -> bool:
    """Store a prediction. Returns False if that person has made one already, or the game is over."""
    player = prediction.player
    return bool(
        await sql.run(
            "INSERT OR IGNORE INTO predictions (game_id, user_id, name, username, seat, odds)"
            " SELECT id, ?, ?, ?, ?, ? FROM games WHERE id = ? AND state = 'live' RETURNING seat",
            *(player.id, player.name, player.username, prediction.seat, prediction.odds, game_id),
        )
    )


async def made_by(sql: Sql, game_id: int, user_id: int) -> Prediction | None:
    row = await sql.one("SELECT * FROM predictions WHERE game_id = ? AND user_id = ?", game_id, user_id)
    return _prediction(row) if row else None


async def settle(tx: Sql, game_id: int, winner: int | None) -> None:
    await tx.run("UPDATE predictions SET correct = seat IS ? WHERE game_id = ?", winner, game_id)


async def uncounted(sql: Sql, game_id: int) -> int:
    """Returns how many predictions of a game that is over were never settled."""
    return await sql.number("SELECT count(*) FROM predictions WHERE game_id = ? AND correct IS NULL", game_id)


async def counted(sql: Sql, game_id: int) -> int:
    return await sql.number("SELECT count(correct) FROM predictions WHERE game_id = ?", game_id)


async def right_predictions(sql: Sql, game_id: int) -> tuple[Prediction, ...]:
    """Returns a game's right predictions, longest odds first."""
    rows = await sql.run("SELECT * FROM predictions WHERE game_id = ? AND correct ORDER BY odds, user_id", game_id)
    return tuple(map(_prediction, rows))


async def records_of_the_right(sql: Sql, game_id: int) -> dict[int, PredictionRecord]:
    """Returns the record in all other games of each person who predicted this game rightly."""
    rows = await sql.run(
        f"SELECT user_id, {RECORD} FROM predictions WHERE game_id != ?1 AND NOT voided AND user_id IN"
        " (SELECT user_id FROM predictions WHERE game_id = ?1 AND correct) GROUP BY user_id",
        game_id,
    )
    return {user_id: PredictionRecord(*record) for user_id, *record in rows}


async def record(sql: Sql, games: GameFilter) -> PredictionRecord:
    [row] = await sql.run(
        f"SELECT {RECORD} FROM predictions CROSS JOIN games ON id = game_id"
        " WHERE user_id = ?1 AND NOT voided AND (?2 IS NULL OR guild_id = ?2)"
        " AND (?3 IS NULL OR EXISTS (SELECT 1 FROM results r WHERE r.game_id = games.id AND r.game = ?3))",
        *(games.user_id, games.guild_id, games.only),
    )
    return PredictionRecord(*row)


def _prediction(row: Row) -> Prediction:
    return Prediction(Player(row["user_id"], row["name"], username=row["username"]), row["seat"], row["odds"])
