"""What the package index and OSV add to a list of breaking changes or of security fixes.

Notes often omit both a dropped Python and a security fix, and then "the notes list none" would mislead.
"""

from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.apps import advisory_words
from knowledge.answers.context import Context
from knowledge.answers.lists.entry_list import NOT_A_DATABASE
from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.package_versions import is_stable, order
from knowledge.dependencies.requires_python import in_words
from knowledge.dependencies.standing import ProjectAdvisories, counted
from knowledge.dependencies.types import PackageRelease
from knowledge.questions.intent import Intent, QuestionType
from knowledge.store.projects import StoredProject
from knowledge.types import Answer, Kind, Verdict

_MOST_LINES = 8


def with_list_evidence(context: Context, intent: Intent, notes: Answer) -> Answer:
    is_plain_list = intent.type is QuestionType.LIST and notes.is_listing and not intent.filter_words
    projects = {release.project for release in notes.releases}
    if not is_plain_list or len(projects) != 1 or not {Kind.BREAKING, Kind.SECURITY} & set(intent.kinds):
        return notes
    project = context.directory.find(projects.pop())
    if not (package := context.dependencies.package_of(project)):
        return notes
    listed = context.dependencies.tables.packages.releases(package)
    keys = [key for release in notes.releases if (key := order(package.ecosystem, release.version or ""))]
    if not keys:
        return notes
    start = order(package.ecosystem, intent.since or "") if not intent.includes_since else None
    stable = [
        (order(package.ecosystem, each.version) or (), each)
        for each in listed
        if is_stable(package.ecosystem, each.version)
    ]
    before = [each for key, each in stable if (key <= start if start else key < min(keys))]
    covered = [each for key, each in stable[len(before) :] if key <= max(keys)]
    if before and covered and Kind.BREAKING in intent.kinds:
        notes = _with_python(notes, before[-1], covered[-1])
    if Kind.SECURITY in intent.kinds:
        notes = _with_advisories(context, notes, project, {each.version for each in covered})
    timeline = context.timeline(project)
    if missing := [each.version for each in covered if not each.yanked and not timeline.find(each.version)]:
        gap = f"I hold no notes for {messages.series(missing)}, which the package index lists"
        notes = replace(_doubted(notes, gap), remarks=(*notes.remarks, gap))
    return notes


def _with_python(notes: Answer, before: PackageRelease, after: PackageRelease) -> Answer:
    old, new = (in_words(each.requires_python or "") for each in (before, after))
    if not new or new == old:
        return notes
    line = f"{after.version} needs Python {new}" + (f", where {before.version} needs {old}" if old else "")
    return _with_lines(
        _doubted(notes, "its Python requirement has changed"), [f"By the package index, {line}"]
    )


def _with_advisories(context: Context, notes: Answer, project: StoredProject, covered: set[str]) -> Answer:
    known = context.dependencies.advisories_of(project)
    if not isinstance(known, ProjectAdvisories):
        return notes
    timeline, listed = context.timeline(project), {release.id for release in notes.releases}
    cited = {ref.upper() for quote in notes.quotes for ref in quote.entry.refs}
    fixed = {
        fix.advisory.id: fix.advisory
        for fix in known.fixes
        if fix.version in covered or ((held := timeline.find(fix.version)) and held.id in listed)
        if cited.isdisjoint(map(str.upper, fix.advisory.names))
    }
    advisories, checked_at = list(fixed.values()), known.checked_at
    remarks = [remark for remark in notes.remarks if remark != NOT_A_DATABASE]
    notes = replace(notes, remarks=(*remarks, advisory_words.checked(checked_at)))
    if not advisories:
        return notes
    lines = [f"Not cited in the notes: {each.text}" for each in sorted(advisories, key=urgency)]
    lines[_MOST_LINES:] = [f"And {len(lines) - _MOST_LINES:,} more"] if lines[_MOST_LINES:] else []
    return _with_lines(
        _doubted(notes, f"OSV has {counted(len(advisories), 'advisory', 'advisories')} fixed there"), lines
    )


def _doubted(notes: Answer, doubt: str) -> Answer:
    """An all-clear, with the reason not to trust it. Any other list is left as it is."""
    if notes.quotes or notes.verdict is not Verdict.ANSWER:
        return notes
    return replace(notes, verdict=Verdict.MAYBE, headline=f"{notes.headline}, but {doubt}")


def _with_lines(notes: Answer, lines: Sequence[str]) -> Answer:
    return replace(
        notes, remarks=(*lines, *notes.remarks), featured_remarks=len(lines) + notes.featured_remarks
    )
