"""Answers from OSV's advisories: "are we vulnerable?", "is 2.6?" and "do we have the fix for CVE-…?"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.apps import advisory_words
from knowledge.answers.context import Context
from knowledge.answers.lists.entry_list import NOT_A_DATABASE
from knowledge.dependencies.advisories import Flaw, lowest_fix, urgency
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import order, public
from knowledge.dependencies.standing import Dependency, counted
from knowledge.dependencies.types import Package
from knowledge.questions.intent import LATEST, Intent, QuestionType
from knowledge.store.projects import StoredProject
from knowledge.types import Answer, Choice, Kind, Verdict

Run = Callable[[Context, Intent], Answer]

_MOST_CHOICES = 5
_MOST_FEATURED = 8  # lines, above a list of entries


def of_apps(context: Context, uses: Sequence[Use], *, is_everything: bool) -> Answer:
    """Whether these packages are vulnerable, at the versions that apps are on."""
    dependencies = context.dependencies
    ranked = dependencies.ranked(uses)
    apps = list(dict.fromkeys(use.app for use in uses)) if not is_everything else dependencies.apps()
    checked_at = min((each.checked_at for _, each in ranked if each.checked_at), default=None)
    doubts = advisory_words.doubts(apps, checked_at, context.today)
    ecosystems = () if is_everything else [each.ecosystem for _, each in ranked]
    doubts += advisory_words.gaps(dependencies.apps(), ecosystems)
    doubts += advisory_words.unchecked([each for _, each in ranked]) if checked_at else []
    doubts += [f"{each.name} {each.version} is {each.warning}" for _, each in ranked if each.quarantined]
    if is_everything and dependencies.hides_packages:
        doubts.append("there are dependencies that I cannot show here")
    age = [advisory_words.checked(checked_at)] if checked_at else []
    names = messages.series(app.name for app in apps)
    noted = [
        each for use, each in ranked if not each.advisories and dependencies.security_fixes_since(use, each)
    ]
    unlisted = (
        f"the notes of {messages.series(dict.fromkeys(e.name for e in noted))} list later security fixes"
    )
    if affected := [each for _, each in ranked if each.advisories]:
        count = len({(each.name, advisory.id) for each in affected for advisory in each.advisories or ()})
        where = messages.series(
            dict.fromkeys(f"{each.app}'s {each.name} {each.version}" for each in affected), most=3
        )
        lines = [
            f"{f'{each.app}: ' * bool(apps[1:])}{each.name} {each.version} · {advisory.text}"
            for each in affected
            for advisory in each.advisories or ()
        ]
        lines += [f"OSV has nothing against the others, but {unlisted}"] if noted else []
        return Answer(
            context.question,
            Verdict.ANSWER,
            f"{counted(count, 'advisory affects', 'advisories affect')} {where}",
            is_listing=True,
            included=False,
            remarks=(*lines, *map(messages.sentence, doubts), *age),
            featured_remarks=len(lines),
            choices=(*upgrades(context, affected), *map(_noted_fixes, noted[:_MOST_CHOICES])),
        )
    if not checked_at:
        headline = f"I cannot say whether {names} {'are' if apps[1:] else 'is'} vulnerable: {doubts[0]}"
        return Answer(
            context.question, Verdict.MAYBE, headline, remarks=tuple(map(messages.sentence, doubts[1:]))
        )
    if noted:
        doubts.insert(0, unlisted)
    first, *rest = (each for _, each in ranked if each.advisories is not None)
    what = f"the {counted(1 + len(rest), 'package')}" if rest else f"{first.name} {first.version}"
    claim = f"OSV has no advisory against {what} that {names} {'pin' if apps[1:] else 'pins'}"
    return Answer(
        context.question,
        Verdict.MAYBE if doubts else Verdict.ANSWER,
        f"{claim}, but {doubts[0]}" if doubts else claim,
        included=None if doubts else True,
        remarks=(*map(messages.sentence, doubts[1:]), *age),
        choices=tuple(map(_noted_fixes, noted[:_MOST_CHOICES])),
    )


def of_version(context: Context, intent: Intent, project: StoredProject, notes: Answer) -> Answer:
    """What OSV adds to the notes' answer about one version."""
    dependencies, latest = context.dependencies, context.timeline(project).latest()
    version = (latest and latest.version) if intent.user_version == LATEST else intent.user_version
    if not version or not (package := dependencies.package_of(project)):
        return notes
    found = dependencies.flaws_against(package, version)
    apps = [use.app for use in dependencies.uses_of(project)]
    doubts = advisory_words.doubts(dict.fromkeys(apps), found and found[1], context.today)
    if not found:
        notes = replace(notes, remarks=(*notes.remarks, *map(messages.sentence, doubts)))
        if not (notes.included and apps):
            return notes
        return replace(
            notes, verdict=Verdict.MAYBE, included=None, headline=f"{notes.headline}, but {doubts[0]}"
        )
    flaws, checked_at = found
    title = f"{project.name} {version}"
    doubts += advisory_words.disputes(title, dependencies.disputed(package, version))
    small_print = [remark for remark in notes.remarks if remark != NOT_A_DATABASE]
    small_print += [*map(messages.sentence, doubts), advisory_words.checked(checked_at)]
    if not flaws:
        is_clear = notes.included and not doubts
        return replace(
            notes,
            verdict=notes.verdict if is_clear or notes.included is False else Verdict.MAYBE,
            included=notes.included if is_clear or notes.included is False else None,
            headline=f"OSV has no advisory against {title}. {notes.headline}",
            remarks=tuple(small_print),
        )
    lines = [advisory.text for advisory in sorted((flaw.as_advisory(version) for flaw in flaws), key=urgency)]
    fix, timeline = dependencies.cure(flaws, version), context.timeline(project)
    cure = f". {fix} is the lowest version with every fix that OSV lists" if fix else ", with no fix yet"
    noted = notes.releases[::-1] if fix and notes.included is False else ()
    if later := [each for each in noted if timeline.place(each) > timeline.position(fix or version)]:
        cure += f", and the notes list more in {messages.versions_of(later)}"
    quotes = notes.quotes if notes.included is False and len(lines) <= _MOST_FEATURED else ()
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"{counted(len(lines), 'advisory affects', 'advisories affect')} {title}{cure}",
        quotes,
        featured=len(quotes),
        is_listing=True,
        releases=tuple(filter(None, [timeline.find(fix) if fix else None])),
        included=False,
        remarks=(*lines, *small_print[-1 - len(doubts) :]),
        featured_remarks=len(lines),
        choices=(choices.upgrade(version, latest),) if latest and latest.version != version else (),
    )


