"""The one HTTP policy: redirects, tokens, retries, rate limits, and limits of time and size."""

import datetime as dt
import email.utils
import functools
import json
import ssl
import threading
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx

from knowledge.errors import SourceError
from knowledge.parsing import MAX_BYTES
from knowledge.sources.forge.hosts import Forge, origin
from knowledge.sources.responses import (
    Guard,
    HttpStatusError,
    Login,
    RateLimitError,
    Response,
    Stopped,
    TooLargeError,
    TooSlowError,
)
from knowledge.store.masking import MASK, mask_secrets
from knowledge.store.sources import SourceStore

SILENCE_SECONDS = 15
DOWNLOAD_SECONDS = 120
RETRY_WAITS = (0.5, 2)
MAX_REDIRECTS = 5
LONGEST_SLEEP = 10  # seconds; a longer wait is recorded, and the host is skipped until it ends
LONGEST_PAUSE = 24 * 3600
MAX_EXPLANATION = 400  # characters
_LATEST_SECOND = 10**11  # in the year 5138. A later time is in milliseconds, as OpenRouter gives it


class _TransientError(SourceError):
    """A failure that another attempt may not meet."""

    def __init__(self, message: str, wait: float = 0, *, is_slow: bool = False) -> None:
        super().__init__(message)
        self.wait, self.is_slow = wait, is_slow


@dataclass(frozen=True)
class _Request:
    url: str
    headers: Mapping[str, str]
    limit: int  # of the reply, in bytes
    body: object = None  # JSON to post; None to get
    retry_slow: bool = True
    silence: float | None = None  # seconds, if not the usual
    quotes_reason: bool = False


class Http:
    """The connections of one sync. Not to be shared between threads."""

    def __init__(
        self,
        store: SourceStore,
        clock: Callable[[], float],
        sleep: Callable[[float], object],
        stop: threading.Event | None = None,
        *,
        seconds: float | None = None,
    ) -> None:
        """With `seconds`, someone is waiting: a request gets one attempt, of about that long."""
        self._seconds = seconds
        self._store, self._clock, self._sleep, self._stop = store, clock, sleep, stop
        self._client: httpx.Client | None = None
        self._running_low: set[str] = set()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def get(
        self,
        url: str,
        headers: Mapping[str, str],
        forge: Forge | None = None,
        limit: int = MAX_BYTES,
        *,
        guard: Guard | None = None,
        login: Login | None = None,
        retry_slow: bool = True,
    ) -> Response:
        """A whole document, or word that it is unchanged. Anything else is a SourceError.

        Without `retry_slow`, the first time-out raises TooSlowError, for a caller that can ask for less.
        """
        return self._follow(_Request(url, headers, limit, retry_slow=retry_slow), forge, guard, login)

    def post(
        self,
        url: str,
        body: object,
        headers: Mapping[str, str] | None = None,
        limit: int = MAX_BYTES,
        *,
        guard: Guard | None = None,
        login: Login | None = None,
        silence: float | None = None,
        quotes_reason: bool = False,
    ) -> Response:
        """Send `body` as JSON. It may be sent more than once, so it must be a query and change nothing.

        `silence` is how many seconds the server may think. With `quotes_reason`, an error has its own words.
        """
        request = _Request(url, headers or {}, limit, body, silence=silence, quotes_reason=quotes_reason)
        return self._follow(request, None, guard, login)

    def has_headroom(self, forge: Forge) -> bool:
        """Whether requests that can wait may be made. A third of the hourly limit is kept for polling."""
        return _quota(forge.api_url, forge) not in self._running_low

    def _follow(
        self, request: _Request, forge: Forge | None, guard: Guard | None, login: Login | None
    ) -> Response:
        url, statuses = request.url, set[int]()
        redirects = (301, 302, 303, 307, 308) if request.body is None else (301, 307, 308)
        for _ in range(MAX_REDIRECTS + 1):
            if guard:
                guard(url)
            home = forge if forge and forge.is_home_of(url) else None
            headers = {**request.headers, **(home.credentials if home else {})}
            if login and origin(login.url) == origin(url):
                headers |= login.headers
            sent = replace(request, url=url, headers=headers)
            response = self._send_with_retries(sent, home)
            if response.status in (200, 203, 304):
                return replace(response, moved=bool(statuses) and statuses <= {301, 308})
            if response.status not in redirects or "location" not in response.headers:
                raise _refusal(sent, response, home)
            statuses.add(response.status)
            url = _followed(url, response.headers["location"])
        raise SourceError(f"{_host(request.url)} redirected more than {MAX_REDIRECTS} times.")

    def _send_with_retries(self, request: _Request, forge: Forge | None) -> Response:
        waits = [] if self._seconds else list(RETRY_WAITS)
        while True:
            if self._stop and self._stop.is_set():
                raise Stopped
            if until := self._store.paused_until(_quota(request.url, forge), self._clock()):
                raise _rate_limited(request.url, forge, until)
            try:
                response = self._download(request)
                self._check_rate_limit(request, response, forge)
                return response
            except _TransientError as failure:
                if failure.is_slow and not request.retry_slow:
                    raise TooSlowError(str(failure)) from None
                if not waits:
                    error = TooSlowError if failure.is_slow else SourceError
                    tries = "" if self._seconds else f" Tried {len(RETRY_WAITS) + 1} times."
                    raise error(f"{failure}{tries}") from None
                self._sleep(max(waits.pop(0), failure.wait))

    def _check_rate_limit(self, request: _Request, response: Response, forge: Forge | None) -> None:
        """Note what is left of the rate limit, and raise if the server asks for patience."""
        quota, now = _quota(response.url, forge), self._clock()
        remaining, allowed = _rate(response, "remaining"), _rate(response, "limit")
        if remaining is not None and allowed and remaining <= allowed / 3:
            self._running_low.add(quota)
        wait = min(_wait_asked(response, now), LONGEST_PAUSE)
        if wait > LONGEST_SLEEP:
            self._store.pause(quota, now, now + wait)
        if wait > LONGEST_SLEEP and response.status >= 400:
            raise _rate_limited(response.url, forge, now + wait, _quoted(request, response))
        if response.status >= 500 or response.status == 408 or (wait and response.status >= 400):
            message = f"{_host(response.url)} answered {_status(response)}.{_quoted(request, response)}"
            raise _TransientError(message, wait, is_slow=response.status == 504)

    def _download(self, request: _Request) -> Response:
        client, url = self._connect(), request.url
        method = "GET" if request.body is None else "POST"
        # A time-out only measures silence. Closing the connection also ends a reply that trickles in.
        longest = self._seconds or DOWNLOAD_SECONDS
        silence = self._seconds or request.silence or SILENCE_SECONDS
        deadline = threading.Timer(longest, client.close)
        deadline.daemon = True
        deadline.start()
        try:
            with client.stream(
                method, url, headers=request.headers, json=request.body, timeout=silence
            ) as reply:
                link = reply.links.get("next", {}).get("url")
                data = _body(reply, request.limit)
                next_url = _followed(url, link) if link else None
                return Response(url, reply.status_code, reply.headers, data, reply.charset_encoding, next_url)
        except (httpx.InvalidURL, UnicodeError):
            raise SourceError(f"An address at {_host(url)} is not valid.") from None
        except httpx.HTTPError as error:
            if client.is_closed:
                raise SourceError(f"{_host(url)} took more than {longest:g} s to answer.") from None
            if refused := _certificate_failure(error, _host(url)):
                raise refused from None
            is_slow = isinstance(error, httpx.ReadTimeout)
            raise _TransientError(_network_failure(error, _host(url), silence), is_slow=is_slow) from None
        finally:
            deadline.cancel()

    def _connect(self) -> httpx.Client:
        if not self._client or self._client.is_closed:
            headers = {"User-Agent": f"relbot/{version('relbot')}", "Accept-Encoding": "gzip"}
            try:
                self._client = httpx.Client(headers=headers, verify=_certificates())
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
    too_large = TooLargeError(f"{_host(str(reply.url))} sent more than {limit // 10**6} MB, the limit.")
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
        return max(1, (reset / 1000 if reset > _LATEST_SECOND else reset) - now)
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


