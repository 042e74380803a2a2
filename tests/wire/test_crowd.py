"""A crowd of watchers."""

import asyncio

import pytest

from tests.wire.reading import button_id

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_hundred_calls_at_once_are_all_kept_and_cost_the_board_no_edit(running):
    discord, table, crowd = running.discord, await running.table(), running.people(100)

    async def question_for(watcher):
        response = await table.click(watcher, "predict")
        await running.told(response)
        return (response.followups or [response.message])[0]

    questions = await asyncio.gather(*map(question_for, crowd))
    edits_before = len(table.board.history)
    calls = [discord.press(watcher, q, button_id(q.data, "call")) for watcher, q in zip(crowd, questions, strict=True)]
    await asyncio.gather(*calls, table.flip(2))

    await running.until(lambda: all("You are backing" in question.data["content"] for question in questions))
    assert running.value("SELECT count(*) FROM predictions WHERE game_id = ?", table.id) == 100
    assert len(table.board.history) - edits_before == 2  # the flips
