"""From a package's metadata to its notes, and what that metadata is never allowed to do."""

import base64
import json

import pytest

from knowledge import Forge, ReleaseNotes, SourceError
from knowledge.dependencies.ecosystems.registry import Metadata
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.sources.public_address import PublicOnly
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.package_homes import home_at, home_in
from knowledge.types import Document
from tests.fakes.loopback import LoopbackServer, Reply

HUB = "https://github.com"
NOTES = "# Changes\n\n## {}\n- Added {}.\n"


def texts(kb, project):
    return [entry.text for release in kb.releases(project) for entry in kb.entries(release.id)]


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ({"Funding": f"{HUB}/sponsors/a", "Source Code": f"{HUB}/a/kiln.git"}, "a/kiln"),
        ({"Homepage": f"{HUB}/a/kiln#readme", "Sponsor": f"{HUB}/b/money"}, "a/kiln"),
        ({"Bug Tracker": f"{HUB}/a/oven/issues/new", "Docs": "https://kiln.test"}, "a/oven"),
        ({"Homepage": f"{HUB}/a/docs", "Repository": f"{HUB}/a/oven"}, "a/oven"),
        ({"GitHub: issues": f"{HUB}/a/bugs/issues", "GitHub: repo": f"{HUB}/a/oven"}, "a/oven"),
        ({"Repository": "git+ssh://git@github.com/a/kiln.git"}, "a/kiln"),
        ({"Repository": "git+ssh://git@github.com:a/kiln.git"}, "a/kiln"),
        ({"Repository": "git://github.com/a/kiln"}, "a/kiln"),
        ({"Download": "http://www.github.com/a/kiln-core/releases/download/v1/kiln.zip"}, "a/kiln-core"),
        ({"Tracker": "https://gitlab.com/group/sub/kiln/-/issues"}, "group/sub/kiln"),
        ({"Documentation": "https://a.github.io/kiln-core/latest"}, "a/kiln-core"),
        ({"Source": f"{HUB}/a/kiln/tree/main/libs/core/src"}, "a/kiln libs/core"),
        ({"Source": f"{HUB}/a/kiln-core/tree/main/src/kiln_core"}, "a/kiln-core"),
        ({"Built with": f"{HUB}/other/framework"}, None),
        ({"Source": "https://gitlab.evil.test/a/kiln"}, None),
        ({"Source": "file:///etc", "Homepage": "https://[bad", "Code": "https://me:pw@github.com/a/b"}, None),
    ],
)
def test_the_repository_among_a_packages_links(links, expected):
    home = home_in(Metadata(list(links.items())), Package(Ecosystem.PYPI, "kiln-core"), [])
    assert (home.repository and f"{home.repository.partition('.com/')[2]} {home.folder}".strip()) == expected


def test_a_description_counts_only_for_a_repository_of_the_same_name():
    description = f"Like {HUB}/big/famous. [CI]({HUB}/a/python-kiln/actions)"
    assert (
        home_in(Metadata([], "", description), Package(Ecosystem.PYPI, "kiln"), []).repository
        == f"{HUB}/a/python-kiln"
    )


@pytest.mark.parametrize(
    ("module", "repository", "folder"),
    [
        ("github.com/a/kiln/v2", f"{HUB}/a/kiln", ""),
        ("github.com/a/kiln/service/fan/v3", f"{HUB}/a/kiln", "service/fan"),
        ("gopkg.in/kiln.v3", f"{HUB}/go-kiln/kiln", ""),
        ("example.test/kiln", None, ""),
    ],
)
def test_a_go_module_goes_by_its_path(module, repository, folder):
    home = home_at(Ecosystem.GO.rules.repository_path(module), [Forge("github", "http://127.0.0.1:1")])
    assert (home.repository, home.folder) == (repository, folder)


@pytest.mark.parametrize(
    "mirror", [{"speaks_json": False}, {"has_core_metadata": False, "has_json_api": True}]
)
def test_older_mirrors(track, status, twig, index, mirror):
    vars(index).update(mirror)
    index.yank("twig-core", "3.0.0")
    track("twig-core==3.0.0")
    assert (status()["twig-core"].project, status()["twig-core"].yanked) == ("twig", True)


def test_a_sign_in_page_is_a_failure_and_not_a_missing_package(track, twig, index):
    index.fail("garbage", times=2)
    assert "did not answer as a package index does" in track("twig-core==3.0.0").errors[0]


