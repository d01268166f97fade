"""A web page, a file on the web, or a feed."""

from knowledge import parsing
from knowledge.sources.addresses import has_secret
from knowledge.sources.http import Http
from knowledge.sources.state import FetchResult, note

_ACCEPT = "text/markdown, text/plain, application/atom+xml, application/rss+xml, text/html, */*;q=0.5"


def read_page(reading: FetchResult, http: Http) -> None:
    memory, url = reading.memory, reading.address
    response = http.get(url, {"Accept": _ACCEPT, **memory.validators.get("page", {})})
    if response.unchanged:
        return
    memory.base = memory.base or url
    # Links start from where the page really is, unless that address is a signed one.
    link = url if has_secret(response.url) else response.url
    reading.offer_file(
        "page",
        memory.base,
        response.data,
        lambda: parsing.parse(response.data, url, url=link, charset=response.charset),
    )
    memory.validators["page"] = response.validators
    note(memory.begun, "page")
    reading.url = reading.url or link
    if response.moved:
        reading.address = link
