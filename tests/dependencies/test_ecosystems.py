"""Rust, Ruby, Java and SBOMs, and the files that only seem to list everything."""

import ast
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from knowledge import InputError
from knowledge.dependencies.types import Ecosystem, GapReason, Package
from tests.fakes.loopback import LoopbackServer, Reply

CRATES, RUBY, PYTHON = (each.rules for each in (Ecosystem.CARGO, Ecosystem("gem"), Ecosystem.PYPI))
PUBLIC_CRATES = f"registry+https://{CRATES.registry.addresses()[1]}"
CARGO = f"""version = 4
package = [
  {{ name = "bakery", version = "0.1.0", dependencies = ["twig 3.0.0", "shop"] }},
  {{ name = "shop", version = "0.1.0" }},
  {{ name = "twig", version = "3.0.0", source = "{PUBLIC_CRATES}", dependencies = ["twig 2.0.0+old"] }},
  {{ name = "twig", version = "2.0.0+old", source = "{PUBLIC_CRATES}" }},
]
"""
GEMS = f"""PATH
  remote: .
  specs:
    bakery (0.1.0)

GEM
  remote: {RUBY.registry.addresses()[0]}/
  specs:
    spout (1.6.0)
    twig (3.0.0-x86_64-linux)
      spout (~> 1.4)
    twig (3.0.0-java)

DEPENDENCIES
  bakery!
  twig (~> 3.0)
  only-on-windows

CHECKSUMS
  spout (1.6.0) sha256=00
"""
GRADLE = (
    "# Generated\ntest.acme:twig:3.0.0=compileClasspath,runtimeClasspath\ntest.acme:spout:1.6=a\nempty=\n"
)
BUILD = """dependencies {
  implementation('test.acme:twig:3.+')
  constraints {
    implementation('test.other:lid:2')
  }
}
publishing {
  repositories {
    maven { url 'https://corp.test/releases' }
  }
}
"""
CORP = "https://corp.test/repo"


def cyclonedx(*purls, **more):
    components = [{"type": "library", "name": "a", "bom-ref": each, "purl": each} for each in purls]
    return json.dumps({"bomFormat": "CycloneDX", "components": components, **more})


def listed(lock):
    return [f"{each.package} {each.version}{'*' * each.direct}" for each in lock.packages]


def gaps(app):
    return [f"{gap.reason} {gap.where}" for gap in app.gaps]


class LocalRegistry(LoopbackServer):
    """It has twig, as each of the three registries would."""

    def route(self, request):
        versions, home, day = (
            ("3.0.0", "3.1.0", "3.2.0"),
            "https://github.com/acme/twig",
            "2025-01-01T00:00:00Z",
        )
        listing = "".join(f"<version>{each}</version>" for each in versions)
        parent = "<groupId>test.acme</groupId><artifactId>all</artifactId><version>7</version>"
        pages = {
            "/api/v1/crates/twig": {
                "crate": {"repository": home},
                "versions": [{"num": each, "created_at": day} for each in versions],
            },
            "/api/v1/versions/twig.json": [{"number": each, "created_at": day} for each in versions],
            "/api/v1/gems/twig.json": {"source_code_uri": f"{home}/tree/v3.2.0", "homepage_uri": None},
            "/test/acme/twig/maven-metadata.xml": f"<metadata><versions>{listing}</versions></metadata>",
            "/test/acme/twig/3.2.0/twig-3.2.0.pom": f"<project><parent>{parent}</parent></project>",
            "/test/acme/all/7/all-7.pom": f'<project><scm a="b"><url>{home}</url></scm></project>',
        }
        return Reply(200, pages[request.path]) if request.path in pages else Reply(404)


@pytest.fixture
def registry():
    with LocalRegistry() as running:
        yield running


@pytest.fixture
def tracker(connect, registry):
    return connect(**{f"{name}_REGISTRY_URL": registry.url for name in ("CARGO", "GEM", "MAVEN")})[0]


