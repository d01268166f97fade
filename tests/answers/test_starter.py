from concurrent.futures import ThreadPoolExecutor

from knowledge import starter


def test_the_starter_answers_its_own_examples_as_a_restatement(kb):
    context = ""
    for question in kb.example_questions():
        answer = kb.ask(question, previous=context)
        context = answer.context
        assert answer.verdict == "answer", question
        assert answer.remarks[-1] == starter.REMARK


def test_the_starter_gives_way_to_the_first_project(kb, decided):
    assert all(project.restated for project in kb.projects())
    assert kb.changes(0) == []
    kb.add_project("Kiln")
    assert [project.name for project in kb.projects()] == ["Kiln"]
    assert decided(kb.ask("latest kiln")) == "none doubts=NOT_MENTIONED"


def test_threads_share_the_starter(kb):
    with ThreadPoolExecutor(8) as pool:
        titles = set(pool.map(lambda _: kb.ask("#163").releases[0].title, range(400)))
    assert titles == {"MSCCL++ 0.3.0"}
