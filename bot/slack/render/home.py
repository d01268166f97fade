"""The Home tab: what to upgrade, one person's subscriptions and watches, and the projects."""

from collections.abc import Collection, Sequence

from bot.chat.app_commands import caveats
from bot.chat.subscribing import delivery_problems, described, visible_subscriptions, withheld_here
from bot.chat.types import Button, Request
from bot.chat.watching import visible_watches
from bot.services import Services
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, cut, line, rich, run
from bot.slack.render.entries import text_runs
from bot.store.watches import Watch
from knowledge import Dependency, Project, Release

# Slack allows 100 blocks here.
_SUBSCRIPTIONS_SHOWN = 25
_UPGRADES_SHOWN = 10
_PROJECTS_SHOWN = 120
_FAILURES_SHOWN = 10


def home_blocks(services: Services, request: Request) -> list[Block]:
    hidden = services.visibility.hidden_from(request)
    examples = services.kb.example_questions(hidden)[:4]
    invitation = f"Ask me in the Messages tab, by @mention, or with `{request.prefix.strip()}`. For example:"
    return [
        blocks.header("Ask about release notes"),
        rich(line(text_runs(invitation)), blocks.bullets(run(cut(each, 200), "italic") for each in examples)),
        *_upgrades(services, request),
        blocks.header("Your subscriptions"),
        *_subscriptions(services, request),
        blocks.header("Your watches"),
        *_watches(visible_watches(services, request), request),
        *_projects(services, request, services.kb.projects(hidden)),
    ]


def _upgrades(services: Services, request: Request) -> list[Block]:
    dependencies = services.visibility.dependencies(request)
    if not (apps := dependencies.apps()):
        return []
    ranked = dependencies.status()
    pressing = [each for each in ranked if each.needs_attention]
    items = [_dependency(each, with_app=len(apps) > 1) for each in pressing[:_UPGRADES_SHOWN]]
    if left := len(pressing) - len(items):
        items.append(run(f"and {left:,} more. DM me “status” for all of them"))
    return [
        blocks.header("What to upgrade first"),
        rich(blocks.bullets(items) if items else line(run("Nothing is known to be behind or affected."))),
        *blocks.small_print(
            blocks.plain(" ".join(caveats(apps, ranked, services.clock(), dependencies.unchecked())))
        ),
    ]


def _dependency(dependency: Dependency, *, with_app: bool) -> list[Block]:
    name = run("⚠️ " * bool(dependency.advisories)) + run(
        cut(f"{dependency.name} {dependency.version or ''}", 100), "bold"
    )
    where = f" in {cut(dependency.app, 100)}" if with_app else ""
    return name + run(f"{where}: {cut('; '.join(dependency.findings), 300)}")


def _projects(services: Services, request: Request, projects: Sequence[Project]) -> list[Block]:
    shown = sorted(projects, key=lambda project: project.name.casefold())[:_PROJECTS_SHOWN]
    items = [_project(each, services.kb.latest(each.name)) for each in shown]
    if len(projects) > len(shown):
        items.append(
            run(f"and {len(projects) - len(shown):,} more. Ask “which projects do you know?” for all")
        )
    examples = "These are bundled examples. " if any(project.restated for project in projects) else ""
    return [
        blocks.header("Projects"),
        *(rich(blocks.bullets(page)) for page in blocks.in_pages(items)),
        # An error may name a path, a token's variable or an organisation's settings.
        *([] if request.outsider else _failures(services, {project.name for project in projects})),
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
    if left := len(items[_FAILURES_SHOWN:]):
        items[_FAILURES_SHOWN:] = [run(f"and {left:,} more")]
    return [rich(line(run("⚠️ Failing sources", "bold")), blocks.bullets(items))] if items else []


def _subscriptions(services: Services, request: Request) -> list[Block]:
    mine = visible_subscriptions(services, request)
    rows = [
        _row(
            described(each),
            None if each.declared else Button("Unsubscribe", f"unsubscribe {each.target.typed}"),
        )
        for each in mine[:_SUBSCRIPTIONS_SHOWN]
    ]
    hint = f"Get new releases by DM: {request.prefix}subscribe me to <project>"
    if left := len(mine) - len(rows):
        hint = f"and {left:,} more. DM me “subscriptions” for all of them"
    troubles = [*delivery_problems(services, request.user)[:3], *withheld_here(services, request)]
    problems = [rich(line(text_runs(f"⚠️ {each}"))) for each in troubles]
    return [*problems, *rows, *blocks.small_print(blocks.plain(hint))]


def _watches(watches: Sequence[Watch], request: Request) -> list[Block]:
    rows = [_row(each.description, Button("Stop watching", f"unwatch {each.handle}")) for each in watches]
    hint = f"Get a DM when a new release mentions something: {request.prefix}watch <words>"
    return rows + blocks.small_print(blocks.plain(hint))


def _row(text: str, button: Button | None) -> Block:
    accessory = {"accessory": blocks.button(button.label, "say", button.command)} if button else {}
    return {"type": "section", "text": blocks.plain(text), **accessory}
