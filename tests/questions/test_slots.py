"""What is read from a question. These wordings are not among the classifier's paraphrases."""

import pytest

from knowledge.questions import stored
from tests.questions.reading import read, slots_of

BREAKS = ("breaking", "removed")


@pytest.fixture
def reads(shelf):
    def check(question, **expected):
        query = read(shelf, question)
        assert {name: slots_of(query).get(name) for name in expected} == expected, query
        assert stored.decode(stored.encode(query)) == query

    return check


@pytest.mark.parametrize(
    ("question", "since", "until"),
    [
        ("kiln 2.6.0 -> 3.0.0", "2.6.0", "3.0.0"),
        ("kiln 2.6.0=>3.0.0, anything nasty?", "2.6.0", "3.0.0"),
        ("kiln 2.6.0 → 3.0.0, anything that'll bite?", "2.6.0", "3.0.0"),
        ("kiln==2.6.0 => kiln==3.0.0", "2.6.0", "3.0.0"),
        ("kiln@2.6.0 to kiln@3.0.0", "2.6.0", "3.0.0"),
        ("kiln 2.6.0..3.0.0 removals/breaking", "2.6.0", "3.0.0"),
        ("kiln 2 vs 3, any breaking changes?", "2.x", "3.x"),
        ("kiln 2 to 3", "2.x", "3.x"),
        ("kiln 2.6.0 -> latest, what breaks", "2.6.0", None),
        ("we're on kiln 2.6.1 and want to go to 3.0, will anything break?", "2.6.1", "3.0"),
        ("what are we missing on kiln 2.6.1?", "2.6.1", None),
        ("what's changed since our last kiln bump (2.6.1)", "2.6.1", None),
        ("the bot opened a PR for kiln 2.6.1 -> 2.7.0, can I just merge it?", "2.6.1", "2.7.0"),
    ],
)
def test_ranges_as_people_write_them(reads, question, since, until):
    reads(question, type="Changes", projects=("Kiln",), since=since, until=until, topic="")


@pytest.mark.parametrize(
    ("question", "version"),
    [
        ("is kiln 2.6.0 vulnerable to anything?", "2.6.0"),
        ("CVEs affecting kiln 2.6.0", "2.6.0"),
        ("kiln 2.6.0 any CVEs?", "2.6.0"),
        ("any vulnerabilities in kiln 2.6.0?", "2.6.0"),
        ("kiln 2.6.0 any security issues? audit tomorrow", "2.6.0"),
        ("which security issues affect kiln 2.6.0?", "2.6.0"),
        ("old box runs kiln 2.6.0, which security fixes is it missing", "2.6.0"),
        ("we pinned kiln==2.6.0 in the base image. any advisories left?", "2.6.0"),
        ("does the latest kiln have known vulnerabilities?", "latest"),
    ],
)
def test_being_vulnerable_looks_forward(reads, question, version):
    reads(question, type="Exposure", at=version, unread="")


