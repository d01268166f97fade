import gzip
import logging
import shutil
import subprocess
import threading

import pytest

from knowledge import Forge, InputError, SourceError, Sources, parsing
from knowledge.sources import http
from tests.fakes.forge import GITHUB_TOKEN, LocalForge, Page

NOTES = "## 1.0.0 - 2031-01-05\n- Gears\n"


@pytest.fixture
def followed(widget, forge, sources):
    sources.add("acme/widget")
    widget.publish("v1.2.0", "- Brakes")
    forge.take_requests()


@pytest.mark.parametrize("fault", [500, 502, 503, "drop", "cut"])
def test_passing_faults_are_retried(fault, followed, forge, sources, clock, news):
    forge.fail(fault, times=2)
    assert sources.sync()[0].error is None
    assert (news(), clock.slept) == (["1.2.0"], [0.5, 2])


@pytest.mark.parametrize(
    ("fault", "words", "tries"),
    [(502, "502", 3), ("cut", "cut short", 3), ("garbage", "did not answer as", 1), (401, "GITHUB_TOKEN", 1)],
)
def test_lasting_faults_are_recorded_and_lose_nothing(
    fault, words, tries, followed, forge, sources, held, news
):
    forge.fail(fault, times=99)
    assert words in sources.sync()[0].error
    assert (len(forge.requests), held()) == (tries, ["1.1.0", "1.0.0"])
    assert words in sources.statuses()[0].last_error
    forge.faults.clear()
    sources.sync()
    assert (sources.statuses()[0].last_error, news()) == (None, ["1.2.0"])


def test_an_empty_listing_or_a_deleted_repository_loses_nothing(followed, widget, forge, sources, held, kb):
    widget.releases.clear(), widget.tags.clear()
    sources.sync()
    forge.repos.clear()
    assert "has no repository acme/widget" in sources.sync()[0].error
    assert (held(), kb.latest("widget").withdrawn) == (["1.1.0", "1.0.0"], False)


def test_one_failing_source_does_not_stop_the_next(followed, forge, sources, news, monkeypatch):
    for name in ("aaa", "bbb"):
        forge.pages[f"/{name}"] = Page(NOTES)
        sources.add(f"{forge.url}/{name}", project=name)
    forge.pages = {"/bbb": Page(NOTES + "- More")}
    monkeypatch.setattr(parsing, "parse", lambda *_, **__: 1 / 0)
    first, second, third = sources.sync()
    assert ("404" in first.error, "ZeroDivisionError" in second.error, third.error) == (True, True, None)
    assert news() == ["1.2.0"]


def test_a_short_retry_after_is_slept_on(followed, forge, sources, clock):
    forge.fail(429, headers={"Retry-After": "3"})
    assert (sources.sync()[0].error, clock.slept) == (None, [3])


@pytest.mark.parametrize(
    ("status", "headers"),
    [(403, {"Retry-After": "600"}), (429, {}), (503, {"Retry-After": "Thu, 27 Feb 2031 23:50:00 GMT"})],
)
def test_a_long_wait_passes_between_syncs(status, headers, followed, forge, connect, clock):
    forge.fail(status, headers=headers)
    assert all("rate limit" in connect().sync()[0].error for _ in range(2))
    assert (len(forge.requests), clock.slept) == (1, [])
    clock.now += 3600
    assert connect().sync()[0].outcome.added == 1


def test_a_spent_quota_names_the_remedy_which_works_at_once(followed, forge, connect):
    forge.limits[False] = 0
    assert "Set GITHUB_TOKEN" in connect().sync()[0].error
    assert connect(token=True).sync()[0].outcome.added == 1


def test_a_trickling_reply_meets_the_deadline(followed, forge, sources, monkeypatch):
    monkeypatch.setattr(http, "DOWNLOAD_SECONDS", 0.3)
    forge.fail("drip")
    assert "took more than" in sources.sync()[0].error


def test_a_silent_server_times_out(followed, forge, sources, monkeypatch):
    monkeypatch.setattr(http, "SILENCE_SECONDS", 0.05)
    released = threading.Event()
    forge.before_reply = lambda _: released.wait(10)
    assert "was silent" in sources.sync()[0].error
    released.set()


