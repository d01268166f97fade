"""A strict Python package index and npm registry on loopback.

with LocalPythonIndex() as index:
    index.publish("twig-core", "3.0.0", links={"Source": "https://github.com/acme/twig"})
    index.speaks_json = False          # an older mirror
    index.authorization = "Basic …"    # a private one
"""

import html
import re
from urllib.parse import unquote

from tests.fakes.loopback import LoopbackServer, Reply

SIMPLE_JSON = "application/vnd.pypi.simple.v1+json"


class LocalPythonIndex(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.simple_url = f"{self.url}/simple/"
        self.files_url = self.url  # where its listings say that the files are
        self.speaks_json = True
        self.has_core_metadata = True
        self.has_json_api = False
        self.missing_status = 404  # an index in a storage bucket says 403
        self.statuses = {}  # by package, as in PEP 792: {"status": "quarantined", "reason": "…"}
        self.authorization = None
        self.packages = {}

    def publish(
        self, name, version, *, date="2024-01-01", python=None, links=None, metadata=None, yanked=False
    ):
        """`metadata` is a whole METADATA file, in place of `links`."""
        lines = [f"Project-URL: {label}, {url}\n" for label, url in (links or {}).items()]
        metadata = metadata or f"Metadata-Version: 2.4\nName: {name}\nVersion: {version}\n{''.join(lines)}"
        release = {"date": date, "python": python, "links": links, "metadata": metadata, "yanked": yanked}
        self.packages.setdefault(_normalised(name), {})[version] = release

    def yank(self, name, version, reason=True):
        self.packages[name][version]["yanked"] = reason

    def route(self, request):
        if self.authorization and request.headers.get("authorization") != self.authorization:
            return Reply(401, "", {"WWW-Authenticate": "Basic"})
        if request.method != "GET":
            return Reply(405)
        if found := re.fullmatch(r"/simple/([^/]+)/?", request.path):
            return self._listing(found[1], request)
        if found := re.fullmatch(r"/files/(\w+)-([^-]+)-py3-none-any\.whl\.metadata", unquote(request.path)):
            release = self.packages.get(_normalised(found[1]), {}).get(found[2])
            return Reply(200, release["metadata"]) if release and self.has_core_metadata else Reply(404)
        found = re.fullmatch(r"/pypi/([^/]+)/json", request.path)
        if found and self.has_json_api and found[1] in self.packages:
            *_, newest = self.packages[found[1]].values()
            own_page = f"{self.url}/project/{found[1]}/"
            return Reply(
                200, {"info": {"project_urls": newest["links"], "home_page": "", "project_url": own_page}}
            )
        return Reply(404)

    def _listing(self, name, request):
        if request.path != f"/simple/{_normalised(name)}/":
            return Reply(301, "", {"Location": f"/simple/{_normalised(name)}/"})
        if name not in self.packages:
            return Reply(self.missing_status)
        files = [file for version in sorted(self.packages[name]) for file in self._files(name, version)]
        status = self.statuses.get(name, {"status": "active"})
        files = [] if status["status"] == "quarantined" else files
        if self.speaks_json and SIMPLE_JSON in request.headers.get("accept", ""):
            page = {"meta": {"api-version": "1.4"}, "name": name, "versions": list(self.packages[name])}
            return Reply(
                200, page | {"files": files, "project-status": status}, {"Content-Type": SIMPLE_JSON}
            )
        head = "".join(
            f'<meta name="pypi:project-status{"-reason" * (key == "reason")}" content="{value}">'
            for key, value in self.statuses.get(name, {}).items()
        )
        page = f"<html><head>{head}</head><body>{''.join(map(_anchor, files))}</body></html>"
        return Reply(200, page, {"Content-Type": "text/html"})

    def _files(self, name, version):
        release = self.packages[name][version]
        for filename in (f"{name}-{version}.tar.gz", f"{name.replace('-', '_')}-{version}-py3-none-any.whl"):
            yield {
                "filename": filename,
                "url": f"{self.files_url}/files/{filename}#sha256=00",
                "hashes": {"sha256": "00"},
                "size": 1,
                "requires-python": release["python"],
                "upload-time": f"{release['date']}T12:00:00.000000Z",
                "yanked": release["yanked"],
                "core-metadata": self.has_core_metadata and filename.endswith(".whl") and {"sha256": "00"},
            }


class LocalNpmRegistry(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.authorization = None
        self.packages = {}

    def publish(self, name, version, *, date="2024-01-01", tag="latest", **manifest):
        empty = {"name": name, "versions": {}, "dist-tags": {}, "time": {"created": "2001-01-01T00:00:00Z"}}
        document = self.packages.setdefault(name, empty)
        document["versions"][version] = {"name": name, "version": version} | manifest
        document["time"] |= dict.fromkeys((version, "modified"), f"{date}T12:00:00.000Z")
        document["dist-tags"][tag] = version

    def route(self, request):
        if self.authorization and request.headers.get("authorization") != self.authorization:
            return Reply(401, {"error": "authentication required"})
        name = request.path.removeprefix("/")
        if "/" in name or unquote(name) not in self.packages:  # a scope's slash must be encoded
            return Reply(404, {"error": "Not found"})
        document = self.packages[unquote(name)]
        if "vnd.npm.install-v1" in request.headers.get("accept", ""):  # the short form
            versions = {version: {"version": version} for version in document["versions"]}
            document = {"name": document["name"], "dist-tags": document["dist-tags"], "versions": versions}
        return Reply(200, document, {"Content-Type": "application/json"})


def _normalised(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def _anchor(file):
    given = {"href": file["url"], "data-requires-python": file["requires-python"]}
    given["data-core-metadata"] = "sha256=00" if file["core-metadata"] else None
    given["data-yanked"] = {False: None, True: ""}.get(file["yanked"], file["yanked"])
    attributes = " ".join(
        f'{name}="{html.escape(value)}"' for name, value in given.items() if value is not None
    )
    return f"<a {attributes}>{file['filename']}</a><br>"
