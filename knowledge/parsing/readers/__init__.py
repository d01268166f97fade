"""One reader per markup, chosen by the document's content and then by its name."""

import re
from urllib.parse import urlsplit

from knowledge.parsing.outline import Outline
from knowledge.parsing.readers.asciidoc import AsciiDocReader
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.readers.pod_rdoc_rd import PodReader, RDocReader, RdReader
from knowledge.parsing.readers.rst import RstReader
from knowledge.parsing.readers.text_lines import TextReader

_BY_SUFFIX: dict[str, type[TextReader]] = {
    "md": MarkdownReader,
    "markdown": MarkdownReader,
    "mdx": MarkdownReader,
    "rst": RstReader,
    "adoc": AsciiDocReader,
    "asciidoc": AsciiDocReader,
    "rdoc": RDocReader,
    "pod": PodReader,
    "rd": RdReader,
}
# Signs of each markup, for a file whose name does not tell. The first that matches wins.
_BY_CONTENT: dict[str, type[TextReader]] = {
    r"^ *\\section\{": RdReader,
    r"^=head1 ": PodReader,
    r"^ *\.\. (?:_.{1,200}:|[\w-]{1,40}::)|:\w{1,20}:`|>`_": RstReader,
    r"^==+ .{1,200}\n+(?:\w.{0,60}::|\[\w.{0,60}\])$|^:[\w-]{1,40}:.{0,200}\n+==? ": AsciiDocReader,
    r"^#{1,6} |\]\(http|^ *```|^<!--": MarkdownReader,
    r"(?<!`)``\w[^`\n]{0,80}``(?!`)": RstReader,
}
# "<?xml ...?>" and comments, before the first element.
_PROLOGUE = r"\s*+(?:<\?[^>]*+>\s*+|<!--.{0,2000}?-->\s*+){0,5}+"


def suffix_of(name: str) -> str:
    path = urlsplit(name).path if re.match(r"https?://[\w.:-]+/", name) else name
    return path.lower().removesuffix(".gz").rpartition(".")[2]


def is_feed(text: str) -> bool:
    return re.match(_PROLOGUE + r"<(?:!DOCTYPE )?(?:feed|rss|rdf:RDF)\b", text, re.S) is not None


def read_outline(text: str, name: str) -> Outline:
    suffix = suffix_of(name)
    if _is_html(text, suffix):
        from knowledge.parsing.readers.html import read_html

        return read_html(text)
    by_content = (reader for sign, reader in _BY_CONTENT.items() if re.search(sign, text[:50_000], re.M))
    return (_BY_SUFFIX.get(suffix) or next(by_content, TextReader))(text).read()


def _is_html(text: str, suffix: str) -> bool:
    if re.match(_PROLOGUE + r"<(?:!doctype html|html|head|body)\b", text, re.I | re.S):
        return True
    start = text[:50_000]
    if suffix in _BY_SUFFIX or not re.search(r"<(?:h[1-6]|p|li|pre|div)\b", start, re.I):
        return False
    return suffix in ("html", "htm", "xhtml") or (start.lstrip()[0] == "<" and "\n#" not in start)