def _rate_limited(url: str, forge: Forge | None, until: float, said: str = "") -> RateLimitError:
    when = dt.datetime.fromtimestamp(until + 59, dt.UTC)
    variable = forge.token_variable if forge and not forge.token else None
    remedy = f" Set {variable} for a higher limit." if variable else ""
    message = f"{_host(url)} has a rate limit in force until {when:%H:%M} UTC.{said}{remedy}"
    return RateLimitError(message, until)


def _refusal(request: _Request, response: Response, forge: Forge | None) -> HttpStatusError:
    message = f"{_host(response.url)} answered {_status(response)}.{_quoted(request, response)}"
    if forge and response.status in (401, 403):
        if said := _explanation(request, response):
            message += f" {forge.title} says: “{said}”"
        token = forge.token_variable or "a token"
        message += f" Check that {token} is current and may read this." if forge.token else f" Set {token}."
    return HttpStatusError(message, response.status)


def _quoted(request: _Request, response: Response) -> str:
    said = request.quotes_reason and _explanation(request, response)
    return f" It says: “{said}”" if said else ""


def _explanation(request: _Request, response: Response) -> str:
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


def _certificate_failure(error: BaseException, host: str) -> SourceError | None:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if not isinstance(cause, ssl.SSLCertVerificationError):
        return None
    return SourceError(
        f"The certificate of {host} was not accepted: {cause.verify_message.rstrip('.')}. If your company "
        "or its proxy signs its own certificates, set SSL_CERT_FILE to a file that holds its authority's."
    )


def _network_failure(error: httpx.HTTPError, host: str, silence: float) -> str:
    if isinstance(error, httpx.TimeoutException):
        return f"{host} was silent for {silence:g} s."
    if isinstance(error, httpx.ConnectError):
        return f"Cannot reach {host}: {error}."
    if isinstance(error, httpx.ProxyError):
        return f"The proxy would not connect to {host}."
    return f"The reply from {host} was cut short or damaged."
