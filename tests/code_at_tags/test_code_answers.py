"""Questions and plans, answered from the code at each tag."""

from unittest.mock import patch

import pytest

from knowledge import Origin, Verdict
from knowledge.code.manifests import read_manifest

INIT = "src/twig/__init__.py"
PROJECT = '[project]\nname = "twig"\nrequires-python = ">={}"\ndependencies = ["bark>={}"]\n'
OLD = '''def soak(minutes=5):
    pass


def fire(heat=900, dry=False):
    pass


class Kiln:
    def vent(self, wide=True):
        """Opens it."""
'''
NEW = """import os, warnings

FAN = os.environ.get("TWIG_FAN_SPEED")


def fire(heat=1100, *, cone=None):
    pass


class Kiln:
    def vent(self, wide=True):
        warnings.warn("Do not", DeprecationWarning)
"""
CLASSIFIERS = ["Programming Language :: Python :: 3.11"]
HEIR = "class Kiln(A):\n def __init__(s, **k): super().__init__(**k)"
NOTES = """## 1.2.0
### Fixed
- Fixed a dent.

## 1.1.0
### Deprecated
- Deprecated `twig.soak`. Use `twig.steep` instead.
### Removed
- Removed the pan.

## 1.0.0
- First.
"""


@pytest.fixture
def twig(follow, kb):
    follow(
        {INIT: OLD, "pyproject.toml": PROJECT.format("3.9", "2.0")},
        {},
        {
            INIT: NEW,
            "pyproject.toml": PROJECT.format("3.11", "2.4"),
            "CHANGELOG.md": NOTES,
            "docs/upgrading.md": "Go.",
        },
    )
    return kb


def test_whether_a_version_has_it(twig):
    expected = {
        "does twig 1.1.0 have twig.soak?": True,
        "does twig 1.2.0 have twig.soak?": False,
        "can I pass dry to twig.fire in twig 1.1.0?": True,
        "does `fire` take the dry argument in twig 1.2.0?": False,
        "does twig 1.2.0 accept `cone`?": True,
        "does twig 1.0.0 accept `cone`?": False,
        "does twig 1.2.0 have tw.soak?": False,
        "is Kiln.vent in twig 1.0.0?": True,
        "does twig 1.1.0 have TWIG_FAN_SPEED?": False,
        "does twig 1.x have twig.soak?": None,
        "does twig.fire accept generators in twig 1.2.0?": None,
        "does twig 1.2.0 support Python 3.10?": False,
        "does twig 1.2.0 work with bark 2.1?": False,
        "does twig 1.1.0 work with bark 2.1?": True,
        "does twig 1.1.0 work with bark 3.0?": None,  # nobody could have tried it
    }
    assert {question: twig.ask(question).included for question in expected} == expected


def test_in_which_release(twig):
    expected = {
        "when was twig.soak removed?": "1.2.0",
        "which twig release added cone to twig.fire?": "1.2.0",
        "which twig release added TWIG_FAN_SPEED?": "1.2.0",
        "when was Kiln.vent deprecated in twig?": "1.2.0",
        "last twig version with twig.soak": "1.1.0",
        "newest twig that works with bark 2.1": "1.1.0",
        "TypeError: fire() got an unexpected keyword argument 'dry'": "1.2.0",
        "ImportError: cannot import name 'soak' from 'twig'": "1.2.0",
    }
    answers = {question: twig.ask(question) for question in expected}
    assert {q: a.verdict is Verdict.ANSWER and a.releases[0].version for q, a in answers.items()} == expected


