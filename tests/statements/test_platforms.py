import pytest

from knowledge import Entry, Kind
from knowledge.statements.platforms import platform_statements

TABLE = "Package – Old – New\n- clay – 1.5 – 2.0\n- glaze – 0.3 – 0.4"


def stated(line):
    kind, _, text = line.partition(": ")
    return [
        f"{each.event} {each.platform} {each.version}".strip()
        for each in platform_statements(Entry(Kind(kind), text))
        if each.is_certain
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("added: ⬆️ Add support for Python 3.14.", "added python 3.14"),
        ("changed: Python3.14 compatibility", "added python 3.14"),
        ("changed: Kiln now ships Python 3.14 and 3.14t wheels.", "added python 3.14; added python 3.14t"),
        ("added: Preliminary support for free-threaded Python 3.13.", "added python 3.13t"),
        ("added: Windows is now supported.", "added windows"),
        ("removed: Drop support for EOL Node 14 and 16.", "dropped node.js 14; dropped node.js 16"),
        ("changed: Support for `clay 1.9` has been dropped.", "dropped clay 1.9"),
        ("changed: Kiln no longer supports running with Python 3.8", "dropped python 3.8"),
        ("removed: Ruby 2.2 support", "dropped ruby 2.2"),
        (
            "changed: This drops these systems:\n- Windows 7\n- macOS 10.15 Catalina",
            "dropped windows 7; dropped macos 10.15",
        ),
        ("removed: Removed support for OpenSSL versions earlier than 1.1.1.", "minimum openssl 1.1.1"),
        ("changed: Kiln now requires PHP 8.1 and Clay 6 or higher.", "minimum php 8.1; minimum clay 6"),
        ("changed: Raise the minimum supported Rust version from 1.70 to 1.74.", "minimum rust 1.74"),
        ("breaking: bump required node version to 20.19+, 22.12+ and remove cjs", "minimum node.js 20.19"),
        ("changed: Update minimum versions. Clay >= 3.1, Glaze >= 2", "minimum clay 3.1; minimum glaze 2"),
        ("other: Bump MSRV to 1.85.1", "minimum rust 1.85.1"),
        ("changed: Python 3.10 is now the minimum supported version.", "minimum python 3.10"),
        ("changed: Minimum version of `h5clay` bumped to 3.7 (was 3.4)", "minimum h5clay 3.7"),
        (f"breaking: The minimum versions changed:\n{TABLE}", "minimum clay 2.0; minimum glaze 0.4"),
        ("changed: Bump the go version to 1.18", "minimum go 1.18"),
        ("changed: Supported Go version is updated to Go 1.21+.", "minimum go 1.21"),
        ("changed: MSRV: 1.70", "minimum rust 1.70"),
        ("changed: Bump `rust-version` to 1.65", "minimum rust 1.65"),
        ("changed: Bump `clay` minimum version to 0.8", "minimum clay 0.8"),
        ("changed: Only support Node 18 and above", "minimum node.js 18"),
        ("removed: Drop old Ruby versions (< 2.2)", "minimum ruby 2.2"),
        ("removed: Drop Go 1.13-15 support", "dropped go 1.13; dropped go 1.14; dropped go 1.15"),
        (
            "removed: Drop support for JRuby, Ruby 2.2, Rubinius and Clay 4",
            "dropped ruby 2.2; dropped clay 4",
        ),
        ("removed: Drop support for py37", "dropped python 3.7"),
        ("changed: No longer supporting Java 1.7", "dropped java 7"),
        ("changed: Python 3.5 is not supported anymore.", "dropped python 3.5"),
        ("changed: Ruby 2.2 support has officially been dropped.", "dropped ruby 2.2"),
        ("changed: Support for Node 14 has ended.", "dropped node.js 14"),
        ("changed: Start testing on Postgres 15 and drop Postgres 10", "dropped postgresql 10"),
        ("changed: Add support for Python 3.12, drop 3.7", "dropped python 3.7; added python 3.12"),
        ("other: This is the last release to support Python 3.7.", "last python 3.7"),
        ("changed: Python 2.7 support will be removed in 7.0.", "deprecated python 2.7"),
        (
            "other: This release supports Python 3.11-3.12.",
            "added python 3.11; added python 3.12; minimum python 3.11",
        ),
    ],
)
def test_what_is_stated(line, expected):
    assert stated(line) == expected.split("; ")


@pytest.mark.parametrize(
    "line",
    [
        "added: Add support for Python 3.14 template strings.",
        "added: Added a timer (requires Clay 2.1).",
        "changed: `fire` now requires Clay 2.1.",
        "changed: Improved support for Python 3.12.",
        "changed: Kiln 3.0 will drop support for Python 3.8.",
        "changed: Python 3.14 is not supported yet.",
        "changed: Update clay requirement from <=1.2 to <=1.3",
        "removed: Drop Node 6 from the test matrix.",
        "removed: Hide a flag that is useless since Python 2 support was removed.",
        "fixed: Fix Python 3.6 compatibility.",
        "changed: Bump the Go version to 1.21.5",
        "changed: Update the Go version to 1.21 in CI",
        "changed: Bump the Node version to 20",
        "changed: The `gas` feature's MSRV is 1.70",
        "changed: Restrict the maximum supported Clay version to 2.5",
        "changed: Support for Node 14 was broken.",
        "changed: Added `fire`. It also requires Python 3.6.",
        "deferred: Support for Python 3.14.",
    ],
)
def test_a_plan_or_one_features_need_is_no_certain_statement(line):
    assert stated(line) == []


def test_a_range_may_be_written_with_to():
    assert stated("other: Drop Clay 3.2 to 4.1 support.") == ["dropped clay 3.2", "dropped clay 4.1"]
    assert stated("other: Drop support for Python 3.7 to 3.9.") == [
        f"dropped python 3.{n}" for n in (7, 8, 9)
    ]
    assert "minimum clay 3.2" not in stated("other: Raise the minimum supported Clay 3.2 to 4.1.")
