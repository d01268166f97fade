"""An edition is one document's account of one release. Several merge into the release that is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.types import DateSource, ReleaseNotes


@dataclass(frozen=True, slots=True)
class Edition:
    notes: ReleaseNotes
    from_forge: bool = False


def merge(editions: Sequence[Edition]) -> ReleaseNotes:
    """One release from its editions, given oldest first: the fuller notes, and the most trusted date."""
    if len(editions) == 1:
        return editions[0].notes
    accounts = [edition.notes for edition in editions if edition.from_forge]
    if files := [edition.notes for edition in editions if not edition.from_forge]:
        accounts.insert(0, add_up(_current(files)))
    fullest = max(accounts, key=lambda notes: sum(len(entry.text) for entry in notes.entries))
    dated = [notes for notes in accounts if notes.date] or [fullest]
    trusted = min(dated, key=lambda notes: list(DateSource).index(notes.date_source))
    return replace(
        fullest,
        date=trusted.date,
        date_source=trusted.date_source,
        prerelease=any(notes.prerelease for notes in accounts),
        yanked=any(notes.yanked for notes in accounts),
        url=fullest.url or next((notes.url for notes in accounts if notes.url), None),
    )


def add_up(parts: Sequence[ReleaseNotes]) -> ReleaseNotes:
    """Everything that the parts say about one version, each entry once."""
    if len(parts) == 1:
        return parts[0]
    entries = {(entry.component, entry.text): entry for part in parts for entry in part.entries}
    dated = next((part for part in reversed(parts) if part.date), parts[0])
    return replace(dated, entries=tuple(entries.values()), yanked=any(part.yanked for part in parts))


def is_retelling(newer: ReleaseNotes, older: ReleaseNotes) -> bool:
    """Whether `newer` repeats most of `older`, as a moved or corrected copy does."""
    said = {entry.text for entry in older.entries}
    return 2 * len(said & {entry.text for entry in newer.entries}) > len(said)


def _current(files: Sequence[ReleaseNotes]) -> list[ReleaseNotes]:
    kept: list[ReleaseNotes] = []
    for notes in files:
        for older in [older for older in kept if is_retelling(notes, older)]:
            kept.remove(older)
            if older.date and not notes.date:
                notes = replace(notes, date=older.date, date_source=older.date_source)
        kept.append(notes)
    return kept
