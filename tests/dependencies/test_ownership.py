"""The company's own packages: their names stay at home, and what the indexes say of themselves."""

import base64
import json
import os

import pytest

from knowledge import Tracker
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.tracker.index_settings import IndexSettings, storable_address
from tests.fakes.package_indexes import LocalNpmRegistry, LocalPythonIndex

CORP, WITH_LOGIN = "https://corp.test/repo", "https://me:hunter2@corp.test/repo"
TARBALL = f"{WITH_LOGIN}/@corp/secret/-/secret-1.0.0.tgz"
SECRET = 'name = "secret"\nversion = "1.0.0"\n'
PNPM = "lockfileVersion: '9.0'\npackages:\n  '@corp/secret@1.0.0': {resolution: {integrity: x}}"
BERRY = (
    '__metadata: {version: 8}\n"@corp/secret@npm:^1": {version: 1.0.0, resolution: "@corp/secret@npm:1.0.0"}'
)
BUN = (
    '{"lockfileVersion": 1, "workspaces": {}, "packages": {"@corp/secret": ["@corp/secret@1.0.0", "%s", {}]}}'
)
UV = f'version = 1\n[[package]]\n{SECRET}source.registry = "{WITH_LOGIN}"'
APPS = {
    "requirements": {"requirements.txt": f"secret==1.0.0\n-i {WITH_LOGIN}"},
    "uv": {"uv.lock": UV},
    "uv with an export": {"uv.lock": UV, "deploy/requirements.txt": "secret==1.0.0"},
    "poetry": {
        "poetry.lock": f'metadata = {{}}\n[[package]]\n{SECRET}source = {{type = "legacy", url = "{CORP}"}}'
    },
    "pdm": {
        "pdm.lock": f"metadata = {{}}\n[[package]]\n{SECRET}",
        "pyproject.toml": f'tool.pdm.source = [{{name = "pypi", url = "{WITH_LOGIN}"}}]',
    },
    "pylock": {"pylock.toml": f'lock-version = "1.0"\n[[packages]]\n{SECRET}index = "{CORP}"'},
    "pipenv": {
        "Pipfile.lock": json.dumps(
            {
                "_meta": {"sources": [{"name": "ours", "url": WITH_LOGIN}]},
                "default": {"secret": {"version": "==1.0.0", "index": "ours"}},
            }
        )
    },
    "pyproject": {
        "pyproject.toml": "project.dependencies = ['secret==1.0.0']\n[tool.uv]\n"
        "sources.secret.index = 'ours'\n"
        f"index = [{{name = 'ours', url = '{CORP}', explicit = true}}]"
    },
    "npm": {
        "package-lock.json": json.dumps(
            {"packages": {"node_modules/@corp/secret": {"version": "1.0.0", "resolved": TARBALL}}}
        )
    },
    "yarn 1": {"yarn.lock": f'"@corp/secret@^1":\n  version "1.0.0"\n  resolved "{TARBALL}#abc"'},
    "yarn 4": {"yarn.lock": BERRY, ".yarnrc.yml": f"npmScopes: {{corp: {{npmRegistryServer: '{CORP}'}}}}"},
    "pnpm": {"web/pnpm-lock.yaml": PNPM, ".npmrc": f"@corp:registry={WITH_LOGIN}/"},
    "bun": {"bun.lock": BUN % TARBALL},
    "bunfig": {"bun.lock": BUN % "", "bunfig.toml": f"install.scopes.corp = {{url = '{CORP}'}}"},
}


def heard(*servers):
    return "".join(f"{each.path} {each.body}" for server in servers for each in server.requests)


def own_gaps(app):
    return [(gap.where, gap.count) for gap in app.gaps if gap.reason == "own_registry"]


def basic(login):
    return f"Basic {base64.b64encode(login.encode()).decode()}"


@pytest.fixture
def extra():
    with LocalPythonIndex() as running:
        running.publish("secret", "1.0")
        running.publish("secret", "1.1")
        yield running


