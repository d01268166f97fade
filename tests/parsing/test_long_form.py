"""Notes in which a change has a heading, paragraphs and code of its own, and lists that a sentence leads."""

import pytest

from tests.parsing.reading import described, entries_of, read, texts_of

LONG_FORM = """\
# Twig 2.8.0 Release Notes
- [Breaking Changes](#breaking-changes)
- [Bug fixes](#bug-fixes)

# Highlights
<table>
  <tr><td><strong>Beta</strong></td><td><strong>Prototype</strong></td></tr>
  <tr><td>Square lids
  </td><td>Cold <span style="color:red">firing</span></td></tr>
  <tr><td></td><td>Twin ovens</td></tr>
</table>

For more details, you can look at the [release blogpost](https://example.test/blog).
Below are the full release notes for this release.

# Tracked Regressions
### The lid jams on Windows (#7)
We expect to fix this in 2.8.1.

# Breaking Changes
## Oven
### `fire` now raises `ColdError` (#9)
Catch the new error.

Version 2.7.0
```python
try:
    fire()
```
Version 2.8.0
```python
fire()
```

To migrate:
- Look for `OSError`
- Look for `fire`

# Bug fixes
## Spout and handle (beta)
- Fixed the spout drip.
"""


def test_long_form_notes():
    assert described(read(LONG_FORM, "2.8.0.md")) == [
        "2.8.0",
        "  changed: Square lids",
        "  changed: Cold firing",
        "  changed: Twin ovens",
        "  known_issue: The lid jams on Windows (#7) ⏎ We expect to fix this in 2.8.1. <#7>",
        "  breaking [Oven]: `fire` now raises `ColdError` (#9) ⏎ Catch the new error."
        " ⏎ Version 2.7.0 ⏎ ``` ⏎ try: ⏎     fire() ⏎ ``` ⏎ Version 2.8.0 ⏎ ``` ⏎ fire() ⏎ ```"
        " ⏎ To migrate: ⏎ - Look for `OSError` ⏎ - Look for `fire` <#9>",
        "  fixed [Spout and handle (beta)]: Fixed the spout drip.",
    ]


def test_entries_know_their_headings_and_whether_they_are_highlights():
    (release,) = read(LONG_FORM, "2.8.0.md").releases
    assert [(entry.headings, entry.is_highlight) for entry in release.entries] == [
        (("Highlights", "Beta"), True),
        (("Highlights", "Prototype"), True),
        (("Highlights", "Prototype"), True),
        (("Tracked Regressions",), False),
        (("Breaking Changes", "Oven"), False),
        (("Bug fixes", "Spout and handle (beta)"), False),
    ]


@pytest.mark.parametrize(
    ("body", "is_highlight"),
    [
        ("It drops Python 3.8 and has been a long time in coming. The highlights are:\n\n- A timer.", True),
        ("- Highlights:\n  - A timer.", True),
        ("### Fixed\n- A timer.\n\n### Key highlights\n#### Fixed\n- A timer.", True),
        ("### Syntax highlights\n- A timer.", False),
        ("### Highlights\n- A lid.\n\n### Other\n- A timer.", False),
    ],
)
def test_highlights(body, is_highlight):
    assert [entry.is_highlight for entry in entries_of(body) if entry.text == "A timer."] == [is_highlight]


def test_a_closing_line_of_refs_holds_a_topic_together():
    body = """
        New Features
        ------------

        Shelves in metric units
        ~~~~~~~~~~~~~~~~~~~~~~~
        Two helpers come with them.

        * Added ``to_metres``, which converts one shelf at a time.
        * Added ``to_feet``, which converts it back again later.

        They round down.

        (`gh-12 <https://example.test/acme/kiln/pull/12>`__)
    """
    (entry,) = entries_of(body, "NEWS.rst")
    assert entry.text.startswith("Shelves in metric units\nTwo helpers")
    assert entry.text.endswith("They round down.\n(#12)")
    assert (entry.kind, entry.refs) == ("added", ("#12",))


@pytest.mark.parametrize(
    ("body", "texts"),
    [
        ("### Removed\n#### Crank\nIt is gone.\n\nUse the lever.", ["Crank\nIt is gone.\nUse the lever."]),
        ("### Linker\nIt is smaller.\n\nMaps are sorted.", ["It is smaller.", "Maps are sorted."]),
        ("#### Fix the fan (#1)\n#### Fix the lid (#2)", ["Fix the fan (#1)", "Fix the lid (#2)"]),
        (
            "### Add a door timer\nIt rings.\n#### Example\nSet it.",
            ["Add a door timer\nIt rings.\nExample\nSet it."],
        ),
        ("### New options for the fan\n- `--slow` spins less (#1)", ["`--slow` spins less (#1)"]),
        (
            "### Some settings were renamed\n- `a` is `b` (#1)\n- `c` is `d` (#2)",
            ["Some settings were renamed", "`a` is `b` (#1)", "`c` is `d` (#2)"],
        ),
        ("- Add a timer.\n\nUsage:\n\n```\ntimer 5\n```", ["Add a timer.\nUsage:\n```\ntimer 5\n```"]),
    ],
)
def test_what_makes_one_change(body, texts):
    assert texts_of(body) == texts