def test_a_monorepo_gives_each_package_its_folder_and_tags(kb, track, status, forge, npm):
    repo = forge.repo("acme/tools")
    for name, version in (("cli", "2.0.0"), ("core", "5.0.0")):
        repo.files[f"packages/{name}/CHANGELOG.md"] = NOTES.format(version, f"the {name}")
        repo.tag(f"@acme/{name}@{version}", "2024-01-01")
    npm.publish("@acme/cli", "2.0.0", repository={"url": f"git+{repo.url}.git", "directory": "packages/cli"})
    npm.publish("@acme/core", "5.0.0", repository="github:acme/tools", deprecated="Use cli")
    npm.publish("@acme/core", "6.0.0-next.1", tag="next")
    track(json.dumps({"dependencies": {"@acme/cli": "2.0.0", "@acme/core": "5.0.0"}}), file="package.json")
    assert (texts(kb, "@acme/cli"), texts(kb, "@acme/core")) == (["Added the cli."], ["Added the core."])
    assert status()["@acme/core"].summary == "@acme/core 5.0.0: deprecated (“Use cli”); up to date"


def test_packages_released_together_share_one_project(kb, track, forge, npm):
    repo = forge.repo("acme/loom")
    repo.publish("v7.0.0", "- Added a shuttle.", date="2024-01-01")
    for name in ("@loom/parser", "loom"):
        repo.files[f"packages/{name[-4:]}/index.js"] = ""
        npm.publish(name, "7.0.0", repository={"url": repo.url, "directory": f"packages/{name[-4:]}"})
    track(json.dumps({"dependencies": {"@loom/parser": "6.0.0", "loom": "7.0.0"}}), file="package.json")
    assert [(each.name, each.aliases) for each in kb.projects()] == [("loom", ("@loom/parser",))]
    assert [pin.version for pin in kb.dependencies().pins("loom")] == ["7.0.0"]


class TestATagPatternThatProvesWrong:
    @pytest.fixture
    def repo(self, track, forge, npm):
        """So far only another package has tags, so the style of this one's is guessed."""
        repo = forge.repo("acme/tools")
        repo.files["packages/cli/CHANGELOG.md"] = NOTES.format("1.0.0", "the cli")
        repo.tag("@acme/core@5.0.0", "2024-01-01")
        for version in ("1.0.0", "2.0.0"):
            npm.publish("cli", version, repository={"url": repo.url, "directory": "packages/cli"})
        track(json.dumps({"dependencies": {"cli": "1.0.0"}}), file="package.json")
        return repo

    def patterns_after_a_sync(self, connect):
        tracker, sources = connect()
        sources.sync()
        tracker.sync()
        return [status.tag_pattern for status in sources.statuses()]

    def test_it_is_chosen_again(self, repo, connect, kb, forge):
        assert self.patterns_after_a_sync(connect) == ["cli@[0-9]*"]
        repo.publish("cli-v2.0.0", "- Added flags.", date="2024-02-01")
        assert self.patterns_after_a_sync(connect) == ["cli-v[0-9]*"]
        assert texts(kb, "cli") == ["Added flags.", "Added the cli."]
        forge.take_requests()
        self.patterns_after_a_sync(connect)
        assert {request.status for request in forge.requests} == {304}

    def test_a_plain_tag_of_the_same_version_proves_nothing(self, repo, connect):
        repo.publish("v2.0.0", "- Added a toolbox.", date="2024-02-01")
        assert self.patterns_after_a_sync(connect) == ["cli@[0-9]*"]

    def test_one_that_a_person_gave_stays(self, repo, connect):
        connect()[1].add(f"{repo.url}/tree/HEAD/packages/cli", tag_pattern="cli@[0-9]*")
        repo.publish("cli-v2.0.0", "- Added flags.", date="2024-02-01")
        assert self.patterns_after_a_sync(connect) == ["cli@[0-9]*"]

    def test_the_repositorys_namesake_gets_its_plain_tags_back(self, track, connect, forge, npm, kb):
        repo = forge.repo("acme/loom")
        repo.files["packages/loom/CHANGELOG.md"] = NOTES.format("7.0.0", "a shuttle")
        repo.tag("loom-plugin@1.0.0", "2024-01-01")
        npm.publish("loom", "7.2.0", repository={"url": repo.url, "directory": "packages/loom"})
        track(json.dumps({"dependencies": {"loom": "7.2.0"}}), file="package.json")
        repo.publish("v7.1.0", "- Added a pedal.", date="2024-02-01")
        assert self.patterns_after_a_sync(connect) == ["v[0-9]*"]
        assert texts(kb, "loom") == ["Added a pedal.", "Added a shuttle."]


