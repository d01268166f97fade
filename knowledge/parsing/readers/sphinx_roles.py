"""Sphinx's roles and directives, which reStructuredText and MyST share."""

import re

CODE_DIRECTIVES = frozenset(
    {"code", "code-block", "code-cell", "sourcecode", "ipython", "doctest", "testcode", "testoutput"}
    | {"parsed-literal", "math", "jupyter-execute", "plot", "prompt"}
)
HIDDEN_DIRECTIVES = frozenset(
    {"todo", "raw", "image", "figure", "toctree", "contents", "include", "literalinclude", "only", "meta"}
    | {"index", "contributors", "testsetup", "testcleanup", "currentmodule", "towncrier-draft-entries"}
)

_TRACKER_ROLE = r"(?:gh|github)?[-_]?(?:issues?|pr|pull|pull-?request|bug|ticket|mr|discussion)?"
_NUMBERS = re.compile(r"(?:[\w.-]+/[\w.-]+#|#)?\d+(?:, ?#?\d+)*")
_NUMBERED_ROLES = {"pep": "PEP {}", "rfc": "RFC {}", "cve": "CVE-{}", "ghsa": "GHSA-{}", "cwe": "CWE-{}"}
_PROSE_ROLES = {"ref", "doc", "term", "abbr", "guilabel", "menuselection", "emphasis", "strong", "smaller"}


def role_as_markdown(role: str, content: str) -> str:
    role = role.rpartition(":")[2].lower()
    titled = re.fullmatch(r"(.*\S) ?<([^<>]+)>", content) if "<" in content else None
    shown, target = (titled[1], titled[2]) if titled else (content, content)
    if role in ("user", "ghuser", "github-user"):
        return "@" + target.replace(" ", "-")
    if role in ("commit", "sha"):
        return ""
    if role in _NUMBERED_ROLES and not titled:
        return _NUMBERED_ROLES[role].format(re.sub("(?i)^(?:cve|ghsa)-", "", shown))
    if _NUMBERS.fullmatch(target) and (cited := _citation(role, target)):
        return f"{shown} ({cited})" if titled else cited
    if role in _PROSE_ROLES or (titled and " " in shown):
        return shown
    return f"`{shown.rpartition('.')[2] if shown.startswith('~') else shown.lstrip('!.') or shown}`"


def _citation(role: str, target: str) -> str | None:
    if "#" in target:
        return target
    if re.fullmatch(_TRACKER_ROLE, role):
        return ", ".join(f"#{number.strip()}" for number in target.split(","))
    # A role such as Dask's `pr-distributed` cites a related project's tracker.
    sibling = re.fullmatch(r"(?:issue|pr|pull)-(.+)|(.+)-(?:issue|pr|pull)|(bpo)", role)
    return f"{sibling[sibling.lastindex or 0]}#{target}" if sibling else None
