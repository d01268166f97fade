"""Can we upgrade? Blockers both ways, each with what would lift it, and never a false yes."""

import json

import pytest

from knowledge import Verdict
from knowledge.dependencies.types import Ecosystem


@pytest.fixture
def bakery(tracker, tmp_path):
    def run(files):
        (folder := tmp_path / "bakery").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text)
        tracker.track(str(folder))

    return run


@pytest.fixture
def publish(index):
    def run(name, version, *needs, python=">=3.8"):
        lines = "".join(f"Requires-Dist: {each}\n" for each in needs)
        index.publish(name, version, python=python, metadata=f"Name: {name}\nVersion: {version}\n{lines}")

    return run


@pytest.fixture
def kiln(publish):
    publish("kiln", "4.2.0", "clay>=1")
    publish("kiln", "4.3.0", "clay>=1", 'clay>=9; python_version < "3.9"')
    publish("kiln", "5.2.0", "clay>=1.4", python=">=3.10")
    publish("clay", "1.0")
    publish("glaze", "1.0", "kiln<5")
    publish("glaze", "1.1", "kiln<5.1")
    publish("glaze", "2.0", "kiln>=5")
    return {"requirements.txt": "kiln==4.2.0\nglaze==1.0\nclay==1.0  # via kiln", ".python-version": "3.9.18"}


def test_blockers_both_ways_each_with_its_lift(kb, bakery, kiln, decided):
    bakery(kiln)
    for question in (
        "can we upgrade kiln to 5.2?",
        "can bakery move to kiln 5",
        "what's blocking us from upgrading kiln?",
        "is anything stopping us from going to kiln 5.2.0?",
        "can we bump kiln from 4.2 to 5.2?",
    ):
        answer = kb.ask(question)
        assert (answer.verdict, answer.included, answer.headline[:3]) == (Verdict.ANSWER, False, "No,"), (
            question
        )
        assert decided(answer) == "answer included=False"
    assert "3.9" not in str(kb.ask("can we upgrade kiln to 5.2?", hidden_apps=["bakery"]))


def test_a_yes_says_what_was_checked(kb, bakery, kiln, decided):
    bakery(kiln)
    answer = kb.ask("can we upgrade kiln to 4.3?")
    assert (answer.included, answer.headline[:4]) == (True, "Yes,")
    assert decided(answer) == "answer included=True"


@pytest.mark.parametrize("unknown", ["runtime", "metadata", "range", "extra"])
def test_what_is_not_known_forbids_a_yes(kb, bakery, kiln, index, publish, unknown, decided):
    if unknown == "runtime":
        del kiln[".python-version"]
    elif unknown == "metadata":
        index.has_core_metadata = False
    elif unknown == "range":
        kiln["requirements.txt"] = kiln["requirements.txt"].replace("glaze==", "glaze>=")
    else:
        publish("kiln", "4.3.0", 'clay>=2; extra == "fast"')
    bakery(kiln)
    answer = kb.ask("can we upgrade kiln to 4.3?")
    assert decided(answer).startswith("maybe doubts=NEED")


def test_npms_engines_and_peers(kb, bakery, npm, decided):
    npm.publish("loom", "1.0.0")
    npm.publish("loom", "2.0.0", engines={"node": "^20.19.0 || >=22.12.0"})
    npm.publish("shuttle", "1.0.0", peerDependencies={"loom": "^1.0.0"})
    npm.publish("shuttle", "1.1.0", peerDependencies={"loom": "^1.0.0 || ^2.0.0"})
    pins = {"loom": "1.0.0", "shuttle": "1.0.0"}
    packages = {"": {"dependencies": pins}} | {f"node_modules/{n}": {"version": v} for n, v in pins.items()}
    bakery({"package-lock.json": json.dumps({"lockfileVersion": 3, "packages": packages}), ".nvmrc": "v18"})
    first, second = kb.ask("can we upgrade loom to 2?").remarks[:2]
    assert "Node.js 20.19.0 or later would lift" in first and "shuttle 1.1.0 would lift" in second
    assert decided(kb.ask("can we move to Node 22?")) == "answer included=True"


@pytest.mark.parametrize(
    ("direct", "top", "nested", "included"),
    [(["reed"], "2.0.0", "1.0.0", True), (["reed"], "1.0.0", "2.0.0", False), ([], "2.0.0", "1.0.0", True)],
)
def test_a_nested_copy_is_nobodys_peer(kb, bakery, npm, direct, top, nested, included):
    for name, version in (("loom", "1.0.0"), ("reed", "1.0.0"), ("reed", "2.0.0")):
        npm.publish(name, version)
    npm.publish("loom", "2.0.0", peerDependencies={"reed": "^2.0.0"})
    pins = {"loom": "1.0.0", "reed": top, "loom/node_modules/reed": nested}
    packages = {f"node_modules/{name}": {"version": version} for name, version in pins.items()}
    packages[""] = {"dependencies": {name: pins[name] for name in ("loom", *direct)}}
    bakery({"package-lock.json": json.dumps({"lockfileVersion": 3, "packages": packages}), ".nvmrc": "v22"})
    assert kb.ask("can we upgrade loom to 2?").included is included