def of_named(context: Context, intent: Intent, run: Run) -> Answer | None:
    """For a question that cites an advisory. None if no advisory of that id is held."""
    dependencies = context.dependencies
    flaws = dependencies.flaws_named(intent.refs)
    aliases = sorted({name for flaw in flaws for name in flaw.names} - set(intent.refs))
    widened = replace(intent, refs=(*intent.refs, *aliases))
    if intent.projects:
        flaws = [flaw for flaw in flaws if _project_name(context, flaw.package) == intent.projects[0]]
    if related := _of_related(context, intent, flaws):
        return related
    if not flaws:
        return run(context, widened) if aliases else None
    notes = run(
        context, replace(widened, subject="", sentence="", user_version=None, type=QuestionType.SEARCH)
    )
    cited = notes.quotes[:1] if notes.verdict is Verdict.ANSWER else ()
    uses = [
        (flaw, use) for flaw in flaws for use in dependencies.uses_of_package(flaw.package) if use.version
    ]
    if intent.user_version:
        answer = _for_version(context, flaws[0], intent.user_version)
    elif intent.about_us and uses:
        answer = for_apps(context, uses)
    elif cited:
        answer = None
    else:
        flaw, fixes = flaws[0], flaws[0].fixing_releases()
        name = _project_name(context, flaw.package) or flaw.package.name
        claim = "Fixed in" if flaw.fixes() else "It names no fix, but is not known to affect"
        headline = (
            f"{claim} {name} {messages.series(fixes)}" if fixes else f"No release of {name} fixes it yet"
        )
        answer = _about(context, flaw, fixes[-1] if fixes else None, headline, None)
    if answer is None:
        return run(context, widened)
    silence = () if cited else ("The notes that I hold do not cite it",)
    return replace(answer, quotes=cited, featured=len(cited), remarks=(*answer.remarks, *silence))


