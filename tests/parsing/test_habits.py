"""Less usual ways of dating a release, labelling a change and signing it."""

import datetime as dt

import pytest

from tests.parsing.reading import described, entries_of, read, texts_of, versions_of

DAY = dt.date(2031, 3, 19)


@pytest.mark.parametrize(
    "lines",
    [
        "(bugfix release, released on March 19th 2031)",
        "Kiln 1.2.0 was released on 19 March 2031, after a long winter.",
        ":release-date: 2031-03-19 8:15 P.M GMT+6\n:release-by: Ada Smith",
        "*March 19, 2031* | Ash and embers",
        "One.\n\nTwo.\n\nThree.\n\nFour.\n\nRelease date: 19 March 2031",
        "19 marca 2031",
        "2031, March 19",
    ],
)
def test_date_under_the_title(lines):
    (release,) = read(f"1.2.0\n=====\n\n{lines}\n\n- A fan.\n", "NEWS.rst").releases
    assert release.date == DAY
    assert "Ada" not in str(release.entries)


@pytest.mark.parametrize(
    "line", ["Needs Clay, which was released on 19 March 2031.", "19 March 2031 is when support ends."]
)
def test_another_things_date_is_not_the_releases(line):
    assert read(f"## 1.2.0\n\n{line}\n").releases[0].date is None


@pytest.mark.parametrize(
    "sign_off",
    [
        "The Kiln and Oven Packaging Team of the North <a@example.test>  Wed, 19 Mar 2031 10:00:00 +0000",
        "Ada <a@example.test>  19 Mar 2031 10:00:00 +0000",
        "Ada <a@example.test>  Wed Mar 19 10:00:00 2031",
    ],
)
def test_old_debian_stanzas(sign_off):
    text = f"kiln (0.1-1); priority=LOW\n\n  * A fan.\n\n -- {sign_off}\n"
    assert described(read(text, "changelog")) == ["0.1-1 2031-03-19", "  changed: A fan."]


def test_html_time_and_badges():
    page = '<h2>1.2</h2><time datetime="2031-03-19">Mar 19</time><li><span class="label">New</span>A fan'
    assert described(read(page, "notes.html")) == ["1.2 2031-03-19", "  added: A fan"]


def test_unreleased_in_place_of_a_date():
    assert described(read("## 1.2\n\nUnreleased\n\n- A fan.\n")) == ["1.2 prerelease", "  changed: A fan."]


@pytest.mark.parametrize("heading", ["#### V8 11.3", "## Clay 3.12", "## Semantic Versioning 2.0.0"])
def test_another_products_version_opens_no_release(heading):
    text = f"## 1.4.0\n- a\n{heading}\n- b\n## 1.3.0\n- c\n## 1.2.0\n- d\n"
    assert versions_of(text) == ["1.4.0", "1.3.0", "1.2.0"]


@pytest.mark.parametrize(
    "title", ["1.2.0 to be used with Clay (2031-03-19)", "Changes leading to 1.2.0", "Kiln 1.2.0 is here!"]
)
def test_wordy_titles(title):
    assert versions_of(f"## 1.3.0\n- a\n## {title}\n- b\n") == ["1.3.0", "1.2.0"]


def test_oldest_releases_as_a_dated_list():
    text = "## 0.9\n- a\n## 0.8\n- b\n\n* 0.5 (2030-02-14)\n  * c\n* 0.4 (2029-02-14)\n  * d\n"
    assert versions_of(text) == ["0.9", "0.8", "0.5", "0.4"]


