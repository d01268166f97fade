"""End-of-life dates: fetched whole once a day, matched to what apps run on, and never a false all-clear."""

import pytest

from knowledge import Verdict
from tests.fakes.end_of_life import LocalEndOfLife


@pytest.fixture
def eol():
    """Today is 1 January 2035."""
    with LocalEndOfLife() as running:
        running.add("python", "Python", {"3.21": "2039-10-31", "3.17": "2035-02-01", "3.9": "2025-10-31"})
        running.add("nodejs", "Node.js", {"40": None, "20": True}, aliases=["node"])
        running.add("redis", "Redis", {"7.2": None, "5.0": "2022-04-27"}, category="database")
        running.add(
            "twig", "Twig", {"3.2": None, "3.1": "2030-01-01", "3.0": True}, purl="pkg:pypi/twig-core"
        )
        running.add("debian", "Debian", {"17": None, "10": "2022-09-10"}, category="os")
        running.add("ubuntu", "Ubuntu", {"22.04": "2027-04-01"}, category="os")
        running.add("alpine-linux", "Alpine Linux", {"3.18": True}, aliases=["alpine"], category="os")
        for name, codenames in (("debian", ["Zurg", "Buster"]), ("ubuntu", ["Jammy Jellyfish"])):
            for cycle, codename in zip(running.products[name]["releases"], codenames, strict=True):
                cycle["codename"] = codename
        yield running


@pytest.fixture
def tracker(connect, eol):
    return connect(EOL_API_URL=eol.api_url)[0]


@pytest.fixture
def bakery(tracker, tmp_path, twig, index):
    index.publish("redis", "5.0.1")

    def run(python, pins="twig-core==3.2.0\nredis==5.0.1", image="scratch"):
        (folder := tmp_path / "bakery").mkdir(exist_ok=True)
        (folder / "requirements.txt").write_text(pins)
        (folder / ".python-version").write_text(python)
        (folder / "Dockerfile").write_text(f"FROM {image}")
        tracker.track(str(folder))

    return run


def test_a_named_line(kb, bakery, decided):
    bakery("3.9.18")
    for question in [
        "when does Python 3.21 go EOL?",
        "is py3.9 end-of-life",
        "how long is node 40 supported?",
        "is twig 3.0.7 still supported?",
        "is Python 3.17 still supported?",
        "is Debian buster EOL?",
        "python 3 eol",
    ]:
        answer = kb.ask(question)
        assert decided(answer) == "answer"
    assert decided(kb.ask("and 3.17?", previous=answer.context)) == "answer"
    for question in ("when does python 2.7 go EOL?", "is loom 2 EOL?", "when does redis 5.0 go EOL?"):
        assert kb.ask(question).verdict is not Verdict.ANSWER, question


def test_what_we_use_and_who_may_hear_of_it(kb, bakery):
    bakery("3.9.18")
    earlier = kb.ask("when does twig 3.1 go EOL?").context
    for question in ("is anything we use past it?", "is anything that we run EOL?"):
        answer = kb.ask(question, previous=earlier)
        assert answer.headline == (
            "Python 3.9 reached its end of life on 31 October 2025, and bakery is on 3.9.18 (.python-version)"
        )
        assert "Redis" not in str(answer.remarks)  # the client library's 5.0.1 is not the server's
    assert kb.dependencies().life_remarks() == [answer.headline]
    for question in ("is anything we use end of life?", "is our python EOL?", "is python 3.9 EOL?"):
        hidden = kb.ask(question, hidden_apps=["bakery"])
        assert "bakery" not in (said := str([hidden.headline, hidden.remarks])) and "3.9.18" not in said


@pytest.mark.parametrize(
    ("python", "verdict"), [("3.21.0", Verdict.ANSWER), ("system", Verdict.MAYBE), ("3.8", Verdict.MAYBE)]
)
def test_an_all_clear_needs_a_date_for_every_runtime(kb, bakery, python, verdict):
    bakery(python)
    answer = kb.ask("is anything we use end of life?")
    assert (answer.verdict, answer.headline[:7]) == (verdict, "Nothing")


