"""Checks the database file, the disk under it, and the announcements that wait in it."""

import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.config.environment import Settings
from bot.doctor import FAULT, OK, WARNING, Finding
from bot.store.outbox import Outbox
from bot.text import duration
from knowledge import Database, KnowledgeBase, StorageError, counted

MEGABYTE = 1_000_000
LOW_SPACE = 200 * MEGABYTE
OVERDUE_SECONDS = 900


def check_database(settings: Settings) -> Iterator[Finding]:
    path = settings.database_path.absolute()
    try:
        nearest = next(place for place in (path, *path.parents) if place.exists())
        if (free := shutil.disk_usage(nearest).free) < LOW_SPACE:
            level = FAULT if free < MEGABYTE else WARNING
            yield level, f"The disk that holds {nearest} has {free // MEGABYTE} MB left. Free some space."
        yield _check_file(path) if nearest == path else _check_place(path, nearest)
    except OSError as error:
        raise StorageError(f"Cannot use {path}: {error.strerror}. Check RELBOT_HOME.") from error


def _check_file(path: Path) -> Finding:
    with closing(Database(path)) as database:
        database.verify()
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        return FAULT, f"Cannot write to {path}. Check its permissions and its folder's."
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
        remedy = "relbot cannot change that here. Have its owner run `chmod 600` on it."
        return WARNING, f"Other users of this machine can read {path}, and {remedy}"
    return OK, f"{path} is sound ({path.stat().st_size / MEGABYTE:,.1f} MB)."


def _check_place(path: Path, nearest: Path) -> Finding:
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return FAULT, f"Cannot make {path}: {nearest} is no writable folder. Check RELBOT_HOME."
    return OK, f"None yet. It will be made at {path}."


def check_outbox(kb: KnowledgeBase) -> Iterator[Finding]:
    outbox, on_time = Outbox(kb), 0
    waiting = outbox.queues()
    for channel, releases, first_due in waiting:
        held = f"{counted(releases, 'release')} for {channel}"
        if problem := outbox.problem(channel):
            yield FAULT, f"{held} cannot be posted. The bot says: “{problem}” It retries by itself."
        elif (late := time.time() - first_due) > OVERDUE_SECONDS:
            remedy = "Start `relbot serve` or, if it is running, read its log."
            yield FAULT, f"{held} should have been posted {duration(late)} ago. {remedy}"
        else:
            on_time += releases
    for refusal in outbox.refusals():
        level = WARNING if refusal.is_posted else FAULT
        yield level, f"In {refusal.channel}, {refusal.description}"
    if on_time:
        yield OK, f"{counted(on_time, 'release')} queued, and on time."
    elif not waiting:
        yield OK, "Nothing is waiting."
