"""The same rules find the notes on GitHub, on GitLab and in a checkout."""

import pytest

from knowledge import InputError
from knowledge.sources.tags import TAGS_ALONE
from tests.fakes.forge import Page
from tests.sources.conftest import Checkout

GUIDE = "# Making a release\n\n### 2.1 Sign it\n\nUse the key.\n\n### 2.2 Push it\n\nPush.\n"


def log(*versions, about="gears"):
    return "".join(f"## {version}\n- Mended the {about} of {version}\n\n" for version in versions)


def tag_all(repo, *names):
    for day, name in enumerate(names, 1):
        repo.tag(name, f"2031-01-{day:02}")


def test_a_folder_with_a_file_for_each_release(repo, follow, kb, texts, news):
    repo.files = {
        "docs/releases/1.0.0.md": "- Added a pan.",
        "docs/releases/1.1.0.md": "- Fixed the lid rattle.",
        "docs/releases/template.md": "- (what changed)",
        "docs/releases/index.md": "- [1.0.0](1.0.0.md)",
    }
    report = follow()
    assert (kb.coverage("widget"), texts("1.1.0")) == ((2, 2), ["Fixed the lid rattle."])
    assert report.outcome.warnings == ("Skipped the template docs/releases/template.md.",)
    repo.files["docs/releases/1.2.0.md"] = "- Added a whistle."
    assert (follow().found, news()) == (("3 files under docs/releases/",), ["1.2.0"])


def test_a_folder_with_a_file_for_each_series(repo, follow, held):
    repo.files = {
        "CHANGELOG/README.md": "- [3.x](CHANGELOG-3.md)\n",
        "CHANGELOG/CHANGELOG-3.md": log("3.1.0", "3.0.0"),
        "CHANGELOG/CHANGELOG-2.md": log("2.0.0"),
    }
    assert (follow().outcome.warnings, held()) == ((), ["3.1.0", "3.0.0", "2.0.0"])


def test_a_release_in_several_files(repo, follow, texts):
    repo.files = {
        "doc/api_changes/api_changes_3.5.0/removals.rst": "- Removed the crank.",
        "doc/whats_new/whats_new_3.5.0.rst": "- Added a motor.",
    }
    follow()
    assert sorted(texts("3.5.0")) == ["Added a motor.", "Removed the crank."]


def test_an_archive_that_appears_is_history(repo, follow, held, news):
    repo.files = {"CHANGELOG.md": log("2.1.0", "2.0.0")}
    follow()
    repo.files = {"CHANGELOG.md": log("2.1.0"), "CHANGELOG_OLD.md": log("2.0.0", "1.1.0", "1.0.0")}
    follow()
    assert (held(), news()) == (["2.1.0", "2.0.0", "1.1.0", "1.0.0"], [])


