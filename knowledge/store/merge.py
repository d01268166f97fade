"""An edition is one document's account of one release. Several merge into the release that is stored."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from knowledge.store.repeats import without_repeats
from knowledge.types import DateSource, ReleaseNotes

_TRUST = list(DateSource)


class Edition(NamedTuple):
    notes: ReleaseNotes
    from_forge: bool  # a release page or a tag, and so proof that the version shipped


def merge(editions: Sequence[Edition], today: dt.date) -> ReleaseNotes:
    """One release from its editions, given oldest first: the changes of all, and the most trusted date."""
    if len(editions) == 1:
        return editions[0].notes
    # A changelog's heading is often left behind when a release is deleted, so the forge has the last word.
    witnesses = [edition for edition in editions if edition.from_forge] or editions
    is_withdrawn = all(edition.notes.withdrawn for edition in witnesses)
    standing = [edition for edition in editions if is_withdrawn or not edition.notes.withdrawn]
    files = _current([edition.notes for edition in standing if not edition.from_forge])
    on_forge = [edition.notes for edition in standing if edition.from_forge]
    pages = [notes for notes in reversed(on_forge) if notes.date_source is not DateSource.TAG]
    accounts = [*files, *pages, *(notes for notes in on_forge if notes.date_source is DateSource.TAG)]
    # A deleted release page still holds the only notes of a tag that remains.
    written = [n for n in accounts if n.entries] or [e.notes for e in editions if e.notes.entries]
    main = written[0] if written else accounts[0]
    dated = _best_dated([*reversed(files), *accounts[len(files) :]], today) or main
    return replace(
        main,
        entries=without_repeats([notes.entries for notes in written]),
        date=dated.date,
        date_source=dated.date_source,
        prerelease=any(notes.prerelease for notes in [*files, *pages[:1]] or accounts),
        yanked=any(notes.yanked for notes in accounts),
        url=main.url or next((notes.url for notes in accounts if notes.url), None),
        planned=all(notes.planned for notes in accounts),
        withdrawn=is_withdrawn,
    )


def add_up(parts: Sequence[ReleaseNotes]) -> ReleaseNotes:
    """Everything that the sections of one document say about one version, each entry once."""
    if len(parts) == 1:
        return parts[0]
    entries = {(entry.component, entry.text): entry for part in parts for entry in part.entries}
    dated = next((part for part in reversed(parts) if part.date), parts[0])
    return replace(dated, entries=tuple(entries.values()), yanked=any(part.yanked for part in parts))


def is_retelling(newer: ReleaseNotes, older: ReleaseNotes) -> bool:
    """Whether `newer` repeats most of `older`, as a moved or corrected copy does."""
    said = {entry.text for entry in older.entries}
    return 2 * len(said & {entry.text for entry in newer.entries}) > len(said)


def _best_dated(accounts: Sequence[ReleaseNotes], today: dt.date) -> ReleaseNotes | None:
    """A heading may keep the day that was planned for a release which then came out early."""
    ranked = [(n.date > today, _TRUST.index(n.date_source), at) for at, n in enumerate(accounts) if n.date]
    return accounts[min(ranked)[2]] if ranked else None


def _current(files: Sequence[ReleaseNotes]) -> list[ReleaseNotes]:
    """The files' accounts, less those that a later one is a corrected copy of."""
    kept: list[ReleaseNotes] = []
    for notes in files:
        for older in [older for older in kept if is_retelling(notes, older)]:
            kept.remove(older)
            if older.date and not notes.date:
                notes = replace(notes, date=older.date, date_source=older.date_source)
        kept.append(notes)
    return kept
