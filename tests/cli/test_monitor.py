"""The heartbeat for an uptime monitor, by a clock that is moved by hand."""

import logging

from bot.cli.monitor import UptimeMonitor
from bot.runtime.heartbeat import BEAT_SECONDS
from tests.clocks import ManualTime
from tests.standin.neighbours import Monitor


def start(monitor, time):
    time.alarms.every(BEAT_SECONDS, monitor.report_if_due, first=BEAT_SECONDS)


async def test_the_monitor_hears_each_minute_and_only_while_the_bot_is_healthy():
    time, heard = ManualTime(), []
    async with Monitor() as monitor:
        start(UptimeMonitor(monitor.url, None, lambda: not 180 <= time.elapsed < 600, time), time)

        for seconds in (180, 419, 5):
            await time.advance(seconds)
            heard.append(len(monitor.beats))

    assert heard == [3, 3, 4]
    assert {(beat.method, str(beat.url)) for beat in monitor.beats} == {("GET", monitor.url)}


async def test_each_kind_of_trouble_is_logged_once_without_the_address(caplog):
    caplog.set_level(logging.DEBUG, "bot")
    time = ManualTime()
    async with Monitor() as monitor:
        start(UptimeMonitor(monitor.url, None, lambda: True, time), time)

        for monitor.status in (404, 0, 200):
            await time.advance(180)

    refused, dropped, recovered = caplog.messages
    assert "HTTP 404" in refused and "could not be fetched" in dropped and "answers again" in recovered
    assert "secret" not in caplog.text
