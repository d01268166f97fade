"""A change from the history as an entry, and the entry of the notes that already describes it."""

from collections.abc import Iterator, Sequence

from knowledge import parsing
from knowledge.history.commit_message import ADVISORY, Role, is_revert_title
from knowledge.history.records import Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import TracedChange
from knowledge.statements.kinds import NOT_SHIPPED, is_revert
from knowledge.text import tokenizer
from knowledge.types import Entry, Kind, Origin, Quote, Release

_MOST_REFS = 12  # an entry that cites more is a lump of changes, and describes none of them
_SAME_WORDS = 0.8  # of a title's terms, for an entry that cites nothing to be retelling it


def entry_of(history: StoredHistory, commit: Commit) -> Entry:
    """Its first line is the title and pull request. Its kind is what the title's words say."""
    merged_by = history.merge_of(commit).ref
    own = commit.ref or merged_by
    links = [*commit.keys(Role.COPIES), *commit.keys(Role.CLOSES)]
    refs = [ref for ref in dict.fromkeys([own, merged_by, *links]) if ref and ref[0] in "#!"][:_MOST_REFS]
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


def notes_citing(history: StoredHistory, change: TracedChange, role: Role) -> list[Quote]:
    """The entries that cite the change's pull requests (`IS`) or closed issues, and are about this change."""
    landings = [event.commit for event in change.events if not event.undoes]
    landings += history.commits(commit.merge for commit in landings if commit.merge)
    refs = {f"#{key[1:]}" for commit in landings for key in commit.keys(role) if key[0] in "#!"}
    catalog = history.index.catalog
    citing = catalog.entries_citing(refs, [history.project.id]) if refs else []
    quotes = [Quote(history.timeline.by_id[stored.release_id], stored.entry) for stored in citing]
    return [
        quote
        for quote in quotes
        if len(quote.entry.refs) <= _MOST_REFS and quote.entry.kind not in NOT_SHIPPED
        if is_revert_title(change.commit.title) or not is_revert(quote.entry)
        if could_introduce(history, change, quote.release)
    ]


def notes_retelling(history: StoredHistory, commit: Commit, firsts: Sequence[Tag]) -> Iterator[Quote]:
    """The entries of the change's first releases that have nearly all the words of its title."""
    wanted = set(tokenizer.terms(commit.title))
    find = history.timeline.find
    stored = filter(None, [find(tag.version) for tag in firsts] or [find(None)])
    releases = [part for release in stored for part in history.timeline.contained_in(release)]
    for release, found in history.index.catalog.distinct_entries(releases) if len(wanted) > 2 else ():
        held = set(found.terms.split())
        if len(wanted & held) >= _SAME_WORDS * len(wanted) and len(held) <= 6 * len(wanted):
            yield Quote(release, found.entry)


def could_introduce(history: StoredHistory, change: TracedChange, release: Release) -> bool:
    """False for a release that was made before the change, or that only inherited it."""
    if not (tag := history.tag(release.version)):
        return release.is_out or not any(change.present & each.place for each in history.tags)
    if not change.present & tag.place:
        return tag.committed >= change.commit.committed and not change.revert(tag.place)
    previous = history.previous(tag)
    if not previous or not change.present & previous.place:
        return True
    # pytest's 8.0.0 lists again what 7.4.4 had as a backport.
    return change.landing(previous.place) != change.landing(tag.place)
