import pytest

from knowledge import Entry, Kind, Release, kinds_of
from knowledge.parsing import parse_body
from knowledge.statements.hints import reads_like

RELEASE = Release(1, "Kiln", "1.2.1")


def kinds_in(markdown):
    return [" ".join(kinds_of(entry)) for entry in parse_body(markdown)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fix disclosure of protected recipes.", True),
        ("Avoid catastrophic backtracking in the label parser.", True),
        ("Fix code execution through a recipe's name.", True),
        ("Ignore `__proto__` in merged options.", True),
        ("The permission check could be bypassed with a long handle.", True),
        ("Fix unbounded memory growth on long headers.", True),
        ("Fix a use-after-free in the fan.", True),
        ("Passwords are no longer logged.", True),
        ("Strip cookies on a redirect to another host.", True),
        ("The resolver backtracks less.", False),
        ("Bypass the cache for small pots.", False),
        ("Fix dependency injection in timers.", False),
    ],
)
def test_an_unlabelled_fix_can_read_like_a_security_fix(text, expected):
    assert reads_like(Kind.SECURITY, Entry(Kind.FIXED, text), RELEASE) is expected


def test_weak_words_count_under_a_vague_heading_only():
    assert reads_like(Kind.BREAKING, Entry(Kind.CHANGED, "The fan is off by default."), RELEASE)
    assert not reads_like(Kind.BREAKING, Entry(Kind.ADDED, "A fan, off by default."), RELEASE)
    assert not reads_like(Kind.BREAKING, Entry(Kind.BREAKING, "The fan is off by default."), RELEASE)


def test_a_denial_of_breaks_is_no_hint_of_one():
    texts = ("There are no breaking changes.", "A non-breaking tidy-up.", "Breaking up the lid.")
    found = [reads_like(Kind.BREAKING, Entry(Kind.OTHER, f"Lids. {text}"), RELEASE) for text in texts]
    assert found == [False, False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Remove the coverage badge from the README",
        "Drop the nightly job from CI",
        "Remove an old helper in the tests",
        "Fix flaky tests on Windows",
        "Fix typos",
        "Fix the docs build (#12)",
        "fix(docs): the lid is round",
    ],
)
def test_a_chore_is_no_fix_break_or_removal(text):
    (entry,) = parse_body(f"- {text}")
    assert set(kinds_of(entry)) <= {Kind.OTHER, Kind.DOCS}
    assert not any(reads_like(kind, entry, RELEASE) for kind in (Kind.BREAKING, Kind.REMOVED))


@pytest.mark.parametrize(
    "text",
    [
        "Fix a crash in tests that use a fan",
        "Fix test collection",
        "Fix a typo in the `--dry` option",
        "Fix colours in CI environments",
        "Fix a hang when running in CI",
    ],
)
def test_a_fix_for_users_is_no_chore(text):
    assert kinds_in(f"- {text}") == ["fixed"]


def test_tidying_is_no_removal_but_forbids_an_all_clear():
    (entry,) = parse_body("- Remove the outdated detection of gas.")
    assert (kinds_of(entry), reads_like(Kind.REMOVED, entry, RELEASE)) == ((Kind.CHANGED,), True)


@pytest.mark.parametrize(
    ("introduction", "rest", "expected"),
    [
        ("Kiln 1.2.1 fixes one security issue in 1.2.", "- The latch holds (CVE-2031-1234).", "other"),
        ("Kiln 1.2.1 fixes several bugs in 1.2.", "- Fixed the fan.", "other"),
        ("Welcome to Kiln 1.2! It has some backwards incompatible changes.", "- BREAKING: metric.", "other"),
        ("This release has fixes for two vulnerabilities.", "- Fixed the fan.", "security"),
        ("This release has many bug fixes and drops Python 3.9.", "- Fixed the fan.", "breaking removed"),
        ("This release fixes a bug where the lid sticks.", "- Fixed the fan.", "fixed"),
    ],
)
def test_an_introduction_counts_only_for_what_no_other_entry_tells(introduction, rest, expected):
    assert kinds_in(f"{introduction}\n\n{rest}")[0] == expected