@pytest.mark.parametrize(
    "stub",
    [
        "Moved to attic/story.md.",
        "See [the story](./attic/story.md#top).",
        "See https://github.com/acme/widget/blob/main/attic/story.md",
        ".. include:: attic/story.md\n",
        ".. toctree::\n   :maxdepth: 1\n\n   attic/story\n",
    ],
)
def test_a_stub_is_followed(stub, repo, follow, held):
    repo.files = {"CHANGELOG.md": stub, "attic/story.md": log("1.0.0")}
    report = follow()
    assert (report.found, report.outcome.warnings, held()) == (("attic/story.md",), (), ["1.0.0"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_stub_is_read_however_it_was_saved(encoding, forge, sources):
    stub = "Déplacé : attic/story.md\r\n".encode(encoding)
    forge.repo("acme/widget").files = {"CHANGELOG.md": stub, "attic/story.md": log("1.0.0")}
    assert sources.add("acme/widget").found == ("attic/story.md",)


def test_a_move_leaves_a_pointer_and_no_stale_copy(repo, follow, held, news):
    repo.files = {"CHANGELOG.md": "## Unreleased\n- Added a whistle\n\n" + log("3.1.0")}
    follow()
    repo.files = {"CHANGELOG.md": "Moved to docs/changelog.md\n", "docs/changelog.md": log("3.2.0", "3.1.0")}
    report = follow()
    assert (report.error, report.outcome.warnings, report.found) == (None, (), ("docs/changelog.md",))
    assert (held(), news()) == (["3.2.0", "3.1.0"], ["3.2.0"])


def test_a_deleted_changelog_keeps_its_notes(repo, follow, sources, held):
    repo.files = {"CHANGELOG.md": log("1.0.0"), "README.md": ""}
    follow()
    del repo.files["CHANGELOG.md"]
    assert (follow().error, held()) == (None, ["1.0.0"])
    assert "CHANGELOG.md has gone" in sources.statuses()[0].warnings[0]


def test_a_symbolic_link_is_followed_within_the_repository(repo, follow, held):
    repo.files, repo.links = {"attic/story.md": log("1.0.0")}, {"CHANGELOG.md": "attic/story.md"}
    assert (follow().found, held()) == (("attic/story.md",), ["1.0.0"])


def test_nothing_leads_out_of_the_repository(repo, follow, held, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/CHANGELOG.md").write_text(log("9.0.0"))
    repo.files = {"NEWS.md": log("1.0.0"), "HISTORY.md": "See ../outside/CHANGELOG.md and docs/CHANGELOG.md"}
    repo.links = {"CHANGELOG.md": "../outside/CHANGELOG.md", "docs": "../outside"}
    repo.links["CHANGES.md"] = str(tmp_path / "outside/CHANGELOG.md")
    assert "leads out of the repository" in follow().outcome.warnings[0]
    assert held() == ["1.0.0"]


def test_notes_on_maintenance_branches(repo, follow, kb, texts, news):
    repo.files = {"00-RELEASENOTES": "This branch has no notes."}
    repo.tag("1.0.0", "2031-01-01")
    repo.tag("1.0.1", "2031-01-02", {"00-RELEASENOTES": log("1.0.1", "1.0.0")})
    repo.tag("1.2.0", "2031-01-03", {"00-RELEASENOTES": log("1.2.0")})
    report = follow()
    assert (report.found, report.outcome.warnings) == (("the files at 2 tags",), ())
    assert (kb.coverage("widget"), news()) == ((3, 3), [])
    repo.tag("1.0.2", "2031-02-02", {"00-RELEASENOTES": log("1.0.2", "1.0.1", "1.0.0")})
    follow()
    assert (texts("1.0.2"), news()) == (["Mended the gears of 1.0.2"], ["1.0.2"])


def test_the_newest_release_is_only_on_its_branch(repo, follow, kb, texts):
    repo.files = {"CHANGELOG.md": log("3.1.0")}
    repo.tag("v3.1.0", "2031-01-01")
    repo.tag("v3.1.1", "2031-02-01", {"CHANGELOG.md": log("3.1.1", "3.1.0")})
    follow()
    assert (kb.latest("widget").version, texts("3.1.1")) == ("3.1.1", ["Mended the gears of 3.1.1"])


def test_components_that_are_released_together(repo, follow, kb):
    parts = {f"{name}/CHANGELOG.md": log("7.1.0", about=name) for name in ("axle", "guides")}
    repo.files = parts | {"plugin/CHANGELOG.md": log("0.3.0")}
    tag_all(repo, "v7.1.0")
    follow()
    assert sorted(entry.component for entry in kb.entries(kb.latest("widget").id)) == ["axle", "guides"]
    assert kb.coverage("widget") == (1, 1)


def test_posts_that_the_changelog_links_to(repo, follow, held, texts):
    repo.files = {
        "CHANGELOG.md": log("3.5.1")
        + "## 3.5.0\n[Release notes](https://widget.example/blog/2031/02/09/3.5.0)\n",
        "website/blog/2031-02-09-3.5.0.md": "---\ntitle: A quieter motor\n---\n\n- Added a muffler.\n",
        "website/blog/2031-02-10-plugin-php-0.1.md": "- Added PHP.\n",
    }
    follow()
    assert (held(), texts("3.5.0")) == (["3.5.1", "3.5.0"], ["Added a muffler."])


@pytest.mark.parametrize("path", ["docs/releases.md", "RELEASE.md"])
def test_a_guide_to_releasing_is_no_changelog(path, repo, follow, held):
    repo.files = {path: GUIDE}
    tag_all(repo, "v0.4.0")
    assert TAGS_ALONE in follow().outcome.warnings
    assert held() == ["0.4.0"]


def test_the_remedy_for_tags_alone_ends_the_warning(forge, sources):
    forge.repo("acme/widget").tag("v1.0.0", "2031-01-01")
    forge.pages["/notes"] = Page(log("1.0.0"))
    assert sources.add("acme/widget").outcome.warnings == (TAGS_ALONE,)
    sources.add(f"{forge.url}/notes", project="widget")
    assert [status.warnings for status in sources.statuses()] == [(), ()]
    assert [report.outcome.warnings for report in sources.sync()] == [(), ()]


def test_a_doubtful_name_is_taken_if_the_tags_agree(repo, follow, kb):
    repo.files = {"RELEASE.md": log("1.1.0", "1.0.0", "0.3.0", "0.2.0", "0.1.0")}
    tag_all(repo, "v1.0.0", "v1.1.0")
    assert (follow().found, kb.coverage("widget")) == (("RELEASE.md",), (5, 5))


def test_a_doubtful_file_is_taken_once_its_tag_comes(repo, follow, kb):
    repo.files = {"RELEASE.md": log("1.0.0")}
    tag_all(repo, "v0.9.0")
    follow()
    repo.tag("v1.0.0", "2031-02-01", {"README": ""})
    assert (kb.coverage("widget"), follow().error, kb.coverage("widget")) == ((0, 1), None, (1, 2))


def test_a_package_with_tags_of_its_own_is_no_component(repo, follow, kb):
    repo.files = {"packages/shim/CHANGELOG.md": log("1.0.0", about="shim")}
    tag_all(repo, "v1.0.0", "shim@1.0.0")
    follow()
    assert kb.coverage("widget") == (0, 1)


def test_a_deleted_file_keeps_what_only_it_said(repo, follow, texts):
    repo.files = {"CHANGES.md": log("1.0.0"), "docs/releases/1.0.0.md": "- Added a pan."}
    follow()
    del repo.files["docs/releases/1.0.0.md"]
    follow()
    assert "Added a pan." in texts("1.0.0")


@pytest.mark.parametrize("path", ["Pro-Changes.md", "docs/pool/CHANGELOG.md", "packages/shim/CHANGELOG.md"])
def test_another_products_notes_are_left_out(path, repo, follow, texts):
    repo.files = {"Changes.md": log("1.1.0", "1.0.0"), path: log("1.1.0", "1.0.0", about="extras")}
    tag_all(repo, "v0.9.0", "v1.0.0", "v1.1.0")
    follow()
    assert texts("1.1.0") == ["Mended the gears of 1.1.0"]


def test_another_packages_sections_are_left_out(repo, follow, held):
    repo.files = {"CHANGELOG.md": log("widget 0.4.2", "widgetlib 0.1.9", "widget 0.4.1", "widgetlib 0.1.8")}
    follow()
    assert held() == ["0.4.2", "0.4.1"]


def test_a_gnu_changelog_adds_no_releases_to_the_news(repo, follow, held):
    days = "".join(
        f"2031-01-0{n}  Ada Potter  <ada@example.test>\n\n\t* gear.c: Tidy.\n\n" for n in (3, 2, 1)
    )
    repo.files = {"ChangeLog": days, "NEWS": log("1.0")}
    follow()
    assert held() == ["1.0"]


def test_a_tag_pattern_takes_its_own_packages_changelog(repo, follow, held, texts):
    repo.files = {
        "CHANGELOG.md": log("3.1.0", "0.2.0"),
        "packages/shim/CHANGELOG.md": log("0.2.0", about="shim"),
    }
    tag_all(repo, "v3.1.0", "shim@0.2.0")
    follow(tag_pattern="shim@*")
    assert (held(), texts("0.2.0")) == (["0.2.0"], ["Mended the shim of 0.2.0"])


def test_the_top_changelog_serves_a_pattern_where_there_is_no_main_package(repo, follow, kb):
    repo.files = {"CHANGELOG.md": log("0.2.0")}
    tag_all(repo, "sdk-v0.2.0", "docs-v9.0.0")
    follow(tag_pattern="sdk-v*")
    assert kb.coverage("widget") == (1, 1)


def test_a_checkout_is_known_by_its_remotes_name(tmp_path, sources, kb):
    checkout = Checkout(tmp_path / "work")
    checkout.git("remote", "add", "origin", "https://git.example.test/acme/widget.git")
    checkout.files = {"packages/widget/CHANGELOG.md": log("1.0.0")}
    checkout.write()
    assert sources.add(checkout.url).found == ("packages/widget/CHANGELOG.md",)


def test_a_local_folder_skips_what_is_not_notes(tmp_path, sources, texts):
    (tmp_path / "releases").mkdir()
    files = {"1.0.0.md": "- Added a pan.", "template.md": "- (what changed)", "thanks.md": "To everyone."}
    for name, text in files.items():
        (tmp_path / "releases" / name).write_text(text)
    report = sources.add(str(tmp_path / "releases"), project="widget")
    assert (report.error, texts("1.0.0")) == (None, ["Added a pan."])
    assert ["template.md" in report.outcome.warnings[0], "thanks.md" in report.outcome.warnings[1]] == [
        True
    ] * 2


def test_a_lock_file_points_to_track(tmp_path, forge, sources):
    (tmp_path / "requirements.txt").write_text("urllib3==2.7.0\n")
    with pytest.raises(InputError, match=r"relbot track \S+/requirements\.txt`"):
        sources.add(str(tmp_path / "requirements.txt"))
    with pytest.raises(InputError, match="relbot track acme/bakery`"):
        sources.add("https://github.com/acme/bakery/blob/main/uv.lock")
    assert (sources.statuses(), forge.requests) == ([], [])
