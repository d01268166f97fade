"""Where people can read one release's notes."""

import re
from urllib.parse import quote

from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.candidates import LONGEST_MARKUP

# A file that GitHub, GitLab or Gitea shows with an anchor at each heading.
_RENDERED = re.compile(r"/(?:blob|src)/[^?#]+\.(?:md|markdown|mdx|rst|adoc|asciidoc|rdoc)$", re.I)
_RELEASE_PAGE = re.compile(r"https?://\S+/(?:releases|tags?)/(?!download)")


def release_address(title: Line, version: str | None, outline: Outline, url: str | None) -> str | None:
    """The release's own page if its title links to one, or else its place in the document.

    A line's number would not do, since it changes with each release that is added above.
    """
    linked: list[str] = []

    def note(label: str, address: str) -> str:
        linked.append(address)
        return label or address

    words = plain_text(title.text[:LONGEST_MARKUP], outline, note)
    if page := next(filter(_RELEASE_PAGE.match, linked), None):
        return page
    if not url:
        return None
    document = url.partition("#")[0]
    if title.anchor:
        return f"{document}#{title.anchor}"
    if title.role is Role.HEADING and not title.is_derived and _RENDERED.search(document):
        return f"{document}#{quote(_slug(words))}"
    if not version:
        return url
    # With no anchor to go to, a text fragment makes the browser scroll to the title's words.
    shown = version if title.is_derived else _up_to_version(words, version)
    return f"{document}#:~:text={quote(shown, safe='').replace('-', '%2D')}"


def _slug(heading: str) -> str:
    """The anchor that GitHub gives a heading: "[1.2.0] - 2031-03-09" has "120---2031-03-09"."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _up_to_version(title: str, version: str) -> str:
    """The plain words before the version make it less likely to be found in an entry further up."""
    found = re.search(rf"[A-Za-z ]{{0,40}}{re.escape(version)}", title)
    return found[0].strip() if found else title[:60]
