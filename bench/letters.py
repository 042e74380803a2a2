"""How long podiums wait while other servers' posts fail or hang: python -m bench.letters"""

import asyncio
import time

from bench.harness import LAST_RELEASE, running
from tests.standin import Channel, StandIn, User

LATENCY_SECONDS, LONGEST_SECONDS = 0.05, 40
TROUBLES = {
    "no trouble": lambda discord, pattern: None,
    "500": lambda discord, pattern: discord.fail(pattern, 500, times=None),
    "502": lambda discord, pattern: discord.fail(pattern, 502, times=None),
    "a hang": lambda discord, pattern: discord.hold(pattern, times=None),
}


async def end_season(discord: StandIn, channel: Channel) -> None:
    moderator = User("moderator", manage_guild=True)
    question = await discord.slash(moderator, channel, "war-admin season")
    await discord.click(moderator, question.message, "Confirm")


async def wait_behind(name: str, trouble: str, troubled: int) -> str:
    """From the command that ends a season to its podium, after servers in trouble have ended theirs."""
    async with running(name, 0) as (discord, _, _, _):
        first, *bad, well = (discord.channel("results", guild=discord.guild()) for _ in range(troubled + 2))
        # The first picture loads the fonts.
        await end_season(discord, first)
        await discord.until(lambda: discord.counts["POST", "channels", 200], LONGEST_SECONDS)
        discord.delay = LATENCY_SECONDS
        for channel in bad:
            TROUBLES[trouble](discord, f"POST /channels/{channel.id}/messages")
            await end_season(discord, channel)
        began = time.perf_counter()
        await end_season(discord, well)
        try:
            await discord.until(lambda: not all(each.ephemeral for each in discord.messages_in(well)), LONGEST_SECONDS)
        except TimeoutError:
            return f"over {LONGEST_SECONDS} s"
        return f"{time.perf_counter() - began:.2f} s"


if __name__ == "__main__":
    for case in TROUBLES:
        waits = [asyncio.run(wait_behind(*each)) for each in (("warbot", case, 1), ("warbot", case, 10))]
        before = asyncio.run(wait_behind(LAST_RELEASE, case, 1))
        print(
            f"{case}: {waits[0]} behind one server, {waits[1]} behind ten; {LAST_RELEASE} behind one: {before}",
            flush=True,
        )
