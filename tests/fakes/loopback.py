"""What the stand-ins share: a server on loopback, and one that also logs requests and can fail."""

import hashlib
import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    method: str
    path: str  # as it was sent, still percent-encoded
    headers: dict
    body: bytes
    status: int = 0


@dataclass
class Reply:
    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)

    @property
    def data(self):
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


def _report_unless_hung_up(*_):
    with suppress(ConnectionError):
        raise


class Serving:
    """Runs a subclass's `_server` for the length of a `with` block."""

    def __enter__(self):
        self._server.handle_error = _report_unless_hung_up
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class LoopbackServer(Serving):
    """A subclass defines `route(request) -> Reply`."""

    def __init__(self):
        self.requests = []
        self.pages = {}  # a fixed Reply for a path
        self.before_reply = None  # called with each request
        self._faults = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def fail(self, what, *, times=1, path="", headers=None):
        """Spoil the next requests whose path contains `path`: with a status, "drop" or "garbage"."""
        self._faults.append([times, path, what, headers or {}])

    def recover(self):
        self._faults.clear()

    def take_requests(self):
        taken, self.requests = self.requests, []
        return taken

    def route(self, request):
        return Reply(404)

    def answer(self, request):
        self.requests.append(request)
        if self.before_reply:
            self.before_reply(request)
        for fault in self._faults:
            times, path, what, headers = fault
            if times > 0 and path in request.path:
                fault[0] -= 1
                garbage = Reply(200, "<html>Sign in to this network</html>", {"Content-Type": "text/html"})
                return {"drop": None, "garbage": garbage}.get(what, Reply(what, "Injected fault", headers))
        reply = self.pages.get(request.path) or self.route(request)
        if request.method == "GET" and reply.status == 200:
            etag = f'"{hashlib.sha1(reply.data).hexdigest()}"'
            is_unchanged = request.headers.get("if-none-match") == etag
            reply = Reply(304) if is_unchanged else Reply(200, reply.body, reply.headers | {"ETag": etag})
        return reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(
            self.command, self.path, headers, self.rfile.read(int(headers.get("content-length", 0)))
        )
        if not (reply := self.server.owner.answer(request)):
            self.close_connection = True
            return
        request.status, data = reply.status, reply.data
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": len(data)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def log_message(self, *_):
        pass
