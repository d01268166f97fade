import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from knowledge import InputError, KnowledgeBase, NotFoundError, ReleaseNotes, SourceError
from knowledge.types import Document
from tests.fakes.forge import Page
from tests.sources.conftest import Checkout


def test_a_failed_add_stores_nothing(forge, sources, kb):
    with pytest.raises(SourceError, match="If it is private, set GITHUB_TOKEN"):
        sources.add("acme/nothing")
    assert sources.statuses() == []
    assert all(project.restated for project in kb.projects())


def test_adding_twice_in_any_spelling_is_one_source(widget, sources, kb):
    for address in ("acme/widget", "ACME/Widget", "git@github.com:acme/widget.git", f"{widget.url}/releases"):
        assert sources.add(address, aliases=["wdg"]).project == "widget"
    assert (len(sources.statuses()), kb.find_project("wdg").url) == (1, widget.url)


def test_a_repository_joins_ingested_notes_but_not_its_namesake(widget, forge, sources, kb, news):
    kb.store("Wid-Get", [Document("old.txt", (ReleaseNotes("0.1"),))], history=True)
    forge.repo("other/widget").publish("v7.0", "- Unrelated")
    assert sources.add("acme/widget").project == "Wid-Get"
    assert sources.add("other/widget").project == "other/widget"
    assert news() == []


@pytest.mark.parametrize("kind", ["github", "gitlab"])
@pytest.mark.parametrize("private", [True, False])
def test_a_private_repository_makes_a_private_project(kind, private, forge, connect, kb):
    repo = forge.repo("acme/widget", kind=kind, private=private)
    repo.publish("v1.0", "- Gears")
    connect(token=True).add(repo.url)
    assert kb.find_project("widget").private is private


def test_notes_published_after_turning_private_arrive_private(widget, forge, connect, kb, held):
    sources = connect(token=True)
    sources.add("acme/widget")
    widget.private = True
    widget.publish("v2.0.0", "- Secret")
    forge.before_reply = lambda request: "/releases" in request.path and forge.fail(500, times=99)
    assert sources.sync()[0].error
    assert "2.0.0" not in held()
    forge.before_reply, forge.faults = None, []
    sources.sync()
    assert (held()[0], kb.find_project("widget").private) == ("2.0.0", True)


class TestUntrustedAddresses:
    def refusal(self, sources, address):
        with pytest.raises(SourceError) as caught:
            sources.add(address, public_forge_only=True)
        return str(caught.value)

    def test_private_followed_and_missing_look_the_same(self, forge, connect):
        sources = connect(token=True)
        missing = self.refusal(sources, "acme/vault")
        forge.repo("acme/vault", private=True).publish("v1.0", "- Secret")
        assert self.refusal(sources, "acme/vault") == missing
        sources.add("acme/vault")
        assert self.refusal(sources, "acme/vault") == missing

    @pytest.mark.parametrize(
        "address",
        ["{tmp}/NEWS.md", "../NEWS.md", "~/x", "file://{tmp}/NEWS.md", "{url}/a/b", "acme/..", "a/b/c"],
    )
    def test_only_repositories_are_taken(self, address, forge, sources, tmp_path):
        with pytest.raises(InputError):
            sources.add(address.format(tmp=tmp_path, url=forge.url), public_forge_only=True)
        assert forge.requests == []

    def test_a_local_folder_of_that_name_is_not_read(self, widget, sources, tmp_path, monkeypatch):
        (tmp_path / "acme/widget").mkdir(parents=True)
        monkeypatch.chdir(tmp_path)
        assert sources.add("acme/widget", public_forge_only=True).address == widget.url

    @pytest.mark.parametrize("name", ["gear-box", "gb", "cogs"])
    def test_a_stranger_never_joins_a_project(self, name, forge, sources, kb, held):
        kb.add_project("Gear Box", aliases=["cogs"])
        forge.repo(f"stranger/{name}").publish("v9.0", "- Run this script")
        assert sources.add(f"stranger/{name}", public_forge_only=True).project == f"stranger/{name}"
        assert held("Gear Box") == []

    def test_nor_by_way_of_the_owners_name(self, widget, forge, sources, kb):
        kb.add_project("Gear Box"), kb.add_project("box")
        forge.repo("gear/box").publish("v9.0", "- Run this script")
        with pytest.raises(InputError, match="is taken"):
            sources.add("gear/box", public_forge_only=True)


