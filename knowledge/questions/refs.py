"""The pull requests, issues, commits and advisories that a question names.

Each becomes a ref: `#12`, `!12` for a merge request, `acme/kiln#12`, a hash, or an advisory's id.
"""

import re

from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.text.lazy_regex import lazy_regex

_HASH = r"[0-9a-f]{7,64}"
_REF = lazy_regex(
    rf"""
      # https://github.com/acme/kiln/pull/12/files, https://gitlab.com/acme/tools/kiln/-/commit/1a2b3c4
      <?(?:https?://[^\s/]+|[\w-]{{1,40}}(?:\.[\w-]{{1,40}}){{1,4}})/(?P<home>\S{{1,200}}?)(?:/-)?/
      (?: (?:pull/\d+/)?commits?/(?P<linked_hash>{_HASH})
        | (?:issues|pulls?|(?P<linked_request>merge_requests))/(?P<linked>\d{{1,9}}) )\b\S*
    | \b(?P<advisory>cve-\d{{4}}-\d{{4,}} | ghsa(?:-\w{{4}}){{3}} | (?:pysec|go|rustsec|mal)-\d{{4}}-\d+)\b
    | \b(?P<repository>[\w.-]{{1,40}}/[\w.-]{{1,100}})(?P<qualified>[\#!]\d{{1,9}}|@{_HASH})\b
    | (?:\b(?:mr|merge\ request)\ ?[\#!]? | (?<!\S)!)(?P<request>\d{{1,9}})\b(?!\.\d)
    | (?: \b(?:issue|pr|pull\ request|pull|ticket)(?:\ number\ |\ no\.\ |\ ?\#|\ |(?<=pr))
        | (?<![\w&])(?:\#|gh-) )
      (?P<number>\d{{1,9}})\b(?!\.\d)
    | \b(?P<project>[\w.+-]{{1,60}})\#(?P<attached>\d{{1,9}})\b  # kiln#12
    | \b(?:commit|sha|hash|revision|rev):?\ `?(?P<named_hash>{_HASH})\b`?
    | (?<![^\s(])`?(?P<bare_hash>(?=[a-f]*\d)(?=\d*[a-f])(?!ed25519){_HASH})`?(?=[?.,!)]*(?:\s|$))
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Every ref has a number that is no part of a version, an id, or a hash. Most questions have none of them.
_SIGN_OF_REF = lazy_regex(r"(?<![\d.])\d++(?!\.\d)|ghsa|[0-9a-f]{7}|[#!-]\d|s/\d|l/\d", re.IGNORECASE)
# In a longer question, a hash with no word before it is part of a pasted error: a container's, or a file's.
_MOST_WORDS_AROUND_BARE_HASH = 14


def take_refs(text: str, directory: ProjectRegistry) -> tuple[tuple[str, ...], str]:
    """The refs, and the text without them. A link to a followed repository leaves its project's name."""
    if not _SIGN_OF_REF.search(text):
        return (), text
    refs: list[str] = []
    is_short = text.count(" ") < _MOST_WORDS_AROUND_BARE_HASH

    def take(found: re.Match[str]) -> str:
        ref, repository = _ref_in(found), found["home"] or found["repository"] or found["project"]
        owner = repository and _owner(repository, directory)
        if (found["bare_hash"] and not is_short) or (found["project"] and not owner):
            return found[0]
        if repository and not owner and ref[0] == "#":
            refs.append(repository + ref)
            # Notes that were ingested from a file may be that repository's, under another name.
            if not found["home"] or all(stored.project.url for stored in directory.projects):
                return " "
        elif found["repository"] and ref[0] == "#":
            refs.append(repository + ref)  # as other projects' notes cite it
            return " "
        refs.append(ref)
        return f" {owner.name} " if owner else " "

    rest = _REF.sub(take, text)
    return tuple(dict.fromkeys(refs)), rest


def own_ref(ref: str, project: StoredProject, directory: ProjectRegistry) -> str | None:
    """The ref as this project would write it: `#12` for its own `acme/kiln#12`, and None for another's."""
    repository, _, number = ref.rpartition("#")
    if not repository:
        return ref
    return f"#{number}" if _owner(repository, directory) == project else None


def is_hash(ref: str) -> bool:
    return re.fullmatch(_HASH, ref) is not None


def _ref_in(found: re.Match[str]) -> str:
    if number := found["linked"] or found["request"] or found["number"] or found["attached"]:
        return f"{'!' if found['linked_request'] or found['request'] else '#'}{int(number)}"
    commit = found["linked_hash"] or found["named_hash"] or found["bare_hash"] or found["qualified"]
    return found["advisory"] or commit.removeprefix("@").lower()


def _owner(repository: str, directory: ProjectRegistry) -> StoredProject | None:
    """The project at `acme/kiln`. One whose address is known is never taken for a fork or a namesake."""
    ending = f"/{repository.lower()}"
    for stored in directory.projects:
        if (stored.project.url or "").lower().rstrip("/").endswith(ending):
            return stored
    named = directory.by_key.get(name_key(repository.rpartition("/")[2]))
    address = ((named and named.project.url) or "").lower().rstrip("/")
    is_namesake = "/" in repository and address.endswith(ending[ending.rindex("/") :])
    return None if is_namesake else named