def test_a_bump_is_checked_against_the_apps_that_are_on_its_start(kb, track, publish, kiln):
    track("kiln==4.2.0\nglaze==1.0", app="bakery")
    track("kiln==4.3.0", app="depot")
    assert "blocked in bakery by glaze 1.0" in str(kb.ask("Bump kiln from 4.2.0 to 5.2.0").remarks).lower()
    assert "glaze" not in str(kb.ask("Bump kiln from 4.3.0 to 5.2.0").remarks)


def test_each_of_several_bumps_finds_its_own_apps(kb, track, publish, kiln):
    publish("clay", "1.4")
    track("kiln==4.2.0\nglaze==1.0", app="bakery")
    track("clay==1.0", app="depot")
    answer = kb.ask("bump clay from 1.0 to 1.4 and kiln from 4.3.0 to 5.2.0")
    assert "blocked in bakery by glaze 1.0" in str(answer.remarks).lower()


def test_a_runtime_is_blocked_by_what_our_dependencies_require(kb, bakery, npm, decided):
    npm.publish("loom", "1.0.0", engines={"node": ">=16 <21"})
    npm.publish("loom", "2.0.0", engines={"node": ">=20"})
    packages = {"": {"dependencies": {"loom": "1.0.0"}}, "node_modules/loom": {"version": "1.0.0"}}
    bakery({"package-lock.json": json.dumps({"lockfileVersion": 3, "packages": packages}), ".nvmrc": "v18"})
    answer = kb.ask("can we move to Node 22?")
    assert decided(answer) == "answer included=False"


@pytest.mark.parametrize(("python", "included"), [("3.12", True), ("pypy3.11", False)])
def test_a_floor_for_pypy_binds_only_an_app_on_pypy(kb, bakery, twig, python, included):
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace(
        "## 3.1.0", "- Dropped support for PyPy 3.11.\n\n## 3.1.0"
    )
    bakery({"requirements.txt": "twig-core==3.1.0", ".python-version": python})
    assert kb.ask("can we upgrade twig to 3.2?").included is included


@pytest.mark.parametrize(
    ("server", "included"), [("", None), ("FROM redis:6", False), ("FROM redis:7.2", True)]
)
def test_a_server_and_its_client_stay_apart(kb, bakery, twig, publish, server, included):
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace(
        "- The whistle is louder by default.", "- Twig now requires Redis 7.0 or later."
    )
    publish("redis", "5.0.1")
    bakery(
        {"requirements.txt": "twig-core==3.1.0\nredis==5.0.1", "Dockerfile": f"FROM python:3.12\n{server}"}
    )
    answer = kb.ask("can we upgrade twig?")
    assert (answer.included, "5.0.1" in answer.headline) == (included, False), answer.headline


@pytest.mark.parametrize(
    ("note", "included"),
    [
        ("Drop Loam 3.2 to 4.1 support.", False),
        ("Remove the shims that Loam 3.2 needed.", None),
        ("Remove the shims that Loam 2.2 needed.", True),
        ("The minimum supported version of `loam` is increased to 4.0.", None),
    ],
)
def test_what_only_the_notes_need_of_another_pin(kb, bakery, twig, publish, note, included):
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace("The whistle is louder by default.", note)
    publish("loam", "3.2.1")
    bakery({"requirements.txt": "twig-core==3.1.0\nloam==3.2.1", ".python-version": "3.12"})
    assert kb.ask("can we upgrade twig?").included is included
    assert kb.ask("can bakery use twig 3.2?").included is kb.ask("can we move to twig 3.2?").included


def uv_lock(direct, **pins):
    """Each pin is its version and the names that it needs."""

    def table(name, version, source, needs):
        listed = ", ".join(f'{{ name = "{each}" }}' for each in needs)
        head = f'[[package]]\nname = "{name}"\nversion = "{version}"\n'
        return f"{head}source = {source}\ndependencies = [{listed}]\n"

    registry = '{ registry = "%s" }' % Ecosystem.PYPI.rules.registry({}).public_url  # noqa: UP031
    tables = [table(name, version, registry, needs) for name, (version, *needs) in pins.items()]
    own = table("bakery", "0", '{ virtual = "." }', direct)
    return {"uv.lock": "\n".join(["version = 1", own, *tables]), ".python-version": "3.12"}


