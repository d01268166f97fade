import pytest

from knowledge.text.code_names import names_in, parse


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("is kn.tree_map deprecated?", ["kn.tree_map"]),
        ("kn.float_ gone??", ["kn.float_"]),
        ("when was `kiln fire --dry-run` added?", ["--dry-run"]),
        ("CI says `no such option: --no-fan`, since when?", ["--no-fan"]),
        ("We have @kiln.hot_fixture all over. Is it deprecated?", ["kiln.hot_fixture"]),
        ("does 2.6 have HTTPResponse.getheaders()?", ["HTTPResponse.getheaders"]),
        ("need GlazeStrategy and CSVLogger", ["GlazeStrategy", "CSVLogger"]),
        ("`Kiln(auto_heat=True)` errors now", ["Kiln(auto_heat=)"]),
        ("does fire(offset=...) work?", ["fire(offset=)"]),
        ("is the verbose argument of Kiln.fire gone?", ["Kiln.fire(verbose=)"]),
        ("is Kiln::Door still there", ["Kiln::Door"]),
        ("AttributeError: module 'kiln' has no attribute 'soak'", ["kiln.soak"]),
        ("AttributeError: 'Door' object has no attribute 'latch'", ["Door.latch"]),
        ("ImportError: cannot import name 'FANS' from 'kiln.parts'", ["kiln.parts.FANS"]),
        ("ModuleNotFoundError: No module named 'kiln.wood'", ["kiln.wood"]),
        ("TypeError: Door.__init__() got an unexpected keyword argument 'latch'", ["Door(latch=)"]),
        ("DeprecationWarning: `soak` is deprecated. Use `hold`.", ["soak", "hold"]),
        ('Invalid option in build() call: "fan"', ["fan", "build"]),
        ("does PyTorch on macOS read setup.py, e.g. from https://example.test/a_b?", []),
        ("which function was removed, and which version(s) had the new argument?", []),
    ],
)
def test_the_names_of_a_question(question, names):
    assert names_in(question) == names
    assert [str(parse(name)) for name in names] == names


@pytest.mark.parametrize(
    ("code", "is_one_use"),
    [("fire('raku')", True), ("fire(...)", False), ("Kiln(fuel='gas')", True), ("--log=FILE", False)],
)
def test_a_call_with_particular_values_is_one_use_of_a_name(code, is_one_use):
    assert parse(code).is_one_use is is_one_use


@pytest.mark.parametrize(
    ("error", "name"),
    [
        ("error[E0433]: failed to resolve: could not find `Door` in `kiln`", "kiln.Door"),
        ("no method named `soak` found for struct", "soak"),
        ("`NameError: uninitialized constant Kiln::Door`", "Kiln::Door"),
        ("undefined method `hot?' for nil", "hot"),
        ("undefined: parts.NewFan", "parts.NewFan"),
        ("k.Soak undefined (type *kiln.Kiln has no field or method Soak)", "Soak"),
        ("TypeError: oven.holdHeat is not a function", "holdHeat"),
        ("`Error: No such option: --wet`", "--wet"),
        ("self.soak() warns about Kiln.soak", "Kiln.soak"),
    ],
)
def test_other_languages_errors_name_what_is_missing(error, name):
    assert names_in(error) == [name]
