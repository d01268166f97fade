"""The smallest safe step: by OSV and by the notes, on our own line where it has the fixes."""

import pytest

from knowledge import Verdict
from tests.fakes.loopback import Reply

FIX = "### Security\n- The latch no longer opens from outside (CVE-2025-1234).\n"
NOTES = f"""
## 5.2.9 - 2025-12-01\n### Security\n- Closed the new vent (CVE-2025-9999).\n
## 5.2.8 - 2025-11-05\n{FIX}
## 4.2.27 - 2025-11-06\n### Changed\n- BREAKING: The whistle is louder.\n
## 4.2.26 - 2025-11-05\n{FIX}
## 5.2.0 - 2025-04-01\n- Added a lid.\n
## 4.2.25 - 2025-03-01\n- Fixed a squeak.\n
"""


@pytest.fixture
def kiln(forge, index, osv):
    """4.2.26 was yanked, and CVE-2025-9999 came with 5.2."""
    repo = forge.repo("acme/kiln")
    repo.files["CHANGELOG.md"] = NOTES
    for version in ("4.2.25", "4.2.26", "4.2.27", "5.2.0", "5.2.8", "5.2.9"):
        repo.tag(f"v{version}", "2025-11-05")
        index.publish("kiln", version, links={"Source": repo.url}, yanked=version == "4.2.26")
    osv.advise("GHSA-9999-9999-9999", "kiln", introduced="5.2.0", fixed="5.2.9", aliases=["CVE-2025-9999"])


def test_a_fix_that_only_the_notes_have_is_taken_on_our_own_line(kb, track, status, kiln, decided):
    track("kiln==4.2.25")
    for question in (
        "smallest safe upgrade for kiln?",
        "what's the lowest version of kiln that fixes all the CVEs?",
        "minimum secure kiln version",
        "what do we need to upgrade kiln to to be safe?",
        "how far does bakery have to bump kiln to clear the advisories?",
        "smallest safe upgrade?",
        "minimal kiln bump that fixes CVE-2025-1234",
        "we're on kiln 4.2.25, what's the nearest patched release?",
    ):
        answer = kb.ask(question)
        assert decided(answer) == "answer included=False releases=4.2.27 entries=2", question
    assert (status()["kiln"].safe_step, status()["kiln"].noted_fixes) == ("4.2.27", 1)
    assert "smallest safe step is 4.2.27" in status()["kiln"].summary


def test_one_advisory_or_all_of_them_also_as_a_follow_up(kb, track, twig, latch, decided):
    track("twig-core==3.0.0")
    one = kb.ask("are we affected by CVE-2025-1234?").context
    every = kb.ask("are we vulnerable?").context
    for question, previous, step in [
        ("what's the smallest upgrade that fixes it?", one, "3.1.0"),
        ("what should we upgrade to?", one, "3.1.0"),
        ("how do we fix CVE-2025-1234?", "", "3.1.0"),
        ("and the smallest that fixes all the CVEs?", one, "3.1.0"),
        ("what's the smallest upgrade?", every, "3.1.0"),
    ]:
        assert kb.ask(question, previous=previous).headline[:5] == step, question
    assert (
        decided(kb.ask("smallest safe upgrade for twig"))
        == "answer included=False releases=3.1.0 doubts=FIXES_ON_LATER_LINES"
    )


def test_the_step_for_one_advisory_stays_on_our_line_though_another_remains(kb, track, kiln, osv, decided):
    for n, fixes in enumerate([("4.2.26", "5.2.8"), ("4.2.28", "5.2.9")]):
        for start, fix in zip(("0", "5.2.0"), fixes, strict=True):
            osv.advise(f"GHSA-{n}-{fix}", "kiln", introduced=start, fixed=fix, aliases=[f"CVE-2025-100{n}"])
    track("kiln==4.2.25")
    answer = kb.ask("how do we fix CVE-2025-1000?")
    assert decided(answer) == "answer included=False releases=4.2.27 entries=1"


