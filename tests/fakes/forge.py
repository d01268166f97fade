"""A strict GitHub and GitLab on loopback.

    with LocalForge() as forge:
        widget = forge.repo("acme/widget")               # or forge.repo(..., kind="gitlab", private=True)
        widget.publish("v1.0.0", "### Fixed\\n- A leak")
        widget.edit("v1.0.0", body="...", prerelease=False)
        widget.files["CHANGELOG.md"] = "..."
        widget.tag("v1.0.1", files={"NEWS": "..."})       # a tag on another branch
        widget.delete("v1.0.0")                          # or .delete(..., keep_tag=True)
        os.environ.update(forge.environment())            # or .environment(token=True)
        forge.fail(502, times=2, path="/releases")        # or "drop", "cut", "drip", "garbage"
        forge.requests                                    # what was asked, and the status it got

`forge.pages["/notes.html"] = Page(...)` serves a plain web page.
"""

import gzip
import hashlib
import json
import ssl
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.fakes.forge_api import Reply, Repo, Request, github, gitlab, refusal
from tests.fakes.loopback import Serving

GITHUB_TOKEN = "github-test-secret"
GITLAB_TOKEN = "gitlab-test-secret"


@dataclass
class Page:
    body: str | bytes
    content_type: str = "text/plain; charset=utf-8"
    etag: bool = True
    headers: dict = field(default_factory=dict)


@dataclass
class Fault:
    what: int | str
    times: float
    path: str
    headers: dict


class LocalForge(Serving):
    def __init__(self, clock=time.time, certificate=None):
        self.clock = clock
        self.repos = []
        self.pages = {}
        self.requests = []
        self.faults = []
        self.limits = {False: 5000, True: 5000}  # an hour, by whether a token came; really 60 without one
        self.used = {False: 0, True: 0}
        self.reset = 0
        self.link_base = None  # set it to send Link headers elsewhere
        self.before_reply = None  # called with each request, once its reply is decided
        self.lock = threading.RLock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.forge = self
        if certificate:  # a PEM file with its key
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self._server.server_port}"
        self.github_url = self.url
        self.gitlab_url = f"{self.url}/api/v4"

    def environment(self, token=False):
        urls = {"GITHUB_API_URL": self.github_url, "GITLAB_API_URL": self.gitlab_url}
        return urls | ({"GITHUB_TOKEN": GITHUB_TOKEN, "GITLAB_TOKEN": GITLAB_TOKEN} if token else {})

    def repo(self, name, *, kind="github", private=False):
        self.repos.append(Repo(name, kind, private, id=len(self.repos) + 1, clock=self.clock))
        return self.repos[-1]

    def fail(self, what, *, times=1, path="", headers=None):
        """Spoil the next requests whose address contains `path`: with a status, or in a named way."""
        self.faults.append(Fault(what, times, path, headers or {}))

    def take_requests(self):
        """The requests since the last call."""
        with self.lock:
            taken, self.requests = self.requests, []
        return taken

    def answer(self, request):
        with self.lock:
            self.requests.append(request)
            fault = next((f for f in self.faults if f.times > 0 and f.path in request.target), None)
            if fault:
                fault.times -= 1
            if fault and isinstance(fault.what, int):
                reply = Reply(fault.what, {"message": "Injected fault"}, dict(fault.headers))
            else:
                reply = self._route(request)
            request.status = reply.status
        if self.before_reply:
            self.before_reply(request)
        return reply, fault.what if fault else None

    def _route(self, request):
        if page := self.pages.get(request.path):
            reply = Reply(200, page.body, {"Content-Type": page.content_type} | page.headers)
            return _conditional(request, reply) if page.etag else reply
        if not request.headers.get("user-agent"):
            return refusal(403, "Please make sure your request has a User-Agent header")
        on_gitlab = request.path.startswith("/api/v4/")
        credentials = request.headers.get("authorization") or request.headers.get("private-token")
        token = GITLAB_TOKEN if on_gitlab else GITHUB_TOKEN
        if credentials not in (None, token, f"Bearer {token}"):
            return refusal(401, "Bad credentials")
        request.authorized = bool(credentials)
        if on_gitlab:
            return _conditional(request, gitlab(self, request))
        return self._metered(request)

    def _metered(self, request):
        who = request.authorized
        if self.clock() >= self.reset:
            self.reset, self.used = int(self.clock()) + 3600, {False: 0, True: 0}
        if self.used[who] >= self.limits[who]:
            reply = refusal(403, "API rate limit exceeded")
        else:
            reply = _conditional(request, github(self, request))
            self.used[who] += not (who and reply.status == 304)  # a 304 is free only with a token
        reply.headers |= {
            "x-ratelimit-limit": self.limits[who],
            "x-ratelimit-remaining": max(0, self.limits[who] - self.used[who]),
            "x-ratelimit-reset": self.reset,
        }
        return reply


def _encoded(body):
    if isinstance(body, bytes):
        return body
    return body.encode() if isinstance(body, str) else json.dumps(body).encode()


def _conditional(request, reply):
    if reply.status != 200:
        return reply
    etag = f'W/"{hashlib.sha1(_encoded(reply.body)).hexdigest()}"'
    if request.headers.get("if-none-match") == etag:
        return Reply(304, b"", {"ETag": etag})
    reply.headers["ETag"] = etag
    return reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        parts = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply, fault = self.server.forge.answer(
            Request(self.path, parts.path, dict(parse_qsl(parts.query)), headers)
        )
        self.close_connection = fault in ("drop", "cut", "drip")
        if fault == "drop":
            return
        body = b"<html>Sign in to this network</html>" if fault == "garbage" else _encoded(reply.body)
        sent = {"Content-Type": "application/json; charset=utf-8"} | reply.headers
        if (
            len(body) > 2000
            and "gzip" in headers.get("accept-encoding", "")
            and "Content-Encoding" not in sent
        ):
            body, sent["Content-Encoding"] = gzip.compress(body, 1), "gzip"
        self.send_response(200 if fault == "garbage" else reply.status)
        for name, value in (sent | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if fault == "drip":
            for byte in body:
                self.wfile.write(bytes([byte]))
                time.sleep(0.05)
        else:
            self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def log_message(self, *_):
        pass
