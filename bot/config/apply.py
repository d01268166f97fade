"""Joins relbot.yaml to the engine."""

from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.schema import Config, DeclaredProject
from knowledge import KnowledgeBase, Sources


def open_sources(kb: KnowledgeBase, settings: Settings, config: Config) -> Sources:
    """The followed sources, with those of relbot.yaml among them. Nothing is fetched."""
    sources = Sources(kb, config.forges)
    if config.projects:
        with kb.database.write():
            for project in config.projects:
                _declare_sources(sources, project, settings)
                _declare_aliases(kb, project, settings)
    return sources


def _declare_sources(sources: Sources, project: DeclaredProject, settings: Settings) -> None:
    path = settings.config_path
    for source in project.sources:
        with located(path, source.line):
            sources.declare(source.address, project=project.name, tag_pattern=source.tag_pattern, file=path)


def _declare_aliases(kb: KnowledgeBase, project: DeclaredProject, settings: Settings) -> None:
    # An entry without sources describes a project that came some other way; it does not make one.
    for stored in kb.projects() if project.aliases else ():
        if project.describes(stored) and not stored.restated:
            with located(settings.config_path, project.line):
                kb.add_project(stored.name, aliases=project.aliases)
