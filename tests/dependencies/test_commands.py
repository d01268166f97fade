"""The commands, as a person or a script meets them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from bot.cli import main
from tests.dependencies.test_plan import NOTES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(environment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0):
        result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


def test_a_dry_run_uses_no_network_and_stores_nothing(relbot, tmp_path, home):
    (tmp_path / "requirements.txt").write_text("Twig_Core==3.0.0\nbolt>=1  # via twig-core")
    listed = json.loads(relbot("track", "requirements.txt", "--dry-run", "--json", "--name", "bakery").stdout)
    assert [tuple(each.values())[:5] for each in listed["dependencies"]] == [
        ("pypi", "bolt", None, False, "bakery"),
        ("pypi", "twig-core", "3.0.0", True, "bakery"),
    ]
    assert not home.exists()


def test_from_tracking_to_untracking(run, twig, latch, tmp_path):
    assert "No app is tracked" in run("status").stdout
    (tmp_path / "requirements.txt").write_text("twig-core==3.0.0\nloose>=1")
    assert "Reading twig-core (2 of 2)" in run("track", ".", "--name", "bakery").stderr
    assert run("status", "bakery").stdout.splitlines()[1:-1] == [
        "  requirements.txt has no lock file that lists its indirect packages, so they were not checked",
        "  twig-core 3.0.0: 1 advisory, fixed in 3.1.0; may lack 1 security fix that only the notes of "
        "later lines list; 2 releases behind 3.2.0, with 1 breaking change",
        "      High: The latch opens from outside. Fixed in 3.1.0 (CVE-2025-1234)",
        "  Not pinned to one version: loose",
        "  No notes: loose",
        "  Not checked for advisories: loose",
    ]
    first, loose = json.loads(run("status", "--json").stdout)["dependencies"]
    expected = {"ecosystem": "pypi", "name": "twig-core", "version": "3.0.0", "direct": True}
    assert first.items() >= (expected | {"app": "bakery", "project": "twig", "latest": "3.2.0"}).items()
    assert first["advisories"][0].items() >= {"aliases": ["CVE-2025-1234"], "fixed_in": "3.1.0"}.items()
    assert (loose["version"], loose["project"], loose["advisories"]) == (None, None, None)
    assert "bakery is on 3.0.0" in run("plan", "twig").stdout

    (tmp_path / "requirements.txt").write_text("<<<<<<< HEAD")
    assert "line 1: there is a merge conflict" in run("sync", status=1).stderr
    assert "The pins are those of" in run("status").stdout
    assert "only it brought: twig" in run("untrack", "bakery").stdout
    assert "no app called" in run("status", "bakery", status=1).stderr


def test_a_package_is_added_by_name(run, twig):
    assert (
        "Following Twig Kit at https://github.com/acme/twig"
        in run("add", "pypi:twig-core", "-p", "Twig Kit").stdout
    )
    assert "3.2.0" in run("ask", "latest twig-core").stdout
    assert "does not have it" in run("add", "npm:nothing", status=1).stderr


def test_the_readmes_example(run, forge, index):
    repo = forge.repo("encode/httpx")
    for version in ("0.1.0", "99.0.0"):
        repo.publish(version, "- Added a client.", date="2024-01-01")
        index.publish("httpx", version, links={"Source": repo.url})
    tracked = run("track", str(ROOT / "requirements.txt"), "--name", "relbot")
    assert "needs a GitHub token" in tracked.stderr.partition("advisories")[0]
    assert "Start with httpx" in run("ask", "what should we upgrade first?").stdout


def test_a_plan_is_a_markdown_checklist_with_what_the_code_uses_first(run, tmp_path):
    notes = NOTES.replace("<b>list</b> of *pots*", "\\<b\\>list of \\[pots\\](https://evil.test)")
    (tmp_path / "CHANGELOG.md").write_text(notes)
    (tmp_path / "bake.py").write_text("import kiln\nkiln.cone_chart()")
    run("ingest", "CHANGELOG.md", "--project", "kiln")
    text = run("plan", "kiln", "1.0.0", "--code", ".").stdout
    assert [line for line in text.splitlines() if line.startswith("#")] == [
        "# Upgrade kiln from 1.0.0 to 3.0.0",
        "## Not covered",
        "## Requirements (2)",
        "## Named in your code (1)",
        "## Security (1)",
        "## Removed (2)",
        "## Other breaking changes (1)",
        "## Changes of behaviour (1)",
        "## Notes",
    ]
    assert (text.count("- [ ] "), "`kiln.cone_chart` at `bake.py:2`" in text) == (8, True)
    html = MarkdownIt().render(text)
    assert ("<b>" in html, 'href="https://evil' in html, "<code>@potter</code>" in html) == (
        False,
        False,
        True,
    )
    assert "is not a folder" in run("plan", "kiln", "1.0.0", "--code", "nowhere", status=1).stderr


def test_untracking_asks_a_terminal_first_and_names_what_would_go(
    run, twig, environment, tmp_path, monkeypatch
):
    (tmp_path / "requirements.txt").write_text("twig-core==3.0.0")
    run("track", ".", "--name", "bakery")
    monkeypatch.setattr("bot.cli.terminal.sys", Mock(**{"stdin.isatty.return_value": True}))
    declined = CliRunner().invoke(main, ["untrack", "bakery"], env=environment, input="n\n")
    assert (declined.exit_code, "and remove twig with the notes?" in declined.stderr) == (1, True)
    assert "twig-core 3.0.0" in run("status").stdout


def test_gaps_are_named_by_each_command_until_a_mirror_is_declared(run, twig, home, tmp_path):
    (tmp_path / "requirements.txt").write_text("-i https://corp.test/simple\ntwig-core==3.0.0")
    (tmp_path / "composer.lock").touch()
    remedy = "`mirrors: [https://corp.test/simple]`"
    for said in (run("track", ".").stdout, run("status").stdout, run("doctor").stdout):
        assert ("composer.lock was not read" in said, "1 package from" in said, remedy in said) == (True,) * 3
    (home / "relbot.yaml").write_text(remedy.strip("`"))
    run("sync")
    status = json.loads(run("status", "--json").stdout)
    assert [(gap["reason"], gap["where"]) for gap in status["apps"][0]["gaps"]] == [
        ("unsupported", "composer.lock")
    ]
    assert status["dependencies"][0]["advisories"] == []


def test_an_app_renamed_in_the_settings_keeps_its_pins_and_its_limit(run, twig, home, tmp_path):
    (tmp_path / "requirements.txt").write_text("twig-core==3.0.0")
    home.mkdir(exist_ok=True)
    (home / "relbot.yaml").write_text(f"apps: [{{name: bakery, track: {tmp_path}, channels: [C0123]}}]")
    run("sync")
    (home / "relbot.yaml").write_text(f"apps: [{{name: cafe, track: {tmp_path}}}]")
    status = json.loads(run("status", "--json").stdout)
    assert ([app["name"] for app in status["apps"]], status["dependencies"][0]["app"]) == (["cafe"], "cafe")
    with closing(sqlite3.connect(home / "relbot.db")) as db:
        assert db.execute("select name_key from channel_limits").fetchall() == [("cafe",)]


def test_an_indirect_package_that_was_not_checked_is_named(run, tmp_path):
    (tmp_path / "go.mod").write_text("module a\ngo 1.24\nrequire b.test/pan v1.0.0")
    assert "on a public index: stdlib" in run("track", ".").stdout
    assert "Not checked for advisories: stdlib" in run("status").stdout