WORKSPACE = "workspace.members = ['parts/*']\ndependencies.old = { package = 'twig' }"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"Cargo.lock": CARGO, "Cargo.toml": WORKSPACE, "parts/shop/Cargo.toml": ""},
            ["cargo:twig 2.0.0+old", "cargo:twig 3.0.0*"],
        ),
        (
            {"Gemfile.lock": GEMS, "a.gemspec": "", "Gemfile": "gem 'only-on-windows'\nif x\n  gem 'b'\nend"},
            ["gem:spout 1.6.0", "gem:twig 3.0.0*"],
        ),
        (
            {"gradle.lockfile": GRADLE, "build.gradle": BUILD},
            ["maven:test.acme:spout 1.6", "maven:test.acme:twig 3.0.0*"],
        ),
        (
            {"pom.xml": "", "a/pom.xml": "", "target/bom.json": cyclonedx("pkg:maven/a.b/c@1.0?type=jar")},
            ["maven:a.b:c 1.0*"],
        ),
        (
            {
                "bom.json": '{"resistors": 3}',
                "x.cdx.json": cyclonedx("pkg:npm/%40a/b@%5E1.0.0", "pkg:golang/a.test/b@v1.0.0#c"),
            },
            ["go:a.test/b/c 1.0.0*", "npm:@a/b None*"],
        ),
    ],
)
def test_each_format_is_read_whole(read, files, expected):
    lock = read(files)
    assert (listed(lock), gaps(lock)) == (expected, [])


def test_spdx_leaves_out_the_app_and_keeps_capitals(read):
    packages = [
        {
            "SPDXID": name,
            "name": name,
            "externalRefs": [{"referenceType": "purl", "referenceLocator": f"pkg:npm/{name}@1.0.0"}],
        }
        for name in ("app", "Twig", "spout")
    ]
    links = [("doc", "DESCRIBES", "app"), ("app", "DEPENDS_ON", "Twig"), ("spout", "DEPENDENCY_OF", "Twig")]
    keys = ("spdxElementId", "relationshipType", "relatedSpdxElement")
    document = {
        "spdxVersion": "SPDX-2.3",
        "packages": packages,
        "relationships": [dict(zip(keys, each, strict=True)) for each in links],
    }
    assert listed(read({"out.json": json.dumps({"sbom": document})}, "out.json")) == [
        "npm:Twig 1.0.0*",
        "npm:spout 1.0.0",
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("Cargo.lock", CARGO.replace('name = "shop"', 'name = "x"'), "names shop and does not lock it"),
        ("Cargo.lock", "package = [3]", "not laid out as"),
        ("Gemfile.lock", GEMS.partition("DEPEND")[0], "cut short"),
        ("Gemfile.lock", GEMS.replace("(1.6.0)\n", "\n"), "line 9"),
        ("gradle.lockfile", "test.acme:twig:3.0", "line 1"),
        ("bom.json", cyclonedx()[:-3], "not valid JSON"),
        ("bom.json", '{"bomFormat": "CycloneDX", "components": [{"purl": 3}]}', "not laid out as|no type"),
        ("a.spdx.json", '{"@graph": []}', "neither CycloneDX nor SPDX 2"),
        ("pom.xml", "<project/>", "Put an SBOM beside it"),
    ],
)
def test_a_file_that_cannot_be_read_changes_nothing(kb, tracker, write, name, text, message):
    with pytest.raises(InputError, match=message):
        tracker.track(f"{write({name: text})}/{name}")
    assert kb.dependencies().apps() == []


@pytest.mark.parametrize(
    ("file", "text", "ecosystem", "name"),
    [
        ("Cargo.lock", CARGO, CRATES.osv, "twig"),
        ("Gemfile.lock", GEMS, "RubyGems", "twig"),
        ("gradle.lockfile", GRADLE, "Maven", "test.acme:twig"),
    ],
)
def test_advisories_and_notes_are_found(kb, tracker, write, twig, osv, file, text, ecosystem, name):
    osv.advise("GHSA-aaaa-bbbb-cccc", name, ecosystem=ecosystem, introduced="3.0.0", fixed="3.1.0")
    tracker.track(write({file: text}))
    first = kb.dependencies().status()[0]
    assert (first.name, first.project, first.fixed_in, first.latest, first.breaking) == (
        name,
        "twig",
        "3.1.0",
        "3.2.0",
        1,
    )
    assert kb.ask("are we vulnerable?").included is False


