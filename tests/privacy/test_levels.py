"""What is known to be public, and that it is checked again before anything fetched with a token is stored."""

import pytest

from knowledge import Forge, Sources
from tests.fakes.forge import Page
from tests.fakes.git_repository import GitRepo

NOTES = "## 0.9.0\n- Fixed the lid rattle.\n"


@pytest.fixture
def checkout(tmp_path):
    made = GitRepo(tmp_path / "kiln")
    made.commit("Fire the first pot")
    made.release("1.0.0")
    return made


@pytest.fixture
def kiln(bot, forge, checkout):
    repo = forge.serve(checkout)
    repo.issues = {7: "Puddle under the machine"}
    repo.publish("v1.0.0", "- Added a timer.")
    bot.services.sources.add("acme/kiln")
    assert bot.kb.find_project("kiln").public
    return repo


def test_one_source_that_is_not_public_makes_the_project_internal_until_it_goes(kiln, bot, forge, home, kb):
    (home / "notes.md").write_text(NOTES)
    forge.pages["/wiki.md"] = Page(NOTES)
    for address in (str(home / "notes.md"), f"{forge.url}/wiki.md"):
        bot.services.sources.add(address, project="kiln")
        bot.services.sources.sync(full=True)
        assert not kb.find_project("kiln").public
        bot.services.sources.remove("kiln", address)
        assert kb.find_project("kiln").public


def test_an_ingested_file_does_too(kiln, bot, home, kb):
    (home / "notes.md").write_text(NOTES)
    kb.ingest([home / "notes.md"], "kiln")
    assert not kb.find_project("kiln").public
    bot.services.sources.sync(full=True)
    assert not kb.find_project("kiln").public


def test_a_companys_own_forge_is_not_the_public(forge, kb):
    forge.repo("acme/kiln").publish("v1.0.0", "- Added a timer.")
    own = Forge("github", forge.github_url, web_url=forge.url)
    Sources(kb, [own]).add("acme/kiln", defer_history=True)
    assert (kb.find_project("kiln").public, kb.find_project("kiln").private) == (False, False)


@pytest.mark.parametrize("private", [False, True])
def test_a_source_from_before_is_looked_into_at_its_next_sync(kiln, bot, kb, private):
    with kb.database.write() as db:
        db.execute("update sources set memory = json_remove(memory, '$.common.is_public')")
    kb.own.projects.set_public("kiln", public=False)
    kiln.private = private
    bot.services.sources.sync()
    assert (kb.find_project("kiln").public, kb.find_project("kiln").private) == (not private, private)


def test_commits_pushed_after_turning_private(kiln, bot, checkout, kb):
    kiln.private = True
    checkout.commit("Close the back door (#12)")
    bot.services.sources.sync()
    assert "back door" in bot.kb.ask("is #12 released in kiln?").quotes[0].entry.text
    assert kb.find_project("kiln").private


def test_commits_wait_while_the_forge_will_not_say(kiln, bot, forge, checkout, kb):
    checkout.commit("Close the back door (#12)")
    forge.fail(404, path="/repos/acme/kiln")
    bot.services.sources.histories.read()
    assert not kb.ask("is #12 released in kiln?").quotes
    bot.services.sources.histories.read()
    assert kb.ask("is #12 released in kiln?").quotes


@pytest.mark.parametrize("path", ["/issues", "/releases"])
@pytest.mark.parametrize("full", [False, True])
def test_turning_private_in_the_middle_of_a_sync(kiln, bot, forge, kb, path, full):
    def turn(request):
        kiln.private |= path in request.path

    kiln.publish("v1.1.0", "- Tightened the seal (#7).")
    forge.before_reply = turn
    bot.services.sources.sync(full=full, defer_history=True)
    assert kb.find_project("kiln").private and not kb.find_project("kiln").public


def test_git_drops_a_token_that_the_api_has(kiln, bot, forge, checkout):
    assert all("Authorization" in headers for headers, _ in forge.git_requests)
    kiln.refuses_tokens = True
    forge.git_requests.clear()
    checkout.commit("Oil the hinge")
    bot.services.sources.sync()
    assert forge.fetches and not any("Authorization" in headers for headers, _ in forge.git_requests)
