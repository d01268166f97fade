import pytest

from knowledge.sources.forge import issue_titles


@pytest.fixture
def cited(forge):
    repo = forge.repo("acme/widget")
    repo.issues = {number: f"Report {number}" for number in range(1, 451)}
    repo.issues[7] = "Puddle under the machine every morning"
    repo.publish("v1.0.0", "\n".join(f"- Tightened seal {n} (#{n})" for n in [7, *range(10, 450, 10), 9999]))
    return repo


def asked(forge):
    return [
        request.target.partition("/issues")[2]
        for request in forge.take_requests()
        if "/issues" in request.path
    ]


def test_titles_are_paged_then_fetched_singly_then_left_alone(cited, forge, connect, kb):
    sources = connect(token=True)
    sources.add("acme/widget")
    assert [target[0] for target in asked(forge)] == [*"?????/"]
    assert kb.own.catalog.refs_without_titles(kb.own.project("widget").id, 100) == []
    cited.issues[451] = "Brakes squeal"
    cited.publish("v1.1.0", "- Oiled the pads (#451)")
    sources.sync()
    assert asked(forge) == ["/451"]
    sources.sync()
    assert [request.status for request in forge.requests] == [304, 304]


def test_an_entry_is_found_by_its_issues_title(cited, connect, kb):
    connect(token=True).add("acme/widget")
    best = kb.ask("puddle under the machine every morning").quotes[0]
    assert (best.entry.refs, best.cited_title) == (("#7",), cited.issues[7])


def test_no_token_no_titles(cited, forge, sources):
    sources.add("acme/widget")
    sources.sync()
    assert asked(forge) == []


def test_a_walk_goes_on_where_it_stopped(cited, forge, connect, monkeypatch):
    monkeypatch.setattr(issue_titles, "REQUESTS_PER_SYNC", 2)
    connect(token=True).add("acme/widget")
    forge.take_requests()
    connect(token=True).sync()
    assert [target[-6:] for target in asked(forge)] == ["page=3", "page=4"]


def test_a_third_of_the_rate_limit_is_left(cited, forge, connect):
    forge.limits[True] = 9
    connect(token=True).add("acme/widget")
    connect(token=True).sync()
    assert forge.used[True] == 6 + 1  # and one to ask whether it is still public


def test_a_refusal_is_a_remark_and_is_not_repeated_at_once(cited, forge, connect):
    forge.fail(403, times=99, path="/issues")
    sources = connect(token=True)
    assert sources.add("acme/widget").error is None
    assert sources.sync()[0].error is None
    assert len(asked(forge)) == 1
    assert "titles" in sources.statuses()[0].warnings[0]


def test_numbers_are_not_looked_up_where_two_repositories_share_a_project(cited, forge, connect):
    other = forge.repo("acme/extras")
    sources = connect(token=True)
    sources.add(other.url, project="widget")
    sources.add(cited.url, project="widget")
    assert asked(forge) == []
