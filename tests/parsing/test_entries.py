import pytest

from tests.parsing.reading import described, entries_of, read, texts_of

REPOSITORY = "https://example.test/acme/kiln"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("**Bold**, _slanted_ and [linked](https://example.test/a_(b))", "Bold, slanted and linked"),
        ("Keep `**kwargs`, snake_case_name, __init__ and *.txt or *.md", None),
        (
            "Accept flat notes [beta] ([ab12cd3](https://example.test/commit/ab12cd3))",
            "Accept flat notes [beta]",
        ),
        ("Take <file> &amp; <kbd>Ctrl</kbd> \\*now\\* ![shot](a.png)", "Take <file> & Ctrl *now*"),
        ("Call {func}`~kiln.door.open`, see {ref}`the guide <guide>`", "Call `open`, see the guide"),
        ("Faster by @ada and @bo in #7", "Faster (#7)"),
        ("Faster (#7, @ada)", "Faster (#7)"),
        ("Faster. Thanks Ada Quill for the report.", "Faster."),
        ("Faster. By Ada Quill (#7).", "Faster. (#7)."),
        ("Faster (contributed by Ada)", "Faster"),
        ("Accept the @slow decorator. By default it waits (Windows only)", None),
        ("Keep `by @ada in #7` as it is, and call fire()", None),
        ("#7: Faster", "Faster (#7)"),
        ("There are no longer any limits.", None),
        ("Thanks to Ada, the fan now turns.", None),
        ("[Allow tall pots]", None),
    ],
)
def test_text(markup, text):
    assert texts_of(f"- {markup}") == [text or markup]


def test_names_in_brackets_go_only_where_they_are_the_habit():
    assert texts_of("- a (Ada Quill)\n- b (bo)\n- c (Cy Marsh)\n- d (CVE-2031-1234)") == [
        *"abc",
        "d (CVE-2031-1234)",
    ]
    assert texts_of("- a (Visual Studio)\n- b\n- c") == ["a (Visual Studio)", "b", "c"]


@pytest.mark.parametrize(
    ("markup", "refs"),
    [
        ("a (#1, GH-2, issue 3, PR#4, gh5)", "#1 #2 #3 #4 #5"),
        ("a {issue}`1` {pr}`2`", "#1 #2"),
        (f"[BUG #1]({REPOSITORY}/issues/1): a", "#1"),
        (f"[BUG #1]({REPOSITORY}/pull/2): a", "#1 #2"),
        (f"a {REPOSITORY}/pull/1/files and <{REPOSITORY}/-/issues/2>", "#1 #2"),
        (f"[a][fix]\n\n[fix]: {REPOSITORY}/issues/1", "#1"),
        (
            "a acme/kiln#1, acme/clay#2, [#3](https://example.test/acme/clay/issues/3)",
            "#1 acme/clay#2 acme/clay#3",
        ),
        (
            "a cve-2031-1234, [advisory](https://example.test/GHSA-abcd-efgh-2345)",
            "CVE-2031-1234 GHSA-abcd-efgh-2345",
        ),
        ("a `color: #123456`, #00ff00, C#12, PKCS #12, https://example.test/page#12", ""),
        ("a\n  ```\n  # see #12\n  ```", ""),
    ],
)
def test_refs(markup, refs):
    (entry,) = entries_of(f"- {markup}", repository=REPOSITORY)
    assert entry.refs == tuple(refs.split())


def test_roles_and_links_in_rst():
    body = f"- Use ``fire`` (:issue:`1`, :pr-clay:`2`, `#3\n  <{REPOSITORY}/pull/3>`__) `Ada Quill`_"
    (entry,) = entries_of(body, "CHANGES.rst", repository=REPOSITORY)
    assert entry.text == "Use `fire` (#1, clay#2, #3)"
    assert entry.ref_urls == (("#1", f"{REPOSITORY}/issues/1"), ("#3", f"{REPOSITORY}/pull/3"))


def test_odd_link_is_another_projects_where_own_issues_are_bare():
    body = (
        "".join(f"- a (#{number})\n" for number in range(1, 20))
        + "- b https://example.test/acme/clay/issues/7"
    )
    assert entries_of(body)[-1].refs == ("acme/clay#7",)


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("### Fixed\n- Added a missing lock", "fixed"),
        ("### Fixed\n#### Documentation\n- A typo", "fixed"),
        ("### Fixed\n- A hole (CVE-2031-1234)", "security"),
        ("### Changed\n- Added a lock", "changed"),
        ("### Changed\n- **Breaking:** metric shelves", "breaking"),
        ("### Changes\n- Fixed the fan", "fixed"),
        ("### Deprecations and Removals\n- Remove the bellows", "removed"),
        ("### Deprecations and Removals\n- The bellows", "deprecated"),
        ("### Features and Enhancements\n- Optimized the flue", "performance"),
        ("### Breaking changes\n#### Features\n- Metric shelves", "breaking"),
        ("### Non-breaking changes\n- Metric shelves", "changed"),
        ("### Known issues\n- Fixed shelves rattle", "known_issue"),
        ("### 🐛 Bug Fixes\n- The fan", "fixed"),
        ("### Performance improvements\n- The fan", "performance"),
        ("### Stable style\n- Fix the fan", "fixed"),
        ("- New features:\n  - A timer", "added"),
        ("- [BUGFIX] The fan", "fixed"),
        ("- perf(fan): spin", "performance"),
        ("- The bellows are deprecated", "deprecated"),
        ("- The deprecated bellows have been removed", "removed"),
        ("- Fix an accidental breaking change", "fixed"),
        ("- The flue has a known issue with soot, to be fixed", "known_issue"),
        ("### Fixed\n- [ ] Fix the fan", "deferred"),
        ("### Added\n- A timer, moved to the next version", "deferred"),
        ("### Added\n- [x] A timer", "added"),
    ],
)
def test_kind(body, kind):
    assert [entry.kind for entry in entries_of(body)] == [kind]


@pytest.mark.parametrize(
    ("body", "component"),
    [
        ("- [pyDoor/Core] Oil it", "pyDoor/Core"),
        ("- **door:** Oil it", "door"),
        ("- fix(door): Oil it", "door"),
        ("- *(door)* Oil it", "door"),
        ("- 【door  】 Oil it", "door"),
        ("### Fixed\n#### Door\n- Oil it", "Door"),
    ],
)
def test_component(body, component):
    assert [(entry.component, entry.text) for entry in entries_of(body)] == [(component, "Oil it")]


def test_entry_is_whole():
    body = "- The fan\n  turns.\n\n  It was stuck:\n\n      fan --on\n\n- Drop these:\n  - coal\n  - peat\n"
    assert texts_of(body) == [
        "The fan turns.\nIt was stuck:\n```\nfan --on\n```",
        "Drop these:\n- coal\n- peat",
    ]


def test_separate_sub_items_keep_their_parents_words():
    assert texts_of("- Steering faults:\n  - drift on ice\n  - lag on slopes") == [
        *("Steering faults: drift on ice", "Steering faults: lag on slopes"),
    ]


def test_wrapped_prose_is_one_entry_but_a_list_without_bullets_is_many():
    prose = "This release makes the door much easier to open when running on\nWindows, and quieter too."
    assert len(texts_of(prose, "NEWS")) == 1
    assert texts_of("  Added a timer that rings\n    twice\n  Fixed the fan", "NEWS") == [
        *("Added a timer that rings twice", "Fixed the fan"),
    ]


def test_sectioned_notes_without_markup():
    text = """
        Release Notes – Release 2.6

        Fixed Issues

          • [Fan] Reduced the noise.

            Todo

            Is it noise or hum?

        Known Issues in This Release

        There are no known issues in this release.
    """
    assert described(read(text, "notes.txt")) == ["2.6", "  fixed [Fan]: Reduced the noise."]


def test_notes_that_lost_their_headings():
    text = """
        Release Notes – Release 0.12.0 (BETA)¶

        Key Features¶

        [Door] Added a window.
        [Door] Added a latch.

        [Fan] Fixed the belt.
        [Fan] Fixed the blade.
        [Fan] The hum is gone.
        [Fan] Fixed the switch.

        The flue has a known issue with soot.
    """
    kinds = [entry.kind for entry in read(text, "notes.txt").releases[0].entries]
    assert kinds == ["added"] * 2 + ["fixed"] * 4 + ["known_issue"]


def test_release_plan():
    text = """
        Kiln v0.3.0 Release Plan

        [ada]

        Timeline

        Released Date: Oct. 11th, 2031

        Bug Fix

        1. • Door: the latch slips #131
        2. • [ ] Fan: mend the belt (@bo)
    """
    assert described(read(text, "plan.txt")) == [
        *(
            "0.3.0 2031-10-11",
            "  fixed [Door]: the latch slips #131 <#131>",
            "  deferred [Fan]: mend the belt",
        ),
    ]


@pytest.mark.parametrize("dash", "-–")
def test_monthly_prose(dash):
    text = f"""
        March 2031 summary for acme/kiln: Added a timer. A subsequent backout removed it. Doors are wider.

        Month: 2031-02 Overview: Quiet. Bugs fixed: {dash} The fan: it turns. Both ways. {dash} It draws.

        Monthly summary for 2031-01: Shelves are taller. No major bugs fixed this month.
    """
    assert described(read(text, "monthly.txt")) == [
        *(
            "2031-03",
            "  added: Added a timer. A subsequent backout removed it.",
            "  changed: Doors are wider.",
        ),
        *(
            "2031-02",
            "  changed: Quiet.",
            "  fixed: The fan: it turns. Both ways.",
            "  fixed: It draws.",
        ),
        *("2031-01", "  changed: Shelves are taller."),
    ]


def test_a_summary_loses_its_preamble_whatever_follows_the_repository():
    text = "March 2031 summary for acme/kiln covering the doors. Improvements to the fan are many.\n"
    assert described(read(text, "monthly.txt")) == [
        "2031-03",
        "  changed: Covering the doors.",
        "  changed: Improvements to the fan are many.",
    ]


@pytest.mark.parametrize("heading", ["Vendored libraries", "Vendored packages", "Bundled dependencies"])
def test_copies_of_other_projects_are_a_chore(heading):
    text = f"## 1.0\n\n### {heading}\n\n- Upgrade clay to 3\n"
    assert described(read(text, "CHANGELOG.md")) == ["1.0", "  other: Upgrade clay to 3"]


@pytest.mark.parametrize(
    "body",
    [
        "### Security\n- **BREAKING:** Latches need a key.",
        "### Security\n- Latches need a key. This is a breaking change.",
        "### Breaking changes\n- [security] Latches need a key.",
        "### Breaking changes\n- Closed a vulnerability: latches need a key.",
        "### Breaking changes\n#### Security\n- Latches need a key.",
        "### Security\n#### Breaking changes\n- Latches need a key.",
        "### Breaking security fixes\n- Latches need a key.",
        "- security!: latches need a key",
    ],
)
def test_a_breaking_security_fix_is_both(body):
    (entry,) = entries_of(body)
    assert sorted([entry.kind, *entry.other_kinds]) == ["breaking", "security"]


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ("- feat!: square lids", ["breaking", "added"]),
        ("### Security and breaking changes\n- Fixed a vulnerability.", ["security"]),
        ("### Security\n- Latches need a key. This is not a breaking change.", ["security"]),
        ("### Known issues\n- The latch has a vulnerability.", ["known_issue"]),
    ],
)
def test_other_kinds_are_only_those_stated(body, kinds):
    (entry,) = entries_of(body)
    assert [entry.kind, *entry.other_kinds] == kinds


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        *((each, "breaking") for each in ("BREAK CHANGES", "Break", "API breaks", "Breakage", "BC changes")),
        *((each, "breaking") for each in ("Not compatible", "Not backwards-compatible changes")),
        *((each, "breaking") for each in ("Braking changes", "⚠ Breakign Change", "Backwards-incomaptible")),
        *((each, "deprecated") for each in ("Depreciations", "Depricated", "Deprications")),
        ("Secuirty fixes", "security"),
        ("Remved", "removed"),
        *((each, "changed") for each in ("Non-breaking", "Not breaking", "Non-braking changes")),
        *((each, "changed") for each in ("Line break layout", "Severity", "Tweaking", "Remote", "bc")),
    ],
)
def test_a_warning_heading_however_it_is_spelt(heading, kind):
    assert [entry.kind for entry in entries_of(f"### {heading}\n- Lids are square.")] == [kind]
