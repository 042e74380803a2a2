"""What a failed request means."""

import aiohttp
import discord

from bot.discord_ui.delivery.messages import Failed, Limited

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
"""Network errors, which discord.py raises without wrapping them."""
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, *CONNECTION_ERRORS)

# Discord's error codes.
UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT, ALREADY_ANSWERED = 10008, 30046, 40060
NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED, TOO_MANY_THREADS, AUTOMOD = 50001, 50083, 160005, 160006, 200000
CLOSED_TO_US = (NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED, TOO_MANY_THREADS, AUTOMOD)


def failure_of(error: BaseException) -> Failed | Limited:
    if isinstance(error, discord.RateLimited):
        return Limited(error.retry_after)
    if not isinstance(error, discord.HTTPException):
        return Failed.FOR_NOW
    if error.code in (UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT):
        return Failed.GONE
    if error.code == THREAD_ARCHIVED:
        return Failed.ARCHIVED
    return Failed.REFUSED if error.status < 500 and error.status != 429 else Failed.FOR_NOW


def is_definite_refusal(error: BaseException) -> bool:
    """Whether Discord has turned down this very request. A bad token, or an error page from a proxy, has no code."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429 and error.code != 0


def is_blocked(error: BaseException) -> bool:
    """Whether a valid message was kept out of its channel, as by permissions, a locked thread or AutoMod."""
    return isinstance(error, discord.HTTPException) and (error.status == 403 or error.code in CLOSED_TO_US)


def is_our_fault(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 400 and not is_blocked(error)
    return not isinstance(error, REQUEST_ERRORS)


def may_be_caused_by_upload(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 413) and error.code not in CLOSED_TO_US


def describe_error(error: BaseException) -> str:
    """Describe an error for the log. A connection error's text is left out, as its URL can hold a token."""
    return (
        " ".join(str(error).split())[:200]
        if isinstance(error, discord.HTTPException | discord.RateLimited)
        else type(error).__name__
    )
