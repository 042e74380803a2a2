"""A game from challenge to leaderboard. Set WARBOT_PYTHON to run it against another installation."""

from bot import engine
from tests.wire.audit import check_finished, check_one_board
from tests.wire.driver import DEAL_ID, secret
from tests.wire.reading import embed, title


def short_game():
    """A secret whose classic game is brief, and has a war on the way."""
    games = ((secret(n), engine.play_out(engine.deal(f"{secret(n)}:{DEAL_ID}"))) for n in range(1000))
    return next(deal for deal, game in games if game.rounds < 40 and game.wars > 1)


async def crash_at_rest(table):
    """Kill the bot once it has noted its newest board. Kills at less convenient moments have their own tests."""
    await check_one_board(table)
    await table.wire.until(lambda: table.wire.value("SELECT message_id FROM posts") == int(table.board.id))
    await table.wire.crash()


async def test_a_typed_game_survives_kills_and_reaches_the_leaderboard(wire):
    await wire.launch()
    table = await wire.table(deal=short_game())
    await table.type_flip()
    await crash_at_rest(table)
    while "WAR!" not in title(table.board):
        await table.type_flip()

    await table.type_flip()
    old_board, seen = table.board, embed(table.board.data)["description"].splitlines()[0]
    await crash_at_rest(table)
    await table.flip()
    assert table.board is old_board
    assert embed(old_board.data)["description"].startswith(seen.partition(" · ")[0])

    while table.can_flip:
        await table.type_flip()
    await check_finished(table)
    winner = table.players[engine.play_out(engine.deal(table.saved["seed"])).outcome.winner]
    assert f"{winner.name} wins" in title(table.board)

    assert await wire.discord.stop() == 0
    wire.use_new_interpreters()
    await wire.launch()
    leaderboard = await wire.shown(await wire.discord.slash(winner, table.channel, "war leaderboard"))
    top_row = embed(leaderboard.data)["description"].splitlines()[0]
    assert winner.name in top_row
    assert "1 win" in top_row
