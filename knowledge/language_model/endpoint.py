"""One request to an OpenAI-compatible endpoint, and the JSON object in its reply."""

import json
import re
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import msgspec

from knowledge.errors import InputError, SourceError
from knowledge.sources.forge.hosts import origin
from knowledge.sources.http import Http
from knowledge.sources.responses import HttpStatusError, Request, TooSlowError
from knowledge.store.sources import SourceStore

_ROUTE = "/chat/completions"
_LARGEST_REPLY = 1_000_000  # bytes
# A request that nobody waits for any more is left open so long, since Ollama gives up loading a model when
# its client hangs up, and would start again with each question.
_OPEN_SECONDS = 300
# Servers that do not enforce the schema let a model think aloud first, or put its JSON in a code block.
_END_OF_THOUGHT = "</think>"
_CODE_BLOCK = re.compile(r"```(?:json)?(.*)```", re.DOTALL)
_TYPES = {"string": str, "integer": int, "boolean": bool}


class MalformedReplyError(SourceError):
    """The endpoint answered, but not with what was asked for. The message repeats none of its words."""


Choice = Mapping[str, Any]


class Prompt(msgspec.Struct, frozen=True):
    job: str
    instructions: str
    text: str
    fields: Mapping[str, Any]  # the JSON Schema of each field of the reply
    check: Callable[[Choice], Choice]  # of the reply. It raises MalformedReplyError


class Endpoint:
    def __init__(
        self, url: str, model: str, key: str, store: SourceStore, clock: Callable[[], float]
    ) -> None:
        # No message repeats a value, which may hold a secret.
        try:
            origin(url)
        except ValueError:
            raise InputError(
                "RELBOT_LLM_URL is not a web address. Give one such as http://localhost:11434/v1."
            ) from None
        base = urlsplit(url)
        if "@" in base.netloc:
            raise InputError("RELBOT_LLM_URL holds a name or a password. Put the key in RELBOT_LLM_KEY.")
        if not (key.isascii() and key.isprintable()) or " " in key:
            raise InputError("RELBOT_LLM_KEY holds a space or an unusual character. Give the key alone.")
        self.host, self.model = base.netloc, model
        url = base._replace(path=base.path.rstrip("/").removesuffix(_ROUTE) + _ROUTE).geturl()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._request = Request(url, headers, _LARGEST_REPLY, guard=self._refuse_others, quotes_reason=True)
        self._connect = partial(Http, store, clock, time.sleep)
        self._takes_temperature = True  # until it has refused one

    def choose(self, prompt: Prompt, seconds: float) -> Choice:
        """The checked reply within so many seconds, or else a SourceError."""
        reply: Future[bytes] = Future()

        def complete() -> None:
            try:
                reply.set_result(self._complete(prompt))
            except Exception as error:
                reply.set_exception(error)

        threading.Thread(target=complete, name="language-model", daemon=True).start()
        try:
            return prompt.check(_object_in(reply.result(seconds)))
        except (TimeoutError, TooSlowError):
            raise TooSlowError(f"{self.host} did not answer in time.") from None

    def _complete(self, prompt: Prompt) -> bytes:
        schema = {"type": "object", "properties": prompt.fields, "required": [*prompt.fields]}
        form = {"name": prompt.job, "strict": True, "schema": schema | {"additionalProperties": False}}
        # There is no limit of tokens, since models differ in what they call it.
        body = {
            **({"model": self.model} if self.model else {}),
            "messages": [
                {"role": "system", "content": prompt.instructions},
                {"role": "user", "content": prompt.text},
            ],
            "response_format": {"type": "json_schema", "json_schema": form},
        }
        if self._takes_temperature:
            try:
                return self._post(body | {"temperature": 0})  # so that one question gets one choice
            except HttpStatusError as refusal:
                if refusal.status not in (400, 422):
                    raise
        data = self._post(body)
        self._takes_temperature = False
        return data

    def _post(self, body: dict[str, Any]) -> bytes:
        with closing(self._connect()) as http:
            return http.send(replace(self._request, body=body, seconds=_OPEN_SECONDS)).data

    def _refuse_others(self, url: str) -> None:
        if origin(url) != origin(self._request.url):
            raise SourceError(f"{self.host} redirected to another address, where no question is sent.")


def _object_in(data: bytes) -> dict[str, Any]:
    try:
        (choice, *_) = json.loads(data)["choices"]
        ending, content = choice.get("finish_reason"), choice["message"]["content"]
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise MalformedReplyError("The reply is not a chat completion.") from None
    if ending in ("length", "content_filter") or not isinstance(content, str):
        raise MalformedReplyError("The model's reply was cut short, or it refused.")
    text = content.rpartition(_END_OF_THOUGHT)[2].strip()
    block = _CODE_BLOCK.fullmatch(text)
    try:
        return msgspec.json.decode(block[1] if block else text, type=dict[str, Any])
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise MalformedReplyError("The model's reply is not a JSON object.") from None


def checked(reply: Choice, fields: Mapping[str, Any]) -> Choice:
    """Only these fields of a reply, since not every server enforces their schemas."""
    for name, schema in fields.items():
        if not _fits(reply.get(name), schema):
            raise MalformedReplyError(f"The model's `{name}` is missing, or is not one of those offered.")
    return {name: reply[name] for name in fields}


def _fits(value: Any, schema: Mapping[str, Any]) -> bool:
    """`true` is not 1 here, and neither is 1.0."""
    if schema["type"] == "array":
        return isinstance(value, list) and all(_fits(each, schema["items"]) for each in value)
    return type(value) is _TYPES[schema["type"]] and value in schema.get("enum", [value])
