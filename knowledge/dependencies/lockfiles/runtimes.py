"""What an app runs on, as its ecosystems' own files, .tool-versions and Dockerfiles say."""

import posixpath
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import partial

from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.types import BASE_IMAGE, Ecosystem, Runtime
from knowledge.errors import InputError

Stated = Iterator[tuple[str, str]]  # a tool or an image, and its version as written

# Where a tool's or an image's name is not that of its product at endoflife.date.
_PRODUCTS = {"node": "nodejs", "golang": "go", "postgres": "postgresql", "mongo": "mongodb"}
_NODE_LINES = {"argon": 4, "boron": 6, "carbon": 8, "dubnium": 10, "erbium": 12, "fermium": 14}
_NODE_LINES |= {"gallium": 16, "hydrogen": 18, "iron": 20, "jod": 22, "krypton": 24}
_SYSTEMS = ("debian", "ubuntu", "alpine", "fedora", "centos", "almalinux", "rockylinux", "amazonlinux")
_VERSION = re.compile(r"(?:v|go|ruby-|c?python-?|pypy)?(\d{1,4}(?:\.\d{1,4}){0,2})(?!\d)")
_VARIABLE = re.compile(r"\$(?:(\w+)|\{(\w+)(?::?-([^{}$]*))?\})")
_OFFICIAL = re.compile(r"(?:(?:[^/]+/)*library/|(?:index\.)?docker\.io/)?([a-z][\w.-]{0,50})(?::([^/]*))?")


def read_runtimes(files: ProjectFiles, folder: str) -> Iterator[Runtime]:
    for name, is_folder in sorted(files.listing(folder).items()):
        read = next((read for glob, read in _READERS.items() if fnmatchcase(name.lower(), glob)), None)
        if not read or is_folder or name.endswith((".dockerignore", ".md")):
            continue
        try:
            text = files.text(path := posixpath.join(folder, name))
        except InputError as error:
            files.warnings.append(str(error))
            continue
        for tool, written in read(re.sub(r"(?m)(?:^|[ \t])#.*", "", text)):
            product = _PRODUCTS.get(tool, tool)
            line = product == "nodejs" and _NODE_LINES.get(written.lower().removeprefix("lts/").split("-")[0])
            found = _VERSION.match(str(line or written))
            version = found[1] if found else None
            yield Runtime(product, written if tool == BASE_IMAGE else version, path)
            if written.startswith("pypy") and tool != BASE_IMAGE:
                yield Runtime("pypy", version, path)


def _versions_of(tool: str, read: Callable[[str], list[str]], text: str) -> Stated:
    return ((tool, word) for word in read(text) if "=" not in word)


def _tool_versions(text: str) -> Stated:
    for tool, versions in re.findall(r"(?m)^[ \t]*([\w-]{1,50})[ \t]+(.*)", text):
        yield from _versions_of(tool, str.split, versions)


def _dockerfile(text: str) -> Stated:
    """Only an official image has a version: anyone's acme/python may hold anything."""
    defaults: dict[str, str] = {}
    stages: set[str] = set()

    def filled(word: str) -> str:
        return _VARIABLE.sub(lambda m: defaults.get(m[1] or m[2]) or m[3] or m[0], word.strip("\"'"))[:300]

    for keyword, rest in re.findall(r"(?im)^[ \t]*(ARG|FROM)[ \t]+(.*)", re.sub(r"\\[ \t]*\n\s*", "", text)):
        words = [word for word in rest.split() if not word.startswith("--")]
        if keyword.upper() == "ARG" and not stages:
            defaults |= {name: filled(value) for name, _, value in (w.partition("=") for w in words) if value}
        elif keyword.upper() == "FROM" and words and [w.lower() for w in words[1:2]] in ([], ["as"]):
            stages.add("scratch")
            if (image := filled(words[0]).partition("@")[0].lower()) not in stages:
                yield from _image(image)
            stages.update(word.lower() for word in words[2:3])


def _image(image: str) -> Stated:
    official = _OFFICIAL.fullmatch(image)
    name, tag = (official[1], official[2] or "") if official else (re.sub(r":[^/]*$", "", image), "")
    tag = "" if re.match(r"[\d.]*\$", tag) else tag
    if (name not in _SYSTEMS or _VERSION.match(tag)) and not _VARIABLE.fullmatch(image):
        yield name, tag
    if name not in _SYSTEMS or not _VERSION.match(tag):
        yield BASE_IMAGE, image


_READERS: dict[str, Callable[[str], Stated]] = {
    **{
        name: partial(_versions_of, each.rules.runtime, read)
        for each in Ecosystem
        for name, read in each.rules.runtime_files.items()
    },
    ".tool-versions": _tool_versions,
    **dict.fromkeys(("dockerfile", "dockerfile[.-]*", "*.dockerfile", "containerfile"), _dockerfile),
}
