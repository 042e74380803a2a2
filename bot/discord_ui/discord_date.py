"""Reading the date from Discord's responses, as the machine's own may be anything."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot.runtime.clock import Clock


def follow_discords_date(trace: aiohttp.TraceConfig, clock: Clock) -> None:
    async def before(_: aiohttp.ClientSession, request: SimpleNamespace, __: aiohttp.TraceRequestStartParams) -> None:
        request.sent_at = clock.steady()

    async def after(_: aiohttp.ClientSession, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams) -> None:
        # An error may be a proxy's own page, with the proxy's date.
        if params.response.ok:
            with suppress(ValueError):
                date = parsedate_to_datetime(params.response.headers.get("Date", "")).timestamp()
                # The header has whole seconds, and was written at some point during the request.
                clock.hear(date, date + 1 + clock.steady() - request.sent_at)

    trace.on_request_start.append(before)
    trace.on_request_end.append(after)
