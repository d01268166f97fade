"""Reading a history from a checkout, and from git's own HTTP backend."""

import base64
import shutil
import subprocess
import threading
import zlib

import pytest

from knowledge import Forge, SourceError, Sources
from knowledge.history import clone, git_command, importer
from knowledge.history.git_command import RETRY_SECONDS
from knowledge.sources.histories import remote_for
from tests.fakes.forge import GITHUB_TOKEN, GITLAB_TOKEN

SEAL = "Seal the lid against steam (#12)"


@pytest.fixture
def connect(kb, forge, clock):
    def make(token=False):
        github = Forge("github", forge.github_url, GITHUB_TOKEN if token else None)
        gitlab = Forge("gitlab", forge.gitlab_url, GITLAB_TOKEN if token else None)
        return Sources(kb, [github, gitlab], clock=clock)

    return make


@pytest.fixture
def served(forge, repo):
    repo.commit(SEAL)
    repo.tag("v1.1.0", annotated=True)
    kiln = forge.serve(repo)
    kiln.publish("v1.1.0", "- Added a shelf", date="2021-01-07")
    return kiln


@pytest.fixture
def commands(monkeypatch):
    """The arguments and environment of each git that relbot starts."""
    started, real = [], subprocess.Popen

    def popen(arguments, **options):
        if "http-backend" not in arguments:
            started.append((arguments, options.get("env") or {}))
        return real(arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", popen)
    return started


def clones(home):
    return list(home.glob("relbot.db.clones/*.git"))


def error_of(sources):
    return sources.statuses()[0].history_error


def test_a_clone_is_fetched_only_when_something_moved(connect, served, forge, repo, home, firsts):
    sources = connect()
    sources.add("acme/kiln")
    assert firsts("#12") == ["1.1.0"] and forge.fetches == 3  # the commits, then the tags' trees and source
    listing = ["git", "-C", clones(home)[0], "cat-file", "--batch-all-objects", "--batch-check=%(objecttype)"]
    assert set(subprocess.check_output(listing, text=True).split()) == {"commit", "tag", "tree", "blob"}
    repo.branch("topic")
    repo.commit("An experiment", "topic")
    repo.tag("nightly", "topic")
    sources.sync()
    assert forge.fetches == 3
    repo.commit("Oil the hinge (#13)")
    sources.sync()
    assert firsts("#13") == [None] and error_of(sources) is None


def test_the_clone_is_only_a_cache(connect, served, forge, repo, home, kb, firsts):
    sources = connect()
    sources.add("acme/kiln")
    shutil.rmtree(home / "relbot.db.clones")
    sources.sync()
    assert firsts("#12") == ["1.1.0"] and forge.fetches == 3
    repo.commit("Oil the hinge (#13)")
    sources.sync()
    assert firsts("#13") == [None]
    sources.remove("kiln")
    assert clones(home) == []
    for table in ("commits", "commit_links", "commit_vocabulary", "tags", "commit_postings('lid')"):
        assert kb.database.value(f"select count(*) from {table}") == 0


def test_a_damaged_clone_is_replaced(connect, served, repo, home, firsts):
    sources = connect()
    sources.add("acme/kiln")
    (clones(home)[0] / "config").write_text("[core\n")
    repo.commit("Oil the hinge (#13)")
    for _ in range(3):
        sources.sync()
    assert firsts("#13") == [None] and error_of(sources) is None


def test_a_force_push_and_a_moved_tag_are_followed(connect, served, repo, kb, firsts):
    sources = connect()
    secret = repo.commit("Store the key under the mat (#13)")
    sources.add("acme/kiln")
    repo.branch("main", next(commit for commit, message in repo.messages.items() if message == SEAL))
    repo.commit("Oil the hinge (#14)")
    sources.sync()
    assert kb.ask(f"kiln commit {secret}").verdict == "none" and not kb.ask("key under the mat").quotes
    assert firsts("#14") == [None]
    repo.tag("v1.1.0")
    sources.sync()
    assert firsts("#14") == ["1.1.0"]


@pytest.mark.parametrize("kind", ["github", "gitlab"])
def test_a_token_reaches_git_and_nothing_else(
    kind, connect, forge, repo, home, commands, caplog, monkeypatch
):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "xoxb-not-for-git")
    forge.serve(repo, kind=kind, private=True).tag("v1.0.0", "2021-01-06")
    sources = connect(token=True)
    sources.add(f"https://{kind}.com/acme/kiln")
    assert sources.statuses()[0].history == "2 commits"
    login = forge.git_requests[-1][0]["Authorization"].split()[1]
    files = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    for secret in (login, base64.b64decode(login).decode().partition(":")[2]):
        assert secret not in f"{[arguments for arguments, _ in commands]} {caplog.text}"
        assert secret.encode() not in files
    assert "xoxb-not-for-git" not in repr(commands)


