"""From a question to an Answer: read it, and hand its query to the handler of that type."""

import re
import textwrap
from dataclasses import replace

from knowledge import starter
from knowledge.answers import changes, code
from knowledge.answers.handlers import run
from knowledge.dependencies.plan_types import PlanGroup
from knowledge.findings import Doubt, Why
from knowledge.query import (
    Bumps,
    Changes,
    Chat,
    EndOfLife,
    Exposure,
    OneThing,
    OurVersions,
    Query,
    SafeStep,
    Talk,
    WhatToUpgrade,
)
from knowledge.questions import stored
from knowledge.questions.app_mentions import take_apps, with_app_marked
from knowledge.questions.bumps import read_bumps
from knowledge.questions.code_questions import about_code
from knowledge.questions.decisions import as_end_of_life, asks_by_severity, follow_decision
from knowledge.questions.follow_ups import Turn, follow, version_in
from knowledge.questions.parser import SEARCH_ALL, Reading, read_question
from knowledge.questions.project_mentions import find_project
from knowledge.questions.two_questions import split_questions
from knowledge.resolve.context import Context
from knowledge.resolve.projects import with_component
from knowledge.store.projects import name_key
from knowledge.types import Answer, Choice, Kind
from knowledge.wording import choices, reply, unresolved
from knowledge.wording.reply import Reply, nothing

_LONGEST_LABEL = 60
# How a plan's group is asked for where there are no buttons: "upgrade Kiln from 1.0 to 2.0 [removed]"
_TYPED_GROUP = re.compile(rf"\[({'|'.join(PlanGroup)})\]\s*\Z")


def answer(context: Context, project: str | None = None, previous: str = "", chosen: str = "") -> Answer:
    """`chosen` is the query of a choice, which is run without reading the question."""
    question = context.question
    if not context.directory.projects:
        return reply.answer(nothing("I hold no notes that I can show here"), question)
    if project and not (given := find_project(project, context.directory)):
        declined = unresolved.unknown_project(context, project, lambda text: read(context, text).query)
        return reply.answer(declined, question)
    project = given.name if project and given else None
    if chosen and (query := stored.decode(chosen)):
        query = _limited(query, project)
        return finished(context, query, _reply(context, query), previous)
    first, second = question, ""
    if not read_bumps(question):
        first, second = split_questions(question, lambda text: read(context, text, project))
    reading = read(context, first, project, previous)
    query, said = reading.query, _reply(context, reading.query)
    # A follow-up such as "and 2.6?" is unclear only by itself, and the model would see nothing else.
    is_unclear = said.decision.doubts_reading and not previous
    if is_unclear and (advised := context.adviser.reread(context, reading)):
        query = _limited(replace(advised, apps=query.apps, is_advised=True), project)
        said = _reply(context, query)
    is_of_fixes = isinstance(query, Changes) and Kind.SECURITY in query.kinds
    is_of_flaws = is_of_fixes or isinstance(query, Exposure | SafeStep)
    if is_of_flaws and said.decision.included is not True and asks_by_severity(first):
        said = said.within(said.decision.noting([Doubt(Why.NOT_BY_SEVERITY)]))
    return finished(context, query, said, previous, second, project)


def read(context: Context, text: str, project: str | None = None, previous: str = "") -> Reading:
    """The text's query in this conversation."""
    names = [app.name for app in context.dependencies.apps()]
    named, text = take_apps(asked := text, names, context.directory, context.index)
    text, group = (text[: found.start()], found[1]) if (found := _TYPED_GROUP.search(text)) else (text, None)
    directory = context.directory.only(project) if project else context.directory
    reading = read_question(text, directory, context.index, context.today)
    query = reading.query
    query = replace(query, plan_group=group) if group and isinstance(query, Changes) else query
    exact = _limited(about_code(query, reading.phrase), project)
    query = exact if not text.startswith(SEARCH_ALL) and code.knows(context, exact) else query
    # In "what's new in cli?" the name may be a part of a project, and then it is the topic.
    if project or with_component(context, query.unknown_project):
        query = replace(query, unknown_project="")
    if not named and (marked := with_app_marked(asked, query.unknown_project, names)):
        return read(context, marked, project, previous)
    last = Turn.recall(previous) if previous else None
    if last and _can_see(context, last.query) and Bumps not in (type(query), type(last.query)):
        query = follow_decision(reading.phrase, query, last) or follow(reading.phrase, query, last)
    # With one project and no app, "is Python 3.9 still supported?" asks what that project runs on.
    if (ending := as_end_of_life(query, reading.phrase)) and not project:
        is_open = names or context.directory.projects[1:]
        query = ending if is_open and context.dependencies.dates.named(ending.name) else query
    query = replace(query, apps=named) if named else query
    return Reading(_limited(query, project), reading.phrase, reading.text)


