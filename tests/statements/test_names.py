import re

import pytest

from knowledge import Entry, Kind
from knowledge.statements.names import name_statements


def stated(line, also=None):
    """The certain statements of "kind: text", each as "event name > replacement"."""
    kind, _, text = line.partition(": ")
    return [
        f"{each.event} {each.name}" + (f" > {each.replacement}" if each.replacement else "")
        for each in name_statements(Entry(Kind(kind), text), also)
        if each.is_certain
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("added: Added `kiln.soak` to hold the heat.", "added kiln.soak"),
        ("added: New `--dry-run` flag.", "added --dry-run"),
        ("added: `fire()` now accepts a `hold` argument.", "added fire(hold=)"),
        ("added: Added latch attribute to Kiln::Door.", "added Kiln.Door.latch"),
        ("deprecated: `kn.soak` has been deprecated. Use `kn.hold` instead.", "deprecated kn.soak > kn.hold"),
        ("changed: `soak` will be removed in 3.0.", "deprecated soak"),
        ("changed: Deprecate `a` and `b` in favour of `c` and `d`.", "deprecated a > c; deprecated b > d"),
        ("removed: Remove `a`, `b` and the `c` module (#12).", "removed a; removed b; removed c"),
        ("removed: Remove the old and deprecated option `--wet`.", "removed --wet"),
        ("changed: The `dry` argument to `Kiln.fire` has been removed.", "removed Kiln.fire(dry=)"),
        ("breaking: `fire` no longer accepts the `dry` argument.", "removed fire(dry=)"),
        ("removed: Removed `Kiln(auto_heat=...)` in favor of `heat()`.", "removed Kiln(auto_heat=) > heat()"),
        ("removed: Removed deprecated `Retry` options `a`, `b`.", "removed Retry(a=); removed Retry(b=)"),
        ("removed: `kn.soak` — use `kn.hold`.", "removed kn.soak > kn.hold"),
        ("changed: These have been removed:\n- From `kiln.parts`: `fan`.", "removed kiln.parts.fan"),
        ("changed: `soak` is obsolete. Now we removed it.", "deprecated soak; removed soak"),
        ("changed: `soak` was an accidental export that has now been removed.", "removed soak"),
        ("removed: Removed the `{hot,cold}_step` hooks.", "removed hot_step; removed cold_step"),
        ("changed: Old parts are removed. This includes `fan` and `lid`.", "removed fan; removed lid"),
        ("breaking: Parts\nRemoved – Use instead\n- `Lid.TIN` – `Lid.IRON`", "removed Lid.TIN > Lid.IRON"),
        ("breaking: The deprecated door_id argument for gas kilns has been removed.", "removed door_id="),
        ("changed: `soak` is deprecated. `hold` is a drop-in replacement.", "deprecated soak > hold"),
        ("changed: `[core]` Removed Kiln#soak.", "removed Kiln.soak"),
        ("changed: Renamed `soak` to `hold`.", "removed soak > hold; added hold"),
        (
            "changed: `soak` is renamed to `hold`. The old name still works.",
            "deprecated soak > hold; added hold",
        ),
        ("fixed: Restore previously removed `Kiln.soak()` method.", "restored Kiln.soak"),
        ("changed: Renamed `a` to `b`, and `c` to `d`.", "removed a > b; added b; removed c > d; added d"),
        (
            "changed: `a` is renamed to `b`, and `c` is renamed `d`.",
            "removed a > b; added b; removed c > d; added d",
        ),
        ("changed: The option was renamed from `soak` to `hold`.", "removed soak > hold; added hold"),
        ("changed: `soak` is now called `hold`.", "removed soak > hold; added hold"),
        ("changed: Renamed some parts:\n- `fan` -> `vent`", "removed fan > vent; added vent"),
        ("changed: Parts\nOld name – New name\n- `fan` – `vent`", "removed fan > vent; added vent"),
        ("deprecated: Deprecated – Replacement\n- `fan` – `vent`", "deprecated fan > vent"),
        ("changed: `soak` is not deprecated any more.", "restored soak"),
        ("changed: Removed the deprecation of `soak`.", "restored soak"),
        ("changed: The deprecation of `soak` has been reverted.", "restored soak"),
        ('changed: Revert "Deprecate `soak`"', "restored soak"),
        ("changed: Support for passing `dry` to `fire` is removed.", "removed fire(dry=)"),
        ("removed: `soak` has been removed without replacement.", "removed soak"),
        ("deprecated: Use `hold` instead of `soak`.", "deprecated soak > hold"),
        ("deprecated: `hold` replaces `soak`.", "deprecated soak > hold"),
        ("deprecated: Deprecated `soak` in favor of:\n- `hold`\n- `keep`", "deprecated soak"),
        ("changed: Added `hold` and deprecated `soak`.", "added hold; deprecated soak"),
        ("added: Added `hold` to replace `soak`.", "added hold"),
        ("changed: The following `Kiln` methods are removed: `Kiln.soak`", "removed Kiln.soak"),
        ("changed: Removed these arguments from `fire`:\n- `dry`", "removed fire(dry=)"),
        ("removed: Removed the old methods (`a`, `b`) from `Kiln`.", "removed Kiln.a; removed Kiln.b"),
        ("removed: Remove `soak` (and `hold`)", "removed soak; removed hold"),
        (
            "removed: Removed soak and hold_heat methods from Kiln::Lid.",
            "removed Kiln.Lid.soak; removed Kiln.Lid.hold_heat",
        ),
        ("removed: remove `kiln::{Fan, Lid}` with no replacement", "removed kiln.Fan; removed kiln.Lid"),
        ("removed: Remove `@kiln/timer`", "removed @kiln/timer"),
        (
            "deprecated: `Kiln#hot?` is deprecated in favor of `Kiln#warm?`",
            "deprecated Kiln.hot > Kiln#warm?",
        ),
        ("deprecated: Deprecate `Kiln\\Door::open()`", "deprecated Kiln.Door.open"),
        ("deprecated: The `--wet` command line option has been removed.", "removed --wet"),
        ("added: Added `hold`, `soak` is deprecated, use `hold`.", "added hold; deprecated soak > hold"),
        ("added: Add a timer to the door and `soak` is deprecated, use `hold`.", "deprecated soak > hold"),
        ("changed: Timers are new; note that `soak` is now deprecated.", "deprecated soak"),
        ("changed: `fire` has removed the `dry` argument.", "removed fire(dry=)"),
        ("changed: `soak` has been deprecated and removed.", "removed soak"),
        ("changed: `soak` is now private.", "removed soak"),
        ("breaking: Replace `soak` with `hold`", "removed soak > hold"),
        ("changed: Renamed LidDoor to Lid.", "removed LidDoor > Lid; added Lid"),
    ],
)
def test_what_is_stated(line, expected):
    assert stated(line) == expected.split("; ")


