"""pip's requirements files, written by hand or by `pip freeze`, pip-compile or `uv export`."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

from knowledge.dependencies.lockfiles.project_files import (
    ProjectFiles,
    beside,
    is_archive,
    is_outside,
    locked,
)
from knowledge.dependencies.lockfiles.pyproject import from_requirement, read_pyproject
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage
from knowledge.errors import InputError

MAX_INCLUDE_DEPTH = 10
MAX_LINE = 10_000  # characters, not counting hashes

_COMMENT = re.compile(r"(?:^|\s)#")
# "-r base.txt", "-rbase.txt" or "--requirement=base.txt"
_OPTION = re.compile(r"(--[\w-]+|-[a-zA-Z])[\s=]*(.*)", re.DOTALL)
_OWN_OPTIONS = re.compile(r"\s(?:--(?:hash|config-settings|global-option|install-option)\b|-C\s)")
_IGNORED_OPTIONS = frozenset(
    {
        *("--no-index", "--trusted-host"),
        *("--no-binary", "--only-binary", "--prefer-binary", "--require-hashes", "--use-feature"),
        *("--pre", "--all-releases", "--only-final", "--no-require-hashes", "--uploaded-prior-to"),
    }
)
# "git+https://…", "./vendor/kiln", "libs/kiln", "C:\kiln" or "kiln-1.0.tar.gz"
_LOCATION = re.compile(r"[.~$]|[\w+.-]*[:/\\]|\S+\.(?:whl|zip|tgz|tar\.\w+)(?:$|[\s;\[])")
_NAMED_URL = re.compile(r"[\w.-]+\s*(?:\[[^\]]*\])?\s*@")
# "kiln==${KILN_VERSION}", which pip fills in from the environment
_VARIABLE_VERSION = re.compile(r"(?<=[\w\]])\s*[=<>!~][^;@]*\$\{\w+\}[^;]*")


@dataclass
class _Line:
    number: int
    text: str
    comments: list[str] = field(default_factory=list)  # at its end, and indented below it

    @property
    def needed_by(self) -> list[str]:
        """What a compiled file says after "# via": packages, or files such as "-r requirements.in"."""
        for place, comment in enumerate(self.comments):
            if comment == "via" or comment.startswith("via "):
                parts = ",".join([comment.removeprefix("via"), *self.comments[place + 1 :]]).split(",")
                return [
                    part.strip()
                    for part in parts
                    if part.strip() and not part.strip().startswith(("-c ", "from ", "--"))
                ]
        return []


def read_requirements(files: ProjectFiles, path: str) -> list[LockedPackage]:
    reading = _Reading(files)
    reading.read(path, depth=0, is_constraints=False)
    return reading.packages()


class _Reading:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._seen: set[tuple[str, bool]] = set()
        self._listed: list[tuple[LockedPackage, list[str]]] = []
        self._constraints: dict[str, list[LockedPackage]] = {}
        self._index: str | None = None
        self._extra_indexes: list[str] = []
        self._own: list[LockedPackage] = []  # what the project itself asks for, given "-e ."

    def read(self, path: str, *, depth: int, is_constraints: bool) -> None:
        if (path, is_constraints) in self._seen:
            return
        self._seen.add((path, is_constraints))
        for line in _lines(self._files.text(path)):
            where = f"{path}, line {line.number}"
            text = _OWN_OPTIONS.split(line.text, maxsplit=1)[0].strip()
            if len(text) > MAX_LINE:
                raise InputError(f"{where}: longer than the limit of {MAX_LINE:,} characters.")
            option, value = found.groups() if (found := _OPTION.fullmatch(text)) else ("", text)
            if option in ("-r", "--requirement", "-c", "--constraint"):
                included = self._included(path, value, where, depth)
                constrains = is_constraints or option in ("-c", "--constraint")
                self.read(included, depth=depth + 1, is_constraints=constrains)
            elif option in ("", "-e", "--editable"):
                self._add(self._package(path, value, where, is_editable=bool(option)), line, is_constraints)
            elif option in ("-i", "--index-url"):
                self._index = _address(value)
            elif option in ("--extra-index-url", "-f", "--find-links"):
                self._extra_indexes.append(_address(value))
            elif option not in _IGNORED_OPTIONS:
                raise InputError(f"{where}: {option[:40]} is not an option of a requirements file.")

    def packages(self) -> list[LockedPackage]:
        names = {each.package.name for each, _ in self._listed}
        own = {each.package.name for each in self._own}
        # A file that installs the project and also pins most of what the project asks for is a freeze of it.
        is_freeze = 2 * len(own & names) > len(own) and not any(via for _, via in self._listed)
        found = []
        for each, via in self._listed:
            # `uv export` names the project itself after "via", and the project is not among the packages.
            is_asked_for = not via or any(canonicalize_name(parent) not in names for parent in via)
            found.append(replace(each, direct=each.package.name in own if is_freeze else is_asked_for))
        found += [] if is_freeze else [each for each in self._own if each.package.name not in names]
        found = [pinned for each in found for pinned in self._constrained(each)]
        if not any(via for _, via in self._listed):  # not compiled, so the constraints may pin indirect ones
            others = self._constraints.keys() - names - own
            found += [
                replace(pin, direct=False) for name in sorted(others) for pin in self._constraints[name]
            ]
        extra = " ".join(dict.fromkeys(self._extra_indexes)) or None
        return [
            replace(each, registry=each.registry or self._index, extra_index=extra or each.extra_index)
            if each.from_index
            else each
            for each in found
        ]

    def _constrained(self, each: LockedPackage) -> list[LockedPackage]:
        pins = [] if each.version else self._constraints.get(each.package.name, [])
        return [replace(each, version=pin.version, marker=pin.marker or each.marker) for pin in pins] or [
            each
        ]

    def _add(self, found: LockedPackage | None, line: _Line, is_constraint: bool) -> None:
        if found and not is_constraint:
            self._listed.append((found, line.needed_by))
        elif found and found.version:
            self._constraints.setdefault(found.package.name, []).append(found)

    def _included(self, path: str, target: str, where: str, depth: int) -> str:
        if "://" in target:
            raise InputError(f"{where}: an include that is a URL is never fetched. Copy it into the project.")
        included = beside(path, target.strip("\"'").replace("\\", "/"))
        if is_outside(included):
            raise InputError(f"{where}: this includes a file outside the project's folder.")
        if depth >= MAX_INCLUDE_DEPTH:
            raise InputError(f"{where}: includes are nested past the limit of {MAX_INCLUDE_DEPTH} levels.")
        if self._files.find(included) is None:
            raise InputError(f"{where}: it includes {included}, and there is no such file.")
        return included

    def _package(self, path: str, text: str, where: str, *, is_editable: bool) -> LockedPackage | None:
        """None for the project's own code."""
        if not _NAMED_URL.match(text) and (is_editable or _LOCATION.match(text)):
            return self._at_location(path, text, where)
        try:
            requirement = Requirement(_VARIABLE_VERSION.sub("", text, count=1))
        except (InvalidRequirement, RecursionError):
            shown = text.partition("://")[0][:60]  # a URL may hold a password
            raise InputError(f"{where}: {shown!r} is not a requirement, such as kiln==1.2.") from None
        # conda's packages freeze as "name @ file:///…", so this is not always the project's own code.
        found, archive = from_requirement(requirement, where), _archive(requirement.url or "", where)
        return archive if archive and archive.package == found.package else found

    def _at_location(self, path: str, text: str, where: str) -> LockedPackage | None:
        location = re.split(r"\[|;\s|\s;", text)[0].strip()
        if location.rstrip("/") == ".":
            # pip counts from the working folder, which is the file's own or the project's top.
            manifests = (beside(path, "pyproject.toml"), "pyproject.toml")
            manifest = next(filter(self._files.find, manifests), None)
            self._own = read_pyproject(self._files, manifest) if manifest else []
        elif archive := _archive(location, where):
            return archive
        elif is_archive(location) or "${" in location or ("://" in location and location[:5] != "file:"):
            if egg := re.search(r"[#&]egg=([\w.-]+)", location):
                return locked(Ecosystem.PYPI, egg[1], None, where, from_index=False)
            self._files.note_gap(GapReason.UNNAMED, where, Ecosystem.PYPI)
        return None


def _address(value: str) -> str:
    return "".join(value.split()[:1]).strip("\"'")


def _archive(location: str, where: str) -> LockedPackage | None:
    """The package that an archive's name gives."""
    file = unquote(posixpath.basename(re.split("[#?]", location)[0]))
    try:
        name, version = (parse_wheel_filename if file.endswith(".whl") else parse_sdist_filename)(file)[:2]
    except ValueError:
        return None
    return locked(Ecosystem.PYPI, name, str(version), where, from_index=False)


def _lines(text: str) -> Iterator[_Line]:
    """Lines joined at their backslashes, each with its comments."""
    last: _Line | None = None
    parts: list[str] = []
    for number, raw in enumerate([*text.split("\n"), ""], 1):
        code, *comment = _COMMENT.split(raw, maxsplit=1)
        if code.strip() and not parts:
            if last:
                yield last
            last = _Line(number, "")
        if last and (code.strip() or parts):
            parts.append(code.rstrip().removesuffix("\\"))
            if not code.rstrip().endswith("\\"):
                last.text, parts = "".join(parts), []
        if last and comment and not raw.startswith("#"):
            last.comments.append(comment[0].strip())
    if last:
        yield last
