import pytest

from knowledge import Project
from knowledge.evidence.notes.name_matching import Likeness, NameMatcher
from knowledge.store.projects import StoredProject
from knowledge.text.code_names import parse


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("tw.snap", "twig.snap", Likeness.SAME),
        ("snap", "twig.snap", Likeness.SAME),
        ("tnp.snap", "twig.numpy.snap", Likeness.SAME),
        ("resp.snap", "HTTPResponse.snap", Likeness.SAME),
        ("buds.snap", "twig.buds.snap", Likeness.SAME),
        ("tb.snap", "TreeBranch.snap", Likeness.SAME),
        ("branch.snap", "TreeBranch.snap", Likeness.SAME),
        ("twig.Branch.snap", "twig.wood.Branch.snap", Likeness.SAME),
        ("prune(sharp=)", "twig.prune(sharp=)", Likeness.SAME),
        ("snap", "Branch.snap", Likeness.UNQUALIFIED),
        ("app.add_leaf", "Tree.add_leaf", Likeness.UNQUALIFIED),
        ("tw.snap", "twig.buds.snap", Likeness.OTHER),
        ("twig.snap", "clay.snap", Likeness.OTHER),
        ("Root.snap", "Branch.snap", Likeness.OTHER),
        ("res.send", "Request.send", Likeness.OTHER),
        ("copy=", "twig.copy", Likeness.OTHER),
    ],
)
def test_whether_two_names_are_of_one_thing(one, other, expected):
    matcher = NameMatcher(StoredProject(1, 1, 1, Project("Twig")))
    assert matcher.likeness(parse(one), parse(other)) is expected
    assert matcher.likeness(parse(other), parse(one)) is expected
