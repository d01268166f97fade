"""Files named for a version, release pages, releases still to come, and the place of each in its file."""

import datetime as dt

import pytest

from knowledge.parsing import NoReleasesError, parse_body
from tests.parsing.reading import described, read, versions_of


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("releases/1.1.0.md", "1.1.0"),
        ("doc/release/1.26.0-notes.rst", "1.26.0"),
        ("whats_new_3.5.0.rst", "3.5.0"),
        ("v2.0.0-rc.1.md", "2.0.0-rc.1"),
        ("guides/7_0_release_notes.md", "7.0"),
        ("notes/2.1/index.md", "2.1"),
        ("C:\\notes\\4.2.1.txt", "4.2.1"),
        ("https://example.test/doc/kiln1.22?lang=en", "1.22"),
    ],
)
def test_version_in_the_files_name(name, version):
    assert versions_of("- Fixed the lid rattle.\n", name) == [version]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("template.md", "- (what changed)"),
        ("http://127.0.0.1/", "Nothing to see."),
        ("1234.bugfix.rst", "Fixed the lid."),
        ("kiln-1.2/CHANGELOG.md", "- Fixed the lid."),
        ("blog/2031-03-09-pots.md", "- Fixed the lid."),
        ("CHANGELOG-1.2.x.md", "- Fixed the lid."),
        ("CHANGELOG-1.2.md", "Older notes can be found in the [changelog](https://example.test/old)."),
        ("1.2.rst", ".. toctree::\n\n   1.2.1\n"),
        ("releases.md", "# Making a release\n\n## 1. Bump\n\nRaise it.\n\n### 2.1 Sign it\n\nUse the key.\n"),
        ("releases.md", "# Steps\n\n### 2.1 Sign it\n\nUse the key.\n\n### 2.2 Push it\n\nPush the tag.\n"),
        ("RELEASE.md", "# Release process\n\nWrite a heading like this one.\n\n## 1.2.3\n\n- A change.\n"),
    ],
)
def test_not_a_releases_notes(name, text):
    with pytest.raises(NoReleasesError):
        read(text, name)


@pytest.mark.parametrize(
    ("name", "front"),
    [
        ("blog/2031-03-09-3.5.0.md", '---\ntitle: "Kiln 3.5: square lids"\n---'),
        ("blog/square-lids.md", "---\ntitle: Kiln 3.5.0 is out!\ndate: 2031-03-09T10:00:00Z\n---"),
        ("blog/square-lids.md", '+++\ntitle = "Announcing Kiln 3.5.0"\ndate = 2031-03-09\n+++'),
    ],
)
def test_a_blog_post(name, front):
    text = f"{front}\n\nimport Tabs from '@theme/Tabs';\n\n## Clay 4.5 {{#clay}}\n\nIt is now accepted.\n"
    assert described(read(text, name)) == ["3.5.0 2031-03-09", "  changed: Clay 4.5 ⏎ It is now accepted."]


def test_a_post_with_a_patch_release_at_its_end():
    text = "---\ntitle: Kiln 3.5\n---\n## Added\n- A lid.\n## Fixed\n- The fan.\n## 3.5.1\n- The door.\n"
    assert versions_of(text, "post.md") == ["3.5", "3.5.1"]


def test_sections_of_a_named_file_may_name_versions():
    text = "## Kiln 4.2\n## Removed in 4.2\n- The crank.\n## Python 3.12\n- It runs.\n"
    assert described(read(text, "4.2.md")) == ["4.2", "  removed: The crank.", "  changed: It runs."]


def test_a_file_named_for_a_series_keeps_its_releases():
    text = "## 1.2.1\n- a\n## 1.2.0\n- b\n## 1.1.9\n- c\n"
    assert versions_of(text, "CHANGELOG-1.2.md") == ["1.2.1", "1.2.0", "1.1.9"]


@pytest.mark.parametrize("name", ["backup-2031.3.md", "CHANGELOG-2.0.md"])
def test_a_changelog_is_one_whatever_number_its_name_has(name):
    assert versions_of("## 0.9\n- a\n## 0.8\n- b\n", name) == ["0.9", "0.8"]


def test_a_title_copied_from_the_last_release():
    notes = read("Kiln v2.30.2 Release Notes\n=====\n\n * The fan.\n", "2.30.3.txt")
    assert described(notes) == ["2.30.3", "  changed: The fan."]
    assert notes.warnings == ("2.30.3.txt: the title says 2.30.2, but the notes are read as 2.30.3.",)


def test_a_patch_release_on_its_series_page():
    text = """
        What's new in kiln 3.15
        =======================

        New features
        ------------

        * A timer.

        3.15.1 bug fix release
        ----------------------

        * Fixed the fan.

        Deprecations
        ------------

        * The crank.
    """
    assert described(read(text, "3.15.rst")) == [
        *("3.15", "  added: A timer.", "  deprecated: The crank."),
        *("3.15.1", "  fixed: Fixed the fan."),
    ]


