"""Atom and RSS."""

import datetime as dt
import html
import io
import re
from dataclasses import replace
from typing import Any

import feedparser

from knowledge import versions
from knowledge.parsing.decoding import tidy
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.errors import UnreadableError
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.readers.html import read_html
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.releases.heading import LONGEST_TITLE, Title, read_title
from knowledge.parsing.releases.one_release import own_part, read_one_release
from knowledge.parsing.releases.sections import merged
from knowledge.types import DateSource, Notes

# The & of "R&D", which XML forbids outside CDATA, and which feedparser would read as "&D;".
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w{1,32};)", re.S)


def read_feed(text: str, url: str | None, tracker: Tracker) -> Notes:
    """Posts that name a version are releases. If none does, each day's posts are one."""
    versioned, daily = [], []
    for post in _posts(text):
        link = post["link"] if re.match("https?://", post.get("link") or "") else url
        headline = tidy(html.unescape(post.get("title", "")))
        title = read_title(headline[:LONGEST_TITLE]) or Title(())
        tagged = versions.from_tag(link.rpartition("/tag/")[2]) if link and "/tag/" in link else None
        version = tagged or next(iter(title.versions), None)
        when = dict(post).get("published_parsed") or dict(post).get("updated_parsed")
        date = dt.date(*when[:3]) if when else None
        reader = EntryReader(own_part(_body(post), version), tracker, link)
        notes = read_one_release(reader, link)
        notes = replace(notes, date=date, date_source=DateSource.PUBLISHED, planned=False)
        if version:
            prerelease = versions.is_prerelease(version) or title.prerelease
            versioned.append(replace(notes, version=version, prerelease=prerelease, yanked=title.yanked))
        elif date:
            entries = reader.read([Line(Role.ITEM, headline)], link) + notes.entries
            daily.append(replace(notes, version=date.isoformat(), entries=entries))
    return Notes(merged(versioned or daily))


def _posts(text: str) -> Any:
    if re.search(r"<!ENTITY", text.partition("<![CDATA[")[0]):
        raise UnreadableError("the feed declares XML entities, which are not allowed.")
    if not re.search(r"</(?:\w+:)?(?:feed|rss|RDF) *>", text[-2000:]):
        raise UnreadableError("the feed is cut short.")
    # Given a string, feedparser would open it as a file or an address.
    stream = io.BytesIO(_BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", text.strip()).encode())
    headers = {"content-type": "application/xml; charset=utf-8"}
    as_it_is = {"sanitize_html": False, "resolve_relative_uris": False}
    return feedparser.parse(stream, response_headers=headers, **as_it_is).entries


def _body(post: Any) -> Outline:
    content = post["content"][0]["value"] if post.get("content") else post.get("summary", "")
    if content is None:
        raise UnreadableError("the XML of a post's content is damaged.")
    is_html = re.search(r"<(?:p|ul|ol|li|div|h[1-6]|br|pre)\b", content)
    return read_html(tidy(content)) if is_html else MarkdownReader(tidy(content)).read()