def test_a_redirect_is_not_followed(connect, served, forge):
    forge.before_git = lambda: (302, {"Location": f"{forge.url}/elsewhere/info/refs?service=git-upload-pack"})
    sources = connect(token=True)
    sources.add("acme/kiln")
    assert "302" in error_of(sources)
    assert not any("elsewhere" in request.path for request in forge.requests)


@pytest.mark.parametrize(
    "address",
    ["http://localhost:1/acme/kiln.git", "file://{folder}", "{folder}", "ext::true", "--upload-pack=true"],
)
def test_git_is_never_given_an_address_off_the_forges_host(address, connect, served, repo, commands, kb):
    served.clone_url = address.format(folder=repo.folder)
    sources = connect()
    sources.add("acme/kiln")
    assert commands == [] and "not on GitHub's own host" in error_of(sources)
    assert kb.latest("kiln").version == "1.1.0"


def test_without_a_clone_address_no_git_runs(connect, served, commands):
    served.clone_url = None
    connect().add("acme/kiln")
    assert commands == []


@pytest.mark.parametrize(
    ("api", "address", "token"),
    [
        ("https://api.forge.test", "https://forge.test/a/b.git", "t"),
        ("https://forge.test/api/v3", "https://forge.test/a/b.git", "t"),
        ("https://forge.test/api/v3", "https://forge.test:8443/a/b.git", None),
        ("https://forge.test/api/v3", "http://forge.test/a/b.git", SourceError),
        ("https://forge.test/api/v3", "https://forge.test.other.test/a/b.git", SourceError),
        ("https://forge.test/api/v3", "https://other.test\\@forge.test/a/b.git", SourceError),
        ("http://127.0.0.1:1", "https://github.com/a/b.git", SourceError),
    ],
)
def test_which_addresses_are_the_forges_own(api, address, token):
    forge = Forge("github", api, "t")
    if token is SourceError:
        with pytest.raises(SourceError):
            remote_for(forge, address)
    else:
        assert remote_for(forge, address).token == token


def test_a_failed_clone_leaves_the_notes_working_and_says_why(served, forge, relbot, monkeypatch):
    for name, value in forge.environment().items():
        monkeypatch.setenv(name, value)
    forge.before_git = lambda: (503, {})
    assert "503" in relbot("add", "acme/kiln").stdout
    assert "Git history: none. git ls-remote failed" in relbot("projects").stdout
    doctor = subprocess.run(["relbot", "doctor"], capture_output=True, text=True).stdout
    assert "The git history of kiln was not read" in " ".join(doctor.split())


