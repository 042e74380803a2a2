"""The single values that the database keeps about itself and its bot."""

from enum import StrEnum

from bot.store.sqlite.database import Sql, marks


class Key(StrEnum):
    COMMAND_GUILD = "command_guild"
    """The one server that the commands were last registered in, if they were not global."""
    APPLICATION = "application"
    ERASURES = "erasures"
    """How many times personal data has been deleted."""
    ERASURES_SCRUBBED = "erasures_scrubbed"
    """How many of those are gone from the bytes of the files too."""
    SCRUBBED_AT = "scrubbed_at"
    CHECKPOINTS = "checkpoints"
    LAST_ID = "last_id"
    IDENTITY = "identity"
    """A number that tells this database's backups from another's."""
    DAILY_SECRET = "daily_secret"
    """The secret from which every day's deal follows."""
    IS_COPY = "is_copy"
    """A flag that is set in a backup, until it has been restored and has caught up with its logbook."""
    BOT_RAN_ON = "bot_ran_on"
    """A flag that is set in a backup made while the bot was running. It is cleared with `IS_COPY`."""
    CARRIED_LOGBOOK = "carried_logbook"
    """What `warbot restore` found in the logbooks, some of which may be out of reach when the bot starts."""
    HOME = "home"
    """Where the database last ran, which tells it from a copy that is run somewhere else."""
    LISTED_AT = "listed_at"
    """The time of the latest deletion or privacy choice."""
    DELETIONS_FORGOTTEN = "deletions_forgotten"
    """The time of the latest deletion or privacy choice that is no longer listed."""
    BACKED_UP_AT = "backed_up_at"
    BACKUP_FOLDER = "backup_folder"
    """The database's home and its backup folder, as of the last daily backup."""
    BACKUP_FAILURES = "backup_failures"
    """The number of daily backups that have failed since the last success."""
    SCRUB_FAILURES = "scrub_failures"
    """The number of scrubs that have failed since the last success."""
    SIDE_COPIES = "side_copies"
    """When the bot first saw each of `Copies.side_copies`, as JSON."""


LASTING = (Key.IDENTITY, Key.DAILY_SECRET)
"""The keys that are set once.

The logbook keeps them, and puts them back into a restored database that predates them.
"""


async def get(sql: Sql, key: Key) -> int:
    """Returns a key's number, or 0 if it has never been set."""
    return await sql.number("SELECT coalesce(max(value), 0) FROM meta WHERE key = ?", key)


async def put(sql: Sql, key: Key, value: int | str) -> None:
    await sql.insert("meta", [(key, value)], verb="REPLACE")


async def raise_to(sql: Sql, key: Key, value: int) -> None:
    await sql.run("INSERT INTO meta VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = max(value, ?2)", key, value)


async def delete(sql: Sql, *keys: Key) -> None:
    await sql.run(f"DELETE FROM meta WHERE key IN ({marks(keys)})", *keys)


async def increment(sql: Sql, key: Key) -> int:
    """Add one to a key's number, and return the new value."""
    return await sql.number(
        "INSERT INTO meta VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value", key
    )
