"""A strict OSV on loopback.

with LocalOsv() as osv:
    osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0", aliases=["CVE-2025-1234"])
    osv.page_size = 2     # results come in pages, the first of which holds only a token
"""

import json

from packaging.version import Version

from knowledge.dependencies.types import Ecosystem
from tests.fakes.loopback import LoopbackServer, Reply

ECOSYSTEMS = ("PyPI", "npm", "Go", Ecosystem.CARGO.rules.osv, "RubyGems", "Maven", "NuGet", "Packagist")


class LocalOsv(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.records = {}
        self.page_size = 1000
        self._edits = 0

    def advise(self, id, package, *, introduced="0", fixed=None, events=None, ecosystem="PyPI", **fields):
        events = events or [{"introduced": introduced}, *([{"fixed": fixed}] if fixed else [])]
        ranges = [
            {
                "type": "GIT",
                "repo": "https://forge.test/a/b",
                "events": [{"introduced": "0"}, {"fixed": "9f2c"}],
            },
            {"type": "ECOSYSTEM" if ecosystem == "PyPI" else "SEMVER", "events": events},
        ]
        affected = [{"package": {"ecosystem": ecosystem, "name": package}, "ranges": ranges}]
        self.records[id] = {"id": id, "summary": "The latch opens from outside", "affected": affected}
        self.edit(id, **fields)

    def condemn(self, id, package, versions, *, ecosystem="PyPI"):
        """As records of malware are: a list of versions, and no range."""
        affected = [{"package": {"ecosystem": ecosystem, "name": package}, "versions": versions}]
        self.records[id] = {"id": id, "summary": f"Malicious code in {package}", "affected": affected}
        self.edit(id)

    def edit(self, id, **fields):
        self._edits += 1
        self.records[id] |= fields | {"modified": f"2025-05-02T00:00:00.{self._edits:06}789Z"}

    def queries(self):
        """Every query that has come in a batch."""
        batches = [json.loads(each.body) for each in self.requests if each.path == "/v1/querybatch"]
        return [query for batch in batches for query in batch["queries"]]

    def route(self, request):
        if request.method == "GET" and request.path.startswith("/v1/vulns/"):
            record = self.records.get(request.path.removeprefix("/v1/vulns/"))
            return Reply(200, record) if record else Reply(404, {"code": 5, "message": "Bug not found."})
        if request.method != "POST" or request.path not in ("/v1/query", "/v1/querybatch"):
            return Reply(404)
        body = json.loads(request.body)
        queries = body["queries"] if request.path.endswith("batch") else [body]
        if len(queries) > 1000 or not all(map(_is_valid, queries)):
            return Reply(400, {"code": 3, "message": "Invalid query."})
        pages = list(map(self._page, queries))
        return Reply(200, {"results": list(map(_brief, pages))} if "queries" in body else pages[0])

    def _page(self, query):
        found = [record for record in self.records.values() if _matches(record, query)]
        if len(found) <= self.page_size:
            return {"vulns": found} if found else {}
        if "page_token" not in query:
            return {"next_page_token": "0"}
        start, end = int(query["page_token"]), int(query["page_token"]) + self.page_size
        return {"vulns": found[start:end]} | ({"next_page_token": str(end)} if found[end:] else {})


def _is_valid(query):
    is_complete = (
        set(query["package"]) == {"name", "ecosystem"} and query["package"]["ecosystem"] in ECOSYSTEMS
    )
    return is_complete and set(query) <= {"package", "version", "page_token"} and all(query.values())


def _brief(page):
    """A batch gives only ids, and times to the microsecond."""
    vulns = [{"id": each["id"], "modified": each["modified"][:26] + "Z"} for each in page.get("vulns", ())]
    return page | {"vulns": vulns} if vulns else page


def _matches(record, query):
    affected = record["affected"][0]
    if record.get("withdrawn") or affected["package"] != query["package"]:
        return False
    if "version" not in query:
        return True
    if "ranges" not in affected:
        return query["version"] in affected["versions"]
    version, is_affected = Version(query["version"]), False
    for event in affected["ranges"][-1]["events"]:  # they are given in order
        ((kind, at),) = event.items()
        if version > Version(at) or (version == Version(at) and kind != "last_affected"):
            is_affected = kind == "introduced"
    return is_affected
