"""A bot's process, started behind the loopback guard."""

import asyncio
import contextlib
import os
import time
from collections.abc import Mapping, Sequence
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Self

from tests import forking

SITE = Path(__file__).with_name("site")
Env = Mapping[str, str | None]  # None unsets a variable


class Forked:
    """A process from `forking`, with as much as is needed of the interface of asyncio's."""

    def __init__(self, process: BaseProcess) -> None:
        self._process, self.pid, self._ended = process, process.pid, asyncio.Event()
        self.returncode: int | None = None
        self.terminate, self.kill = process.terminate, process.kill
        asyncio.get_running_loop().add_reader(process.sentinel, self._note_end)

    async def wait(self) -> int:
        await self._ended.wait()
        return self.returncode

    def _note_end(self) -> None:
        asyncio.get_running_loop().remove_reader(self._process.sentinel)
        self.returncode = self._process.exitcode
        self._ended.set()


class Bot:
    def __init__(self, key: str, process: asyncio.subprocess.Process | Forked, log: Path) -> None:
        self.key, self.process, self.pid = key, process, process.pid
        self.wait, self.terminate, self.kill = process.wait, process.terminate, process.kill
        self._log, self._final_output = log, ""

    @classmethod
    async def start(
        cls, key: str, host: str, log: Path, python: str | None, args: Sequence[str], env: Env, **options: Any
    ) -> Self:
        """With no `python`, it is forked from a process that has already imported warbot."""
        if args[0].startswith("-") and args[0] != "-m":
            raise ValueError("interpreter flags could skip the loopback guard; give a script or -m")
        wanted = {**os.environ, "DISCORD_TOKEN": "standin", "PYTHONUNBUFFERED": "1", **env}
        environ = {name: value for name, value in wanted.items() if value is not None}
        # The suite starts the bot very many times, which is slow if it is compiled for each.
        environ.pop("PYTHONDONTWRITEBYTECODE", None)
        environ["STANDIN_ADDRESS"] = f"{host}/{key}"
        environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(SITE), environ.get("PYTHONPATH"))))
        if python is None:
            log.touch()
            return cls(key, Forked(forking.start(args, environ, log, SITE / "sitecustomize.py", **options)), log)
        # A file, unlike a pipe, never blocks the bot and holds each line as soon as it is written.
        with log.open("wb") as output:
            options = {"stdin": asyncio.subprocess.DEVNULL, "stdout": output, "stderr": output} | options
            return cls(key, await asyncio.create_subprocess_exec(python, *args, env=environ, **options), log)

    @property
    def returncode(self) -> int | None:
        return self.process.returncode

    @property
    def output(self) -> str:
        """Standard output and error so far."""
        return self._log.read_text("utf-8", "replace") if self._log.exists() else self._final_output

    def cpu_seconds(self) -> float:
        """User and system time so far, over all threads. Linux only."""
        # What C's clock_getcpuclockid gives. The counts in /proc are only to a hundredth of a second.
        return time.clock_gettime(~self.pid << 3 | time.CLOCK_PROCESS_CPUTIME_ID)

    async def stop(self, kill: bool) -> int:
        with contextlib.suppress(ProcessLookupError):
            (self.kill if kill else self.terminate)()
        try:
            await asyncio.wait_for(self.wait(), 5)
        except TimeoutError:
            self.kill()
        status = await self.wait()
        self._final_output = self.output  # the log goes with the stand-in's folder
        return status
