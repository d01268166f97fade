from importlib.resources import files

import pytest

from knowledge.errors import InputError
from knowledge.parsing import parse
from knowledge.parsing.safe_yaml import YamlNode, load_yaml
from tests.parsing.reading import described, read


def test_scalars_stay_strings_and_know_their_lines():
    tree = load_yaml(b"a: 1.10\nb:\n  - no\nc:\n", "f.yaml")
    assert tree.value == {
        "a": YamlNode("1.10", 1),
        "b": YamlNode([YamlNode("no", 3)], 2),
        "c": YamlNode(None, 4),
    }


def test_anchors_merges_and_tabs():
    tree = load_yaml(b"a: &base\n\tx: 1\n\ty: 2\nb:\n\t<<: *base\n\ty: 3\n", "f.yaml")
    assert {key: node.value for key, node in tree.value["b"].value.items()} == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "line 2: `a` is already set on line 1"),
        ("a: 1\nb: 'open\nc: 2", "line 2: not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "line 1: YAML tags are not allowed"),
        ("a: &a [*a]", "names no anchor"),
        ("a: 1\n---\nb: 2", "line 3: a second YAML document"),
        ("[" * 5000, "limit of 32 levels"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases repeat",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_bad_yaml(text, message):
    with pytest.raises(InputError, match=f"f.yaml.*{message}"):
        load_yaml(text.encode(), "f.yaml")


def test_project_and_links():
    notes = read(
        "project: Kiln\naliases: oven, KLN\nurl: https://github.com/acme/kiln\n"
        "releases:\n- version: v1.0\n  entries:\n  - {text: a, refs: [7, acme/clay#8]}",
        "kiln.yml",
    )
    assert (notes.project, notes.aliases, notes.url) == (
        "Kiln",
        ("oven", "KLN"),
        "https://github.com/acme/kiln",
    )
    assert notes.releases[0].entries[0].ref_urls == (
        ("#7", "https://github.com/acme/kiln/issues/7"),
        ("acme/clay#8", "https://github.com/acme/clay/issues/8"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "releases:\n- version: 1.10\n  entries:\n  - kind: fixed\n    text: The fan\n    component: cli",
        "releases:\n- Version: 1.10\n  Bug fixes: ['[cli] The fan']",
        "releases:\n- version: 1.10\n  entries:\n    fixed:\n    - cli: The fan",
        "releases:\n  1.10:\n    fixed: '[cli] The fan'",
        "- version: 1.10\n  changes:\n  - 'fix(cli): The fan'",
        "version: “1.10”\nfixed:\n- cli: The fan",
        '{"releases": [{"version": "1.10", "fixed": ["[cli] The fan"]}]}',
    ],
)
def test_ways_to_write_one_release(text):
    assert described(read(text, "kiln.yaml")) == ["1.10", "  fixed [cli]: The fan"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("relases: []", "line 1: unknown key `relases`. Did you mean `releases`"),
        ("project: Kiln", "there are no `releases`"),
        ("releases:\n- verison: 1", "line 2: unknown key `verison`. Did you mean `version`"),
        ("releases:\n- date: 2031-01-02", "line 2: this release has no `version`"),
        ("releases:\n- version: 1\n  date: soon", "line 3: `soon` is not a date"),
        ("releases:\n- version: 1\n  date: 2031-02-30", "line 3: `2031-02-30` is not a date"),
        ("releases:\n- version: 1\n  yanked: maybe", "line 3: expected true or false"),
        ("releases:\n- version: 1\n  url: javascript:x", "line 3: `url` must be a web address"),
        ("releases:\n- version: 1\n  entries:\n  - {kind: fxed, text: a}", "line 4: .*Did you mean `fixed`"),
        ("releases:\n- version: 1\n  entries:\n  - kind: fixed", "line 4: this entry has no `text`"),
        ("releases:\n- version: 1\n  entries:\n  - text: a\n    refs: #7", "line 5: .*starts a comment"),
        ("releases:\n- version: 1\n  entries:\n  - #7 is fixed", "line 4: .*starts a comment"),
    ],
)
def test_mistakes_name_line_and_cause(text, message):
    with pytest.raises(InputError, match=f"kiln.yaml.*{message}"):
        read(text, "kiln.yaml")


@pytest.mark.parametrize(("name", "releases"), [("transformer-engine", 3), ("fbgemm", 18), ("mscclpp", 1)])
def test_starter(name, releases):
    notes = parse(files("knowledge").joinpath(f"starter/{name}.yaml").read_bytes(), f"{name}.yaml")
    assert (len(notes.releases), notes.warnings) == (releases, ())
    assert all(release.entries and release.url for release in notes.releases)
