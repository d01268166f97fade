"""The JSON that scripts and MCP clients depend on. Keys may be added, and none removed or renamed.

A key holds the attribute of its name, unless it is annotated with another attribute or with a function.
"""

from functools import cache
from operator import attrgetter
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints

import msgspec
from typing_extensions import TypedDict, is_typeddict  # MCP refuses the standard one before Python 3.12

from bot.text import timestamp
from knowledge import Dependencies, Kind, Lock, Origin, Verdict, describe_gap

Json = dict[str, Any]


class Release(TypedDict):
    project: str
    version: str | None
    date: str | None


class Entry(TypedDict):
    kind: Kind
    component: str | None
    text: str
    refs: list[str]
    origin: Origin


class ReleaseNotes(TypedDict):
    version: str | None
    date: str | None
    prerelease: bool
    yanked: bool
    planned: bool
    entries: list[Entry]


class Quote(TypedDict):
    project: Annotated[str, "release.project"]
    version: Annotated[str | None, "release.version"]
    date: Annotated[str | None, "release.date"]
    kind: Annotated[Kind, "entry.kind"]
    component: Annotated[str | None, "entry.component"]
    text: Annotated[str, "entry.text"]
    refs: Annotated[list[str], "entry.refs"]
    origin: Annotated[Origin, "entry.origin"]
    url: Annotated[str | None, lambda quote: quote.entry.url or quote.release.url]
    is_cut: NotRequired[bool]


class Sequel(TypedDict):
    headline: str
    entry: Annotated[Quote, "quote"]


class Choice(TypedDict):
    label: str
    question: str


class Answer(TypedDict):
    question: str
    verdict: Verdict
    likely: bool
    headline: str
    included: bool | None
    releases: list[Release]
    entries: Annotated[list[Quote], "quotes"]
    remarks: list[str]
    sequels: list[Sequel]
    choices: list[Choice]


class Advisory(TypedDict):
    id: str
    aliases: list[str]
    fixed_in: str | None
    summary: str
    severity: str | None
    url: str
    malware: Annotated[bool, "is_malware"]


class CodeUse(TypedDict):
    name: str
    path: str
    line: int


_Move = TypedDict(
    "_Move", {"from": Annotated[str | None, "move.since"], "to": Annotated[str | None, "move.until"]}
)


class Change(_Move):
    ecosystem: Annotated[str, "move.locked.package.ecosystem"]
    name: Annotated[str, "move.locked.package.name"]
    direct: Annotated[bool, "move.locked.direct"]
    project: str | None
    breaking: Annotated[int | None, lambda change: None if change.breaking is None else len(change.breaking)]
    advisories_fixed: Annotated[list[Advisory] | None, "fixed"]
    advisories_introduced: Annotated[list[Advisory] | None, "introduced"]
    advisories_remaining: Annotated[list[Advisory], "remaining"]
    quiet: Annotated[bool, lambda change: change.is_clear and not change.used]
    malicious: Annotated[bool, "is_malicious"]
    warning: Annotated[str | None, lambda change: change.warning or None]
    unmet: list[str]
    entries: Annotated[list[Quote], lambda change: change.breaking or ()]
    uses: Annotated[list[CodeUse], lambda change: [use for item in change.used for use in item.uses]]
    not_checked: Annotated[list[str], "doubts"]


class Review(TypedDict):
    verdict: Annotated[Verdict, "decision.verdict"]
    headline: str
    changes: list[Change]
    not_checked: Annotated[list[str], "gaps"]
    remarks: list[str]


class PlanItem(TypedDict):
    group: str
    title: Annotated[str | None, lambda item: item.title or None]
    entry: Annotated[Quote | None, "quote"]
    note: Annotated[str | None, lambda item: item.quote and item.quote.note]
    advisory: Advisory | None
    names: list[str]


