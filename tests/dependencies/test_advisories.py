import httpx
import pytest

from knowledge.dependencies.advisories import flaws_of, lowest_fix
from knowledge.dependencies.osv_records import Record
from knowledge.dependencies.types import Ecosystem, Package, PackageRelease

KILN = Package(Ecosystem.PYPI, "kiln")


def record(id, *events, versions=(), **fields):
    ranges = [{"type": "ECOSYSTEM", "events": [dict([event.split()]) for event in events]}]
    affected = [{"package": {"ecosystem": "PyPI", "name": "Kiln"}, "ranges": ranges, "versions": versions}]
    return Record.from_osv({"id": id, "affected": affected, **fields})


@pytest.mark.parametrize(
    ("version", "fixed_in"),
    [
        ("1.0", "1.3.7"),
        ("1.3.7", "clear"),
        ("1.9", "clear"),
        ("2.0rc1", "clear"),
        ("2.0.0+cpu", "2.10"),
        ("2.9", "2.10"),
    ],
)
def test_each_line_has_its_own_fix(version, fixed_in):
    (flaw,) = flaws_of(KILN, [record("A-1", "fixed 2.10", "introduced 2.0", "introduced 0", "fixed 1.3.7")])
    assert (flaw.as_advisory(version).fixed_in if flaw.affects(version) else "clear") == fixed_in


def test_last_affected_and_listed_versions_name_no_fix():
    (flaw,) = flaws_of(KILN, [record("A-1", "introduced 1.0", "last_affected 1.2", versions=["0.5"])])
    assert [flaw.affects(each) for each in ("0.5.0", "0.6", "1.2", "1.2.1")] == [True, False, True, False]
    assert flaw.as_advisory("1.0").fixed_in is None


def test_aliases_join_records_and_a_withdrawn_one_is_dropped():
    records = [
        record("PYSEC-1", "introduced 0", aliases=["CVE-1-1"], details="Long  words\nhere"),
        record("OTHER-1", "introduced 0", "fixed 1.1", aliases=["GHSA-a"]),
        record("GHSA-a", "introduced 0", "fixed 1.2", aliases=["CVE-1-1"]),
        record("GHSA-b", "introduced 0", withdrawn="2025-01-01T00:00:00Z"),
    ]
    (advisory,) = [flaw.as_advisory("1.0") for flaw in flaws_of(KILN, records)]
    assert (advisory.id, advisory.aliases) == ("GHSA-a", ("CVE-1-1", "OTHER-1", "PYSEC-1"))
    assert advisory.text == "Unrated: Long words here. Fixed in 1.2 (CVE-1-1)"


@pytest.mark.parametrize(
    ("details", "flaw"),
    [
        ("Kiln is a library for firing pots. Its lid opens from outside.", "Its lid opens from outside"),
        ("This is a vulnerability in the lid. It opens.", "This is a vulnerability in the lid. It opens"),
        ("Kiln is a library that leaks steam.", "Kiln is a library that leaks steam"),
    ],
)
def test_an_advisory_opens_with_the_flaw_and_not_the_package(details, flaw):
    (found,) = flaws_of(KILN, [record("PYSEC-1", "introduced 0", details=details)])
    assert found.as_advisory("1.0").flaw == flaw


def test_the_lowest_fix_for_all_steps_over_a_flaw_that_came_back():
    first = record("A-1", "introduced 0", "fixed 1.1", "introduced 1.2", "fixed 1.4")
    flaws = flaws_of(KILN, [first, record("A-2", "introduced 0", "fixed 1.3"), record("A-3", "introduced 0")])
    assert lowest_fix(flaws, "1.0") == "1.4"


def listed(*versions):
    """A version that ends in "!" is yanked, and one in "?" deprecated."""
    return [PackageRelease(v.rstrip("!?"), yanked="!" in v, deprecated="?" in v) for v in versions]


