"""What an upgrade would lose: fixes that a patch release was given, and the next line was cut without."""

from dataclasses import replace

from knowledge import versions
from knowledge.answers.context import Context
from knowledge.history.placement import Placement
from knowledge.history.records import BRANCH
from knowledge.history.release_contents import changes_between
from knowledge.history.stored_history import histories_of
from knowledge.questions.intent import Intent
from knowledge.types import Answer

_MOST_NAMED = 3


def with_losses(context: Context, intent: Intent, listing: Answer) -> Answer:
    since = intent.since and min(filter(None, (intent.since, intent.until)), key=versions.sort_key)
    if not (listing.is_listing and listing.releases and versions.is_patch(since)):
        return listing
    target = listing.releases[0]
    history = next(iter(histories_of(context.index, [context.directory.find(target.project)])), None)
    if not history or history.row.is_monorepo or intent.includes_since or intent.is_downgrade:
        return listing
    start, end = history.tag(since), history.tag(target.version)
    if not (start and end) or versions.line_of(start.version) >= versions.line_of(end.version):
        return listing
    # What never reached the main branch was meant for its own line, or is there under another title.
    lost = [
        change.commit
        for change in changes_between(history, end, start)
        if change.present & BRANCH
        and not change.revert(end.place)
        and not Placement(history, change).has(end)
    ]
    if not lost:
        return listing
    named = "; ".join(f"{commit.title} ({commit.ref or commit.short_hash})" for commit in lost[:_MOST_NAMED])
    more = f"; and {len(lost) - _MOST_NAMED:,} more" if lost[_MOST_NAMED:] else ""
    line = f"By the commit history, {start.version} has what {end.version} lacks: {named}{more}"
    return replace(listing, remarks=(line, *listing.remarks), featured_remarks=1 + listing.featured_remarks)