@pytest.mark.parametrize(
    ("ruby", "needs", "spout_needs", "can"),
    [
        ("3.3.1", "~> 1.4", ">= 0", True),
        ("3.0.6", "~> 1.4", ">= 0", False),
        ("3.3.1", "~> 1.4.2", ">= 0", False),
        ("3.3.1", "<= 1", ">= 0", False),
        ("3.3.1", "= 1.6", "~> 3", True),
        ("3.3.1", "~> 1.4", "~> 3.0.0", False),
        ("3.3.1", None, ">= 0", None),
        ("", "~> 1.4", ">= 0", None),
    ],
)
def test_a_gems_requirements_decide_an_upgrade(kb, tracker, write, registry, ruby, needs, spout_needs, can):
    def publish(name, versions, other, wanted):
        listed = [{"number": each, "created_at": "2025-01-01", "ruby_version": ">= 3.1"} for each in versions]
        registry.pages[f"/api/v1/versions/{name}.json"] = Reply(200, listed)
        for each in versions if wanted else ():
            gem = {"dependencies": {"runtime": [{"name": other, "requirements": wanted}]}}
            registry.pages[f"/api/v2/rubygems/{name}/versions/{each}.json"] = Reply(200, gem)

    registry.pages["/api/v1/gems/twig.json"] = Reply(404)
    publish("twig", ["3.0.0", "3.2.0"], "spout", needs)
    publish("spout", ["1.6.0"], "twig", spout_needs)
    tracker.track(write({"Gemfile.lock": GEMS.replace("only-on-windows", "spout"), ".ruby-version": ruby}))
    answer = kb.ask("can we upgrade twig to 3.2?")
    assert answer.included is can, answer.headline


def test_only_its_own_module_names_an_ecosystem():
    root, names = Path(__file__).parents[2], "|".join(set(Ecosystem) - {Ecosystem.OTHER})
    naming = re.compile(rf"Ecosystem\.({names.upper()})|knowledge\.dependencies\.ecosystems\.({names})\b.*")
    # code/ reads each language's source at a tag, and text/ knows how products are spelt.
    others = ("dependencies/ecosystems/", "knowledge/code/", "knowledge/text/")
    found = []
    for path in (*root.glob("knowledge/**/*.py"), *root.glob("bot/**/*.py")):
        tree = ast.parse(b"" if any(each in path.as_posix() for each in others) else path.read_bytes())
        for node in ast.walk(tree):
            match node:
                case ast.ImportFrom(str(module), [first, *_]):
                    found += [path] if naming.fullmatch(f"{module}.{first.name}") else []
                case ast.Attribute(ast.Name(owner), member):
                    found += [path] if naming.fullmatch(f"{owner}.{member}") else []
                case ast.Constant(str(text)) if path.name != "types.py" and text != "go":  # also the language
                    found += [path] if re.fullmatch(f"({names}):?", text) else []
    assert found == []


def test_a_registry_that_fails_is_no_sign_of_being_up_to_date(kb, tracker, write, registry):
    registry.fail("garbage", times=9)
    assert (
        "did not answer as a package index does"
        in tracker.track(write({"gradle.lockfile": GRADLE})).errors[0]
    )
    assert kb.ask("what should we upgrade first?").verdict == "maybe"


