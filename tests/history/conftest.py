import pytest

from knowledge import Sources
from tests.fakes.git_repository import GitForge, GitRepo
from tests.fakes.slack_fixtures import bot, clock, slack  # noqa: F401


@pytest.fixture
def repo(tmp_path):
    """The checkout of an invented project, at its first release."""
    kiln = GitRepo(tmp_path / "kiln")
    kiln.commit("Fire the first pot")
    kiln.release("1.0.0")
    return kiln


@pytest.fixture
def sources(kb):
    return Sources(kb, [])


@pytest.fixture
def read(sources, repo):
    """Follows the checkout, or syncs it again, and checks that its history could be read."""

    def again(changelog=None, **options):
        if changelog:
            (repo.folder / "CHANGELOG.md").write_text(changelog)
        sources.add(str(repo.folder), project="Kiln", **options)
        assert [status.history_error for status in sources.statuses()] == [None]

    return again


@pytest.fixture
def firsts(kb):
    """The releases that a sure answer names for a ref."""

    def of(ref):
        answer = kb.ask(f"which Kiln release has {ref}?")
        assert answer.verdict == "answer", answer.headline
        return [release.version for release in answer.releases]

    return of


@pytest.fixture
def has(kb):
    return lambda version, ref: kb.ask(f"does Kiln {version} have {ref}?")


@pytest.fixture
def forge():
    with GitForge() as running:
        yield running
