"""A followed repository's advisories, with no app."""

import json

import pytest

PYPROJECT = '[project]\nname = "Twig_Core"\n'


@pytest.fixture
def follow(kb, connect):
    """Follows a repository, and returns its project's advisories or why there are none."""

    def run(address="acme/twig", settings=None, **options):
        tracker, sources = connect(token=True, **(settings or {}))
        project = sources.add(address, defer_history=True, **options).project
        tracker.check_projects(project)
        dependencies = kb.dependencies()
        return dependencies.advisories_of(dependencies.tables.index.projects.directory().find(project))

    return run


def fixes(kb):
    fixed_by = kb.dependencies().fixed_by
    releases = (release for project in kb.projects() for release in kb.releases(project.name))
    return [(entry.ref_urls[0][0], release.version) for release in releases for entry in fixed_by(release)]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pyproject.toml", "\ufeff" + PYPROJECT.replace("\n", "\r\n")),
        ("pyproject.toml", '[tool.poetry]\nname = "twig-core"\n'),
        ("setup.cfg", "[metadata]\nname = twig-core\n"),
        ("setup.py", 'setup(\n    name="twig-core",\n)\n'),
    ],
)
def test_the_package_is_learnt_from_the_manifest(kb, follow, twig, latch, file, text):
    twig.files[file] = text
    follow()
    assert fixes(kb) == [("CVE-2025-1234", "3.1.0")]
    answer = kb.ask("any security fixes in twig 3.1.0?")
    assert "CVE-2025-1234" in repr(answer)
    assert kb.ask("is twig 3.0.0 vulnerable?").included is False


def test_a_fork_does_not_get_the_originals_advisories(follow, forge, twig, latch, osv):
    fork = forge.repo("other/twig")
    fork.files |= twig.files | {"pyproject.toml": PYPROJECT}
    assert (follow("other/twig"), osv.requests) == (None, [])


def test_a_link_to_a_former_name_confirms_it(kb, follow, twig, latch):
    twig.files["pyproject.toml"] = PYPROJECT
    twig.rename("acme/branch")
    follow("acme/branch")
    assert fixes(kb) == [("CVE-2025-1234", "3.1.0")]


def test_a_private_repositorys_package_is_named_to_nobody(follow, twig, index, osv):
    twig.files["pyproject.toml"], twig.private = PYPROJECT, True
    assert (follow(), index.requests, osv.requests) == (None, [], [])


def test_with_osv_off_nothing_is_looked_up(follow, twig, index):
    twig.files["pyproject.toml"] = PYPROJECT
    assert (follow(settings={"OSV_API_URL": "off"}), index.requests) == (None, [])


def test_without_a_manifest_it_is_looked_for_again_only_after_a_week(follow, tracker, twig, forge, clock):
    assert follow() is None
    forge.take_requests()
    tracker.check_projects()
    assert forge.take_requests() == []
    clock.now += 8 * 86_400
    tracker.check_projects()
    assert forge.take_requests()


def test_a_failing_index_is_tried_again(kb, follow, tracker, twig, latch, index, clock):
    twig.files["pyproject.toml"] = PYPROJECT
    index.fail(500, times=99)
    assert follow() is None
    index.recover()
    clock.now += 4000
    tracker.check_projects()
    assert kb.ask("is twig 3.0.0 vulnerable?").included is False


@pytest.mark.parametrize(
    ("options", "tag", "package", "is_whole"),
    [({}, "v", "forest", False), ({"tag_pattern": "leaf@*"}, "leaf@", "leaf", True)],
)
def test_a_workspace(kb, follow, forge, npm, osv, options, tag, package, is_whole):
    repo = forge.repo("acme/forest")
    repo.files["package.json"] = json.dumps({"name": "root", "private": True, "workspaces": ["packages/*"]})
    for version in ("1.0.0", "1.1.0"):
        repo.publish(f"{tag}{version}", "- A change.")
        npm.publish(package, version, repository="acme/forest")
    osv.advise("GHSA-1", package, fixed="1.1.0", ecosystem="npm")
    known = follow("acme/forest", **options)
    assert (fixes(kb), known.is_whole) == ([("GHSA-1", "1.1.0")], is_whole)


@pytest.mark.parametrize("is_own", [False, True])
def test_a_go_module_is_confirmed_by_its_path(kb, follow, forge, osv, is_own):
    repo, module = forge.repo("acme/twig"), "github.com/acme/twig/v2"
    repo.files["go.mod"] = f"module {module}\n"
    for version in ("1.0.0", "2.0.0", "2.1.0"):
        repo.publish(f"v{version}", "- A change.")
    osv.advise("GO-1", module, fixed="2.1.0", ecosystem="Go")
    known = follow(settings={"GOPRIVATE": "github.com/acme"} if is_own else {})
    if is_own:
        assert (known, osv.requests) == (None, [])
    else:
        assert (fixes(kb), known.covers("2.0.0"), known.covers("1.0.0")) == (
            [("GO-1", "2.1.0")],
            True,
            False,
        )
