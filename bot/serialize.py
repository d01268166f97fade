"""The JSON that scripts depend on. Keys may be added, and none removed or renamed."""

from typing import Any

from knowledge import Answer, Entry, Notes, Quote, Release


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
