"""Checks that announcements are getting through."""

import time
from collections.abc import Iterator

from bot.doctor.findings import Finding, Level
from bot.store.outbox import Outbox
from bot.text import duration
from knowledge import Database, counted

OVERDUE_SECONDS = 900


def check_outbox(database: Database) -> Iterator[Finding]:
    outbox, on_time = Outbox(database, time.time), 0
    waiting = outbox.queues()
    for queue in waiting:
        held = f"{counted(queue.releases, 'release')} for {queue.channel}"
        if problem := outbox.problem(queue.channel):
            yield Finding(
                Level.FAULT, f"{held} cannot be posted. The bot says: “{problem}” It retries by itself."
            )
        elif (late := time.time() - queue.first_due) > OVERDUE_SECONDS:
            remedy = "Start `relbot serve` or, if it is running, read its log."
            yield Finding(Level.FAULT, f"{held} should have been posted {duration(late)} ago. {remedy}")
        else:
            on_time += queue.releases
    for refusal in outbox.refusals():
        level = Level.WARNING if refusal.is_posted else Level.FAULT
        yield Finding(level, f"In {refusal.channel}, {refusal.description}")
    if on_time:
        yield Finding(Level.OK, f"{counted(on_time, 'release')} queued, and on time.")
    elif not waiting:
        yield Finding(Level.OK, "Nothing is waiting.")
