"""Ruby."""

import json
import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.registry import (
    Client,
    Listing,
    Metadata,
    NoSuchPackageError,
    Registry,
    brief,
    day_of,
    text,
)
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table, beside, is_outside, locked
from knowledge.dependencies.package_versions import Order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease
from knowledge.errors import InputError
from knowledge.versions import numbers

# A pin is indented four spaces, and what it needs six. What follows a hyphen is a platform.
_PIN = re.compile(r" {4}(\S+) \(([^\s()-]+)(?:-[\w.-]+)?\)")
_NO_PIN = re.compile(r" {6}\S+( \(.*\))?| {2}(?!remote)\w+:.*")
_SOURCES = ("GEM", "GIT", "PATH", "PLUGIN SOURCE")
_CONDITIONAL = re.compile(r"(?m)^( *)(?:if|unless|elsif|else|when)\b.*(?:\n(?:\1[ \t].*|$))*+")


def _read_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    found: list[LockedPackage] = []
    direct, section, folders, remotes = set(), "", ["."], list[str]()
    for number, line in enumerate(map(str.rstrip, files.text(path).split("\n")), 1):
        where, words = f"{path}, line {number}", line.split()
        if line[:1].strip():
            section, remotes = line, []
        elif words and section == "DEPENDENCIES":
            direct.add(words[0].removesuffix("!"))
        elif not words or section not in _SOURCES:
            continue
        elif _NO_PIN.fullmatch(line):
            if found and section != "PATH" and line.startswith(" " * 6):
                found[-1] = replace(found[-1], needs=frozenset([*(found[-1].needs or ()), words[0]]))
        elif words[0] == "remote:":
            (folders if section == "PATH" else remotes).append(words[-1])
        elif not (pin := _PIN.fullmatch(line)):
            raise InputError(f"{where}: this is not a line of a Gemfile.lock.")
        elif section != "PATH":
            first, *others = remotes or [""]
            each = locked(Ecosystem.GEM, pin[1], pin[2], where, first, from_index=section == "GEM")
            found.append(replace(each, extra_indexes=tuple(others), needs=frozenset()))
    if not re.search(r"(?m)^DEPENDENCIES\b", files.text(path)):  # Bundler writes it after the gems
        raise InputError(f"{path}: it has no DEPENDENCIES, so it is cut short or is not Bundler's lock file.")
    for folder in (each for each in folders if not is_outside(beside(path, each))):
        names = files.listing(posixpath.dirname(beside(path, f"{folder}/a")))
        files.cover(path, folder, *(name for name in names if name.endswith(".gemspec")))
    manifest = path.removesuffix(".lock").replace("gems.locked", "gems.rb")
    if manifest != path and files.has(manifest):
        files.covered.add(manifest)
        always = _CONDITIONAL.sub("", files.text(manifest))
        wanted = re.findall(r"""(?m)^ *gem[ (]+["']([\w.-]+)["'](?![^#\n]* (?:if|unless) )""", always)
        files.note_unlocked(manifest, set(wanted) - direct, Ecosystem.GEM)
    return [replace(each, direct=each.package.name in direct) for each in found]


def _order(version: str) -> Order | None:
    from univers.gem import GemVersion

    library: type = GemVersion  # it has no annotations
    return (library(version),) if re.fullmatch(r"\d+(?:\.[0-9A-Za-z]+)*", version, re.ASCII) else None


def _requirements(release: PackageRelease, lines: Sequence[str] | None, _: object) -> list[Requirement]:
    ruby = [Requirement(name, _bounds(wanted), "gem", "runtime") for name, wanted in release.requires]
    if lines is None:
        return [*ruby, Requirement("", "", "gem", "unread")]
    gems = (line.partition(" ") for line in lines)
    return [*ruby, *(Requirement(name, _bounds(wanted), "gem", "dependency") for name, _, wanted in gems)]


def _bounds(wanted: str) -> str:
    """ ">=1.4, <2" for "~> 1.4". Ruby's "<= 2" stops at 2.0.0, and its ">= 0" allows any."""
    bounds = []
    for sign, version in re.findall(r"(~>|[<>!]?=?) *(\d[\w.]*)", wanted):
        parts = numbers(version)
        if sign == "~>":
            *kept, last = parts[:-1] or parts
            bounds += [f">={version}", f"<{'.'.join(map(str, [*kept, last + 1]))}"]
        elif sign in (">=", "<"):
            bounds += [sign + version] if any(parts) else []
        else:
            bounds.append(("==" if sign in ("", "=") else sign) + version + ".0" * (3 - len(parts)))
    return ", ".join(bounds)


def _release(listed: Table) -> PackageRelease:
    ruby = "ruby", brief(listed.get("ruby_version"))
    return PackageRelease(listed["number"], day_of(listed, "created_at"), requires=(ruby,))


class _Gems(Registry):
    example, variable = "pkg:gem/a@1", "GEM_REGISTRY_URL"
    has_requirements_apart = vcs_url_is_origin = True

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        def metadata(_: object) -> Metadata:
            gem = json.loads(client.get(f"api/v1/gems/{name}.json"))
            keys = ("source_code", "changelog", "homepage", "bug_tracker")
            return Metadata([(key, text(gem, f"{key}_uri")) for key in keys])

        def requirements(version: str) -> list[str] | None:
            try:
                gem = json.loads(client.get(f"api/v2/rubygems/{name}/versions/{version}.json"))
            except NoSuchPackageError:  # a mirror may lack this route
                return None
            return [f"{each['name']} {each['requirements']}" for each in gem["dependencies"]["runtime"]]

        # A yanked version is not listed, and any other once for each platform. The portable one counts.
        listed = json.loads(client.page(f"api/v1/versions/{name}.json"))
        listed.sort(key=lambda each: each.get("platform") == "ruby")
        releases = list({each["number"]: _release(each) for each in listed}.values())
        return Listing(releases, metadata, requirements)


RULES = Rules(
    "RubyGems",
    "gem",
    order=_order,
    registry=_Gems,
    formats=(Format(("Gemfile.lock", "gems.locked"), Role.LOCK, _read_lock, r"^  specs:$"),),
    unread=(Unread((), ("Gemfile", "gems.rb", "*.gemspec"), (Ecosystem.GEM,), reason=GapReason.NO_LOCK),),
    runtime="ruby",
    runtime_tag="ruby-runtime",
    runtime_files={".ruby-version": str.split},
    requirements=_requirements,
)
