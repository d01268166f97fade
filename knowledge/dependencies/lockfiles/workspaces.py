"""Finds the members of a workspace, which npm and uv both give as globs."""

import posixpath
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, is_outside


def members(files: ProjectFiles, path: str, pattern: str, left_out: Sequence[str]) -> list[str]:
    """The manifests that have the name of the one at `path`, in the folders that `pattern` matches."""
    pattern, name = beside(path, pattern), posixpath.basename(path)
    folders = [] if is_outside(pattern) else _folders(files, "", pattern.split("/"))
    return [
        member
        for folder in dict.fromkeys(folders)
        if (member := posixpath.join(folder, name)) != path and files.has(member)
        if not any(fnmatchcase(folder + end, beside(path, each)) for each in left_out for end in ("", "/"))
    ]


def _folders(files: ProjectFiles, start: str, parts: list[str]) -> Iterator[str]:
    if not parts:
        yield start
        return
    is_deep = parts[0] == "**"
    if is_deep:
        yield from _folders(files, start, parts[1:])
    for name, is_folder in sorted(files.list(start).items()):
        is_ours = name == parts[0] or not (name == "node_modules" or name.startswith("."))
        if is_folder and is_ours and fnmatchcase(name, parts[0]):
            yield from _folders(files, posixpath.join(start, name), parts if is_deep else parts[1:])
