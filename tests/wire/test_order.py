"""Requests that finish late or out of order. Each order is forced by holding a request, and never left to timing."""

import asyncio

import pytest

from tests.standin import DEFER, DEFER_UPDATE, UPDATE
from tests.wire.audit import check_finished, check_one_board, given_up
from tests.wire.driver import ANSWER, PATIENCE, TOKEN_EDIT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def overtaken(wire, slow, fast, *, pattern=ANSWER, after=False):
    """Keep the request that `slow` causes waiting until `fast` has been answered."""
    held = wire.discord.hold(pattern, after=after)
    first = asyncio.create_task(slow())
    await held.reached(seconds=PATIENCE)
    await fast()
    await let_through(wire, held)
    await asyncio.gather(first, return_exceptions=True)


async def let_through(wire, held):
    held.release()
    await wire.until(lambda: held.answered == held.hits)


async def taken_up(wire, table):
    """The bot starts on interactions in the order sent, so once it answers this one it has started on all before."""
    await wire.told(await wire.discord.press(table.players[0], table.board, "war:no-such-button"))


async def test_a_button_flip_is_one_request(running):
    table = await running.table(rounds=4)
    running.discord.requests.clear()
    responses = []
    while not table.over:
        responses.append(await table.flip())
    await check_finished(table)
    await given_up(running, table)
    ours = [request for request in running.discord.requests if any(r.token in request[1] for r in responses)]
    deferred = sum(response.type != UPDATE for response in responses)
    assert len(ours) == len(responses) + deferred
    assert not [path for _, path, _ in running.discord.requests if table.channel.id in path]


async def test_a_token_edits_and_deletes_a_clicked_or_typed_board_as_its_original(running):
    table = await running.table()
    await table.type_flip()
    await table.flip()
    await table.type_flip()
    await (await table.ask_to_forfeit())()
    await check_finished(table)

    await running.until(lambda: (len(table.boards), len(table.boards_ever)) == (1, 3))
    assert not [path for _, path, _ in running.discord.requests if table.channel.id in path]


@pytest.mark.parametrize("after", [False, True], ids=["applied late", "confirmed late"])
@pytest.mark.parametrize("second", ["click", "command"])
@pytest.mark.parametrize("first", ["click", "command"])
async def test_the_board_ends_level_when_one_flip_overtakes_another(running, first, second, after):
    table = await running.table(rounds=2)

    def flip(how, player):
        if how == "click":
            return lambda: table.click(player, "flip")
        return lambda: running.discord.slash(player, table.channel, "war flip")

    await overtaken(running, flip(first, table.players[0]), flip(second, table.players[1]), after=after)
    await running.until(lambda: table.flips == 2 and table.is_level())
    await check_one_board(table)
    await table.play_out()
    await check_finished(table)


async def test_a_board_that_is_clicked_before_its_posting_is_confirmed_keeps_its_buttons(running):
    table = await running.table(rounds=2)
    posting = running.discord.hold(ANSWER, after=True)
    await table.type_flip()
    click = running.discord.hold(ANSWER, after=True)
    await table.flip()
    for held in (posting, click):
        await let_through(running, held)
        await taken_up(running, table)
    await check_one_board(table)
    await table.play_out()
    await check_finished(table)
    assert all(data["components"] for data in table.board.history)


async def test_a_late_flip_does_not_paint_over_the_result(running):
    table = await running.table(rounds=1)
    await overtaken(running, *(lambda player=player: table.click(player, "flip") for player in table.players))
    assert (await check_finished(table)).ending == "count"


async def test_a_late_timed_edit_does_not_paint_over_the_result(running):
    table = await running.table()
    confirm = await table.ask_to_forfeit()
    await overtaken(running, table.auto, confirm, pattern=TOKEN_EDIT)
    assert (await check_finished(table)).winner == 1


@pytest.mark.parametrize("confirmed", [True, False], ids=["plainly", "with the confirmations lost"])
async def test_slow_work_is_deferred_and_then_shown(running, confirmed):
    discord, lobby = running.discord, running.discord.channel("lobby")
    clicked, typed, ahead = [await running.table(rounds=1) for _ in range(3)]
    host, guest, latecomer = running.people(3)
    with running.connect() as rival:
        # Everything queues behind a write that is waiting for this lock.
        rival.execute("BEGIN IMMEDIATE")
        first, barrier = map(asyncio.create_task, [ahead.click(ahead.players[0], "flip"), taken_up(running, clicked)])
        await barrier
        if not confirmed:
            discord.drop(ANSWER, times=None, after=True)
        click, command, challenge, refused = await asyncio.gather(
            clicked.click(clicked.players[0], "flip"),
            discord.slash(typed.players[0], typed.channel, "war flip"),
            discord.slash(host, lobby, "war challenge", opponent=guest),
            discord.slash(latecomer, discord.channel("empty"), "war flip"),
        )
    await first
    discord.calm()
    assert (click.type, command.type, challenge.type, refused.type) == (DEFER_UPDATE, DEFER, DEFER, DEFER)
    assert "no game here" in await running.told(refused)
    assert refused.message.deleted
    invitation = await running.shown(challenge)
    assert invitation.pinged == {guest.id}
    await discord.click(guest, invitation, "Decline")
    for table in (clicked, typed, ahead):
        await running.until(lambda table=table: table.flips == 1 and table.is_level())
        await table.play_out()
        await check_finished(table)
    assert typed.board is command.message
