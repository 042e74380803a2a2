"""Connecting to Discord, and saying what to do about each way that it can fail."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from math import inf
from typing import Any

import aiohttp
import discord

from bot.cli.output import Failure
from bot.config import Proxy, Settings
from bot.discord_ui.delivery.ban import Banned
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error
from bot.discord_ui.delivery.rate_limits import RateLimits, patiently
from bot.discord_ui.discord_date import follow_discords_date
from bot.discord_ui.registration import UnknownGuild
from bot.discord_ui.undocumented import ask_gateway, silence_voice_warnings
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)


PATIENCE_SECONDS = 300.0
"""How long to keep trying Discord. A machine that has just booted may have no network yet, or the wrong date."""
LONGEST_PAUSE_SECONDS = 15.0
LOGIN_SECONDS = 40.0
LIMIT_SECONDS = 6.0
"""The longest rate limit to sit out. A busy channel's lasts up to five seconds, and no player waits on this client."""

GATEWAY_FIXES = {
    4010: "Discord refused these shards. Check WAR_SHARD_COUNT and WAR_SHARD_IDS, or leave both empty.",
    4011: "Discord wants more shards. Raise WAR_SHARD_COUNT, or leave it empty.",
}
OUT_OF_DATE = "not yet valid|has expired"
NOT_TOKENS = {
    r"\d{17,20}": "the application's id",
    r"[0-9a-f]{64}": "the public key",
    r"[-\w]{32}": "the client secret",
}


SPARE_CONNECTIONS = 50
"""How many of the day's connections are kept back for the reconnects of a bot that stays up."""


class Unreachable(Failure):
    """A failure that may pass by itself."""


class HeldOff(Failure):
    """A rate limit or a ban. Stopping would not help, as whatever restarts the bot would ask again too soon."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds

    async def wait(self) -> None:
        log.warning("%s The bot tries again in %.0f seconds.", self, self.seconds)
        await asyncio.sleep(self.seconds)


def proxy_options(proxy: Proxy | None) -> dict[str, Any]:
    """The proxy's arguments for discord.py or aiohttp. The credentials stay out of the address, which errors quote."""
    if proxy is None:
        return {}
    auth = aiohttp.BasicAuth(proxy.user, proxy.password, "utf-8") if proxy.user or proxy.password else None
    return {"proxy": proxy.address, "proxy_auth": auth}


@asynccontextmanager
async def logged_in(settings: Settings, clock: Clock | None = None) -> AsyncIterator[discord.Client]:
    """A client that knows its user and application. It stays off the gateway, so a running bot takes no notice."""
    silence_voice_warnings()
    clock = clock or Clock(discord.utils.utcnow)
    follow_discords_date(trace := RateLimits(clock, longest_wait=LIMIT_SECONDS).trace, clock)
    client = discord.Client(intents=discord.Intents(guilds=True), http_trace=trace, **proxy_options(settings.proxy))
    async with explaining_discord(settings), client:
        async with asyncio.timeout(LOGIN_SECONDS):
            await client.login(settings.require_token())
        yield client


async def wait_for_discord(settings: Settings, clock: Clock) -> None:
    """Try to log in until Discord answers. That also gives `clock` the true date, before anything depends on it."""
    loop = asyncio.get_running_loop()
    give_up_at = loop.time() + PATIENCE_SECONDS
    for tries in count():
        try:
            async with logged_in(settings, clock):
                return
        except HeldOff as held_off:
            await held_off.wait()
            give_up_at = loop.time() + PATIENCE_SECONDS
        except Unreachable as error:
            if (left := give_up_at - loop.time()) <= 0:
                raise
            log.info("%s Trying again for another %.0f seconds.", error, left)
            await asyncio.sleep(min(2**tries, LONGEST_PAUSE_SECONDS, left))


@asynccontextmanager
async def explaining_discord(settings: Settings) -> AsyncIterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise Failure(_rejected(settings)) from error
    except discord.ConnectionClosed as error:
        fallback = f"Discord closed the connection with code {error.code}. Upgrade warbot, and try again."
        raise Failure(_rejected(settings) if error.code == 4004 else GATEWAY_FIXES.get(error.code, fallback)) from error
    except UnknownGuild as error:
        raise Failure("The bot is not in the server WAR_GUILD_ID names. Invite it first, or fix the id.") from error
    except discord.GatewayNotFound as error:
        raise explain(error.__cause__ or error, settings.proxy) from error
    except REQUEST_ERRORS as error:
        raise explain(error, settings.proxy) from error


