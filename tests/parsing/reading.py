"""Short ways to parse a text and to look at the result."""

from pathlib import Path
from textwrap import dedent

from knowledge.parsing import parse

STYLES = Path(__file__).parent / "styles"


def read(text, name="CHANGELOG.md", **options):
    return parse(dedent(text).encode(), name, **options)


def versions_of(text, name="CHANGELOG.md"):
    return [release.version for release in read(text, name).releases]


def entries_of(body, name="CHANGELOG.md", **options):
    (release,) = read("1.0.0\n=====\n\n" + dedent(body), name, **options).releases
    return release.entries


def texts_of(body, name="CHANGELOG.md"):
    return [entry.text for entry in entries_of(body, name)]


def described(notes):
    """One line for each release, and one under it for each entry."""
    lines = []
    for release in notes.releases:
        flags = [flag for flag in ("prerelease", "yanked") if getattr(release, flag)]
        lines.append(
            " ".join(map(str, filter(None, [release.version or "unreleased", release.date, *flags])))
        )
        for entry in release.entries:
            component = f" [{entry.component}]" if entry.component else ""
            refs = f" <{' '.join(entry.refs)}>" if entry.refs else ""
            lines.append(f"  {entry.kind}{component}: " + entry.text.replace("\n", " ⏎ ") + refs)
    return lines
