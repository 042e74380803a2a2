"""What a game's board mentions besides the game itself."""

import json
from collections.abc import Sequence
from functools import partial

from bot.model.game.board import Board, Notes, State
from bot.model.game.table import Table
from bot.model.records.badges import Award, Badge
from bot.model.records.results import Remark
from bot.store import codec, predictions
from bot.store.replaying import off_the_loop_if_long
from bot.store.sqlite.database import Sql, batches


async def notes(sql: Sql, table: Table) -> Notes:
    return await (_while_live(sql, table) if table.state is State.LIVE else _once_over(sql, table))


async def board(sql: Sql, table: Table) -> Board:
    steps = table.position.steps if table.state is State.FINISHED else 0
    return await off_the_loop_if_long(steps, partial(table.board, await notes(sql, table)))


async def note_awards(tx: Sql, game_id: int, awards: Sequence[Award]) -> None:
    """Store the badges that a final board announces, so that it says the same again. This grants no badge."""
    for batch in batches([(game_id, player.id, badge) for badge, player in awards]):
        await tx.insert("announced_badges", batch)


async def _while_live(sql: Sql, table: Table) -> Notes:
    is_new = "user_id AND NOT EXISTS (SELECT 1 FROM results WHERE results.user_id = seats.user_id)"
    return Notes(first_game=bool(await sql.one(f"SELECT 1 FROM seats WHERE game_id = ? AND {is_new}", table.id)))


async def _once_over(sql: Sql, table: Table) -> Notes:
    rows = await sql.run("SELECT remarks FROM games WHERE id = ?", table.id)
    remarks = tuple(codec.build(Remark, each) for row in rows for each in json.loads(row["remarks"]))
    right = await predictions.right_predictions(sql, table.id)
    earned = set(map(tuple, await sql.run("SELECT user_id, badge FROM announced_badges WHERE game_id = ?", table.id)))
    # People are merged by id, as a player who was out may also have predicted the game.
    people = {player.id: player for player in (*table.players, *(each.player for each in right))}.values()
    awards = tuple(Award(badge, player) for player in people for badge in Badge if (player.id, badge) in earned)
    return Notes(
        remarks=remarks, right_predictions=right, awards=awards, uncounted=await predictions.uncounted(sql, table.id)
    )
