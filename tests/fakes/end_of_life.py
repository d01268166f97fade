"""endoflife.date's API on loopback. It serves only the whole list, so asking for one product fails."""

from tests.fakes.loopback import LoopbackServer, Reply


class LocalEndOfLife(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.api_url = f"{self.url}/api/v1"
        self.products = {}

    def add(self, name, label, ends, *, aliases=(), category="lang", purl=None):
        """`ends` has for each line its last day, or True if it is over, or None."""
        self.products[name] = {
            "name": name,
            "label": label,
            "aliases": aliases,
            "category": category,
            "identifiers": [{"type": "purl", "id": purl}] if purl else [],
            "releases": [
                {"name": line, "isEol": end is True, "eolFrom": None if end is True else end, "latest": None}
                for line, end in ends.items()
            ],
        }

    def route(self, request):
        is_whole = request.path == "/api/v1/products/full"
        return Reply(200, {"result": list(self.products.values())}) if is_whole else Reply(404, "<html>")