def test_an_sbom_brings_in_other_ecosystems_and_an_unknown_type_is_never_clean(kb, tracker, write, osv):
    tracker.track(write({"bom.json": cyclonedx("pkg:nuget/Tray@5.0.1", "pkg:composer/a/b@v1.2.0")}))
    assert kb.ask("are we vulnerable?").included is True
    assert kb.ask("what should we upgrade first?").verdict == "maybe"
    report = tracker.track(write({"bom.json": cyclonedx("pkg:nuget/Tray@5.0.1", "pkg:docker/kiln@3", "")}))
    assert [(gap.reason, gap.count) for gap in report.app.gaps] == [(GapReason.UNKNOWN_TYPE, 2)]
    assert (kb.ask("are we vulnerable?").included, "kiln" in str(osv.queries())) == (None, False)
    osv.advise("GHSA-aaaa-bbbb-cccc", "Tray", ecosystem="NuGet", fixed="5.0.1.2")
    tracker.sync()
    assert kb.dependencies().status()[0].fixed_in == "5.0.1.2"


@pytest.mark.parametrize(
    "files",
    [
        {"Cargo.lock": CARGO.replace(PUBLIC_CRATES, f"sparse+{CORP}/")},
        {"Gemfile.lock": GEMS.replace(RUBY.registry.addresses()[0], CORP.replace("//", "//me:secret@"))},
        {
            "gradle.lockfile": GRADLE,
            "build.gradle": f"repositories {{\n maven {{ url '{CORP}' }}\n mavenCentral()\n}}",
        },
        {
            "gradle.lockfile": GRADLE,
            "settings.gradle.kts": f"mavenCentral()\nmaven('{CORP}') {{ includeGroup('test.acme') }}",
        },
        {"bom.json": cyclonedx(f"pkg:maven/test.acme/twig@3.0.0?repository_url={CORP}")},
        {
            "bom.json": cyclonedx("pkg:cargo/twig@3.0.0"),
            "a/Cargo.lock": CARGO.replace(PUBLIC_CRATES, f"sparse+{CORP}"),
        },
    ],
)
def test_a_companys_own_name_goes_nowhere(tracker, write, osv, registry, files):
    assert gaps(tracker.track(write(files)).app) == [f"own_registry {CORP}"]
    assert (osv.queries(), registry.requests) == ([], [])


def test_what_the_first_of_gradles_repositories_lacks_is_the_companys(tracker, write, osv):
    tracker.track(
        write({"gradle.lockfile": GRADLE, "build.gradle": f"mavenCentral()\nmaven {{ url '{CORP}' }}"})
    )
    assert {query["package"]["name"] for query in osv.queries()} == {"test.acme:twig"}


def test_a_public_copy_is_checked_beside_a_companys_own(kb, tracker, write, twig, latch):
    files = {"a/requirements.txt": "twig-core==3.0.0", "b/requirements.txt": f"-i {CORP}\ntwig-core==3.2.0"}
    tracker.track(write(files))
    assert [(each.version, each.fixed_in) for each in kb.dependencies().status() if each.advisories] == [
        ("3.0.0", "3.1.0")
    ]


@pytest.mark.parametrize(
    ("ecosystem", "rising", "stable"),
    [
        ("gem", "1.2.4.beta 1.2.4 1.2.4.1 1.10", "1.2.4 1.2.4.1 1.10"),
        (
            "maven",
            "5.2-M1 5.2-rc1 5.2-SNAPSHOT 5.2.0.RELEASE 5.2.1.Final 6.0-jre",
            "5.2.0.RELEASE 5.2.1.Final 6.0-jre",
        ),
        ("composer", "1.0-dev 1.0a1 v1.0-RC2 1.0 1.0.0.1", "1.0 1.0.0.1"),
        ("nuget", "1.0-Beta.2 1.0-beta.10 1.0.0 1.0.0.1", "1.0.0 1.0.0.1"),
        ("pub", "1.0.0-a 1.0.0 1.0.0+2 1.0.0+10", "1.0.0 1.0.0+2 1.0.0+10"),
        ("pypi", "1.0.dev1 1.0rc1 1.0+cpu 1.0.post1", "1.0+cpu 1.0.post1"),
    ],
)
def test_version_order(ecosystem, rising, stable):
    ecosystem = Ecosystem(ecosystem)
    kiln = Package(ecosystem, "kiln")
    assert all(() < kiln.order(low) < kiln.order(high) for low, high in pairwise(rising.split()))
    assert [each for each in rising.split() if kiln.is_stable(each)] == stable.split()


