"""Keeps what relbot stores from the machine's other users."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def keep_to_owner(path: Path) -> None:
    """Take away everyone else's access, where that is ours to do. `relbot doctor` tells of the rest."""
    with suppress(OSError):  # it is missing, or its disk is read-only or has no modes
        found = path.stat()
        is_common = found.st_mode & stat.S_ISVTX  # a folder such as /tmp
        if found.st_mode & _OTHERS and not is_common and os.name == "posix" and found.st_uid == os.geteuid():
            path.chmod(stat.S_IMODE(found.st_mode) & ~_OTHERS)