def test_a_topic_that_names_only_a_thing_takes_its_kind_from_its_text():
    assert [entry.kind for entry in entries_of("### Python 3.8\nSupport for it has been dropped.")] == [
        "removed"
    ]


@pytest.mark.parametrize("heading", ["Changes", "Deprecations", "Breaking changes", "Fixed", "Oven"])
@pytest.mark.parametrize(
    "body",
    [
        "- These old functions have been removed:\n  - `crank`: use `lever` now\n  - `coal`: add gas instead",
        "The following are removed:\n\n- `crank`: use `lever` now\n- `coal`: add gas instead",
        "Removed the following:\n\n- `crank`\n- `coal`",
        "#### The deprecated helpers were removed\n- `crank`\n- `coal`",
    ],
)
def test_each_item_in_a_list_of_removals_is_a_removal(heading, body):
    entries = entries_of(f"### {heading}\n{body}")
    for name in ("`crank`", "`coal`"):
        (entry,) = [entry for entry in entries if name in entry.text]
        assert "removed" in (entry.kind, *entry.other_kinds)
        assert "removed" in entry.text.lower()
        assert (entry.kind == "breaking") == (heading == "Breaking changes")


@pytest.mark.parametrize(
    ("lead", "kind"),
    [
        ("These are deprecated, and will be removed in 3.0:", "deprecated"),
        ("These were renamed or removed:", "changed"),
        ("The crank was removed in favour of:", "changed"),
    ],
)
def test_lists_that_are_not_of_removals(lead, kind):
    entries = entries_of(f"{lead}\n\n- `lever` with its long handle\n- `pedal` with its wide plate")
    assert [entry.kind for entry in entries if "handle" in entry.text or "plate" in entry.text] == [
        kind,
        kind,
    ]


@pytest.mark.parametrize(
    "table",
    [
        "=========  =========\nOld        New\n=========  =========\n"
        "``crank``  :func:`a`\n=========  =========",
        "+---------+---------+\n|Old      |New      |\n+=========+=========+\n"
        "|``crank``|:func:`a`|\n+---------+---------+",
        ".. list-table::\n   :header-rows: 1\n\n   * - Old\n     - New\n   * - ``crank``\n     - :func:`a`",
    ],
)
def test_a_table_in_a_topic_is_read_as_rows(table):
    body = f"Names have changed\n------------------\n\n{table}\n"
    assert texts_of(body, "NEWS.rst") == ["Names have changed\nOld – New\n- `crank` – `a`"]


def test_a_release_written_as_a_literal_block_has_entries():
    text = """
        What's new in Kiln 1.1
        ======================

        Sep 7, 2010
        -----------

        ::

            We are pleased to announce the release of Kiln 1.1.

            Bug fixes:
            * The fan turns the right way when it
              is cold outside.
            * The door shuts.
    """
    assert described(read(text, "v1.1.0.rst")) == [
        "1.1 2010-09-07",
        "  fixed: The fan turns the right way when it is cold outside.",
        "  fixed: The door shuts.",
    ]


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ("### Major Changes\n- Lids are square.\n### Patch Changes\n- Fix the fan", ["breaking", "fixed"]),
        ("### Major Changes\n- Lids are square.", ["changed"]),
        ("### Compatibility notes\n- Lids are square.", ["breaking"]),
        ("### Breaking changes in the oven\n#### New lids\n- Lids are square.", ["breaking"]),
        ("- Lids are square.\n\n  BREAKING CHANGE: round pots no longer fit.", ["breaking"]),
        ("- feat!(lid): square lids no longer fit", ["breaking"]),
        ("- **(SEMVER-MAJOR)** **lid**: square lids", ["breaking"]),
        ("### Dependencies\n#### Removed\n- clay 1.0", ["other"]),
        (
            "### Security\nAddressed two security issues.\n\n- The latch.\n- The lid.",
            ["other", "security", "security"],
        ),
        (" * **Bug Fix**\n  * The fan.", ["fixed"]),
    ],
)
def test_kinds_in_the_habits_of_tools(body, kinds):
    assert [
        "breaking" if "breaking" in entry.other_kinds else entry.kind for entry in entries_of(body)
    ] == kinds
