"""What the tools return: the commands' own JSON, cut into pages."""

import json
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Any, NotRequired, TypeVar, cast

from typing_extensions import TypedDict

from bot import serialize
from knowledge import Answer

# An agent reads all of a result, and clients refuse one that is much longer than these allow.
LONGEST_TEXT = 4_000  # characters of one entry
LONGEST_PAGE = 40_000  # characters of JSON
_MOST_BESIDE = 100  # releases, and remarks

Result = TypeVar("Result")


class Page(TypedDict):
    total: int
    next_offset: int | None


class AnswerResult(serialize.Answer):
    # Only where the entries take more than one page, so that any other is just as `relbot ask --json`.
    total: NotRequired[int]
    next_offset: NotRequired[int | None]


class SearchResult(Page):
    entries: list[serialize.Quote]


class PlanResult(serialize.Plan, Page):
    pass


class ReviewResult(serialize.Review, Page):
    pass


class StatusResult(Page):
    dependencies: list[serialize.Dependency]
    apps: list[serialize.App]
    remarks: list[str]


class LatestRelease(serialize.Release):
    url: str | None


class Project(TypedDict):
    name: str
    aliases: list[str]
    url: str | None
    private: bool
    is_example: Annotated[bool, "restated"]
    releases: int
    latest: LatestRelease | None


class ProjectsResult(Page):
    projects: list[Project]


def paged(schema: type[Result], result: serialize.Json, name: str, offset: int, limit: int) -> Result:
    """The result with one page of its list `name`: as many items as fit, and always the first."""
    page, total = _shortened(result | {name: result[name][offset : offset + limit]}), len(result[name])
    lengths = accumulate(len(json.dumps(item, ensure_ascii=False)) for item in page[name])
    del page[name][max(1, sum(length <= LONGEST_PAGE for length in lengths)) :]
    end = offset + len(page[name])
    return cast(Result, page | {"total": total, "next_offset": end if end < total else None})


def answer_result(answer: Answer, offset: int, limit: int, notices: Sequence[str] = ()) -> AnswerResult:
    whole, cuts = serialize.answer_json(answer), []
    for name in ("releases", "remarks"):
        if left_out := len(whole[name][_MOST_BESIDE:]):
            cuts.append(f"{left_out:,} more {name} are left out. Ask something narrower")
            del whole[name][_MOST_BESIDE:]
    whole["remarks"] += [*cuts, *notices]
    result = paged(AnswerResult, whole, "entries", offset, limit)
    if not offset and not result["next_offset"]:
        del result["total"], result["next_offset"]
    return result


def _shortened(value: Any) -> Any:
    """With each long entry cut, however deep it lies."""
    if isinstance(value, list):
        return list(map(_shortened, value))
    if not isinstance(value, dict):
        return value
    if len(value.get("text", "")) > LONGEST_TEXT:
        return value | {"text": f"{value['text'][:LONGEST_TEXT]}…", "is_cut": True}
    return {key: _shortened(each) for key, each in value.items()}