@pytest.mark.parametrize(
    ("question", "decision"),
    [
        ("does twig 1.x work with bark 2.1?", "maybe releases=1.2.0 entries=1 doubts=SPLIT"),
        ("which bark does twig 1.2.0 need?", "answer releases=1.2.0 entries=1"),
        ("when did twig drop bark 2.1?", "answer releases=1.2.0 entries=2"),
        ("newest twig that works with bark 2.5", "answer releases=1.2.0 entries=1"),
    ],
)
def test_the_manifest_is_heard_beside_the_notes(follow, kb, question, decision, decided):
    notes = "## 1.2.0\n- A dent.\n## 1.1.0\n- A pan.\n## 1.0.0\n- Twig now requires bark 2.0 or later.\n"
    newer = {"pyproject.toml": PROJECT.format("3.9", "2.4"), "CHANGELOG.md": notes}
    follow({INIT: OLD, "pyproject.toml": PROJECT.format("3.9", "2.0")}, {}, newer)
    assert decided(kb.ask(question)) == decision


def test_what_both_the_notes_and_the_code_end_is_one_item_by_its_exact_name(follow, kb):
    notes = "## 1.1.0\n### Removed\n- Removed `twig_soak`.\n## 1.0.0\n- First.\n"
    follow({INIT: "def twig_soak(): pass"}, {INIT: "x = 1", "CHANGELOG.md": notes})
    (item,) = kb.plan("twig", "1.0.0").items
    assert (item.quote.entry.origin, item.names) == (Origin.NOTES, ("twig_soak", "twig.twig_soak"))


def test_a_default_is_cited_at_its_line(twig):
    answer = twig.ask("what is the default of heat in twig.fire in twig 1.1.0?")
    assert (answer.verdict, answer.quotes[0].entry.origin) == (Verdict.ANSWER, Origin.CODE)
    assert "900" in answer.headline and f"`{INIT}:5` at tag v1.1.0" in answer.quotes[0].entry.text


@pytest.mark.parametrize("question", ["does twig 1.2.0 have twig.soak?", "when was twig.soak removed?"])
def test_the_notes_still_give_the_replacement(twig, question):
    assert "twig.steep" in repr(twig.ask(question))


def test_a_silent_break_is_no_all_clear_and_is_in_the_plan(twig, tmp_path):
    assert "soak" in repr(twig.ask("any breaking changes from twig 1.1.0 to 1.2.0?").quotes)
    (ours := tmp_path / "ours").mkdir()
    (ours / "a.py").write_text("import twig as t\nsoak = dry = 1\nprint(dry=2)\nt.soak()\n")
    plan = twig.plan("twig", "1.1.0", "1.2.0", code=ours)
    assert [(item.group, item.title or item.names) for item in plan.items] == [
        ("requirements", "Python 3.11 or later (was 3.9 or later)"),
        ("requirements", "bark 2.4 or later (was 2.0 or later)"),
        ("removed", ("twig.soak",)),
        ("removed", ("twig.fire(dry=)",)),
        ("breaking", ("twig.fire",)),
    ]
    assert [(use.name, use.line) for item in plan.items for use in item.uses] == [("twig.soak", 4)]
    assert plan.guide == "docs/upgrading.md"


@pytest.mark.parametrize(
    ("files", "has"),
    [
        ({INIT: "from ._a import *", "src/twig/_a.py": OLD}, True),
        ({INIT: "from ._a import *", "src/twig/_a.py": f"{OLD}__all__ = ['fire']"}, False),
        ({INIT: "from . import a\nKiln = a.Oven", "src/twig/a.py": f"{OLD}class Oven(Kiln): pass"}, True),
        ({INIT: "class Kiln: pass\nKiln.vent = print"}, True),
        ({INIT: "class Kiln:\n  def __init__(self): self.vent = 1"}, True),
        ({INIT: "try:\n  import x\nexcept ImportError:\n  class Kiln: vent = 1"}, True),
        ({INIT: "class Kiln(Exception):\n  def air(self, vent): pass"}, False),
        ({INIT: "import bark\nclass Kiln(bark.Oven):\n  def air(self): self.vent()"}, None),
        ({INIT: "from bark import *"}, None),
        ({INIT: "def __getattr__(name):\n  return globals()['_' + name]"}, None),
        ({INIT: "class Kiln(Kiln): pass\nvent = vent"}, None),
        ({INIT: "print 'Python 2'"}, None),
    ],
)
def test_absence_is_sure_only_if_nothing_could_make_it(follow, kb, files, has):
    follow({INIT: OLD}, files)
    assert kb.ask("does twig 1.1.0 have twig.Kiln.vent?").included is has


