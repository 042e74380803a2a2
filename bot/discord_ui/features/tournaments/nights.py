"""Tournaments that are announced ahead or weekly: suggesting a start, pinging a role, and joining the next night."""

import re
from datetime import datetime, timedelta
from itertools import islice

from babel.dates import format_date, format_timedelta
from discord import ButtonStyle

from bot.discord_ui.context import Context, Services
from bot.discord_ui.courier import Courier, sends
from bot.discord_ui.frame import Button, Colour, Frame
from bot.discord_ui.localizer import Localizer, timestamp
from bot.discord_ui.routing import button
from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.gathering.plan import Plan
from bot.model.gathering.series import MOST_EMPTY_NIGHTS
from bot.model.gathering.start_time import EXPLANATION, Start, completions
from bot.model.gathering.zones import clock_of
from bot.model.letters import CheckInCall, NightsStopped
from bot.runtime.throttle import Cost
from bot.sessions.nights import NextNight

EXAMPLES = ("45m", "2h", "20:00", "Friday 20:00", "Friday 20:00 Berlin", "tomorrow 8pm New York")
MOST_COMPLETIONS = 8


@button("night", private=True, cost=Cost.INVITATION)
async def join_next(ctx: Context, series_id: int) -> None:
    sign_up = await ctx.nights.join(ctx.asker, series_id)
    await ctx.tell(ctx.say("night-joined", date=timestamp(sign_up.starts_at or 0, "F")))


@sends(CheckInCall)
async def call_role(courier: Courier, letter: CheckInCall) -> None:
    """Ping the sign-up's role, unless the tournament has begun or been called off while this letter waited."""
    sign_up = await courier.services.invitations.checking_in(letter.sign_up_id)
    if sign_up and sign_up.schedule and (role_id := sign_up.schedule.role_id):
        call = courier.say("check-in-call", role=f"<@&{role_id}>", when=timestamp(sign_up.schedule.starts_at))
        await courier.post(Frame(content=call, role_pings=(role_id,)))


@sends(NightsStopped)
async def say_stopped(courier: Courier, _: NightsStopped) -> None:
    say = courier.say
    await courier.post(Frame(say("series-stopped-title"), say("series-stopped", count=MOST_EMPTY_NIGHTS), Colour.QUIET))


def next_night_line(say: Localizer, night: NextNight) -> str:
    return say("night-next", date=timestamp(night.at, "F"))


def join_next_button(say: Localizer, night: NextNight) -> Button:
    return Button(say("button-join-next"), ("night", night.series_id), ButtonStyle.success)


async def start_suggestions(services: Services, asker: Asker, say: Localizer, typed: str) -> dict[str, str]:
    """Suggest how the typed start time is read and how it could go on, or else say what it lacks."""
    typed, readings, why_not = " ".join(typed.split()), dict[str, str](), ""
    for text in (typed, *islice(completions(typed), MOST_COMPLETIONS)) if typed else EXAMPLES:
        try:
            if start := await services.invitations.start_of(
                asker, Plan(re.sub("(?i)^every ", "", text), language=say.language)
            ):
                readings.setdefault(_reading(say, text, start, services.clock.now()), text)
        except Refusal as refusal:
            why_not = why_not or say(f"start-hint-{_missing_part(refusal)}")
    if typed and not readings:
        return {typed: f"{typed}{EXPLANATION}{why_not}"}
    return {text: label for label, text in readings.items()}


def _reading(say: Localizer, text: str, start: Start, now: float) -> str:
    """Returns a suggestion's label. It begins with a valid start time, as some clients send the label as the value."""
    locale = say.language.replace("-", "_")
    wait = format_timedelta(timedelta(seconds=start.at - now), threshold=2, add_direction=True, locale=locale)
    if start.local is None:
        return f"{text}{EXPLANATION}{wait}"
    local = datetime.fromtimestamp(start.at, clock_of(start.local.zone))
    weekday = format_date(local, "EEEE", locale=locale)
    exact = f"{local:%Y-%m-%d} {start.local.hour:02}:{start.local.minute:02} {start.local.zone}"
    return f"{exact}{EXPLANATION}{say.listed([weekday, wait])}"


def _missing_part(refusal: Refusal) -> str:
    return "zone" if "zone" in refusal.reason else "range" if "range" in refusal.reason else "time"
