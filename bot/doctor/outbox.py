"""Checks that announcements are getting through."""

import time
from collections.abc import Iterator

from bot.chat.types import counted
from bot.doctor.findings import Finding, Level, duration
from bot.store.outbox import Outbox
from knowledge import Database

OVERDUE_SECONDS = 900

_WAITING = """
    select outbox.channel, count(*) as releases, min(due) as due
    from outbox left join announcements on announcements.id = announcement
    where announcement is null or (state = 'open' and posted_in is null)
    group by outbox.channel
"""


def check_outbox(database: Database) -> Iterator[Finding]:
    outbox, on_time = Outbox(database, time.time), 0
    waiting = database.rows(_WAITING)
    for channel, releases, due in waiting:
        held = f"{counted(releases, 'release')} for {channel}"
        if problem := outbox.problem(channel):
            yield Finding(
                Level.FAULT, f"{held} cannot be posted. The bot says: “{problem}” It retries by itself."
            )
        elif (late := time.time() - due) > OVERDUE_SECONDS:
            remedy = "Start `relbot serve` or, if it is running, read its log."
            yield Finding(Level.FAULT, f"{held} should have been posted {duration(late)} ago. {remedy}")
        else:
            on_time += releases
    if on_time:
        yield Finding(Level.OK, f"{counted(on_time, 'release')} queued, and on time.")
    elif not waiting:
        yield Finding(Level.OK, "Nothing is waiting.")
