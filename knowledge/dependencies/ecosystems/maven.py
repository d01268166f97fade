"""Java and its kin. A package's name is "group:artifact".

Requirements are not read: a POM need not say which Java it takes, and that is what blocks most upgrades.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.dependencies.ecosystems.registry import Client, Listing, Metadata, Registry
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.package_versions import Order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease
from knowledge.errors import InputError

_BUILDS = ("build.gradle", "build.gradle.kts")
_DECLARED = re.compile(r"""(?m)^[ \t]*(?:implementation|api|runtimeOnly)[ (]+["']([\w.-]+:[\w.-]+)[:"']""")
_REPOSITORY = re.compile(r"\b(maven\s*[({]|mavenCentral\b|google\s*[({]|gradlePluginPortal\b)|(<repository>)")
# Comments, constraints, and the repositories that a build publishes to or takes its plug-ins from.
_NOT_FOR_PACKAGES = re.compile(
    r"(?m)(?<!\S)(?://.*|/\*(?s:(?!/\*).)*?\*/)|<(distributionManagement)>(?s:(?!<\1>).)*?</\1>"
    r"|^([ \t]*)(?:publishing|pluginManagement|buildscript|constraints) ?\{.*(?:\n(?:\2[ \t].*|$))*+"
)
_GROUP = re.compile(r"""include(?:Group|Module)\w*[ (]+["']([\w-]+(?:\\*\.[\w-]+)*)""")
_LOCK_SIGN = r"^empty=|^[\w.-]+:[\w.-]+:[\w.-]+=\w"
_OTHER_BUILDS = ("pom.xml", "build.sbt", "project.clj", "deps.edn")
_MOST_PARENTS = 4


def _read_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    if not files.text(path).strip():
        raise InputError(f"{path}, line 1: the file is empty.")
    found = []
    for number, line in enumerate(map(str.strip, files.text(path).split("\n")), 1):
        if pin := re.fullmatch(r"([^:#]+:[^:]+):([^:=]+)=[\w,.-]*", line):
            found.append(locked(Ecosystem.MAVEN, pin[1], pin[2], f"{path}, line {number}"))
        elif line and not line.startswith(("#", "empty=")):
            raise InputError(f"{path}, line {number}: this is not a line of a gradle.lockfile.")
    if path.endswith("-gradle.lockfile"):  # those of the build's own plug-ins
        return [replace(each, direct=False) for each in found]
    builds = [each for name in _BUILDS if files.has(each := beside(path, name))]
    files.covered.update(builds)
    for build in builds:
        wanted = set(_DECLARED.findall(_NOT_FOR_PACKAGES.sub("", files.text(build))))
        files.note_unlocked(build, wanted - {each.package.name for each in found}, Ecosystem.MAVEN)
    # The lock does not mark direct packages. They are those that the build or its catalogue spells out.
    text = " ".join(map(files.text, [*builds, *files.above(path, ["gradle/libs.versions.toml"])]))
    words = set(re.findall(r"[\w.-]+", text))
    direct = {each for each in found if words.issuperset(each.package.name.split(":"))}
    return [replace(each, direct=each in direct or not direct) for each in found]


def _tie(files: ProjectFiles, path: str, found: Sequence[LockedPackage]) -> list[LockedPackage]:
    """A build asks its repositories in order, so a public one hears a name only if it comes first."""
    named = list(_repositories(files, path))
    general = [url for url, groups in named if not groups]
    first, extra = next(iter(general), None), tuple(filter(None, general))

    def tied(each: LockedPackage) -> LockedPackage:
        own = (url for url, groups in named if each.package.name.startswith(groups))
        registry = each.registry or next(own, first)
        return replace(each, registry=registry, extra_indexes=() if registry else extra)

    return [tied(each) if each.from_index else each for each in found]


def _repositories(files: ProjectFiles, path: str) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """Each one's address (None for a public one), and the starts of the groups that it is kept for."""
    for build in files.above(path, ["settings.gradle", "settings.gradle.kts", *_BUILDS, "pom.xml"]):
        parts = _REPOSITORY.split(_NOT_FOR_PACKAGES.sub("", files.text(build)))
        for start, text in zip(parts[1::3], parts[3::3], strict=True):
            given = re.search(r"""https?://[^\s"'<>]+""", text[:300].partition("}")[0])
            url = given[0] if given else build  # an address in a variable goes by the file's name
            is_public = start and not re.match(r"maven\b", start)
            groups = tuple(each.replace("\\", "") for each in _GROUP.findall(text[:1000]))
            yield None if is_public else url, groups


def _order(version: str) -> Order | None:
    from univers.maven import Version

    library: type = Version  # it has no annotations, and does not know that 5.2.0.RELEASE is 5.2.0
    plain = re.sub(r"(?i)[.-]?release$", "", version)
    return (library(plain),) if re.fullmatch(r"(?=.*\d)\w(?:[\w.+-]*\w)?", version, re.ASCII) else None


def _within(xml: str, *tags: str) -> str:
    """The text of the first element at that path; "" if there is none."""
    for tag in tags:
        xml = re.split(rf"<{tag}(?:\s[^<>]*)?>|$", xml, maxsplit=1)[-1].partition(f"</{tag}>")[0]
    return xml.strip()


def _folder(name: str) -> str:
    group, _, artifact = name.partition(":")
    return f"{group.replace('.', '/')}/{artifact}"


def _metadata(client: Client, name: str, version: str) -> Metadata:
    """A POM that names no repository inherits its parent's. One in another group is only a template."""
    for _ in range(_MOST_PARENTS):
        group, _, artifact = name.partition(":")
        pom = client.get(f"{_folder(name)}/{version}/{artifact}-{version}.pom").decode(errors="replace")
        pom = re.sub(r"\$\{(?:project\.)?artifactId\}", artifact, pom)
        source = [_within(pom, "scm", "url"), re.sub(r"^scm:git:", "", _within(pom, "scm", "connection"))]
        if links := [("Source", url) for url in source if url and "${" not in url]:
            return Metadata(links)
        name, version = f"{group}:{_within(pom, 'parent', 'artifactId')}", _within(pom, "parent", "version")
        is_valid = re.fullmatch(RULES.names, name) and _order(version)
        if not is_valid or _within(pom, "parent", "groupId") != group:
            break
    return Metadata([("Homepage", _within(pom, "url"))])


class _Repository(Registry):
    example, path, variable = "pkg:maven/a/a@1", "/maven2", "MAVEN_REGISTRY_URL"
    vcs_url_is_origin = True

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        page = client.page(f"{_folder(name)}/maven-metadata.xml", "*/*").decode(errors="replace")
        if not (listed := re.findall(r"<version>\s*([^<\s]+)", _within(page, "versions"))):
            raise ValueError("a page with no versions")
        return Listing(list(map(PackageRelease, listed)), lambda best: _metadata(client, name, best[0]))


RULES = Rules(
    "Maven",
    "maven",
    r"\w[\w-]*(?:\.[\w-]+)*:\w[\w.-]*",
    joint=":",
    order=_order,
    trial=r"(?i)(?<![a-z])(?:alpha|beta|milestone|snapshot|preview|pre|dev|rc|cr|ea|[abm](?=\d))(?![a-z])",
    keeps_build=True,
    registry=_Repository,
    formats=(Format(("gradle.lockfile", "*-gradle.lockfile"), Role.LOCK, _read_lock, _LOCK_SIGN),),
    unread=(
        Unread(("maven_install.json", "build.sbt.lock"), _OTHER_BUILDS, (Ecosystem.MAVEN,)),
        Unread((), _BUILDS, (Ecosystem.MAVEN,), r"\A\s*\Z|dependencies|apply\W+from", GapReason.NO_LOCK),
    ),
    tie=_tie,
)
