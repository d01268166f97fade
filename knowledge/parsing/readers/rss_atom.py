"""Atom and RSS."""

import datetime as dt
import html
import io
import re
from dataclasses import dataclass
from typing import Any

import feedparser

from knowledge.parsing.decoding import tidy
from knowledge.parsing.outline import Outline, UnreadableError
from knowledge.parsing.readers.html import read_html
from knowledge.parsing.readers.markdown import MarkdownReader

# The & of "R&D", which XML forbids outside CDATA, and which feedparser would read as "&D;".
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w{1,32};)", re.S)


@dataclass(frozen=True, slots=True)
class Post:
    title: str
    link: str | None
    date: dt.date | None
    body: Outline


def read_feed(text: str) -> list[Post]:
    if re.search(r"<!ENTITY", text.partition("<![CDATA[")[0]):
        raise UnreadableError("the feed declares XML entities, which are not allowed.")
    if not re.search(r"</(?:\w+:)?(?:feed|rss|RDF) *>", text[-2000:]):
        raise UnreadableError("the feed is cut short.")
    # Given a string, feedparser would open it as a file or an address.
    stream = io.BytesIO(_BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", text.strip()).encode())
    headers = {"content-type": "application/xml; charset=utf-8"}
    feed = feedparser.parse(
        stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False
    )
    return [_post(entry) for entry in feed.entries]


def _post(entry: Any) -> Post:
    content = entry["content"][0]["value"] if entry.get("content") else entry.get("summary", "")
    if content is None:
        raise UnreadableError("the XML of a post's content is damaged.")
    body = tidy(content)
    is_html = re.search(r"<(?:p|ul|ol|li|div|h[1-6]|br|pre)\b", body)
    outline = read_html(body) if is_html else MarkdownReader(body).read()
    when = dict(entry).get("published_parsed") or dict(entry).get("updated_parsed")
    title = tidy(html.unescape(entry.get("title", "")))
    return Post(title, entry.get("link"), dt.date(*when[:3]) if when else None, outline)
