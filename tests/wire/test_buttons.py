"""Button ids that no current board would send."""

import pytest

from tests.wire.audit import check_finished
from tests.wire.reading import button_id, title

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_malformed_ids_get_a_private_line_and_change_nothing(running):
    table = await running.table(rounds=1)
    before, game = table.saved, table.id
    for custom_id in (
        *("x", "war", "war:", "war::", f"other:flip:{game}:0", f"war:fly:{game}:0", "war:flip", f"war:flip:{game}"),
        *(f"war:flip:{game}:0:0", f"war:flip:{game}:-1", f"war:flip:{game}:x", f"war:flip:{game}:²", "war:flip:0:0"),
        *(f"war:flip:{'9' * 80}:0", f"war:flip:{'9' * 18}:0", f"war:accept:{'9' * 18}", f"war:rematch:{game}"),
        "war:page:nowhere:all:1:wins:0:0",
    ):
        response = await running.discord.press(table.players[0], table.board, custom_id)
        assert "out of date" in await running.told(response), custom_id
    assert table.saved == before
    await table.play_out()


async def test_an_old_games_button_shows_its_result_and_leaves_the_new_game_alone(running):
    old = await running.table(rounds=1)
    ids = [*(button_id(old.board.data, action) for action in ("flip", "skip", "auto")), f"war:forfeit:{old.id}"]
    confirm = await old.ask_to_forfeit()
    await old.play_out()
    new = await running.table(old.channel, players=old.players, rounds=1)
    before = new.saved
    for custom_id in (*ids, f"war:accept:{old.id}"):
        await running.discord.press(old.players[0], old.board, custom_id)
        assert "wins" in title(old.board)
    answer = (await confirm()).message
    await running.until(lambda: "game is over" in answer.data["content"])
    assert new.saved == before
    await new.play_out()
    await check_finished(old)
    await check_finished(new)


async def test_another_channels_button_reaches_neither_game(running):
    here = await running.table(rounds=1)
    there = await running.table(players=here.players, rounds=1)
    before = here.saved, there.saved
    ids = [*(button_id(there.board.data, action) for action in ("flip", "skip", "auto")), f"war:forfeit:{there.id}"]
    for custom_id in (*ids, f"war:confirm-forfeit:{there.id}", f"war:accept:{there.id}"):
        response = await running.discord.press(here.players[0], here.board, custom_id)
        assert "out of date" in await running.told(response), custom_id
    assert (here.saved, there.saved) == before
    await here.play_out()
    await there.play_out()