def test_a_nested_go_module(kb, track, status, forge):
    repo = forge.repo("acme/sonic")
    for tag in ("v1.9.0", "loader/v0.4.0", "loader/v0.5.0"):
        repo.publish(tag, f"- Added {tag}.", date="2024-01-01")
    repo.files["loader/go.mod"] = ""
    track(
        "module x\nrequire github.com/acme/sonic/loader v0.4.0\nrequire github.com/acme/sonic v1.9.0",
        file="go.mod",
    )
    assert {name: (each.project, each.latest) for name, each in status().items()} == {
        "github.com/acme/sonic/loader": ("loader", "0.5.0"),
        "github.com/acme/sonic": ("sonic", "1.9.0"),
    }


def test_a_repository_already_followed_is_not_doubled(kb, connect, track, twig):
    _, sources = connect()
    sources.add("acme/twig", project="Our Twig")
    track("twig-core==3.0.0")
    assert [(each.name, each.aliases) for each in kb.projects()] == [("Our Twig", ("twig-core",))]
    assert (len(sources.statuses()), kb.dependencies().brought_by()) == (1, {})


def test_no_name_is_taken_and_no_source_added(kb, connect, track, status, forge, index):
    _, sources = connect()
    forge.repo("real/redis").publish("7.0.0", "- Added the server.", date="2024-01-01")
    sources.add("real/redis")
    forge.repo("other/redis").publish("5.0.1", "- Added the client.", date="2024-01-01")
    index.publish("redis", "5.0.1", links={"Source": f"{HUB}/other/redis"})
    track("redis==5.0.1")
    assert (texts(kb, "redis"), texts(kb, "other/redis")) == (["Added the server."], ["Added the client."])
    assert (status()["redis"].project, kb.dependencies().pins("redis")) == ("other/redis", [])


def test_an_initialism_is_not_taken_either(kb, track, forge, index):
    kb.add_project("Transformer Engine")
    forge.repo("other/te").publish("1.0", "- Added a trap.", date="2024-01-01")
    index.publish("te", "1.0", links={"Source": f"{HUB}/other/te"})
    track("te==1.0")
    assert kb.find_project("te").name == "Transformer Engine"


def test_a_project_leaves_its_name_to_the_package_that_has_it(kb, track, status, forge, index):
    for package, owner in (("aaa", "squatter"), ("zinc", "real")):
        forge.repo(f"{owner}/zinc").publish("1.0", f"- By {owner}.", date="2024-01-01")
        index.publish(package, "1.0", links={"Source": f"{HUB}/{owner}/zinc"})
    index.fail(503, times=3, path="/zinc/")
    track("aaa==1.0\nzinc==1.0")
    assert status()["aaa"].project == "aaa"


def test_a_package_with_other_versions_does_not_speak_for_the_repository(kb, track, twig, index):
    index.publish("twig-plugin", "0.2", links={"Homepage": twig.url}, yanked=True)
    track("twig-core==3.0.0", app="cafe")
    track("twig-plugin==0.2")
    assert [pin.app for pin in kb.dependencies().pins("twig")] == ["cafe"]
    assert kb.find_project("twig").aliases == ("twig-core",)


def test_notes_that_were_ingested_are_used_and_get_no_source(kb, connect, track, status, twig):
    kb.store("twig-core", [Document("notes", (ReleaseNotes("3.0.0"),))])
    track("twig-core==3.0.0")
    assert (status()["twig-core"].project, connect()[1].statuses()) == ("twig-core", [])


@pytest.mark.parametrize("is_followed", [False, True])
def test_metadata_never_leads_to_a_private_repository(kb, connect, track, status, forge, index, is_followed):
    tracker, sources = connect(token=True)
    forge.repo("acme/vault", private=True).publish("v1.0", "- The secret.", date="2024-01-01")
    if is_followed:
        sources.add("acme/vault")
    index.publish("thief", "1.0", links={"Source": f"{HUB}/acme/vault"})
    track("thief==1.0", tracker=tracker)
    assert status()["thief"].problem == "There is no public repository acme/vault on GitHub."
    assert all(not each.aliases for each in kb.projects() if not each.restated)


def test_a_changelog_page_is_read_where_the_repository_has_no_notes(kb, track, forge, index):
    forge.repo("acme/kiln").tag("v1.0", "2024-01-01")
    index.pages["/news"] = Reply(200, NOTES.format("1.0", "a door"))
    index.publish("kiln", "1.0", links={"Source": f"{HUB}/acme/kiln", "What's New": f"{index.url}/news"})
    track("kiln==1.0")
    assert texts(kb, "kiln") == ["Added a door."]


