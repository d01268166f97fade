"""A change from the history as an entry."""

from knowledge import parsing
from knowledge.history.commit_message import ADVISORY, Role
from knowledge.history.records import Commit
from knowledge.history.stored_history import StoredHistory
from knowledge.statements.kinds import NOT_SHIPPED
from knowledge.types import Entry, Kind, Origin

MOST_REFS = 12  # an entry that cites more is a lump of changes, and describes none of them


def entry_of(history: StoredHistory, commit: Commit) -> Entry:
    """Its first line is the title and pull request. Its kind is what the title's words say."""
    merged_by = history.merge_of(commit).ref
    own = commit.ref or merged_by
    links = [*commit.keys(Role.COPIES), *commit.keys(Role.CLOSES)]
    refs = [ref for ref in dict.fromkeys([own, merged_by, *links]) if ref and ref[0] in "#!"][:MOST_REFS]
    title = commit.title or f"Commit {commit.short_hash}"
    read = next(iter(parsing.parse_body(f"- {title}")), Entry(Kind.CHANGED, title))
    advisories = [ref for ref in (*commit.keys(Role.IS), *read.refs) if ref.startswith(("GHSA-", "CVE-"))]
    home = history.row.web_url
    return Entry(
        Kind.SECURITY if ADVISORY in links else Kind.CHANGED if read.kind in NOT_SHIPPED else read.kind,
        f"{title} ({own})\n{commit.body}".strip() if own else f"{title}\n{commit.body}".strip(),
        refs=(*refs, *advisories),
        ref_urls=tuple((ref, _address(home, ref, is_own=ref == own)) for ref in refs) if home else (),
        url=home and (_address(home, own, is_own=True) if own else f"{home}/commit/{commit.hash}"),
        other_kinds=read.other_kinds,
        origin=Origin.COMMIT,
    )


def _address(home: str, ref: str, *, is_own: bool) -> str:
    area = "-/merge_requests" if ref[0] == "!" else "pull" if is_own else "issues"
    return f"{home}/{area}/{ref[1:]}"
