"""What must hold for every game, whatever went wrong on the way."""

import json
import re

from bot import engine
from tests.wire.reading import position_shown, title


def check_log(wire, since=0):
    log = wire.log[since:]
    assert "Traceback" not in log, log[max(0, log.find("Traceback") - 500) :][:5000]
    assert " ERROR " not in log, log[log.find(" ERROR ") :][:1000]
    assert not wire.discord.undocumented


def check_nothing_shown_is_lost(table):
    """Every board ever shown had the seed's cards, and the saved game is at least as far on."""
    saved = table.saved
    for data in (data for board in table.boards_ever for data in board.history if table.shows(data)):
        if position := position_shown(saved, data):
            battles, flipped = position
            assert battles <= saved["battles"]
            if battles == saved["battles"] and saved["state"] == "live":
                assert set(flipped) <= set(saved["flipped"])


def check_records(table):
    """One result for each player, which is the seed's. Returns the outcome."""
    saved = table.saved
    assert saved["state"] == "finished"
    script = engine.Script(
        saved["seed"],
        engine.Rules(**json.loads(saved["setup"])["rules"]),
        tuple(engine.Forfeit(seat, engine.Moment(*at)) for seat, at in saved["forfeits"]),
        saved["time_up"] and engine.Moment(*saved["time_up"]),
    )
    *_, (game, _) = engine.replay(script)
    outcome = game.outcome
    expected = [
        (int(player.id), "win" if seat == outcome.winner else "draw" if seat in outcome.drawn else "loss", game.rounds)
        for seat, player in enumerate(table.players)
    ]
    results = table.wire.rows("SELECT user_id, verdict, rounds FROM results WHERE game_id = ? ORDER BY seat", table.id)
    assert list(map(tuple, results)) == expected
    return outcome


async def check_finished(table):
    """The game ends with the seed's result, on the record and on the one board that still has buttons."""
    await table.wire.until(lambda: table.over and table.is_level())
    outcome = check_records(table)
    check_nothing_shown_is_lost(table)
    winner = "Draw" if outcome.winner is None else table.players[outcome.winner].name
    assert winner in re.findall(r"\w+", title(table.board))
    await check_one_board(table)
    return outcome


async def check_one_board(table):
    await table.wire.until(lambda: [board for board in table.boards if board.buttons] == [table.board])


async def given_up(wire, table):
    """Wait until the game is over, and the bot has shown its result or stopped trying."""
    await wire.until(lambda: table.over and not wire.value("SELECT 1 FROM posts WHERE id = ?", table.id))
