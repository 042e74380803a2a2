"""How the backups and the clearing of deleted data are going, as `warbot health` and the doctor tell it."""

from datetime import UTC, datetime

from bot.cli.output import Failure
from bot.config import Settings
from bot.store.meta import Key
from bot.store.sqlite import files


def upkeep(settings: Settings) -> dict[str, str | Failure]:
    """Returns the state of each job, by its name. The state is a `Failure` if the job's last try failed."""
    meta = files.meta_of(settings.database)
    found: dict[str, str | Failure] = {}
    if settings.backup_dir:
        at = meta.get(Key.BACKED_UP_AT)
        last = f"the last sound one was made on {_date(at)}" if at else "none has been made yet"
        failures = meta.get(Key.BACKUP_FAILURES)
        found["Daily backups"] = Failure(f"{last}. {_failed(failures)} The bot's log says why.") if failures else last
    if failures := meta.get(Key.SCRUB_FAILURES):
        found["Deleted data"] = Failure(
            f"it is still in the file. {_failed(failures)} Clearing it takes free space of twice the file's size."
        )
    return found


def _date(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d at %H:%M} UTC"


def _failed(times: int) -> str:
    return "The last try failed." if times == 1 else f"The last {times} tries failed."
