"""For "any regressions in 2.6?". A release seldom knows its own, but later fixes say where they began."""

from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.answers.lists.entry_list import quoted
from knowledge.answers.release_ranges import entries_in, span_of
from knowledge.lifecycle.onsets import onset
from knowledge.questions.intent import Intent, QuestionType
from knowledge.types import Answer, Verdict
from knowledge.versions import identity_of


def with_regressions(context: Context, intent: Intent, known_issues: Answer) -> Answer | None:
    """None unless the list is of one release, and a later entry dates its fault to that release."""
    release = known_issues.releases[0] if known_issues.releases else None
    if not (intent.version and release and release.is_out) or intent.filter_words:
        return None
    project = context.directory.find(release.project)
    later = span_of(context, Intent(QuestionType.LIST, (project.name,), since=release.version))
    fixes = [
        each
        for each in entries_in(context.index, replace(later, releases=later.releases[::-1]))
        if (start := onset(each.stored.entry, each.release, project))
        if identity_of(start) == identity_of(release.version)
    ]
    if not fixes:
        return None
    fixed_in = messages.versions_of(dict.fromkeys(each.release for each in fixes))
    count = messages.counted(len(fixes), "fault")
    found = f"Later notes date {count} to {release.title}, fixed in {fixed_in}"
    own = known_issues.quotes if known_issues.verdict is Verdict.ANSWER else ()
    quotes = (*own, *quoted(fixes))
    return replace(
        known_issues,
        verdict=Verdict.ANSWER,
        headline=f"{known_issues.headline}. {found}" if own else found,
        quotes=quotes,
        featured=len(quotes),
        dateline=None,
        remarks=("Most fixes do not say when their fault began, so there may be more", *known_issues.remarks),
    )
