"""Commits in announcements and watches."""

import threading

import pytest

from tests.fakes.slack import LocalSlack, wait_for
from tests.fakes.slack_bot import ServedBot

DM = "D0MEMBER"
SEAL = "Seal the lid against steam (#12)"


@pytest.fixture
def kiln(forge, repo):
    served = forge.serve(repo)
    served.publish("v1.0.0", "- The first firing", date="2021-01-06")
    return served


@pytest.fixture
def following(bot, forge, kiln, monkeypatch):
    for name, value in forge.environment().items():
        monkeypatch.setenv(name, value)
    bot.restart()
    bot.services.sources.add("acme/kiln")
    return bot


def test_a_release_is_announced_at_once_and_its_commits_follow(following, slack, repo, kiln):
    following.say("subscribe kiln")
    repo.commit(SEAL)
    repo.release("1.1.0")
    kiln.publish("v1.1.0")
    following.services.sources.sync(defer_history=True)
    following.announce()
    [post] = slack.posts("C0GENERAL")
    assert "Seal the lid" not in post.text
    following.services.sources.histories.read()
    following.announce(after=600)
    [post] = slack.posts("C0GENERAL")
    assert "Seal the lid" in post.text and "from the commit history" in post.text.lower()


def test_tell_me_when_it_ships_fires_with_the_release_that_has_it(following, slack, repo, kiln):
    repo.branch("old")
    repo.commit(SEAL)
    following.services.sources.sync()
    reply = following.say("is PR #12 released?")
    assert "not released yet" in reply.text
    following.press(reply, "Tell me when it ships")
    for version, branch in (("1.0.1", "old"), ("1.1.0", "main"), ("1.2.0", "main")):
        repo.release(version, branch)
        kiln.publish(f"v{version}", "- Added a shelf")
        following.services.sources.sync(defer_history=True)
        following.announce()
        following.services.sources.histories.read()
        following.announce()
    [post] = slack.posts(DM)
    assert "kiln 1.1.0" in post.text and "Seal the lid" in post.text


def test_a_watch_for_words_matches_a_commit_that_the_notes_omit(following, slack, repo, kiln):
    following.say("watch steam lid")
    repo.commit(SEAL)
    repo.commit("Oil the lid's hinge (#13)")
    repo.release("1.1.0")
    kiln.publish("v1.1.0", "- Added a shelf")
    following.services.sources.sync()
    following.announce()
    [post] = slack.posts(DM)
    assert "Seal the lid" in post.text and "hinge" not in post.text


def test_relbot_yaml_turns_it_off(following, kb, home):
    following.restart("projects:\n  - {name: kiln, history: false}\n")
    following.services.sources.sync()
    assert following.services.sources.statuses()[0].history == "off"
    assert list(home.glob("*.clones/*.git")) == [] and kb.database.value("select count(*) from commits") == 0


def test_the_server_announces_while_a_clone_hangs(relbot, forge, kiln, home, tmp_path, monkeypatch):
    for name, value in forge.environment().items():
        monkeypatch.setenv(name, value)
    home.mkdir()
    (home / "relbot.yaml").write_text(
        "projects: [acme/kiln]\nsubscriptions: [{channel: C0GENERAL, project: kiln}]\nsync_minutes: 0.01\n"
    )
    asked, done = threading.Event(), threading.Event()
    forge.before_git = lambda: (asked.set(), done.wait(60)) and (503, {})
    with LocalSlack() as slack, ServedBot(slack, tmp_path / "log"):
        assert asked.wait(30)
        kiln.publish("v1.1.0", "- Added a shelf")
        wait_for(lambda: slack.posts("C0GENERAL"), seconds=30)
        done.set()
