"""One change, told at length."""

from knowledge.parsing import parse_body

ESSAY = """### Breaking changes

* Keep shelves when a kiln is loaded. PR #12.

A long wait is over.

Until today each shelf was copied.

#### Specific breaking changes

Now `kiln.shelves` is a tree.

Loops over it see other things.

#### Future features

* Shelves of shelves
* Round shelves

### Fixes

* Fix the lid. PR #13.
"""


def test_an_essay_is_one_entry_and_its_warning_another():
    entries = parse_body(ESSAY)
    assert [each.kind for each in entries] == ["breaking", "breaking", "fixed"]
    assert "Round shelves" in entries[0].text and entries[1].text.startswith("Now `kiln.shelves`")


def test_changes_with_references_of_their_own_are_no_essay():
    entries = parse_body(ESSAY.replace("Round shelves", "Round shelves. PR #14."))
    assert any(each.text.startswith("Round shelves") for each in entries)
