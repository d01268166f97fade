"""Projects, errors and names, as people and notes really spell them."""

import pytest

NOTES = """
## 3.1.0 - 2031-03-01
### Added
- Added 2 new probes for the test bench:
  - `free_shelf`: gives an empty shelf
  - `cold_shelf`: gives a cooled one
- Added support for Loom 3.
- `register_glaze` can now be used as a decorator.
- Added gentle checks that keep the fan lively. Passing the `fan_check_interval` option turns them on.
### Changed
- The new `Oven::take_any` and `skip_any` methods work like `take`, in any order.
- Improved type hints.
- The door now closes before `seal_gap` is measured.
### Fixed
- The thermocouple no longer raises a `RecursionError` when the cause chain of a fault contains itself.
- Allow more than 32 shelves in stacked firings.

## 3.0.0 - 2031-01-01
### Removed
- Removed `Oven::HeatIO`.
- Remove the `--blaze` flag.
- Remove `coolDelay` option in favor of `sentinelCoolStrategy`.

## 2.0.0 - 2030-02-01
### Added
- Added the sentinel.
- Added `register_glaze`.
- Added stacked firings.

## 1.0.0 - 2029-02-01
### Added
- remove experimental microwave mode
- remove experimental RS4 link
- Added a door.
"""


@pytest.fixture
def oven(kb, tmp_path):
    (tmp_path / "oven.md").write_text(NOTES)
    kb.ingest([tmp_path / "oven.md"], "oven")
    return kb.ask


@pytest.mark.parametrize(
    "name", ["the oven gem", "oven crate", "the go oven driver", "go-bake-driver/oven", "oven's"]
)
def test_a_project_is_known_however_it_is_introduced(oven, name):
    answer = oven(f"what's new in {name} 3.0.0?")
    assert (answer.verdict, answer.project, len(answer.quotes)) == ("answer", "oven", 3)


@pytest.mark.parametrize(
    "question",
    [
        "`NameError: uninitialized constant Oven::HeatIO` after an update. when did that get removed?",
        "Our script dies with `Error: No such option: --blaze`. Which release removed it?",
    ],
)
def test_a_message_between_backticks_is_read_for_the_name_in_it(oven, decided, question):
    assert decided(oven(question)) == "answer releases=3.0.0 entries=1"


@pytest.mark.parametrize("name", ["take_any", "skip_any", "cold_shelf", "fan_check_interval"])
def test_the_entry_that_first_presents_a_name_added_it(oven, name):
    had = [oven(f"does oven {version} have {name}?").included for version in ("3.0.0", "3.1.0")]
    assert had == [False, True]


def test_a_first_mention_in_passing_dates_nothing(oven):
    assert oven("does oven 3.0.0 have seal_gap?").included is None


@pytest.mark.parametrize(
    "question",
    [
        "which oven release removed stacked firings?",
        "when did oven drop sentinel support?",
        "why did oven remove the RS/4 link in 3.1?",
    ],
)
def test_a_removal_that_never_happened_is_not_even_probable(oven, question):
    answer = oven(question)
    assert (answer.verdict, answer.likely) == ("maybe", False)


def test_a_removal_under_another_heading_is_called_a_removal(oven, decided):
    assert decided(oven("when did oven remove the experimental microwave mode?")).startswith("answer")


def test_a_name_of_the_askers_own_leaves_a_fix_probable_and_never_sure(oven, decided):
    answer = oven(
        "oven thermocouple raises RecursionError when the cause chain of my_fault contains itself, fixed?"
    )
    assert answer.likely
    assert decided(answer) == "maybe releases=3.1.0 entries=1 doubts=LACKS_NAME"


def test_a_whole_number_after_another_library_is_its_version(oven):
    assert oven("does oven 3.1.0 work with loom 3?").included is True


def test_what_we_must_fix_is_no_list_of_fixes(oven):
    answer = oven("we have oven 2.0.0 and want 3.1.0, what do we need to fix first")
    assert "Removed `Oven::HeatIO`." in [each.entry.text for each in answer.quotes]


def test_the_name_of_our_own_service_is_understood(oven):
    assert (
        oven("We're moving the billing service from oven 2.0 to 3.0.0. What will break?").verdict == "answer"
    )


def test_a_name_in_a_role_is_more_than_the_name(oven):
    assert oven("can I use register_glaze in oven 3.0.0?").included is True
    assert oven("can I use register_glaze as a decorator in oven 3.0.0?").included is not True


def test_an_improvement_is_no_introduction(oven):
    assert oven("when did oven add type hints?").verdict == "maybe"
