"""The version that a fix says its fault came with: "Fixed a regression in 2.6"."""

import re

from knowledge.store.projects import StoredProject, name_key
from knowledge.types import Entry, Kind, Release
from knowledge.versions import sort_key

_LONGEST_READ = 3000
_ONSET = re.compile(
    r"""\b(?: regress(?:ion|ions|ed)\ (?:(?:introduced|caused|released|(?:which\ )?appear\w+)\ )?in
            | (?:bug|issue|error|problem|flaw|vulnerability|this)\ (?:was\ )?(?:first\ )?introduced\ in
            | present\ since
            | only\ (?:added|introduced)\ in )
    \ (?:(?P<owner>[a-z][\w.-]{0,40})\ )?(?:version\ |release\ )?`?v?(?P<version>\d+(?:\.\d+)+)(?!\w|\.\d)""",
    re.IGNORECASE | re.VERBOSE,
)


def onset(entry: Entry, release: Release, project: StoredProject) -> str | None:
    """None unless the entry names just one version, which is the project's own and came before the fix."""
    if entry.kind not in (Kind.FIXED, Kind.SECURITY):
        return None
    own = {"", "version", "release", *map(name_key, (project.name, *project.project.aliases))}
    stated = {
        found["version"] if name_key(found["owner"] or "") in own else None
        for found in _ONSET.finditer(entry.text, 0, _LONGEST_READ)
    }
    start = stated.pop() if len(stated) == 1 else None
    return start if start and (not release.version or sort_key(start) < sort_key(release.version)) else None