def test_releases_and_changes_in_one_flat_list():
    text = "* :release:`2.1.0 <2031-03-19>`\n* :feature:`20` A fan.\n* :bug:`- major` The door stuck.\n"
    assert described(read(text, "changes.rst")) == [
        *("2.1.0 2031-03-19", "  added: A fan. (#20) <#20>", "  fixed: The door stuck."),
    ]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("- |Fix| The door.", "fixed"),
        ("- {{ Feature }} The door.", "added"),
        ("- (Fix) The door.", "fixed"),
        ("- [FIX][core] The door.", "fixed"),
        ("- `[core]` [**BREAKING**] The door.", "breaking"),
        ("- The door. [BREAKING]", "breaking"),
        ("- BREAKING - The door.", "breaking"),
        ("- 🐛 The door.", "fixed"),
        ("| [a1b2c3d](https://example.test/commit/a1b2c3d) | fix | The door. |", "fixed"),
        ("### Deprecations (removal in a year)\n- The door.", "deprecated"),
        ("### Additional changes\n- The door.", "changed"),
        ("### Known caveats\n- The door.", "known_issue"),
    ],
)
def test_labels(body, kind):
    (entry,) = entries_of(body)
    assert entry.kind == kind
    assert "The door." in entry.text


def test_a_doubled_backtick_spoils_nothing_after_it():
    body = "- The door (:pull:`12``). by `Ada Smith <https://example.test/ada>`_.\n"
    assert texts_of(body, "NEWS.rst") == ["The door (#12)."]


def test_a_dropdown_is_not_part_of_the_topic_above():
    body = "Better performance of fans\n---\n\nThey spin.\n\n.. dropdown:: More changes\n\n  - Fix the door\n"
    assert entries_of(body, "NEWS.rst")[-1].kind == "fixed"


def test_refs_aligned_in_a_column_start_entries():
    assert texts_of("  #7 #8  The door\n     #9  The fan\n", "NEWS") == ["The door (#7 #8)", "The fan (#9)"]


@pytest.mark.parametrize(
    "credit",
    [
        " by Ada Smith",
        " By Ada Smith and Bo Li",
        ", thanks Ada Smith for the report",
        " Thanks ada for the report.",
        " Patch by Ada S. and Bo Li.",
        ", thanks ada",
        " Thanks to the 2 contributors to this release: Ada Smith, Bo Li",
        "\n\n  -- by :user:`ada`",
    ],
)
def test_credits_go(credit):
    assert texts_of(f"- The door shuts (#12){credit}\n", "NEWS.rst") == ["The door shuts (#12)"]


@pytest.mark.parametrize(
    "text",
    ["It is quick, thanks to Clay.", "Shelves are sorted by Glaze Type.", "`[kiln]` sections are read."],
)
def test_what_only_looks_like_a_credit_or_a_label_stays(text):
    assert texts_of(f"- {text}\n") == [text]


def test_a_credit_that_cites_leaves_only_its_reference():
    assert texts_of("- The door shuts. Contributed by @ada in #12\n", "NEWS.md") == ["The door shuts. (#12)"]


@pytest.mark.parametrize("version", [None, "2.0"])
def test_a_file_of_breaking_changes_whether_or_not_it_names_the_version(version):
    text = ("" if version else "## 2.0\n\n") + "- The shelves are metric.\n"
    (release,) = read(text, "BREAKING_CHANGES.md", version=version).releases
    assert [entry.kind for entry in release.entries] == ["breaking"]


def test_a_relative_link_in_html_is_kept():
    (entry,) = entries_of('- Moved the <a href="fan.md">fan</a>.', url="https://example.test/docs/news.md")
    assert entry.links == (("fan", "https://example.test/docs/fan.md"),)


@pytest.mark.parametrize(
    ("directive", "said"),
    [
        ("{warning} Hot!\n:class: wide\n\nMind the door.", ["Fixed the fan.", "Hot!", "Mind the door."]),
        ("{toctree}\nolder", ["Fixed the fan."]),
        ("{code-block} python\nfire()", ["Fixed the fan.\n```\nfire()\n```"]),
    ],
)
def test_myst_directives_hold_text_or_code_or_nothing(directive, said):
    assert texts_of(f"- Fixed the fan.\n\n```{directive}\n```\n") == said


def test_headings_that_are_indented_ever_further():
    body = "".join(f"{' ' * depth}Shelf:\n\n{' ' * depth}- Fixed fan {depth}.\n\n" for depth in range(600))
    assert len(entries_of(body, "NEWS")) == 600
