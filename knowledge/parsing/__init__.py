"""Release notes in any markup, read into releases and entries.

A reader per markup makes an outline; `releases` finds the releases in it, and `entries` their changes.
"""

import datetime as dt
from pathlib import Path

from knowledge.errors import InputError
from knowledge.parsing.decoding import MAX_BYTES, decode, read_file, tidy
from knowledge.parsing.errors import NoReleasesError, naming
from knowledge.types import Entry, Notes

__all__ = ["MAX_BYTES", "REVISION", "NoReleasesError", "parse", "parse_body", "parse_file", "read_file"]

# Raised whenever the same bytes would give other results, so that unchanged sources are read again.
REVISION = 10


def parse(
    data: bytes,
    name: str,
    *,
    version: str | None = None,
    date: dt.date | None = None,
    url: str | None = None,
    repository: str | None = None,
    charset: str | None = None,
    package: str | None = None,
) -> Notes:
    """Reads one document, or raises an InputError that names the file, the line and the cause.

    `name` is a file name or address, for messages, and as a hint of the format and the version. `version`
    and `date` are for one release's notes that state none. `url` is where people read the document, and
    `repository` is the project's web address, which links its issues. If `package` is given, sections that
    are titled for another package are left out.
    """
    # Imported here, because answering a question needs none of the rules.
    from knowledge.parsing.document import read_document, with_overrides

    with naming(name):
        text = decode(data, name, charset)
        notes = read_document(text, name, url, repository, package, version)
        if not notes.releases:
            raise NoReleasesError(
                f"{name}: no releases found: no line has the look of `## 1.2.0 - 2031-03-09`.",
                "If these are one release's notes, name it with --version, and --date if you know it.",
            )
        return with_overrides(notes, name, version, date) if version or date else notes


def parse_file(path: Path, *, version: str | None = None, date: dt.date | None = None) -> Notes:
    return parse(read_file(path), str(path), version=version, date=date)


def parse_body(
    markdown: str, *, url: str | None = None, repository: str | None = None, version: str | None = None
) -> tuple[Entry, ...]:
    """The entries of one release's notes, as a forge holds them.

    Given the `version`, a body that holds the whole changelog yields that version's section only.
    """
    from knowledge.parsing.document import read_body

    name = url or "release notes"
    if len(markdown) > MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_BYTES >> 20} MB a document.")
    with naming(name):
        return read_body(tidy(markdown), url, repository, version)
