"""The one HTTP policy: redirects, tokens, retries, rate limits, and limits of time and size."""

import datetime as dt
import email.utils
import functools
import ssl
import threading
import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx

from knowledge.errors import SourceError
from knowledge.parsing import MAX_BYTES
from knowledge.sources.forge.config import Forge, origin
from knowledge.sources.responses import HttpStatusError, Response, Stopped
from knowledge.store.sources import SourceStore

SILENCE_SECONDS = 15
DOWNLOAD_SECONDS = 120
RETRY_WAITS = (0.5, 2)
MAX_REDIRECTS = 5
LONGEST_SLEEP = 10  # seconds; a longer wait is recorded, and the host is skipped until it ends
LONGEST_PAUSE = 24 * 3600


class _TransientError(SourceError):
    """A failure that another attempt may not meet."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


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
        self._client: httpx.Client | None = None
        self._running_low: set[str] = set()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def get(
        self, url: str, headers: Mapping[str, str], forge: Forge | None = None, limit: int = MAX_BYTES
    ) -> Response:
        """A whole document, or word that it is unchanged. Anything else is a SourceError."""
        first, statuses = url, set[int]()
        for _ in range(MAX_REDIRECTS + 1):
            home = forge if forge and forge.is_home_of(url) else None
            response = self._get_with_retries(url, headers, home, limit)
            if response.status in (200, 203, 304):
                return replace(response, moved=bool(statuses) and statuses <= {301, 308})
            if response.status not in (301, 302, 303, 307, 308) or "location" not in response.headers:
                raise _refusal(response, home)
            statuses.add(response.status)
            url = _followed(url, response.headers["location"])
        raise SourceError(f"{_host(first)} redirected more than {MAX_REDIRECTS} times.")

    def has_headroom(self, forge: Forge) -> bool:
        """Whether requests that can wait may be made. A third of the hourly limit is kept for polling."""
        return _quota(forge.api_url, forge) not in self._running_low

    def _get_with_retries(
        self, url: str, headers: Mapping[str, str], forge: Forge | None, limit: int
    ) -> Response:
        waits = list(RETRY_WAITS)
        while True:
            if self._stop and self._stop.is_set():
                raise Stopped
            if (until := self._store.paused_until(_quota(url, forge))) > self._clock():
                raise _rate_limited(url, forge, until)
            try:
                response = self._download(url, {**headers, **(forge.credentials if forge else {})}, limit)
                self._check_rate_limit(response, forge)
                return response
            except _TransientError as failure:
                if not waits:
                    raise SourceError(f"{failure} Tried {len(RETRY_WAITS) + 1} times.") from None
                self._sleep(max(waits.pop(0), failure.wait))

    def _check_rate_limit(self, response: Response, forge: Forge | None) -> None:
        """Note what is left of the rate limit, and raise if the server asks for patience."""
        quota, now = _quota(response.url, forge), self._clock()
        remaining, allowed = _rate(response, "remaining"), _rate(response, "limit")
        if remaining is not None and allowed and remaining <= allowed / 3:
            self._running_low.add(quota)
        wait = min(_wait_asked(response, now), LONGEST_PAUSE)
        if wait > LONGEST_SLEEP:
            self._store.pause(quota, now + wait)
        if wait > LONGEST_SLEEP and response.status >= 400:
            raise _rate_limited(response.url, forge, now + wait)
        if response.status >= 500 or response.status == 408 or (wait and response.status >= 400):
            raise _TransientError(f"{_host(response.url)} answered {_status(response)}.", wait)

    def _download(self, url: str, headers: Mapping[str, str], limit: int) -> Response:
        client = self._connect()
        # A time-out only measures silence. Closing the connection also ends a reply that trickles in.
        deadline = threading.Timer(DOWNLOAD_SECONDS, client.close)
        deadline.daemon = True
        deadline.start()
        try:
            with client.stream("GET", url, headers=headers) as reply:
                link = reply.links.get("next", {}).get("url")
                data = _body(reply, limit)
                next_url = _followed(url, link) if link else None
                return Response(url, reply.status_code, reply.headers, data, reply.charset_encoding, next_url)
        except (httpx.InvalidURL, UnicodeError):
            raise SourceError(f"An address at {_host(url)} is not valid.") from None
        except httpx.HTTPError as error:
            if client.is_closed:
                raise SourceError(f"{_host(url)} took more than {DOWNLOAD_SECONDS} s to answer.") from None
            raise _TransientError(_network_failure(error, _host(url))) from None
        finally:
            deadline.cancel()

    def _connect(self) -> httpx.Client:
        if not self._client or self._client.is_closed:
            headers = {"User-Agent": f"relbot/{version('relbot')}", "Accept-Encoding": "gzip"}
            try:
                self._client = httpx.Client(headers=headers, timeout=SILENCE_SECONDS, verify=_certificates())
            except (ImportError, OSError, ValueError, httpx.InvalidURL):
                raise SourceError("Cannot connect. Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE.") from None
        return self._client


@functools.cache
def _certificates() -> ssl.SSLContext:
    """Loading them takes longer than an unchanged sync does."""
    return httpx.create_ssl_context()


def _body(reply: httpx.Response, limit: int) -> bytes:
    # httpx would inflate each chunk whole, however large it became.
    inflater = zlib.decompressobj(31) if "gzip" in reply.headers.get("content-encoding", "").lower() else None
    too_large = SourceError(f"{_host(str(reply.url))} sent more than {limit // 10**6} MB, the limit.")
    if reply.status_code == 200 and (_number(reply.headers.get("content-length")) or 0) > limit:
        raise too_large
    data = bytearray()
    try:
        for chunk in reply.iter_raw():
            data += inflater.decompress(chunk, limit + 1 - len(data)) if inflater else chunk
            if max(len(data), reply.num_bytes_downloaded) > limit:
                raise too_large
    except zlib.error:
        raise httpx.DecodingError("damaged") from None
    if inflater and reply.status_code == 200 and not inflater.eof:
        raise httpx.DecodingError("cut short")
    return bytes(data)


def _followed(url: str, target: str) -> str:
    """Where a redirect or a link leads, less any password in it."""
    try:
        parts = urlsplit(urljoin(url, target))
        scheme, _, _ = origin(parts.geturl())
    except ValueError:
        raise SourceError(f"{_host(url)} pointed to something that is not a web address.") from None
    if scheme == "http" and origin(url)[0] == "https":
        parts = parts._replace(scheme="https")  # servers behind a proxy often forget the s
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], fragment="").geturl()


def _wait_asked(response: Response, now: float) -> float:
    """The seconds to let pass before asking this server for anything more."""
    retry_after = response.headers.get("retry-after")
    if retry_after and response.status in (403, 429, 503):
        seconds = _number(retry_after)
        date = email.utils.parsedate_tz(retry_after)
        if seconds is not None or (date and date[0] < 10_000):
            return max(1, email.utils.mktime_tz(date) - now if date else seconds or 0)
    if _rate(response, "remaining") == 0 and (reset := _rate(response, "reset")):
        return max(1, reset - now)
    if response.status == 429 or (response.status == 403 and b"rate limit" in response.data.lower()):
        return 60
    return 0


def _rate(response: Response, name: str) -> int | None:
    return _number(response.headers.get(f"x-ratelimit-{name}") or response.headers.get(f"ratelimit-{name}"))


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 20 else None


def _quota(url: str, forge: Forge | None) -> str:
    """Limits are counted apart with a token, so setting one ends a pause."""
    return _host(url) + (" with a token" if forge and forge.token else "")


def _host(url: str) -> str:
    return urlsplit(url).netloc


def _status(response: Response) -> str:
    return f"{response.status} {httpx.codes.get_reason_phrase(response.status)}".strip()


def _rate_limited(url: str, forge: Forge | None, until: float) -> SourceError:
    when = dt.datetime.fromtimestamp(until + 59, dt.UTC)
    variable = forge.token_variable if forge and not forge.token else None
    remedy = f" Set {variable} for a higher limit." if variable else ""
    return SourceError(f"{_host(url)} has a rate limit in force until {when:%H:%M} UTC.{remedy}")


def _refusal(response: Response, forge: Forge | None) -> HttpStatusError:
    message = f"{_host(response.url)} answered {_status(response)}."
    if forge and response.status in (401, 403):
        token = forge.token_variable or "a token"
        message += f" Check that {token} is current and may read this." if forge.token else f" Set {token}."
    return HttpStatusError(message, response.status)


def _network_failure(error: httpx.HTTPError, host: str) -> str:
    if isinstance(error, httpx.TimeoutException):
        return f"{host} was silent for {SILENCE_SECONDS} s."
    if isinstance(error, httpx.ConnectError):
        return f"Cannot reach {host}: {error}."
    if isinstance(error, httpx.ProxyError):
        return f"The proxy would not connect to {host}."
    return f"The reply from {host} was cut short or damaged."
