"""A changelog that is kept as a section of the README."""

import re

from knowledge.sources.file_names import holds_notes, read_name

# Markdown's or AsciiDoc's marks before a title, or a line under it. A fenced block is matched to skip it.
_HEADING = re.compile(
    r"^```.*?^```|^(?P<marks>#{1,6}|={1,6}) +(?P<title>[^\n]+)$"
    r"|^(?P<underlined>\w[^\n]*)\n(?P<rule>[-=~^*+])(?P=rule){2,} *$",
    re.M | re.S,
)
_RELEASE = re.compile(r"\d\.\d|^\W*unreleased", re.I)


def is_readme(path: str) -> bool:
    """In a folder of notes, a README is all notes."""
    *folders, name = path.split("/")
    return read_name(name).key == "readme" and not any(map(holds_notes, folders))


def changelog_section(text: str) -> str:
    """From a heading such as "Changelog" to the next that is as high, unless that is a release's."""
    start, levels = None, list[str]()  # the styles of heading, highest first
    for found in _HEADING.finditer(text):
        title, level = found["title"] or found["underlined"], found["marks"] or found["rule"]
        if not title:
            continue
        if start is None:
            levels += ["#" * size for size in range(1, len(level) + 1)] if level[0] == "#" else [level]
            if (name := read_name(title)).is_changelog and not name.version:
                start, levels = found.start(), levels[: levels.index(level) + 1]
        elif level in levels and not _RELEASE.search(title):
            return text[start : found.start()]
    return "" if start is None else text[start:]
