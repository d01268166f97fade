import datetime as dt
import os
import subprocess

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


class Checkout:
    """A git repository with the same `files`, `links` and `tag` as one on the local forge."""

    def __init__(self, folder):
        self.folder, self.url = folder, str(folder)
        self.files, self.links = {}, {}
        folder.mkdir()
        self.git("init", "-b", "main")

    def git(self, *arguments, day="2031-01-01", stdin=None):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.test"]
        environment = os.environ | {"GIT_COMMITTER_DATE": f"{day}T12:00:00Z", "GIT_CONFIG_GLOBAL": os.devnull}
        command = ["git", "-C", self.folder, *identity, *arguments]
        subprocess.run(command, env=environment, input=stdin, check=True, capture_output=True)

    def tag(self, name, date="2031-01-01", files=None):
        when = int(dt.datetime.fromisoformat(f"{date}T12:00:00+00:00").timestamp())
        stream = f"commit refs/tags/{name}\ncommitter Test <test@example.test> {when} +0000\n{_data(name)}"
        stream += "".join(f"M 100644 inline {path}\n{_data(text)}" for path, text in (files or {}).items())
        self.git("fast-import", "--quiet", "--force", stdin=stream.encode())

    def delete(self, tag):
        self.git("tag", "-d", tag)

    def write(self):
        """Make the working tree hold `files` and `links`."""
        for path in self.folder.rglob("*"):
            if ".git" not in path.parts and (path.is_symlink() or path.is_file()):
                path.unlink()
        for name, text in (self.files | self.links).items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(text) if name in self.links else path.write_text(text)


def _data(text):
    return f"data {len(text.encode())}\n{text}\n"


@pytest.fixture(params=["github", "gitlab", "checkout"])
def repo(request, forge, tmp_path):
    """An empty repository called widget, in each place where one can be."""
    if request.param == "checkout":
        return Checkout(tmp_path / "widget")
    return forge.repo("acme/widget", kind=request.param)


@pytest.fixture
def follow(repo, sources):
    """Adds `repo`, or syncs it if it has been added."""

    def run(**options):
        if isinstance(repo, Checkout):
            repo.write()
        return sources.sync()[0] if sources.statuses() else sources.add(repo.url, project="widget", **options)

    return run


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