@pytest.mark.parametrize(
    "question",
    [
        "security fixes in kiln 2.7.0",
        "were there security fixes in kiln 2.7.0?",
        "what security patches went into kiln 2.7.0",
        "which CVEs were fixed in kiln 2.7.0?",
        "did kiln 2.7.0 fix any vulnerabilities",
    ],
)
def test_security_fixes_in_a_release_do_not(reads, question):
    reads(question, type="Changes", version="2.7.0", kinds=("security",))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("just the features in kiln 2.7 pls, not the fixes", {"kinds": ("added",)}),
        ("everything in kiln 2.7 except fixes", {"kinds": (), "without_kinds": ("fixed",)}),
        ("no breaking changes in kiln 2.7, right?", {"kinds": BREAKS, "without_kinds": ()}),
        ("tl;dr of kiln 2.7 for the team update", {"view": "summary", "topic": ""}),
        ("fixes in kiln 2.6.0 and 2.7.0", {"since": "2.6.0", "until": "2.7.0", "includes_since": True}),
        ("glaze fixes in kiln 2.7", {"topic": "glaze"}),
        ("anything about the door latch in kiln 2.7?", {"topic": "door latch"}),
        ("build fixes in kiln 2.7", {"projects": ("Kiln",), "topic": "build"}),
        ("what's new in kiln 2.7 for our nightly firing?", {"topic": ""}),
        ("what breaks in kiln 2.7 frobnically?", {"topic": "", "unread": "frobnically"}),
        ("quarterly chores again. what breaks in kiln 2.7?", {"kinds": BREAKS, "unread": ""}),
        ("we moved to kiln 2.7 last week, what changed?", {"version": "2.7", "period": None}),
        ("when was the last security fix in kiln?", {"kinds": ("security",), "view": "most_recent"}),
        ("highlights from kiln 2.7", {"version": "2.7", "since": None}),
        ("anything I should care about in kiln 2.7?", {"topic": ""}),
        ("everything kiln released in January 2031", {"projects": ("Kiln",), "kinds": ()}),
        ("twig 2.27.3 release notes", {"version": "2.27.3"}),
    ],
)
def test_lists(reads, question, expected):
    reads(question, type="Changes", **expected)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("is soak_minutes deprecated in kiln?", {"asks": "whether", "verb": "deprecated"}),
        ("kiln: what do we use instead of soak_minutes", {"asks": "replacement"}),
        ("can we still pass soak_minutes on kiln 3.0", {"at": "3.0", "verb": None}),
        ("where did soak_minutes go in kiln", {"verb": "removed"}),
        ("KilnDeprecationWarning: soak_minutes is deprecated", {"projects": ("Kiln",)}),
    ],
)
def test_names(reads, question, expected):
    reads(question, type="name", names=("soak_minutes",), **expected)


@pytest.mark.parametrize(
    ("question", "asks", "version", "platform"),
    [
        ("is kiln 2.7 ok on py3.9", "whether", "2.7", "python 3.9"),
        ("can we run the latest kiln under Python 3.9?", "whether", "latest", "python 3.9"),
        ("does kiln 3.12 work with python 3.12", "whether", "3.12", "python 3.12"),
        ("will kiln 2.7 install on our 3.9 lambdas", "whether", "2.7", "python 3.9"),
        ("kiln 3 on python 3.9 yay or nay", "whether", "3.x", "python 3.9"),
        ("what python does kiln 2.7 need", "minimum", "2.7", "python "),
        ("which kiln do we need for python 3.12", "when", None, "python 3.12"),
        ("we're on 3.9, what's the newest kiln we can get", "last", None, "python 3.9"),
        ("when did kiln drop 3.8", "when", None, "python 3.8"),
        ("does kiln 2.7 still support v100", "whether", "2.7", "volta "),
        ("does kiln 2.7 work with loom 1.4", "whether", "2.7", "loom 1.4"),
        ("does loom 1.4 work with kiln 2.7", "whether", "2.7", "loom 1.4"),
        ("min loom version for kiln 2.7", "minimum", "2.7", "loom "),
    ],
)
def test_platforms(reads, question, asks, version, platform):
    name, number = platform.split(" ")
    expected = {"asks": asks, "at": version, "platform": name, "platform_version": number}
    reads(question, type="platform", projects=("Kiln",), **expected)


@pytest.mark.parametrize(
    "question",
    [
        "does kiln 2.6.1 have the door latch fix?",
        "is the door latch fix in 2.6.1 of kiln?",
        "got kiln 2.6.1 on the CI image, does it have the door latch fix",
        "hey folks, quick q: prod runs kiln 2.6.1. is the door latch fixed? thanks!",
        "we're on kiln 2.6.0, is the door latch fixed in 2.6.1?",
    ],
)
def test_the_version_asked_about_may_stand_anywhere(reads, question):
    reads(question, type="described", at="2.6.1", words="door latch", asks="whether")


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("iirc kiln added glaze recipes at some point? which version", "glaze recipes"),
        ("for the wiki I need to know when kiln added glaze recipes", "glaze recipes"),
        ("I'm tidying our wiki, when did kiln add glaze recipes?", "glaze recipes"),
        ("when did kiln switch to 401 for strangers", "switch to 401 for strangers"),
        ("which version of kiln first shipped glaze recipes?", "first glaze recipes"),
        ("attention", "attention"),
    ],
)
def test_the_subject_is_what_is_left_without_the_chatter(reads, question, subject):
    reads(question, type="described", words=subject)


