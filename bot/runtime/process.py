"""The parts of the runtime, put together for one process."""

from bot.model.place import Shards
from bot.runtime.alarms import Alarms
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.runtime.heartbeat import Heartbeat
from bot.runtime.outbox import Outbox
from bot.runtime.play_time import PlayTime
from bot.store.sqlite.database import Database
from bot.store.sqlite.wal_files import WalFiles


class Runtime:
    def __init__(self, db: Database, clock: Clock, shards: Shards | None = None) -> None:
        """Without `shards`, this process serves everything, in as many shards as Discord asks for."""
        self.db, self.clock, self.chosen_shards, self.shards = db, clock, shards, shards or Shards()
        self.alarms = Alarms(clock)
        self.events = Events(self.alarms)
        self.time = PlayTime(clock, self.alarms, self.events, self.shards, db.seconds_held_up)
        self.outbox = Outbox(db, clock, self.alarms, self.events, self.shards)
        self.wal_files = WalFiles(db)
        self.heartbeat = Heartbeat(db, clock, self.time, self.shards, self.wal_files)