def _reply(context: Context, query: Query) -> Reply:
    if not _can_see(context, query):
        return nothing("That is about something that I cannot show here")
    if query.apps:
        context = replace(context, dependencies=context.dependencies.only(*query.apps))
    refs = query.subject.refs if isinstance(query, OneThing) else ()
    is_known = not query.unknown_project or context.dependencies.flaws_named(refs)
    if context.dependencies.apps():
        from knowledge.answers import ours  # it imports most of the handlers

        if is_known or ours.knows_package(context, query):
            return ours.answer(context, query)
    elif is_known:
        return run(context, query)
    if isinstance(query, OneThing) and not refs and (guess := changes.as_part_of_another(context, query)):
        return guess
    return unresolved.unknown_project(context, query.unknown_project, lambda text: read(context, text).query)


def finished(
    context: Context,
    query: Query,
    said: Reply,
    previous: str = "",
    second: str = "",
    project: str | None = None,
) -> Answer:
    if not _can_see(context, query) or (isinstance(query, Chat) and query.talk is not Talk.PROJECTS):
        return reply.answer(said, context.question, context=previous)
    turn = str(_turn(query, said))
    offers = [_offer(context, second, project, turn)] if second else []
    is_restated = starter.is_in_use(context.directory) and _is_from_notes(context, query, said)
    return reply.answer(said, context.question, query, turn, offers, is_restated=is_restated)


def _is_from_notes(context: Context, query: Query, said: Reply) -> bool:
    """What is said of apps, their advisories and ends of life is not."""
    if isinstance(query, EndOfLife) or query.unknown_project:
        return False
    is_of_apps = query.about_us or isinstance(query, OurVersions | WhatToUpgrade)
    is_of_notes = said.quotes or said.releases or query.projects or isinstance(query, Chat)
    return bool(is_of_notes) or not (is_of_apps or context.dependencies.apps())


def _turn(query: Query, said: Reply) -> Turn:
    is_named = said.decision.is_sure or said.decision.likely or said.is_listing or not said.quotes
    release = said.releases[0] if is_named and len({each.project for each in said.releases}) == 1 else None
    query = replace(query, projects=(release.project,)) if release and not query.projects else query
    query = replace(query, plan_group="", rival=None) if isinstance(query, Changes) else query
    component = said.quotes[0].entry.component if said.quotes else None
    return Turn(query, release.version if release else None, component)


def _offer(context: Context, second: str, project: str | None, previous: str) -> Choice:
    """The second of two questions, with whatever it takes from the first put before it."""
    query, alone = read(context, second, project, previous).query, read(context, second).query
    version = version_in(query) or ""
    setting = " ".join([*query.projects[: not alone.projects], version * (version not in second)]).strip()
    label = textwrap.shorten(second[0].upper() + second[1:], _LONGEST_LABEL, placeholder="…")
    return choices.offer(label, f"{setting}: {second}" if setting else second, query)


def _can_see(context: Context, query: Query) -> bool:
    is_app_shown = not query.apps or {app.name for app in context.dependencies.apps()} >= set(query.apps)
    return is_app_shown and all(name_key(name) in context.directory.by_key for name in query.projects)


def _limited(query: Query, project: str | None) -> Query:
    return replace(query, projects=(project,), unknown_project="") if project else query
