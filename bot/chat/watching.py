"""The chat commands for watches."""

from bot.chat.arguments import Fit
from bot.chat.requests import Button, Notice, Request
from bot.filters.rules import Filters
from bot.filters.words import watched_kinds
from bot.store.watches import Watch


def watch(request: Request, words: str) -> Notice:
    subject, _, name = words.removeprefix("for ").rpartition(" in ")
    if subject and (project := request.project_called(name)):
        return start_watch(request, subject, project.name)
    return start_watch(request, words.removeprefix("for "), None)


def start_watch(request: Request, words: str, project: str | None) -> Notice:
    request.require_member()
    request.refuse_dm_about(project)
    examples = any(each.restated for each in request.kb.projects())
    added = request.services.watches.add(request.user, words, None if examples else project)
    kinds = Filters(kinds=tuple(sorted(watched_kinds(added.words)))).selection
    return Notice(
        f"I'll DM you when a new release mentions {added.description}"
        + (f", or has any {kinds}." if kinds else "."),
        remark="No project is followed yet, so no release will arrive until one is." if examples else "",
        buttons=(Button("Stop watching", f"unwatch {added.handle}"),),
    )


def unwatch(request: Request, words: str) -> Notice:
    request.require_member()
    ended = [each for each in visible_watches(request) if each.is_called(words)]
    if not ended:
        return Notice(f"You have no such watch. `{request.prefix}watches` lists yours.")
    for each in ended:
        request.services.watches.remove(each)
    return Notice(f"No longer watching for {' or '.join(each.description for each in ended)}.")


def fits_watch(request: Request, words: str) -> Fit:
    is_known = " " not in words or any(each.is_called(words) for each in visible_watches(request))
    return Fit.COMMAND if is_known else Fit.DOUBTFUL


def watches(request: Request, words: str) -> Notice:
    request.require_slack()
    request.services.reconcile_projects()
    mine = visible_watches(request)
    if not mine:
        return Notice(f"You have no watches. Try `{request.prefix}watch <words>`.")
    return Notice(
        "I'll DM you when a new release mentions:",
        items=tuple(each.description for each in mine),
        buttons=tuple(Button(f"Stop: {each.words}", f"unwatch {each.handle}") for each in mine),
    )


def visible_watches(request: Request) -> list[Watch]:
    hidden = request.hidden
    return [each for each in request.services.watches.of(request.user) if each.project not in hidden]