@pytest.mark.parametrize("app", APPS)
def test_a_name_stays_at_home_unless_its_registry_is_a_mirror(
    kb, connect, environment, tmp_path, index, npm, osv, app
):
    for name, text in APPS[app].items():
        (tmp_path / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "app" / name).write_text(text)
    tracker, sources = connect()
    report = tracker.track(str(tmp_path / "app"), follow_all=True)
    tracker.sync()
    assert "secret" not in heard(index, npm, osv)
    assert own_gaps(report.app) == [(CORP, 1)]
    assert any(f"`mirrors: [{CORP}]`" in line for line in report.lines())
    assert not any(b"hunter2" in path.read_bytes() for path in kb.database.path.parent.glob("relbot.db*"))
    (report,) = Tracker(kb, sources, [], environment, mirrors=["https://CORP.test/"]).sync()
    assert (own_gaps(report.app), "secret" in heard(osv)) == ([], True)


def test_the_main_and_the_public_registries_are_not_the_companys():
    settings = IndexSettings({"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{WITH_LOGIN}/simple/"})
    public = IndexSettings({"PIP_CONFIG_FILE": os.devnull}).urls[0]
    asked = (
        public,
        f"{CORP}/simple",
        "https://corp.test",
        "https://corp.test/other",
        f"{public[:-7]}.corp.test",
    )
    assert [settings.is_public(Ecosystem.PYPI, url) for url in asked] == [True, True, True, False, False]


@pytest.mark.parametrize(
    "url", ["https://me:a/b@c@corp.test/repo/", f"{CORP}?token=a", f"{CORP}/a1B2c3D4e5F6g7H8/simple"]
)
def test_no_secret_is_kept_of_an_address(url):
    assert storable_address(url) == CORP


@pytest.mark.parametrize("variable", ["GOPRIVATE", "GONOPROXY", "GONOSUMDB"])
def test_private_go_modules(connect, track, osv, variable):
    tracker, _ = connect(**{variable: "a.test,*.corp.test/team"})
    text = "module a\ngo 1.24\nrequire (\ngit.corp.test/team/secret v1.0.0\ngit.corp.test/teamwork v1.0.0\n)"
    assert own_gaps(track(text, file="go.mod", tracker=tracker).app) == [(variable, 1)]
    assert ("secret" in heard(osv), "teamwork" in heard(osv)) == (False, True)


def test_only_a_scopes_own_registry_is_asked(connect, track, status, tmp_path, npm, osv):
    with LocalNpmRegistry() as ours:
        ours.publish("@corp/secret", "1.1.0")
        ours.authorization, place = basic("me:p@ss"), ours.url.removeprefix("http:")
        (tmp_path / ".npmrc").write_text(
            f"@corp:registry={ours.url}\n{place}/:username=me\n{place}/:_password={basic('p@ss')[6:]}"
        )
        track(
            '{"dependencies": {"@corp/secret": "1.0.0"}}',
            file="package.json",
            tracker=connect(HOME=str(tmp_path))[0],
        )
    assert (status()["@corp/secret"].latest, status()["@corp/secret"].advisories) == ("1.1.0", None)
    assert "secret" not in heard(npm, osv)


@pytest.mark.parametrize("missing", [404, 403])
def test_what_an_extra_index_has_is_the_companys(connect, track, status, twig, index, extra, osv, missing):
    index.publish("secret", "9.0")
    extra.missing_status = missing
    report = track("secret==1.0\ntwig-core==3.0.0", tracker=connect(PIP_EXTRA_INDEX_URL=extra.simple_url)[0])
    assert {name: each.latest for name, each in status().items()} == {"secret": "1.1", "twig-core": "3.2.0"}
    assert own_gaps(report.app) == [(extra.simple_url.rstrip("/"), 1)]
    assert ("secret" in heard(index, osv), "twig-core" in heard(osv)) == (False, True)


@pytest.mark.parametrize("refusal", [401, 403])
def test_an_extra_index_that_starts_refusing_gives_nothing_away(
    connect, track, twig, index, extra, osv, refusal
):
    tracker, _ = connect(PIP_EXTRA_INDEX_URL=extra.simple_url)
    track("secret==1.0\ntwig-core==3.0.0", tracker=tracker)
    extra.fail(refusal, times=99)
    assert own_gaps(tracker.sync()[0].app) == [(extra.simple_url.rstrip("/"), 1)]
    assert "secret" not in heard(index, osv)