def _of_related(context: Context, intent: Intent, named: Sequence[Flaw]) -> Answer | None:
    """For an id that OSV only calls related to a flaw of ours, unless the flaw of that id says more."""

    def pins(flaws: Sequence[Flaw]) -> list[tuple[Flaw, Use]]:
        uses = ((flaw, use) for flaw in flaws for use in context.dependencies.uses_of_package(flaw.package))
        return [(flaw, use) for flaw, use in uses if use.version and flaw.affects(use.version)]

    related = context.dependencies.flaws_related(intent.refs)
    related = [
        f for f in related if not intent.projects or _project_name(context, f.package) in intent.projects
    ]
    affected = pins(related) if intent.about_us and not intent.user_version and not pins(named) else []
    if affected:
        answer = for_apps(context, affected)
    elif related and not named:
        advisory, name = related[0].as_advisory(intent.user_version), related[0].package.name
        answer = _about(context, related[0], advisory.fixed_in, f"{name} has {advisory.text}", None)
    else:
        return None
    # A record with no CVE number of its own often has it among the related ids.
    is_same = bool(affected) and not named and not affected[0][0].as_advisory(None).cves
    return replace(
        answer,
        verdict=Verdict.ANSWER if is_same else Verdict.MAYBE,
        included=False if is_same else None,
        headline=f"{answer.headline}. OSV lists that as related to {messages.series(intent.refs)}",
    )


def doubted(answer: Answer, doubts: Sequence[str]) -> Answer:
    """An all-clear, with the reasons not to trust it. Any other answer only gains them as remarks."""
    if not doubts or not answer.included:
        said = (each for each in map(messages.sentence, doubts) if each not in answer.remarks)
        return replace(answer, remarks=(*answer.remarks, *said))
    headline, remarks = f"{answer.headline}, but {doubts[0]}", map(messages.sentence, doubts[1:])
    return replace(
        answer, verdict=Verdict.MAYBE, included=None, headline=headline, remarks=(*answer.remarks, *remarks)
    )


def upgrades(context: Context, dependencies: Sequence[Dependency]) -> tuple[Choice, ...]:
    offers = {}
    for each in dependencies:
        latest = each.project and context.timeline(context.directory.find(each.project)).latest()
        if latest and each.version and each.behind:
            offer = choices.upgrade(public(each.version), latest)
            offers[offer.question] = replace(offer, label=f"Upgrade {each.name} from {each.version}")
    return tuple(offers.values())[:_MOST_CHOICES]


def _for_version(context: Context, flaw: Flaw, version: str) -> Answer | None:
    project = context.dependencies.project_of(flaw.package)
    latest = context.timeline(project).latest() if project and version == LATEST else None
    version = (latest and latest.version) or version
    if not order(flaw.package.ecosystem, version):  # such as 2.x
        return None
    title = f"{project.name if project else flaw.package.name} {version}"
    headline = f"{title} {_verdict_on(flaw, version)}"
    answer = _about(context, flaw, _nearest_fix(flaw, version), headline, not flaw.affects(version))
    return doubted(
        answer, advisory_words.disputes(title, [flaw.as_advisory(version)] * flaw.disputes(version))
    )


