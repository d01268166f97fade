import pytest

from knowledge import parsing
from tests.store.notes import document, release

KNOWN = (
    release("2.1.0", date="2031-06-01"),
    release("2.0.0", date="2031-01-01"),
    release("1.9.0", date="2030-06-01"),
)


@pytest.fixture
def news(kb):
    """Stores documents after a known history, and gives the versions that the feed calls news."""
    kb.store("Kiln", [document(*KNOWN, digest="first")], history=True)

    def news_in(*documents, history=False):
        cursor = kb.last_change()
        kb.store("Kiln", documents, history=history)
        return [change.release.version for change in kb.changes(cursor) if change.is_news]

    return news_in


@pytest.mark.parametrize(
    ("arrivals", "expected"),
    [
        ([release("2.2.0")], ["2.2.0"]),
        ([release("2.10.0"), release("2.2.0"), release("2.1.1")], ["2.1.1", "2.2.0", "2.10.0"]),
        ([release("1.9.1", date="2031-06-20")], ["1.9.1"]),
        ([release("1.9.1", date="2031-05-25")], ["1.9.1"]),
        ([release("1.9.1")], ["1.9.1"]),
        ([release("1.9.1", date="2030-07-01")], []),
        ([release("1.0.0")], []),
        ([release(None)], []),
    ],
    ids=["next", "several", "backport", "dated early", "undated backport", "old patch", "old", "unreleased"],
)
def test_what_an_edited_changelog_announces(news, arrivals, expected):
    assert news(document(*arrivals, *KNOWN, digest="second")) == expected


def test_a_first_sync_and_a_new_source_s_history_are_not_news(kb, news):
    assert [change.is_news for change in kb.changes(0)] == [False] * 3
    assert news(document("3.0.0", "1.9.1", location="feed"), history=True) == []


def test_a_new_undated_file_is_news_if_its_version_is(news):
    assert news(document("2.2", location="next.txt")) == ["2.2"]
    assert news(document("0.12.0", location="old.txt")) == []


def test_an_archive_is_not_news_but_for_a_next_release(news):
    assert news(document("2.2.0", "2.0.1", "1.9.1", "1.0.0", location="archive")) == ["2.2.0"]


def test_what_a_better_parser_finds_is_not_news(news, monkeypatch):
    monkeypatch.setattr(parsing, "REVISION", parsing.REVISION + 1)
    assert news(document("2.2.0", "1.9.1", *KNOWN, digest="first")) == []


def test_a_release_that_comes_with_a_better_parser_still_is(news, monkeypatch):
    monkeypatch.setattr(parsing, "REVISION", parsing.REVISION + 1)
    assert news(document("2.2.0", "1.9.1", *KNOWN, digest="second")) == ["2.2.0"]


def test_a_release_is_news_once_however_many_documents_tell_of_it(news):
    assert news(document("2.2.0", location="forge", from_forge=True)) == ["2.2.0"]
    assert news(document(release("2.2", "A much fuller account of it."), *KNOWN)) == []


def test_a_final_release_is_news_after_the_next_line_s_candidate(news):
    assert news(document(release("3.0.0rc1", prerelease=True), *KNOWN)) == ["3.0.0rc1"]
    assert news(document("2.2.0", location="next.txt")) == ["2.2.0"]


def test_a_promoted_pre_release_is_news_again_under_one_id(kb, news):
    assert news(document(release("2.2.0", prerelease=True), *KNOWN)) == ["2.2.0"]
    assert news(document("2.2.0", *KNOWN)) == ["2.2.0"]
    assert len({change.release.id for change in kb.changes(3)}) == 1


def test_an_edit_or_a_yank_is_a_change_but_no_news(kb, news):
    assert news(document(release("2.1.0", date="2031-06-01", yanked=True), *KNOWN[1:])) == []
    (change,) = kb.changes(3)
    assert change.release.yanked


def test_the_first_release_of_a_project_that_had_none_is_news(kb):
    kb.store("Loom", [document(release(None))], history=True)
    kb.store("Loom", [document("0.1.0")])
    assert [change.is_news for change in kb.changes(0)] == [True]


def test_a_first_ingest_is_history_and_the_next_is_news(kb, tmp_path):
    for version in ("1.0", "1.1"):
        (tmp_path / version).write_text(f"## {version}\n\n- Fixed the hinge.\n")
        kb.ingest([tmp_path / version], "Loom")
    assert [(change.release.version, change.is_news) for change in kb.changes(0)] == [
        ("1.0", False),
        ("1.1", True),
    ]


def test_a_rebuilt_index_changes_nothing(kb, news, home):
    with kb.database.write() as db:
        db.execute("update search_state set value = 'older rules' where name = 'terms'")
    with type(kb)(home / "relbot.db", semantic=False) as reopened:
        assert reopened.last_change() == 3
        assert reopened.ask("mended part").quotes


def test_the_feed_pages_and_never_reuses_an_id(kb, news):
    assert [change.release.version for change in kb.changes(1, limit=1)] == ["2.0.0"]
    old = {change.release.id for change in kb.changes(0)}
    kb.remove_project("Kiln")
    assert (kb.changes(0), kb.last_change()) == ([], 3)
    kb.store("Kiln", [document("1.0")])
    (change,) = kb.changes(0)
    assert change.id == 4
    assert change.release.id not in old