@pytest.mark.parametrize(
    "warning",
    [
        "This fix is backward incompatible.",
        "To fix this, long handles are refused, which is a backwards-incompatible change.",
        "It is heavy. " * 150 + "This is a breaking change.",
    ],
)
def test_a_security_fix_can_break_too(warning):
    assert kinds_in(f"### Security\n- Fixed the latch. {warning}") == ["security breaking"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fixed a hang -- now `vent=True` must be passed to `fire` to open the vent.", True),
        ("You now need to close the lid yourself.", True),
        ("A recipe's name is now required.", True),
        ("`heat` now defaults to 2.", True),
        ("Default to gas.", True),
        ("Emit readings as a string instead of an array.", True),
        ("Venting is now opt-in.", True),
        ("Pass `square` to opt out.", True),
        ("potentially breaking Linux: more fields in `Lid`.", True),
        ("Raise an error instead of crashing.", False),
        ("Fixed the default lid.", False),
    ],
)
def test_even_a_fix_may_break_if_it_asks_something_of_the_user(text, expected):
    assert reads_like(Kind.BREAKING, Entry(Kind.FIXED, text), RELEASE) is expected


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("### Fixed\n- **breaking** Haiku: Fix the type of `LID`", "breaking fixed"),
        ("- Move the settings to `pyproject.toml`, removed `setup.cfg`", "changed"),
        ("- Removed support for `setup.cfg`", "removed"),
        ("- Drop `clay` and `sand` dependencies", "changed"),
        ("- Drop `fire` and `soak`", "removed"),
        ("- [`gas`] Warn that `gas.light` has been removed (`GAS301`)", "changed"),
        ("### Contributor-facing changes\n- Removed the `lint` script.", "other"),
        ("- Fixed `is_hot`. Before it was a number which could break correct code.", "fixed"),
        (
            "- Fixed `is_hot`. Before it was a number but now it is text which could break code.",
            "breaking fixed",
        ),
        ("This release continues our work. The breaking changes are few.\n### Removed\n- Gas.", "other"),
        ("This release contains backwards-incompatible changes.\n\n- Delete logs on exit.", "breaking"),
    ],
)
def test_only_what_users_lose_is_a_break(markdown, expected):
    assert kinds_in(markdown)[0] == expected


def test_a_bare_highlight_of_a_major_version_is_no_hint():
    highlight, change = parse_body("### Highlights\n- Solid Lids.\n### Changed\n- Round lids.")
    major = Release(1, "Kiln", "2.0.0")
    assert (reads_like(Kind.BREAKING, highlight, major), reads_like(Kind.BREAKING, change, major)) == (
        False,
        True,
    )


def test_an_introduction_that_alone_speaks_of_breaks_forbids_an_all_clear():
    introduction, _ = parse_body(
        "This release continues our work. The breaking changes are few.\n\n- Fixed gas."
    )
    assert reads_like(Kind.BREAKING, introduction, RELEASE)


def test_a_false_positive_takes_nothing_from_an_advisory_that_the_entry_fixes():
    assert kinds_in("- Fix a false positive. Also fixes CVE-2031-1234.") == ["security"]


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (Kind.FIXED, "Cap the name of a glaze at 80 bytes.", True),
        (Kind.FIXED, "lid: reject handles with a slash", True),
        (Kind.ADDED, "A second fan. The first now refuses odd speeds.", True),
        (Kind.FIXED, "Read recipes strictly, treating only tabs as gaps.", True),
        (Kind.FIXED, "Those who subclass `Lid` may need to adjust their hints.", True),
        (Kind.CHANGED, "Ignore the `damp` field of a recipe.", True),
        (Kind.CHANGED, "Add a size limit for trays.", True),
        (Kind.CHANGED, "Make `Crack` an `OSError` instead of a `KeyError`.", True),
        (Kind.FIXED, "Ignore a missing cache file.", False),
        (Kind.FIXED, "Fix the rate limit message.", False),
        (Kind.FIXED, "Limit is now shown in the log.", False),
        (Kind.CHANGED, "Load the fan only when it is used.", False),
    ],
)
def test_narrowing_what_is_accepted_reads_like_a_break(kind, text, expected):
    assert reads_like(Kind.BREAKING, Entry(kind, text), RELEASE) is expected


def test_housekeeping_is_no_hint_whatever_it_removes():
    items = (
        "- 🔧 Update sponsors: remove Clayworks.\n- ✅ Update tests, remove old trays.\n- Remove old trays.\n"
    )
    found = [reads_like(Kind.REMOVED, each, RELEASE) for each in parse_body(f"### Internal\n{items}")]
    assert found == [False, False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Guard against huge recipes. The new limits can be turned off.",
        "The trimmer was greedy. You might want to pass `tight=True` where you previously passed nothing.",
    ],
)
def test_a_fix_that_limits_or_advises_may_break(text):
    assert reads_like(Kind.BREAKING, Entry(Kind.FIXED, text), RELEASE)


@pytest.mark.parametrize(("kind", "expected"), [(Kind.SECURITY, True), (Kind.CHANGED, False)])
def test_a_security_fix_to_a_workflow_still_forbids_an_all_clear(kind, expected):
    assert (
        reads_like(Kind.SECURITY, Entry(kind, "Mask the token in GitHub workflow logs"), RELEASE) is expected
    )
