"""Keeps an address that a stranger chose from reaching into the network that relbot runs in."""

import ipaddress
import socket
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from knowledge.errors import SourceError
from knowledge.sources.forge.hosts import origin

_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class PublicOnly:
    """A guard for `Http`, which calls it before a request and again at each redirect.

    It asks for HTTPS as well. A name can resolve one way here and another way a moment later, when the
    connection is made, but a private server that it then leads to has no certificate for that name.
    """

    trusted: Sequence[str]  # the configured indexes and forges, which may be anywhere
    resolver: Callable[[str], Iterable[str]] = resolve

    def __call__(self, url: str) -> None:
        if self.trusts(url):
            return
        scheme, host, _ = origin(url)
        if scheme != "https":
            raise SourceError(f"{host} is not a public HTTPS address, so metadata cannot lead there.")
        try:
            addresses = list(self.resolver(host))
        except (OSError, UnicodeError):
            raise SourceError(f"Cannot find the host {host}.") from None
        if not addresses or not all(map(_is_public, addresses)):
            raise SourceError(f"{host} is not a public address, so metadata cannot lead there.")

    def trusts(self, url: str) -> bool:
        return origin(url) in map(origin, self.trusted)


def _is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):  # it may only be a wrapping for an IPv4 address
        translated = ipaddress.IPv4Address(int(address) & 0xFFFFFFFF) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    return address.is_global and not address.is_multicast and not getattr(address, "is_site_local", False)
