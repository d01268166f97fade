"""Short ways to make documents, and to see what is stored."""

import datetime as dt

from knowledge import Document, Entry, Kind, ReleaseNotes


def release(version, *texts, date=None, **facts):
    entries = tuple(Entry(Kind.FIXED, text) for text in texts or [f"Mended part {version}."])
    return ReleaseNotes(version, entries, date and dt.date.fromisoformat(date), **facts)


def document(*releases, location="changelog", **facts):
    """A release may be given as just its version."""
    notes = tuple(release(each) if isinstance(each, str) else each for each in releases)
    return Document(location, notes, **facts)


def stored(kb, project="Kiln"):
    return {each.version: [entry.text for entry in kb.entries(each.id)] for each in kb.releases(project)}
