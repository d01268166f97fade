"""Checks the database file, and the disk under it."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.config.environment import Settings
from bot.doctor.findings import Finding, Level
from knowledge import Database, StorageError

MEGABYTE = 1_000_000
LOW_SPACE = 200 * MEGABYTE


def check_database(settings: Settings) -> Iterator[Finding]:
    path = settings.database_path.absolute()
    try:
        nearest = next(place for place in (path, *path.parents) if place.exists())
        yield from _check_space(nearest)
        yield _check_file(path) if nearest == path else _check_place(path, nearest)
    except OSError as error:
        raise StorageError(f"Cannot use {path}: {error.strerror}. Check RELBOT_HOME.") from error


def _check_space(place: Path) -> Iterator[Finding]:
    if (free := shutil.disk_usage(place).free) < LOW_SPACE:
        level = Level.FAULT if free < MEGABYTE else Level.WARNING
        yield Finding(level, f"The disk that holds {place} has {free // MEGABYTE} MB left. Free some space.")


def _check_file(path: Path) -> Finding:
    with closing(Database(path)) as database:
        database.verify()
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        return Finding(Level.FAULT, f"Cannot write to {path}. Check its permissions and its folder's.")
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
        remedy = "relbot cannot change that here. Have its owner run `chmod 600` on it."
        return Finding(Level.WARNING, f"Other users of this machine can read {path}, and {remedy}")
    return Finding(Level.OK, f"{path} is sound ({path.stat().st_size / MEGABYTE:,.1f} MB).")


def _check_place(path: Path, nearest: Path) -> Finding:
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return Finding(
            Level.FAULT, f"Cannot make {path}: {nearest} is no writable folder. Check RELBOT_HOME."
        )
    return Finding(Level.OK, f"None yet. It will be made at {path}.")
