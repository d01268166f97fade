"""Reads a whole app: finds its files throughout the tree, and records whatever it could not read."""

import posixpath
import re
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from knowledge.dependencies.ecosystems.rules import Format, Role, Unread
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.lockfiles import formats
from knowledge.dependencies.lockfiles.formats import named, of_role
from knowledge.dependencies.lockfiles.merging import merged, without_needless_ranges
from knowledge.dependencies.lockfiles.project_files import Folder, LimitError, ProjectFiles, beside
from knowledge.dependencies.lockfiles.runtimes import read_runtimes
from knowledge.dependencies.package_versions import MAX_LENGTH
from knowledge.dependencies.types import AppGap, Ecosystem, GapReason, Lock, LockedPackage, Runtime
from knowledge.errors import InputError

MAX_PACKAGES = 20_000

_LISTS = (Role.LIST, Role.REQUIREMENTS, Role.SBOM)
# Installed packages, vendored code, built copies, fixtures and examples, and tools' own hidden folders.
_NOT_THE_APP = re.compile(
    r"\.(git|hg|svn|jj|[tn]ox|v?env.*|direnv|eggs|pixi|conda|.*cache|local|npm|yarn|pnpm.*|next|nuxt|output|vercel"
    r"|netlify|svelte-kit|turbo|serverless|aws-sam|terraform|gradle|m2|cargo|bundle|build|dart_tool|idea|vscode-test)"
    r"|\.?worktrees|node_modules|bower_components|(site|dist)-packages|__pypackages__|__pycache__|venv|Pods|dist"
    r"|_?vendor(ed)?|(third|3rd)[_-]?party|_*(test[_-]?)?fixtures?_*|test[_-]?data|examples?|samples",
    re.IGNORECASE,
)
# The hidden folders that a project writes itself are read. Any other is a gap if it holds a lock file.
_HIDDEN = re.compile(
    r"(?:.*?/)??\.(?!(?:github|gitlab|ci|circleci|buildkite|devcontainer|docker)(?:/|$))[^/]+"
)
_MARKS_OF_INSTALLED = {"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"}
# Such a folder's own files say what the tests need, as do its suites'. Any others in it are fixtures.
_TESTS = ("test", "tests", "__tests__")
_SUITES = ("e2e", "integration", "acceptance")
_SUBMODULE = re.compile(r'(?m)^[ \t]*path[ \t]*=[ \t]*+"?([^"\n]*[^"\s])')
# An SBOM's name, and the folders below a project in which Maven and Gradle write one.
_SBOM_BELOW = re.compile(r"(?<![^/])(?:target/|build/reports/(?:cyclonedx/)?)?[^/]*$")


def read_lock(folder: Folder, path: str, *, is_file: bool, read_before: Collection[str] = ()) -> Lock:
    """The packages in one file, or throughout a folder.

    A file that cannot be read is a gap. But it is an error if there is no other, or if it is among
    `read_before`, so that a moment's merge conflict does not take its pins away.
    """
    reading = _Reading(ProjectFiles(folder), read_before)
    if is_file:
        reading.read_one(path)
    else:
        reading.read_tree(path)
    return reading.lock()


