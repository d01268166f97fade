"""Notes in odd places, numberings that were given up, and versions that never came out."""

import pytest

LOG = "### 3.1.0\n- Fixed the lid.\n\n### 3.0.0\n- Added a pan.\n"


@pytest.fixture
def widget(forge):
    repo = forge.repo("acme/widget")
    repo.tag("v3.0.0", "2030-02-01")
    repo.tag("v3.1.0", "2030-05-01")
    return repo


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("README.md", f"# Widget\n\n## Install 3.1.0\nUnpack.\n\n## Changelog\n\n{LOG}\n## Licence\nFree.\n"),
        ("README.md", f"## Release history\n\n{LOG.replace('###', '##')}\n## Licence\nFree.\n"),
        (
            "README.rst",
            "Widget\n======\n\nChanges\n-------\n\n3.1.0\n~~~~~\n\n- Fixed the lid.\n\n"
            "3.0.0\n~~~~~\n\n- Added a pan.\n\nLicence\n-------\n\nFree.\n",
        ),
        ("sites/www/changelog.md", LOG),
        ("web/content/about/changelog.md", LOG),
    ],
)
def test_notes_in_a_readme_or_deep_in_a_site(path, text, widget, sources, kb):
    widget.files = {path: text}
    assert sources.add("acme/widget").found == (path,)
    texts = [[entry.text for entry in kb.entries(release.id)] for release in kb.releases("widget")]
    assert texts == [["Fixed the lid."], ["Added a pan."]]


def test_a_readme_without_a_changelog_is_no_notes(widget, sources):
    widget.files = {"README.md": f"# Widget\n\n## Upgrading\n\n{LOG}"}
    assert sources.add("acme/widget").found == ("tags",)


@pytest.mark.parametrize(
    ("tags", "latest"),
    [
        ("22.08:2022-08 22.12:2022-12 8.6.1:2022-11 9.0.0:2023-03", "9.0.0"),
        ("2.5:2021-08 3.0.2:2022-05 0.4.0:2023-12 0.5.0:2024-03", "0.5.0"),
        ("22.13.0:2025-01 22.14.0:2025-02 20.19.0:2025-03", "22.14.0"),
        ("1.0.0:2020-01 2.0.0:2021-01 1.1.0:2023-01 1.2.0:2024-01", "2.0.0"),
        ("1.0.0:2020-01 0.1.0:2023-01 0.2.0:2023-01", "1.0.0"),
        ("0.19.0:2021-04 21.06:2021-06 21.08:2021-08", "21.08"),
    ],
)
def test_the_latest_follows_the_present_numbering(tags, latest, forge, sources, kb):
    repo = forge.repo("acme/widget")
    for version, month in (each.split(":") for each in tags.split()):
        repo.tag(version, f"{month}-01")
    sources.add("acme/widget")
    assert kb.latest("widget").version == latest


def test_a_heading_that_was_never_tagged_points_to_the_next_release(widget, sources, kb):
    widget.files = {"CHANGELOG.md": f"### 3.0.1 (2030-03-01)\n- Fixed the whistle squeak.\n\n{LOG}"}
    sources.add("acme/widget")
    assert (
        "the next good release is 3.1.0" in kb.ask("when was the whistle squeak fixed in widget?").remarks[0]
    )


def test_a_tag_pattern_changes_a_followed_source(widget, sources, kb):
    widget.tag("core-v0.4.0", "2030-06-01")
    sources.add("acme/widget")
    sources.add("acme/widget", tag_pattern="core-*")
    assert [(each.project, each.tag_pattern) for each in sources.statuses()] == [("widget", "core-*")]
    assert [release.version for release in kb.releases("widget")] == ["0.4.0"]
