import datetime as dt

import pytest

from knowledge.errors import InputError
from knowledge.parsing import parse_body
from tests.parsing.reading import described, read, versions_of

DAY = dt.date(2031, 3, 19)


@pytest.mark.parametrize(
    ("title", "version"),
    [
        ("[1.2.0] - 2031-03-19", "1.2.0"),
        ("v1.2.0 (2031/03/19 21:10 +07:00)", "1.2.0"),
        ("V1.2 — March 19th, 2031", "1.2"),
        ("1.2.0/ 2031-03-19", "1.2.0"),
        ("1.2.0-2031-03-19", "1.2.0"),
        ("1.2.0 (20310319)", "1.2.0"),
        ("1.2.0 (19 Mar 31)", "1.2.0"),
        ("1.2.0 (2031-Mar-19)", "1.2.0"),
        ("1.2.0, Wednesday, the 19th of March, 2031", "1.2.0"),
        ("1.2.0 (19 mars 2031)", "1.2.0"),
        ("1.2.0 (19 de marzo de 2031)", "1.2.0"),
        ("1.2.0 (2031년 3월 19일)", "1.2.0"),
        ("1.2.0 2031-03-19T10:00:00Z", "1.2.0"),
        ("1.2.0 (19.03.2031)", "1.2.0"),
        ("1.2.0 (3/19/31)", "1.2.0"),
        ("1.2.0 (2031–03–19)", "1.2.0"),
        ("2031.03.19, Version 1.2.0 (Stable)", "1.2.0"),
        ("19.03.2031 - 1.2.0", "1.2.0"),
        ("2031-03-19 version 25.1 (C++/Java)", "25.1"),
        ("2031.3.0 (2031.03.19)", "2031.3.0"),
        ("Version 20310301 (2031-03-19)", "20310301"),
        ("kiln-1.2.0 (2031-03-19)", "1.2.0"),
        ("kiln2 1.2.0 (2031-03-19)", "1.2.0"),
        ("log4kiln-core_v1.2.0 (2031-03-19)", "1.2.0"),
        ("kiln-support 1.2.0 (2031-03-19)", "1.2.0"),
        ("@acme/kiln@1.2.0-next.3 (2031-03-19)", "1.2.0-next.3"),
        ("Kiln 1.2.0 for Clay 6.3.0 (2031-03-19)", "1.2.0"),
        ("Kiln 7.2 RC1   Released Wed Mar 19 12:00:00 IST 2031", "7.2-rc1"),
        ("Version 3.0, release candidate 2 (2031-03-19)", "3.0-rc2"),
        ("1.2.0 (BETA) 2031-03-19", "1.2.0"),
        ("1.2.0.post1 (2031-03-19)", "1.2.0.post1"),
        ("1.2.0+build.5 (2031-03-19)", "1.2.0+build.5"),
        ("5.8.0.M1(2031-03-19)", "5.8.0.M1"),
        ("Version 12 (2031-03-19)", "12"),
        ("v12 - 2031-03-19", "12"),
        ("[12] - 2031-03-19", "12"),
        ("Kiln 12 (2031-03-19)", "12"),
        ("CHANGES FROM 3.1b TO 3.1c, 19 March 2031", "3.1c"),
        ("Changes in 1.2 since 1.1 (2031-03-19)", "1.2"),
        ("1.1 -> 1.2 (2031-03-19)", "1.2"),
        ("v1.1.0...v1.2.0 (2031-03-19)", "1.2.0"),
        ("🎉 **1.2.0** <small>2031-03-19</small>", "1.2.0"),
        ("`1.2.0` (_2031-03-19_) {#v1-2-0}", "1.2.0"),
        ("1.2.0 - Support for 2.0 ovens - 2031-03-19", "1.2.0"),
        ("Released 1.2.0 on 2031-03-19 by Ada", "1.2.0"),
        ("Bugfix release 1.2.0: 2031-03-19", "1.2.0"),
        ("Update 1.2.0 (2031-03-19)", "1.2.0"),
        ("1\\.2\\.0 \\- 2031\\-03\\-19", "1.2.0"),
    ],
)
@pytest.mark.parametrize(
    "form", ["## {}\n\n- A timer.\n", "{}\n\n  * A timer.\n"], ids=["heading", "bare line"]
)
def test_title(title, version, form):
    (release,) = read(form.format(title)).releases
    assert (release.version, release.date) == (version, DAY)
    assert [entry.text for entry in release.entries] == ["A timer."]


