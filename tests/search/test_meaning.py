"""Search by meaning, with the real model. These skip where it can neither be found nor fetched."""

import shutil

import pytest

from knowledge import KnowledgeBase, Verdict
from knowledge.search import embedding
from knowledge.search import semantic as semantic_module


@pytest.fixture(scope="module")
def model_files():
    embedder = embedding.Embedder(None)
    if not embedder.downloaded():
        pytest.skip(embedder.problem)
    return embedding.files_from_hub(download=False)


@pytest.fixture
def semantic(home, model_files, store):
    with KnowledgeBase(home / "relbot.db") as kb:
        store(kb)
        yield kb


def embed_all(kb):
    return sum(iter(kb.embed_pending, 0))


def texts(answer):
    return [quote.entry.text for quote in answer.quotes]


def test_meaning_finds_what_words_cannot(semantic):
    assert semantic.ask("alarm sound during nighttime").verdict is Verdict.NONE
    embed_all(semantic)
    assert semantic.search_status() is None
    assert "buzzer" in texts(semantic.ask("alarm sound during nighttime"))[0]
    assert semantic.ask("when was the invoice rounding fixed?").verdict is Verdict.NONE


def test_words_answer_while_vectors_are_pending(semantic):
    assert "still being computed" in semantic.search_status()
    assert "buzzer" in texts(semantic.ask("buzzer at night"))[0]


def test_a_new_release_is_found_before_its_vectors_and_by_another_process_after(semantic, store, home):
    embed_all(semantic)
    semantic.ask("buzzer")
    with KnowledgeBase(home / "relbot.db") as other:
        store(other, notes={"1.3.0": ["added: Added a calendar of upcoming birthdays."]})
        assert "calendar" in texts(semantic.ask("calendar of birthdays"))[0]
        assert embed_all(other) == 1
    assert "calendar" in texts(semantic.ask("list of anniversary dates coming up"))[0]


def test_a_project_whose_vectors_are_ready_uses_them_while_others_wait(semantic, store, monkeypatch):
    monkeypatch.setattr(semantic_module, "_PENDING_TOLERATED", 2)
    store(semantic, "Owlpost", {"1.0": ["added: Added a calendar of upcoming birthdays."]})
    store(semantic, "Wheel", {"1.0": [f"fixed: Fixed wobble {number}." for number in range(20)]})
    question = "list of anniversary dates coming up"
    assert texts(semantic.ask(question, project="Owlpost")) == []
    assert semantic.embed_pending() == 1
    assert "calendar" in texts(semantic.ask(question, project="Owlpost"))[0]
    assert texts(semantic.ask(question)) == []


def test_one_text_has_one_vector(semantic, store):
    entries = embed_all(semantic)
    store(semantic, "Kilnwatch Fork")
    assert embed_all(semantic) == entries
    assert semantic.database.value("select count(*) from vectors") == entries


def test_meaning_keeps_to_the_visible_and_the_stored(semantic, store):
    store(semantic, "Owlpost", {"1.0": ["added: Added a calendar of upcoming birthdays."]})
    embed_all(semantic)
    question = "list of anniversary dates coming up"
    assert semantic.ask(question).quotes[0].release.project == "Owlpost"
    assert texts(semantic.ask(question, hidden=["Owlpost"])) == []
    semantic.remove_project("Owlpost")
    assert texts(semantic.ask(question)) == []


def test_many_pending_vectors_turn_meaning_off(semantic, store, monkeypatch):
    embed_all(semantic)
    monkeypatch.setattr(semantic_module, "_PENDING_TOLERATED", 2)
    store(semantic, "Kilnwatch Fork")
    assert "words only" in semantic.search_status()


def test_a_folder_may_hold_the_model(model_files, home, store, tmp_path):
    for file in model_files:
        shutil.copy(file, tmp_path)
    with KnowledgeBase(home / "relbot.db", model_folder=tmp_path) as kb:
        store(kb)
        assert embed_all(kb) > 0
        assert kb.search_status() is None


@pytest.mark.parametrize("setting", ["RELBOT_MODEL", "HF_ENDPOINT"])
def test_without_a_model_it_says_so_once_and_answers_by_words(relbot, tmp_path, monkeypatch, setting):
    pytest.importorskip("onnxruntime")
    monkeypatch.delenv("RELBOT_SEMANTIC")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty-cache"))
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:1")
    if setting == "RELBOT_MODEL":
        monkeypatch.setenv(setting, str(tmp_path / "nowhere"))
    (tmp_path / "notes.md").write_text("## 1.0.0\n- Fixed the buzzer at night.\n")
    assert relbot("ingest", "notes.md", "--project", "Kilnwatch").stderr.count("words only") == 1
    asked = relbot("ask", "-", stdin="buzzer at night\n" * 3)
    assert asked.stderr.count("words only") == 1
    assert asked.stdout.count("Kilnwatch 1.0.0") == 3
