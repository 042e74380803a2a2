"""A crowd of watchers."""

import asyncio

import pytest

from tests.wire.reading import as_text, button_id, embed

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_hundred_calls_at_once_are_all_kept_and_cost_the_board_few_edits(running):
    discord, table, crowd = running.discord, await running.table(), running.people(100)

    async def question_for(watcher):
        response = await table.click(watcher, "predict")
        await running.told(response)
        return (response.followups or [response.message])[0]

    questions = await asyncio.gather(*map(question_for, crowd))
    edits_before = len(table.board.history)
    calls = [discord.press(watcher, q, button_id(q.data, "call")) for watcher, q in zip(crowd, questions, strict=True)]
    await asyncio.gather(*calls, table.flip(2))

    await running.until(lambda: "🔮100" in as_text(embed(table.board.data)["description"]))
    await running.until(lambda: all("You are backing" in question.data["content"] for question in questions))
    # Two of them are the flips.
    assert len(table.board.history) - edits_before <= 5
