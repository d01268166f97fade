"""The JSON of `track` and `status`. Scripts depend on it: keys may be added, and none removed or renamed."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

from bot.serialize import advisories_json
from knowledge import App, AppGap, Dependency, Lock, describe_gap


def lock_json(app: str, lock: Lock) -> dict[str, Any]:
    listed = [
        {
            "ecosystem": each.package.ecosystem,
            "name": each.package.name,
            "version": each.version,
            "direct": each.direct,
            "app": app,
            "from_index": each.from_index or bool(each.registry),
            "registry": each.registry,
            "marker": each.marker,
        }
        for each in lock.packages
    ]
    toolchains = [each for each in listed if (each["ecosystem"], each["name"]) == ("go", "stdlib")]
    return {
        "dependencies": [each for each in listed if each not in toolchains],
        "toolchains": toolchains,
        "files": lock.files,
        "gaps": list(map(_gap, lock.gaps)),
    }


def status_json(
    apps: Sequence[App],
    dependencies: Sequence[Dependency],
    endings: Mapping[str, Sequence[str]] | None = None,
) -> dict[str, Any]:
    listed = [_app(app) | ({"end_of_life": endings[app.name]} if endings else {}) for app in apps]
    return {"dependencies": list(map(_dependency, dependencies)), "apps": listed}


def utc(seconds: float) -> dt.datetime:
    return dt.datetime.fromtimestamp(seconds, dt.UTC)


def _dependency(each: Dependency) -> dict[str, Any]:
    life = each.life
    return {
        "ecosystem": each.ecosystem,
        "name": each.name,
        "version": each.version,
        "direct": each.direct,
        "app": each.app,
        "project": each.project,
        "problem": each.problem,
        "latest": each.latest,
        "yanked": each.yanked,
        "deprecated": each.deprecated,
        "unlisted": each.is_unlisted,
        "quarantined": each.quarantined,
        "index_failing_since": _time(each.index_failing_since),
        "moved_to": each.moved_to,
        "behind": each.behind,
        "breaking": each.breaking,
        "releases_without_notes": each.without_notes,
        "advisories": advisories_json(each.advisories),
        "disputed": advisories_json(each.disputed),
        "fixed_in": each.fixed_in,
        "fixes_only_in_notes": each.noted_fixes,
        "fixes_on_later_lines": each.unsure_fixes,
        "safe_step": each.safe_step,
        "end_of_life": life
        and {"line": life.line, "date": life.ends and str(life.ends), "past": life.is_over},
        "advisories_checked": _time(each.checked_at),
    }


def _app(app: App) -> dict[str, Any]:
    return {
        "name": app.name,
        "address": app.address,
        "files": app.files,
        "private": app.private,
        "read": _time(app.read_at),
        "error": app.error,
        "advisories_error": app.advisories_error,
        "gaps": list(map(_gap, app.gaps)),
    }


def _gap(gap: AppGap) -> dict[str, Any]:
    return {"reason": gap.reason, "where": gap.where, "count": gap.count or None, "text": describe_gap(gap)}


def _time(seconds: float | None) -> str | None:
    return utc(seconds).isoformat(timespec="seconds") if seconds else None