def test_size_is_limited_after_inflation(forge, sources):
    bomb = gzip.compress(b"a" * (parsing.MAX_BYTES + 1), 1)
    forge.pages["/notes"] = Page(bomb, headers={"Content-Encoding": "gzip"})
    with pytest.raises(SourceError, match="MB, the limit"):
        sources.add(f"{forge.url}/notes", project="widget")


def test_half_a_gzip_stream_is_not_a_document(forge, sources):
    forge.pages["/notes"] = Page(gzip.compress(NOTES.encode())[:-10], headers={"Content-Encoding": "gzip"})
    with pytest.raises(SourceError, match="cut short"):
        sources.add(f"{forge.url}/notes", project="widget")


@pytest.mark.parametrize(
    ("location", "words"), [("/again", "redirected more than"), ("ftp://x/", "not a web")]
)
def test_bad_redirects_are_refused(location, words, forge, sources):
    forge.fail(302, times=99, headers={"Location": location})
    with pytest.raises(SourceError, match=words):
        sources.add(f"{forge.url}/notes", project="widget")


@pytest.mark.parametrize("way", ["redirect", "link"])
def test_a_token_never_leaves_its_origin(way, widget, forge, connect):
    for number in range(100):
        widget.publish(f"v0.{number}")
    with LocalForge() as elsewhere:
        elsewhere.repos = forge.repos
        if way == "link":
            forge.link_base = elsewhere.url
        else:
            target = elsewhere.url.replace("//", "//user:pw@") + "/repos/acme/widget/releases?per_page=100"
            forge.fail(302, path="/releases", headers={"Location": target})
        assert connect(token=True).add("acme/widget").releases == 102
    assert elsewhere.requests
    assert not any("authorization" in request.headers for request in elsewhere.requests)
    assert all("authorization" in request.headers for request in forge.requests)


def test_a_page_on_a_forges_host_gets_no_token(forge, connect):
    forge.pages["/notes"] = Page(NOTES)
    connect(token=True).add(f"{forge.url}/notes", project="widget")
    assert "authorization" not in forge.requests[0].headers


def test_a_token_reaches_no_log_error_or_table(widget, forge, connect, kb, caplog):
    caplog.set_level(logging.DEBUG)
    sources = connect(token=True)
    sources.add("acme/widget")
    forge.fail(401)
    said = repr(sources.sync()) + caplog.text + repr(Forge("github", forge.url, GITHUB_TOKEN))
    stored = b"".join(file.read_bytes() for file in kb.database.path.parent.rglob("*") if file.is_file())
    assert GITHUB_TOKEN not in said
    assert GITHUB_TOKEN.encode() not in stored


def test_a_malformed_token_is_refused_unquoted():
    with pytest.raises(InputError) as refusal:
        Forge("github", "http://127.0.0.1:1", "hunter2\nX-Other: 1")
    assert "hunter2" not in str(refusal.value)


def test_an_enterprise_server(widget, forge, kb):
    enterprise = Forge("github", f"{forge.url}/api/v3", GITHUB_TOKEN, web_url=forge.url)
    assert Sources(kb, [enterprise]).add(f"{forge.url}/acme/widget").releases == 2
    assert all(request.path.startswith("/api/v3/") for request in forge.requests)


def test_stopping_ends_a_sync_and_blames_no_source(followed, forge, sources, news):
    stop = threading.Event()
    forge.before_reply = lambda _: stop.set()
    assert sources.sync(stop=stop) == []
    assert (len(forge.requests), sources.statuses()[0].last_error) == (1, None)
    sources.sync()
    assert news() == ["1.2.0"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_refused_certificate_is_named_with_its_remedy(sources, clock, tmp_path):
    pem = tmp_path / "server.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", pem]
    made = subprocess.run(
        ["openssl", "req", "-x509", "-subj", "/CN=localhost", *key], capture_output=True, check=True
    )
    pem.write_bytes(pem.read_bytes() + made.stdout)
    with (
        LocalForge(certificate=pem) as server,
        pytest.raises(SourceError, match=r"self.signed.*SSL_CERT_FILE"),
    ):
        sources.add(f"{server.url}/notes", project="widget")
    assert clock.slept == []
