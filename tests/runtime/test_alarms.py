"""Work that repeats, and events."""

from bot.model.errors import StoreError
from bot.runtime.events import Events, Ready, Starting
from tests.clocks import ManualTime


async def test_a_job_repeats_whether_or_not_it_fails(logged_errors):
    time, ran_at = ManualTime(), []

    async def job():
        ran_at.append(time.elapsed)
        if len(ran_at) == 2:
            raise ZeroDivisionError
        return True

    time.alarms.every(60, job, first=15)
    await time.advance(200)

    assert ran_at == [15, 75, 135, 195]
    assert logged_errors.pop().exc_info[0] is ZeroDivisionError


async def test_a_job_that_can_be_done_repeats_until_it_is():
    time, ran_at = ManualTime(), []

    async def job():
        ran_at.append(time.elapsed)
        return len(ran_at) == 3

    time.alarms.until_done(60, job)
    await time.advance(1000)

    assert ran_at == [0, 60, 120]


async def test_an_event_reaches_its_own_handlers_and_is_published_again_if_one_fails():
    time, heard = ManualTime(), []
    events = Events(time.alarms)

    async def handler(event):
        heard.append(event)
        if len(heard) == 1:
            raise StoreError("locked")

    events.subscribe(Ready, handler)
    events.publish_soon(Ready())
    events.publish_soon(Starting())
    await time.advance(60)

    assert heard == [Ready(), Ready()]