def _rejected(settings: Settings) -> str:
    looks = (f" It looks like {what}." for form, what in NOT_TOKENS.items() if re.fullmatch(form, settings.token or ""))
    return (
        f"Discord rejected DISCORD_TOKEN, read from {settings.token_source}.{next(looks, '')} On the Bot page "
        "of https://discord.com/developers/applications, press Reset Token and paste the new one."
    )


def explain(error: BaseException, proxy: Proxy | None) -> Failure:
    match error:
        case aiohttp.ClientHttpProxyError(status=401 | 407) | discord.HTTPException(status=407):
            return Failure("The proxy refused the login. Check WAR_PROXY, as http://USER:PASSWORD@HOST:PORT.")
        case aiohttp.ClientHttpProxyError(status=status):
            kind = Unreachable if status >= 500 else Failure
            return kind(
                f"The proxy in WAR_PROXY would not connect to Discord (HTTP {status}). It must allow CONNECT to "
                "port 443 of discord.com and *.discord.gg."
            )
        case aiohttp.ClientConnectorCertificateError(certificate_error=why) if re.search(OUT_OF_DATE, str(why)):
            return Unreachable("Discord's certificate is not valid by this machine's clock. Set its date and time.")
        case aiohttp.ClientConnectorCertificateError():
            return Failure(
                "This Python cannot verify Discord's certificate. Install the root certificates: the ca-certificates "
                "package on Linux, or Install Certificates.command on macOS. If a proxy inspects HTTPS here, set "
                "SSL_CERT_FILE to its certificate."
            )
        case Banned(retry_after=seconds):
            return HeldOff(
                "Discord has banned this machine's address for a while, usually an hour, for too many bad requests. "
                "On shared hosting another customer may be the cause. Wait without restarting, or use another address.",
                seconds,
            )
        case discord.RateLimited(retry_after=seconds):
            return HeldOff(f"Discord is rate-limiting this bot for {seconds:.0f} more seconds.", seconds)
        case discord.HTTPException(status=429):
            return Unreachable("Discord keeps rate-limiting this bot. Check that nothing else uses its token.")
        case discord.HTTPException(status=status) if status >= 500:
            return Unreachable(f"Discord is having trouble (HTTP {status}). See https://discordstatus.com.")
        case discord.HTTPException(status=status, code=0):
            return Failure(
                f"Something between this machine and Discord refused the request (HTTP {status}). Check for a "
                "firewall, a proxy or a network sign-in page."
            )
        case discord.HTTPException():
            return Failure(
                f"Discord refused the bot's request ({describe_error(error)}). Upgrade warbot, and try again."
            )
    if proxy:
        return Unreachable(
            f"Cannot reach Discord through {proxy.address} ({describe_error(error)}). Check WAR_PROXY, and that the "
            "proxy is running."
        )
    return Unreachable(f"Cannot reach Discord ({describe_error(error)}). Check this machine's network and DNS.")


async def run_gateway(bot: discord.AutoShardedClient, token: str) -> None:
    """Connect, within Discord's daily allowance of connections.

    Discord resets the token of a bot that uses them all, as one that crashes and is restarted in a loop would. Docker
    and most panels do not wait long enough between restarts to prevent that, so the bot does.
    """
    await bot.login(token)
    with suppress(discord.GatewayNotFound, *REQUEST_ERRORS):
        total, remaining, renewed_in = await patiently(lambda: ask_gateway(bot), inf)
        if seconds := pause(total, remaining, renewed_in, bot.shard_count):
            log.warning(
                "This bot has used %d of the %d connections that Discord allows in a day, so it waits %.0f seconds "
                "before the next. If it keeps restarting, the log above says why.",
                total - remaining,
                total,
                seconds,
            )
            await asyncio.sleep(seconds)
    await bot.connect()


def pause(total: int, remaining: int, renewed_in: float, shards: int) -> float:
    """Returns the seconds to wait before connecting.

    There is no wait until half of the day's allowance is gone. After that, the wait makes the rest last until the
    allowance is renewed.
    """
    if remaining > total / 2:
        return 0.0
    starts_left = (remaining - SPARE_CONNECTIONS) // shards
    return renewed_in / (max(starts_left, 0) + 1)
