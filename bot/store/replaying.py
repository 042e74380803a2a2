"""Replaying a whole game or career. A long one runs in a thread, or it would hold up every click."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

QUICK_STEPS = 200
"""The most battles or results to replay without a thread. So few take only a few milliseconds."""


async def off_the_loop_if_long(steps: int, work: Callable[[], Result]) -> Result:
    return work() if steps <= QUICK_STEPS else await asyncio.to_thread(work)
