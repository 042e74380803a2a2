"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from bot import app
from bot.cli.connecting import HeldOff, explaining_discord, proxy_options, run_gateway, wait_for_discord
from bot.cli.monitor import UptimeMonitor
from bot.cli.output import Failure, start_logging
from bot.config import Settings
from bot.discord_ui.delivery.errors import describe_error
from bot.model.errors import StoreError
from bot.model.place import Shards
from bot.runtime.clock import Clock
from bot.runtime.heartbeat import BEAT_SECONDS
from bot.runtime.process import Runtime
from bot.store.sqlite import files, restoring
from bot.store.sqlite.backups import FIRST_SECONDS, LOOK_SECONDS, BackupFolder, DailyBackups, note_side_copies
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.logkeeper import Logkeeper

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    settings.require_token()
    start_logging(settings.log_level)
    logging.getLogger("discord.shard").addFilter(_without_traceback)
    with files.claim(settings.database, settings.shards or Shards()), suppress(KeyboardInterrupt):
        restoring.make_ready(Copies(settings.database, settings.backup_dir))
        # What is loaded by now lives as long as the process, so the collector need not keep scanning it.
        gc.freeze()
        gc.set_threshold(10_000)
        # A click needs the interpreter's lock dozens of times. Make a thread that replays a game give it up quickly.
        sys.setswitchinterval(0.0002)
        asyncio.run(_serve(settings))
    log.info("Stopped")


def _without_traceback(record: logging.LogRecord) -> bool:
    """Log a failed reconnect as a warning. discord.py logs it like a crash, though it is routine and is retried."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg, record.args = f"{record.getMessage()} ({describe_error(error)})", ()
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


async def _serve(settings: Settings) -> None:
    stopping = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers. There, Ctrl-C cancels this task instead.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    clock = Clock(discord.utils.utcnow)
    await _run_until_stopped(stopping, wait_for_discord(settings, clock))
    while not stopping.is_set():
        try:
            await _run_bot(settings, clock, stopping)
            break
        except HeldOff as held_off:
            await _run_until_stopped(stopping, held_off.wait())


async def _run_until_stopped(stopping: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    async with _running(work, until=[stopping]):
        pass


async def _run_bot(settings: Settings, clock: Clock, stopping: asyncio.Event) -> None:
    async with Database.open(settings.database, clock.steady) as db, explaining_discord(settings):
        runtime = Runtime(db, clock, settings.shards)
        options, logkeeper = proxy_options(settings.proxy), Logkeeper(db)
        async with app.build(
            runtime, command_guild=settings.guild_id, source_url=settings.source_url, **options
        ) as bot:
            _start_chores(runtime, settings, logkeeper)
            until = [stopping, runtime.heartbeat.files_lost]
            async with _running(run_gateway(bot, settings.require_token()), until):
                await bot.wind_down()
        with suppress(StoreError):
            await logkeeper.write()
        if not runtime.wal_files.files_are_ours():
            copy = await runtime.wal_files.rescue()
            fix = f"What it held is in {copy}, which `warbot restore` can put back." if copy else "Restore a backup."
            raise Failure(f"{settings.database} was deleted or replaced while the bot ran, so it has stopped. {fix}")


def _start_chores(runtime: Runtime, settings: Settings, logkeeper: Logkeeper) -> None:
    alarms, now, storage = runtime.alarms, runtime.clock.now, Copies(settings.database, settings.backup_dir)
    alarms.every(BEAT_SECONDS, logkeeper.write, first=BEAT_SECONDS)
    # Of several processes on one database, exactly one has shard 0.
    if 0 in runtime.shards.ids:
        alarms.every(LOOK_SECONDS, partial(logkeeper.forget, storage, now), first=FIRST_SECONDS)
        alarms.every(LOOK_SECONDS, partial(note_side_copies, runtime.db, storage, now), first=FIRST_SECONDS)
        if settings.backup_dir:
            daily = DailyBackups(runtime.db, BackupFolder(settings.database, settings.backup_dir), now)
            alarms.every(LOOK_SECONDS, daily.back_up_if_due, first=FIRST_SECONDS)
            alarms.every(BEAT_SECONDS, partial(logkeeper.write_spare, storage), first=BEAT_SECONDS)
    if settings.heartbeat_url:
        monitor = UptimeMonitor(settings.heartbeat_url, settings.proxy, runtime.heartbeat.is_healthy, runtime.clock)
        alarms.every(BEAT_SECONDS, monitor.report_if_due, first=BEAT_SECONDS)


@asynccontextmanager
async def _running(work: Coroutine[Any, Any, None], until: list[asyncio.Event]) -> AsyncIterator[None]:
    """The block runs once `work` has ended or an event is set, and then `work` is cancelled."""
    running, *waits = [asyncio.create_task(work), *(asyncio.create_task(event.wait()) for event in until)]
    try:
        await asyncio.wait([running, *waits], return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        # This is Ctrl-C on Windows, which asks for the same orderly stop.
        until[0].set()
    try:
        yield
    finally:
        for task in (running, *waits):
            task.cancel()
        with suppress(asyncio.CancelledError):
            await running
