"""The whole app is read, or the gap is named: on a disk and on each forge."""

import json

import pytest

from knowledge import InputError
from knowledge.dependencies.lockfiles import project_files, reading
from knowledge.dependencies.requires_python import allows, is_installed
from knowledge.dependencies.types import AppGap, GapReason
from knowledge.tracker import app_files


def npm_lock(*workspaces, **versions):
    packages = {f"node_modules/{name}": {"version": version} for name, version in versions.items()}
    return json.dumps({"lockfileVersion": 3, "packages": packages | dict.fromkeys(workspaces, {})})  # noqa: RUF024


def manifest(dependencies=None, **more):
    return json.dumps({"dependencies": dependencies or {}, **more})


def pins(lock):
    return [f"{each.package.name} {each.version or '-'}" for each in lock.packages]


def gaps(lock):
    return [f"{gap.reason} {gap.where}" for gap in lock.gaps]


TOOLING = {"package-lock.json": npm_lock(tidy="1.0.0"), "package.json": manifest({"tidy": "^1"})}
YARN = 'stale@^1:\n  version "1.0.0"\n'
MONOREPO = TOOLING | {
    "services/shop/api/requirements/base.txt": "kiln==1.0",
    "services/shop/composer.lock": "",
    "services/shop/core/composer.json": "",
    "tests/e2e/requirements.txt": "probe==3",
    "web/package.json": manifest({"latch": "3.0.0"}),
    "web/esm/package.json": '{"type": "module"}',
    "env/pyvenv.cfg": "",
    **{
        f"{folder}/requirements.txt": "foreign==1"
        for folder in ("vendor/a", "web/node_modules/a", "examples", "tests/a", "a/testdata", ".tox", "env/a")
    },
}


@pytest.mark.parametrize("place", ["disk", "github", "gitlab"])
def test_a_monorepo_reads_the_same_everywhere(tracker, write, forge, place):
    if place == "disk":
        address = write(MONOREPO)
    else:
        repo = forge.repo("acme/shop", kind=place)
        repo.files.update(MONOREPO)
        address = repo.url
    lock = tracker.read(address)[1]
    assert pins(lock) == ["latch 3.0.0", "tidy 1.0.0", "kiln 1.0", "probe 3"]
    assert gaps(lock) == ["no_lock web/package.json", "unsupported services/shop/composer.lock"]
    assert len(forge.requests) <= 8


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"yarn.lock": YARN.replace("stale", "tidy").replace("0.0", "1.0")}, ["tidy 1.0.0", "tidy 1.1.0"]),
        ({"yarn.lock": YARN, "package.json": manifest(packageManager="npm@11.0.0")}, ["tidy 1.0.0"]),
        ({"yarn.lock": YARN, "package.json": manifest(packageManager="yarn@1.22.0")}, ["stale 1.0.0"]),
        ({"npm-shrinkwrap.json": npm_lock(tidy="0.9.0")}, ["tidy 0.9.0"]),
        (
            {"package-lock.json": npm_lock("web", tidy="1.0.0"), "web/package.json": manifest({"tidy": "*"})},
            ["tidy 1.0.0"],
        ),
        (
            {
                "requirements.txt": "kiln==1",
                "pyproject.toml": "project.dependencies = ['kiln']",
                "setup.py": "",
            },
            ["tidy 1.0.0", "kiln 1"],
        ),
        ({"src/setup.py": "def setup(): ...", "environment.yml": "region: north"}, ["tidy 1.0.0"]),
    ],
)
def test_what_leaves_no_gap(read, files, expected):
    lock = read(TOOLING | files)
    assert (pins(lock), gaps(lock)) == (expected, [])


