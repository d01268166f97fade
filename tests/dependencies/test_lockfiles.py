import json
import textwrap
from pathlib import Path

import pytest

from knowledge import InputError, Tracker

ROOT = Path(__file__).parents[2]


def described(lock):
    """`*` marks a direct package, and `!` one from git or a URL."""
    return [
        f"{'*' * each.direct}{'!' * (not each.from_index and not each.registry)}"
        f"{each.package.name} {each.version or '-'}"
        for each in lock.packages
    ]


@pytest.fixture
def write(tmp_path):
    def put(files):
        for name, content in files.items():
            path = tmp_path / "app" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(content, indent=2) if isinstance(content, dict) else content
            path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return tmp_path / "app"

    return put


@pytest.fixture
def read(write):
    """Reads the first of the files."""
    return lambda files: described(Tracker.read_path(str(write(files) / next(iter(files))), [])[1])


PYPROJECT = """
    [project]
    name = "bakery"
    dependencies = ["Kiln[fast]>=1", "glaze==2.0 ; os_name == 'nt'", "dough", "clay @ git+https://forge.test/c"]
    optional-dependencies = { all = ["bakery[oven]"], oven = ["fan==1.*"] }
    [dependency-groups]
    dev = ["probe===3", { include-group = "lint" }]
    [tool.uv.sources]
    dough = { workspace = true }
"""
UV = """
    version = 1
    requires-python = ">=3.11"
    [manifest]
    members = ["bakery", "dough"]
    [[package]]
    name = "bakery"
    source = { virtual = "." }
    dependencies = [{ name = "dough" }, { name = "kiln", version = "2.0", source = { registry = "x" } }]
    dev-dependencies = { dev = [{ name = "clay" }] }
    [[package]]
    name = "dough"
    version = "0.1"
    source = { editable = "packages/dough" }
    optional-dependencies = { rye = [{ name = "glaze" }] }
    [[package]]
    name = "clay"
    version = "0.3"
    source = { git = "https://forge.test/clay#abc" }
    [[package]]
    name = "glaze"
    version = "2.0"
    source = { registry = "x" }
    [[package]]
    name = "kiln"
    version = "1.0"
    source = { registry = "x" }
    [[package]]
    name = "kiln"
    version = "2.0"
    source = { registry = "x" }
"""
POETRY = """
    [[package]]
    name = "Kiln"
    version = "1.0"
    python-versions = "*"
    dependencies = { "Fire.Brick" = ">=1" }
    [[package]]
    name = "fire_brick"
    version = "1.1"
    [[package]]
    name = "dough"
    version = "0.1"
    source = { type = "directory", url = "../dough" }
    [metadata]
    lock-version = "2.1"
"""
NPM = {
    "lockfileVersion": 3,
    "packages": {
        "": {"dependencies": {"old": "npm:kiln@^1", "clay": "acme/clay#main"}, "workspaces": ["web"]},
        "web": {"name": "web", "version": "0.1.0", "devDependencies": {"@acme/fan": "^2"}},
        "node_modules/web": {"link": True, "resolved": "web"},
        "node_modules/old": {"name": "kiln", "version": "1.0.0"},
        "node_modules/clay": {"version": "0.3.0", "resolved": "git+ssh://git@forge.test/clay.git#abc"},
        "node_modules/@acme/fan": {"version": "1.0.0"},
        "web/node_modules/@acme/fan": {"version": "2.0.0"},
        "node_modules/old/node_modules/JSONStream": {"version": "1.3.5"},
    },
}
NPM_1 = {
    "lockfileVersion": 1,
    "dependencies": {
        "old": {
            "version": "npm:kiln@1.0.0",
            "requires": {"fan": "^1"},
            "dependencies": {"fan": {"version": "1.0.0"}},
        },
        "fan": {"version": "2.0.0"},
        "clay": {"version": "github:acme/clay#abc"},
        "dough": {"version": "file:../dough"},
    },
}
PNPM_9 = """
    ---
    lockfileVersion: '9.0'
    importers:
      .:
        packageManagerDependencies:
          pnpm: {specifier: 12.0.0, version: 12.0.0}
    packages:
      pnpm@12.0.0: {}
    ---
    lockfileVersion: '9.0'
    importers:
      .:
        dependencies:
          old: {specifier: 'npm:kiln@^1', version: kiln@1.0.0}
          web: {specifier: 'workspace:*', version: 'link:web'}
          dough: {specifier: 'file:dough', version: 'file:dough'}
          clay: {specifier: acme/clay, version: 'https://forge.test/clay/tar.gz/abc'}
      web:
        devDependencies:
          '@acme/fan': {specifier: 'catalog:', version: 2.0.0(kiln@1.0.0(glaze@1.0.0))}
      empty: {}
    packages:
      '@acme/fan@1.0.0': {resolution: {integrity: x}}
      '@acme/fan@2.0.0': {resolution: {integrity: x}}
      clay@https://forge.test/clay/tar.gz/abc: {resolution: {tarball: x}, version: 0.3.0}
      dough@file:dough: {resolution: {directory: dough, type: directory}}
      kiln@1.0.0: {resolution: {integrity: x}}
"""
PNPM_6 = """
    lockfileVersion: '6.0'
    dependencies:
      old: {specifier: 'npm:kiln@^1', version: /kiln@1.0.0}
      '@acme/fan': {specifier: ^2, version: 2.0.0(kiln@1.0.0)}
      clay: {specifier: acme/clay, version: forge.test/acme/clay/abc}
    packages:
      /@acme/fan@1.0.0: {dev: false}
      /@acme/fan@2.0.0(kiln@1.0.0): {dev: false}
      /kiln@1.0.0: {dev: false}
      forge.test/acme/clay/abc: {name: clay, version: 0.3.0}
"""
PNPM_5 = """
    lockfileVersion: 5.4
    specifiers: {old: 'npm:kiln@^1'}
    dependencies:
      old: /kiln/1.0.0
      '@acme/fan': 2.0.0_@acme+glaze@1.0.0
      clay: forge.test/acme/clay/abc
    packages:
      /@acme/fan/1.0.0: {dev: false}
      /@acme/fan/2.0.0_@acme+glaze@1.0.0: {dev: false}
      /kiln/1.0.0: {dev: false}
      forge.test/acme/clay/abc: {name: clay, version: 0.3.0}
"""
YARN_1 = """
    # yarn lockfile v1

    "@acme/fan@^1.0.0", "@acme/fan@>= 0.9 < 2":
      version "1.0.0"
      integrity "sha1-a sha512-b"

    "@acme/fan@^2":
      version "2.0.0"

    "clay@git+ssh://git@forge.test/clay.git":
      version "0.3.0"
      uid ""

    "dough@file:../dough":
      version "0.1.0"

    "old@npm:kiln@^1":
      version "1.0.0"
      dependencies:
        "@acme/fan" "^1.0.0"
        version "^9"
      optionalDependencies:
        "@acme/fan" ">= 0.9 < 2"
"""
YARN_4 = """
    __metadata:
      version: 8
    "@acme/fan@npm:^1.0.0, @acme/fan@npm:~1.0.0":
      version: 1.0.0
      resolution: "@acme/fan@npm:1.0.0"
    "@acme/fan@npm:^2":
      version: 2.0.0
      resolution: "@acme/fan@npm:2.0.0"
    "@acme/fan@patch:@acme/fan@npm%3A^2#./fan.patch":
      version: 2.0.0
      resolution: "@acme/fan@patch:@acme/fan@npm%3A2.0.0#./fan.patch::version=2.0.0"
    "bakery@workspace:.":
      version: 0.0.0-use.local
      resolution: "bakery@workspace:."
      dependencies: {old: "npm:kiln@^1", web: "workspace:*", clay: "catalog:"}
    "clay@https://forge.test/clay.git":
      version: 0.3.0
      resolution: "clay@https://forge.test/clay.git#commit=abc"
    "old@npm:kiln@^1":
      version: 1.0.0
      resolution: "kiln@npm:1.0.0"
    "web@workspace:*, web@workspace:web":
      version: 0.0.0-use.local
      resolution: "web@workspace:web"
      dependencies: {"@acme/fan": ^2}
"""
GO_MOD = """
    module example.test/bakery // ours
    go 1.25
    require "github.com/Acme/kiln/v2" v2.1.0
    require (
        github.com/acme/fan v0.0.0-20180306012644-bacd9c7ef1dd // indirect
        github.com/acme/clay v1.0.0 // indirectly useful
        github.com/acme/dough v0.0.0
        github.com/acme/glaze v3.0.0+incompatible // indirect; for tests
    )
    replace (
        github.com/acme/clay => github.com/ours/clay v1.0.1
        github.com/acme/dough=>../dough
        github.com/acme/glaze v2.0.0 => github.com/acme/glaze v2.0.1
    )
    exclude github.com/acme/fan v0.9.0
    retract [v1.0.0, v1.0.5]
"""
WORKSPACE = {
    "package.json": {
        "workspaces": ["apps/*"],
        "dependencies": {"old": "npm:kiln@^1", "clay": "git+ssh://git@forge.test/clay.git"},
    },
    "apps/web/package.json": {"name": "web", "dependencies": {"@acme/fan": "^2"}},
}
JS = ["@acme/fan 1.0.0", "*@acme/fan 2.0.0", "*!clay 0.3.0", "*kiln 1.0.0"]
COMPILED = """
    # autogenerated
    brick==1.1 \\
        --hash=sha256:00 \\
        --hash=sha256:11
        # via
        #   -c constraints.txt
        #   Kiln
    fan==2.0  # via brick, kiln
    glaze==3.0
        # via
        #   bakery (pyproject.toml)
        #   kiln
    kiln==1.0
        # via -r requirements.in
"""
BUN = """
    {
      "lockfileVersion": 1,
      "workspaces": {
        "": { "name": "bakery", "dependencies": { "old": "npm:kiln@^1", "clay": "acme/clay", }, },
        "apps/web": { "name": "web", "devDependencies": { "@acme/fan": "^2", }, }, // a member
      },
      "packages": {
        "@acme/fan": ["@acme/fan@1.0.0", "", {}, "sha512-a//b,]"],
        "clay": ["clay@github:acme/clay#abc", {}, "acme-clay-abc"],
        "dough": ["dough@file:../dough", {}],
        "glaze": ["glaze@./kept/glaze-1.0.0.tgz", {}],
        "old": ["kiln@1.0.0", "", { "dependencies": { "@acme/fan": "^1" } }, "sha512-a"],
        "web": ["web@workspace:apps/web"],
        "web/@acme/fan": ["@acme/fan@2.0.0", "", {}, "sha512-a"],
      }
    }
"""
PIPENV = {
    "_meta": {"pipfile-spec": 6, "sources": []},
    "default": {
        "Kiln": {"version": "==1.0"},
        "brick": {"version": "==1.1", "markers": "os_name == 'nt'"},
        "clay": {"git": "https://forge.test/clay.git", "ref": "abc"},
        "bakery": {"path": ".", "editable": True},
    },
    "develop": {"probe": {"version": "==3"}},
    "docs": {"pen": {"version": "==4"}},
}
PIPFILE = """
    [packages]
    kiln = "==1.0"
    clay = { git = "https://forge.test/clay.git" }
    [dev-packages]
    probe = { version = "*", extras = ["fast"] }
    [requires]
    python_version = "3.12"
"""
CASES = {
    "bun": (
        {"bun.lock": BUN},
        ["@acme/fan 1.0.0", "*@acme/fan 2.0.0", "*!clay -", "!glaze -", "*kiln 1.0.0"],
    ),
    "pipenv": (
        {"Pipfile.lock": PIPENV, "Pipfile": PIPFILE},
        ["brick 1.1", "*!clay -", "*kiln 1.0", "pen 4", "*probe 3"],
    ),
    "pipfile": ({"Pipfile": PIPFILE}, ["*!clay -", "*kiln 1.0", "*probe -"]),
    "variables and archives": (
        {"requirements.txt": "kiln[x]==${KILN} ; os_name == 'nt'\nfan>=1,<${TOP}\n./kept/glaze-2.0.tar.gz"},
        ["*fan -", "*!glaze 2.0", "*kiln -"],
    ),
    "uv workspace": (
        {
            "pyproject.toml": """
                project = { name = "bakery", dependencies = ["shop"] }
                tool.uv.workspace = { members = ["examples/*"], exclude = ["examples/old"] }
            """,
            "examples/shop/pyproject.toml": "project = { name = 'shop', dependencies = ['kiln==1'] }",
            "examples/old/pyproject.toml": "project = { name = 'old', dependencies = ['rust==1'] }",
        },
        ["*kiln 1"],
    ),
    "yarn 1 resolutions": (
        {
            "yarn.lock": """
                latch@^3, "latch@npm:@acme/fork@6.0.0":
                  version "6.0.0"
                "glaze@file:kept/glaze.tgz":
                  version "1.0.0"
            """
        },
        ["*@acme/fork 6.0.0", "*!glaze 1.0.0"],
    ),
    "pnpm archives and registries": (
        {
            "pnpm-lock.yaml": """
                lockfileVersion: '9.0'
                packages:
                  glaze@file:kept/glaze.tgz: {resolution: {tarball: 'file:kept/glaze.tgz'}, version: 1.0.0}
                  latch@work:3.0.0: {resolution: {integrity: x}}
            """
        },
        ["!glaze 1.0.0", "latch 3.0.0"],
    ),
    "npm from git": (
        {
            "package-lock.json": {
                "packages": {"node_modules/clay": {"resolved": "git+https://forge.test/c#a"}}
            }
        },
        ["!clay -"],
    ),
    "go before 1.17": (
        {
            "go.mod": "module a\ngo 1.16\ntoolchain go1.22.3\nrequire b.test/pan v1.2.0",
            "go.sum": """
                b.test/latch v1.10.0 h1:A=
                b.test/latch v1.9.0 h1:A=
                b.test/pan v1.2.0 h1:A=
                b.test/unbuilt v1.0.0/go.mod h1:A=
            """,
        },
        ["b.test/latch 1.10.0", "*b.test/pan 1.2.0", "stdlib 1.22.3"],
    ),
    "go.work": (
        {
            "go.work": "go 1.24.1\nuse (\n.\n./examples/oven\n)\nreplace b.test/pan => b.test/pan v1.3.0",
            "go.mod": "module a\ngo 1.22.0\nrequire (\na/oven v0.1.0\nb.test/pan v1.2.0\n)",
            "examples/oven/go.mod": "module a/oven\ngo 1.24\nrequire b.test/latch v1.0.0",
        },
        ["*b.test/latch 1.0.0", "*b.test/pan 1.3.0", "stdlib 1.24.1"],
    ),
    "by hand": (
        {
            "requirements.txt": """
                --index-url https://user:secret@index.test/simple
                -r more/base.txt  # shared
                --constraint=limits.txt
                Twig_Core[fast] == 3.0.0 ; python_version >= '3.9' --hash=sha256:00
                twig.core==2.0; python_version < '3.9'
                fan>=1,<2
                loose==1.*
                torch==2.5.1+cu121
                -e git+https://forge.test/clay.git@main#egg=clay
                glaze @ https://files.test/glaze-2.0-py3-none-any.whl#sha256=00
                ./vendor/dough
            """,
            "more/base.txt": "-r ../requirements.txt\nkiln\\\n==1.0",
            "limits.txt": "fan==1.5\nunused==9",
        },
        [
            "*!clay -",
            "*fan 1.5",
            "*!glaze 2.0",
            "*kiln 1.0",
            "*loose -",
            "*torch 2.5.1+cu121",
            "*twig-core 2.0",
            "*twig-core 3.0.0",
            "unused 9",
        ],
    ),
    "compiled": ({"dev.lock": COMPILED}, ["brick 1.1", "fan 2.0", "*glaze 3.0", "*kiln 1.0"]),
    "pyproject": ({"pyproject.toml": PYPROJECT}, ["*!clay -", "*fan -", "*glaze 2.0", "*kiln -", "*probe 3"]),
    "poetry's tables": (
        {
            "pyproject.toml": """
                [tool.poetry.dependencies]
                python = "^3.11"
                kiln = "1.0"
                fan = [{ version = "==1.5", python = "<3.12" }, { version = "2.0", python = ">=3.12" }]
                dough = { path = "../dough" }
                [tool.poetry.group.dev.dependencies]
                probe = "^3"
            """
        },
        ["*fan 1.5", "*fan 2.0", "*kiln 1.0", "*probe -"],
    ),
    "uv": ({"uv.lock": UV}, ["*!clay 0.3", "*glaze 2.0", "kiln 1.0", "*kiln 2.0"]),
    "poetry alone": ({"poetry.lock": POETRY}, ["fire-brick 1.1", "*kiln 1.0"]),
    "poetry": (
        {"poetry.lock": POETRY, "pyproject.toml": "[project]\ndependencies = ['fire-brick']"},
        ["*fire-brick 1.1", "kiln 1.0"],
    ),
    "pdm": (
        {
            "pdm.lock": """
                metadata = { lock_version = "4.5" }
                package = [
                  { name = "kiln", version = "1.0", extras = ["x"], dependencies = ["kiln==1.0", "fan>=1"] },
                  { name = "kiln", version = "1.0" }, { name = "fan", version = "2.0" },
                ]
            """
        },
        ["fan 2.0", "*kiln 1.0"],
    ),
    "pylock": (
        {
            "pylock.dev.toml": """
                lock-version = "1.0"
                packages = [
                  { name = "kiln", version = "1.0" }, { name = "brick", version = "1.1" },
                  { name = "clay", vcs = { type = "git" } }, { name = "bakery", directory = { path = "." } },
                ]
            """,
            "pyproject.toml": PYPROJECT,
        },
        ["brick 1.1", "*!clay -", "*kiln 1.0"],
    ),
    "package.json": (
        {
            "package.json": {
                "workspaces": {"packages": ["apps/**", "!apps/old"]},
                "dependencies": {
                    "kiln": "=1.0.0",
                    "fan": "2.0.x",
                    "web": "*",
                    "two": "npm:@acme/two@2.0.0-rc.1",
                },
                "devDependencies": {"clay": "acme/clay", "dough": "workspace:*", "tagged": "latest"},
            },
            "apps/shop/web/package.json": {"name": "web", "dependencies": {"glaze": "3.0.0"}},
            "apps/old/package.json": {"dependencies": {"rust": "1.0.0"}},
        },
        ["*@acme/two 2.0.0-rc.1", "*!clay -", "*fan -", "*glaze 3.0.0", "*kiln 1.0.0", "*tagged -"],
    ),
    "npm 3": ({"package-lock.json": NPM}, [*JS[:2], "JSONStream 1.3.5", *JS[2:]]),
    "npm 1": (
        {"npm-shrinkwrap.json": NPM_1, "package.json": {"dependencies": {"old": "*", "fan": "*"}}},
        ["!clay -", "fan 1.0.0", "*fan 2.0.0", "*kiln 1.0.0"],
    ),
    "pnpm 9": ({"pnpm-lock.yaml": PNPM_9}, [*JS, "pnpm 12.0.0"]),
    "pnpm 6": ({"pnpm-lock.yaml": PNPM_6}, JS),
    "pnpm 5": ({"pnpm-lock.yaml": PNPM_5}, JS),
    "yarn 1": ({"yarn.lock": YARN_1, **WORKSPACE}, JS),
    "yarn 1 alone": ({"yarn.lock": YARN_1}, JS),
    "yarn 4": ({"yarn.lock": YARN_4}, JS),
    "go": (
        {"go.mod": GO_MOD},
        [
            "*github.com/Acme/kiln/v2 2.1.0",
            "github.com/acme/fan 0.0.0-20180306012644-bacd9c7ef1dd",
            "github.com/acme/glaze 3.0.0+incompatible",
            "*github.com/ours/clay 1.0.1",
            "stdlib -",
        ],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_each_format(read, case):
    files, expected = CASES[case]
    assert read(files) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("case", CASES)
def test_as_windows_saves_it(write, case, encoding):
    files, expected = CASES[case]
    folder = write(files)
    for path in (folder / name for name in files):
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert described(Tracker.read_path(str(folder / next(iter(files))), [])[1]) == expected


@pytest.mark.parametrize(
    "case",
    ["uv", "poetry alone", "npm 3", "pnpm 6", "yarn 1 alone", "yarn 4", "go", "pyproject", "bun", "pipfile"],
)
def test_a_file_under_another_name_is_told_by_its_text(read, case):
    files, expected = CASES[case]
    assert read({"download (1)": next(iter(files.values()))}) == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "uv.lock",
            "version = 1\n<<<<<<< HEAD\na = 1\n=======\n>>>>>>> b\n",
            "line 2: there is a merge conflict",
        ),
        ("uv.lock", "version = 1\n[[package\n", "line 2"),
        ("uv.lock", "version = 2", "reads version 1 of this format, not 2"),
        ("uv.lock", "", "gives no format version"),
        ("uv.lock", "version = 1\npackage = 3", "not laid out as"),
        ("Pipfile", '[packages]\nkiln = {version = "==1.0", index = 5}', "not laid out as"),
        (
            "Pipfile",
            '[[source]]\n[[source]]\nname = "b"\nurl = ["a"]\n[packages]\nkiln = "*"',
            "not laid out",
        ),
        ("pyproject.toml", '[project]\ndependencies = ["kiln"]\n[tool.uv]\nindex-url = 5', "not laid out as"),
        ("pyproject.toml", 'project.dependencies = ["kiln"]\ntool.uv.index = [{url = 5}]', "not laid out as"),
        ("poetry.lock", '[[package]]\nname = "a"\nversion = "1"', "cut short"),
        ("requirements.txt", "a==1\nb = 2\n", "line 2: 'b = 2' is not a requirement"),
        ("requirements.txt", "a==1\n\n--frobnicate", "line 3: --frobnicate is not an option"),
        (
            "requirements.txt",
            "-r https://files.test/base.txt",
            "line 1: an include that is a URL is never fetched",
        ),
        ("requirements.txt", "-r ../secrets.txt", "line 1: this includes a file outside"),
        ("requirements.txt", "-c /etc/hosts", "outside the project's folder"),
        ("requirements.txt", "-r gone.txt", "line 1: it includes gone.txt"),
        ("requirements.txt", "a" * 20_000, "limit of 10,000 characters"),
        ("package.json", '{\n"dependencies": {,}}', "line 2: not valid JSON"),
        ("package.json", "[" * 100_000, "nested too deeply"),
        ("package.json", '{"dependencies": {"../admin": "1.0.0"}}', "is not the name of a package"),
        ("package-lock.json", '{"name": "x"}', "no lockfileVersion"),
        ("pnpm-lock.yaml", "lockfileVersion: '9.0'\ndependencies: {kiln: {version: 1.0.0}}", "cut short"),
        ("pnpm-lock.yaml", "---\nlockfileVersion: 9\n---\na: [\n", "line [45]: not valid YAML"),
        ("yarn.lock", 'kiln@^1:\n  version "1.0.0"\nstray words here\n', "line 3: this is not a line"),
        ("yarn.lock", "\nkiln@^1:\n", "this package has no version"),
        ("go.mod", "module a\nrequire (\n b v1.0.0\n", "line 2: this block is never closed"),
        ("yarn.lock", YARN_4.partition('    "old@npm')[0], "names old and does not lock it"),
        ("go.mod", "module a\nrequire b\n", "line 2: `require` takes"),
        (
            "other.lock",
            '# by Cargo\nversion = 3\n[[package]]\nname = "a"',
            "line 2: .* relbot reads these formats",
        ),
        ("bun.lock", BUN[:-60], r"line \d+: not valid JSON"),
        ("Pipfile.lock", '{"default": {}}', "no _meta"),
        ("names.csv", "kiln\nfan\n", "line 1: this is not a lock file"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read({name: text})


def test_a_message_never_quotes_a_password(read):
    with pytest.raises(InputError) as raised:
        read({"requirements.txt": "a b @ https://me:hunter2@index.test/a.zip"})
    assert "hunter2" not in str(raised.value)


def test_an_include_may_go_up_within_the_project_but_no_link_leads_out(read, write, tmp_path):
    assert read({"requirements/dev.txt": "-r ../base.txt", "base.txt": "kiln==1"}) == ["*kiln 1"]
    (tmp_path / "secrets.txt").write_text("key==1")
    (write({}) / "link.txt").symlink_to(tmp_path / "secrets.txt")
    with pytest.raises(InputError, match="leads out of the project's folder"):
        read({"requirements.txt": "-r link.txt"})


def test_limits(read):
    with pytest.raises(InputError, match="limit of 10 levels"):
        read({f"{number}.txt": f"-r {number + 1}.txt" for number in range(12)})
    with pytest.raises(InputError, match="limit of 20 MB"):
        read({"uv.lock": b"#" * (21 << 20)})


def test_a_manifest_points_to_its_lock_file(write):
    _, ranges = Tracker.read_path(
        str(write({"uv.lock": UV, "pyproject.toml": PYPROJECT}) / "pyproject.toml"), []
    )
    assert "uv.lock has the exact versions" in ranges.warnings[0]


def test_our_own_requirements_are_a_freeze_of_our_pyproject():
    found = {
        each.package.name: each for each in Tracker.read_path(str(ROOT / "requirements.txt"), [])[1].packages
    }
    assert all(each.version for each in found.values())
    assert [found[name].direct for name in ("httpx", "onnxruntime", "httpcore")] == [True, True, False]


def test_real_lock_files(shared):
    for truth in json.loads((shared / "lockfiles/truth.json").read_text()):
        packages = Tracker.read_path(str(shared / "lockfiles" / truth["file"]), [])[1].packages
        found = {f"{each.package.name} {each.version}" for each in packages if each.version}
        assert {pin.split()[0] for pin in found ^ set(truth["pins"])} <= {*truth["optional"], "stdlib"}, (
            truth["file"]
        )
