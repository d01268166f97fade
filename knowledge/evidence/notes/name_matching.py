"""Whether two names are of one thing: `np.in1d` is `numpy.in1d`, but `np.ma.in1d` is not."""

import re
from collections.abc import Sequence
from enum import IntEnum

from knowledge.store.projects import StoredProject, name_key
from knowledge.text.code_names import CodeName

_LONGEST_ALIAS = 3  # np, jnp, df


class Likeness(IntEnum):
    OTHER = 0
    UNQUALIFIED = 1  # one of them does not say whose it is: `fire` may be `Kiln.fire` or `Oven.fire`
    SAME = 2


def spelling_of(name: CodeName) -> re.Pattern[str]:
    """Matches a name's last part, and no longer name. "Neptune logger" and `NeptuneLogger` are one."""
    if " " in name.last:
        source = "(?i:{})".format("[ _-]?".join(map(re.escape, name.last.split())))
    elif name.last.isalpha() and name.last.islower():
        source = f"(?i:{name.last})"
    elif name.last.isalnum():
        humps = re.split(r"(?<=[a-z])(?=[A-Z])", name.last)
        source = humps[0] + "".join(f"(?:{hump}| (?i:{hump}))" for hump in humps[1:])
    elif "/" in name.last:  # the notes may give a package with its module's path before it
        source = rf"(?:(?:[\w.-]+/){{2,4}})?{re.escape(name.last)}(?!/\w)"
    else:
        source = re.escape(name.last)
    return re.compile(rf"(?<![\w-]){source}(?!\w|-\w)")


class NameMatcher:
    """Compares the qualifiers of names whose last parts are the same."""

    def __init__(self, project: StoredProject) -> None:
        self._project_keys = [
            name_key(name.rpartition("/")[2]) for name in (project.name, *project.project.aliases)
        ]

    def likeness(self, one: CodeName, other: CodeName) -> Likeness:
        mine, theirs = one.path[:-1], other.path[:-1]
        if not (mine and theirs):
            bare, qualified = (other, one) if mine else (one, other)
            if bare.is_parameter and qualified.path[1:] and not qualified.is_parameter:
                return Likeness.OTHER  # the `copy` argument of something is not `np.copy`
            is_plain = not qualified.path[1:] or self.is_top_level(qualified)
            return Likeness.SAME if is_plain else Likeness.UNQUALIFIED
        if self._is_same_owner(mine, theirs) or self._is_same_owner(theirs, mine):
            return Likeness.SAME
        # The `app` of `app.add_filter` is some object, which may well be a `Kiln`.
        variable, other_owner = (mine, theirs) if mine[-1].islower() else (theirs, mine)
        is_object = len(variable) == 1 and variable[0].islower() and not self.is_package(variable[0])
        is_possible = is_object and other_owner[-1][0].isupper() and "_" in one.last.strip("_")
        return Likeness.UNQUALIFIED if is_possible else Likeness.OTHER

    def is_top_level(self, name: CodeName) -> bool:
        return len(name.path) == 2 and not name.is_parameter and self.is_package(name.path[0])

    def is_package(self, word: str) -> bool:
        """Whether code calls the project so: `numpy`, `np`, or `torch` for PyTorch."""
        key = name_key(word)
        if len(key) <= _LONGEST_ALIAS:
            return any(own[:1] == key[:1] and _abbreviates(key, own) for own in self._project_keys)
        return word.islower() and any(key in own or own in key for own in self._project_keys)

    def _is_same_owner(self, one: Sequence[str], other: Sequence[str]) -> bool:
        """Whether `one` is `other`, perhaps said more briefly."""
        if one[-1] == other[-1] and one[-1][0].isupper():
            return True  # a class is often exported from several modules
        first, rest = one[0], tuple(one[1:])
        start = len(other) - len(rest)
        if start < 1 or tuple(other[start:]) != rest:
            return False
        counterpart = other[start - 1]
        if self.is_package(first) and start == 1 and self.is_package(counterpart):
            return True
        if first == counterpart or _is_instance_of(first, counterpart):
            return start == 1 or not self.is_package(first)
        # `jnp` is `jax.numpy`, because `jax` alone does not spell it. `np` is not `numpy.ma`.
        is_alias = len(first) <= _LONGEST_ALIAS and first.islower() and counterpart.islower()
        whole, outer = name_key("".join(other[:start])), name_key("".join(other[: start - 1]))
        return (
            is_alias
            and first[0] == whole[:1]
            and _abbreviates(first, whole)
            and not _abbreviates(first, outer)
        )


def _is_instance_of(variable: str, class_name: str) -> bool:
    """`resp` for an `HTTPResponse`, `req` for a `Request`, and `df` for a `DataFrame`."""
    if not (variable.islower() and class_name[0].isupper()):
        return False
    lowered = class_name.lower()
    if len(variable) == 2:
        return variable[0] == lowered[0] and _abbreviates(variable, lowered)
    last_word = re.split(r"(?=[A-Z][a-z])", class_name)[-1].lower()
    return lowered.endswith(variable) or (len(variable) > 2 and last_word.startswith(variable))


def _abbreviates(short: str, long: str) -> bool:
    letters = iter(long)
    return all(letter in letters for letter in short)