def test_pre_releases_that_label_parts_of_a_release_are_not_releases():
    parts = "".join(f"4.0.0b{number}\n\n* Change {number}\n\n" for number in (1, 2, 3))
    (release,) = read(f"Release 4.0.0\n=====\n\nBugs fixed\n-----\n\n{parts}", "CHANGES.rst").releases
    assert (release.version, len(release.entries)) == ("4.0.0", 3)


@pytest.mark.parametrize("title", ["kiln 1.1 && 1.0.9", "kiln 1.1 and kiln 1.0.9"])
def test_two_versions_in_a_title(title):
    assert versions_of(f"## {title}\n- a\n") == ["1.1", "1.0.9"]


def test_another_packages_sections_are_left_out_on_request():
    text = (
        "".join(f"## kiln 1.{n}\n- own\n## kilnlib 0.{n}\n- other\n" for n in (3, 2, 1))
        + "## oven 0.0.1\n- a\n"
    )
    assert len(read(text).releases) == 7
    assert [each.version for each in read(text, package="kiln").releases] == ["1.3", "1.2", "1.1", "0.0.1"]


OLDER = "## 3.0.0 - 2025-02-01\n### Breaking\n- Removed the crank.\n"


@pytest.mark.parametrize(
    ("body", "texts"),
    [
        (f"# Changes\n\n## Unreleased\n- Next.\n## 3.1.0 - 2025-05-01\n### Fixed\n- Own.\n{OLDER}", ["Own."]),
        (f"## 3.2.0\n- Later.\n## v3.1.0\n- Own.\n## 3.1.0rc1\n- Early.\n{OLDER}", ["Own.", "Early."]),
        (f"## Unreleased\n- Own.\n{OLDER}", ["Own."]),
        (f"## 3.0.1\n- Older.\n{OLDER}", []),
        ("## kiln-cli 3.1.0\n- Own.\n## kiln-core 0.4.0\n- Too.\n", ["Own.", "Too."]),
        ("### Fixed\n- Own.\n### Python 3.12\n- Too.\n", ["Own.", "Too."]),
    ],
)
def test_a_body_contributes_its_own_section_only(body, texts):
    assert [entry.text for entry in parse_body(body, version="3.1.0")] == texts


@pytest.mark.parametrize(
    "title",
    [
        "[1.2.0] - xxxx-xx-xx",
        "1.2.0 - YYYY-MM-DD",
        "1.2.0 (2031-??-??)",
        "v1.2.0 (TBC)",
        "1.2.0 (2031-TBD)",
        "1.2.0 - WIP",
        "1.2.0 (not yet released)",
        "Release 1.2.0 (in development)",
        "What's new in 1.2.0 (Month XX, 2031)",
        "Kiln 1.2.0 release notes - UNDER DEVELOPMENT",
        "1.2.0\n\nUnreleased",
        "1.2.0\n\n**Release date:** TBD",
        "1.2.0\n\n*Expected May 7, 2031*",
        "1.2.0\n\nKiln 1.2.0 is not released yet!",
    ],
)
def test_a_placeholder_marks_a_release_as_planned(title):
    planned, out = read(f"## {title}\n\n- A timer.\n\n## 1.1.0\n\n- A lid.\n").releases
    assert (planned.version, planned.planned, planned.date, out.planned) == ("1.2.0", True, None, False)
    assert [entry.text for entry in planned.entries] == ["A timer."]


@pytest.mark.parametrize("title", ["1.2.0 - Draft mode", "1.2.0 (WIP) - 2021-03-09", "1.2.0\n\n### Planned"])
def test_what_is_no_placeholder(title):
    assert not read(f"## {title}\n\n- A timer.\n").releases[0].planned


def test_a_struck_out_title_is_a_withdrawn_release():
    (release,) = read("## ~~1.2.0~~ - 2021-03-09\n- A timer.\n").releases
    assert (release.version, release.date, release.yanked) == ("1.2.0", dt.date(2021, 3, 9), True)


@pytest.mark.parametrize(
    ("name", "title", "place"),
    [
        ("CHANGELOG.md", "## [1.2.0] - 2021-03-09", "#120---2021-03-09"),
        ("CHANGELOG.md", "## [v1.2.0](https://example.test/compare/a...b) (2021-03-09)", "#v120-2021-03-09"),
        ("CHANGES.rst", "Version 1.2.0\n-------------", "#version-120"),
        ("CHANGES.rst", ".. changelog::\n    :version: 1.2.0", "#:~:text=1.2.0"),
        ("NEWS", "Kiln 1.2.0-rc1 (2021-03-09)", "#:~:text=Kiln%201.2.0%2Drc1"),
    ],
)
def test_a_release_links_to_its_place_in_the_file(name, title, place):
    url = f"https://example.test/acme/kiln/blob/main/{name}"
    (release,) = read(f"Changes\n\n{title}\n\n- A timer.\n", name, url=url).releases
    assert release.url == release.entries[0].url == url + place
