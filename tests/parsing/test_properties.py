import contextlib
import datetime as dt
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from knowledge.errors import InputError
from knowledge.parsing import parse, parse_body
from tests.parsing.reading import STYLES

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)

MARKUPS = {
    "notes.md": ("## [{version}] - {date}\n\n", "### {heading}\n\n", "- {text}\n"),
    "notes.rst": (
        "{version} ({date:%B %d, %Y})\n" + "=" * 40 + "\n\n",
        "{heading}\n--------\n\n",
        "* {text}\n",
    ),
    "notes.adoc": ("== {version} ({date})\n\n", "{heading}::\n\n", "* {text}\n"),
    "notes.rdoc": ("=== {version} / {date}\n\n", "==== {heading}\n\n", "* {text}\n"),
    "NEWS": ("Version {version}, {date:%d %b %Y}\n\n", "{heading}:\n", "  o {text}\n"),
    "notes.html": ("<h2>v{version}</h2><p>{date}</p>", "<h3>{heading}</h3>", "<li>{text}</li>"),
}
PIECES = [
    *"`*_[]()<>#@-=.:\\{}|&~+\n\t 1a新",
    "\n\n",
    "\n## ",
    "\n- ",
    "\n  ",
    "1.0",
    "2031-01-02",
    "```",
    "::",
    ".. ",
    "http://a/",
]

sentences = st.lists(
    st.sampled_from(["door", "fan", "turns", "slowly", "2.0", "café"]), min_size=1, max_size=8
).map(lambda chosen: f"The {' '.join(chosen)}.")
sections = st.dictionaries(
    st.sampled_from(["Added", "Fixed", "Removed", "Security"]),
    st.lists(sentences, min_size=1, max_size=3, unique=True),
    min_size=1,
)
histories = st.dictionaries(
    st.tuples(*[st.integers(0, 30)] * 3).map(lambda parts: ".".join(map(str, parts))),
    st.tuples(st.dates(dt.date(1990, 1, 1), dt.date(2060, 1, 1)), sections),
    min_size=1,
    max_size=4,
)


def written(history, name):
    title, section, item = MARKUPS[name]
    return "".join(
        title.format(version=version, date=date)
        + "".join(
            section.format(heading=heading) + "".join(item.format(text=text) for text in texts) + "\n"
            for heading, texts in body.items()
        )
        for version, (date, body) in history.items()
    )


@pytest.mark.parametrize("name", MARKUPS)
@seeded
@given(history=histories)
def test_what_is_written_is_read_back(name, history):
    releases = parse(written(history, name).encode(), name).releases
    assert [(each.version, each.date, [(e.kind, e.text) for e in each.entries]) for each in releases] == [
        (version, date, [(heading.lower(), text) for heading, texts in body.items() for text in texts])
        for version, (date, body) in history.items()
    ]


@seeded
@given(
    st.lists(
        st.sampled_from(
            ["door", "**fan**", "*hot*", "`a_b*`", "[lid](https://example.test)", "a_b", "&amp;", "\\*"]
        ),
        max_size=8,
    )
)
def test_inline_markdown_agrees_with_commonmark(pieces):
    markup = " ".join(["The", *pieces])
    tokens = MarkdownIt().parseInline(markup)[0].children
    assert parse_body(f"- {markup}")[0].text == "".join(
        f"`{token.content}`" if token.type == "code_inline" else token.content for token in tokens
    )


@settings(seeded, max_examples=400)
@given(
    st.sampled_from(sorted(STYLES.iterdir())),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 20), st.sampled_from(PIECES)), max_size=12),
)
def test_damaged_notes_are_read_or_refused(path, edits):
    text = path.read_text(encoding="utf-8")
    for where, length, piece in edits:
        at = int(where * len(text))
        text = text[:at] + piece + text[at + length :]
    with contextlib.suppress(InputError):
        for release in parse(text.encode(), path.name).releases:
            assert all(
                entry.text.strip() and not re.search("[\0-\x08]", entry.text) for entry in release.entries
            )
