"""Telling a release that has just come out from history that has only just been read."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence

from knowledge.store.documents import DocumentTable, Editions
from knowledge.store.planned import TIME_ZONES
from knowledge.types import Release, ReleaseNotes
from knowledge.versions import identity_of, in_order, line_of, sort_key

# Notes are often dated when they are written, some weeks before the release is out.
_DATING_SLACK = dt.timedelta(days=30)


def news_among(
    merged: Editions,
    known: Mapping[str, Release],
    corrections: Mapping[str, str],
    documents: DocumentTable,
    today: dt.date,
) -> set[str]:
    """The identities of the versions that have just come out, or just become stable.

    `corrections` gives the former identity of each release whose heading was corrected.
    """
    current = {
        key: notes
        for key, notes in merged.items()
        if notes.version and not (notes.planned or notes.withdrawn) and key not in documents.history
    }
    shipped = {key: release for key, release in known.items() if release.is_out}
    before = {key: was for key in current if (was := shipped.get(corrections.get(key, key)))}
    promoted = {key for key, was in before.items() if was.prerelease and not current[key].prerelease}
    arrivals = {key: notes for key, notes in current.items() if key not in shipped}
    # A deleted 3.2.126 must not make 3.2.3 look old.
    standing = [r for key, r in shipped.items() if not (r.withdrawn or merged.get(key, r).withdrawn)]
    if not arrivals or not standing:
        return promoted | (arrivals.keys() - before.keys())
    # A version that was mistyped too high has had its announcement. One mistyped too low has not.
    keys = {key: sort_key(notes.version or "") for key, notes in current.items()}
    lowered = {key for key, was in before.items() if sort_key(was.version or "") > keys[key]}
    return promoted | (set(_following(standing, arrivals, documents.finds | before.keys(), today)) - lowered)


def _following(
    known: Sequence[Release], arrivals: Editions, doubtful: set[str], today: dt.date
) -> Iterator[str]:
    """The arrivals with a higher version or a later date than all that was known, and the backports.

    A backport is the newest of its line and is not dated long ago. No `doubtful` arrival is taken for one.
    """
    everything: list[Release | ReleaseNotes] = [*known, *arrivals.values()]
    places = {identity_of(each.version): place for place, each in enumerate(in_order(everything))}
    placed = {places[identity_of(release.version)]: release for release in known}
    end = max(placed)
    stable_end = max((place for place in placed if not placed[place].prerelease), default=end)
    line_ends = {line_of(placed[place].version): place for place in sorted(placed)}
    # One mistyped year must not make every later backport look old.
    last_day = max((r.date for r in known if r.date and r.date <= today + TIME_ZONES), default=None)
    for key, notes in arrivals.items():
        is_later = False
        is_backport = places[key] > min(stable_end, line_ends.get(line_of(notes.version), end))
        if notes.date and last_day:
            is_later = notes.date > last_day
            is_backport = last_day - notes.date <= (_DATING_SLACK if is_backport else TIME_ZONES)
        if is_later or places[key] > end or (is_backport and key not in doubtful):
            yield key
