"""The Home tab: what to upgrade, one person's subscriptions and watches, and the projects."""

from bot.chat.apps import caveats
from bot.chat.requests import Request
from bot.chat.subscribing import delivery_problems, described, visible_subscriptions, withheld_here
from bot.chat.watching import visible_watches
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, cut, line, rich, run
from bot.slack.render.entries import text_runs
from knowledge import Dependency, Project, Release

# Slack allows 100 blocks here.
_SUBSCRIPTIONS_SHOWN = 25
_UPGRADES_SHOWN = 10
_PROJECTS_SHOWN = 120
_FAILURES_SHOWN = 10


def home_blocks(request: Request) -> list[Block]:
    examples = request.kb.example_questions(request.hidden)[:4]
    watches = visible_watches(request)
    invitation = f"Ask me in the Messages tab, by @mention, or with `{request.prefix.strip()}`. For example:"
    return [
        blocks.header("Ask about release notes"),
        rich(line(text_runs(invitation)), blocks.bullets(run(cut(each, 200), "italic") for each in examples)),
        *_upgrades(request),
        blocks.header("Your subscriptions"),
        *_subscriptions(request),
        blocks.header("Your watches"),
        *(_row(each.description, "Stop watching", f"unwatch {each.handle}") for each in watches),
        *blocks.note(f"Get a DM when a new release mentions something: {request.prefix}watch <words>"),
        blocks.header("Projects"),
        *_projects(request),
    ]


def _upgrades(request: Request) -> list[Block]:
    dependencies = request.dependencies
    if not (apps := dependencies.apps()):
        return []
    ranked = dependencies.status()
    pressing = [_dependency(each, with_app=len(apps) > 1) for each in ranked if each.needs_attention]
    items = [run(cut(each, 300)) for each in dependencies.life_remarks()[:_UPGRADES_SHOWN]]
    items += blocks.first_of(pressing, _UPGRADES_SHOWN, ". DM me “status” for all of them")
    quiet = f"Nothing {'that shows here ' * dependencies.hides_packages}is known to be behind or affected."
    return [
        blocks.header("What to upgrade first"),
        rich(blocks.bullets(items) if items else line(run(quiet))),
        *blocks.note(" ".join(caveats(dependencies, ranked, request.services.clock()))),
    ]


def _dependency(dependency: Dependency, *, with_app: bool) -> list[Block]:
    name = run(cut(f"{dependency.name} {dependency.version or ''}", 100), "bold")
    where = f" in {cut(dependency.app, 100)}" if with_app else ""
    findings = cut("; ".join(dependency.findings), 300)
    return run("⚠️ " if dependency.advisories else "") + name + run(f"{where}: {findings}")


def _projects(request: Request) -> list[Block]:
    projects = sorted(request.kb.projects(request.hidden), key=lambda project: project.name.casefold())
    items = [_project(each, request.kb.latest(each.name)) for each in projects[:_PROJECTS_SHOWN]]
    if left := len(projects) - len(items):
        items.append(run(f"and {left:,} more. Ask “which projects do you know?” for all"))
    examples = "These are bundled examples. " if any(project.restated for project in projects) else ""
    return [
        *(rich(blocks.bullets(page)) for page in blocks.in_pages(items)),
        # An error may name a path, a token's variable or an organisation's settings.
        *([] if request.outsider else _failures(request, {project.name for project in projects})),
        *blocks.note(f"{examples}Add a project with {request.prefix}follow owner/repo"),
    ]


def _project(project: Project, latest: Release | None) -> list[Block]:
    name = run(cut(project.name, 80), "bold")
    if not latest:
        return name + run(" · no releases yet")
    version = run(cut(latest.version or "unreleased", 40), url=latest.url)
    return name + run(" ") + version + run(f" · {latest.when}" if latest.when else "")


def _failures(request: Request, projects: set[str]) -> list[Block]:
    items = [
        run(f"{cut(status.project, 80)}: ", "bold") + text_runs(cut(status.last_error, 250))
        for status in request.services.sources.statuses()
        if status.active and status.last_error and status.project in projects
    ]
    return [blocks.titled("⚠️ Failing sources", blocks.first_of(items, _FAILURES_SHOWN))] if items else []


def _subscriptions(request: Request) -> list[Block]:
    mine = visible_subscriptions(request)
    rows = [
        _row(described(each), "" if each.declared else "Unsubscribe", f"unsubscribe {each.target.typed}")
        for each in mine[:_SUBSCRIPTIONS_SHOWN]
    ]
    hint = f"Get new releases by DM: {request.prefix}subscribe me to <project>"
    if left := len(mine) - len(rows):
        hint = f"and {left:,} more. DM me “subscriptions” for all of them"
    troubles = [*delivery_problems(request)[:3], *withheld_here(request)]
    problems = [rich(line(text_runs(f"⚠️ {each}"))) for each in troubles]
    return [*problems, *rows, *blocks.note(hint)]


def _row(text: str, label: str, command: str) -> Block:
    accessory = {"accessory": blocks.button(label, "say", command)} if label else {}
    return {"type": "section", "text": blocks.plain(text), **accessory}
