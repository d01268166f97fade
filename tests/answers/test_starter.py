from concurrent.futures import ThreadPoolExecutor


def test_the_starter_answers_its_own_examples_as_a_restatement(kb):
    context = ""
    for question in kb.example_questions():
        answer = kb.ask(question, previous=context)
        context = answer.context
        assert answer.verdict == "answer", question
        assert answer.remarks[-1].startswith("A restatement")


def test_the_starter_gives_way_to_the_first_project(kb):
    assert all(project.restated for project in kb.projects())
    assert kb.changes(0) == []
    kb.add_project("Kiln")
    assert [project.name for project in kb.projects()] == ["Kiln"]
    assert kb.ask("latest kiln").headline == "I hold no notes for Kiln yet"


def test_threads_share_the_starter(kb):
    with ThreadPoolExecutor(8) as pool:
        headlines = set(pool.map(lambda _: kb.ask("#163").headline, range(400)))
    assert headlines == {"Fixed in MSCCL++ 0.3.0"}
