"""Reading what a game's board mentions besides the game itself."""

import json
from functools import partial

from bot.model.game.board import Board, Notes, board_of
from bot.model.game.table import State, Table
from bot.model.records.badges import Award, Badge
from bot.model.records.results import Remark
from bot.store import badges, codec, predictions
from bot.store.replaying import off_the_loop_if_long
from bot.store.sqlite.database import Sql


async def notes(sql: Sql, table: Table) -> Notes:
    return await (_while_live(sql, table) if table.state is State.LIVE else _once_over(sql, table))


async def board(sql: Sql, table: Table) -> Board:
    # A finished game's board has its recap, which takes a replay.
    steps = table.game.battles if table.state is State.FINISHED else 0
    return await off_the_loop_if_long(steps, partial(board_of, table, await notes(sql, table)))


async def _while_live(sql: Sql, table: Table) -> Notes:
    is_new = "user_id AND NOT EXISTS (SELECT 1 FROM results WHERE results.user_id = seats.user_id)"
    return Notes(first_game=bool(await sql.one(f"SELECT 1 FROM seats WHERE game_id = ? AND {is_new}", table.id)))


async def _once_over(sql: Sql, table: Table) -> Notes:
    rows = await sql.run("SELECT remarks FROM games WHERE id = ?", table.id)
    remarks = tuple(codec.build(Remark, each) for row in rows for each in json.loads(row["remarks"]))
    right, earned = await predictions.right_predictions(sql, table.id), await badges.earned_in(sql, table.id)
    # By id, as a player who was out may be among those who predicted it too.
    people = {player.id: player for player in (*table.players, *(each.player for each in right))}.values()
    awards = tuple(Award(badge, player) for player in people for badge in Badge if (player.id, badge) in earned)
    return Notes(
        remarks=remarks, right_predictions=right, awards=awards, uncounted=await predictions.uncounted(sql, table.id)
    )
