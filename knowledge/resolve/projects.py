"""Which project a question is about, when it names none."""

from rapidfuzz import fuzz

from knowledge.query import UNRELEASED, Query, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.store.projects import StoredProject

_FEW_PROJECTS = 3
_ALIKE = 70  # of 100


def one_project(context: Context, query: Query, span: Span, topic: str = "") -> StoredProject | Unresolved:
    """The one project that is meant, which has notes."""
    projects = possible_projects(context, query, span, topic)
    if not projects:
        version = span.version or span.since or span.before or ""
        return Unresolved(Unresolved.Cause.NO_PROJECT_HAS_VERSION, context.directory.projects, version)
    if projects[1:]:
        return Unresolved(Unresolved.Cause.SEVERAL_PROJECTS, projects)
    has_notes = context.timeline(projects[0]).releases
    return projects[0] if has_notes else Unresolved(Unresolved.Cause.NO_NOTES_YET, projects)


def possible_projects(context: Context, query: Query, span: Span, topic: str = "") -> list[StoredProject]:
    """The project named or, failing that, those that have the question's component and versions."""
    if named := context.named(query):
        return [named]
    projects = with_component(context, topic) or context.directory.projects
    for version in (span.version, span.since, span.until, span.before):
        if version and version != UNRELEASED and len(projects) > 1:
            holders = context.index.catalog.projects_with(version.removesuffix(".x"))
            projects = [project for project in projects if project.id in holders]
    return [project for project in projects if project.id in context.preferred] or projects


def with_component(context: Context, name: str) -> list[StoredProject]:
    owners = context.index.catalog.projects_with_component(name) if name else set()
    return [project for project in context.directory.projects if project.id in owners]


def spelled_like(context: Context, name: str) -> list[str]:
    """The names that it may be a slip for or, where only a few projects are followed, those."""
    nearest = context.directory.nearest(name)
    if len(context.directory.projects) <= _FEW_PROJECTS:
        return nearest
    names = {known: (known, *context.directory.find(known).project.aliases) for known in nearest}
    return [k for k in nearest if any(fuzz.ratio(name.lower(), each.lower()) >= _ALIKE for each in names[k])]