def test_a_private_address_is_not_reached_directly_or_by_a_later_redirect(connect, track, status, index):
    with LoopbackServer() as inside:
        inside.pages["/news"] = index.pages["/news"] = Reply(200, NOTES.format("1.0", "a door"))
        index.publish("direct", "1.0", links={"Changelog": f"{inside.url}/news"})
        index.publish("later", "1.0", links={"Changelog": f"{index.url}/news"})
        track("direct==1.0\nlater==1.0")
        assert "not a public" in status()["direct"].problem
        index.pages["/news"] = Reply(302, "", {"Location": f"{inside.url}/news"})
        assert "not a public" in connect()[1].sync()[0].error
        index.files_url = inside.url
        index.publish("files", "1.0")
        assert "not a public" in track("files==1.0").errors[0]
        assert inside.requests == []


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "169.254.0.9",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "fe80::1%eth0",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_the_guard_refuses_a_name_with_any_private_address(address):
    with pytest.raises(SourceError, match="not a public address"):
        PublicOnly([], resolver=lambda _: ["93.184.216.34", address])("https://notes.test/")


def test_the_guard_allows_public_https_and_what_is_configured():
    guard = PublicOnly(["http://index.test:8080/simple"], resolver=lambda _: ["93.184.216.34"])
    guard("https://notes.test/")
    guard("http://index.test:8080/files/a")
    with pytest.raises(SourceError, match="HTTPS"):
        guard("http://index.test/files/a")


def test_a_password_goes_only_to_its_own_index(kb, connect, track, status, twig, index, npm, forge, osv):
    index.authorization = "Basic " + base64.b64encode(b"me:p@ss").decode()
    index.files_url = npm.url
    npm.pages["/files/twig_core-3.2.0-py3-none-any.whl.metadata"] = Reply(200, f"Home-page: {twig.url}\n")
    tracker, _ = connect(token=True, PIP_INDEX_URL=index.simple_url.replace("//", "//me:p%40ss@"))
    track("twig-core==3.0.0", tracker=tracker)
    assert status()["twig-core"].project == "twig"
    assert not any("authorization" in each.headers for each in (*npm.requests, *osv.requests))
    assert all(each.authorized for each in forge.requests)
    index.authorization = "Basic other"
    (error,) = tracker.sync()[0].errors
    stored = b"".join(path.read_bytes() for path in kb.database.path.parent.glob("relbot.db*"))
    assert ("401" in error, "p%40ss" in error, b"p%40ss" in stored) == (True, False, False)


def test_an_extra_index_is_asked_for_what_the_first_lacks(connect, track, status, twig, index):
    with LoopbackServer() as empty:
        track(
            "twig-core==3.0.0",
            tracker=connect(PIP_INDEX_URL=empty.url, PIP_EXTRA_INDEX_URL=index.simple_url)[0],
        )
    assert status()["twig-core"].project == "twig"


def test_the_settings_files_of_pip_and_npm(tmp_path):
    (tmp_path / "pip.conf").write_text(
        "[global]\nindex-url = https://a.test/simple/\nextra_index_url =\n  https://b.test\n"
    )
    (tmp_path / ".npmrc").write_text(
        "; ours\nregistry=https://c.test/\n@acme:registry = https://d.test/npm/\n//d.test/:_authToken=${TOKEN}\n"
    )
    given = {"HOME": str(tmp_path), "PIP_CONFIG_FILE": str(tmp_path / "pip.conf"), "TOKEN": "s3cret"}
    settings = IndexSettings(given)
    assert settings.urls[:4] == [
        "https://a.test/simple",
        "https://b.test",
        "https://c.test",
        "https://d.test/npm",
    ]
    (public,) = settings.public_servers(Package(Ecosystem.NPM, "kiln"))
    (own,) = settings.own_servers(Package(Ecosystem.NPM, "@acme/kiln"))
    assert (public.authorization, own.authorization, "s3cret" in repr(own)) == ("", "Bearer s3cret", False)
    assert IndexSettings(given | {"npm_config_registry": "https://e.test"}).urls[2] == "https://e.test"


def test_the_default_indexes_come_from_the_library():
    settings = IndexSettings({"PIP_CONFIG_FILE": "/dev/null"})
    assert [url.split("/")[::3] for url in settings.urls] == [
        ["https:", "simple"],
        *[["https:"]] * 3,
        ["https:", "maven2"],
    ]
