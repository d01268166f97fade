"""Short ways to make documents, and to see what is stored."""

import datetime as dt

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import DateSource, Document


def release(version, *texts, date=None, **facts):
    entries = tuple(Entry(Kind.FIXED, text) for text in texts or [f"Mended part {version}."])
    return ReleaseNotes(version, entries, date and dt.date.fromisoformat(date), **facts)


def document(*releases, location="changelog", **facts):
    """A release may be given as just its version."""
    notes = tuple(release(each) if isinstance(each, str) else each for each in releases)
    return Document(location, notes, **facts)


def stored(kb, project="Kiln"):
    return {each.version: [entry.text for entry in kb.entries(each.id)] for each in kb.releases(project)}


def tag(version, date=None):
    notes = ReleaseNotes(version, (), date and dt.date.fromisoformat(date), DateSource.TAG, "rc" in version)
    return document(notes, location=f"tag/{version}", from_forge=True)


def page(version, *texts, **facts):
    """A release as a forge publishes it."""
    notes = release(version, *texts, date_source=DateSource.PUBLISHED, **facts)
    return document(notes, location=f"release/{version}", from_forge=True)


def news_after(kb, cursor):
    return [change.release.version for change in kb.changes(cursor) if change.is_news]
