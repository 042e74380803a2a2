"""Wiring: the services over one runtime, who hears which event, and their repeating jobs."""

from functools import partial

import aiohttp
import discord

from bot.discord_ui import courier
from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.client import WarBot
from bot.discord_ui.context import Services
from bot.discord_ui.delivery.reply import Backlog
from bot.discord_ui.delivery.sync import MessageSync
from bot.discord_ui.features.subjects import frame_of, moved_frame
from bot.records.installs import TIDY_SECONDS, Installs
from bot.records.ledger import Ledger
from bot.records.lookups import Lookups
from bot.records.moderation import Moderation
from bot.records.privacy import Privacy
from bot.records.replays import Replays
from bot.records.seasons import SEASON_CHECK_SECONDS, Seasons
from bot.records.settings import ServerSettings
from bot.runtime.events import GatewayChanged, HasCommands, Ready, ShuttingDown, Starting
from bot.runtime.heartbeat import BEAT_SECONDS
from bot.runtime.outbox import OUTBOX_SECONDS
from bot.runtime.play_time import TimeLost
from bot.runtime.process import Runtime
from bot.runtime.throttle import Throttle
from bot.sessions.channels import Channels
from bot.sessions.daily import COUNTING_PAUSE_SECONDS, DAILY_CHECK_SECONDS, DailyDeal
from bot.sessions.games import GameEnded, Games
from bot.sessions.invitations import Invitations
from bot.sessions.lobby import Lobby, ScheduleDue
from bot.sessions.message_ids import MessageIds
from bot.sessions.nights import NIGHT_CHECK_SECONDS, Nights
from bot.sessions.predictions import Predictions
from bot.sessions.presenter import GatheringOver
from bot.sessions.recovery import Recovery
from bot.sessions.starter import Starter
from bot.sessions.stopping import Stopping
from bot.sessions.tournaments import Tournaments
from bot.store.sqlite.scrubber import Scrubber


def build(
    runtime: Runtime,
    *,
    command_guild: int | None = None,
    source_url: str | None = None,
    emoji: bool = True,
    proxy: str | None = None,
    proxy_auth: aiohttp.BasicAuth | None = None,
) -> WarBot:
    return WarBot(
        runtime.clock,
        runtime.time,
        runtime.events,
        partial(_wire, runtime, AppIds(source_url=source_url)),
        shards=runtime.chosen_shards,
        command_guild=command_guild,
        emoji=emoji,
        proxy=proxy,
        proxy_auth=proxy_auth,
    )


def _wire(runtime: Runtime, ids: AppIds, client: discord.Client) -> Services:
    db, clock, alarms, events, heartbeat = runtime.db, runtime.clock, runtime.alarms, runtime.events, runtime.heartbeat
    message_ids, scrubber = MessageIds(db, alarms), Scrubber(db, runtime.wal_files, clock.now)
    messages = MessageSync(
        client, partial(frame_of, ids=ids), moved_frame, message_ids, clock, alarms, runtime.time, runtime.shards
    )
    seasons, installs = Seasons(runtime), Installs(runtime)
    ledger = Ledger(seasons)
    lobby, games = Lobby(runtime, messages, ledger), Games(runtime, messages, ledger)
    tournaments = Tournaments(runtime, messages, ledger, games)
    starter = Starter(runtime, messages, lobby, games, tournaments)
    daily, nights = DailyDeal(runtime), Nights(runtime, messages, lobby)
    services = Services(
        daily=daily,
        games=games,
        invitations=Invitations(runtime, lobby, starter, games, tournaments, nights),
        nights=nights,
        channels=Channels(runtime, games, tournaments),
        stopping=Stopping(db, lobby, games, tournaments, nights),
        seasons=seasons,
        predictions=Predictions(db, games),
        lookups=Lookups(db.reader, clock.now),
        replays=Replays(db.reader),
        moderation=Moderation(runtime),
        settings=ServerSettings(runtime),
        installs=installs,
        privacy=Privacy(db, clock.now, lobby.withdraw),
        ids=ids,
        throttle=Throttle(clock),
        messages=messages,
        clock=clock,
        alarms=alarms,
        backlog=Backlog(),
    )

    async def start(_: Starting) -> None:
        stopped_at = await heartbeat.start()
        # No player is waiting yet, so this is the time for a scrub that the last run left undone.
        await scrubber.scrub_if_due(at_once=True)
        await Recovery(runtime, messages, message_ids, lobby, games, tournaments).resume(stopped_at)
        alarms.every(BEAT_SECONDS, heartbeat.beat, first=BEAT_SECONDS)
        alarms.every(BEAT_SECONDS, scrubber.scrub_if_due, first=BEAT_SECONDS)
        alarms.every(OUTBOX_SECONDS, runtime.outbox.poll)

    async def ready(_: Ready) -> None:
        await installs.catch_up(lambda: {guild.id for guild in client.guilds})
        alarms.every(TIDY_SECONDS, installs.tidy)
        alarms.every(SEASON_CHECK_SECONDS, seasons.close_those_due)
        alarms.every(DAILY_CHECK_SECONDS, daily.post_those_due)
        alarms.every(NIGHT_CHECK_SECONDS, nights.check_all)
        alarms.until_done(COUNTING_PAUSE_SECONDS, daily.count_stored_deals)

    async def shut_down(_: ShuttingDown) -> None:
        await alarms.close()
        await message_ids.flush()
        await heartbeat.sign_off()

    events.subscribe(Starting, start)
    events.subscribe(Ready, ready)
    events.subscribe(ShuttingDown, shut_down)
    events.subscribe(HasCommands, lambda _: heartbeat.note_commands())
    events.subscribe(GatewayChanged, lambda _: heartbeat.beat())
    events.subscribe(TimeLost, messages.repaint_countdowns)
    events.subscribe(GameEnded, tournaments.game_ended)
    events.subscribe(GatheringOver, nights.gathering_over)
    events.subscribe(ScheduleDue, starter.keep_schedule)
    for kind in courier.HANDLERS:
        events.subscribe(kind, partial(courier.deliver, client, services))
    return services
