"""The server's log: one line an event, on standard error, with secrets struck out."""

import logging
import re
from collections.abc import Mapping

_SECRET_NAME = re.compile(r"TOKEN|SECRET|PASSWORD|LLM_KEY")
# Slack's tokens, a response_url (which lets anyone post), and a Socket Mode ticket.
_SECRET_SHAPES = (r"\b(?:xox[a-z]|xapp)-[\w-]+", r"hooks\.slack[\w.-]+/\S+", r"\bticket=[\w-]+")
_SHORTEST_SECRET = 6


class _Redacting(logging.Formatter):
    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        values = [value for name, value in environment.items() if _SECRET_NAME.search(name)]
        known = [re.escape(value) for value in values if len(value) >= _SHORTEST_SECRET]
        self._secrets = re.compile("|".join([*sorted(known, key=len, reverse=True), *_SECRET_SHAPES]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[secret]", super().format(record))


def start_logging(environment: Mapping[str, str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(environment))
    # Below WARNING, Slack's libraries log whole payloads and httpx every address.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "knowledge"):
        logging.getLogger(package).setLevel(logging.INFO)
    for chatty in ("waitress.queue", "websocket"):  # what they would say, others say already
        logging.getLogger(chatty).disabled = True