@pytest.mark.parametrize(
    "line",
    [
        "deprecated: Passing a string to `a` and `b` is deprecated.",
        "deprecated: Deprecate `fire(hours, heat)`; use `fire(heat, hours)`.",
        "deprecated: Deprecate `fire` for wet clay.",
        "removed: Removed recursion from `Schedule`.",
        "removed: Removed `Kiln(fuel='wood')` support.",
        "removed: Removed the `fire` warning about lids.",
        "removed: Remove a redundant `clay.mix` call.",
        "removed: Removed `clay.mix` from `fire`.",
        "removed: Remove the `--verbose` flag from the CI.",
        "breaking: `fire` is no longer supported on Windows.",
        "changed: `soak` is not removed, and may be removed some day.",
        "changed: `fire` now accepts `Clay`.",
        "deprecated: Kiln.fire\nIts default heat will change.",
        "deprecated: `fire`, `cool`, and `vent` now require a lid.",
        "changed: It was removed from the following functions:\n- `fire`\n- `cool`",
        "fixed: Remove `soak` to avoid a crash.",
        "changed: Use `split` for the pager, removing `shell=True`.",
        "changed: Remove the default `timeout`.",
        "deprecated: Setting the option `heat` to `False` is deprecated.",
        "deprecated: Fix DeprecationWarning: `clay.mix()`",
        "breaking: Old – New\n- `gas` – `wood`",
        "added: Kiln.fire\nIt has a new parameter, which takes hours.",
        "changed: Deprecated several `Kiln` properties.",
        "docs: Removed `soak`.",
        "breaking: `kiln::parts::fan` is no longer re-exported as `kiln::fan`.",
        "removed: Removed the deprecated `Kiln` methods.",
        "removed: Removed old helper functions.",
        "removed: Remove unused imports (`os`, `sys`)",
        "removed: These are no longer generic (the parameter has been removed):\n- `Kiln`",
        "changed: Replace `soak` with `hold`",
        "added: soak_time – hold_time",
        "added: Allow `soak` to run overnight.",
    ],
)
def test_one_use_or_part_of_a_name_is_no_certain_statement(line):
    assert stated(line) == []


def test_a_plain_word_is_a_name_on_request():
    line = "changed: Deletion: soak has been deleted. Please use `hold`."
    assert stated(line) == []
    assert stated(line, re.compile("soak")) == ["removed soak > hold"]


def test_a_look_back_keeps_the_version_that_it_gives():
    entry = Entry(Kind.REMOVED, "`soak` has been deprecated since Kiln 2.0 and is now removed.")
    assert [(each.event, each.version) for each in name_statements(entry)] == [
        ("deprecated", "2.0"),
        ("removed", None),
    ]


@pytest.mark.parametrize("text", ["`fire`: the `dry` argument", "`fire` now defaults to gas."])
def test_what_ends_within_a_name_casts_no_doubt_on_it(text):
    assert "fire" not in [each.name.last for each in name_statements(Entry(Kind.REMOVED, text))]
