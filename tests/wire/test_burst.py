"""A bot that takes even one click for a burst, and so defers all that it can."""

import asyncio

from tests.standin import DEFER, REPLY


async def test_in_a_burst_watchers_get_their_private_answers_without_follow_ups(wire):
    wire.change("bot.discord_ui.delivery.reply.MOST_UNANSWERED = 1")
    await wire.launch()
    table, crowd = await wire.table(), wire.people(10)

    calls = await asyncio.gather(*(table.click(watcher, "predict") for watcher in crowd))
    flips = [await table.click(watcher, "flip") for watcher in crowd]

    for response in calls + flips:
        await wire.told(response)
        assert response.message.ephemeral and not response.followups
    assert ({call.type for call in calls}, {flip.type for flip in flips}) == ({DEFER}, {REPLY})
