"""The local Slack's side of Socket Mode."""

import json
import queue
import secrets
import socket
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

ACK_SECONDS = 3


class SocketServer:
    def __init__(self):
        self.connections = []  # every one there has been, newest last
        self._tickets = set()
        self._acks = {}
        self._server = serve(self._talk, "127.0.0.1", 0, process_request=self._admit, close_timeout=0.1)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def issue_url(self):
        ticket = secrets.token_hex(8)
        self._tickets.add(ticket)
        return f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/link/?ticket={ticket}"

    def deliver(self, kind, payload, retry):
        """The acknowledgement's payload. Raises queue.Empty if none comes in time."""
        envelope = {"envelope_id": secrets.token_hex(8), "type": kind, "payload": payload}
        envelope |= {"retry_attempt": retry, "retry_reason": ""} if kind == "events_api" else {}
        ack = self._acks[envelope["envelope_id"]] = queue.Queue()
        self.connections[-1].send(json.dumps(envelope | {"accepts_response_payload": kind != "events_api"}))
        return ack.get(timeout=ACK_SECONDS).get("payload") or {}

    def ask_for_refresh(self):
        self.connections[-1].send(json.dumps({"type": "disconnect", "reason": "refresh_requested"}))

    def drop(self):
        self.connections[-1].socket.shutdown(socket.SHUT_RDWR)

    def _admit(self, connection, request):
        ticket = request.path.rpartition("=")[2]
        if ticket not in self._tickets:
            return connection.respond(401, "a ticket works once")
        self._tickets.remove(ticket)
        return None

    def _talk(self, connection):
        with suppress(ConnectionClosed):
            connection.send(json.dumps({"type": "hello"}))
            self.connections.append(connection)
            for frame in connection:
                ack = json.loads(frame)
                self._acks.pop(ack["envelope_id"]).put(ack)
