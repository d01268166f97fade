import subprocess

import pytest

from knowledge import Sources


@pytest.fixture
def checkout(tmp_path):
    (folder := tmp_path / "twig").mkdir()
    subprocess.run(["git", "init", "-q", "-b", "main", folder], check=True)
    return folder


@pytest.fixture
def tag(checkout):
    """Tags a release in which these files are written or, for None, deleted."""

    def make(version, files):
        for name, text in files.items():
            (path := checkout / name).parent.mkdir(parents=True, exist_ok=True)
            path.unlink() if text is None else path.write_text(text)
        git = ["git", "-C", checkout, "-c", "user.name=Potter", "-c", "user.email=potter@example.test"]
        for command in (
            ["add", "."],
            ["commit", "--allow-empty", "-m", "Bump version"],
            ["tag", "-f", f"v{version}"],
        ):
            subprocess.run([*git, *command], check=True, capture_output=True)

    return make


@pytest.fixture
def sources(kb):
    return Sources(kb, [])


@pytest.fixture
def follow(tag, sources, checkout):
    """Follows a project whose releases 1.0.0, 1.1.0 and so on change these files."""

    def make(*releases):
        for minor, files in enumerate(releases):
            tag(f"1.{minor}.0", files)
        sources.add(str(checkout))

    return make
