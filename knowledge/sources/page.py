"""A web page, a file on the web, or a feed."""

from knowledge import parsing
from knowledge.sources.addresses import Page, has_secret
from knowledge.sources.fetch import Reading
from knowledge.sources.responses import Request

_ACCEPT = "text/markdown, text/plain, application/atom+xml, application/rss+xml, text/html, */*;q=0.5"


def read_page(place: Page, reading: Reading) -> None:
    url, state, guard = place.address, reading.state, reading.guard
    response = reading.http.send(Request(url, {"Accept": _ACCEPT, **state.cache_headers}, guard=guard))
    # Any other page may be on an intranet, which needs no password of those who are inside.
    if guard and not guard.trusts(response.url):
        state.is_public = True
    if response.unchanged:
        return
    state.base, data = state.base or url, response.data
    # Links start from where the page really is, unless that address is a signed one.
    link = url if has_secret(response.url) else response.url
    reading.add_file(
        "page", state.base, data, lambda: parsing.parse(data, url, url=link, charset=response.charset)
    )
    state.cache_headers = response.cache_headers
    state.parts_seen.add("page")
    reading.url = reading.url or link
    if response.moved:
        reading.address = link
