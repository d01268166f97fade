import os

import pytest

from knowledge import Forge, Sources, Tracker
from tests.fakes.forge import GITHUB_TOKEN, LocalForge
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalNpmRegistry, LocalPythonIndex

TWIG_NOTES = """# Changes

## 3.2.0 - 2025-08-01
### Breaking changes
- The whistle is louder by default.
### Security
- Closed the vent (GHSA-dddd-eeee-ffff).

## 3.1.0 - 2025-05-01
- Fixed the lid rattle.

## 3.0.0 - 2025-02-01
- Added a pan.
"""


class Clock:
    def __init__(self):
        self.now = 2_051_222_400.0  # 1 January 2035, the `kb` fixture's today

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def write(tmp_path):
    def put(files):
        for name, text in files.items():
            (tmp_path / "app" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "app" / name).write_text(text)
        return str(tmp_path / "app")

    return put


@pytest.fixture
def read(write):
    return lambda files, path="": Tracker.read_path(f"{write(files)}/{path}", [], {})[1]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def forge(clock):
    with LocalForge(clock) as running:
        yield running


@pytest.fixture
def index():
    with LocalPythonIndex() as running:
        yield running


@pytest.fixture
def npm():
    with LocalNpmRegistry() as running:
        yield running


@pytest.fixture
def osv():
    with LocalOsv() as running:
        yield running


@pytest.fixture
def environment(forge, index, npm, osv):
    return forge.environment() | {
        "PIP_INDEX_URL": index.simple_url,
        "PIP_CONFIG_FILE": os.devnull,
        "NPM_CONFIG_REGISTRY": npm.url,
        "OSV_API_URL": osv.url,
        **{name: value for name, value in os.environ.items() if name.endswith("_REGISTRY_URL")},
        "EOL_API_URL": "off",
    }


@pytest.fixture
def connect(kb, forge, clock, environment):
    """Makes a Tracker and its Sources, as each new process does."""

    def make(token=False, **settings):
        forges = [
            Forge("github", forge.github_url, GITHUB_TOKEN if token else None, token_variable="GITHUB_TOKEN"),
            Forge("gitlab", forge.gitlab_url),
        ]
        sources = Sources(kb, forges, clock=clock, sleep=clock.sleep)
        return Tracker(kb, sources, forges, environment | settings), sources

    return make


@pytest.fixture
def tracker(connect):
    return connect()[0]


@pytest.fixture
def track(tracker, tmp_path):
    """Writes an app's file, and tracks it."""

    def run(text, app="bakery", file="requirements.txt", tracker=tracker, **options):
        path = tmp_path / app / file
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return tracker.track(str(path), name=app, **options)

    return run


@pytest.fixture
def status(kb):
    """One app's dependencies, by name."""
    return lambda app="bakery": {each.name: each for each in kb.dependencies().status(app)}


@pytest.fixture
def twig(forge, index):
    """The package twig-core, whose notes are in acme/twig."""
    repo = forge.repo("acme/twig")
    repo.files["CHANGELOG.md"] = TWIG_NOTES
    links = {"Funding": "https://github.com/sponsors/acme", "Source": repo.url}
    for version, date, python in (
        ("3.0.0", "2025-02-01", ">=3.9"),
        ("3.1.0", "2025-05-01", ">=3.11"),
        ("3.2.0", "2025-08-01", ">=3.11"),
    ):
        repo.tag(f"v{version}", date)
        index.publish("twig-core", version, date=date, python=python, links=links)
    return repo


@pytest.fixture
def latch(osv):
    """An advisory that twig's notes omit."""
    fields = {"aliases": ["CVE-2025-1234"], "database_specific": {"severity": "HIGH"}}
    osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0", **fields)
