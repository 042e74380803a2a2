"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot import app
from bot.cli.output import Failure, start_logging
from bot.config import Settings
from bot.discord_ui.delivery.errors import CONNECTION_ERRORS, describe_error
from bot.discord_ui.registration import UnknownGuild
from bot.model.place import Shards
from bot.sessions.clock import Clock
from bot.store import files
from bot.store.database import Database

log = logging.getLogger(__name__)

REJECTED = (
    "Discord rejected DISCORD_TOKEN. On the Bot page of https://discord.com/developers/applications, "
    "press Reset Token and paste the new one. It is not the client secret or the public key."
)
GATEWAY_FIXES = {
    4004: REJECTED,
    4010: "Discord refused these shards. Check WAR_SHARD_COUNT and WAR_SHARD_IDS, or leave both empty.",
    4011: "Discord wants more shards. Raise WAR_SHARD_COUNT, or leave it empty.",
}


def serve(settings: Settings) -> None:
    token = settings.require_token()
    start_logging(settings.log_level, token)
    logging.getLogger("discord.shard").addFilter(_without_traceback)
    with files.claim(settings.database, settings.shards or Shards()), suppress(KeyboardInterrupt):
        with files.one_at_a_time(settings.database):
            files.prepare(settings.database)
        # What is loaded by now lives as long as the process, so the collector need not keep scanning it.
        gc.freeze()
        gc.set_threshold(10_000)
        asyncio.run(_serve(settings, token))
    log.info("Stopped")


def _without_traceback(record: logging.LogRecord) -> bool:
    """discord.py logs each failed reconnect like a crash, though it is routine and will be tried again."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg, record.args = f"{record.getMessage()} ({describe_error(error)})", ()
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


@asynccontextmanager
async def explaining_discord() -> AsyncIterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise Failure(REJECTED) from error
    except discord.ConnectionClosed as error:
        fallback = f"Discord closed the connection with code {error.code}. Upgrade warbot, and try again."
        raise Failure(GATEWAY_FIXES.get(error.code, fallback)) from error
    except UnknownGuild as error:
        raise Failure("The bot is not in the server WAR_GUILD_ID names. Invite it first, or fix the id.") from error
    except (discord.HTTPException, discord.GatewayNotFound, *CONNECTION_ERRORS) as error:
        raise Failure(
            f"Cannot reach Discord ({describe_error(error)}). "
            "Check this machine's network and https://discordstatus.com, then try again."
        ) from error


async def _serve(settings: Settings, token: str) -> None:
    stopping = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers. There, Ctrl-C cancels this task instead.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    async with (
        Database.open(settings.database) as db,
        explaining_discord(),
        app.build(db, Clock(discord.utils.utcnow), shards=settings.shards, command_guild=settings.guild_id) as bot,
    ):
        running, stopped = asyncio.create_task(bot.start(token)), asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        finally:
            await bot.wind_down()
            stopped.cancel()
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