@pytest.mark.parametrize(
    ("image", "verdict"),
    [
        ("python:3.21-slim-buster", Verdict.ANSWER),
        ("debian:buster-slim", Verdict.ANSWER),
        ("ubuntu:jammy-20240101", Verdict.ANSWER),
        ("node:40-alpine3.18", Verdict.ANSWER),
        ("alpine:3.18.4", Verdict.ANSWER),
        ("acme/cuda:12.2-ubuntu22.04", Verdict.ANSWER),
        ("python:3.21-zurg", Verdict.ANSWER),
        ("python:3.21-slim", Verdict.MAYBE),
        ("acme/base:1-zurg", Verdict.MAYBE),
        ("${BASE}", Verdict.MAYBE),
    ],
)
def test_a_base_images_system_counts(kb, bakery, image, verdict, decided):
    bakery("3.21", image=image)
    answer = kb.ask("is anything in bakery EOL?")
    assert decided(answer).split()[0] == verdict


def test_another_languages_runtime_is_no_all_clear(kb, bakery, decided):
    bakery("", image="node:40-zurg")
    assert decided(kb.ask("is anything we use EOL?")) == "maybe doubts=NO_DATE_FOR"


def test_an_app_whose_name_is_a_common_word(kb, bakery, track, decided):
    bakery("3.9")
    track("twig-core==3.1.0", app="whistle")
    assert decided(kb.ask("is anything in whistle EOL?")) == "answer doubts=NO_DATE_FOR"


def test_a_followed_project_is_not_dated_by_its_name_alone(kb, bakery, connect, forge, decided):
    bakery("3.21", "twig-core==3.2.0")
    forge.repo("acme/redis").publish("v5.0.0", "- Added a pipe.", date="2025-01-01")
    connect()[1].add("acme/redis")
    answer = kb.ask("when does redis 5.0 go EOL?")
    assert decided(answer) == "maybe doubts=BY_NAME_ALONE"


@pytest.mark.parametrize(("repository", "is_dated"), [("acme/redis", False), ("redis/redis", True)])
def test_nor_is_a_stated_pin(kb, bakery, tracker, connect, forge, repository, is_dated, decided):
    bakery("3.21", "twig-core==3.2.0")
    forge.repo(repository).publish("v5.0.0", "- Added a pipe.", date="2025-01-01")
    connect()[1].add(repository)
    tracker.pin("redis", "5.0.0", "bakery")
    answer = kb.ask("is anything we use end of life?")
    assert decided(answer).startswith("answer") is is_dated


def test_advice_on_a_dead_line_says_so(kb, bakery, latch, status):
    bakery("3.21", "twig-core==3.0.0")
    assert "3.1.0 is on a dead line" in status()["twig-core"].summary
    for question in ("smallest upgrade that fixes CVE-2025-1234", "is our twig vulnerable?"):
        assert "3.1.0 is on a dead line" in str(kb.ask(question).remarks)


@pytest.mark.parametrize("fault", [500, 404, "garbage", "drop"])
def test_one_request_a_day_and_a_failure_leaves_a_dated_gap(kb, bakery, tracker, eol, clock, fault, decided):
    bakery("3.21")
    tracker.check_projects()
    assert [each.path for each in eol.take_requests()] == ["/api/v1/products/full"]
    clock.sleep(86_400)
    eol.fail(fault)
    tracker.check_projects()
    tracker.check_projects()
    answer = kb.ask("is anything we use end of life?")
    assert (answer.verdict, len(eol.requests)) == (Verdict.MAYBE, 1)
    assert decided(answer) == "maybe doubts=DATES_MISSING"
    assert "could not be fetched" in kb.dependencies().life_remarks()[0]
    clock.sleep(3600)
    tracker.check_projects()
    assert kb.ask("is anything we use end of life?").verdict is Verdict.ANSWER


def test_with_no_dates_nothing_is_claimed(kb, bakery, eol):
    eol.fail(503)
    bakery("3.9")
    for question in ("when does twig 3 go EOL", "is anything we use end of life?"):
        answer = kb.ask(question)
        assert (answer.verdict, "could not be fetched" in str(answer.remarks)) == (Verdict.NONE, True)


@pytest.mark.parametrize(("published", "verdict"), [("2029-06-01", "answer"), ("2031-06-01", "maybe")])
def test_an_advisory_may_pass_over_a_line_that_was_dead_by_then(kb, bakery, osv, published, verdict):
    osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", introduced="3.2.0", fixed="3.2.1")
    osv.records["GHSA-aaaa-bbbb-cccc"]["published"] = f"{published}T00:00:00Z"
    bakery("3.21", pins="twig-core==3.1.0")
    for who in ("are we", "is twig 3.1.0"):
        answer = kb.ask(f"{who} affected by GHSA-aaaa-bbbb-cccc?")
        assert answer.verdict == verdict
        assert ("is not affected" in answer.headline) is (verdict == "answer")