@pytest.mark.parametrize(
    "line",
    [
        "*2031-03-19*",
        "Released on March 19, 2031.",
        "**Release date:** 19 March 2031",
        "> 19 March 2031",
        "* Released: 2031-03-19",
        "#### 2031-03-19",
        ":Date: March 19, 2031",
        "`2031-03-19`",
        "<sup>Released on **2031-03-19**</sup>",
        "📅 2031-03-19",
        "_Mar 19, 2031_ · [Diff](https://example.test/compare/a...b)",
    ],
)
def test_date_under_the_title_is_not_an_entry(line):
    assert described(read(f"## 1.2.0\n\n{line}\n\n- A timer.\n")) == [
        "1.2.0 2031-03-19",
        "  changed: A timer.",
    ]


@pytest.mark.parametrize(
    "line", ["- Clay bought before 2031-03-19 cracks.", "Support ends on 19 March 2031."]
)
def test_date_in_an_entry_is_not_the_releases(line):
    assert read(f"## 1.2.0\n\n{line}\n").releases[0].date is None


@pytest.mark.parametrize(
    ("other", "date"), [("25/01/2031", dt.date(2031, 4, 3)), ("01/25/2031", dt.date(2031, 3, 4))]
)
def test_whole_file_decides_day_or_month_first(other, date):
    notes = read(f"## 1.1 (03/04/2031)\n- a\n## 1.0 ({other})\n- b\n")
    assert (notes.releases[0].date, notes.warnings) == (date, ())


def test_ambiguous_date_is_not_guessed():
    notes = read("## 1.1 (03/04/2031)\n- a\n## 1.0 (02/02/2031)\n- b\n")
    assert [release.date for release in notes.releases] == [None, dt.date(2031, 2, 2)]
    assert notes.warnings[0].startswith("CHANGELOG.md, line 1: 03/04/2031 could be day or month first")


def test_impossible_day_warns_and_a_month_is_no_date():
    notes = read("## 1.1 (2031-02-30)\n- a\n## 1.0 (Jan 2031)\n- b\n")
    assert [release.date for release in notes.releases] == [None, None]
    assert ["not a day of the calendar" in warning for warning in notes.warnings] == [True]


@pytest.mark.parametrize(
    "heading",
    [
        "### Clay 2.0 support",
        "### Clay 2.0",
        "## Upgrading from 0.9",
        "## Migrating to 1.0",
        "### Bug fixes (in 0.9.3)",
        "### 1.1 Installing",
        "### Changes since 0.9",
        "### 0.9 compatibility",
        "### Current",
        "### Version 2 of the protocol",
        "## Version 0.x",
        "0.9 is the last to burn coal.",
        "- 0.9.1\n- 0.9.2",
        "Clay 2.0",
        "```\n## 0.9.0\n```",
        "<!--\n## 0.9.0\n-->",
        "- An example:\n\n  ## 0.9.0",
    ],
)
def test_mention_of_a_version_is_not_a_release(heading):
    assert versions_of(f"## 1.1.0\n- a\n\n{heading}\n\n- b\n\n## 1.0.0\n- c\n") == ["1.1.0", "1.0.0"]


def test_heading_depth_may_vary_with_the_size_of_the_release():
    text = "# [3.0.0](#3)\n### Features\n* a\n### 2.4.1\n### Bug Fixes\n* b\n## 2.4.0\n* c\n"
    assert described(read(text)) == ["3.0.0", "  added: a", "2.4.1", "  fixed: b", "2.4.0", "  changed: c"]


def test_underlined_headings_in_markdown():
    text = "2.2.0 / 2031-06-07\n------------------\n\n- a\n\n2.1.3\n=====\n- b\n---\n"
    assert described(read(text)) == ["2.2.0 2031-06-07", "  changed: a", "2.1.3", "  changed: b"]


def test_older_half_of_a_file_may_have_no_markup():
    new = "".join(f"## 2.{minor}.0\n\n- a\n\n" for minor in range(12))
    old = "".join(f"Version 1.{minor}.0\n\n- b\n\n" for minor in range(4))
    assert len(versions_of(new + old)) == 16


