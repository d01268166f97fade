"""Lets a question leave out the version: "we" are on whatever the tracked apps are on.

This stands in front of the handlers. It fills in the version and names the app that it assumed, or has the
advisories and the package index answer where they know more than the notes.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.apps import advisory_answers, advisory_matches, advisory_words, dependency_status
from knowledge.answers.apps.advisory_answers import Run
from knowledge.answers.apps.index_releases import with_index_releases
from knowledge.answers.apps.list_evidence import with_list_evidence
from knowledge.answers.apps.our_python import apps_on_python
from knowledge.answers.apps.python_support import with_requires_python
from knowledge.answers.context import Context
from knowledge.answers.plans import plan_summary
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Pin
from knowledge.questions.intent import Asks, Intent, QuestionType
from knowledge.store.projects import StoredProject, name_key
from knowledge.text import platforms, tokenizer
from knowledge.types import Answer, Kind, Verdict

_MOST_VERSIONS = 4  # that one question is answered for
_ADVISORY = re.compile(r"(?:CVE|GHSA|PYSEC|GO|MAL)-", re.IGNORECASE)
_ABOUT_PACKAGES = (QuestionType.OUR_VERSION, QuestionType.VULNERABLE, QuestionType.LATEST)
# The verb before an app's name, and the form that it takes before "we".
_VERBS = {"is": "are", "does": "do", "has": "have", "was": "were"} | {
    verb: verb for verb in ("can", "should", "will", "did", "if")
}


def about_app(context: Context) -> tuple[Context, str]:
    """For "is bakery vulnerable?": a context with only that app, and the words "are we vulnerable?"."""
    for app in sorted(context.dependencies.apps(), key=lambda app: -len(app.name)):
        if name_key(app.name) in context.directory.by_key:
            continue
        if name_key(context.question).removeprefix("statusof").removesuffix("status") == name_key(app.name):
            return replace(
                context, dependencies=context.dependencies.only(app.name)
            ), "what should we upgrade first?"
        # An app may be called "api" or "web". Such a word is its name only where it is the one who acts.
        is_common = bool(context.index.fts.frequencies(tokenizer.terms(app.name)[:1])) and app.name.isalpha()
        before = (
            rf"(?:\b(?P<before>{'|'.join(_VERBS)}|for|in|of|on|does the|is the) |^){'' if is_common else '?'}"
        )
        pattern = rf"{before}(?<![\w./`-]){re.escape(app.name)}(?P<after>['’]s|:| app\b)?(?![\w/`-]|\.\w)"
        found = re.search(pattern, context.question, re.IGNORECASE)
        if not found:
            continue
        verb, after = (found["before"] or "").lower().removesuffix(" the"), (found["after"] or "").lower()
        if (
            is_common
            and verb not in _VERBS
            and not after
            and not re.search(r"(?i)\b(we|our)\b", context.question)
        ):
            continue
        us = "our" if after.endswith("s") else "we" if verb in _VERBS or not (verb or after == ":") else "us"
        words = (
            f"{_VERBS.get(verb, verb) if us == 'we' else verb} {'for us,' if after == ':' else us}".strip()
        )
        text = context.question[: found.start()] + words + context.question[found.end() :]
        return replace(context, dependencies=context.dependencies.only(app.name)), text
    return context, context.question


def knows_package(context: Context, intent: Intent) -> bool:
    """Whether a question that names no followed project can still be answered, of an indirect package."""
    is_named = intent.type in _ABOUT_PACKAGES and not intent.user_version and _packages_named(context, intent)
    is_about_apps = intent.type is QuestionType.OUR_VERSION or _is_about_our_python(intent)
    if is_about_apps and context.dependencies.apps():
        return True
    return bool(
        is_named
        or _pinned_without_notes(context, intent)
        or (intent.refs and context.dependencies.flaws_named(intent.refs))
    )


def answer(context: Context, intent: Intent, run: Run) -> Answer:
    def informed(asked: Intent) -> Answer:
        return _with_other_evidence(context, asked, run(context, asked))

    if any(map(_ADVISORY.match, intent.refs)) and (reply := advisory_answers.of_named(context, intent, run)):
        return reply
    if not context.dependencies.apps():
        names_nothing = not (intent.projects or intent.user_version or intent.version)
        if intent.type is QuestionType.VULNERABLE and intent.about_us and names_nothing:
            return dependency_status.none_tracked(context, intent)
        # One project's yes must not pass for that of everything that the team uses.
        if _is_about_our_python(intent) and names_nothing and context.directory.projects[1:]:
            return dependency_status.none_tracked(context, intent)
        return informed(intent)
    if unfollowed := _pinned_without_notes(context, intent):
        return advisory_matches.without_notes(context, intent, unfollowed)
    if reply := _about_apps(context, intent):
        return reply
    return _with_advisory(context, intent, _with_our_version(context, intent, informed))


def _pinned_without_notes(context: Context, intent: Intent) -> list[Use]:
    """The pins of a package that a question about its notes names in place of a project."""
    is_about_pin = intent.is_about_one_change and not (intent.user_version or intent.version)
    needs_notes = is_about_pin or intent.type is QuestionType.LIST
    if not (needs_notes and intent.unknown_project) or _is_about_our_python(intent):
        return []
    key = name_key(intent.unknown_project)
    return [use for use in context.dependencies.uses if not use.project and name_key(use.name) == key]


def _with_advisory(context: Context, intent: Intent, notes: Answer) -> Answer:
    is_about_other_version = intent.user_version or intent.version or intent.since
    if intent.type not in (QuestionType.SEARCH, QuestionType.API) or intent.refs or is_about_other_version:
        return notes
    if intent.projects:
        uses = context.dependencies.uses_of(context.directory.find(intent.projects[0]), every_copy=True)
    else:
        uses = [use for use in _packages_named(context, intent) if not use.project]
    if not uses and (intent.projects or not intent.about_us):
        return notes
    if uses and not intent.projects and intent.about_us and notes.verdict is Verdict.NONE:
        return advisory_matches.without_notes(context, intent, [u for u in uses if u.name == uses[0].name])
    return advisory_matches.with_matching_advisory(context, intent, uses, notes)


def _with_other_evidence(context: Context, intent: Intent, notes: Answer) -> Answer:
    if plan_summary.wants_plan(intent):
        return plan_summary.as_plan(context, intent, notes)
    if intent.type is QuestionType.VULNERABLE and intent.projects:
        return advisory_answers.of_version(context, intent, context.directory.find(intent.projects[0]), notes)
    for add_evidence in (with_list_evidence, with_index_releases, with_requires_python):
        notes = add_evidence(context, intent, notes)
    return notes


def _about_apps(context: Context, intent: Intent) -> Answer | None:
    """The answers that need no notes."""
    dependencies, kind = context.dependencies, intent.type
    if kind is QuestionType.WHAT_TO_UPGRADE:
        return dependency_status.what_to_upgrade(context)
    if (intent.user_version or intent.since) and kind is not QuestionType.OUR_VERSION:
        return None
    if intent.projects:
        if kind is not QuestionType.OUR_VERSION:
            return None
        if uses := dependencies.uses_of(context.directory.find(intent.projects[0]), every_copy=True):
            return dependency_status.versions_of(context, uses)
        return dependency_status.not_used(context, intent.projects[0])
    if _is_about_our_python(intent):
        return apps_on_python(context, intent.platform_version)
    named = _packages_named(context, intent) if kind in _ABOUT_PACKAGES else []
    if kind is QuestionType.VULNERABLE:
        return advisory_answers.of_apps(context, named or dependencies.uses, is_everything=not named)
    if named:
        return dependency_status.versions_of(context, named)
    if kind is QuestionType.OUR_VERSION and intent.unknown_project:
        return dependency_status.not_used(context, intent.unknown_project[:100])
    if kind is QuestionType.OUR_VERSION or (kind is QuestionType.PROJECTS and intent.about_us):
        return dependency_status.every_version(context)
    is_open_upgrade = (
        kind is QuestionType.LIST and intent.is_upgrade and not intent.has_span and not _only_pinned(context)
    )
    if intent.about_us and (is_open_upgrade or kind in (QuestionType.LATEST, QuestionType.YANKED)):
        return dependency_status.what_to_upgrade(context, only_yanked=kind is QuestionType.YANKED)
    return None


def _is_about_our_python(intent: Intent) -> bool:
    """As "does bakery work on Python 3.9?" is, which names no dependency."""
    names_python = platforms.key_of(intent.platform) == "python" and bool(intent.platform_version)
    names_other = intent.projects or intent.unknown_project.lower() not in ("", "python")
    return intent.type is QuestionType.SUPPORT and intent.about_us and names_python and not names_other


def _packages_named(context: Context, intent: Intent) -> list[Use]:
    words = " ".join(
        [intent.unknown_project, intent.subject, intent.filter_words, intent.unread_words, *intent.names]
    )
    keys = set(map(name_key, words.split()))
    return [use for use in context.dependencies.uses if name_key(use.name) in keys]


def _only_pinned(context: Context) -> StoredProject | None:
    projects = {use.project.id: use.project for use in context.dependencies.uses if use.project}
    return next(iter(projects.values())) if len(projects) == 1 else None


def _with_our_version(context: Context, intent: Intent, run: Callable[[Intent], Answer]) -> Answer:
    if not _lacks_our_version(intent):
        return run(intent)
    plain = None
    if intent.projects:
        project = context.directory.find(intent.projects[0])
    elif intent.is_about_one_change:  # only the search can tell whose change it is
        plain = run(intent)
        if not plain.quotes:
            return _unheard_advisory(context, intent, plain)
        project = context.directory.find(plain.quotes[0].release.project)
    elif only := _only_pinned(context):
        project, intent = only, replace(intent, projects=(only.name,))
    else:
        return run(intent)
    # Our own code calls only the direct copy, but a flaw is in every one.
    every_copy = (
        intent.type in (QuestionType.VULNERABLE, QuestionType.SEARCH) or Kind.SECURITY in intent.kinds
    )
    pins = context.dependencies.pins(project.name, every_copy=every_copy)
    if intent.type is QuestionType.VULNERABLE:
        copies = context.dependencies.uses_of(project, every_copy=True)
        are_plain = all(use.version and context.dependencies.checked_as(use) for use in copies if use.locked)
        if not are_plain or len({pin.version for pin in pins}) > _MOST_VERSIONS:
            return advisory_answers.of_apps(context, copies, is_everything=False)
    if not pins:
        reply = plain or run(intent)
        loose = [
            f"{use.app.name} does not pin {project.name} to one of its versions"
            for use in context.dependencies.uses_of(project)
        ]
        return replace(reply, remarks=(*loose, *reply.remarks))
    reply = _for_pins(context, intent, project, pins, run)
    is_same_project = not plain or (reply.quotes and reply.quotes[0].release.project == project.name)
    return reply if is_same_project or not plain else plain


def _lacks_our_version(intent: Intent) -> bool:
    if intent.since or intent.period or intent.before:
        return False
    if intent.type is QuestionType.LIST:  # "upgrade numpy to 2.5" is about us, whether or not it says so
        is_open = intent.about_us and not intent.has_span
        return intent.is_upgrade or is_open
    if intent.user_version or intent.seen_in:
        return False
    if intent.type is QuestionType.VULNERABLE:
        return not intent.version
    if not intent.about_us or intent.version:
        return False
    is_about_now = intent.asks in (Asks.WHETHER, Asks.MINIMUM, Asks.ERROR)
    return intent.type in (QuestionType.SEARCH, QuestionType.LATEST) or (
        intent.is_about_one_change and is_about_now
    )


def _for_pins(
    context: Context,
    intent: Intent,
    project: StoredProject,
    pins: Sequence[Pin],
    run: Callable[[Intent], Answer],
) -> Answer:
    apps = defaultdict(list)
    for pin in pins:
        apps[public(pin.version)].append(pin.app)

    def on(version: str) -> str:
        verb = "are" if apps[version][1:] else "is"
        return f"{messages.series(apps[version], most=3)} {verb} on {project.name} {version}"

    is_list = intent.type is QuestionType.LIST
    asked = list(apps)[: 1 if is_list else _MOST_VERSIONS]
    replies = {
        version: _from_version(context, intent, project, version, run)
        if is_list
        else run(replace(intent, user_version=version))
        for version in asked
    }
    # The app that is worst off leads, so that "yes" is never said while one of them lacks it.
    lead = min(replies, key=lambda version: (False, None, True).index(replies[version].included))
    others = [f"{on(v)}. {replies[v].headline}" if v in replies else on(v) for v in apps if v != lead]
    assumed = [app for app in context.dependencies.apps() if any(pin.app == app.name for pin in pins)]
    reply = replies[lead]
    stale = [
        each for each in map(messages.sentence, advisory_words.unread(assumed)) if each not in reply.remarks
    ]
    reply = replace(
        reply,
        headline=f"{on(lead)}. {reply.headline}",
        remarks=(*others, *reply.remarks, *stale),
        featured_remarks=len(others) + reply.featured_remarks,
    )
    ecosystems = [pin.package.ecosystem if pin.package else None for pin in pins]
    gaps = advisory_words.gaps(context.dependencies.apps(), ecosystems)
    if intent.type is QuestionType.VULNERABLE or any(map(_ADVISORY.match, intent.refs)):
        return advisory_answers.doubted(reply, gaps)
    return replace(reply, remarks=(*reply.remarks, *map(messages.sentence, gaps)))


def _from_version(
    context: Context, intent: Intent, project: StoredProject, version: str, run: Callable[[Intent], Answer]
) -> Answer:
    timeline = context.timeline(project)
    latest = timeline.latest()
    series = timeline.series(intent.version) if intent.version and intent.version.endswith(".x") else []
    target = (series[-1].version if series else intent.version or intent.until) or (latest and latest.version)
    if target and timeline.position(target) <= timeline.position(version):
        if intent.version or intent.until:
            return Answer(
                context.question, Verdict.ANSWER, f"That is not older than {target}, so it is no upgrade"
            )
        newer = [
            each.latest
            for _, each in context.dependencies.ranked(context.dependencies.uses_of(project))
            if each.behind
        ]
        if newer:
            headline = f"The package index has {newer[0]}, but I hold no notes after {target}"
            return Answer(context.question, Verdict.MAYBE, headline)
        return Answer(
            context.question, Verdict.ANSWER, "I hold no later release", releases=(latest,) if latest else ()
        )
    return run(replace(intent, since=version, until=intent.version or intent.until, version=None, newest=0))


def _unheard_advisory(context: Context, intent: Intent, plain: Answer) -> Answer:
    """Every pin was asked about, so an advisory that is not held affected none of them then."""
    ids = [ref for ref in intent.refs if _ADVISORY.match(ref)]
    times = (
        [each.checked_at for _, each in context.dependencies.standings() if each.checked_at] if ids else []
    )
    if not times or context.dependencies.hides_packages:
        return plain
    apps = context.dependencies.apps()
    names = messages.series(app.name for app in apps)
    doubts = advisory_words.doubts(apps, min(times), context.today) + advisory_words.gaps(apps)
    return Answer(
        context.question,
        Verdict.MAYBE,
        f"OSV lists {messages.series(ids, 'or')} against no version that I checked for {names}",
        remarks=(
            "It may be too new to be listed, or be about something that no lock file holds",
            *map(messages.sentence, doubts),
            advisory_words.checked(min(times)),
        ),
    )
