"""One attempt at one request, within limits of time and size. This module is slow to import."""

import functools
import ssl
import threading
import zlib
from importlib.metadata import version

import httpx

from knowledge.errors import SourceError
from knowledge.sources.responses import (
    Request,
    Response,
    TooLargeError,
    TooSlowError,
    TransientError,
    followed,
    host_of,
    number_in,
)

# Loading them takes longer than an unchanged sync does.
_certificates = functools.cache(httpx.create_ssl_context)


class Connection(httpx.Client):
    def __init__(self) -> None:
        headers = {"User-Agent": f"relbot/{version('relbot')}", "Accept-Encoding": "gzip"}
        try:
            super().__init__(headers=headers, verify=_certificates())
        except (ImportError, OSError, ValueError, httpx.InvalidURL):
            raise SourceError("Cannot connect. Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE.") from None

    def download(self, request: Request, longest: float, silence: float) -> Response:
        url, host, method = request.url, host_of(request.url), "GET" if request.body is None else "POST"
        # A time-out only measures silence. Closing the connection also ends a reply that trickles in.
        deadline = threading.Timer(longest, self.close)
        deadline.daemon = True
        deadline.start()
        try:
            with self.stream(
                method, url, headers=request.headers, json=request.body, timeout=silence
            ) as reply:
                data, link = _body(reply, request.limit, host), reply.links.get("next", {}).get("url")
                next_url = followed(url, link) if link else None
                return Response(url, reply.status_code, reply.headers, data, reply.charset_encoding, next_url)
        except (httpx.InvalidURL, UnicodeError):
            raise SourceError(f"An address at {host} is not valid.") from None
        except httpx.HTTPError as error:
            if self.is_closed:
                raise SourceError(f"{host} took more than {longest:g} s to answer.") from None
            raise _failure(error, host, silence) from None
        finally:
            deadline.cancel()


def _body(reply: httpx.Response, limit: int, host: str) -> bytes:
    # httpx would inflate each chunk whole, however large it became.
    inflater = zlib.decompressobj(31) if "gzip" in reply.headers.get("content-encoding", "").lower() else None
    too_large = TooLargeError(f"{host} sent more than {limit // 10**6} MB, the limit.")
    if reply.status_code == 200 and (number_in(reply.headers.get("content-length")) or 0) > limit:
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


def _failure(error: httpx.HTTPError, host: str, silence: float) -> SourceError:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return SourceError(
                f"The certificate of {host} was not accepted: {cause.verify_message.rstrip('.')}. If your "
                "company or its proxy signs its own certificates, set SSL_CERT_FILE to a file that holds its "
                "authority's."
            )
        cause = cause.__cause__ or cause.__context__
    if isinstance(error, httpx.TimeoutException):
        failure = TooSlowError if isinstance(error, httpx.ReadTimeout) else TransientError
        return failure(f"{host} was silent for {silence:g} s.")
    if isinstance(error, httpx.ConnectError):
        return TransientError(f"Cannot reach {host}: {error}.")
    if isinstance(error, httpx.ProxyError):
        return TransientError(f"The proxy would not connect to {host}.")
    return TransientError(f"The reply from {host} was cut short or damaged.")
