"""Making files whose permissions are no wider than those of the database that they copy."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

OWNER_ONLY = stat.S_IRUSR | stat.S_IWUSR


class Access(NamedTuple):
    """A file's mode, owner and group. By default, only whoever makes the file has access."""

    mode: int = OWNER_ONLY
    owner: int = -1
    group: int = -1


def access_to(*paths: Path) -> Access:
    """Returns the access of the first of `paths` that exists."""
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            return Access(status.st_mode & 0o666 | OWNER_ONLY, status.st_uid, status.st_gid)
    return Access()


def create(file: Path, access: Access) -> None:
    """Create an empty file. Its permissions are never wider than `access`, even for a moment."""
    file.touch(OWNER_ONLY, exist_ok=False)
    mode = access.mode
    # Some disks, such as FAT, have no owners or modes. Only root can give a file away.
    if hasattr(os, "chown"):
        try:
            os.chown(file, access.owner if os.geteuid() == 0 else -1, access.group)
        except OSError:
            mode &= ~stat.S_IRWXG
    with suppress(OSError):
        file.chmod(mode)


@contextmanager
def appearing_whole(file: Path, access: Access) -> Iterator[Path]:
    """Yields an empty file to fill. It takes the place of `file` once it is on the disk, or else is deleted."""
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        create(partial, access)
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        with suppress(OSError):
            partial.unlink()
