"""The engine knows nothing of the bot or Slack, and the bot uses only the engine's front door."""

import ast
from pathlib import Path

import knowledge

ROOT = Path(__file__).parents[1]


def imports_of(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path.name, node.module, alias.name) for alias in node.names)


def test_knowledge_imports_neither_the_bot_nor_slack():
    modules = {module.partition(".")[0] for _, module, _ in imports_of("knowledge")}
    assert "sqlite_utils" in modules
    assert modules.isdisjoint({"bot", "slack_bolt", "slack_sdk", "click", "rich"})


def test_the_bot_imports_only_what_knowledge_exports():
    used = [found for found in imports_of("bot") if found[1].partition(".")[0] == "knowledge"]
    assert used
    assert [found for found in used if found[1] != "knowledge" or found[2] not in knowledge.__all__] == []