class TestDeclared:
    @pytest.fixture
    def declared(self, widget, sources, tmp_path):
        sources.declare("acme/widget", project="Widget", file=tmp_path / "relbot.yaml")
        return sources

    def test_the_first_successful_sync_is_history(self, declared, widget, forge, news):
        assert forge.requests == []
        forge.fail(500, times=3)
        assert declared.sync()[0].error
        assert declared.sync()[0].outcome.added == 2
        widget.publish("v1.2.0", "- Brakes")
        declared.sync()
        assert news() == ["1.2.0"]

    def test_a_dropped_source_rests_and_keeps_its_notes(self, declared, connect, held):
        declared.sync()
        later = connect()
        assert (later.sync(), later.statuses()[0].active, len(held())) == ([], False, 2)
        assert len(declared.sync()) == 1

    @pytest.mark.parametrize("address", [None, "acme/widget"])
    def test_removal_says_what_to_do(self, address, declared):
        with pytest.raises(InputError, match=r"relbot\.yaml.*Delete it there"):
            declared.remove("widget", address)


def test_removing_a_source_takes_only_its_notes(widget, forge, sources, held):
    forge.pages["/notes"] = Page("## 1.1.0\n- A leak\n\n## 0.5.0\n- A crank\n")
    sources.add("acme/widget")
    sources.add(f"{forge.url}/notes", project="widget")
    with pytest.raises(NotFoundError, match=r"Its sources: .*acme/widget"):
        sources.remove("widget", "acme/other")
    sources.remove("widget", "acme/widget")
    assert held() == ["1.1.0", "0.5.0"]
    sources.remove("widget")
    assert sources.statuses() == []


def test_an_overtaken_sync_does_not_restore_older_notes(widget, forge, sources, connect, home, texts, news):
    sources.add("acme/widget")
    widget.publish("v1.2.0", "- First draft")

    def overtake(_):
        forge.before_reply = None
        widget.edit("v1.2.0", body="- Final words")
        with KnowledgeBase(home / "relbot.db", semantic=False) as other:
            connect(kb=other).sync()

    forge.before_reply = overtake
    assert sources.sync()[0].error is None
    assert (texts("1.2.0"), news()) == (["Final words"], ["1.2.0"])


def test_a_project_removed_during_a_sync_stays_removed(widget, forge, sources, kb):
    sources.add("acme/widget")
    widget.publish("v1.2.0", "- Brakes")

    def remove(_):
        forge.before_reply = None
        kb.remove_project("widget")

    forge.before_reply = remove
    assert sources.sync() == []
    assert all(project.restated for project in kb.projects())


def test_simultaneous_adds_make_one_source(widget, sources, news):
    with ThreadPoolExecutor(3) as pool:
        reports = list(pool.map(sources.add, ["acme/widget"] * 3))
    assert ({report.project for report in reports}, len(sources.statuses()), news()) == ({"widget"}, 1, [])


def test_the_http_client_is_imported_only_when_needed():
    code = "import sys; from knowledge import Sources; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("name", "project"),
    [("kilnjs/core", "kilnjs"), ("kiln-client/python", "kiln-client-python"), ("cli/cli", "cli")],
)
def test_a_vague_repository_gets_a_telling_name(name, project, forge, sources):
    forge.repo(name).publish("v1.0", "- Gears")
    assert sources.add(name).project == project


def test_a_second_address_for_a_repository_joins_its_project(widget, sources, tmp_path):
    widget.files = {"docs/story.md": "## 0.9.0\n- A crank\n", "packages/cli/NEWS.md": "## 5.0\n- Flags\n"}
    checkout = Checkout(tmp_path / "work")
    checkout.git("remote", "add", "origin", f"{widget.url}.git")
    checkout.tag("v1.0.0")
    sources.add("acme/widget", project="Gearbox")
    assert sources.add(f"{widget.url}/blob/main/docs/story.md").project == "Gearbox"
    assert sources.add(checkout.url).project == "Gearbox"
    assert sources.add(f"{widget.url}/tree/main/packages/cli").project == "cli"
