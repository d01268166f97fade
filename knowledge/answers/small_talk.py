"""Replies that search nothing: to thanks, and to a greeting or a plea for help."""

from knowledge import starter
from knowledge.answers.context import Context
from knowledge.questions.intent import Intent
from knowledge.types import Answer, Verdict


def thanks(context: Context, intent: Intent) -> Answer:
    return Answer(context.question, Verdict.NONE, "You're welcome")


def introduction(context: Context, intent: Intent) -> Answer:
    headline = "Ask me about release notes, in your own words"
    return Answer(context.question, Verdict.NONE, headline, remarks=tuple(examples(context)))


def examples(context: Context) -> list[str]:
    """Questions that these notes can answer."""
    if starter.is_in_use(context.directory):
        return list(starter.QUESTIONS)
    questions = ["when was <something> fixed?"]
    if largest := max(context.directory.projects, key=lambda project: project.size, default=None):
        released = context.timeline(largest).released
        stable = [release for release in released if not (release.prerelease or release.yanked)]
        held = [release.version for release in (stable or released)[-4:]]
        if held:
            questions.append(f"what's new in {largest.name} {held[-1]}?")
        if held[1:]:
            questions.append(f"upgrade {largest.name} from {held[0]} to {held[-1]}")
        questions.append(f"latest {largest.name} release")
    return [*questions, "security fixes since last month"]
