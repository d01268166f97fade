"""The questions that an answer offers next. Each has its intent for a button, and words for typing."""

from collections.abc import Iterable

from knowledge.questions.intent import UNRELEASED, Intent, QuestionType
from knowledge.questions.serialization import encode_for_each, encode_intent
from knowledge.types import Choice, Release

_MOST_PROJECTS = 10


def offer(label: str, question: str, intent: Intent) -> Choice:
    return Choice(label, question, encode_intent(intent))


def among_projects(names: Iterable[str], question: str, intent: Intent) -> tuple[Choice, ...]:
    """The same question, of each project in turn."""
    names = list(names)[:_MOST_PROJECTS]
    return tuple(
        map(Choice, names, [f"{name}: {question}" for name in names], encode_for_each(intent, names))
    )


def whats_new(release: Release) -> Choice:
    intent = Intent(QuestionType.LIST, (release.project,), version=release.version)
    return offer(f"What's new in {release.version}", f"what's new in {release.title}?", intent)


def unreleased(project: str) -> Choice:
    intent = Intent(QuestionType.LIST, (project,), version=UNRELEASED)
    return offer("What's coming", f"what's unreleased in {project}?", intent)


def upgrade(since: str, target: Release) -> Choice:
    intent = Intent(QuestionType.LIST, (target.project,), since=since, until=target.version, is_upgrade=True)
    return offer(
        f"Upgrade from {since}", f"upgrade {target.project} from {since} to {target.version}", intent
    )
