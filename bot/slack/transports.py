"""The two ways that Slack reaches the bot: a WebSocket that we open, or signed HTTP requests."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from wsgiref.types import StartResponse, WSGIEnvironment

from slack_bolt import App
from slack_bolt.adapter.socket_mode.websocket_client import SocketModeHandler
from slack_bolt.adapter.wsgi import SlackRequestHandler
from waitress.server import create_server

from bot.slack.credentials import first_use
from bot.slack.errors import Failure, calling_slack
from bot.slack.manifest import EVENTS_PATH
from knowledge import InputError

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 1_000_000
_PING_SECONDS = 5
_SILENCE_SECONDS = 30
_OUTAGE_SECONDS = 60


class SocketMode:
    """The SDK opens a new connection by itself after a drop, or when Slack asks for one.

    This is its websocket-client flavour. The built-in one reads nothing for 3 s after a refresh, which is as
    long as Slack waits for an acknowledgement, and spins through five failed pings after a drop.
    """

    def __init__(self, app: App, app_token: str) -> None:
        self._client = SocketModeHandler(app, app_token, ping_interval=_PING_SECONDS).client
        self._client.message_listeners.append(self._note)
        self._heard_at = time.monotonic()
        self._last_pong = 0.0

    @property
    def healthy(self) -> bool:
        return self._silence() < _OUTAGE_SECONDS

    def start(self) -> None:
        with first_use("SLACK_APP_TOKEN"):
            self._client.connect()

    def replace_if_silent(self) -> None:
        """A connection can die without closing, as after a change of network, and the SDK does not notice."""
        if self._silence() > _SILENCE_SECONDS and self._client.is_connected():
            log.warning("Slack has gone silent; connecting again")
            try:
                with calling_slack():
                    self._client.connect_to_new_endpoint(force=True)
            except Failure as failure:
                log.warning("Cannot reach Slack (%s)", failure.code)

    def close(self) -> None:
        self._client.close()

    def _silence(self) -> float:
        session = self._client.current_session
        pong = session.last_pong_tm if session else 0
        if pong and pong != self._last_pong:  # its value is by the wall clock, which may be put back
            self._last_pong, self._heard_at = pong, time.monotonic()
        return time.monotonic() - self._heard_at

    def _note(self, client: object, message: Mapping[str, object], raw: str | None) -> None:
        self._heard_at = time.monotonic()
        if message.get("type") == "hello":
            log.info("Connected to Slack")


class HttpServer:
    """Serves /healthz and, given an app, Slack's requests."""

    def __init__(
        self, app: App | None, faults: Callable[[], list[str]], environment: Mapping[str, str]
    ) -> None:
        self._slack = SlackRequestHandler(app, EVENTS_PATH) if app else None
        self._faults = faults
        host, port = listening_address(environment)
        try:
            self._server = create_server(
                self._route,
                host=host,
                port=port,
                threads=8,
                connection_limit=500,
                asyncore_use_poll=True,
                max_request_body_size=MAX_BODY_BYTES,
                ident="relbot",
            )
        except (OSError, ValueError) as error:
            cause = f"Cannot listen on {host}:{port} ({error})"
            raise InputError(f"{cause}. Check PORT and RELBOT_HOST.") from error
        self._address = f"{host}:{getattr(self._server, 'effective_port', port)}"

    def start(self) -> None:
        threading.Thread(target=self._server.run, name="http", daemon=True).start()
        log.info("Listening on http://%s%s", self._address, EVENTS_PATH if self._slack else "/healthz")

    def _route(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/healthz":
            faults = self._faults()
            status = "503 Service Unavailable" if faults else "200 OK"
            return _json(start_response, status, {"ok": not faults, "faults": faults})
        if not self._slack:
            return _json(start_response, "404 Not Found", {"error": "not found"})
        try:
            return self._slack(environ, start_response)
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
            # Bolt reads the body before it checks the signature, and trusts its shape.
            return _json(start_response, "400 Bad Request", {"error": "not a request from Slack"})


def listening_address(environment: Mapping[str, str]) -> tuple[str, int]:
    # A host that sets PORT routes to it from outside.
    host = environment.get("RELBOT_HOST", "0.0.0.0" if "PORT" in environment else "127.0.0.1")
    port = environment.get("PORT", "3000")
    if not (port.isdecimal() and int(port) < 2**16):
        raise InputError(f"PORT is {port!r}. Set it to a number up to 65535.")
    return host, int(port)


def _json(start_response: StartResponse, status: str, body: Mapping[str, object]) -> list[bytes]:
    start_response(status, [("Content-Type", "application/json")])
    return [json.dumps(body).encode()]
