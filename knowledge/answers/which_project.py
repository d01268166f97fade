"""Which project a question is about, when it names none, or one that is not followed."""

from collections.abc import Callable
from dataclasses import replace

from rapidfuzz import fuzz

from knowledge.answers import choices, messages
from knowledge.answers.context import CannotAnswerError, Context
from knowledge.questions.intent import UNRELEASED, Intent, QuestionType
from knowledge.questions.parser import SEARCH_ALL
from knowledge.questions.project_mentions import is_well_known
from knowledge.store.projects import StoredProject
from knowledge.types import Answer, Verdict

_FEW_PROJECTS = 3
_ALIKE = 70  # of 100
_HOW_TO_FOLLOW = (
    "To follow it: `follow owner/repo` in a chat with me, or `relbot add owner/repo` in a terminal"
)


def one_project(context: Context, intent: Intent) -> StoredProject:
    """The one project that is meant, which has notes. Otherwise the handler ends, asking which."""
    projects = possible_projects(context, intent)
    if len(projects) != 1:
        raise CannotAnswerError(_no_one_project(context, intent, projects))
    if not context.timeline(projects[0]).releases:
        headline = f"I hold no notes for {projects[0].name} yet"
        raise CannotAnswerError(Answer(context.question, Verdict.NONE, headline))
    return projects[0]


def possible_projects(context: Context, intent: Intent) -> list[StoredProject]:
    """The project named or, failing that, those that have the question's component and versions."""
    if intent.projects:
        return [context.directory.find(intent.projects[0])]
    projects = with_component(context, intent.filter_words) or context.directory.projects
    for version in (intent.version, intent.since, intent.until, intent.before):
        if version and version != UNRELEASED and len(projects) > 1:
            holders = context.index.catalog.projects_with(version.removesuffix(".x"))
            projects = [project for project in projects if project.id in holders]
    return [project for project in projects if project.id in context.preferred] or projects


def named_projects(context: Context, intent: Intent) -> list[StoredProject]:
    """For a question that suits several projects at once. Beside other words, the later names only narrow."""
    return [context.directory.find(name) for name in intent.projects[: 1 if intent.filter_words else None]]


def with_component(context: Context, name: str) -> list[StoredProject]:
    owners = context.index.catalog.projects_with_component(name) if name else set()
    return [project for project in context.directory.projects if project.id in owners]


def unknown_project(context: Context, name: str, read: Callable[[str], Intent]) -> Answer:
    """Offers the question again with each of the nearest names in its place. `read` gives their intents."""
    question, headline = context.question, f"I do not follow {name}, so I hold none of its notes"
    nearest = [] if is_well_known(name) else _nearest(context, name)
    retries = [question.replace(name, n) if name in question else f"{n}: {question}" for n in nearest]
    offers = [choices.offer(known, retry, read(retry)) for known, retry in zip(nearest, retries, strict=True)]
    if name in question:
        search = replace(read(question), type=QuestionType.SEARCH, unknown_project="", filter_words="")
        offers.append(choices.offer("Search the other notes", f"{SEARCH_ALL} {question}", search))
    if nearest:
        headline = f"I know no project called “{name[:100]}”. Nearest: {messages.series(nearest)}"
    return Answer(question, Verdict.NONE, headline, remarks=(_HOW_TO_FOLLOW,), choices=tuple(offers))


def _nearest(context: Context, name: str) -> list[str]:
    """The names that it may be a slip for or, where only a few projects are followed, those."""
    nearest = context.directory.nearest(name)
    if len(context.directory.projects) <= _FEW_PROJECTS:
        return nearest
    names = {known: (known, *context.directory.find(known).project.aliases) for known in nearest}
    return [
        known
        for known in nearest
        if any(fuzz.ratio(name.lower(), each.lower()) >= _ALIKE for each in names[known])
    ]


def _no_one_project(context: Context, intent: Intent, projects: list[StoredProject]) -> Answer | None:
    if intent.filter_words and (intent.is_guess or not projects or not intent.has_span):
        return None
    if not projects:
        headline = f"No project that I know has a version {intent.version or intent.since or intent.before}"
        held = f"I hold: {messages.held(context.index.catalog, context.directory.projects)}"
        return Answer(context.question, Verdict.NONE, headline, remarks=(held,))
    names = [project.name for project in projects]
    return Answer(
        context.question,
        Verdict.MAYBE,
        f"Which project do you mean: {messages.series(names, 'or')}?",
        choices=choices.among_projects(names, context.question, intent),
    )
