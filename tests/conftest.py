import datetime as dt
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.english import decided, english  # noqa: F401

SHARED = Path(__file__).parents[2] / "shared"
SETTING_PREFIXES = ("RELBOT_", "SLACK_", "GITHUB_", "GITLAB_", "PORT", "DYNO", "PIP_EXTRA_INDEX_URL")
TODAY = dt.date(2035, 1, 1)  # after the dates of the invented notes, so that their releases are out
NOWHERE = "http://127.0.0.1:1/"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Starting the command takes a second, and reading the real changelogs takes many."""
    for item in items:
        if {"relbot", "shared"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty RELBOT_HOME, words-only search, and no way to reach a real service by default."""
    for name in [name for name in os.environ if name.startswith(SETTING_PREFIXES)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RELBOT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RELBOT_SEMANTIC", "off")
    for name in ("SLACK_API_URL", "GITHUB_API_URL", "GITLAB_API_URL"):
        monkeypatch.setenv(name, NOWHERE)
    for name in ("OSV_API_URL", "EOL_API_URL", "PIP_INDEX_URL", "NPM_CONFIG_REGISTRY"):
        monkeypatch.setenv(name, NOWHERE)
    for name in ("CARGO_REGISTRY_URL", "GEM_REGISTRY_URL", "MAVEN_REGISTRY_URL"):
        monkeypatch.setenv(name, NOWHERE)
    for name in ("PIP_CONFIG_FILE", "NPM_CONFIG_USERCONFIG"):
        monkeypatch.setenv(name, os.devnull)
    monkeypatch.setenv("PYTHONWARNINGS", "default::DeprecationWarning")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is much quicker than making the tables for each test."""
    from knowledge import KnowledgeBase

    path = tmp_path_factory.mktemp("empty") / "relbot.db"
    KnowledgeBase(path, semantic=False).close()
    return path


@pytest.fixture
def kb(home, empty_database):
    from knowledge import KnowledgeBase

    if not home.exists():
        home.mkdir()
        shutil.copy(empty_database, home)
    with KnowledgeBase(home / "relbot.db", semantic=False, today=lambda: TODAY) as opened:
        yield opened


@pytest.fixture
def relbot(tmp_path):
    """Runs the installed command, and checks its exit status."""

    def run(*arguments, stdin=None, status=0):
        done = subprocess.run(
            ["relbot", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            timeout=120,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        assert not re.search(r"/(bot|knowledge)/\S+: DeprecationWarning", done.stderr), done.stderr
        return done

    return run


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the shared changelogs are not beside this checkout")
    return SHARED / "data"
