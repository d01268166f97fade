"""A GitHub or GitLab, and the token for it."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from knowledge.errors import InputError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TITLES = {"github": "GitHub", "gitlab": "GitLab"}


def origin(url: str) -> tuple[str, str, int]:
    """Scheme, host and port. ValueError if `url` is not a web address."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("not a web address")
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)


@dataclass(frozen=True)
class Forge:
    kind: str  # "github" or "gitlab"
    api_url: str
    token: str | None = field(default=None, repr=False)
    web_url: str | None = None  # where people browse it; by default worked out from `api_url`
    token_variable: str | None = None  # for messages: where the token comes from, or should

    def __post_init__(self) -> None:
        if self.kind not in _TITLES:
            raise InputError(f"A forge is github or gitlab, not {self.kind}.")
        for url in (self.api_url, self.web_url or self.api_url):
            try:
                origin(url)
            except ValueError:
                raise InputError("a forge's address is a URL such as https://git.example.test.") from None
            if re.search("[@?]", url):
                raise InputError("a forge's address must not hold a password, a token or a query.")
        # An HTTP library would refuse it too, but by quoting it.
        if self.token and not re.fullmatch("[!-~]+", self.token):
            raise InputError("the token holds a space or a character that no token has. Copy it again.")

    @property
    def title(self) -> str:
        return _TITLES[self.kind]

    @property
    def site(self) -> str:
        """The start of its repositories' web addresses."""
        if self.web_url:
            return self.web_url.rstrip("/")
        api = self.api_url.rstrip("/")
        scheme, host, _ = origin(api)
        if host not in _LOOPBACK and api.endswith(("/api/v3", "/api/v4")):
            return api.rsplit("/", 2)[0]
        if host.startswith("api."):
            return f"{scheme}://{host.removeprefix('api.')}"
        return f"https://{self.kind}.com"  # a proxy or a local stand-in for the public service

    @property
    def is_open_to_all(self) -> bool:
        """On a company's own forge, "public" may only mean everyone who can sign in or reach it."""
        return self.site == f"https://{self.kind}.com"

    @property
    def credentials(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}