@pytest.mark.parametrize(
    ("end", "releases", "advised"),
    [
        ("fixed 1.1", "1.0 1.1! 1.2", "1.2"),
        ("fixed 1.1", "1.0 1.3", "1.3"),
        ("fixed 1.1", "1.0 1.1? 1.2rc1 1.2", "1.2"),
        ("fixed 1.1", "1.0? 1.1? 2.0rc1", "1.1"),
        ("fixed 1.1rc1", "1.0 1.1rc1 1.1", "1.1"),
        ("fixed 1.1rc1", "1.0 1.1rc1", "1.1rc1"),
        ("fixed 1.1", "1.0", "1.1"),
        ("last_affected 1.1", "1.0 1.1 1.2! 1.3", "1.3"),
        ("last_affected 1.1", "1.0 1.1", None),
    ],
)
def test_the_version_advised_is_the_lowest_good_one(end, releases, advised):
    (flaw,) = flaws_of(KILN, [record("A-1", "introduced 1.0", end)], listed(*releases.split()))
    assert flaw.as_advisory("1.0").fixed_in == advised


def test_a_release_from_before_the_flaw_is_no_fix():
    (flaw,) = flaws_of(KILN, [record("A-1", "introduced 2.0", "fixed 2.1")], listed("1.0", "2.0", "2.1"))
    assert (flaw.as_advisory(None).fixed_in, flaw.fixing_releases()) == ("2.1", ["2.1"])


@pytest.mark.parametrize(
    ("vector", "severity"),
    [
        ("AV:N/AC:L/Au:N/C:C/I:C/A:C", "high"),
        ("AV:N/AC:M/Au:N/C:N/I:P/A:N", "moderate"),
        ("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H", "critical"),
        ("CVSS:3.0/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N", "moderate"),
        ("CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:L/I:N/A:N/E:U", "low"),
        ("CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N", "critical"),
        ("CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:N/VI:N/VA:H/SC:N/SI:N/SA:N", "high"),
        ("CVSS:4.0/AV:L/AC:L/AT:P/PR:L/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N", "high"),
        ("CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:A/VC:N/VI:N/VA:N/SC:L/SI:L/SA:N", "moderate"),
        ("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N", None),
        ("CVSS:3.1/AV:Q", None),
        ("CVSS:9", None),
        ("", None),
        ("CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N/E:U", "critical"),
        ("CVSS:4.0/E:U/SA:N/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N", "critical"),
        ("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/", "critical"),
        ("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/E:F/E:F/X:1", "critical"),
        ("CVSS:2.0/AV:N/AC:L/Au:N/C:P/I:P/A:P", "high"),
        ("(AV:N/AC:L/Au:N/C:N/I:N/A:N)", None),
    ],
)
def test_severity_is_read_from_a_vector(vector, severity):
    assert record("A-1", severity=[{"type": "CVSS", "score": vector}]).severity == severity


def test_a_databases_own_word_outranks_its_vector():
    vectors = [{"type": "CVSS_V2", "score": "AV:N/AC:L/Au:N/C:C/I:C/A:C"}]
    assert record("A-1", severity=vectors, database_specific={"severity": "LOW"}).severity == "low"


def test_semantic_versions_sort_by_their_own_rules():
    ordered = [
        "1.0.0-0",
        "1.0.0-alpha",
        "1.0.0-alpha.2",
        "1.0.0-alpha.10",
        "1.0.0-zeta",
        "1.0.0",
        "1.10.0+build",
    ]
    assert sorted(set(ordered), key=Package(Ecosystem.NPM, "kiln").order) == ordered


def alerts(kb):
    return [
        (each.is_summary, [found.advisory.id for found in each.findings])
        for each in kb.dependencies().alerts(0)
    ]


def test_those_present_at_first_make_one_summary_and_each_later_one_is_told_once(
    kb, tracker, track, twig, osv
):
    for id in ("GHSA-1", "GHSA-2"):
        osv.advise(id, "twig-core", fixed="3.1.0")
    track("twig-core==3.0.0")
    osv.advise("PYSEC-3", "twig-core", aliases=["CVE-2025-3"])
    osv.advise("GHSA-4", "twig-core", introduced="3.1.0")
    tracker.sync()
    osv.advise("GHSA-3", "twig-core", aliases=["CVE-2025-3"])  # the same flaw, under one more id
    tracker.sync()
    assert alerts(kb) == [(True, ["GHSA-1", "GHSA-2"]), (False, ["PYSEC-3"])]
    assert kb.dependencies().alerts(0)[0].findings[0].project == "twig"
    assert kb.dependencies(hidden_apps=["bakery"]).alerts(0) == []


