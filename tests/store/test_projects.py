import pytest

from knowledge import InputError, NotFoundError, Project
from tests.store.notes import document, release


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Potter Wheel", "potter-wheel"),
        ("Potter Wheel", "PW"),
        ("PotterWheel", "pw"),
        ("studio/Kiln", "kiln"),
        ("Clay++", "claypp"),
        ("Ünïcode", "ÜNÏCODE"),
    ],
)
def test_a_project_answers_to_its_name_as_people_type_it(kb, name, typed):
    kb.add_project(name)
    assert kb.find_project(typed).name == name


def test_signs_tell_projects_apart(kb):
    assert [kb.add_project(name).name for name in ("Clay", "Clay++", "Clay#")] == ["Clay", "Clay++", "Clay#"]


def test_a_shared_initialism_names_neither_unless_one_is_hidden(kb):
    kb.add_project("Potter Wheel")
    kb.add_project("Paper Weight")
    with pytest.raises(NotFoundError):
        kb.find_project("PW")
    assert kb.find_project("PW", hidden=["Paper Weight"]).name == "Potter Wheel"


def test_an_initialism_that_is_a_common_word_counts_only_in_capitals(kb):
    kb.add_project("Image Tools")
    assert kb.ask("is it slow?").project is None
    assert kb.ask("was the IT crash fixed?").project == "Image Tools"


def test_a_miss_suggests_only_visible_names(kb):
    kb.add_project("Kiln")
    kb.add_project("Kilt")
    with pytest.raises(NotFoundError, match=r"“Kilm”\. Nearest: Kiln\.$"):
        kb.find_project("Kilm", hidden=["kilt"])
    assert kb.projects(hidden=["kilt"]) == [Project("Kiln")]


def test_adding_again_adds_aliases_and_never_opens_a_private_project(kb):
    kb.add_project("Kiln", aliases=["oven"], url="https://example.test/kiln", private=True)
    again = kb.add_project("OVEN", aliases=["furnace"], url="https://example.test/other")
    assert again == Project("Kiln", ("oven", "furnace"), "https://example.test/kiln", private=True)
    assert kb.projects() == [again]


def test_another_project_s_name_is_refused_and_nothing_is_added(kb):
    kb.add_project("Kiln")
    with pytest.raises(InputError, match="“kiln” already names Kiln"):
        kb.add_project("Loom", aliases=["kiln"])
    assert kb.projects() == [Project("Kiln")]


@pytest.mark.parametrize("name", ["", "--", "a\0b", "a\ud800", "x" * 101])
def test_an_unusable_name_is_refused(kb, name):
    with pytest.raises(InputError, match="name"):
        kb.add_project(name)


def test_removing_a_project_leaves_nothing_of_it(kb):
    kb.store("Loom", [document(release("1.0", "Fixed the shuttle."))])
    kb.store("Kiln", [document(release("1.0", "Fixed the hinge."))])
    kb.remove_project("kiln")
    assert kb.ask("hinge").quotes == ()
    assert kb.ask("shuttle").quotes[0].release.project == "Loom"
    for table in ("projects", "project_names", "documents", "editions", "releases", "entries", "entry_terms"):
        assert kb.database.value(f"select count(*) from {table}") == 1


def test_a_renamed_project_keeps_its_notes_and_aliases_and_frees_its_name(kb):
    kb.store("Kiln", [document("1.0")])
    kb.add_project("Kiln", aliases=["oven", "furnace"])
    assert kb.rename_project("kiln", "Furnace") == Project("Furnace", ("oven",))
    assert kb.latest("oven").title == "Furnace 1.0"
    assert kb.add_project("Kiln") == Project("Kiln")
    with pytest.raises(InputError, match="already names Furnace"):
        kb.rename_project("Kiln", "oven")


def test_an_alias_can_be_taken_away_but_not_a_name(kb):
    kb.add_project("Kiln", aliases=["oven"])
    kb.remove_alias("OVEN")
    assert kb.projects() == [Project("Kiln")]
    with pytest.raises(InputError, match="not an alias"):
        kb.remove_alias("Kiln")
