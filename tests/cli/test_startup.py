"""Scripts start the command often, so a question must not import what only other commands need."""

import os
import subprocess
import sys

from knowledge.text.lazy_regex import lazy_regex

ASK = """
import sys
from bot.cli import main
main(["ask", "when was the crash in the cache fixed"], standalone_mode=False)
print(*sys.modules)
"""


def test_a_question_imports_nothing_that_fetches(tmp_path):
    environment = {**os.environ, "RELBOT_HOME": str(tmp_path), "RELBOT_SEMANTIC": "off"}
    done = subprocess.run(
        [sys.executable, "-c", ASK], env=environment, capture_output=True, text=True, check=True
    )
    imported = set(done.stdout.splitlines()[-1].split())
    assert "knowledge.core" in imported
    assert imported.isdisjoint(
        {
            "knowledge.sources.fetch",
            "knowledge.dependencies.lockfiles",
            "knowledge.language_model",
            "slack_sdk",
        }
    )


def test_a_lazy_regex_is_compiled_only_when_it_is_used():
    assert lazy_regex("(unclosed").pattern == "(unclosed"
    assert lazy_regex(r"fix(\w*)").findall("fixed a fix") == ["ed", ""]