def test_after_a_clean_start_the_first_advisory_is_news(kb, tracker, track, twig, osv):
    track("twig-core==3.0.0")
    osv.advise("GHSA-1", "twig-core")
    tracker.sync()
    assert alerts(kb) == [(False, ["GHSA-1"])]


@pytest.mark.parametrize("comment", ["", "  # via oven"])
def test_a_rollback_is_told_and_a_move_between_affected_versions_is_not(kb, track, twig, latch, comment):
    for version in ("3.0.0", "3.0.1", "3.1.0", "3.0.0"):
        track(f"oven==1.0\ntwig-core=={version}{comment}")
    assert alerts(kb) == [(True, ["GHSA-aaaa-bbbb-cccc"]), (False, ["GHSA-aaaa-bbbb-cccc"])]


def test_a_package_that_was_dropped_and_comes_back_is_told_again(kb, track, twig, latch):
    for text in ("twig-core==3.0.0", "oven==1.0", "twig-core==3.0.0"):
        track(text)
    assert len(alerts(kb)) == 2


@pytest.mark.parametrize("is_synced_between", [True, False])
@pytest.mark.parametrize("comment", ["", "  # via oven"])
def test_a_range_that_widens_over_our_upgrade_is_told(
    kb, track, twig, latch, osv, comment, is_synced_between
):
    track(f"oven==1.0\ntwig-core==3.0.0{comment}")
    if is_synced_between:
        track(f"oven==1.0\ntwig-core==3.1.0{comment}")
    osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.2.0")
    track(f"oven==1.0\ntwig-core==3.1.0{comment}")
    assert [each.findings[0].version for each in kb.dependencies().alerts(0)] == ["3.0.0", "3.1.0"]


@pytest.mark.parametrize("version", ["3.0.0", "3.1.0"])
def test_a_new_flaw_that_is_aliased_to_an_old_one_is_told(kb, tracker, track, twig, latch, osv, version):
    track("twig-core==3.0.0")
    track(f"twig-core=={version}")
    osv.advise("GHSA-dddd", "twig-core", fixed="3.2.0", aliases=["CVE-2025-1234", "CVE-2026-48"])
    for _ in range(2):
        tracker.sync()
    (new,) = kb.dependencies().alerts(1)
    assert "CVE-2026-48" in new.findings[0].advisory.text


def test_an_aliased_flaw_in_other_versions_is_not_told(kb, tracker, track, twig, latch, osv):
    track("twig-core==3.0.0")
    osv.advise("GHSA-dddd", "twig-core", introduced="3.2.0", aliases=["CVE-2025-1234", "CVE-2026-48"])
    for _ in range(2):
        tracker.sync()
    assert len(alerts(kb)) == 1


def test_an_outage_during_a_move_repeats_nothing(kb, tracker, track, twig, latch, osv):
    track("oven==1.0\ntwig-core==3.0.0  # via oven")
    osv.fail(500, times=99)
    track("oven==1.0\ntwig-core==3.0.1  # via oven")
    tracker.sync()
    osv.recover()
    tracker.sync()
    assert len(alerts(kb)) == 1


def test_one_record_that_cannot_be_fetched_hides_no_other(kb, tracker, track, twig, osv):
    track("oven==1.0\ntwig-core==3.0.0")
    osv.advise("GHSA-1", "oven")
    osv.advise("GHSA-2", "twig-core")
    osv.fail(404, times=99, path="GHSA-1")
    assert "could not be checked" in tracker.sync()[0].errors[0]
    assert alerts(kb) == [(False, ["GHSA-2"])]