@pytest.mark.parametrize(
    ("path", "text", "reason"),
    [
        *(
            (f"a/b/{name}", "", "unsupported")
            for name in (
                *("composer.lock", "pom.xml", "bun.lockb"),
                *("conda-lock.yml", "packages.lock.json", "Shop.csproj", "mix.lock", "pubspec.lock"),
                *("Package.resolved", "deno.lock"),
            )
        ),
        ("environment.yml", "dependencies:\n  - kiln", "unsupported"),
        ("a/pyproject.toml", "project.dependencies = ['kiln==1']", "no_lock"),
        *((f"a/{name}", "", "no_lock") for name in ("Gemfile", "Cargo.toml", "build.gradle.kts")),
        *(
            (f"a/{name}", "", "unreadable")
            for name in ("Gemfile.lock", "Cargo.lock", "gradle.lockfile", "bom.json")
        ),
        ("a/Pipfile", "[packages]\nkiln = '==1'", "no_lock"),
        ("a/setup.py", "setup(install_requires=['kiln'])", "no_lock"),
        ("a/pyproject.toml", "project.dynamic = ['dependencies']", "no_lock"),
        ("a/requirements.in", "kiln", "no_lock"),
        ("a/requirements.txt", "kiln>=1", "no_lock"),
        ("a/go.mod", "module a\ngo 1.16\nrequire b.test/c v1.0.0", "no_lock"),
        ("package.json", manifest({"tidy": "^1", "latch": "^3"}), "stale_lock"),
        ("package.json", manifest({"tidy": "1.0.1"}), "stale_lock"),
        ("a/uv.lock", "version = 2", "unreadable"),
        ("a/requirements.txt", "kiln==1\ngit+https://forge.test/clay.git", "unnamed"),
    ],
)
def test_what_is_a_gap(read, path, text, reason):
    assert [(gap.reason, gap.where.partition(",")[0]) for gap in read(TOOLING | {path: text}).gaps] == [
        (reason, path)
    ]


def test_pins_for_development_do_not_speak_for_setup_py(read):
    files = {"setup.py": "setup(install_requires=['kiln'])", "requirements-dev.in": "probe"}
    assert gaps(read(files | {"requirements-dev.txt": "probe==3"})) == ["no_lock setup.py"]


def test_one_services_pin_does_not_hide_anothers_range(read):
    assert pins(read({"a/requirements.txt": "kiln==1", "b/requirements.txt": "kiln"})) == ["kiln -", "kiln 1"]


