"""The wire tests' kills, storms and monkeys, at length: `python -m bench.faults`. A failed check raises."""

import argparse
import asyncio
import math
import tempfile
import time
from collections import Counter
from functools import partial
from random import Random

from tests.wire import stress
from tests.wire.audit import check_log
from tests.wire.driver import Wire
from tests.wire.monkey import run_monkey

KILLS_PER_DATABASE = 50
BOTS_AT_ONCE = 2


async def trial(name, scenario, seeds):
    """Run a scenario once for each seed, each time with a new bot and database."""
    began, turns = time.monotonic(), asyncio.Semaphore(BOTS_AT_ONCE)

    async def run(seed):
        with tempfile.TemporaryDirectory() as folder:
            async with turns, Wire.open(folder) as wire:
                await wire.launch()
                tally = await scenario(wire, Random(seed))
                await wire.discord.stop()
                check_log(wire)
                # Or the stand-in would print every log, as it should only after a failure.
                wire.discord.bots.clear()
        return tally

    tally = sum(await asyncio.gather(*map(run, seeds)), Counter())
    counts = ", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in tally.items())
    print(f"ok  {name:<18} {counts} ({time.monotonic() - began:.0f} s)", flush=True)


async def main(kills, seed):
    databases = math.ceil(kills / KILLS_PER_DATABASE)
    for name, scenario, repeats in (
        ("storms of flips", partial(stress.storm_of_flips, tables=20, waves=15), 1),
        ("races for seats", partial(stress.storm_of_seats, tables=15), 2),
        ("timer expiries", partial(stress.storm_of_timers, tables=30), 2),
        ("SIGKILL, brackets", partial(stress.kill_tournament, kills=10, entrants=8), 2),
        ("monkeys", partial(run_monkey, spells=10, actions=300), 4),
        ("SIGTERM, games", partial(stress.kill_games, kills=5, kill=False), 2),
        ("SIGKILL, games", partial(stress.kill_games, kills=math.ceil(kills / databases)), databases),
    ):
        await trial(name, scenario, [f"{seed}/{name}/{n}" for n in range(repeats)])
    print("No shown flip was lost or repeated, every game has its seed's result, and every integrity check passed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="for the deals and the delays")
    asyncio.run(main(**vars(parser.parse_args())))