@pytest.mark.parametrize(
    ("code", "takes"),
    [
        ("class A:\n def __init__(s, dry): 1\n" + HEIR, True),
        ("class A:\n def __init__(s): dry\n" + HEIR, False),
        ("class Kiln:\n def __init__(s, **k): k.pop('dry')", None),
        ("@dataclass\nclass A:\n dry: bool\n@dataclass\nclass Kiln(A):\n wet: int = 1", True),
    ],
)
def test_a_constructors_parameters(follow, kb, code, takes):
    follow({INIT: "class Kiln:\n def __init__(self, dry): pass"}, {INIT: code})
    assert kb.ask("does twig.Kiln take the dry argument in twig 1.1.0?").included is takes


def test_an_override_that_goes_leaves_the_inherited_method(follow, kb):
    head = "import threading\nclass Kiln(threading.Thread):\n"
    follow({INIT: f"{head} def join(self): pass"}, {INIT: f"{head} pass"})
    assert kb.ask("does twig 1.1.0 have twig.Kiln.join?").included
    assert not kb.plan("twig", "1.0.0").items


def test_a_flag_in_any_language(follow, kb):
    follow({"main.go": "x"}, {"main.go": 'flag("max-errors")'}, {"main.go": "MaxErrors int"})
    found = [kb.ask(f"does twig 1.{minor}.0 have --max-errors?").included for minor in range(3)]
    assert found == [False, True, None]


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_FILE_BYTES", 200), ("MAX_TAGS", 1), ("MAX_FILES", 0), ("MAX_MB", 0)]
)
def test_past_a_limit_answers_doubt_and_the_notes_still_work(follow, kb, limit, value, decided):
    with patch(f"knowledge.code.reader.{limit}", value):
        follow({INIT: OLD}, {INIT: OLD + "#" * 200}, {INIT: OLD + "#" * 300, "CHANGELOG.md": NOTES})
    answer = kb.ask("any breaking changes from twig 1.1.0 to 1.2.0?")
    assert decided(answer) == "maybe releases=1.2.0 doubts=CODE_UNREAD"
    assert kb.ask("when was the dent fixed in twig?").verdict is Verdict.ANSWER


def test_a_large_project_is_read_over_several_syncs_the_newest_first(follow, kb, sources):
    with patch("knowledge.code.reader.MB_AT_ONCE", 0):
        follow({INIT: OLD}, {INIT: NEW})
    assert [kb.ask(f"does twig 1.{minor}.0 have twig.fire?").included for minor in (0, 1)] == [None, True]
    assert "next sync" in sources.statuses()[0].history
    sources.sync()
    assert kb.ask("does twig 1.0.0 have twig.fire?").included


def test_a_new_or_moved_tag_stores_only_what_changed(follow, tag, kb, sources):
    follow({INIT: OLD, "src/twig/a.py": "A = 1", "src/twig/b.py": "B = 1"})
    for text, has in (("A = 2", True), (None, False)):
        tag("1.1.0", {"src/twig/a.py": text})
        sources.sync()
        assert kb.ask("does twig 1.1.0 have twig.a.A?").included is has
    assert kb.database.value("select count(*) from code_files") == 5


def test_a_question_runs_no_git_and_a_hidden_or_turned_off_project_shows_no_code(twig, sources):
    question = "does twig 1.2.0 have twig.fire?"
    with patch("subprocess.Popen", side_effect=AssertionError):
        assert twig.ask(question).included
    assert not twig.ask(question, hidden=["twig"]).quotes
    sources.histories.turn("twig", on=False)
    assert twig.ask(question).included is None
    assert not twig.database.value("select count(*) from code_words")


