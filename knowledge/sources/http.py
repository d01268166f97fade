"""The one HTTP policy: redirects, tokens, retries and rate limits."""

import datetime as dt
import email.utils
import json
import threading
from collections.abc import Callable
from dataclasses import replace
from http.client import responses as phrases
from typing import TYPE_CHECKING

from knowledge.errors import SourceError, Stopped
from knowledge.sources.forge.hosts import Forge, origin
from knowledge.sources.responses import (
    HttpStatusError,
    RateLimitError,
    Request,
    Response,
    TooSlowError,
    TransientError,
    followed,
    host_of,
    number_in,
)
from knowledge.store.masking import MASK, mask_secrets
from knowledge.store.sources import SourceStore

if TYPE_CHECKING:
    from knowledge.sources.connection import Connection

SILENCE_SECONDS = 15
DOWNLOAD_SECONDS = 120
RETRY_WAITS = (0.5, 2)
MAX_REDIRECTS = 5
LONGEST_SLEEP = 10  # seconds; a longer wait is recorded, and the host is skipped until it ends
LONGEST_PAUSE = 24 * 3600
MAX_EXPLANATION = 400  # characters
_LATEST_SECOND = 10**11  # in the year 5138. A later time is in milliseconds, as OpenRouter gives it


class Http:
    """The connections of one sync. Not to be shared between threads."""

    def __init__(
        self,
        store: SourceStore,
        clock: Callable[[], float],
        sleep: Callable[[float], object],
        stop: threading.Event | None = None,
    ) -> None:
        self._store, self._clock, self._sleep, self._stop = store, clock, sleep, stop
        self._client: Connection | None = None
        self._running_low: set[str] = set()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def has_headroom(self, forge: Forge) -> bool:
        """Whether requests that can wait may be made. A third of the hourly limit is kept for polling."""
        return _quota(forge.api_url, forge) not in self._running_low

    def send(self, first: Request) -> Response:
        """A whole document, or word that it is unchanged. Anything else is a SourceError."""
        url, login, statuses = first.url, first.login, set[int]()
        redirects = (301, 302, 303, 307, 308) if first.body is None else (301, 307, 308)
        for _ in range(MAX_REDIRECTS + 1):
            if first.guard:
                first.guard(url)
            forge = first.forge if first.forge and origin(first.forge.api_url) == origin(url) else None
            headers = {**first.headers, **(forge.credentials if forge else {})}
            if login and login.authorization and origin(login.url) == origin(url):
                headers["Authorization"] = login.authorization
            request = replace(first, url=url, headers=headers, forge=forge)
            response = self._send_with_retries(request)
            if response.status in (200, 203, 304):
                return replace(response, moved=bool(statuses) and statuses <= {301, 308})
            if response.status not in redirects or "location" not in response.headers:
                raise _refusal(request, response)
            statuses.add(response.status)
            url = followed(url, response.headers["location"])
        raise SourceError(f"{host_of(first.url)} redirected more than {MAX_REDIRECTS} times.")

    def _send_with_retries(self, request: Request) -> Response:
        waits = list(RETRY_WAITS)
        while True:
            try:
                return self._attempt(request)
            except TransientError as failure:
                if request.seconds or (isinstance(failure, TooSlowError) and not request.retry_slow):
                    raise
                if not waits:
                    raise type(failure)(f"{failure} Tried {len(RETRY_WAITS) + 1} times.") from None
                self._sleep(max(waits.pop(0), failure.wait))

    def _attempt(self, request: Request) -> Response:
        """It notes what is left of the rate limit, and raises if the server asks for patience."""
        from knowledge.sources.connection import Connection

        if self._stop and self._stop.is_set():
            raise Stopped
        quota = _quota(request.url, request.forge)
        if until := self._store.paused_until(quota, self._clock()):
            raise _rate_limited(request, until)
        if not self._client or self._client.is_closed:
            self._client = Connection()
        silence = request.seconds or request.silence or SILENCE_SECONDS
        response = self._client.download(request, request.seconds or DOWNLOAD_SECONDS, silence)
        remaining, allowed, now = _rate(response, "remaining"), _rate(response, "limit"), self._clock()
        if remaining is not None and allowed and remaining <= allowed / 3:
            self._running_low.add(quota)
        wait = min(_wait_asked(response, now), LONGEST_PAUSE)
        if wait > LONGEST_SLEEP:
            self._store.pause(quota, now, now + wait)
        if wait > LONGEST_SLEEP and response.status >= 400:
            raise _rate_limited(request, now + wait, _quoted(request, response))
        if response.status >= 500 or response.status == 408 or (wait and response.status >= 400):
            failure = TooSlowError if response.status == 504 else TransientError
            raise failure(_answered(request, response), wait)
        return response


