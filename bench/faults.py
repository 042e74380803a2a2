"""The wire tests' kills and storms, at length: `python -m bench.faults`. Any failed check ends it with a traceback."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from random import Random

from tests.wire import stress
from tests.wire.audit import check_log
from tests.wire.driver import Wire

KILLS_PER_DATABASE = 50


async def trial(name, scenario, repeats):
    began, tally = time.monotonic(), Counter()
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as folder:
            async with Wire.open(folder) as wire:
                await wire.launch()
                tally += await scenario(wire)
                check_log(wire)
                # Or the stand-in would print the log of every run.
                await wire.discord.stop()
                wire.discord.bots.clear()
    counts = ", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in tally.items())
    print(f"ok  {name:<18} {counts} ({time.monotonic() - began:.0f} s)", flush=True)


async def main(kills, seed):
    rng = Random(seed)
    await trial("storms of flips", lambda wire: stress.storm_of_flips(wire, rng, tables=20, waves=15), 1)
    await trial("races for seats", lambda wire: stress.storm_of_seats(wire, rng, tables=15), 3)
    await trial("timer expiries", lambda wire: stress.storm_of_timers(wire, rng, tables=30), 3)
    await trial("SIGKILL, brackets", lambda wire: stress.kill_tournament(wire, rng, kills=10, entrants=8), 2)
    await trial("SIGTERM, games", lambda wire: stress.kill_games(wire, rng, kills=10, kill=False), 1)
    batches = -(-kills // KILLS_PER_DATABASE)
    await trial("SIGKILL, games", lambda wire: stress.kill_games(wire, rng, kills=-(-kills // batches)), batches)
    print("No shown flip was lost or repeated, every game has its seed's result, and every integrity check passed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="for the deals and the delays")
    asyncio.run(main(**vars(parser.parse_args())))
