import pytest

from knowledge import Forge, Sources, parsing
from tests.fakes.forge import GITHUB_TOKEN, GITLAB_TOKEN, LocalForge


class Clock:
    def __init__(self):
        self.now = 1_930_000_000.0  # February 2031
        self.slept = []

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.slept.append(seconds)
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def forge(clock):
    with LocalForge(clock) as running:
        yield running


@pytest.fixture
def connect(kb, forge, clock):
    """Makes a Sources, as each new process does."""

    def make(token=False, kb=kb):
        forges = [
            Forge("github", forge.github_url, GITHUB_TOKEN if token else None, token_variable="GITHUB_TOKEN"),
            Forge("gitlab", forge.gitlab_url, GITLAB_TOKEN if token else None, token_variable="GITLAB_TOKEN"),
        ]
        return Sources(kb, forges, clock=clock, sleep=clock.sleep)

    return make


@pytest.fixture
def sources(connect):
    return connect()


@pytest.fixture
def widget(forge):
    repo = forge.repo("acme/widget")
    repo.publish("v1.0.0", "### Added\n- Spinning gears", date="2031-01-05")
    repo.publish("v1.1.0", "### Fixed\n- A leak in the gearbox", date="2031-02-01")
    return repo


@pytest.fixture
def held(kb):
    """A project's versions, newest first."""
    return lambda project="widget": [release.version for release in kb.releases(project)]


@pytest.fixture
def texts(kb):
    def of(version, project="widget"):
        release = next(release for release in kb.releases(project) if release.version == version)
        return [entry.text for entry in kb.entries(release.id)]

    return of


@pytest.fixture
def news(kb):
    """Every version that the change feed has called news."""
    return lambda: [change.release.version for change in kb.changes(0, 10_000) if change.is_news]


@pytest.fixture
def parsed(monkeypatch):
    """A log of the calls to the parsers."""
    calls = []
    for name in ("parse", "parse_body"):
        real = getattr(parsing, name)
        monkeypatch.setattr(parsing, name, lambda *a, real=real, **k: calls.append(a[0]) or real(*a, **k))
    return calls