def test_an_extra_index_that_only_the_file_names_is_never_asked(track, twig, extra, osv):
    report = track(f"--extra-index-url {extra.simple_url}\nsecret==1.0\ntwig-core==3.0.0")
    assert (own_gaps(report.app), extra.requests) == ([(extra.simple_url.rstrip("/"), 1)], [])
    assert ("secret" in heard(osv), "twig-core" in heard(osv)) == (False, True)


def test_a_403_for_what_the_main_index_lacks_blocks_nothing(connect, track, status, index, extra):
    index.missing_status = 403
    index.publish("zinc", "2.0")
    track(
        "a==1\nb==1\nc==1\nsecret==1.0\nzinc==1.0", tracker=connect(PIP_EXTRA_INDEX_URL=extra.simple_url)[0]
    )
    assert (status()["secret"].latest, status()["zinc"].latest) == ("1.1", "2.0")


@pytest.mark.parametrize("way", ["netrc", "uv"])
def test_logins_that_are_kept_apart_from_the_address(connect, track, status, extra, tmp_path, way):
    extra.authorization = basic("me:pass")
    (tmp_path / ".netrc").write_text("machine 127.0.0.1 login me password pass\n")
    settings = {
        "netrc": {"HOME": str(tmp_path), "PIP_INDEX_URL": extra.simple_url},
        "uv": {
            "UV_INDEX": f"our-own={extra.simple_url}",
            "UV_INDEX_OUR_OWN_USERNAME": "me",
            "UV_INDEX_OUR_OWN_PASSWORD": "pass",
        },
    }
    track("secret==1.0", tracker=connect(**settings[way])[0])
    assert status()["secret"].latest == "1.1"


def test_an_extra_index_on_the_disk(connect, track, status, twig, tmp_path, osv):
    (tmp_path / "our wheels/secret").mkdir(parents=True)
    (tmp_path / "our wheels/secret/secret-1.1-py3-none-any.whl").touch()
    tracker, _ = connect(PIP_EXTRA_INDEX_URL=(tmp_path / "our wheels").as_uri())
    assert track("secret==1.0\ntwig-core==3.0.0", tracker=tracker).errors == []
    assert (status()["secret"].latest, status()["twig-core"].latest) == ("1.1", "3.2.0")
    assert "secret" not in heard(osv)


@pytest.mark.parametrize("speaks_json", [True, False])
def test_a_quarantine_and_a_failing_index_are_recorded(kb, tracker, track, twig, index, clock, speaks_json):
    def state():
        return kb.dependencies().tables.packages.index_state(Package(Ecosystem.PYPI, "twig-core"))

    index.speaks_json = speaks_json
    track("twig-core==3.0.0")
    index.fail(401, times=2)
    began = clock.now
    for _ in range(2):
        assert "401" in tracker.sync()[0].errors[0]
        clock.sleep(3600)
    assert state().failing_since == began
    index.statuses["twig-core"] = {"status": "quarantined", "reason": "Malware"}
    tracker.sync()
    assert (state().failing_since, state().is_quarantined, state().status_reason) == (None, True, "Malware")


@pytest.mark.parametrize("kind", ["uv", "pipenv", "two files"])
def test_every_extra_index_that_the_files_name_counts(tracker, write, index, osv, kind):
    main = index.simple_url
    sources = [{"name": name, "url": url} for name, url in zip("abc", (main, main, CORP), strict=True)]
    files = {
        "uv": {
            "pyproject.toml": 'project.dependencies = ["secret==1.0"]\n'
            f'tool.uv.extra-index-url = ["{main}", "{CORP}"]'
        },
        "pipenv": {
            "Pipfile.lock": json.dumps({"_meta": {"sources": sources}, "default": {"secret": "==1.0"}})
        },
        "two files": {
            "a/requirements.txt": f"--extra-index-url {main}\nsecret==1.0",
            "b/requirements.txt": f"--extra-index-url {CORP}\nsecret==1.0",
        },
    }
    report = tracker.track(write(files[kind]))
    assert (own_gaps(report.app), "secret" in heard(osv)) == ([(CORP, 1)], False)
