import pytest

from knowledge import Entry, Kind, kinds_of
from knowledge.parsing import parse_body
from knowledge.statements.flaws import advisories_fixed, affected_versions, distinct_flaws

CVE, OTHER_CVE, GHSA = "CVE-2031-1234", "CVE-2030-9999", "GHSA-aaaa-bbbb-cccc"


def entry_of(text):
    (entry,) = parse_body(f"- {text}")
    return entry


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"The latch holds ({CVE}, {GHSA}).", "FIXES FIXES"),
        ("The latch holds (PYSEC-2031-12, MAL-2031-41234, GO-2031-0001).", "FIXES FIXES FIXES"),
        (f"Fixed a regression in the latch, fixing {CVE}.", "FIXES"),
        (f"Complete the fix for {CVE}.", "FIXES"),
        (f"{CVE}: The latch opens. The fix for {OTHER_CVE} was incomplete.", "FIXES MENTIONS"),
        (f"The latch holds ({CVE}, similar to {OTHER_CVE}).", "FIXES MENTIONS"),
        (f"Fixed a regression from the fix for {CVE} ({GHSA}).", "MENTIONS MENTIONS"),
        (f"Fixed a squeak caused by the {CVE} fix.", "MENTIONS"),
        (f"Revert the security fix for {CVE}.", "MENTIONS"),
        (f"Kiln is not affected by {CVE}.", "MENTIONS"),
        (f"{CVE} does not affect Kiln.", "MENTIONS"),
        (f"Added a regression test for {CVE}.", "MENTIONS"),
        (f"Bump clay to 1.4 for {CVE}.", "FIXES"),
    ],
)
def test_an_entry_fixes_an_advisory_or_only_mentions_it(text, expected):
    entry = entry_of(text)
    fixed = advisories_fixed(entry)
    assert ["FIXES" if ref.upper() in fixed else "MENTIONS" for ref in entry.refs] == expected.split()
    assert (Kind.SECURITY in kinds_of(entry)) == (set(expected.split()) != {"MENTIONS"})


def test_flaws_are_counted_by_their_advisories():
    texts = [f"The latch holds ({GHSA}).", f"Latch: {CVE} ({GHSA}).", f"Fixed {CVE} and {OTHER_CVE}."]
    entries = list(map(entry_of, [*texts, "Fixed an XSS.", "Fixed an XSS.", "Fixed an SSRF."]))
    assert distinct_flaws(entries) == {CVE, OTHER_CVE, "Fixed an XSS.", "Fixed an SSRF."}
    assert distinct_flaws(entries[:1]) == {GHSA.upper()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("This affects 1.2 to 1.4.", "1.2 1.3 1.4.2"),
        ("This affects Kiln versions between 1.2 and 1.3.", "1.2 1.3"),
        ("Affects 1.1 to 1.2 and 2.0.", "1.1 1.2 2.0"),
        ("Affected versions: >=1.2, <1.4.2", "1.2 1.3"),
        ("Kiln 1.2 through 1.3 are vulnerable.", "1.2 1.3"),
        ("It was introduced in Kiln 1.3.", "1.3 1.4.2 2.0"),
        ("It was introduced in 2.0 and 1.4.1.", "1.4.2 2.0"),
        ("Versions before 1.3 are affected.", "1.1 1.2"),
        ("Versions before 1.3 are not affected.", "1.3 1.4.2 2.0"),
        ("Kiln 1.2 and earlier are affected.", "1.1 1.2"),
        ("Only 1.4.x is affected.", "1.4.2"),
        ("It was introduced in 1.2, and affects versions before 1.4.", "1.2 1.3"),
        ("It was introduced in 1.2. Versions before 1.4 are vulnerable.", "1.2 1.3"),
        ("It was introduced in Clay 1.3, and affects Clay versions before 1.4.", ""),
        ("The latch was vulnerable in 1.3.", ""),
        ("Lids made before 1.3 are round.", ""),
    ],
)
def test_the_versions_that_a_flaw_affects(text, expected):
    runs = affected_versions(Entry(Kind.SECURITY, f"The latch holds. {text}"), ["Kiln"])
    covered = [
        each for each in ("1.1", "1.2", "1.3", "1.4.2", "2.0") if any(run.covers(each) for run in runs)
    ]
    assert covered == expected.split()
