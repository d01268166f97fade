import datetime as dt
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.version import Version

from knowledge.types import ReleaseNotes
from knowledge.versions import (
    final_of,
    from_tag,
    identity,
    in_order,
    is_month,
    is_prerelease,
    numbers,
    sort_key,
)

seeded = settings(derandomize=True, deadline=None, database=None)
pep_440 = st.builds(
    lambda parts, suffix: ".".join(map(str, parts)) + suffix,
    st.lists(st.integers(0, 11), min_size=1, max_size=4),
    st.sampled_from(["", ".dev1", "a1", "a10", "b2", "rc1", "rc2", ".post1"]),
)


@pytest.mark.parametrize(
    "spellings", ["v7.2-RC1 7.2rc1 7.2.0-rc.1", "0.12 0.12.0", "2022.03.0 2022.3", "5.0.Final 5"]
)
def test_spellings_of_one_version(spellings):
    assert len({(identity(version), sort_key(version)) for version in spellings.split()}) == 1


@pytest.mark.parametrize("different", ["1.01 1.1 1.10", "2025-11 2025.11", "1.0 1.0a 1.0a1 1.0-1 1:1.0"])
def test_different_versions(different):
    assert len(set(map(identity, different.split()))) == len(different.split())


@pytest.mark.parametrize(
    "ascending",
    [
        "2.9 2.10 10.0",
        "1.0.0-alpha 1.0.0-alpha.1 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0",
        "1.1.1 1.1.1a 1.1.1b 1.1.2",
        "1.2~rc1-1 1.2-1 1.2-2 1.2-10 1:0.9-1",
        "2025-09 2025-11 2026-01",
    ],
)
def test_order(ascending):
    assert all(sort_key(older) < sort_key(newer) for older, newer in pairwise(ascending.split()))


@seeded
@given(pep_440, pep_440)
def test_order_agrees_with_pep_440(one, other):
    assert (sort_key(one) < sort_key(other)) == (Version(one) < Version(other))
    assert is_prerelease(one) == Version(one).is_prerelease


@seeded
@given(st.lists(st.text() | st.text("019.-va~²", max_size=8), unique_by=identity), st.randoms())
def test_any_strings_have_one_order(versions, random):
    shuffled = random.sample(versions, len(versions))
    assert sorted(shuffled, key=sort_key) == sorted(versions, key=sort_key)
    assert in_order(map(ReleaseNotes, shuffled)) == in_order(map(ReleaseNotes, versions))


@pytest.mark.parametrize(
    "history",
    [
        [("1.26.0", 1), ("1.26.9", 9), ("2.0.0", 5), (None, None)],
        [("20290614.2", 1), ("2.8.0", None), ("2.9.0", 3)],
        [("0.9", 1), ("2031.1.0", 2)],
        [("1.01", None), ("1.10", None), ("1.9", None)],
        [("1.1", 1), ("1.11", 2), ("1.2", 3)],
        [("1.2", None), ("1.11", None)],
        [("1.04", None), ("1.1.0", None), ("1.3.13", None)],
        [("1.3.0", 1), ("1.3.1", 2), ("1.04", 3)],
        [("2031-03-09T04-00-00Z", 9), ("2031-03-09T19-30-00Z", 9)],
    ],
    ids=[
        "backport",
        "calendar first",
        "calendar last",
        "perl padding",
        "perl dates",
        "dotted",
        "1.0.4",
        "1.4",
        "one day",
    ],
)
def test_in_order(history):
    releases = [ReleaseNotes(version, date=day and dt.date(2031, 1, day)) for version, day in history]
    assert in_order(reversed(releases)) == releases


@pytest.mark.parametrize(
    "history",
    [
        {"0.11.0": 2014, "0.12.0": 2014, "0.1.0": 2015, "0.2.0": 2018, "0.10.0": 2021},
        {"0.1.0": 2015, "0.2.0": 2018, "0.3.0": 2021, "0.4.0": 2012},
        {"0.1.9": 2020, "0.2.9": 2021, "0.3.9": 2022, "0.4.0": 2018, "0.5.0": 2019},
    ],
    ids=["given up", "one slip", "backports"],
)
def test_high_lines_are_of_an_earlier_numbering_if_lower_ones_began_later(history):
    releases = [ReleaseNotes(version, date=dt.date(year, 1, 1)) for version, year in history.items()]
    assert in_order(reversed(releases)) == releases


@pytest.mark.parametrize(
    ("tag", "version"),
    [
        ("v1.2", "1.2"),
        ("v.1.2", "1.2"),
        ("@acme/kiln@1.2.0-rc.1", "1.2.0-rc.1"),
        ("kiln/v1.2", "1.2"),
        ("log4kiln-2.1", "2.1"),
        ("kiln1.21.3", "1.21.3"),
        ("rel_1_2", "1.2"),
        ("Kiln_1_1_1w", "1.1.1w"),
        ("REL_16_BETA1", "16_BETA1"),
        ("release-2031-01-02", "2031-01-02"),
        ("release-2031-01-02.2", "2031-01-02.2"),
        ("RELEASE.2031-03-09T04-00-00Z", "2031-03-09T04-00-00Z"),
        ("build-2031-03-09-1930", "2031-03-09-1930"),
        ("20310309T193000Z", "20310309T193000Z"),
        ("release-68-1", "68.1"),
        ("REL9_6_1", "9.6.1"),
        ("2031a", "2031a"),
        ("2.3.x", None),
        ("v5", "5"),
        ("nightly", None),
    ],
)
def test_from_tag(tag, version):
    assert from_tag(tag) == version


def test_parts():
    assert (final_of("2.0.0rc1"), final_of("1.1.1a"), numbers("v2.0.1-rc.3")) == (
        "2.0.0",
        "1.1.1a",
        (2, 0, 1),
    )
    assert [is_month(version) for version in ("2025-11", "2025-13", "2025.11")] == [True, False, False]