@pytest.mark.parametrize(
    "question",
    [
        "since when can you mix kiln v2 and v3 recipes in one firing",
        "I went from kiln 2.6.1 to 2.7.0 and now the latch sticks open, was that fixed?",
        "kiln upgrade hangs on the latest glaze list, fixed?",
        "has the slow firing been improved in kiln",
    ],
)
def test_a_fault_may_be_told_in_the_words_of_a_list(reads, question):
    reads(question, type="described")


@pytest.mark.parametrize(
    ("name", "project"),
    [
        ("torch", "PyTorch"),
        ("k8s", "kubernetes"),
        ("coverage.py", "coveragepy"),
        ("coverage", "coveragepy"),
        ("kiln.js", "Kiln"),
        ("python-kiln", "Kiln"),
        ("build", "build"),
    ],
)
def test_nicknames(reads, name, project):
    reads(f"latest {name}", type="latest", projects=(project,))


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("what's new in django 5.1", "django"),
        ("latest react", "react"),
        ("when did pandas drop python 3.8", "pandas"),
        ("does pandas 2.2 support kiln 3", "pandas"),
        ("is zorblat 1.2 vulnerable", "zorblat"),
        ("does zorblat 1.2 have glaze recipes", "zorblat"),
        ("does kiln-glazes 0.23 support python 3.8", "kiln-glazes"),
        ("is zorblat 2.31 affected by CVE-2031-1234", "zorblat"),
        ("kiln door latch sticks under django", ""),
        ("extra blank line from the progress bars in jupyter, fixed when?", ""),
    ],
)
def test_a_project_that_is_not_followed(reads, question, name):
    reads(question, unknown_project=name)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("which kiln are we running?", "OurVersions"),
        ("which of our deps should we bump first?", "WhatToUpgrade"),
        ("who uses bolt?", "OurVersions"),
        ("what do we depend on?", "OurVersions"),
        ("when's the next kiln coming", "next"),
        ("could you send me the link for kiln 2.7?", "Changes"),
        ("thanks, that's really helpful!", "thanks"),
        ("hey", "help"),
    ],
)
def test_other_kinds(reads, question, expected):
    reads(question, type=expected)


@pytest.mark.parametrize(
    "question",
    ["kiln or loom?", "is kiln better than loom", "who released kiln 2.7?", "is kiln 2 hard to learn"],
)
def test_what_notes_cannot_settle_is_no_fact_about_a_release(shelf, question):
    assert slots_of(read(shelf, question))["type"] in ("described", "other")


def test_we_stand_in_only_for_a_version_that_is_not_given(reads):
    reads("what breaks if we upgrade kiln to 3.0?", about_us=True, version="3.0", view="upgrade")
    reads("what breaks if we upgrade kiln from 2.7?", about_us=False)


@pytest.mark.parametrize(
    ("question", "includes_since"),
    [
        ("kiln 2.6.0 and 2.6.1 changes", True),
        ("what changed between kiln 2.6.0 and 2.6.1?", False),
        ("we're on kiln 2.6.0 and 2.7.0 is out, what changed", False),
    ],
)
def test_two_releases_are_both_listed_unless_they_are_a_range(reads, question, includes_since):
    reads(question, type="Changes", since="2.6.0", includes_since=includes_since)


@pytest.mark.parametrize("question", ["which apis went away in kiln 3.0.0", "what did kiln 3.0.0 rip out"])
def test_removals_in_other_words(reads, question):
    reads(question, type="Changes", kinds=("removed",), unread="")


def test_the_newest_for_a_platform_is_the_last_that_supports_it(reads):
    reads("newest kiln for python 3.9?", asks="last", at=None, platform_version="3.9")


def test_do_we_have_it_asks_for_a_yes_or_a_no(shelf):
    previous = shelf.ask("when did kiln add soak_minutes?").context
    query = read(shelf, "and do we have it?", previous)
    assert (query.asks, query.about_us, query.subject.names) == ("whether", True, ("soak_minutes",))


def test_what_the_last_upgrade_brought_in_is_its_review(reads):
    reads("did the upgrade bring in any new CVEs?", type="Bumps", about_us=True, named=())


def test_a_target_is_kept_though_we_are_on_it_already(shelf):
    span = read(shelf, "we are on kiln 2.7.0, can we move to 2.7.0?").span
    assert (span.since, span.until) == ("2.7.0", "2.7.0")
