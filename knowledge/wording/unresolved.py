"""The words for a question that stands for no project or release, or is no question about releases."""

from collections.abc import Callable
from dataclasses import replace

from knowledge import starter
from knowledge.findings import Doubt, Why
from knowledge.judge import decide
from knowledge.query import Chat, Query, Talk
from knowledge.questions.parser import SEARCH_ALL
from knowledge.questions.project_mentions import is_well_known
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import spelled_like
from knowledge.resolve.versions import nearest, position
from knowledge.text.english import series
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import SILENT, Reply, nothing

NO_APPS = nothing(
    "No app is tracked here, so I do not know which versions you use",
    "`relbot track` reads them from an app's lock file. In chat, “we use Widget 1.4” states one",
)
_HOW_TO = "To follow it: `follow owner/repo` in a chat with me, or `relbot add owner/repo` in a terminal"


def reply(context: Context, query: Query, why: Unresolved) -> Reply:
    names, timeline = [project.name for project in why.projects], context.timeline(why.projects[0])
    match why.cause:
        case Unresolved.Cause.SEVERAL_PROJECTS:
            decision = decide(Query(), Doubt(Why.WHICH_PROJECT))
            offers = choices.among_projects(names, context.question, query)
            return Reply(decision, f"Which project do you mean: {series(names, 'or')}?", choices=offers)
        case Unresolved.Cause.NO_NOTES_YET:
            return nothing(f"I hold no notes for {names[0]} yet")
        case Unresolved.Cause.UNKNOWN_VERSION:
            near = nearest(why.what, timeline)
            headline = f"I hold no notes for {names[0]} {why.what}"
            headline += f" (nearest: {phrases.versions_of(near)})" * bool(near)
            is_ahead = position(why.what, timeline) > len(timeline.released) - 1
            return Reply(SILENT, headline, choices=list(map(choices.whats_new, near)), awaited=is_ahead)
        case Unresolved.Cause.NO_PROJECT_HAS_VERSION:
            headline = f"No project that I know has a version {why.what}"
        case Unresolved.Cause.NOTHING_IN_PERIOD:
            headline = f"I hold no release {why.what}"
            if why.gaps and len(query.projects) == 1 and not any(each.date for each in timeline.released):
                headline = f"The notes of {names[0]} give no dates"
    return nothing(headline, *map(doubts.clause, why.gaps), f"I hold: {phrases.held(context, why.projects)}")


def unknown_project(context: Context, name: str, read: Callable[[str], Query]) -> Reply:
    """Offers the question again with each of the nearest names in its place. `read` gives their queries."""
    question, headline = context.question, f"I do not follow {name}, so I hold none of its notes"
    near = [] if is_well_known(name) else spelled_like(context, name)
    retries = [question.replace(name, each) if name in question else f"{each}: {question}" for each in near]
    offers = [choices.offer(known, retry, read(retry)) for known, retry in zip(near, retries, strict=True)]
    if name in question:
        search = f"{SEARCH_ALL} {question}"
        offers.append(choices.offer("Search the other notes", search, read(search)))
    if near:
        headline = f"I know no project called “{name[:100]}” (nearest: {series(near)})"
    return Reply(SILENT, headline, remarks=[_HOW_TO], choices=offers)


def small_talk(context: Context, query: Chat) -> Reply:
    if query.talk is Talk.THANKS:
        return nothing("You're welcome")
    if query.talk is Talk.HELP:
        return nothing("Ask me about release notes, in your own words", *examples(context))
    search = query.rival and replace(query.rival, is_guess=False)
    question = f"{SEARCH_ALL} {context.question}"
    offers = [choices.offer("Search the notes anyway", question, search)] if search else []
    headline = "Sorry, I can't help with that: I know what changed in which release"
    return Reply(decide(Query(), Doubt(Why.NOT_A_QUESTION)), headline, choices=offers)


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
