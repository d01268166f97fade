"""Imports point one way: the bot uses only the engine's front door, and no two packages need each other."""

import ast
import re
from pathlib import Path

import pytest

import knowledge

ROOT = Path(__file__).parents[1]
# Lowest first. Each may import only those before it. A module named here stands apart from its package.
LAYERS = {
    "knowledge": """
        errors text types query findings judge versions statements
        timeline parsing store search.embedding search.binary_index search.semantic index search starter
        questions history code dependencies resolve evidence wording answers
        core sources tracker language_model __init__
    """,
    "bot": """
        __init__ text markdown excerpts logs workers serialize filters store config visibility asking
        services announce chat slack server doctor mcp cli
    """,
}


def modules_of(package):
    for path in sorted((ROOT / package).rglob("*.py")):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts), ast.parse(path.read_bytes())


def imports_of(package):
    """Pairs of a module and the full name of something that it imports, at the top or in a function."""
    for module, tree in modules_of(package):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def libraries_of(package):
    return {name.partition(".")[0] for _, name in imports_of(package)}


def height(name):
    package, _, rest = name.partition(".")
    layers = LAYERS[package].split()
    within = [layer for layer in layers if f"{rest}.".startswith(f"{layer}.")]
    assert within, f"{name} has no place in LAYERS"
    return layers.index(max(within, key=len))


@pytest.mark.parametrize("package", LAYERS)
def test_a_layer_imports_only_those_below_it(package):
    own = [(module, name) for module, name in imports_of(package) if name.startswith(f"{package}.")]
    assert own
    assert [(module, name) for module, name in own if height(name) > height(module)] == []


def test_knowledge_imports_neither_the_bot_nor_slack():
    assert "sqlite_utils" in libraries_of("knowledge")
    assert libraries_of("knowledge").isdisjoint({"bot", "slack_bolt", "slack_sdk", "click", "rich"})


def test_knowledge_exports_just_what_the_bot_imports():
    used = {name for _, name in imports_of("bot") if name.partition(".")[0] == "knowledge"}
    door = ast.walk(ast.parse(Path(knowledge.__file__).read_bytes()))
    own = [node for node in door if isinstance(node, ast.ImportFrom) and node.module.startswith("knowledge.")]
    assert used == {f"knowledge.{alias.asname or alias.name}" for node in own for alias in node.names}


def test_announcing_knows_nothing_of_slack():
    assert libraries_of("bot/announce").isdisjoint({"slack_bolt", "slack_sdk"})


def test_the_bots_sql_is_in_its_store():
    statement = re.compile(
        r"\s*(select .* from|insert (or \w+ )?into|update \w+ set|delete from) ", re.DOTALL
    )
    holders = {
        module.split(".")[1]
        for module, tree in modules_of("bot")
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and statement.match(node.value)
    }
    assert holders == {"store"}


def modules_that(test):
    """The engine's modules with a node that passes the test."""
    return {module for module, tree in modules_of("knowledge") if any(map(test, ast.walk(tree)))}


def calling(name):
    return modules_that(lambda node: isinstance(node, ast.Call) and ast.unparse(node.func) == name)


def test_only_the_judge_decides():
    assert calling("Decision") == {"knowledge.judge"}
    naming = modules_that(
        lambda node: isinstance(node, ast.Attribute) and ast.unparse(node.value) == "Verdict"
    )
    assert naming == {"knowledge.judge"}


def test_only_the_wording_builds_a_reply_and_only_one_function_an_answer():
    assert calling("Answer") == {"knowledge.wording.reply"}
    assert {module.split(".")[1] for module in calling("Reply")} == {"wording"}


def test_nothing_edits_an_answer():
    """Only these modules ever hold one, and they hand it on."""
    holders = {module for module, name in imports_of("knowledge") if name == "knowledge.types.Answer"}
    assert {module.removeprefix("knowledge.") for module in holders} == {
        "__init__",
        "core",
        "answers.pipeline",
        "answers.reviews",
        "wording.reply",
        "language_model.calls",
        "tracker.reviewer",
    }
    edited = modules_that(
        lambda node: isinstance(node, ast.keyword) and node.arg in ("verdict", "included", "featured_remarks")
    )
    assert edited <= {"knowledge.wording.reply"}


def test_a_series_has_one_meaning():
    spelling = modules_that(lambda node: isinstance(node, ast.Constant) and node.value == ".x")
    assert {module.split(".")[1] for module in spelling}.isdisjoint({"answers", "evidence", "wording"})