def test_an_indirect_package_blocks_too(kb, bakery, kiln, publish):
    publish("studio", "1.0", "glaze")
    bakery(uv_lock(["kiln", "studio"], kiln=["4.2.0"], studio=["1.0", "glaze"], glaze=["1.0", "kiln"]))
    answer = kb.ask("can we upgrade kiln to 5.2?")
    assert answer.included is False
    assert "glaze 1.0 needs kiln <5. glaze 2.0 would lift that" in answer.remarks[0]


@pytest.mark.parametrize(("needs", "included"), [([], True), (["kiln"], None)])
def test_an_unread_package_forbids_a_yes_if_it_needs_the_target(kb, bakery, kiln, needs, included):
    bakery(uv_lock(["kiln"], kiln=["4.2.0"], unlisted=["1.0", *needs]))
    assert kb.ask("can we upgrade kiln to 4.3?").included is included


def test_a_package_that_is_tied_to_the_version_lifts_its_own_block(kb, bakery, publish):
    for version in ("1.0.0", "1.0.1", "1.0.2"):
        publish("loom", version, f"loom-core=={version}")
        publish("loom-core", version)
    bakery({"requirements.txt": "loom==1.0.0\nloom-core==1.0.0", ".python-version": "3.12"})
    assert "loom 1.0.1 would lift that" in kb.ask("can we upgrade loom-core to 1.0.1?").remarks[0]


def test_bundlers_lock_says_which_gems_need_which(read):
    specs = "    loom (1.0)\n      reed (>= 1, < 2)\n    reed (1.0)\n"
    own = "PATH\n  remote: .\n  specs:\n    bakery (0)\n      loom\n"
    lock = read({"Gemfile.lock": f"GEM\n  specs:\n{specs}\n{own}\nDEPENDENCIES\n  loom\n"})
    assert [each.needs for each in lock.packages] == [{"reed"}, set()]


def test_a_later_release_of_an_indirect_package_lifts_its_block(kb, bakery, tracker, publish):
    publish("kiln", "4.2.0")
    publish("kiln", "5.2.0")
    publish("glaze", "1.0", "kiln<5")
    bakery(uv_lock(["kiln"], kiln=["4.2.0"], glaze=["1.0", "kiln"]))
    publish("glaze", "2.0", "kiln>=5")
    tracker.sync()
    assert "glaze 2.0 would lift that" in kb.ask("can we upgrade kiln to 5.2?").remarks[0]


def test_a_pin_that_is_looked_up_only_once_is_not_called_up_to_date(kb, bakery, tracker, kiln, publish):
    bakery(kiln)
    publish("clay", "2.0")
    tracker.sync()
    answer = kb.ask("what version of clay are we on?")
    assert "clay 1.0" in answer.headline
    assert "up to date" not in str(answer)


@pytest.mark.parametrize(
    ("file", "text", "is_blocked"),
    [
        ("uv.lock", 'requires-python = ">=3.10"\n', False),
        ("uv.lock", 'requires-python = ">=3.9"\n', True),
        ("pyproject.toml", "[project]\nname = 'bakery'\nrequires-python = '>=3.10, <4'\n", False),
        ("pyproject.toml", '[tool.poetry.dependencies]\npython = "^3.10"\n', False),
        ("pyproject.toml", "[project]\nname = 'bakery'\n", True),
    ],
)
def test_the_apps_own_range_of_pythons_rules_out_markers(kb, bakery, publish, file, text, is_blocked):
    publish("clay", "2.0")
    for version in ("1.0", "1.1"):
        publish("kiln", version, "clay<2; python_version < '3.10'", "clay>=2; python_version >= '3.10'")
    files = {"uv.lock": uv_lock(["kiln"], kiln=["1.0", "clay"], clay=["2.0"])["uv.lock"]}
    bakery(files | {file: text + files.get(file, "")})
    assert ("needs clay <2" in str(kb.ask("can we upgrade kiln to 1.1?").remarks)) is is_blocked
    dependencies = kb.dependencies()
    assert dependencies.lives(dependencies.find_app("bakery")) == []


@pytest.mark.parametrize(("needs", "included"), [([], True), (["kiln"], None)])
@pytest.mark.parametrize("target", ["kiln to 1.1", "glaze to 1.1"])
def test_an_extra_binds_only_where_the_lock_enables_it(kb, bakery, publish, needs, included, target):
    for version in ("1.0", "1.1"):
        publish("kiln", version)
        publish("glaze", version, "kiln==0.9; extra == 'lint'")
    bakery(uv_lock(["kiln", "glaze"], kiln=["1.0"], glaze=["1.0", *needs]))
    assert kb.ask(f"can we upgrade {target}?").included is included