def _wait_asked(response: Response, now: float) -> float:
    """The seconds to let pass before asking this server for anything more."""
    retry_after = response.headers.get("retry-after")
    if retry_after and response.status in (403, 429, 503):
        seconds = number_in(retry_after)
        date = email.utils.parsedate_tz(retry_after)
        if seconds is not None or (date and date[0] < 10_000):
            return max(1, email.utils.mktime_tz(date) - now if date else seconds or 0)
    if _rate(response, "remaining") == 0 and (reset := _rate(response, "reset")):
        return max(1, (reset / 1000 if reset > _LATEST_SECOND else reset) - now)
    if response.status == 429 or (response.status == 403 and b"rate limit" in response.data.lower()):
        return 60
    return 0


def _rate(response: Response, name: str) -> int | None:
    return number_in(response.headers.get(f"x-ratelimit-{name}") or response.headers.get(f"ratelimit-{name}"))


def _quota(url: str, forge: Forge | None) -> str:
    """Limits are counted apart with a token, so setting one ends a pause."""
    return host_of(url) + (" with a token" if forge and forge.token else "")


def _answered(request: Request, response: Response) -> str:
    status = f"{response.status} {phrases.get(response.status, '')}".strip()
    return f"{host_of(request.url)} answered {status}.{_quoted(request, response)}"


def _rate_limited(request: Request, until: float, said: str = "") -> RateLimitError:
    forge, when = request.forge, dt.datetime.fromtimestamp(until + 59, dt.UTC)
    variable = forge.token_variable if forge and not forge.token else None
    remedy = f" Set {variable} for a higher limit." if variable else ""
    message = f"{host_of(request.url)} has a rate limit in force until {when:%H:%M} UTC.{said}{remedy}"
    return RateLimitError(message, until)


def _refusal(request: Request, response: Response) -> HttpStatusError:
    forge, message = request.forge, _answered(request, response)
    if forge and response.status in (401, 403):
        if said := _explanation(request, response):
            message += f" {forge.title} says: “{said}”"
        token = forge.token_variable or "a token"
        message += f" Check that {token} is current and may read this." if forge.token else f" Set {token}."
    return HttpStatusError(message, response.status)


def _quoted(request: Request, response: Response) -> str:
    said = request.quotes_reason and _explanation(request, response)
    return f" It says: “{said}”" if said else ""


def _explanation(request: Request, response: Response) -> str:
    """A server's own reason for a refusal, such as an organisation's list of allowed IP addresses."""
    try:
        said = json.loads(response.data)
    except (ValueError, RecursionError):
        return ""
    said = said[0] if isinstance(said, list) and said else said
    while isinstance(said, dict):  # {"message": …}, {"error": …} or {"error": {"message": …}}
        said = said.get("message") or said.get("error") or said.get("detail")
    if not isinstance(said, str):
        return ""
    if token := request.headers.get("Authorization", "").partition(" ")[2]:
        said = said.replace(token, MASK)
    said = mask_secrets(" ".join(said[: 10 * MAX_EXPLANATION].split()))
    return "".join(filter(str.isprintable, said))[:MAX_EXPLANATION]
