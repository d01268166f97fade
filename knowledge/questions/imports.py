"""Respelling what a question imports as the name that it means: "from kiln import fan" is `kiln.fan`."""

import re

from knowledge.questions import lexicon
from knowledge.questions.project_mentions import find_project
from knowledge.store.projects import ProjectRegistry
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import is_platform
from knowledge.text.vocabulary import is_small

_ALIAS = r" as (?!an? |the )\w+"
_ITEM = rf"[A-Za-z_]\w*(?:{_ALIAS})?"
# In prose a comma ends the statement, as in "from kiln import fan, is that gone?".
_ITEMS = rf"{_ITEM}(?:, ?{_ITEM}(?=[,`;)\n]|$)){{0,8}}"
_STATEMENTS = (
    lazy_regex(rf"`?\bfrom (?P<owner>[A-Za-z_][\w.]*) import (?P<open>\()?(?P<items>{_ITEMS})(?(open)\)?)`?"),
    lazy_regex(rf"(?:`?\bimport|`use) (?P<owner>\w[\w.:]*?)[.:]+(?P<items>\w+(?:{_ALIAS}|(?=[`;])));?`?"),
    lazy_regex(r"`?\bimport \{ ?(?P<items>[\w, ]{1,200}?) ?\} from ['\"](?P<package>[@\w./-]+)['\"];?`?"),
)
# What stands before a statement that a question asks about, as "the crash" does not.
_LEAD = lazy_regex(r"(?:^|[:.,;?\n]|\b(?:is|was|does|did|do|will|can|use|has))\s*$", re.IGNORECASE)
_PATH = lazy_regex(
    r"""(?<!\S)(?P<cue>`import |import (?=["`]))?[`"]*(?P<path>[a-z][\w.-]*(?:/[a-z][\w-]*)+)[`"]*"""
    r"(?=(?P<noun> package| module)?[?,.!]*(?:\s|$))"
)
_PAGES = frozenset({"commit", "commits", "releases", "blob", "tree", "compare", "advisories"})  # of a forge


def with_imports_as_names(question: str, directory: ProjectRegistry) -> str:
    for statement in _STATEMENTS if "import" in question or "::" in question else ():
        question = statement.sub(_imported, question)
    return _PATH.sub(lambda found: _package(found, directory), question) if "/" in question else question


def _imported(found: re.Match[str]) -> str:
    owner, package = found.groupdict().get("owner"), found.groupdict().get("package")
    items = [item.split()[0] for item in found["items"].split(",") if item.strip()]
    if owner and _is_prose(found, owner, items[0]):
        return found[0]
    names = " and ".join(f"`{owner}.{item}`" if owner else f"`{item}`" for item in items)
    return f"{package} {names}" if package else names


def _is_prose(found: re.Match[str], owner: str, item: str) -> bool:
    """As "a crash from the import hook" is, and "was the check from csv import removed?"."""
    if found[0].startswith("`") or not owner.isalpha():
        return False
    is_framing = is_small(item) or item in lexicon.frame_words()
    return is_small(owner) or (is_framing and not _LEAD.search(found.string, 0, found.start()))


def _package(found: re.Match[str], directory: ProjectRegistry) -> str:
    """Notes name a Go package from its module's root: example.com/acme/kiln/v2/parts/fan is `parts/fan`."""
    parts = [part for part in found["path"].split("/") if not re.fullmatch(r"v\d+", part)]
    are_choices = not parts[2:] or is_small(parts[0]) or is_platform(parts[0])  # "linux/mac/windows"
    owners = [place for place, part in enumerate(parts) if find_project(part, directory)]
    is_project = len(parts) - 1 in owners or find_project(found["path"], directory)
    is_called_one = found["cue"] or found["noun"]
    if (are_choices and not is_called_one) or is_project or _PAGES.intersection(parts):
        return found[0]
    if owners:
        return f"{parts[owners[0]]} `{'/'.join(parts[owners[0] + 1 :])}`"
    # Bare words may be a list, as "json/yaml/toml" is. After a host stands some other module.
    is_owned = found.string.endswith(("'s ", "’s "), 0, found.start())
    return f"`{found['path']}`" if (is_called_one or is_owned) and "." not in parts[0] else found[0]
