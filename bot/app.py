"""Wiring: the bot, with its services over one database."""

from bot.discord_ui.client import WarBot
from bot.discord_ui.context import Services
from bot.discord_ui.delivery.sync import MessageSync
from bot.discord_ui.delivery.writer import ChannelWriter
from bot.model.place import Shards
from bot.records.lookups import Lookups
from bot.records.moderation import Moderation
from bot.records.privacy import Privacy
from bot.records.replays import Replays
from bot.sessions.clock import Alarms, Clock
from bot.sessions.posts import Posts
from bot.sessions.running import Sessions
from bot.store.database import Database


def build(db: Database, clock: Clock, *, shards: Shards | None = None, command_guild: int | None = None) -> WarBot:
    """Without `shards`, this process serves everything, in as many shards as Discord asks for."""
    bot, share, alarms = WarBot(shards, command_guild), shards or Shards(), Alarms(clock)
    posts = Posts(db, alarms)
    messages = MessageSync(ChannelWriter(bot), posts, clock, alarms, share)
    bot.sessions = sessions = Sessions(db, clock, alarms, share, messages, posts, bot.gateway_is_up)
    bot.services = Services(
        games=sessions.games,
        invitations=sessions.invitations,
        channels=sessions.channels,
        lookups=Lookups(db.reader, clock.now),
        replays=Replays(db.reader),
        moderation=Moderation(db),
        privacy=Privacy(db, sessions.lobby.withdraw),
        messages=messages,
        clock=clock,
        alarms=alarms,
    )
    return bot