def test_project_may_change_its_name():
    text = "".join(f"# kiln 2.{minor}\n- a\n" for minor in range(4)) + "# Brick Oven 1.0\n- b\n"
    assert versions_of(text)[-1] == "1.0"


def test_project_may_be_named_like_a_verb():
    assert len(versions_of("".join(f"# migrate 2.{minor}\n- a\n" for minor in range(4)))) == 4


def test_unclosed_fence_does_not_swallow_releases():
    text = "## 1.2\n- a\n```sh\nfire\n## 1.1\n- b\n```sh\ncool\n```\n## 1.0\n- c\n"
    assert versions_of(text) == ["1.2", "1.1", "1.0"]


def test_flags():
    text = "## [6.0.0-rc.2]\n- a\n## [5.9.0] - 2031-09-02 [YANKED]\n- b\n## 5.8 (Pre-release)\n- c\n"
    flags = [(release.version, release.prerelease, release.yanked) for release in read(text).releases]
    assert flags == [("6.0.0-rc.2", True, False), ("5.9.0", False, True), ("5.8", True, False)]


@pytest.mark.parametrize(
    "title", ["[Unreleased]", "kiln (development version)", "Next", "master (unreleased)"]
)
def test_unreleased(title):
    assert versions_of(f"## {title}\n- a\n## 1.0\n- b\n") == [None, "1.0"]


def test_repeated_and_joint_headings():
    text = "## kiln 1.2\n- a\n## libkiln v1.2.0 (2031-03-19)\n- b\n## 1.1 and 1.0.9\n- c\n"
    assert described(read(text)) == [
        *("1.2.0 2031-03-19", "  changed: a", "  changed: b"),
        *("1.1", "  changed: c", "1.0.9", "  changed: c"),
    ]


def test_footer_is_not_the_oldest_releases():
    text = "## [0.1.0]\n- Day delivery.\n\n[0.1.0]: https://example.test/1\n\n## License\nAll yours.\n"
    assert described(read(text)) == ["0.1.0", "  changed: Day delivery."]


def test_links():
    text = "## [1.1](https://example.test/a/b/releases/tag/v1.1)\n- a\n## 1.0\n- b\n"
    own, shared = read(text, url="https://example.test/notes").releases
    assert own.url == own.entries[0].url == "https://example.test/a/b/releases/tag/v1.1"
    assert shared.url == shared.entries[0].url == "https://example.test/notes#:~:text=1.0"
    page = read('<h2 id="v1">1.0</h2><p>a</p>', "notes.html", url="https://example.test/notes")
    assert page.releases[0].url == "https://example.test/notes#v1"


def test_one_releases_notes_need_a_version():
    text = "### Fixed\n- The fan.\n\n### Clay 2.0\n- Accepted.\n"
    with pytest.raises(InputError, match=r"notes\.md: no releases found.*--version.*--date"):
        read("### Fixed\n- The fan.\n", "notes.md")
    assert described(read(text, version="v1.2rc1", date=DAY)) == [
        *("1.2rc1 2031-03-19 prerelease", "  fixed: The fan.", "  changed: Accepted."),
    ]


def test_version_given_for_notes_that_have_their_own():
    assert "the notes say 1.0" in read("## 1.0\n- a\n", version="2.0").warnings[0]
    with pytest.raises(InputError, match="holds 2 releases"):
        read("## 1.1\n- a\n## 1.0\n- b\n", version="1.1")


def test_body_from_a_forge():
    body = (
        "# v2.0.0\r\n## What's Changed\r\n* Fix the fan by @ada in https://example.test/acme/kiln/pull/7\r\n"
        "## New Contributors\r\n* @ada made their first contribution in https://example.test/acme/kiln/pull/7\r\n"
        "\r\n**Full Changelog**: https://example.test/acme/kiln/compare/v1...v2"
    )
    (entry,) = parse_body(body, url="https://example.test/r", repository="https://example.test/acme/kiln")
    assert (entry.kind, entry.text, entry.url) == ("fixed", "Fix the fan (#7)", "https://example.test/r")
    assert entry.ref_urls == (("#7", "https://example.test/acme/kiln/pull/7"),)
    assert parse_body("") == parse_body("**Full Changelog**: https://example.test/c") == ()
