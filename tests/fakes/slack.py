"""A strict Slack on loopback: the Web API, response_url, and the requests that Slack sends to an app.

    with LocalSlack() as slack:
        ...                                               # start the bot with slack.environment()
        slack.send = slack.over_http(port)                # or slack.socket.deliver
        reply = slack.command("latest widget").reply()
        slack.click(reply, "Share in channel")
        slack.fail("chat.postMessage", "lost")            # or a status, an error code, "dropped", or an Event
        slack.posts("C0GENERAL")

`slack.violations` lists what the real Slack would have refused, or what would have pinged or unfurled.
"""

import hashlib
import hmac
import json
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

from bot.slack.manifest import build_manifest
from tests.fakes.loopback import Serving
from tests.fakes.slack_api import BOT_USER, TEAM, Posted, WebApi, dm_of
from tests.fakes.slack_rules import RefusalError, check_message, pings
from tests.fakes.slack_socket import ACK_SECONDS, SocketServer

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-local-test", "xapp-local-test", "local-signing-secret"
MEMBER, GENERAL = "U0MEMBER", "C0GENERAL"
_OUR_MISTAKES = ("invalid_blocks", "msg_blocks_too_long", "msg_too_long", "no_text", "unknown_method")


def wait_for(find, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def signed(kind, payload, retry=0, *, secret=SIGNING_SECRET, age=0):
    """The body and headers of a request from Slack."""
    form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
    body = json.dumps(payload) if kind == "events_api" else urlencode(form)
    timestamp = str(int(time.time() - age))
    signature = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256).hexdigest()
    return body, {
        "content-type": "application/json" if kind == "events_api" else "application/x-www-form-urlencoded",
        "x-slack-request-timestamp": timestamp,
        "x-slack-signature": f"v0={signature}",
        **({"x-slack-retry-num": str(retry), "x-slack-retry-reason": "http_timeout"} if retry else {}),
    }


def acknowledgement(status, body):
    assert status == 200, f"HTTP {status}: {body}"
    return json.loads(body) if body.startswith("{") else {"text": body} if body else {}


@dataclass
class Interaction:
    """A command or a click, and what came back."""

    channel: str
    ack: dict = field(default_factory=dict)
    replies: list = field(default_factory=list)

    def reply(self):
        return wait_for(lambda: self.replies)[-1]


@dataclass
class Fault:
    method: str
    what: object
    times: float
    channel: str | None