@pytest.mark.parametrize("is_advised", [False, True])
def test_a_later_lines_fix_is_only_a_doubt(kb, track, status, forge, index, osv, is_advised, decided):
    repo = forge.repo("acme/clay")
    repo.files["CHANGELOG.md"] = (
        "## 2.4.0 - 2025-09-01\n### Security\n- Mitigated a slow pattern.\n\n"
        "## 1.10.13 - 2025-09-02\n- Added a length check.\n\n## 1.10.12 - 2025-07-01\n- Fixed a squeak.\n"
    )
    for version in ("1.10.12", "1.10.13", "2.4.0"):
        index.publish("clay", version, links={"Source": repo.url})
    for start, fix in [("0", "1.10.13"), ("2.0", "2.4.0")] * is_advised:
        osv.advise(f"GHSA-{fix}", "clay", introduced=start, fixed=fix, aliases=["CVE-2025-3772"])
    track("clay==1.10.12")
    answer, clay = kb.ask("smallest safe upgrade for clay"), status()["clay"]
    if is_advised:
        assert decided(answer) == "answer included=False releases=1.10.13"
        assert (clay.safe_step, clay.noted_fixes, clay.unsure_fixes) == ("1.10.13", 0, 0)
        for question in (
            "is clay 1.10.13 vulnerable?",
            "we're on clay 1.10.13, what's the nearest patched release?",
        ):
            assert kb.ask(question).included is not False, question
    else:
        assert (clay.safe_step, clay.noted_fixes, clay.unsure_fixes) == (None, 0, 1)
    assert "No release of" not in str(answer.remarks)


@pytest.mark.parametrize(("pins", "included"), [("bolt==1.0", True), ("bolt==1.0\ntwig-core>=3", None)])
def test_an_app_without_the_package_gets_an_answer_about_itself(
    kb, track, twig, latch, index, pins, included
):
    index.publish("bolt", "1.0")
    track("twig-core==3.0.0")
    track(pins, app="pager")
    answer = kb.ask("is pager affected by CVE-2025-1234?")
    assert (answer.included, "pager" in answer.headline) == (included, True)
    assert (answer.verdict is Verdict.ANSWER) is bool(included)


def test_a_question_by_severity_is_told_that_nothing_was_filtered(kb, track, twig, latch, decided):
    track("twig-core==3.0.0")
    assert decided(kb.ask("any critical vulnerabilities?")) == "answer included=False doubts=NOT_BY_SEVERITY"
    assert "severity" not in str(kb.ask("any vulnerabilities?").remarks)


def test_with_no_fix_no_flaw_or_no_sight_of_the_app(kb, track, twig, index, osv, decided):
    index.publish("bolt", "1.0")
    osv.advise("GHSA-1111-2222-3333", "bolt")
    track("bolt==1.0\ntwig-core==3.2.0")
    assert decided(kb.ask("smallest safe upgrade for bolt")) == "answer included=False"
    assert kb.ask("smallest safe upgrade for twig").included is True
    for question in (
        "smallest safe upgrade for twig",
        "smallest safe upgrade for bolt 1.0",
        "smallest safe step",
    ):
        hidden = kb.ask(question, hidden_apps=["bakery"])
        assert (hidden.verdict, "bakery" in hidden.headline) == (Verdict.NONE, False)


def test_several_advisories_and_a_package_without_notes(kb, track, twig, latch, osv, decided):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1", aliases=["CVE-2025-5555"])
    track("twig-core==3.0.0\nbolt==1.0")
    both = kb.ask("are we affected by CVE-2025-1234 or CVE-2025-5555?")
    assert decided(both) == "answer included=False releases=3.1.0"
    assert [kb.ask(f"is bolt {v} affected by CVE-2025-5555?").included for v in ("1.0", "1.1")] == [
        False,
        True,
    ]
    listed = kb.ask("are we vulnerable?")
    assert decided(listed) == "answer included=False"


def test_a_namesake_in_another_ecosystem_does_not_get_the_notes(track, status, twig, npm):
    npm.publish("twig-core", "3.0.0")
    track("twig-core==3.0.0")
    track('{"dependencies": {"twig-core": "3.0.0"}}', app="pager", file="package.json")
    assert (status()["twig-core"].project, status("pager")["twig-core"].project) == ("twig", None)


@pytest.mark.parametrize(
    ("later", "is_withdrawn", "is_lacked"),
    [
        ("There is no flaw (CVE-2025-1234 has been rejected). The change is reverted.", False, False),
        ("Dropped the check for the withdrawn CVE-2025-1234.", False, False),
        ("Added a lid.", True, False),
        ("A forged key (CVE-2025-1234) is rejected sooner.", False, True),
    ],
)
def test_a_rejected_or_withdrawn_advisory_is_no_fix_to_lack(
    kb, tracker, track, status, forge, index, osv, later, is_withdrawn, is_lacked
):
    repo = forge.repo("acme/kiln")
    repo.files["CHANGELOG.md"] = f"## 1.0.2\n- {later}\n\n## 1.0.1\n{FIX}\n## 1.0.0\n- Added a pan.\n"
    for version in ("1.0.0", "1.0.1", "1.0.2"):
        repo.tag(f"v{version}", "2025-11-05")
        index.publish("kiln", version, links={"Source": repo.url})
    if is_withdrawn:
        osv.advise("GHSA-aaaa-bbbb-cccc", "kiln", fixed="1.0.1", aliases=["CVE-2025-1234"])
    track("kiln==1.0.0")
    if is_withdrawn:
        osv.edit("GHSA-aaaa-bbbb-cccc", withdrawn="2025-12-01T00:00:00Z")
    for _ in range(2):
        tracker.sync()
    assert bool(status()["kiln"].noted_fixes) is is_lacked
    for question in (
        "are we affected by CVE-2025-1234?",
        "does kiln 1.0.0 have the fix for CVE-2025-1234?",
        "is kiln 1.0.0 vulnerable?",
        "is our kiln vulnerable?",
    ):
        answer = kb.ask(question)
        assert (answer.included is False) is is_lacked, (question, answer.headline)
        assert ("rejected or withdrawn" in answer.headline) is ("CVE" in question and not is_lacked)


@pytest.fixture
def loom(forge, index, osv, track):
    """Two packages of one repository. The flaws are in the indirect one."""
    repo = forge.repo("acme/loom")
    notes = {"2.0.1": "### Security\n- Closed the gate (CVE-2025-3333)."}
    for version in ("1.0.0", "1.0.1", "1.0.2", "2.0.0", "2.0.1"):
        repo.publish(f"v{version}", notes.get(version, "- Oiled the treadle."), date="2025-01-01")
        for name in ("loom", "loom-store", "loom-view"):
            index.publish(name, version, links={"Source": repo.url})
    osv.advise("GHSA-1111-1111-1111", "loom-store", fixed="1.0.1", aliases=["CVE-2025-1111"])
    osv.advise("GHSA-2222-2222-2222", "loom-store", fixed="1.0.2", aliases=["CVE-2025-2222"])
    osv.advise(
        "GHSA-3333-3333-3333", "loom-view", introduced="2.0.0", fixed="2.0.1", aliases=["CVE-2025-3333"]
    )
    return lambda: track("loom==1.0.0\nloom-store==1.0.0  # via loom\nloom-view==1.0.0  # via loom")


def test_packages_that_are_released_together_count_together(kb, loom, status):
    loom()
    assert kb.ask("smallest safe upgrade for loom?").headline.startswith("1.0.2 is the smallest step")
    assert kb.ask("is our loom vulnerable?").headline.startswith("2 advisories affect loom 1.0.0")
    assert "CVE-2025-2222" in str(kb.ask("is loom 1.0.1 vulnerable?").remarks)
    assert kb.ask("is loom 2.0.0 vulnerable?").included is False
    assert "the smallest safe step is 1.0.2" in status()["loom"].summary


def test_a_fix_is_not_lacked_where_its_advisory_spares_the_version(kb, loom):
    loom()
    assert kb.ask("is loom 1.0.2 vulnerable?").included is True


def test_a_step_names_the_flaws_of_where_it_leads(kb, loom, osv, status):
    osv.advise("GHSA-4444-4444-4444", "loom-view", introduced="1.0.2", aliases=["CVE-2025-4444"])
    loom()
    assert "1.0.2 is itself affected by CVE-2025-4444" in kb.ask("smallest safe upgrade for loom?").headline
    assert "1.0.2 brings in CVE-2025-4444" in kb.ask("is loom 1.0.0 vulnerable?").remarks
    assert "1.0.2 brings in CVE-2025-4444" in status()["loom-store"].summary


@pytest.mark.parametrize("cited", ["", " (CVE-2025-5555)"])
def test_a_backport_that_osv_lacks_is_a_named_doubt(kb, forge, index, osv, track, cited):
    repo, fix = (
        forge.repo("acme/reed"),
        f"### Security\n- The valve no longer runs whatever code a passing stranger sends it{cited}.",
    )
    for month, (version, notes) in enumerate(
        {"1.1.0": "- Added a hum.", "1.2.0": fix, "1.1.1": fix}.items(), 1
    ):
        repo.publish(f"v{version}", notes, date=f"2025-0{month}-01")
        index.publish("reed", version, links={"Source": repo.url})
    osv.advise("GHSA-5555-5555-5555", "reed", fixed="1.2.0", aliases=["CVE-2025-5555"])
    track("reed==1.1.0")
    said = "notes of reed 1.1.1 seem to have the fix for CVE-2025-5555"
    assert kb.ask("are we affected by CVE-2025-5555?").included is False
    patched = kb.ask("is reed 1.1.1 affected by CVE-2025-5555?")
    assert patched.verdict is Verdict.MAYBE and said in patched.headline
    for question in ("smallest safe upgrade for reed", "is reed 1.1.1 vulnerable?"):
        remarks = str(kb.ask(question).remarks)
        assert said in remarks and "No release of" not in remarks


def test_an_entry_may_itself_call_its_advisory_rejected(kb, twig, track):
    entry = "Shut the vent, for the (since rejected) security report known as CVE-2025-6666."
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace(
        "Closed the vent (GHSA-dddd-eeee-ffff).", entry
    )
    track("twig-core==3.1.0")
    assert kb.ask("is twig 3.1.0 vulnerable?").included is not False


def test_a_siblings_own_notes_may_ask_for_a_longer_step(kb, forge, index, osv, track):
    repo = forge.repo("acme/loom")
    for name, last in (("loom-view", "- Added a reed.\n"), ("loom-store", FIX)):
        repo.files[f"{name}/CHANGELOG.md"] = f"## 1.0.2\n{last}\n## 1.0.1\n- Oiled.\n\n## 1.0.0\n- Built.\n"
        for version in ("1.0.0", "1.0.1", "1.0.2"):
            index.publish(name, version, links={"Source": f"{repo.url}/tree/main/{name}"})
    for version in ("1.0.0", "1.0.1", "1.0.2"):
        repo.tag(f"v{version}", "2025-11-05")
    osv.advise("GHSA-aaaa-bbbb-cccc", "loom-view", fixed="1.0.1")
    track("loom-view==1.0.0\nloom-store==1.0.0")
    answer = kb.ask("smallest safe upgrade?")
    assert "1.0.2 is the smallest step from bakery's loom-store" in str([answer.headline, *answer.remarks])


def test_a_withdrawn_record_that_osv_refuses_hides_no_new_one(kb, tracker, track, twig, latch, osv):
    track("twig-core==3.0.0")
    del osv.records["GHSA-aaaa-bbbb-cccc"]
    osv.advise("GHSA-5555-5555-5555", "twig-core", introduced="3.2.0")
    route = osv.route
    osv.route = lambda request: Reply(403) if request.path.endswith("cccc") else route(request)
    tracker.sync()
    assert kb.ask("is twig 3.2.0 vulnerable?").included is False


def test_a_bump_and_a_plan_count_the_packages_that_move_in_step(kb, loom):
    loom()
    (line,) = [each for each in kb.ask("Bump loom from 1.0.0 to 2.0.0").remarks if "→" in each]
    assert "rings in CVE-2025-3333" in line and "fixes CVE-2025-1111 and CVE-2025-2222" in line
    assert "those of loom-store and loom-view" in line
    for question in ("Bump loom from 1.0.0 to 2.0.0", "upgrade loom from 1.0.0 to 2.0.0"):
        assert "loom-store" not in str(kb.ask(question, hidden_apps=["bakery"]))
    plan = kb.ask("upgrade loom from 1.0.0 to 2.0.0")
    assert "2 security fixes" in plan.headline or "CVE-2025-1111" in str(plan.remarks)
    assert "it brings in 1 advisory" in plan.headline
    assert "2.0.0 is itself affected by CVE-2025-3333" in plan.remarks


@pytest.mark.parametrize("lock", ["wick==1.3.7", "wick==1.3.7\n    # via twig-core\ntwig-core==3.2.0"])
def test_a_version_of_a_package_without_notes_is_the_one_that_is_checked(kb, track, twig, index, osv, lock):
    for version in ("1.3.5", "1.3.6", "1.3.7"):
        index.publish("wick", version)
    osv.advise("GHSA-aaaa-bbbb-cccc", "wick", introduced="1.3.6", fixed="1.3.7")
    track(lock)
    assert kb.ask("is wick 1.3.7 vulnerable?").included is True
    assert kb.ask("is wick 1.3 vulnerable?").included is None
    for question in ("is wick 1.3.6 vulnerable?", "smallest safe upgrade from wick 1.3.6"):
        answer = kb.ask(question)
        assert answer.included is (None if "via" in lock else False), answer.headline
        assert "wick 1.3.6" in answer.headline and "  " not in answer.headline


def test_a_downgrade_starts_from_our_pin(kb, track, twig):
    track("twig-core==3.1.0")
    answer = kb.ask("can we downgrade twig to 3.0.0?")
    assert [each.entry.text for each in answer.quotes] == ["Fixed the lid rattle."]
    assert kb.ask("can bakery go back to twig 3.0.0?").quotes == answer.quotes
    assert kb.ask("downgrade twig").verdict is Verdict.MAYBE


def test_an_app_with_a_common_name_is_heard_in_a_follow_up_and_at_the_end(kb, track, twig, latch):
    track("twig-core==3.2.0", app="lid")
    track("twig-core==3.0.0", app="pan")
    clear = kb.ask("is lid vulnerable?")
    assert clear.included is True
    for question in ("and pan?", "what about pan", "and for pan?"):
        assert kb.ask(question, previous=clear.context).included is False, question
    assert kb.ask("and gadgets?", previous=clear.context).included is None
    assert "lid" not in str(kb.ask("is it safe to upgrade twig to 3.1.0 in pan?").remarks).split()
    assert kb.ask("any CVEs in lid?").included is True


@pytest.mark.parametrize("question", ["is it safe to take twig 3.2.0?", "is twig 3.2.0 ok to merge?"])
def test_safe_to_take_asks_what_breaks(kb, track, twig, question):
    track("twig-core==3.0.0")
    answer = kb.ask(question)
    assert answer.included is not True
    assert "The whistle is louder by default." in [each.entry.text for each in answer.quotes]


def test_safe_to_take_gets_no_all_clear_without_notes(kb, track, index):
    for version in ("1.0", "2.0"):
        index.publish("wick", version)
    track("wick==1.0")
    assert kb.ask("is it safe to take wick 2.0?").verdict is Verdict.NONE


def test_upgrading_to_it_means_the_version_just_asked_about(kb, track, twig):
    track("twig-core==3.0.0")
    answer = kb.ask("can we upgrade to it?", previous=kb.ask("is twig 3.1.0 vulnerable?").context)
    assert "from 3.0.0 to 3.1.0" in answer.headline


def test_a_bump_that_stops_short_of_a_fix_in_the_notes_is_not_quiet(kb, track, twig):
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace("Fixed the lid rattle", "Added a lid")
    track("twig-core==3.0.0")
    answer = kb.ask("Bump twig-core from 3.0.0 to 3.1.0")
    assert answer.verdict is Verdict.MAYBE and "list later security fixes" in str(answer.remarks)


def test_a_fix_in_the_same_words_for_another_name_is_no_backport(kb, track, twig):
    fix = "### Security\n- The `{}` header is now withheld from every oven that a redirect leads to.\n"
    notes = f"## 3.2.0\n{fix.format('Badge')}\n## 3.1.1\n{fix.format('Ticket')}\n## 3.1.0\n- Added a pan.\n"
    twig.files["CHANGELOG.md"] = notes
    track("twig-core==3.1.0")
    assert kb.ask("is twig 3.1.1 vulnerable?").included is False


def test_a_bump_says_which_breaks_were_taken_back(kb, track, twig):
    twig.files["CHANGELOG.md"] = (
        "## 3.2.0\n- Restore the previously removed `Twig.snap()` method.\n\n"
        "## 3.1.0\n### Removed\n- Removed the `Twig.snap()` method.\n\n## 3.0.0\n- Added a pan.\n"
    )
    track("twig-core==3.0.0")
    assert "1 breaking change, 1 later taken back" in str(
        kb.ask("Bump twig-core from 3.0.0 to 3.2.0").remarks
    )


def test_one_package_in_two_apps_is_named(kb, track, index):
    index.publish("wick", "1.0")
    for app in ("bakery", "depot"):
        track("wick==1.0", app=app)
    assert "against wick 1.0 that" in kb.ask("is wick vulnerable?").headline