def test_a_folder_with_nothing_to_read_says_what_it_has(read):
    with pytest.raises(InputError, match=r"There is no lock file .* mix\.lock was not read"):
        read({"mix.lock": ""})


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(project_files, "MAX_FILES", 3), (project_files, "MAX_FOLDERS", 4), (reading, "MAX_PACKAGES", 3)],
)
def test_a_limit_is_a_gap(read, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    lock = read({f"s{number}/requirements.txt": f"p{number}==1" for number in range(5)})
    assert (len(lock.packages), [(gap.reason, gap.where[:2], gap.count) for gap in lock.gaps]) == (
        3,
        [("limit", "s3", 2)],
    )


def test_a_repository_too_large_to_list_is_read_by_folder_up_to_a_limit(tracker, forge, monkeypatch):
    monkeypatch.setattr("knowledge.sources.forge.api.Api.every_entry", lambda _: {})
    monkeypatch.setattr(app_files, "MAX_LISTINGS", 2)
    forge.repo("acme/shop").files.update({f"{name}/requirements.txt": f"{name}==1" for name in "ab"})
    lock = tracker.read("acme/shop")[1]
    assert (pins(lock), gaps(lock)) == (["a 1"], ["limit b"])


def test_a_deep_glob_counts_only_its_members(read):
    files = {"package.json": manifest(workspaces=["packages/**"]), "yarn.lock": YARN}
    files |= {f"packages/a/b/c/part{n}/package.json": manifest({"stale": "^1"}) for n in range(200)}
    assert (pins(lock := read(files)), gaps(lock)) == (["stale 1.0.0"], [])


def test_gaps_are_stored_and_named_and_go_when_mended(kb, tracker, write, tmp_path):
    report = tracker.track(write(TOOLING | {"Podfile.lock": ""}))
    assert "Podfile.lock was not read: relbot cannot read that kind of file" in report.lines()
    assert kb.dependencies().apps()[0].gaps == (AppGap(GapReason.UNSUPPORTED, "Podfile.lock", ecosystems=()),)
    (tmp_path / "app/Podfile.lock").unlink()
    assert tracker.sync()[0].app.gaps == ()


@pytest.mark.parametrize(("text", "error"), [("<<<<<<< HEAD\n", "merge conflict"), ("", "lists no packages")])
def test_a_file_that_breaks_later_keeps_its_pins(tracker, write, text, error):
    tracker.track(write(TOOLING | {"api/requirements.txt": "kiln==1"}))
    write({"api/requirements.txt": text})
    (report,) = tracker.sync()
    assert (report.packages, error in report.app.error) == (2, True)


def test_an_app_stored_before_gaps_were_has_one_until_it_is_read(kb, tracker, write):
    tracker.track(write(TOOLING))
    with kb.database.write() as db:
        db.execute("update apps set gaps = null")
    assert kb.dependencies().apps()[0].gaps == (AppGap(GapReason.NOT_REREAD),)
    assert tracker.sync()[0].app.gaps == ()


def test_gos_standard_library_is_checked(track, status, osv):
    osv.advise("GO-2025-0001", "stdlib", ecosystem="Go", fixed="1.24.4")
    track("module a\ngo 1.23\ntoolchain go1.24.1", file="go.mod")
    assert [each.id for each in status()["stdlib"].advisories] == ["GO-2025-0001"]


SHIM = 'name = "shim"\nversion = "1"\n'
OLD = "python_version < '3.11'"


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": f"shim==1 ; {OLD}"},
        {"Pipfile.lock": json.dumps({"_meta": {}, "default": {"shim": {"version": "==1", "markers": OLD}}})},
        {"poetry.lock": f'metadata = {{}}\n[[package]]\n{SHIM}markers.main = "{OLD}"'},
        {"pdm.lock": f'metadata = {{}}\n[[package]]\n{SHIM}marker = "{OLD}"'},
        {"pylock.toml": f'lock-version = "1.0"\n[[packages]]\n{SHIM}marker = "{OLD}"'},
        {"pyproject.toml": 'tool.poetry.dependencies.shim = { version = "1", python = ">=3.8,<3.11" }'},
        {
            "uv.lock": f"""version = 1\npackage = [
            {{ name = "app", source.virtual = ".", dependencies = [{{ name = "oven", marker = "{OLD}" }}] }},
            {{ name = "oven", version = "1", source.registry = "x", dependencies = [{{ name = "shim" }}] }},
            {{ name = "shim", version = "1", source.registry = "x", dependencies = [{{ name = "oven" }}] }},
            ]"""
        },
    ],
    ids=lambda files: next(iter(files)),
)
def test_each_format_keeps_its_markers(read, files):
    marker = read(files).packages[-1].marker
    assert [is_installed(marker, python) for python in ("3.10", "3.11")] == [True, False]


@pytest.mark.parametrize(
    ("lines", "included"),
    [
        ("shim==1", False),
        (f"shim==1 ; {OLD}", None),
        ("shim==1 ; sys_platform == 'win32'", None),
        (f"shim==1 ; {OLD}\nshim==1 ; python_version >= '3.11'", False),
    ],
)
def test_only_a_pin_that_is_installed_rules_a_python_out(kb, track, index, lines, included):
    index.publish("shim", "1", python="<3.11")
    track(lines)
    assert kb.ask("does bakery support Python 3.14?").included is included


@pytest.mark.parametrize(
    ("requirement", "python", "expected"),
    [
        (">=3.10.2,<3.10.12", "3.10", True),
        (">=3.10.2,<3.10.12", "3.10.1", False),
        (">=3.9,<3.12", "3.12", False),
        (">=3.9,<3.12.0a1", "3.12", False),
        (">=3.12.0a1", "3.12", True),
        (">=3.9,<3.12", "3", True),
        (">=2.7,!=3.0.*", "3.0", False),
        (">3.8.2", "3.8.2", False),
        ("3.6 or so", "3.6", None),
    ],
)
def test_a_line_of_python_is_allowed_if_any_of_its_releases_is(requirement, python, expected):
    assert allows(requirement, python) is expected
