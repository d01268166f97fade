"""What OSV's advisories record, and the reasons that finding none is no all-clear."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from knowledge.dependencies.advisories import TRUE_OF_ANY, Flaw, lowest_fix, names_of
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.standing import Advisory, Dependency, ProjectAdvisories
from knowledge.dependencies.types import App, Ecosystem, Package
from knowledge.dependencies.uses import Use
from knowledge.findings import Doubt, Why
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.search.gains import entries_gained
from knowledge.statements.flaws import advisories_fixed
from knowledge.statements.kinds import kinds_of
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.english import moment
from knowledge.types import Kind, Quote, Release
from knowledge.versions import is_patch, line_of

_FRESH_DAYS = 3


class Exposed(msgspec.Struct, frozen=True):
    """One flaw, and an app's pin of its package."""

    flaw: Flaw
    use: Use
    version: str
    is_affected: bool
    is_plain: bool  # its summary has all the words that it was looked for by


def against(context: Context, package: Package | None, version: str | None) -> list[Flaw]:
    """None at all where that was not checked, so it never makes an all-clear."""
    checked = context.dependencies.flaws_against(package, version) if package and version else None
    return checked[0] if checked else []


def of_siblings(context: Context, package: Package | None, version: str) -> Iterator[Doubt]:
    """What is not known of the packages that are released with it."""
    dependencies, others = context.dependencies, context.dependencies.released_with(package)
    unchecked = (each.name for each in others if not dependencies.flaws_against(each, version))
    yield from Why.PACKAGES_UNCHECKED.about(unchecked)
    for each in others:
        yield from disputes(f"{each.name} {version}", dependencies.disputed(each, version))


def backports(
    context: Context, flaws: Iterable[Flaw], version: str, *, or_later: bool = False
) -> list[Doubt]:
    """OSV often knows only the main line's fix, where a patch of the version's own line claims it too."""
    doubts = []
    for flaw in (each for each in flaws if each.affects(version)):
        if not (project := context.dependencies.project_of(flaw.package)):
            continue
        timeline = context.timeline(project)
        fix = timeline.find(lowest_fix([flaw], version) or "")
        if fix and line_of(fix.version) != line_of(version):
            line = (each for each in timeline.on_line(line_of(version)) if is_patch(each.version))
            patches = (
                each for each in line if or_later or timeline.place(each) <= timeline.position(version)
            )
            if patch := next((each for each in patches if _claims(context, each, flaw, fix)), None):
                doubts.append(Doubt(Why.NOTED_BACKPORT, (patch.title, flaw.named(None).title)))
    return doubts


def unassessed(context: Context, flaw: Flaw, version: str) -> list[Doubt]:
    """Advisories often list only the lines that were still supported, as Django's do."""
    dates, order = context.dependencies.dates, flaw.package.order
    life = dates.line(dates.of_package(flaw.package), version)
    if not (life and life.is_over) or flaw.affects(version):
        return []
    has_fix = any(order(fix) <= order(version) for fix in flaw.fixes())
    was_supported = life.ends and any("" < each.published < life.ends.isoformat() for each in flaw.records)
    return Why.NOT_ASSESSED.when(not (has_fix or was_supported), life.title)


def _claims(context: Context, patch: Release, flaw: Flaw, fix: Release) -> bool:
    """By the flaw's id, or by repeating a security fix that the fixing release tells of without any."""
    catalog = context.index.catalog
    if any(names_of([flaw]) & advisories_fixed(each.entry) for each in catalog.entries_of([patch.id])):
        return True
    new = {each.stored.id for each in entries_gained(catalog, [fix], [patch])}
    repeated = (each.stored.entry for each in entries_gained(catalog, [fix], []) if each.stored.id not in new)
    return any(Kind.SECURITY in kinds_of(entry) and not advisories_fixed(entry) for entry in repeated)


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    """An advisory makes its fixing release a security release, whatever the notes call it."""
    fixed_by, wanted = context.dependencies.fixed_by, set(tokenizer.terms(query.topic))
    had = {entry.refs for release in covered.already_had for entry in fixed_by(release)}
    for project, own in covered.by_project(context):
        if isinstance(context.dependencies.advisories_of(project), ProjectAdvisories):
            fixes = {e.refs: Quote(one, e) for one in own for e in fixed_by(one) if e.refs not in had}
            yield from (each for each in fixes.values() if wanted.issubset(tokenizer.terms(each.entry.text)))
        if query.kinds[:1] == (Kind.SECURITY,):
            yield from of_project(context, project, [release.version or "" for release in own])


