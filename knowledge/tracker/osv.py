"""Asks OSV which advisories affect which versions, a thousand at a time."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from msgspec.structs import replace

from knowledge.dependencies.advisory_table import Query
from knowledge.dependencies.ecosystems.registry import Server
from knowledge.dependencies.osv_records import ADVISORY_ID, Record
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Package
from knowledge.errors import SourceError
from knowledge.sources.responses import HttpStatusError, Request
from knowledge.tracker.run import Run, expecting

BATCH = 1000  # OSV's limit
MAX_PAGES = 50
PATIENCE = 60  # seconds. OSV may work on a batch for 35 before it answers
_MAX_REPLY_BYTES = 34_000_000  # OSV's own limit is 32 MiB
_MOST_SINGLE_FETCHES = 3  # for one package. With more to fetch, one query brings all of its records

Found = dict[str, str]  # when each advisory was last modified, by its id


class Osv:
    def __init__(self, run: Run, server: Server) -> None:
        self.run, self.server, self.table = run, server, run.tables.advisories

    def check(self, queries: Sequence[Query]) -> None:
        """Stores what it learns as it goes. A version counts as checked only once its records are stored."""
        refusals: list[HttpStatusError] = []
        for start in range(0, len(queries), BATCH):
            self.run.progress(f"advisories: {start:,} of {len(queries):,} packages")
            with expecting("OSV", self.server.url):
                found = self._ids(queries[start : start + BATCH])
                self._keep_withdrawn(found)
                refusals += self._store(found)
        if refusals:
            raise refusals[0]

    def _keep_withdrawn(self, found: Mapping[Query, Found]) -> None:
        """OSV stops listing a record that is withdrawn, while the notes go on citing it as a fix."""
        for query, before in self.table.checks().items():
            gone = set(before.advisory_ids) - set(found[query]) if query in found and not query[1] else ()
            for held in self.table.records(gone):
                with suppress(HttpStatusError):  # a refusal must not hide the new advisories
                    if (record := held if held.withdrawn else self._record(held.id)).withdrawn:
                        self.table.save_records([record])
                        found[query][record.id] = record.modified

    def _store(self, found: Mapping[Query, Found]) -> Iterator[HttpStatusError]:
        """One record that OSV will not give must not hide the other packages' advisories."""
        held, now = self.table.modified(), self.run.clock()
        waiting: defaultdict[Package, dict[Query, Found]] = defaultdict(dict)
        ready: dict[Query, Found] = {}
        for query, ids in found.items():
            (ready if ids.items() <= held.items() else waiting[query[0]])[query] = ids
        self.table.save_checks(ready, now)
        for package, results in waiting.items():
            self.run.progress(f"advisories: {package.name}")
            wanted = {e: time for ids in results.values() for e, time in ids.items() if held.get(e) != time}
            try:
                records = self._records(package, wanted)
            except HttpStatusError as refusal:
                yield refusal
                continue
            # A batch gives times more coarsely than a record does, so the batch's are the ones to compare.
            self.table.save_records([replace(each, modified=wanted[each.id]) for each in records])
            self.table.save_checks(results, now)
            held |= wanted

    def _ids(self, queries: Sequence[Query]) -> dict[Query, Found]:
        found: dict[Query, Found] = {query: {} for query in queries}
        tokens = dict.fromkeys(queries, "")
        for _ in range(MAX_PAGES):
            asked = [_as_query(query, token) for query, token in tokens.items()]
            results = self._post("querybatch", {"queries": asked})["results"]
            # Each result has its own token, and a page may hold nothing else.
            answered, tokens = list(zip(tokens, results, strict=True)), {}
            for query, result in answered:
                for each in result.get("vulns") or ():
                    found[query][_checked(each["id"])] = str(each.get("modified", ""))
                if token := result.get("next_page_token"):
                    tokens[query] = token
            if not tokens:
                return found
        raise SourceError(f"OSV's answer went on for more than {MAX_PAGES} pages.")

    def _records(self, package: Package, ids: Collection[str]) -> list[Record]:
        listed = self._all_records(package) if len(ids) > _MOST_SINGLE_FETCHES else ()
        records = {record.id: record for record in listed if record.id in ids}
        return [*records.values(), *map(self._record, sorted(set(ids) - records.keys()))]

    def _record(self, advisory_id: str) -> Record:
        url = f"{self.server.url}/v1/vulns/{quote(advisory_id, safe='')}"
        response = self.run.http.send(Request(url, limit=_MAX_REPLY_BYTES, login=self.server))
        return replace(Record.from_osv(json.loads(response.data)), id=advisory_id)

    def _all_records(self, package: Package) -> Iterator[Record]:
        token = ""
        for _ in range(MAX_PAGES):
            page = self._post("query", _as_query((package, ""), token))
            yield from map(Record.from_osv, page.get("vulns") or ())
            if not (token := page.get("next_page_token", "")):
                return

    def _post(self, route: str, body: object) -> dict[str, Any]:
        url = f"{self.server.url}/v1/{route}"
        request = Request(url, limit=_MAX_REPLY_BYTES, body=body, login=self.server, silence=PATIENCE)
        return dict(json.loads(self.run.http.send(request).data))


def _as_query(query: Query, token: str) -> dict[str, object]:
    package, version = query
    rules = package.rules
    fields = {"version": version if rules.keeps_build else public(version), "page_token": token}
    named = {"package": {"name": package.name, "ecosystem": rules.osv}}
    return {**named, **{key: value for key, value in fields.items() if value}}


def _checked(advisory_id: str) -> str:
    if not ADVISORY_ID.fullmatch(advisory_id):
        raise ValueError("not an id")
    return advisory_id
