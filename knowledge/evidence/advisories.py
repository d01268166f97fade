"""What OSV's advisories record, and the reasons that finding none is no all-clear."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from knowledge.dependencies.advisories import TRUE_OF_ANY, Flaw
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.standing import Advisory, Dependency, ProjectAdvisories
from knowledge.dependencies.types import App, Ecosystem
from knowledge.findings import Doubt, Why
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.english import moment
from knowledge.types import Kind, Quote

_FRESH_DAYS = 3


@dataclass(frozen=True, slots=True)
class Exposed:
    """One flaw, and an app's pin of its package."""

    flaw: Flaw
    use: Use
    is_affected: bool


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    """An advisory makes its fixing release a security release, whatever the notes call it."""
    names = dict.fromkeys(release.project for release in covered.releases)
    wanted = set(tokenizer.terms(query.topic))
    for project in [covered.project] if covered.project else map(context.directory.find, names):
        known = context.dependencies.advisories_of(project)
        own = [release for release in covered.releases if release.project == project.name]
        if isinstance(known, ProjectAdvisories):
            had = {
                entry.refs
                for release in covered.already_had
                for entry in context.dependencies.fixed_by(release)
            }
            fixes = {
                e.refs: Quote(release, e)
                for release in own
                for e in context.dependencies.fixed_by(release)
                if e.refs not in had
            }
            yield from (each for each in fixes.values() if wanted.issubset(tokenizer.terms(each.entry.text)))
        if query.kinds[:1] == (Kind.SECURITY,):
            yield from of_project(context, project, [release.version or "" for release in own])


def of_project(context: Context, project: StoredProject, versions: Sequence[str]) -> Iterator[Doubt]:
    """Notes alone never give a security all-clear."""
    known = context.dependencies.advisories_of(project)
    if not isinstance(known, ProjectAdvisories) or not all(map(known.covers, versions)):
        yield Doubt(Why.NOT_CHECKED)
        return
    if not known.is_whole:
        yield Doubt(Why.CHECKED_IN_PART, (known.package.name,))
    yield from of_check((), known.checked_at, context.today)


def of_check(apps: Sequence[App], checked_at: float | None, today: dt.date) -> Iterator[Doubt]:
    errors = dict.fromkeys(app.advisories_error.rstrip(".") for app in apps if app.advisories_error)
    yield from (Doubt(Why.CHECK_FAILED, (error, " again" * bool(checked_at))) for error in errors)
    if not (errors or checked_at):
        yield Doubt(Why.NOT_CHECKED)
    if (
        checked_at
        and (age := (today - dt.datetime.fromtimestamp(checked_at, dt.UTC).date()).days) > _FRESH_DAYS
    ):
        yield Doubt(Why.STALE, (f"{age:,}",))


def of_apps(apps: Iterable[App], ecosystems: Iterable[Ecosystem | None] = ()) -> Iterator[Doubt]:
    """What was not read of these apps. With `ecosystems`, only what may hide a package of one of them."""
    wanted = set(ecosystems)
    for app in apps:
        if app.address and app.read_at and app.error:
            yield Doubt(Why.LOCK_STALE, (app.name, moment(app.read_at)))
        elif app.address and not app.read_at:
            yield Doubt(Why.LOCK_UNREAD, (app.name,))
        gaps = (gap for gap in app.gaps if not wanted or wanted.intersection(gap.ecosystems))
        yield from (Doubt(Why.APP_GAP, (app.name, describe(gap))) for gap in gaps)


def of_dependencies(found: Sequence[Dependency]) -> Iterator[Doubt]:
    if names := tuple(dict.fromkeys(each.name for each in found if each.advisories is None)):
        yield Doubt(Why.PACKAGES_UNCHECKED, names)
    for each in found:
        yield from disputes(f"{each.name} {each.version}", each.disputed)
        if each.quarantined:
            yield Doubt(Why.QUARANTINED, (each.name,))


def disputes(title: str, advisories: Iterable[Advisory]) -> list[Doubt]:
    return [Doubt(Why.DISPUTED, (title, each.title)) for each in advisories]


def exposed(context: Context, pins: Iterable[tuple[Flaw, Use]]) -> list[Exposed]:
    """Those that are affected first."""

    def is_affected(flaw: Flaw, version: str) -> bool:
        checked = context.dependencies.flaws_against(flaw.package, version)
        return flaw.affects(version) or any(
            each.names & flaw.names for each in (checked[0] if checked else ())
        )

    found = [Exposed(flaw, use, is_affected(flaw, use.version)) for flaw, use in pins if use.version]
    return sorted(found, key=lambda each: not each.is_affected)


def described(context: Context, words: str, named: Sequence[Use]) -> list[tuple[Flaw, Use, bool]]:
    """People seldom know a flaw by its id. The best first, each with whether its summary plainly says so."""
    dependencies = context.dependencies
    asked = _stems(words) - _stems(" ".join([TRUE_OF_ANY, *(use.name for use in named)]))
    scored = []
    for use in (named or dependencies.uses) if asked else ():
        if not ((package := dependencies.checked_as(use)) and use.version):
            continue
        held = (named and dependencies.every_flaw(package)) or dependencies.flaws_against(
            package, use.version
        )
        for flaw in held[0] if held else ():
            share = len(asked & _stems(" ".join([use.name, *(each.summary for each in flaw.records)]))) / len(
                asked
            )
            if share == 1 or (named and share > 0.5):
                is_plain = bool(named) and share == 1 and len(asked) > 1
                scored.append(((-share, not flaw.affects(use.version)), (flaw, use, is_plain)))
    return [match for _, match in sorted(scored, key=lambda pair: pair[0])]


def _stems(text: str) -> set[str]:
    """Of each word's parts, so that "decompression-bomb" is "decompression bomb"."""
    return {
        tokenizer.stem(part)
        for token in tokenizer.TOKEN.findall(text)
        for part in tokenizer.split_token(token)[1]
    }
