"""Joins relbot.yaml to the engine."""

from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.limits import ProjectLimits
from bot.config.schema import Config, DeclaredProject
from bot.store.renames import rename_project
from knowledge import KnowledgeBase, Project, Sources, name_key


def open_sources(kb: KnowledgeBase, settings: Settings, config: Config) -> Sources:
    """The followed sources, with those of relbot.yaml among them. Nothing is fetched."""
    sources = Sources(kb, config.forges)
    limits = ProjectLimits(kb, config, sources)
    if not config.projects:
        limits.remember()
        return sources
    with kb.database.write():
        _follow_renames(kb, sources, config)
        for project in config.projects:
            _declare_sources(sources, project, config)
        _declare_aliases(kb, config)
        _declare_histories(kb, sources, config)
        limits.remember()
    return sources


def _follow_renames(kb: KnowledgeBase, sources: Sources, config: Config) -> None:
    """An entry with a new name, whose sources a project has already, is that project's entry."""
    stored = _by_name_key(kb)
    with_entries = {stored[key].name for each in config.projects if (key := name_key(each.name)) in stored}
    for entry in config.projects:
        if name_key(entry.name) in stored:
            continue
        holders = _projects_with_its_sources(sources, entry, config) - with_entries
        if len(holders) != 1:
            continue
        (holder,) = holders
        with located(config.path, entry.line):
            if entry.is_named:
                rename_project(kb, holder, entry.name)
            else:  # a bare `owner/repo` asks for no particular name
                kb.add_project(holder, aliases=[entry.name])
        with_entries |= {holder, entry.name}


def _projects_with_its_sources(sources: Sources, entry: DeclaredProject, config: Config) -> set[str]:
    names: set[str] = set()
    for source in entry.sources:
        with located(config.path, source.line):
            names.update(
                sources.projects_with(source.address, file=config.path, tag_pattern=source.tag_pattern)
            )
    return names


def _declare_sources(sources: Sources, project: DeclaredProject, config: Config) -> None:
    path = config.path
    for source in project.sources:
        with located(path, source.line):
            sources.declare(source.address, project=project.name, tag_pattern=source.tag_pattern, file=path)


def _declare_aliases(kb: KnowledgeBase, config: Config) -> None:
    stored = _by_name_key(kb)
    for entry in config.projects:
        # An entry without sources describes a project that came some other way; it does not make one.
        if entry.aliases and (project := stored.get(name_key(entry.name))):
            with located(config.path, entry.line):
                kb.add_project(project.name, aliases=entry.aliases)


def _declare_histories(kb: KnowledgeBase, sources: Sources, config: Config) -> None:
    stored = _by_name_key(kb)
    for entry in config.projects:
        if not entry.history and (project := stored.get(name_key(entry.name))):
            sources.histories.declare_off(project.name)


def _by_name_key(kb: KnowledgeBase) -> dict[str, Project]:
    projects = [project for project in kb.projects() if not project.restated]
    return {name_key(name): project for project in projects for name in (project.name, *project.aliases)}
