"""What the package index knows of releases that the notes lack: that they exist, when, and if yanked."""

from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.types import PackageRelease
from knowledge.questions.intent import Intent, QuestionType
from knowledge.types import Answer, Verdict

_ABOUT_RELEASES = (QuestionType.LATEST, QuestionType.DATE, QuestionType.YANKED)


def with_index_releases(context: Context, intent: Intent, notes: Answer) -> Answer:
    if intent.type not in _ABOUT_RELEASES or len(intent.projects) != 1 or intent.period:
        return notes
    project = context.directory.find(intent.projects[0])
    if not (package := context.dependencies.package_of(project)):
        return notes
    table, timeline = context.dependencies.tables.packages, context.timeline(project)
    listed = table.releases(package)
    unnoted = [each for each in listed if not timeline.find(each.version)]
    asked = intent.version or (intent.user_version if intent.type is QuestionType.YANKED else None)
    if asked and intent.type is not QuestionType.LATEST:
        release = find_release(package, unnoted, asked)
        return _of_one(context, intent, f"{project.name} {asked}", release) or notes
    if intent.type is QuestionType.YANKED:
        if yanked := [each.version for each in unnoted if each.yanked]:
            more = f"the package index also lists {messages.series(yanked[::-1])} as yanked"
            return replace(notes, headline=f"{notes.headline}; {more}")
        return notes
    if intent.user_version and table.index_state(package).failing_since and not asked:
        headline = f"{notes.headline}, but its package index is failing, so there may be a later release"
        notes = replace(notes, verdict=Verdict.MAYBE, headline=headline)
    newest, held = table.latest(package, listed), timeline.latest()
    if (
        asked
        or not newest
        or timeline.find(newest)
        or (held and timeline.position(newest) < timeline.place(held))
    ):
        return notes
    headline = f"The package index has {project.name} {newest}, whose notes I do not hold. {notes.headline}"
    # "You are on the latest" would be wrong.
    return replace(notes, verdict=Verdict.MAYBE if intent.user_version else notes.verdict, headline=headline)


def _of_one(context: Context, intent: Intent, title: str, release: PackageRelease | None) -> Answer | None:
    if release and intent.type is QuestionType.YANKED:
        headline = f"Yes, {title} was yanked" if release.yanked else f"No, {title} was not yanked"
    elif release and release.date:
        headline = f"{title} was published on {release.date.day} {release.date:%B %Y}"
    else:
        return None
    source = "This is from the package index. I hold no notes for that release"
    return Answer(context.question, Verdict.ANSWER, headline, remarks=(source,))
