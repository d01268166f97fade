"""Groups commits into changes: one for each merged pull request, and one for each commit pushed directly."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.history.cleaning import clean_body, clean_title, is_chore
from knowledge.history.commit_message import Message, Role, week_key
from knowledge.history.records import MOST_PARTS
from knowledge.history.repository import RawCommit

_LONG_LIVED_BRANCH = re.compile(r"(?:^|[/:])(?:main|master|dev|develop|development|next|staging|stable)$")


@dataclass(slots=True)
class NewCommit:
    number: int
    parents: Sequence[int]
    merged: int  # how many of the commits just before it were brought in by it
    raw: RawCommit
    message: Message
    merge: int | None = None
    body: str = ""
    is_change: bool = False

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1


def batches(merged: Sequence[int], size: int) -> Iterator[range]:
    """Runs of about `size` commits, given each one's `merged`. No pull request is split between two."""
    start = 0
    while start < len(merged):
        end = start + size
        while any(ahead < count <= MOST_PARTS for ahead, count in enumerate(merged[end : end + MOST_PARTS])):
            end += 1
        yield range(start, min(end, len(merged)))
        start = end


def group_changes(commits: Sequence[NewCommit]) -> None:
    """Mark the commits that stand for changes, and give them their bodies."""
    for place, commit in enumerate(commits):
        message = commit.message
        message.title = clean_title(message.title)
        if message.is_backport and not any(link.role is Role.COPIES for link in message.links):
            message.link(Role.BACKPORTS, week_key(commit.raw.committed))
        if commit.is_merge and message.ref and commit.merged <= MOST_PARTS:
            _group_pull_request(commit, commits[place - commit.merged : place])
        elif not commit.is_merge or not message.title.startswith("Merg"):
            commit.is_change = not is_chore(message.title, commit.raw.author)
    for commit in commits:
        if commit.is_change:
            commit.body = clean_body(commit.message.body, commit.message.title)


def _group_pull_request(merge: NewCommit, inside: Sequence[NewCommit]) -> None:
    message = merge.message
    free = [commit for commit in inside if commit.merge is None]
    # A commit with a number of its own stays a change: pytest's backports wrap a copy of the original merge.
    parts = [commit for commit in free if not commit.is_merge and commit.message.ref in (None, message.ref)]
    message.title = message.title or (parts[0].message.title if parts else "")
    is_routine = is_chore(message.title, parts[0].raw.author if parts else "")
    if _merges_a_branch(message, free, is_routine):
        return
    merge.is_change = not is_routine and (bool(parts) or not inside)
    for commit in free:
        commit.merge = merge.number
    for part in parts:
        message.links += [link for link in part.message.links if link.role is Role.CLOSES]
        part.message.links = [link for link in part.message.links if link.role is not Role.CLOSES]
        if part.is_change:
            # GitHub's merges have only the title, so the parts' messages say the rest.
            message.body += f"\n\n* {part.message.title}\n\n{part.message.body}"
            part.is_change = False


def _merges_a_branch(message: Message, inside: Sequence[NewCommit], is_routine: bool) -> bool:
    """As when `develop` goes into `main`. Its commits are then changes of their own."""
    if any(commit.is_merge and commit.message.ref for commit in inside):
        return True
    most = 10 if _LONG_LIVED_BRANCH.search(message.branch) else MOST_PARTS
    return len(inside) > (3 if is_routine else most)