def test_records_that_disagree_are_told_as_such(kb, tracker, track, status, twig, latch, osv):
    track("twig-core==3.1.0")
    osv.advise("PYSEC-1", "twig-core", aliases=["CVE-2025-1234"])
    for _ in range(2):
        tracker.sync()
    (alert,) = kb.dependencies().alerts(0)
    assert "records disagree" in alert.findings[0].advisory.text
    assert (status()["twig-core"].advisories, len(status()["twig-core"].disputed)) == ((), 1)


def test_osv_is_given_time_for_a_batch(track, twig, monkeypatch):
    waits, send = [], httpx.Client.send
    monkeypatch.setattr(
        httpx.Client,
        "send",
        lambda self, request, **more: waits.append(request) or send(self, request, **more),
    )
    track("twig-core==3.0.0")
    assert min(each.extensions["timeout"]["read"] for each in waits if "querybatch" in each.url.path) > 35


@pytest.mark.parametrize(("fault", "path"), [(503, ""), ("garbage", ""), ("drop", ""), (404, "/vulns/")])
def test_unchecked_is_not_clean_and_the_summary_waits(
    kb, tracker, track, status, twig, latch, osv, fault, path
):
    osv.fail(fault, times=99, path=path)
    report = track("twig-core==3.0.0")
    assert status()["twig-core"].advisories is None
    assert "Advisories could not be checked" in report.errors[0]
    osv.recover()
    tracker.sync()
    assert alerts(kb) == [(True, ["GHSA-aaaa-bbbb-cccc"])]


def test_an_outage_keeps_the_last_result_with_its_time(kb, tracker, track, status, twig, latch, osv, clock):
    track("twig-core==3.0.0")
    then, clock.now = clock.now, clock.now + 9000
    osv.fail(500, times=99)
    tracker.sync()
    assert (len(status()["twig-core"].advisories), status()["twig-core"].checked_at) == (1, then)
    assert "500" in kb.dependencies().find_app("bakery").advisories_error


def test_an_edit_and_a_withdrawal_are_followed(tracker, track, status, twig, latch, osv):
    track("twig-core==3.0.0")
    osv.edit("GHSA-aaaa-bbbb-cccc", summary="Reworded")
    tracker.sync()
    assert status()["twig-core"].advisories[0].summary == "Reworded"
    osv.edit("GHSA-aaaa-bbbb-cccc", withdrawn="2025-06-01T00:00:00Z")
    tracker.sync()
    assert status()["twig-core"].advisories == ()


def test_batches_and_pages(track, status, twig, osv):
    osv.page_size = 2
    for number in range(5):
        osv.advise(f"GHSA-{number}", "p1100")
    track(
        "# autogenerated\ntwig-core==3.0.0\n"
        + "".join(f"p{number}==1.0  # via twig-core\n" for number in range(1200))
    )
    assert len(status()["p1100"].advisories) == 5
    # Two batches and three more pages, its records, and then the same pages for all versions.
    assert len(osv.requests) == 2 + 3 + 4 + 4
    assert not any("/vulns/" in each.path for each in osv.requests)


def test_only_names_and_versions_from_an_index_are_sent(track, status, osv):
    track("torch==2.5.1+cu121\nloose>=1  # via torch\nsecret @ git+https://forge.test/secret")
    assert osv.queries() == [
        {"package": {"name": "torch", "ecosystem": "PyPI"}, "version": "2.5.1"},
        {"package": {"name": "torch", "ecosystem": "PyPI"}},
    ]
    assert status()["secret"].advisories is None


def test_off_asks_nobody(connect, track, status, twig, latch, osv):
    report = track("twig-core==3.0.0", tracker=connect(OSV_API_URL="off")[0])
    assert (osv.requests, status()["twig-core"].advisories, report.errors) == ([], None, [])


def test_answers_about_apps_do_not_credit_the_bundled_notes(kb, track, osv):
    def is_credited(question):
        return any("bundled" in remark for remark in kb.ask(question).remarks)

    assert not is_credited("are we vulnerable?")
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1", aliases=["CVE-2025-5555"])
    track("bolt==1.0")
    for question in ("are we vulnerable?", "what is CVE-2025-5555?", "what should we upgrade first?"):
        assert not is_credited(question), question
    assert is_credited("when was the cuDNN determinism issue fixed?")