class _Reading:
    def __init__(self, files: ProjectFiles, read_before: Collection[str]) -> None:
        self._files, self._read_before = files, read_before
        self._packages: list[LockedPackage] = []
        self._runtimes: list[Runtime] = []
        self._allowed: set[tuple[str, str]] = set()
        self._pins: set[tuple[object, ...]] = set()
        self._read: list[str] = []
        self._empty: list[str] = []
        self._errors: list[InputError] = []
        self._past_limit: list[str] = []
        self._named_in: set[tuple[Unread, str]] = set()  # the folders that have a gap of each kind
        self._unproven: list[tuple[str, tuple[LockedPackage, ...]]] = []
        self._for_an_sbom: set[AppGap] = set()  # the gaps that one would close
        self._sboms: list[tuple[str, set[Ecosystem]]] = []  # the folder that each speaks for, and of what

    def lock(self) -> Lock:
        gaps = [gap for gap in dict.fromkeys(self._files.gaps) if not self._is_in_an_sbom(gap)]
        if self._past_limit:
            gaps.insert(0, AppGap(GapReason.LIMIT, self._past_limit[0], len(self._past_limit)))
        return Lock(
            tuple(merged(self._packages)),
            tuple(self._read or self._empty),
            tuple(dict.fromkeys(self._files.warnings)),
            tuple(gaps),
            tuple(dict.fromkeys(self._runtimes)),
            tuple(sorted(self._allowed)),
            tuple(self._unproven),
        )

    def _is_in_an_sbom(self, gap: AppGap) -> bool:
        return gap in self._for_an_sbom and any(
            gap.where.startswith(folder) and held.issuperset(gap.ecosystems) for folder, held in self._sboms
        )

    def read_one(self, path: str) -> None:
        known, ecosystem = formats.format_of(self._files, path)
        found = self._file(path, known)
        self._keep({path: (known, found)}, ecosystem)
        folder = posixpath.dirname(path)
        with suppress(InputError):
            self._read_runtimes(re.sub(r"(^|/)requirements$", "", folder))
        near = self._names_in(folder) if any(not each.version for each in found) else []
        if known.role is not Role.LOCK and (lock := next(iter(of_role(near, ecosystem, Role.LOCK)), None)):
            advice = f"{lock} has the exact versions: track that instead."
            self._files.warnings.append(f"{path} gives ranges. {advice}")

    def read_tree(self, top: str) -> None:
        seen, held = set(), []
        for folder in self._folders(top):
            if hidden := _HIDDEN.match(folder, len(top)):
                if any(map(formats.format_named, set(self._names_in(folder)) - self._files.covered)):
                    self._files.gaps.append(AppGap(GapReason.SKIPPED, folder[: hidden.end()]))
                continue
            seen.add(folder)
            self._read_runtimes(folder)
            if paths := self._names_in(folder):
                for ecosystem in (each for each in Ecosystem if each is not Ecosystem.OTHER):
                    self._read_folder(paths, ecosystem)
                held += [paths]
                self._name_unread(folder, paths)
        for paths in held:  # an SBOM comes last, since it may repeat any folder's lock file
            self._read_folder(paths, Ecosystem.OTHER)
        self._name_submodules(top, seen)
        if self._errors and not self._packages:
            raise self._errors[0]
        if not self._read and (self._files.gaps or not self._empty):
            unread = "".join(f" {describe(gap)}." for gap in self._files.gaps[:3])
            raise InputError(
                f"There is no lock file in {top or 'its top folder'} that relbot reads.{unread} "
                f"It looks for: {formats.KNOWN}."
            )

    def _read_runtimes(self, folder: str) -> None:
        self._runtimes += read_runtimes(self._files, folder)
        for rules in (each.rules for each in Ecosystem):
            ranges = rules.allowed(self._files, folder)
            self._allowed |= {(rules.runtime, each) for each in ranges if 0 < len(each) <= MAX_LENGTH}

    def _name_submodules(self, top: str, seen: set[str]) -> None:
        """A forge does not list their files, and a checkout may not have them."""
        above = (self._files.above(posixpath.join(folder, "a"), [".gitmodules"]) for folder in seen)
        for path in sorted(set().union(*above)):
            with self._or_gap(path):
                for folder in (beside(path, each) for each in _SUBMODULE.findall(self._files.text(path))):
                    is_read = folder in seen and self._files.listing(folder)
                    if folder.startswith(posixpath.join(top, "")) and not is_read:
                        self._files.gaps.append(AppGap(GapReason.SKIPPED, folder))

    def _folders(self, top: str) -> Iterator[str]:
        """Those nearest the top first, so that a workspace's lock file comes before its members."""
        waiting = deque([top])
        while waiting:
            folder, listing = waiting.popleft(), None
            with self._or_gap(folder or "."):
                listing = self._files.listing(folder)
            if listing is None or (folder != top and not _MARKS_OF_INSTALLED.isdisjoint(listing)):
                continue
            yield folder
            below = [name for name in sorted(listing) if listing[name] and not _NOT_THE_APP.fullmatch(name)]
            if not set(folder.removeprefix(top).split("/")).isdisjoint(_TESTS):
                below = [name for name in below if name in _SUITES]
            waiting += (posixpath.join(folder, name) for name in below)

    def _names_in(self, folder: str) -> list[str]:
        """The paths of a folder's files that list packages, with those of its `requirements` folder."""
        listing = self._files.listing(folder)
        names = formats.of_interest([name for name in listing if not listing[name]])
        if listing.get("requirements"):
            with suppress(InputError):  # it is a gap when its own turn comes
                inside = self._files.listing(posixpath.join(folder, "requirements"))
                names += [f"requirements/{name}" for name in sorted(inside) if name.endswith(".txt")]
        return [posixpath.join(folder, name) for name in names]

    def _read_folder(self, paths: Sequence[str], ecosystem: Ecosystem) -> None:
        locks = of_role(paths, ecosystem, Role.LOCK)
        in_use = {path: known for path, known in locks.items() if known.is_in_use(self._files, path)}
        chosen = (in_use or locks) | of_role(paths, ecosystem, *_LISTS)
        chosen |= {} if in_use else of_role(paths, ecosystem, Role.MANIFEST)
        if len(set(in_use.values())) > 1:
            self._files.warnings.append(f"Read {' and '.join(in_use)}. If one is left over, delete it.")
        found = {}
        for path, known in chosen.items():
            if path not in self._files.covered:
                with self._or_gap(path, tuple(Ecosystem) if known.role is Role.SBOM else (ecosystem,)):
                    if not self._is_namesake(path, known):
                        found[path] = known, self._file(path, known)
        self._keep(found, ecosystem)

    def _is_namesake(self, path: str, known: Format) -> bool:
        """A bom.json may as well list a circuit's parts."""
        text = self._files.text(path).strip()
        is_whole = known.role is Role.SBOM and text.endswith(("}", "]")) and path not in self._read_before
        return is_whole and not re.search(known.sign, text)

    def _check_manifests(
        self, lock: str, known: Format, found: list[LockedPackage], covered: set[str]
    ) -> None:
        """Whether a lock file has all that its manifests require. `covered` are those of its workspace."""
        if not known.manifest:
            return
        ecosystem, (name, read) = formats.FORMATS[known], known.manifest
        name = name.format(stem=posixpath.splitext(posixpath.basename(lock))[0])
        held = {(each.package, key) for each in found for key in ((), each.package.order(each.version))}
        paths = sorted(filter(self._files.has, {beside(lock, name), *named(covered, (name,))} - {lock}))
        with self._or_gap(beside(lock, name)):
            names = re.findall(r"""\bname"?\s*[=:]\s*["']([^"']+)""", "\n".join(map(self._files.text, paths)))
            own = {ecosystem.package(each) for each in names}
            for path in paths:
                missing = {
                    each.package.name
                    for each in formats.read_file(self._files, path, read, name)
                    if not each.marker  # it may be for a Python that the lock is not for
                    if each.from_index and each.package not in own
                    if (each.package, each.package.order(each.version)) not in held
                }
                self._files.note_unlocked(path, missing, ecosystem)

    def _file(self, path: str, known: Format) -> list[LockedPackage]:
        self._files.covered.add(path)
        covered = set(self._files.covered)
        if path in self._read_before and not self._files.text(path).strip():  # as while a tool writes it
            raise InputError(f"{path} lists no packages. If it is no longer needed, delete it.")
        found = formats.read_file(self._files, path, known.read, known.names[0])
        pins = self._pins | {(each.package, each.version) for each in found}
        if len(pins) > MAX_PACKAGES:
            raise LimitError(f"{path} is past the limit of {MAX_PACKAGES:,} packages for one app.")
        self._pins = pins
        self._check_manifests(path, known, found, self._files.covered - covered)
        return found

    def _keep(self, found: dict[str, tuple[Format, list[LockedPackage]]], ecosystem: Ecosystem) -> None:
        """Takes one folder's packages. Its files speak for each other, but for no other folder's."""

        def held_by(*roles: Role) -> list[LockedPackage]:
            return [each for known, packages in found.values() if known.role in roles for each in packages]

        earlier = self._packages if ecosystem is Ecosystem.OTHER else []  # an SBOM may repeat any of them
        in_a_lock = {each.package: each for each in (*earlier, *held_by(Role.LOCK))}
        pinned = {each.package for each in held_by(*_LISTS) if each.version or not each.from_index}
        kept = []
        for path, (known, packages) in found.items():
            if known.role in _LISTS:
                packages = [_exported(each, in_a_lock.get(each.package)) for each in packages]
            unlocked = {each.package for each in packages if each.package not in in_a_lock}
            if known.role in (Role.MANIFEST, Role.REQUIREMENTS) and unlocked - pinned:
                self._files.note_gap(GapReason.NO_LOCK, path, ecosystem)
            elif path in self._files.unproven and unlocked:
                self._unproven.append((path, tuple(held_by(Role.LOCK, *_LISTS))))
            if known.role is Role.SBOM:
                ecosystems = {each.package.ecosystem for each in packages} - {Ecosystem.OTHER}
                self._sboms.append((_SBOM_BELOW.sub("", path, count=1), ecosystems))
            (self._read if packages else self._empty).append(path)
            kept += packages
        self._packages += without_needless_ranges(kept)

    def _name_unread(self, folder: str, paths: Sequence[str]) -> None:
        above = {"/".join(folder.split("/")[:depth]) for depth in range(folder.count("/") + 2)}
        for kind in formats.UNREAD:
            is_named = any((kind, each) in self._named_in for each in above)
            for path in named(paths, kind.locks) or ([] if is_named else self._manifests(paths, kind)[:1]):
                self._files.gaps.append(gap := AppGap(kind.reason, path, ecosystems=kind.ecosystems))
                self._for_an_sbom.update([gap] if kind.ecosystems else [])
                self._named_in.add((kind, folder))
        read = [path for path in paths if path in self._read]
        stems = {posixpath.splitext(path)[0] for path in read}
        for kind in formats.NEEDS_LOCK:
            if not named(read, kind.locks) and posixpath.basename(folder) != "requirements":
                for path in self._manifests(paths, kind):
                    if posixpath.splitext(path)[0] not in stems:  # dev.in is compiled to dev.txt
                        self._files.note_gap(GapReason.NO_LOCK, path, *kind.ecosystems)

    def _manifests(self, paths: Sequence[str], kind: Unread) -> list[str]:
        found = []
        for path in (each for each in named(paths, kind.manifests) if each not in self._files.covered):
            with self._or_gap(path, kind.ecosystems):
                if not kind.sign or re.search(kind.sign, self._files.text(path), re.MULTILINE):
                    found.append(path)
        return found

    @contextmanager
    def _or_gap(self, path: str, ecosystems: tuple[Ecosystem, ...] = tuple(Ecosystem)) -> Iterator[None]:
        try:
            yield
        except LimitError as error:
            self._errors.append(error)
            self._past_limit.append(path)
        except InputError as error:
            if any(f"{each}/".startswith(f"{path}/") for each in self._read_before):
                raise
            self._errors.append(error)
            self._files.warnings.append(str(error))
            self._files.gaps.append(AppGap(GapReason.UNREADABLE, path, ecosystems=ecosystems))


def _exported(each: LockedPackage, source: LockedPackage | None) -> LockedPackage:
    """An export of a lock file calls every package direct, and may not say where it is from."""
    if not source:
        return each
    if not each.registry and not source.extra_indexes:
        each = replace(each, registry=source.registry)
    return replace(each, direct=False)
