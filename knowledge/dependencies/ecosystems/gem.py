"""Ruby."""

import datetime as dt
import json
import posixpath
import re
from dataclasses import replace

from knowledge.dependencies.ecosystems.rules import Format, Get, Links, Registry, Role, Rules, Unread
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, is_outside, locked
from knowledge.dependencies.package_versions import Order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease
from knowledge.errors import InputError

# A pin is indented four spaces, and what it needs six. What follows a hyphen is a platform.
_PIN = re.compile(r" {4}(\S+) \(([^\s()-]+)(?:-[\w.-]+)?\)")
_SOURCES = ("GEM", "GIT", "PATH", "PLUGIN SOURCE")
_CONDITIONAL = re.compile(r"(?m)^( *)(?:if|unless|elsif|else|when)\b.*(?:\n(?:\1[ \t].*|$))*+")


def _read_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    found, direct, section, folders = [], set(), "", ["."]
    remotes: list[str] = []
    for number, line in enumerate(map(str.rstrip, files.text(path).split("\n")), 1):
        where, words = f"{path}, line {number}", line.split()
        if line[:1].strip():
            section, remotes = line, []
        elif words and section == "DEPENDENCIES":
            direct.add(words[0].removesuffix("!"))
        elif (
            not words
            or section not in _SOURCES
            or re.fullmatch(r" {6}\S+( \(.*\))?| {2}(?!remote)\w+:.*", line)
        ):
            continue
        elif words[0] == "remote:":
            (folders if section == "PATH" else remotes).append(words[-1])
        elif not (pin := _PIN.fullmatch(line)):
            raise InputError(f"{where}: this is not a line of a Gemfile.lock.")
        elif section != "PATH":
            each = locked(
                Ecosystem.GEM,
                pin[1],
                pin[2],
                where,
                from_index=section == "GEM",
                registry="".join(remotes[:1]),
            )
            found.append(replace(each, extra_index=" ".join(remotes[1:]) or None))
    if not re.search(r"(?m)^DEPENDENCIES\b", files.text(path)):  # Bundler writes it after the gems
        raise InputError(f"{path}: it has no DEPENDENCIES, so it is cut short or is not Bundler's lock file.")
    for folder in (each for each in folders if not is_outside(beside(path, each))):
        names = files.list(posixpath.dirname(beside(path, f"{folder}/a")))
        files.cover(path, folder, *(name for name in names if name.endswith(".gemspec")))
    if (
        files.has(manifest := path.removesuffix(".lock").replace("gems.locked", "gems.rb"))
        and manifest != path
    ):
        files.covered.add(manifest)
        always = _CONDITIONAL.sub("", files.text(manifest))
        wanted = re.findall(r"""(?m)^ *gem[ (]+["']([\w.-]+)["'](?![^#\n]* (?:if|unless) )""", always)
        files.note_unlocked(manifest, set(wanted) - direct, Ecosystem.GEM)
    return [replace(each, direct=each.package.name in direct) for each in found]


def _order(version: str) -> Order | None:
    from univers.gem import GemVersion

    library: type = GemVersion  # it has no annotations
    return (library(version),) if re.fullmatch(r"\d+(?:\.[0-9A-Za-z]+)*", version, re.ASCII) else None


def _releases(get: Get, name: str) -> list[PackageRelease]:
    """A version is listed for each platform, and a yanked one not at all."""
    days = {
        each["number"]: each["created_at"][:10] for each in json.loads(get(f"api/v1/versions/{name}.json"))
    }
    return [PackageRelease(version, dt.date.fromisoformat(day)) for version, day in days.items()]


def _links(get: Get, name: str, _version: str) -> Links:
    gem = json.loads(get(f"api/v1/gems/{name}.json"))
    return [
        (key, str(gem.get(f"{key}_uri") or ""))
        for key in ("source_code", "changelog", "homepage", "bug_tracker")
    ]


RULES = Rules(
    "RubyGems",
    "gem",
    order=_order,
    runtime="ruby",
    example="pkg:gem/a@1",
    registry=Registry(_releases, _links),
    formats=(Format(("Gemfile.lock", "gems.locked"), Role.LOCK, _read_lock, r"^  specs:$"),),
    unread=(Unread((), ("Gemfile", "gems.rb", "*.gemspec"), (Ecosystem.GEM,), reason=GapReason.NO_LOCK),),
)