@pytest.mark.parametrize(
    ("file", "text", "name", "allowed", "refused"),
    [
        ("setup.cfg", "[options]\ninstall_requires =\n  Bark>=2.1,<3  # why\n", "bark", "2.1", "3.0"),
        ("setup.py", "R = ['bark~=2.1']\nsetup(install_requires=R)", "bark", "2.9", "2.0"),
        ("pyproject.toml", "[tool.poetry.dependencies]\npython = '^3.8.1'", "python", "3.8", "3.7"),
        ("package.json", '{"engines": {"node": "^18.19 || >=22"}}', "node", "18", "20"),
        ("package.json", '{"peerDependencies": {"bark": "1.2 - 2.x"}}', "bark", "2.5.1", "3.0.0"),
        ("Cargo.toml", "[dependencies]\nbark = '0.4'", "bark", "0.4.9", "0.5"),
        ("go.mod", "module a.test/twig\n\ngo 1.22.1\n", "go", "1.22", "1.21"),
    ],
)
def test_requirements(file, text, name, allowed, refused):
    (needed,) = read_manifest(file, text)
    assert (needed.name, needed.allows(allowed), needed.allows(refused)) == (name, True, False)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("setup.py", "R = ['bark']\nR.append(x)\nsetup(install_requires=R)"),
        ("setup.py", "options = {'install_requires': ['bark']}\nsetup(**options)"),
        ("setup.py", "print 'Python 2'\nsetup(install_requires=['bark'])"),
        ("setup.py", f"setup(python_requires='>=' + OLDEST, classifiers={CLASSIFIERS})"),
        ("setup.py", "extras = {}\nextras['fast'] = find()\nsetup(extras_require=extras)"),
        ("pyproject.toml", "[project]\ndynamic = ['dependencies']"),
        ("pyproject.toml", "[project]\ndynamic = ['optional-dependencies']"),
        ("pyproject.toml", f"[project]\ndynamic = ['requires-python']\nclassifiers = {CLASSIFIERS}"),
    ],
)
def test_what_is_not_literal_is_marked_as_unread(file, text):
    assert [each.role for each in read_manifest(file, text)] == ["unread"]


def test_a_computed_minimum_does_not_allow_every_python(follow, kb):
    follow({INIT: OLD, "setup.py": f"setup(python_requires='>=' + OLDEST, classifiers={CLASSIFIERS})"})
    assert kb.ask("does twig 1.0.0 support Python 3.6?").included is None


def test_of_many_tags_the_newest_and_the_ends_of_their_lines_are_read(tag, sources, checkout, kb):
    for version in (f"1.{minor}.{fix}" for minor in range(3) for fix in range(4)):
        tag(version, {INIT: OLD})
    with patch.multiple("knowledge.code.reader", MAX_TAGS=4, _MANY_TAGS=4):
        sources.add(str(checkout))
    read = kb.database.column("select version from code_tags order by position")
    assert read == ["1.2.3", "1.2.0", "1.1.3", "1.1.0", "1.2.2", "1.2.1"]


def test_a_vendored_copy_is_not_the_projects_own_code(follow, kb):
    follow({INIT: OLD, "src/twig/vendor/typing.py": "class NewPan:\n    pass\n"}, {})
    assert kb.ask("when was NewPan added in twig?").verdict is not Verdict.ANSWER


def test_classifiers_that_list_a_python_which_the_notes_drop(follow, kb):
    manifest = PROJECT.format("3.9", "2.0").replace(
        "[project]", '[project]\nclassifiers = ["Programming Language :: Python :: 3.9"]'
    )
    notes = "## 1.1.0\n### Removed\n- Dropped support for Python 3.9.\n\n## 1.0.0\n- First.\n"
    follow({INIT: OLD, "pyproject.toml": manifest}, {"CHANGELOG.md": notes})
    for question in ("does twig 1.1.0 support Python 3.9?", "when did twig drop Python 3.9?"):
        assert kb.ask(question).verdict == "maybe", question
