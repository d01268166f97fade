"""Declares the projects and apps of relbot.yaml to the engine. Nothing is fetched."""

from bot.config.fields import located
from bot.config.schema import Config
from bot.store.names import Names
from bot.store.targets import Scope
from knowledge import KnowledgeBase, Project, Sources, Tracker, name_key


def declare_projects(kb: KnowledgeBase, sources: Sources, config: Config) -> None:
    path = config.path
    _follow_renames(kb, sources, config)
    for entry in config.projects:
        for source in entry.sources:
            with located(path, source.line):
                sources.declare(source.address, project=entry.name, tag_pattern=source.tag_pattern, file=path)
    stored = _by_name_key(kb)
    # An entry without sources describes a project that came some other way; it does not make one.
    for entry in (entry for entry in config.projects if entry.key in stored):
        if entry.aliases:
            with located(path, entry.line):
                kb.add_project(stored[entry.key].name, aliases=entry.aliases)
        if not entry.history:
            sources.histories.declare_off(stored[entry.key].name)


def declare_apps(kb: KnowledgeBase, tracker: Tracker, config: Config) -> list[str]:
    """Returns a remark on each pin that ends."""
    _follow_app_renames(kb, tracker, config)
    # An entry with neither describes an app that `relbot track` makes; it does not make one.
    entries, remarks = {app.key: app for app in config.apps if app.track or app.pins}, []
    for app in entries.values():
        with located(config.path, app.line):
            remarks += tracker.declare(
                app.name, app.track, file=config.path, follow_all=app.all, pins=app.pins
            )
    for other in kb.dependencies().apps():
        if name_key(other.name) not in entries:  # it loses any pins that the file once gave it
            remarks += tracker.declare(other.name, file=config.path)
    return remarks


def _follow_renames(kb: KnowledgeBase, sources: Sources, config: Config) -> None:
    """An entry with a new name, whose sources a project has already, is that project's entry."""
    stored = _by_name_key(kb)
    with_entries = {stored[entry.key].name for entry in config.projects if entry.key in stored}
    for entry in (entry for entry in config.projects if entry.key not in stored):
        holders = set()
        for each in entry.sources:
            with located(config.path, each.line):
                holders |= {
                    *sources.projects_with(each.address, file=config.path, tag_pattern=each.tag_pattern)
                }
        if len(holders - with_entries) != 1:
            continue
        (holder,) = holders - with_entries
        with located(config.path, entry.line):
            if entry.is_named:
                kb.rename_project(holder, entry.name)
                Names(kb).rename(Scope.PROJECT, holder, entry.name)
            else:  # a bare `owner/repo` asks for no particular name
                kb.add_project(holder, aliases=[entry.name])
        with_entries |= {holder, entry.name}


def _follow_app_renames(kb: KnowledgeBase, tracker: Tracker, config: Config) -> None:
    """An entry with a new name, whose files an app without an entry has already, is that app's entry."""
    with_entries = {entry.key for entry in config.apps}
    stored = {name_key(app.name) for app in kb.dependencies().apps()}
    for entry in config.apps:
        if entry.track and entry.key not in stored:
            with located(config.path, entry.line):
                holders = tracker.apps_at(entry.track, config.path)
                holders = [name for name in holders if name_key(name) not in with_entries]
                if len(holders) == 1:
                    tracker.rename(holders[0], entry.name)
                    Names(kb).rename(Scope.APP, holders[0], entry.name)


def _by_name_key(kb: KnowledgeBase) -> dict[str, Project]:
    projects = [project for project in kb.projects() if not project.restated]
    return {name_key(name): project for project in projects for name in (project.name, *project.aliases)}
