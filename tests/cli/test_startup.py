"""Scripts start the command often, so a question must not import what only other commands need."""

import subprocess
import sys

from knowledge.text.lazy_regex import lazy_regex

ASK = """
import sys
from bot.cli import main
main(["ask", "when was the crash in the cache fixed"], standalone_mode=False)
print(*sys.modules)
"""


def test_a_question_imports_nothing_that_fetches_writes_or_draws(kb, tmp_path):
    (tmp_path / "notes.md").write_text("## 1.0.0\n- Fixed a crash in the cache.\n")
    kb.ingest([tmp_path / "notes.md"], "Kiln")
    done = subprocess.run([sys.executable, "-c", ASK], capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Fixed in Kiln 1.0.0")
    imported = set(done.stdout.splitlines()[-1].split())
    assert "knowledge.core" in imported
    assert imported.isdisjoint(
        {
            "knowledge.sources.fetch",
            "knowledge.dependencies.lockfiles",
            "knowledge.language_model",
            "bot.config.loader",
            "knowledge.answers.reviews",
            "packaging",
            "rich",
            "slack_sdk",
            "sqlite_utils",
        }
    )


def test_a_lazy_regex_is_compiled_only_when_it_is_used():
    assert lazy_regex("(unclosed").pattern == "(unclosed"
    assert lazy_regex(r"fix(\w*)").findall("fixed a fix") == ["ed", ""]