class LocalSlack(Serving):
    def __init__(self, clock=time.time):
        self.api = WebApi(clock, build_manifest("/release")["oauth_config"]["scopes"]["bot"])
        self.send = None  # how requests reach the app: (kind, payload, retry) -> the acknowledgement
        self.calls = []  # (time, method, arguments)
        self.violations = []
        self.faults = []
        self.chaos = lambda method: None  # may name a fault for any call
        self.retry_after = 2
        self.lock = threading.RLock()
        self._interactions = {}
        self._latest = {}  # each person's last interaction, to which an ephemeral message counts as a reply
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.slack = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __exit__(self, *_):
        super().__exit__()
        if "socket" in vars(self):
            self.socket.close()

    @cached_property
    def socket(self):
        return SocketServer()

    def environment(self, socket_mode=False):
        secret = {"SLACK_APP_TOKEN": APP_TOKEN} if socket_mode else {"SLACK_SIGNING_SECRET": SIGNING_SECRET}
        return {"SLACK_API_URL": f"{self.url}/api/", "SLACK_BOT_TOKEN": BOT_TOKEN, **secret}

    def over_http(self, port):
        def send(kind, payload, retry):
            connection = HTTPConnection("127.0.0.1", port, timeout=ACK_SECONDS)
            try:
                connection.request("POST", "/slack/events", *signed(kind, payload, retry))
                response = connection.getresponse()
                return acknowledgement(response.status, response.read().decode())
            finally:
                connection.close()

        return send

    def command(self, text, user=MEMBER, channel=GENERAL, name="/release"):
        interaction, url = self._interaction(channel, user)
        payload = {"command": name, "text": text, "user_id": user, "channel_id": channel, "team_id": TEAM}
        interaction.ack = self.send("slash_commands", payload | {"response_url": url}, 0)
        return interaction

    def click(self, message, label, user=MEMBER):
        action = message.buttons[label]
        person = {"id": user, "team_id": self._team_of(user)}
        payload = {"type": "block_actions", "user": person, "team": {"id": TEAM}, "actions": [action]}
        interaction, url = self._interaction(message.get("channel"), user)
        if message.get("type") == "home":
            payload |= {"container": {"type": "view"}, "view": {"type": "home", "team_id": TEAM}}
        else:
            container = {"type": "message", "is_ephemeral": message.get("ephemeral", False)}
            container |= {"thread_ts": message["thread_ts"]} if message.get("thread_ts") else {}
            payload |= {"container": container, "channel": {"id": message["channel"]}, "response_url": url}
        interaction.ack = self.send("interactive", payload, 0)
        return interaction

    def shortcut(self, message, user=MEMBER, channel=GENERAL):
        """Choose the app's message shortcut, as the manifest declares it."""
        (declared,) = build_manifest("/release")["features"]["shortcuts"]
        assert (
            declared["type"] == "message"
            and len(declared["name"]) <= 24
            and len(declared["description"]) <= 150
        )
        interaction, url = self._interaction(channel, user)
        payload = {
            "type": "message_action",
            "callback_id": declared["callback_id"],
            "user": {"id": user, "team_id": self._team_of(user)},
            "team": {"id": TEAM},
            "channel": {"id": channel},
            "message": {"type": "message", "user": "U0OTHER", "ts": "1.000001"} | message,
            "response_url": url,
        }
        interaction.ack = self.send("interactive", payload, 0)
        return interaction

    def event(self, event, retry=0):
        envelope = {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": f"Ev{event.get('ts')}",
            "event": event,
            "is_ext_shared_channel": getattr(self.api.channels.get(event.get("channel")), "shared", False),
        }
        self.send("events_api", envelope, retry)
        return event

    def dm(self, text, user=MEMBER, **more):
        return self._said({"type": "message", "channel": dm_of(user), "channel_type": "im"}, text, user, more)

    def mention(self, text, user=MEMBER, channel=GENERAL, **more):
        return self._said({"type": "app_mention", "channel": channel}, f"<@{BOT_USER}> {text}", user, more)

    def open_home(self, user=MEMBER):
        self.api.homes.pop(user, None)
        self.event({"type": "app_home_opened", "user": user, "tab": "home", "channel": dm_of(user)})
        return wait_for(lambda: self.api.homes.get(user))

    def messages(self, channel=GENERAL):
        return list(self.api.channels[channel].messages)

    def posts(self, channel=GENERAL):
        """The messages that are not in a thread."""
        return [message for message in self.messages(channel) if not message.get("thread_ts")]

    def thread(self, post):
        return [
            message for message in self.messages(post["channel"]) if message.get("thread_ts") == post["ts"]
        ]

    def called(self, method):
        return [at for at, name, _ in self.calls if name == method]

    def fail(self, method, what, *, times=1, channel=None):
        """Spoil the next calls. "lost" carries one out and hangs up; an Event holds it until that is set."""
        self.faults.append(Fault(method, what, times, channel))

    def serve(self, path, token, arguments):
        """The status and body for a request, or None to hang up."""
        method = path.removeprefix("/api/") if path.startswith("/api/") else "response_url"
        fault = self._fault(method, arguments)
        if isinstance(fault, threading.Event):
            fault.wait(30)
        elif isinstance(fault, int):
            return fault, {"ok": False, "error": "ratelimited"} if fault == 429 else "Server error"
        elif fault == "dropped":
            return None
        elif fault not in (None, "lost", "internal_error"):
            return 400 if method == "response_url" else 200, {"ok": False, "error": fault}
        try:
            with self.lock:
                fields = (
                    self._respond(path, arguments)
                    if method == "response_url"
                    else self._call(method, token, arguments)
                )
        except RefusalError as refusal:
            self.violations += [str(refusal)] if refusal.code in (*_OUR_MISTAKES, "used_url") else []
            return 400 if method == "response_url" else 200, {"ok": False, "error": refusal.code}
        outcome = {"ok": False, "error": fault} if fault == "internal_error" else {"ok": True, **fields}
        return None if fault == "lost" else (200, outcome)

    def _fault(self, method, arguments):
        with self.lock:
            self.calls.append((self.api.clock(), method, arguments))
            for fault in self.faults:
                if (
                    fault.times
                    and fault.method == method
                    and fault.channel in (None, arguments.get("channel"))
                ):
                    fault.times -= 1
                    return fault.what
            return self.chaos(method)

    def _call(self, method, token, arguments):
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            raise RefusalError("invalid_auth")
        if method == "apps.connections.open":
            return {"url": self.socket.issue_url()}
        if method in ("chat.postMessage", "chat.postEphemeral"):
            self._check_manners(arguments)
        fields = self.api.call(method, arguments)
        if method == "chat.postEphemeral":
            self._latest[arguments["user"]].replies.append(self.api.ephemerals[-1])
        return fields

    def _respond(self, path, message):
        interaction = self._interactions[path]
        if len(interaction.replies) == 5:
            raise RefusalError("used_url")
        check_message(message)
        self._check_manners(message)
        ephemeral = message.get("response_type") != "in_channel"
        if ephemeral and "thread_ts" in message:
            self.violations.append("a response_url takes thread_ts only with in_channel")
        interaction.replies.append(Posted(message, channel=interaction.channel, ephemeral=ephemeral))
        return {}

    def _check_manners(self, message):
        sharer = message.get("response_type") == "in_channel"  # a shared answer names who shared it
        self.violations += [f"pings {ping}" for ping in pings(message)[1 if sharer else 0 :]]
        if message.get("unfurl_links") is not False or message.get("unfurl_media") is not False:
            self.violations.append("may unfurl")

    def _interaction(self, channel, user):
        path = f"/hooks/{secrets.token_hex(8)}"
        self._interactions[path] = self._latest[user] = Interaction(channel)
        return self._interactions[path], self.url + path

    def _said(self, event, text, user, more):
        with self.lock:
            ts = self.api.next_ts()
        return self.event(
            event | {"text": text, "user": user, "user_team": self._team_of(user), "ts": ts} | more
        )

    def _team_of(self, user):
        return self.api.users.get(user, {}).get("team_id", TEAM)


class _Server(ThreadingHTTPServer):
    request_queue_size = 200


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers.get("content-length", 0))
        raw = self.rfile.read(length)
        if len(raw) < length:  # the sender was killed
            return
        path, _, query = self.path.partition("?")
        is_json = "json" in self.headers.get("content-type", "")
        arguments = dict(parse_qsl(query)) | (json.loads(raw) if is_json else dict(parse_qsl(raw.decode())))
        slack = self.server.slack
        reply = slack.serve(path, self.headers.get("authorization", "").removeprefix("Bearer "), arguments)
        if reply:
            status, body = reply
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", "application/json; charset=utf-8")
                self.send_header("X-OAuth-Scopes", ",".join(sorted(slack.api.scopes)))
                if status == 429:
                    self.send_header("Retry-After", str(slack.retry_after))
                self.end_headers()
                self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass
