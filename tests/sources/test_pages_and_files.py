import pytest

from knowledge import InputError, SourceError
from tests.fakes.forge import Page
from tests.sources.conftest import Checkout

NOTES = "# Changes\n\n## 1.1.0\n- Café bells\n\n## 1.0.0\n- Gears\n"


def feed(*numbers):
    items = "".join(
        f"<entry><title>Widget 1.{n}.0</title><id>{n}</id><updated>2031-01-0{n}T00:00:00Z</updated>"
        f'<link href="https://example.test/{n}"/>'
        f'<content type="html">&lt;li&gt;Change {n}&lt;/li&gt;</content></entry>'
        for n in numbers
    )
    return Page(
        f'<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom">{items}</feed>',
        "application/atom+xml",
    )


def one_release(version):
    return f"Release Notes – Release {version}\n\nFixed Issues\n\n- Fixed rattle number {version}.\n"


@pytest.mark.parametrize(("etag", "status"), [(True, 304), (False, 200)])
def test_an_unchanged_page_is_one_request_and_no_parsing(etag, status, forge, sources, parsed):
    forge.pages["/notes.md"] = Page(NOTES, etag=etag)
    sources.add(f"{forge.url}/notes.md", project="widget")
    forge.take_requests(), parsed.clear()
    sources.sync()
    assert ([request.status for request in forge.requests], parsed) == ([status], [])


def test_a_pages_charset_and_address_are_used(forge, sources, kb):
    forge.pages["/notes"] = Page(NOTES.replace("Café", "Кафе").encode("koi8-r"), "text/plain; charset=koi8-r")
    sources.add(f"{forge.url}/notes#top", project="widget")
    [entry] = kb.entries(kb.latest("widget").id)
    assert (entry.text, entry.url.partition("#")[0]) == ("Кафе bells", f"{forge.url}/notes")


def test_a_feed_keeps_what_scrolls_off_it(forge, sources, held, news):
    forge.pages["/feed"] = feed(2, 1)
    sources.add(f"{forge.url}/feed", project="widget")
    forge.pages["/feed"] = feed(3, 2)
    sources.sync()
    assert (held(), news()) == (["1.3.0", "1.2.0", "1.1.0"], ["1.3.0"])


@pytest.mark.parametrize(("status", "kept"), [(301, "/new"), (302, "/old")])
def test_only_a_permanent_redirect_is_remembered(status, kept, forge, sources):
    forge.pages["/new"] = Page(NOTES)
    forge.fail(status, times=9, path="/old", headers={"Location": "/new"})
    for _ in range(2):
        sources.add(f"{forge.url}/old", project="widget")
    assert [each.address for each in sources.statuses()] == [forge.url + kept]


def test_a_page_without_releases_is_not_followed(forge, sources):
    forge.pages["/"] = Page("<html><body><p>Welcome</p></body></html>", "text/html")
    with pytest.raises(InputError, match="ingest it with --version"):
        sources.add(f"{forge.url}/", project="widget")
    assert sources.statuses() == []


def test_a_page_that_suggests_no_name_needs_one(forge, sources):
    forge.pages["/notes"] = Page(NOTES)
    with pytest.raises(InputError, match="--project"):
        sources.add(f"{forge.url}/notes")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work [1]" / "widget").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work [1]")
    return tmp_path / "work [1]" / "widget"


@pytest.mark.parametrize("address", ["widget/CHANGELOG.md", "widget", "./widget/*.md"])
def test_a_local_changelog(address, folder, sources, held, parsed, monkeypatch):
    (folder / "CHANGELOG.md").write_text(NOTES)
    sources.add(address)
    monkeypatch.chdir("/")
    parsed.clear()
    assert (sources.sync()[0].error, held(), parsed) == (None, ["1.1.0", "1.0.0"], [])


@pytest.mark.parametrize("address", ["widget/*.txt", "widget"])
def test_a_new_file_is_news_and_a_deleted_one_is_kept(address, folder, sources, held, news):
    (folder / "README.md").write_text("Notes live here.")
    for version in ("2.6", "2.7"):
        (folder / f"{version}.txt").write_text(one_release(version))
    sources.add(address)
    (folder / "2.6.txt").unlink()
    (folder / "2.8.txt").write_text(one_release("2.8"))
    (folder / "broken.txt").write_bytes(b"\0\1\2\0\xff" * 50)
    assert "broken.txt" in sources.sync()[0].error
    assert (held(), news()) == (["2.8", "2.7", "2.6"], ["2.8"])


@pytest.mark.parametrize("address", ["widget/NEWS.md", "./nowhere/*.md", "widget"])
def test_a_path_without_notes_is_refused(address, folder, forge, sources):
    with pytest.raises(SourceError, match="no notes at"):
        sources.add(address)
    assert forge.requests == []


@pytest.fixture
def checkout(tmp_path):
    made = Checkout(tmp_path / "--a b; $(c)")
    made.git("remote", "add", "origin", "https://me:hunter2@git.example.test/acme/widget.git")
    made.git("commit", "--allow-empty", "-m", "Start", day="2031-01-03")
    made.git("tag", "v1.0.0")
    made.git("tag", "-a", "v1.1.0", "-m", "Bells", day="2031-02-07")
    return made


def test_a_checkouts_tags_date_its_changelog(checkout, sources, kb, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(checkout.folder / "elsewhere"))
    (checkout.folder / "CHANGES.md").write_text(NOTES)
    assert sources.add(checkout.url, project="widget").found == ("CHANGES.md",)
    assert [r.when for r in kb.releases("widget")] == ["tagged 7 February 2031", "tagged 3 January 2031"]
    assert kb.latest("widget").url.startswith("https://git.example.test/acme/widget/blob/HEAD/CHANGES.md")


def test_a_checkout_with_only_tags(checkout, sources, held, news):
    sources.add(checkout.url, project="widget")
    checkout.git("tag", "-a", "v1.2.0", "-m", "Brakes", day="2031-02-20")
    sources.sync()
    assert (held(), news()) == (["1.2.0", "1.1.0", "1.0.0"], ["1.2.0"])
