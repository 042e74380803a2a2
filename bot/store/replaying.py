"""Going through a whole game or career again. A long one leaves the event loop, or it would hold up every click."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

QUICK_STEPS = 200
"""Battles or results that take a few milliseconds to go through, which is not worth a thread."""


async def off_the_loop_if_long(steps: int, work: Callable[[], Result]) -> Result:
    return work() if steps <= QUICK_STEPS else await asyncio.to_thread(work)
