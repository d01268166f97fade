"""Comparing and storing the addresses of registries, which lock files and settings spell in many ways."""

import re
from fnmatch import fnmatchcase

# What hosted registries put in a path in place of a password: a long run of letters and digits.
_TOKEN_IN_PATH = re.compile(r"/(?=[^/.]*\d)(?=[^/.]*[A-Za-z])(?=[^/.]*[A-Za-z0-9]{16})[\w=-]+(?:/.*)?$")
_LONGEST = 200


def address_key(url: str) -> str:
    """ "host/pypi" for "https://me:secret@HOST:443/pypi/simple/"."""
    host, _, path = _plain(url).split("://", 1)[-1].partition("/")
    return re.sub(r"/(\+?simple)?$", "", f"{re.sub(':(80|443)$', '', host.lower())}/{path}")


def is_within(url: str, start: str) -> bool:
    return f"{address_key(url)}/".startswith(f"{address_key(start)}/")


def storable_address(url: str) -> str:
    """Without a password or a token. What is left will still do for `mirrors`."""
    scheme, slashes, rest = _plain(url).rpartition("://")
    return "".join(filter(str.isprintable, scheme + slashes + _TOKEN_IN_PATH.sub("", rest)))[:_LONGEST]


def matches_go_patterns(module: str, patterns: list[str]) -> bool:
    """As GOPRIVATE is read: each glob is matched against as many leading parts of the path as it has."""
    parts = module.split("/")
    globs = (pattern.rstrip("/").split("/") for pattern in patterns)
    return any(len(glob) <= len(parts) and all(map(fnmatchcase, parts, glob)) for glob in globs)


def _plain(url: str) -> str:
    # A password may hold a slash that nobody escaped. An @ after a slash starts a scope instead.
    without_login = re.sub(r"^([\w+.-]+://)?.*(?<!/)@", r"\1", url.strip(), flags=re.DOTALL)
    return re.split("[?#]", without_login)[0].rstrip("/")
