"""The questions that an answer offers next. Each has its query for a button, and words for typing."""

from collections.abc import Iterable

from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Dependency
from knowledge.query import UNRELEASED, Changes, Query, Span, View
from knowledge.questions import stored
from knowledge.types import Choice, Kind, Release

_MOST_PROJECTS = 10


def offer(label: str, question: str, query: Query) -> Choice:
    return Choice(label, question, stored.encode(query))


def among_projects(names: Iterable[str], question: str, query: Query) -> list[Choice]:
    """The same question, of each project in turn."""
    offered = list(names)[:_MOST_PROJECTS]
    intents = stored.for_each_project(query, offered)
    return [
        Choice(name, f"{name}: {question}", intent) for name, intent in zip(offered, intents, strict=True)
    ]


def whats_new(release: Release) -> Choice:
    query = Changes(projects=(release.project,), span=Span(release.version))
    return offer(f"What's new in {release.version}", f"what's new in {release.title}?", query)


def unreleased(project: str) -> Choice:
    query = Changes(projects=(project,), span=Span(UNRELEASED))
    return offer("What's coming", f"what's unreleased in {project}?", query)


def later_fixes(pin: Dependency) -> Choice:
    project, since = pin.project or "", public(pin.version or "")
    query = Changes(projects=(project,), span=Span(since=since), kinds=(Kind.SECURITY,))
    return offer(f"Security fixes in {pin.name}", f"security fixes in {project} since {since}", query)


def upgrade(since: str, target: Release, label: str = "") -> Choice:
    project, until = target.project, target.version
    query = Changes(projects=(project,), span=Span(since=since, until=until), view=View.UPGRADE)
    return offer(label or f"Upgrade from {since}", f"upgrade {project} from {since} to {until}", query)
