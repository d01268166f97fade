"""What the tools return: the commands' own JSON, typed for the client, and cut into pages."""

import json
from collections.abc import Sequence
from typing import Any, NotRequired, cast

from pydantic import with_config
from typing_extensions import TypedDict  # pydantic refuses the standard one before Python 3.12

from bot.serialize import answer_json, quote_json, review_json
from knowledge import Answer, Kind, Origin, PlanItem, Quote, Review, UpgradePlan, Verdict

# An agent reads all of a result, and clients refuse one that is much longer than these allow.
LONGEST_TEXT = 4_000  # characters of one entry
LONGEST_PAGE = 40_000  # characters of JSON
_MOST_BESIDE = 100  # releases, and remarks
_MOST_OF_A_CHANGE = 8  # entries; `breaking` counts them all

Json = dict[str, Any]
open_ended = with_config(extra="allow")  # the commands' JSON may gain keys


class Page(TypedDict):
    total: int
    next_offset: int | None


@open_ended
class ReleaseResult(TypedDict):
    project: str
    version: str | None
    date: str | None


@open_ended
class EntryResult(ReleaseResult):
    kind: Kind
    component: str | None
    text: str
    refs: list[str]
    origin: Origin
    url: str | None
    is_cut: NotRequired[bool]


class SequelResult(TypedDict):
    headline: str
    entry: EntryResult


@open_ended
class ChoiceResult(TypedDict):
    label: str
    question: str


@open_ended
class AnswerResult(TypedDict):
    question: str
    verdict: Verdict
    likely: bool
    headline: str
    included: bool | None
    releases: list[ReleaseResult]
    entries: list[EntryResult]
    remarks: list[str]
    sequels: list[SequelResult]
    choices: list[ChoiceResult]
    # Only where the entries take more than one page, so that any other is just as `relbot ask --json`.
    total: NotRequired[int]
    next_offset: NotRequired[int | None]


class SearchResult(Page):
    entries: list[EntryResult]


@open_ended
class AdvisoryResult(TypedDict):
    id: str
    aliases: list[str]
    fixed_in: str | None
    summary: str
    severity: str | None
    url: str


class PlanItemResult(TypedDict):
    group: str
    title: str | None
    entry: EntryResult | None
    note: str | None
    advisory: AdvisoryResult | None
    names: list[str]


class PlanResult(Page):
    project: str
    from_version: str
    to_version: str
    apps: list[str]
    releases: int
    blockers: list[str]
    guide: str | None
    not_covered: list[str]
    remarks: list[str]
    other_entries: int
    items: list[PlanItemResult]


@open_ended
class DependencyResult(TypedDict):
    ecosystem: str | None
    name: str
    version: str | None
    direct: bool
    app: str
    project: str | None
    latest: str | None
    behind: int | None
    breaking: int | None
    advisories: list[AdvisoryResult] | None


@open_ended
class AppResult(TypedDict):
    name: str
    read: str | None
    error: str | None
    advisories_error: str | None


class StatusResult(Page):
    dependencies: list[DependencyResult]
    apps: list[AppResult]
    remarks: list[str]


@open_ended
class ChangeResult(TypedDict):  # with `from` and `to`, of which the first cannot be a field's name
    name: str
    quiet: bool
    breaking: int | None
    advisories_fixed: list[AdvisoryResult] | None
    advisories_introduced: list[AdvisoryResult] | None
    unmet: list[str]
    entries: list[EntryResult]
    not_checked: list[str]


class ReviewResult(Page):
    verdict: Verdict
    headline: str
    changes: list[ChangeResult]
    not_checked: list[str]
    remarks: list[str]


class ProjectResult(TypedDict):
    name: str
    aliases: list[str]
    url: str | None
    private: bool
    is_example: bool
    releases: int
    latest: ReleaseResult | None


class ProjectsResult(Page):
    projects: list[ProjectResult]


def page_of(name: str, items: Sequence[Json], offset: int, total: int) -> Json:
    """`items` start at `offset`. As many of them as fit, and always the first, go under `name`."""
    kept: list[Json] = []
    length = 0
    for item in items:
        length += len(json.dumps(item, ensure_ascii=False))
        if kept and length > LONGEST_PAGE:
            break
        kept.append(item)
    end = offset + len(kept)
    return {name: kept, "total": total, "next_offset": end if end < total else None}


def entries_page(quotes: Sequence[Quote], offset: int, limit: int) -> Json:
    return page_of("entries", list(map(_entry, quotes[offset : offset + limit])), offset, len(quotes))


def answer_result(answer: Answer, offset: int, limit: int, notices: Sequence[str] = ()) -> AnswerResult:
    result, page = answer_json(answer), entries_page(answer.quotes, offset, limit)
    result |= page if offset or page["next_offset"] else {"entries": page["entries"]}
    for sequel, told in zip(answer.sequels, result["sequels"], strict=True):
        told["entry"] = _entry(sequel.quote)
    cuts = []
    for name in ("releases", "remarks"):
        if left_out := len(result[name][_MOST_BESIDE:]):
            cuts.append(f"{left_out:,} more {name} are left out. Ask something narrower")
            result[name] = result[name][:_MOST_BESIDE]
    return cast(AnswerResult, result | {"remarks": [*result["remarks"], *cuts, *notices]})


def plan_result(plan: UpgradePlan, offset: int, limit: int) -> PlanResult:
    items = list(map(_plan_item, plan.items[offset : offset + limit]))
    whole = {
        "project": plan.project,
        "from_version": plan.since,
        "to_version": plan.until,
        "apps": plan.apps,
        "releases": plan.releases,
        "blockers": plan.blockers,
        "guide": plan.guide,
        "not_covered": plan.gaps,
        "remarks": plan.remarks,
        "other_entries": plan.other_entries,
    }
    return cast(PlanResult, whole | page_of("items", items, offset, len(plan.items)))


def review_result(review: Review, offset: int, limit: int) -> ReviewResult:
    result = review_json(review)
    changes = [
        told | {"entries": list(map(_entry, (change.breaking or ())[:_MOST_OF_A_CHANGE]))}
        for change, told in zip(review.changes, result["changes"], strict=True)
    ]
    return cast(
        ReviewResult, result | page_of("changes", changes[offset : offset + limit], offset, len(changes))
    )


def _plan_item(item: PlanItem) -> Json:
    keys = AdvisoryResult.__annotations__
    return {
        "group": item.group,
        "title": item.title or None,
        "entry": item.quote and _entry(item.quote),
        "note": item.quote and item.quote.note,
        "advisory": item.advisory and {key: getattr(item.advisory, key) for key in keys},
        "names": item.names,
    }


def _entry(quote: Quote) -> Json:
    entry = quote_json(quote)
    if len(entry["text"]) > LONGEST_TEXT:
        entry |= {"text": f"{entry['text'][:LONGEST_TEXT]}…", "is_cut": True}
    return entry
