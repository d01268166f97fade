"""A release's words end up in its entries: in their text, their component or their headings.

The exceptions are listed in knowledge/parsing/README.md: credits, labels that became a kind, struck-out text,
and what test_junk.py shows to be no entry.
"""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.parsing import parse, parse_file
from tests.parsing.reading import entries_of, read, texts_of

# Each @ becomes a word that is nowhere else in the document.
PIECES = [
    "@ @ @.",
    "The @ is now @, and `${@}` in `@` too.",
    "Todo\n\nThe @ no longer @.",
    "- Fixed @ @ (#12).",
    "- @: @ **@** [@](https://example.test/a)\n  @.",
    "- @ @:\n  - `@`\n  - `@`",
    "- @\n  - Added @ @\n    - @ @ @ @ @\n  - Fixed @",
    "- The @ have been removed:\n  - `@`: use `@` @\n  - `@`: use `@` @\n\n  @ @.",
    "The following @ are deprecated:\n\n- @ @ @ @\n- @",
    "@ @ @:\n\n- @ @ @ @ @\n- Added @",
    "**@**\n\n- @ @",
    "@ @:\n\n```\n@(@)\n```",
    "Old | @\n--- | ---\n`@` | @ @",
    "<table><tr><td>Beta</td></tr><tr><td>@ @</td></tr></table>",
    '!!! note "@"\n\n    @ @ @.',
    "> @ @ @.",
    "### Fixed\n\n- @",
    "### @\n\n@ @ @.",
    "### @ @ @ @ @\n\n- @ @ @",
    "#### @ for @ @",
    "#### `@` now raises `@` (#9)",
    "#### Add @ for @\n\n@ @.\n\n```\n@\n```",
    "## @ changes\n\n#### @\n\n- @ @",
]


def word(number):
    return "zq" + "".join("bcdfghjklm"[int(digit)] for digit in str(number)) + "a"


def words_of(text):
    return set(re.findall(r"[^\W\d_]{4,}", text.lower()))


def kept_words(release):
    return words_of(" ".join(" ".join([e.text, e.component or "", *e.headings]) for e in release.entries))


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6))
def test_invented_notes_lose_no_word(pieces):
    counter = iter(range(1000))
    body = re.sub("@", lambda _: word(next(counter)), "\n\n".join(pieces))
    (release,) = parse(f"# 1.0.0\n\n{body}\n".encode(), "notes.md").releases
    assert set(re.findall(r"zq\w+", body)) <= kept_words(release)


@pytest.mark.parametrize("name", ["everyday/pytorch/2.7.0.md", "everyday/pytorch/2.8.0.md"])
def test_real_long_form_notes_lose_no_line(shared, name):
    (release,) = parse_file(shared / name).releases
    kept = kept_words(release)
    _, _, text = (shared / name).read_text(encoding="utf-8").partition("# Highlights")
    lines = re.sub(r"https?://\S+|<[^<>\n]*>|```\w*", "", text).splitlines()
    lost = [line for line in lines if len(words_of(line) - kept) > len(words_of(line)) / 2]
    assert len(lost) <= 2, lost  # the two lines that point to the blog, and to the notes below


def test_a_variable_in_code_is_no_role():
    text = "Support `${configDir}` in `tsconfig.json` files"
    assert texts_of(f"- {text}") == [text]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("- Use:\n  ```py\n  if a:\n      > b\n  ```", "a.md"),
        ("- Use:\n\n      if a:\n          > b", "a.md"),
        ("> Use:\n> ```\n> if a:\n>     > b\n> ```", "a.md"),
        ("- Use::\n\n    if a:\n        > b", "a.rst"),
        ("- Use:\n\n  .. code-block:: py\n\n     if a:\n         > b", "a.rst"),
        (
            "<h2>1.0</h2><p>Use:</p><pre>if a:\n    &gt; b</pre><p>Or do without it, as most people will.",
            "a.html",
        ),
    ],
)
def test_code_keeps_its_indentation(body, name):
    assert "Use:\n```\nif a:\n    > b\n```" in texts_of(body, name)[0]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("- Follow [these steps](https://example.test/acme/kiln/blob/main/docs/moving.md) (#1)", "a.md"),
        ("- Follow [these steps](docs/moving.md). Thanks [@ada](https://example.test/ada)!", "a.md"),
        ("- Follow [these steps][a], not [these](javascript:alert).\n\n[a]: ./docs/moving.md", "a.md"),
        ("- Follow `these steps <docs/moving.md>`_", "a.rst"),
        ('<h2>1.0</h2><li>Follow <a href="docs/moving.md">these steps</a>', "a.html"),
    ],
)
def test_an_entry_keeps_its_links(body, name):
    (entry,) = entries_of(body, name, url="https://example.test/acme/kiln/blob/main/CHANGES")
    assert entry.links == (("these steps", "https://example.test/acme/kiln/blob/main/docs/moving.md"),)


@pytest.mark.parametrize(
    ("text", "refs"),
    [
        ("A disabled knob now has the colour #777777.", ()),
        ("Changed the background from #333 to #444 (#12)", ("#12",)),
        ("Fix background color #123", ("#123",)),
        ("Fix the colour of the knob (#777777)", ("#777777",)),
    ],
)
def test_a_colour_is_no_issue(text, refs):
    assert entries_of(f"- {text}")[0].refs == refs


def test_a_bare_ampersand_in_a_feed():
    item = "<item><title>Twig 1.2.0</title><description>{}</description></item>"
    for body in ("Fixed the lid for R&D users.", "<![CDATA[Fixed the lid for R&D users.]]>"):
        (release,) = read(f"<rss><channel>{item.format(body)}</channel></rss>", "feed.xml").releases
        assert release.entries[0].text == "Fixed the lid for R&D users."
