"""Boards, channels, threads and permissions that go away in mid-game."""

import asyncio

import pytest

from tests.standin import Permission
from tests.wire.audit import check_finished, check_one_board, check_records, given_up
from tests.wire.driver import ANSWER, TOKEN_EDIT
from tests.wire.reading import embed, title

pytestmark = pytest.mark.asyncio(loop_scope="module")


def refusals(wire, channel):
    return [code for line, code, _ in wire.discord.errors if channel.id in line]


async def in_thread(wire, **options):
    return await wire.table(wire.discord.thread("game", wire.discord.channel("parent")), **options)


async def test_a_deleted_board_is_posted_again(running):
    table = await running.table()
    confirm = await table.ask_to_forfeit()
    running.discord.delete(table.board)
    await confirm()
    await check_finished(table)
    assert [code for _, code, _ in running.discord.errors] == [10008]


async def test_a_click_on_a_board_that_has_just_been_deleted_gets_a_new_one(running):
    table = await running.table(rounds=1)
    board = table.board
    running.discord.delete(board)
    await running.discord.click(table.players[0], board, "Flip")
    await table.level()
    assert table.flips == 1
    await table.flip()
    await check_finished(table)


async def test_an_archived_thread_is_reopened_by_a_timed_edit(running):
    table = await in_thread(running)
    confirm = await table.ask_to_forfeit()
    running.discord.archive(table.channel)
    await confirm()
    await check_finished(table)
    assert not table.channel.archived


async def test_an_archived_thread_is_reopened_by_a_click(running):
    table = await in_thread(running, rounds=1)
    running.discord.archive(table.channel)
    await table.flip()
    await check_one_board(table)
    await table.flip()
    await check_finished(table)


async def test_in_a_locked_thread_a_flip_is_shown_privately_until_it_opens(running):
    table = await in_thread(running, rounds=1)
    running.discord.archive(table.channel, archived=False, locked=True)
    assert await running.told(await table.click(table.players[0], "flip")) == "Round 1"
    await running.until(lambda: refusals(running, table.channel))
    running.discord.archive(table.channel, archived=False)
    await table.click(table.players[1], "flip")
    await check_finished(table)


async def test_games_that_cannot_be_shown_play_out_without_hammering_discord(running):
    discord, server = running.discord, running.discord.guild("Fickle")
    deleted, hidden, plain = [await running.table(wars=1) for _ in range(3)]
    restored = await running.table()
    forfeit = await restored.ask_to_forfeit()
    locked = await in_thread(running, wars=1)
    evicted = await running.table(discord.channel("table", guild=server), wars=1)
    tables = (deleted, hidden, plain, restored, locked, evicted)
    for table in tables:
        await table.click(table.players[0], "auto")
    # From here the tables move by themselves, so every frame is a timed edit.
    await asyncio.gather(*(table.click(table.players[1], "auto") for table in tables))
    discord.expire_tokens()
    discord.delete(deleted.channel)
    discord.deny(hidden.channel, Permission.VIEW_CHANNEL)
    discord.deny(restored.channel, Permission.VIEW_CHANNEL)
    discord.deny(plain.channel, Permission.EMBED_LINKS)
    discord.archive(locked.channel, locked=True)
    discord.remove_bot(server)
    await running.until(lambda: refusals(running, restored.channel))
    discord.allow(restored.channel, Permission.VIEW_CHANNEL)
    await forfeit()

    for table in tables:
        await given_up(running, table)
        check_records(table)
        # Once when it happens and once for the result, each with and without the picture.
        assert len(refusals(running, table.channel)) <= 4
    assert "wins" in title(restored.board)
    assert sum(line.startswith("PATCH /webhooks") for line, *_ in discord.errors) <= len(tables)
    await running.until(lambda: running.value("SELECT removed_at FROM guilds WHERE id = ?", server.id))

    discord.allow(hidden.channel, Permission.VIEW_CHANNEL)
    await hidden.click(hidden.players[0], "flip")
    await check_finished(hidden)


async def test_without_attach_files_the_game_goes_on_in_text(running):
    clicked, timed = await running.table(rounds=1), await running.table()
    assert clicked.board.files
    running.discord.expire_tokens()
    confirm = await timed.ask_to_forfeit()
    for table in (clicked, timed):
        running.discord.deny(table.channel, Permission.ATTACH_FILES)
    await clicked.play_out()
    await confirm()
    for table in (clicked, timed):
        await check_finished(table)
        assert not table.board.files
        assert "image" not in embed(table.board.data)


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (403, 50013), (400, 20009)])
async def test_after_a_refused_upload_the_game_goes_on_in_text(running, status, code):
    clicked, timed = await running.table(rounds=1), await running.table()
    running.discord.fail(ANSWER, status, code=code)
    await clicked.play_out()
    running.discord.fail(TOKEN_EDIT, status, code=code)
    await (await timed.ask_to_forfeit())()
    for table in (clicked, timed):
        await check_finished(table)
        assert not table.board.files


async def test_an_expired_token_is_tried_once_and_then_the_bots_own_is_used(running):
    table = await running.table()
    running.discord.expire_tokens()
    await (await table.ask_to_forfeit())()
    await check_finished(table)
    assert [code for _, code, _ in running.discord.errors] == [50027]