UV = 'version = 1\npackage = [{ name = "kiln", version = "1", source.registry = "INDEX/simple" }]'
UV = UV.replace("INDEX", PYTHON.registry.addresses()[0])


@pytest.mark.parametrize(
    ("files", "gap"),
    [
        (
            {"Cargo.lock": CARGO, "Cargo.toml": WORKSPACE, "parts/a/Cargo.toml": "dependencies.b = '1'"},
            "stale_lock parts/a/Cargo.toml",
        ),
        ({"Cargo.lock": CARGO, "Cargo.toml": "", "fuzz/Cargo.toml": ""}, "no_lock fuzz/Cargo.toml"),
        ({"Gemfile.lock": GEMS, "Gemfile": "gem 'twig'\ngem 'latch'"}, "stale_lock Gemfile"),
        (
            {"gradle.lockfile": GRADLE, "build.gradle": BUILD.replace("twig", "latch")},
            "stale_lock build.gradle",
        ),
        ({"buildscript-gradle.lockfile": GRADLE, "build.gradle": BUILD}, "no_lock build.gradle"),
        (
            {"uv.lock": UV, "pyproject.toml": "project.dependencies = ['Kiln', 'latch']"},
            "stale_lock pyproject.toml",
        ),
        (
            {"requirements.txt": "kiln==1\n    # via a", "requirements.in": "kiln\nlatch"},
            "stale_lock requirements.in",
        ),
        ({"pom.xml": "", "bom.json": cyclonedx("pkg:npm/a@1.0.0")}, "unsupported pom.xml"),
        ({"uv.lock": UV, ".gitmodules": '[submodule "a"]\n\tpath = libs/a\n'}, "skipped libs/a"),
        ({"uv.lock": UV, ".deploy/a/uv.lock": UV, ".venv/uv.lock": UV, ".notes/a.md": ""}, "skipped .deploy"),
        (
            {"uv.lock": UV, ".github/a/package.json": '{"dependencies": {"a": "1"}}'},
            "no_lock .github/a/package.json",
        ),
    ],
)
def test_what_is_not_covered_is_a_gap(read, files, gap):
    assert gaps(read(files)) == [gap]


def test_a_submodule_that_is_checked_out_is_read(read):
    lock = read({".gitmodules": "path = libs/a", "libs/a/uv.lock": UV})
    assert (listed(lock), gaps(lock)) == (["pypi:kiln 1"], [])


@pytest.fixture
def oven(index):
    needs = ("Spout>=1", "fan; extra == 'fast'", "shim; python_version < '3.10'", "setuptools")
    index.publish("oven", "2.0", metadata="".join(f"Requires-Dist: {each}\n" for each in needs))
    index.publish("spout", "1.0")


@pytest.mark.parametrize(
    ("files", "is_clear"),
    [
        ({"requirements.txt": "oven==2.0"}, None),
        ({"requirements.txt": "oven==2.0\nspout==1.0"}, True),
        ({"requirements.txt": "oven[fast]==2.0\nspout==1.0"}, None),
        ({"requirements.txt": "oven==2.0\nspout==1.0", ".python-version": "3.9"}, None),
        ({"requirements.txt": "oven==2.0", "b/requirements.txt": "spout==1.0"}, None),
        ({"requirements.txt": "oven==2.0 --hash=sha256:00"}, True),
    ],
)
def test_pins_of_only_direct_packages_are_no_lock_file(kb, tracker, write, oven, files, is_clear):
    tracker.track(write(files))
    tracker.sync()
    assert kb.ask("are we vulnerable?").included is is_clear


def test_an_index_that_cannot_tell_leaves_the_gap_until_it_can(tracker, write, index, oven):
    index.has_core_metadata = False
    assert gaps(tracker.track(write({"requirements.txt": "spout==1.0"})).app) == ["no_lock requirements.txt"]
    index.has_core_metadata = True
    assert gaps(tracker.sync()[0].app) == []
    index.fail("garbage", times=9)
    assert gaps(tracker.sync()[0].app) == []
