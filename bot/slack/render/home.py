"""The Home tab: the followed projects, the state of their sources, and one person's watches."""

from collections.abc import Collection, Sequence

from bot.chat.types import Request
from bot.chat.watching import visible_watches
from bot.services import Services
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, cut, line, rich, run
from bot.slack.render.entries import text_runs
from bot.store.watches import Watch
from knowledge import Project, Release

_PROJECTS_SHOWN = 120


def home_blocks(services: Services, request: Request) -> list[Block]:
    hidden = services.visibility.hidden_from(request)
    examples = services.kb.example_questions(hidden)[:4]
    invitation = f"Ask me in the Messages tab, by @mention, or with `{request.prefix.strip()}`. For example:"
    return [
        blocks.header("Ask about release notes"),
        rich(line(text_runs(invitation)), blocks.bullets(run(cut(each, 200), "italic") for each in examples)),
        *_projects(services, request, services.kb.projects(hidden)),
        blocks.header("Your watches"),
        *_watches(visible_watches(services, request), request),
        *_problem(services, request),
    ]


def _projects(services: Services, request: Request, projects: Sequence[Project]) -> list[Block]:
    shown = sorted(projects, key=lambda project: project.name.casefold())[:_PROJECTS_SHOWN]
    items = [_project(each, services.kb.latest(each.name)) for each in shown]
    if len(projects) > len(shown):
        items.append(run(f"and {len(projects) - len(shown):,} more"))
    examples = "These are bundled examples. " if any(project.restated for project in projects) else ""
    return [
        blocks.header("Projects"),
        *(rich(blocks.bullets(page)) for page in blocks.in_pages(items)),
        *_failures(services, {project.name for project in projects}),
        *blocks.small_print(blocks.plain(f"{examples}Add a project with {request.prefix}follow owner/repo")),
    ]


def _project(project: Project, latest: Release | None) -> list[Block]:
    name = run(cut(project.name, 80), "bold")
    if not latest:
        return name + run(" · no releases yet")
    version = run(cut(latest.version or "unreleased", 40), url=latest.url)
    return name + run(" ") + version + run(f" · {latest.when}" if latest.when else "")


def _failures(services: Services, projects: Collection[str]) -> list[Block]:
    items = [
        run(f"{cut(status.project, 80)}: ", "bold") + text_runs(cut(status.last_error, 250))
        for status in services.sources.statuses()
        if status.active and status.last_error and status.project in projects
    ]
    return [rich(line(run("⚠️ Failing sources", "bold")), blocks.bullets(items[:10]))] if items else []


def _watches(watches: Sequence[Watch], request: Request) -> list[Block]:
    rows = [
        {
            "type": "section",
            "text": blocks.plain(watch.description),
            "accessory": blocks.button("Stop watching", "say", f"unwatch {watch.handle}"),
        }
        for watch in watches
    ]
    hint = f"Get a DM when a new release mentions something: {request.prefix}watch <words>"
    return rows + blocks.small_print(blocks.plain(hint))


def _problem(services: Services, request: Request) -> list[Block]:
    problem = services.outbox.problem(request.user)
    return [rich(line(text_runs(f"⚠️ DMs to you are paused. {problem}")))] if problem else []
