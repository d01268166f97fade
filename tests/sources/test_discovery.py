"""Which paths are taken for notes. Nothing is read here."""

from pathlib import PurePosixPath

import pytest

from knowledge.sources.discovery import Finder, Scope
from knowledge.sources.file_names import lists_dependencies
from knowledge.sources.trees import EntryKind, ListedTree, TreeEntry


def finder(*paths, repository="widget"):
    entries = {path: TreeEntry(EntryKind.FILE) for path in paths}
    folders = {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}
    entries |= dict.fromkeys(folders, TreeEntry(EntryKind.FOLDER))
    return Finder(ListedTree(entries, None), Scope(repository))


def paths(candidates):
    return [candidate.path for candidate in candidates]


@pytest.mark.parametrize(
    "path",
    [
        "CHANGELOG_ARCHIVE.md",
        "CHANGELOG-pre-v1.10.md",
        "CHANGELOG.en-US.md",
        "00-RELEASENOTES",
        ".github/CHANGELOG-v4.md",
        ".changelog-archive/CHANGELOG.07.md",
        "CHANGELOG/CHANGELOG-1.28.md",
        "changelogs/0.1.x.md",
        "relnotes/v1.0.0.md",
        "release-notes/VERSION-2.x",
        "releases/2031.03.1.md",
        "releases/2.1/index.md",
        "Documentation/RelNotes/1.5.0.1.adoc",
        "Misc/NEWS.d/3.12.0a1.rst",
        "doc/whats-new.rst",
        "doc/whats_new/older_versions.rst",
        "doc/changelogs/CHANGELOG_V20.md",
        "doc/release/release_3.1.rst",
        "doc/source/release/1.26.0-notes.rst",
        "doc/build/changelog/changelog_14.rst",
        "doc/users/prev_whats_new/whats_new_3.5.0.rst",
        "doc/api/prev_api_changes/api_changes_3.5.0.rst",
        "changelogs/2031.md",
        "changelogs/3.x.md",
        "docs/releases/4.2.1.txt",
        "docs/about/release-notes.md",
        "docs/en/docs/release-notes.md",
        "docs/changelog/index.md",
        "docs/source/release/version0.14.0.rst",
        "docs/widget/source/docs/releases/3.0.0.rst",
        "guides/source/7_0_release_notes.md",
        "widget/CHANGELOG.md",
        "packages/widget/CHANGELOG-pre-5.md",
        "packages/@acme/widget/CHANGELOG.md",
        "crates/widget/docs/changes.rst",
    ],
)
def test_notes_are_found(path):
    assert paths(finder(path, "README.md").likely()) == [path]


@pytest.mark.parametrize(
    "path",
    [
        "RELEASING.md",
        "VERSION",
        "history.py",
        "docs/release-process.md",
        "docs/history-design-future.md",
        "docs/writing-release-notes.md",
        "docs/releases/template.rst",
        "docs/releases/security.txt",
        "docs/_build/html/changelog.html",
        "docs/versioned_docs/changelog.md",
        "doc/release/upcoming_changes/28574.new_feature.rst",
        "doc/users/next_whats_new/1.2.rst",
        "changelog/12345.txt",
        "changelog/123.bugfix.rst",
        "changelog_unreleased/css/19345.md",
        "news/fancy-indexing.rst",
        "Misc/NEWS.d/next/1.2.rst",
        "vendor/widget/CHANGELOG.md",
        "third_party/zlib/ChangeLog",
        "node_modules/widget/CHANGELOG.md",
        "tests/widget/CHANGELOG.md",
        "website/blog/2031-04-09-plugin-php-0.1.md",
    ],
)
def test_other_files_are_not_even_fetched(path):
    found = finder(path)
    assert found.likely() + found.doubtful() + found.siblings() == []


@pytest.mark.parametrize(
    "path",
    [
        "RELEASE.md",
        "Pro-Changes.md",
        "docs/news_pool.rst",
        "docs/gears/CHANGELOG.md",
        "debian/changelog",
        "news/42.rst",
        "changelog/1234.1.rst",
        "user_guide_src/source/changelogs/v4.5.0.rst",
    ],
)
def test_a_doubtful_file_must_prove_itself(path):
    found = finder(path)
    assert (found.likely(), paths(found.doubtful())) == ([], [path])


def test_a_translation_is_passed_over():
    found = finder("docs/en/changelog.md", "docs/zh-hant/changelog.md")
    assert paths(found.likely() + found.doubtful()) == ["docs/en/changelog.md"]


@pytest.mark.parametrize(
    ("repository", "own", "other"),
    [
        ("torch-kiln", "src/kiln/torch/CHANGELOG.md", "src/kiln/fabric/CHANGELOG.md"),
        ("kiln.js", "packages/kiln/CHANGELOG.md", "packages/create-kiln/CHANGELOG.md"),
        ("kiln", "kiln/CHANGELOG.md", "kiln-util/CHANGELOG.md"),
    ],
)
def test_a_packages_own_folder(repository, own, other):
    found = finder(own, other, repository=repository)
    assert (paths(found.likely()), paths(found.siblings())) == ([own], [other])


def test_the_live_file_comes_first_and_then_the_newest():
    ordered = ["NEWS", "ChangeLog", "releases/1.10.md", "releases/1.9.md"]
    assert paths(finder(*sorted(ordered)).likely()) == ordered


def test_a_list_of_commits_yields_to_the_written_notes():
    written, listed = "doc/release/2.0.1-notes.rst", "doc/changelog/2.0.1-changelog.rst"
    assert paths(finder(written, listed).likely()) == [written]
    assert paths(finder(listed).likely()) == [listed]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/app/requirements.txt", True),
        ("dev-requirements.in", True),
        ("requirements/base.txt", True),
        ("uv.lock", True),
        ("web/package-lock.json", True),
        ("go.mod", True),
        ("requirements/CHANGELOG.md", False),
        ("2.7.0.txt", False),
    ],
)
def test_lists_of_dependencies(path, expected):
    assert lists_dependencies(path) is expected
