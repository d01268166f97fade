"""Telling a release that has just come out from history that has only just been read."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from knowledge import versions
from knowledge.store.documents import DocumentFingerprint, Editions
from knowledge.store.planned import TIME_ZONES
from knowledge.types import Document, Release, ReleaseNotes
from knowledge.versions import identity_of, line_of

# Notes are often dated when they are written, some weeks before the release is out.
_DATING_SLACK = dt.timedelta(days=30)


@dataclass(slots=True)
class NewReleaseDetector:
    """What the way that versions arrived says of them. They are kept by identity."""

    today: dt.date
    # Not news, whatever they look like.
    history: set[str] = field(default_factory=set)
    # From an archive or a better parser, so they may well be old.
    finds: set[str] = field(default_factory=set)

    def note(
        self,
        document: Document,
        identities: Collection[str],
        earlier: DocumentFingerprint | None,
        parser_revision: int,
        *,
        history: bool,
    ) -> None:
        is_reparsed = earlier is not None and earlier.parser_revision != parser_revision
        is_unedited = earlier is not None and bool(document.digest) and earlier.digest == document.digest
        is_archive = earlier is None and len(identities) > 1 and not document.from_forge
        if history or (is_reparsed and is_unedited):
            self.history.update(identities)
        elif is_reparsed or is_archive:
            self.finds.update(identities)

    def news(
        self, merged: Editions, known: Mapping[str, Release], corrections: Mapping[str, str]
    ) -> set[str]:
        """The versions that have just come out, or just become stable.

        `corrections` gives the former identity of each release whose heading was corrected.
        """
        current = {
            key: notes
            for key, notes in merged.items()
            if notes.version and not (notes.planned or notes.withdrawn) and key not in self.history
        }
        shipped = {key: release for key, release in known.items() if release.is_out}
        before = {key: shipped.get(corrections.get(key, key)) for key in current}
        promoted = {
            key for key, was in before.items() if was and was.prerelease and not current[key].prerelease
        }
        arrivals = {key: notes for key, notes in current.items() if key not in shipped}
        retitled = {key for key in arrivals if before[key]}
        # A deleted 3.2.126 must not make 3.2.3 look old.
        standing = [r for key, r in shipped.items() if not r.withdrawn and not _is_withdrawn(key, merged)]
        if not arrivals or not standing:
            return promoted | (arrivals.keys() - retitled)
        doubtful = self.finds | retitled
        past = _KnownReleases(standing, list(arrivals.values()), self.today)
        return promoted | {
            key
            for key, notes in arrivals.items()
            if not _was_higher(before[key], notes)
            if past.is_before(notes) or (key not in doubtful and past.is_continued_by(notes))
        }


def _is_withdrawn(identity: str, merged: Editions) -> bool:
    return identity in merged and merged[identity].withdrawn


def _was_higher(before: Release | None, notes: ReleaseNotes) -> bool:
    """A version that was mistyped too high has had its announcement. One mistyped too low has not."""
    return before is not None and versions.sort_key(before.version or "") > versions.sort_key(
        notes.version or ""
    )


class _KnownReleases:
    """The releases that were known before some arrivals."""

    def __init__(self, known: Sequence[Release], arrivals: Sequence[ReleaseNotes], today: dt.date) -> None:
        everything: list[Release | ReleaseNotes] = [*known, *arrivals]
        self._places = {
            identity_of(r.version): place for place, r in enumerate(versions.in_order(everything))
        }
        ordered = sorted(known, key=self._place)
        self._end = self._place(ordered[-1])
        self._stable_end = max((self._place(r) for r in ordered if not r.prerelease), default=self._end)
        self._line_ends = {line_of(release.version): self._place(release) for release in ordered}
        # One mistyped year must not make every later backport look old.
        days = [release.date for release in known if release.date and release.date <= today + TIME_ZONES]
        self._last_day = max(days, default=None)

    def is_before(self, notes: ReleaseNotes) -> bool:
        """Whether the notes have a higher version, or a later date, than all of it."""
        is_later = bool(notes.date and self._last_day and notes.date > self._last_day)
        return is_later or self._place(notes) > self._end

    def is_continued_by(self, notes: ReleaseNotes) -> bool:
        """Whether the notes look like a backport: the newest of their line, and not dated long ago."""
        line_end = self._line_ends.get(line_of(notes.version), self._end)
        heads_its_line = self._place(notes) > min(self._stable_end, line_end)
        if notes.date and self._last_day:
            return self._last_day - notes.date <= (_DATING_SLACK if heads_its_line else TIME_ZONES)
        return heads_its_line

    def _place(self, release: Release | ReleaseNotes) -> int:
        return self._places[identity_of(release.version)]