def of_project(context: Context, project: StoredProject, versions: Sequence[str]) -> list[Doubt]:
    """Notes alone never give a security all-clear."""
    known = context.dependencies.advisories_of(project)
    if not isinstance(known, ProjectAdvisories) or not all(map(known.covers, versions)):
        return [Doubt(Why.NOT_CHECKED)]
    in_part = Why.CHECKED_IN_PART.when(not known.is_whole, known.package.name)
    return [*in_part, *of_check((), known.checked_at, context.today)]


def of_check(apps: Sequence[App], checked_at: float | None, today: dt.date) -> Iterator[Doubt]:
    errors = dict.fromkeys(app.advisories_error.rstrip(".") for app in apps if app.advisories_error)
    yield from (Doubt(Why.CHECK_FAILED, (error, " again" * bool(checked_at))) for error in errors)
    yield from Why.NOT_CHECKED.when(not (errors or checked_at))
    age = (today - dt.datetime.fromtimestamp(checked_at, dt.UTC).date()).days if checked_at else 0
    yield from Why.STALE.when(age > _FRESH_DAYS, f"{age:,}")


def of_apps(apps: Iterable[App], ecosystems: Iterable[Ecosystem | None] = ()) -> Iterator[Doubt]:
    """What was not read of these apps. With `ecosystems`, only what may hide a package of one of them."""
    wanted = set(ecosystems)
    for app in apps:
        if app.address and app.read_at and app.error:
            yield Doubt(Why.LOCK_STALE, (app.name, moment(app.read_at)))
        yield from Why.LOCK_UNREAD.when(app.address and not app.read_at, app.name)
        gaps = (gap for gap in app.gaps if not wanted or wanted.intersection(gap.ecosystems))
        yield from (Doubt(Why.APP_GAP, (app.name, describe(gap))) for gap in gaps)


def of_dependencies(found: Sequence[Dependency], flaw: Flaw | None = None) -> Iterator[Doubt]:
    """With `flaw`, disputes about any other do not count."""
    yield from Why.PACKAGES_UNCHECKED.about(each.name for each in found if each.advisories is None)
    for each in found:
        disputed = (one for one in each.disputed if not flaw or flaw.names.intersection(one.names))
        yield from disputes(f"{each.name} {each.version}", disputed)
        yield from Why.QUARANTINED.when(each.quarantined, each.name)


def disputes(title: str, advisories: Iterable[Advisory]) -> list[Doubt]:
    return [Doubt(Why.DISPUTED, (title, each.title)) for each in advisories]


def exposed(context: Context, flaw: Flaw, use: Use, *, is_plain: bool = False) -> Exposed:
    version = use.version or ""
    is_listed = any(each.names & flaw.names for each in against(context, flaw.package, version))
    return Exposed(flaw, use, version, is_listed or flaw.affects(version), is_plain)


def described(context: Context, words: str, named: Sequence[Use]) -> list[Exposed]:
    """People seldom know a flaw by its id. The best first."""
    dependencies, scored = context.dependencies, []
    asked = _stems(words) - _stems(" ".join([TRUE_OF_ANY, *(use.name for use in named)]))
    for use in (named or dependencies.uses) if asked else ():
        if not ((package := dependencies.checked_as(use)) and use.version):
            continue
        for flaw in (named and dependencies.flaws_held(package)) or against(context, package, use.version):
            said = _stems(" ".join([use.name, *(each.summary for each in flaw.records)]))
            share = len(asked & said) / len(asked)
            if share == 1 or (named and share > 0.5):
                is_plain = bool(named) and share == 1 and len(asked) > 1
                scored.append((share, exposed(context, flaw, use, is_plain=is_plain)))
    return [each for _, each in sorted(scored, key=lambda pair: (-pair[0], not pair[1].is_affected))]


def _stems(text: str) -> set[str]:
    """Of each word's parts, so that "decompression-bomb" is "decompression bomb"."""
    parts = (part for token in tokenizer.TOKEN.findall(text) for part in tokenizer.split_token(token)[1])
    return set(map(tokenizer.stem, parts))