def for_apps(context: Context, uses: Sequence[tuple[Flaw, Use]]) -> Answer:
    def is_affected(flaw: Flaw, use: Use) -> bool:
        checked = context.dependencies.flaws_against(flaw.package, use.version or "")
        return flaw.affects(use.version or "") or any(
            each.names & flaw.names for each in (checked[0] if checked else ())
        )

    uses = sorted(uses, key=lambda pair: not is_affected(*pair))
    said = [
        f"{use.app.name} is on {use.name} {use.version}, which "
        + _verdict_on(flaw, use.version or "", is_affected(flaw, use))
        for flaw, use in uses
    ]
    flaw, use = uses[0]
    answer = _about(
        context, flaw, _nearest_fix(flaw, use.version or ""), ". ".join(said[:2]), not is_affected(flaw, use)
    )
    packages, apps = {flaw.package for flaw, _ in uses}, context.dependencies.apps()
    doubts = [*advisory_words.unread(apps), *advisory_words.gaps(apps, (each.ecosystem for each in packages))]
    copies = [use for use in context.dependencies.uses if use.locked and use.locked.package in packages]
    for _, each in context.dependencies.ranked(copies):
        disputed = tuple(one for one in each.disputed if flaw.names.intersection(one.names))
        doubts += advisory_words.unchecked([replace(each, disputed=disputed)])
    answer = replace(answer, remarks=(*said[2:], *answer.remarks), featured_remarks=len(said[2:]) + 1)
    return doubted(answer, list(dict.fromkeys(doubts)))


def _verdict_on(flaw: Flaw, version: str, is_affected: bool = False) -> str:
    """It reads the same whether the question asked about the flaw or about its fix."""
    advisory = flaw.as_advisory(version)
    if is_affected or flaw.affects(version):
        said = f"is affected by {advisory.title}" + " (malware)" * advisory.is_malware
        if advisory.is_fix_inferred:
            return f"{said}: {advisory.fixed_in} is not known to be"
        if advisory.fixed_in:
            return f"{said}: the fix is in {advisory.fixed_in}"
        return said + (": remove it" if advisory.is_malware else ", and no release fixes it yet")
    return (
        f"has the fix for {advisory.title}"
        if _nearest_fix(flaw, version)
        else f"is not affected by {advisory.title}"
    )


def _about(context: Context, flaw: Flaw, fix: str | None, headline: str, included: bool | None) -> Answer:
    advisory, project = flaw.as_advisory(None), context.dependencies.project_of(flaw.package)
    release = context.timeline(project).find(fix) if project and fix else None
    checked_at = context.dependencies.last_check(flaw.package)
    names = ", ".join((advisory.id, *advisory.aliases))
    return Answer(
        context.question,
        Verdict.ANSWER,
        headline,
        releases=(release,) if release else (),
        included=included,
        remarks=(
            f"{names}: {advisory.summary}".rstrip(": "),
            *([advisory_words.checked(checked_at)] if checked_at else []),
        ),
        featured_remarks=1,
    )


def _nearest_fix(flaw: Flaw, version: str) -> str | None:
    """The fix that a version lacks, or else the last that it has."""
    if flaw.affects(version):
        return lowest_fix([flaw], version)
    mine = order(flaw.package.ecosystem, version) or ()
    return next(
        (fix for fix in flaw.fixing_releases()[::-1] if (order(flaw.package.ecosystem, fix) or ()) <= mine),
        None,
    )


def _project_name(context: Context, package: Package) -> str | None:
    project = context.dependencies.project_of(package)
    return project.name if project else None


def _noted_fixes(each: Dependency) -> Choice:
    since = public(each.version or "")
    intent = Intent(QuestionType.LIST, (each.project or "",), since=since, kinds=(Kind.SECURITY,))
    return choices.offer(
        f"Security fixes in {each.name}", f"security fixes in {each.project} since {since}", intent
    )
