"""The single numbers that the database keeps about itself and its bot."""

from enum import StrEnum

from bot.store.sqlite.database import Sql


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
    """Tells this database's backups from another's."""
    IS_COPY = "is_copy"
    """Set in a backup, until it has been restored and has caught up with its logbook."""
    DELETIONS_FORGOTTEN = "deletions_forgotten"
    """The time of the latest deletion that has left the table `deletions`."""


async def get(sql: Sql, key: Key) -> int:
    """0 if it has never been set."""
    return await sql.number("SELECT coalesce(max(value), 0) FROM meta WHERE key = ?", key)


async def put(sql: Sql, key: Key, value: int) -> None:
    await sql.insert("meta", [(key, value)], verb="REPLACE")


async def increment(sql: Sql, key: Key) -> int:
    """Returns the new value."""
    return await sql.number(
        "INSERT INTO meta VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value", key
    )
