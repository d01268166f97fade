"""The JSON that scripts depend on. Keys may be added, and none removed or renamed."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from knowledge import Advisory, Answer, Entry, Notes, Quote, Release, Review, Reviewed


def answer_json(answer: Answer) -> dict[str, Any]:
    return {
        "question": answer.question,
        "verdict": answer.verdict,
        "likely": answer.likely,
        "headline": answer.headline,
        "included": answer.included,
        "releases": [release_json(release) for release in answer.releases],
        "entries": [quote_json(quote) for quote in answer.quotes],
        "remarks": answer.remarks,
        "sequels": [
            {"headline": sequel.headline, "entry": quote_json(sequel.quote)} for sequel in answer.sequels
        ],
        "choices": [{"label": choice.label, "question": choice.question} for choice in answer.choices],
    }


def notes_json(notes: Notes) -> dict[str, Any]:
    return {
        "releases": [
            {
                "version": release.version,
                "date": release.date and release.date.isoformat(),
                "prerelease": release.prerelease,
                "yanked": release.yanked,
                "planned": release.planned,
                "entries": [_entry(entry) for entry in release.entries],
            }
            for release in notes.releases
        ]
    }


def release_json(release: Release) -> dict[str, Any]:
    return {
        "project": release.project,
        "version": release.version,
        "date": release.date and release.date.isoformat(),
    }


def _entry(entry: Entry) -> dict[str, Any]:
    return {
        "kind": entry.kind,
        "component": entry.component,
        "text": entry.text,
        "refs": entry.refs,
        "origin": entry.origin,
    }


def quote_json(quote: Quote) -> dict[str, Any]:
    return release_json(quote.release) | _entry(quote.entry) | {"url": quote.entry.url or quote.release.url}


def review_json(review: Review) -> dict[str, Any]:
    return {
        "verdict": review.decision.verdict,
        "headline": review.headline,
        "changes": list(map(_change, review.changes)),
        "not_checked": review.gaps,
        "remarks": review.remarks,
    }


def _change(change: Reviewed) -> dict[str, Any]:
    locked = change.move.locked
    return {
        "ecosystem": locked.package.ecosystem,
        "name": locked.package.name,
        "from": change.move.since,
        "to": change.move.until,
        "direct": locked.direct,
        "project": change.project,
        "breaking": None if change.breaking is None else len(change.breaking),
        "advisories_fixed": advisories_json(change.fixed),
        "advisories_introduced": advisories_json(change.introduced),
        "advisories_remaining": advisories_json(change.remaining),
        "quiet": change.is_clear and not change.used,
        "malicious": change.is_malicious,
        "warning": change.warning or None,
        "unmet": change.unmet,
        "entries": list(map(quote_json, change.breaking or ())),
        "uses": [asdict(use) for item in change.used for use in item.uses],
        "not_checked": change.doubts,
    }


def advisories_json(advisories: Sequence[Advisory] | None) -> list[dict[str, Any]] | None:
    if advisories is None:
        return None
    return [
        {
            "id": each.id,
            "aliases": each.aliases,
            "fixed_in": each.fixed_in,
            "summary": each.summary,
            "severity": each.severity,
            "url": each.url,
            "malware": each.is_malware,
        }
        for each in advisories
    ]