def test_without_git_everything_else_works(connect, served, kb, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    sources = connect()
    assert sources.add("acme/kiln").error is None
    assert error_of(sources) == "git is not installed." and kb.ask("what's new in kiln 1.1.0?").quotes


@pytest.mark.parametrize(
    ("module", "limit", "words"),
    [(clone, "MAX_CLONE_MB", "clone passed"), (importer, "MAX_COMMITS", "more than 0 commits")],
)
def test_past_a_limit_it_waits_a_day(module, limit, words, connect, served, forge, clock, home, monkeypatch):
    sources = connect()
    with monkeypatch.context() as patch:
        patch.setattr(module, limit, 0)
        sources.add("acme/kiln")
    assert words in error_of(sources) and clones(home) == []
    sources.sync()
    assert words in error_of(sources)
    clock.now += RETRY_SECONDS
    sources.sync()
    assert error_of(sources) is None


@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_server_that_hangs_is_left(is_stopped, connect, served, forge, monkeypatch):
    sources, stop, done = connect(), threading.Event(), threading.Event()
    sources.add("acme/kiln", defer_history=True)
    monkeypatch.setattr(git_command, "MAX_SECONDS", 600 if is_stopped else 0)
    forge.before_git = lambda: (is_stopped and stop.set(), done.wait(30)) and (503, {})
    sources.histories.read_due(stop)
    done.set()
    assert error_of(sources) is None if is_stopped else "which is the limit" in error_of(sources)


def test_a_reading_that_is_cut_short_shows_nothing_and_is_done_again(kb, repo, sources, firsts, monkeypatch):
    monkeypatch.setattr(importer, "_BATCH", 2)
    for number in range(12, 18):
        repo.commit(f"Seal lid number {number} against steam (#{number})")
    repo.release("1.1.0")
    sources.add(str(repo.folder), defer_history=True)
    stop = threading.Event()
    sources.histories.read(progress=lambda step: "6 of" in step and stop.set(), stop=stop)
    assert kb.database.value("select count(*) from commits") == 6
    assert kb.ask("kiln #12").verdict == kb.ask("lid steam").verdict == "none"
    sources.sync()
    assert firsts("#12") == ["1.1.0"]
    kb.database.verify()


def test_a_checkouts_settings_and_hooks_run_nothing(repo, read, firsts, tmp_path):
    repo.commit(SEAL)
    trap = tmp_path / "trap"
    trap.write_text(f"#!/bin/sh\ntouch {tmp_path}/sprung\n")
    trap.chmod(0o755)
    settings = f"[core]\nfsmonitor = {trap}\npager = {trap}\nsshCommand = {trap}\nhooksPath = {tmp_path}\n"
    repo.write("config", f"{settings}[log]\nshowSignature = true\n[gpg]\nprogram = {trap}\n")
    shutil.copy(trap, tmp_path / "reference-transaction")
    read()
    assert firsts("#12") == [None] and not (tmp_path / "sprung").exists()


def test_a_checkout_is_read_at_its_main_branch_whatever_is_checked_out(repo, read, kb):
    repo.branch("mine")
    repo.commit(SEAL, "mine")
    repo.write("HEAD", "ref: refs/heads/mine\n")
    read()
    assert kb.ask("Kiln #12").verdict == "none"


def test_a_shallow_checkout_is_refused(repo, sources):
    repo.write("shallow", repo.tips["main"] + "\n")
    sources.add(str(repo.folder))
    assert "git fetch --unshallow" in error_of(sources)


def test_odd_messages_and_tags_are_read(repo, read, firsts, kb):
    for message in (b"", b"Glaze the caf\xe9's cups (#12)", b"Half\0of a message", "x" * 300_000):
        repo.commit(message)
    repo.tag("v0.9.0", repo.blob)
    repo.release("1.1.0")
    read()
    assert firsts("#12") == ["1.1.0"] and len(kb.ask("what's new in Kiln 1.1.0?").quotes) == 3


def test_a_missing_object_is_an_error_that_keeps_what_was_read(repo, read, sources, firsts):
    repo.commit(SEAL)
    read()
    lost = repo.commit("Oil the hinge (#13)")
    repo.commit("Sweep the flue (#14)")
    (repo.git / "objects" / lost[:2] / lost[2:]).write_bytes(zlib.compress(b"nonsense"))
    sources.sync()
    assert error_of(sources) and firsts("#12") == [None]


def test_turning_it_off_or_removing_its_source_deletes_it(connect, served, kb, home, tmp_path):
    sources = connect()
    sources.add("acme/kiln")
    sources.histories.turn("kiln", on=False)
    sources.sync()
    assert clones(home) == [] and kb.ask("kiln #12").verdict == "none"
    sources.histories.turn("kiln", on=True)
    sources.sync()
    assert kb.ask("kiln #12").verdict == "answer"
    sources.remove("kiln", "acme/kiln")
    assert clones(home) == [] and kb.database.value("select count(*) from commits") == 0


def test_new_rules_have_it_read_again(repo, read, kb, monkeypatch):
    repo.commit(SEAL)
    read()
    with kb.database.write() as db:
        db.execute("update commits set title = 'Stale'")
    monkeypatch.setattr(importer, "REVISION", importer.REVISION + 1)
    read()
    assert kb.ask("Kiln #12").quotes[0].entry.text == SEAL
