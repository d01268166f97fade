"""Applies relbot.yaml as `relbot serve` does when it starts, looks at the result, and undoes it."""

from dataclasses import dataclass

from bot import visibility
from bot.announce.withheld import withheld
from bot.config import Config
from bot.config.environment import Settings
from bot.config.limits import Channels
from bot.config.schema import EVERYWHERE
from bot.doctor.findings import Finding, Level
from bot.services import Services
from bot.visibility import Audience
from knowledge import App, KnowledgeBase, Project, SourceStatus, series

_MOST_NAMED = 10


@dataclass(frozen=True)
class DryRun:
    config: Config
    findings: list[Finding]
    projects: list[Project]
    sources: list[SourceStatus]
    channels: dict[str, list[str]]  # that subscribe to something, each with what it loses if it is shared
    limits: dict[str, Channels]  # by project name
    apps: list[App]
    app_limits: dict[str, Channels]


def dry_run_config(kb: KnowledgeBase, settings: Settings) -> DryRun:
    with kb.database.write() as db:
        services = Services(kb, settings)
        config = services.config
        remarks = [f"{warning}. Check that subscription." for warning in services.declare_subscriptions()]
        projects = [project for project in kb.projects() if not project.restated]
        channels = {}
        for channel in sorted({each.channel for each in services.subscriptions.every()}):
            closed = services.visibility.hidden_in(channel) | services.visibility.apps_closed_in(channel)
            here = [
                each
                for each in services.subscriptions.in_channel(channel)
                if not (each.declared and each.target.name in closed)  # those have had their warning
            ]
            always = list(withheld(services.visibility, Audience.at(channel), here))
            remarks += [
                f"In {channel}: {each} Change them in {config.path}, or unsubscribe." for each in always
            ]
            if_shared = withheld(services.visibility, Audience.at(channel, lambda: True), here)
            channels[channel] = [each for each in if_shared if each not in always]
        internal = [
            name
            for name, each in services.visibility.projects().items()
            if each.level is visibility.Level.INTERNAL
        ]
        limits = dict(services.limits.channels())
        apps, app_limits = kb.dependencies().apps(), services.limits.apps.channels()
        sources = services.sources.statuses()
        db.conn.rollback()  # a running bot may have been started with another relbot.yaml
    remarks += [
        f"{config.path}, line {declared.line}: no project is called {declared.name}. Give it `sources`."
        for declared in config.projects
        if not any(map(declared.describes, projects))
    ]
    remarks += [
        f"{project.name} has no `channels` in {config.path}, but keeps an earlier limit or that of a project "
        f"with the same source. Give it `channels`; `channels: all` opens it."
        for project in projects
        if not project.private
        and EVERYWHERE not in limits[project.name]
        and not any(each.channels and each.describes(project) for each in config.projects)
    ]
    state = f"{config.path} is valid." if config.path.exists() else f"No {config.path}: the defaults apply."
    findings = [Finding(Level.OK, state), *(Finding(Level.WARNING, remark) for remark in remarks)]
    if internal:
        names = series(internal, most=_MOST_NAMED)
        findings.append(
            Finding(
                Level.OK,
                f"Not known to be public, and so kept from guests and shared channels: {names}. "
                "`public: true` opens a project.",
            )
        )
    return DryRun(config, findings, projects, sources, channels, limits, apps, app_limits)