class Plan(TypedDict):
    project: str
    from_version: Annotated[str, "since"]
    to_version: Annotated[str, "until"]
    apps: list[str]
    releases: int
    blockers: list[str]
    guide: str | None
    not_covered: Annotated[list[str], "gaps"]
    remarks: list[str]
    other_entries: int
    items: list[PlanItem]


class LockedPackage(TypedDict):
    ecosystem: Annotated[str, "package.ecosystem"]
    name: Annotated[str, "package.name"]
    version: str | None
    direct: bool
    app: str
    from_index: Annotated[bool, lambda locked: locked.from_index or bool(locked.registry)]
    registry: str | None
    marker: str | None


class Life(TypedDict):
    line: str
    date: Annotated[str | None, "ends"]
    past: Annotated[bool, "is_over"]


class Dependency(TypedDict):
    ecosystem: str | None
    name: str
    version: str | None
    direct: bool
    app: str
    project: str | None
    problem: str | None
    latest: str | None
    yanked: bool
    deprecated: bool
    unlisted: Annotated[bool, "is_unlisted"]
    quarantined: bool
    index_failing_since: Annotated[str | None, lambda each: timestamp(each.index_failing_since)]
    moved_to: str | None
    behind: int | None
    breaking: int | None
    releases_without_notes: Annotated[int, "without_notes"]
    advisories: list[Advisory] | None
    disputed: list[Advisory]
    fixed_in: str | None
    fixes_only_in_notes: Annotated[int, "noted_fixes"]
    fixes_on_later_lines: Annotated[int, "unsure_fixes"]
    safe_step: str | None
    end_of_life: Annotated[Life | None, "life"]
    advisories_checked: Annotated[str | None, lambda each: timestamp(each.checked_at)]


class Gap(TypedDict):
    reason: str
    where: str
    count: Annotated[int | None, lambda gap: gap.count or None]
    text: Annotated[str, describe_gap]


class App(TypedDict):
    name: str
    address: str | None
    files: list[str]
    private: bool
    read: Annotated[str | None, lambda app: timestamp(app.read_at)]
    error: str | None
    advisories_error: str | None
    gaps: list[Gap]
    end_of_life: list[str]


def to_json(schema: Any, value: Any, **given: object) -> Any:
    """One of the engine's records, or a list, in the form of a class above. It lacks the `given` keys."""
    if value is None:
        return None
    if is_typeddict(schema):
        keys = _keys(schema)
        return {key: given[key] if key in given else to_json(kind, read(value)) for key, kind, read in keys}
    if get_origin(schema) is list:
        return [to_json(get_args(schema)[0], each) for each in value]
    if get_origin(schema) in (Union, UnionType):
        return to_json(get_args(schema)[0], value)
    return msgspec.to_builtins(value)


def answer_json(answer: object) -> Json:
    return dict(to_json(Answer, answer))


def lock_json(app: str, lock: Lock) -> Json:
    listed = [(each.package, to_json(LockedPackage, each, app=app)) for each in lock.packages]
    return {
        "dependencies": [each for package, each in listed if not package.is_toolchain],
        "toolchains": [each for package, each in listed if package.is_toolchain],
        "files": lock.files,
        "gaps": to_json(list[Gap], lock.gaps),
    }


def status_json(dependencies: Dependencies) -> Json:
    apps = [
        to_json(App, app, end_of_life=dependencies.only(app.name).life_remarks())
        for app in dependencies.apps()
    ]
    return {"dependencies": to_json(list[Dependency], dependencies.status()), "apps": apps}


@cache
def _keys(schema: type) -> list[tuple[str, Any, Any]]:
    """Each required key, with its type and the function that reads its value."""
    keys = []
    for key, hint in get_type_hints(schema, include_extras=True).items():
        kind, source = get_args(hint) if get_origin(hint) is Annotated else (hint, key)
        if get_origin(hint) is not NotRequired:
            keys.append((key, kind, source if callable(source) else attrgetter(source)))
    return keys
