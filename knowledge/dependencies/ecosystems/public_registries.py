"""The public registries' addresses. The package-URL library knows them, so none is kept here."""

import re
from functools import cache
from typing import Any
from urllib.parse import SplitResult, urlsplit

# The library's patterns are loose, and would also take a company's host that starts as a public one does.
_PLAIN_HOST = re.compile(r"(?:\w+\.)?\w+\.(?:org|com)")


@cache
def address_of(package_url: str) -> SplitResult:
    """Where that package would be on its public registry."""
    from packageurl.contrib import purl2url

    library: Any = purl2url  # these functions have no annotations
    return urlsplit(str(library.get_download_url(package_url) or library.get_repo_url(package_url)))


@cache
def is_other_host(host: str, package_url: str) -> bool:
    """Whether a host is that registry under another name, as Yarn's is npm's."""
    from packageurl.contrib import url2purl

    library: Any = url2purl
    if not _PLAIN_HOST.fullmatch(host):
        return False
    found = library.url2purl(f"https://{host}{address_of(package_url).path}")
    return found is not None and package_url.startswith(f"pkg:{found.type}/")
