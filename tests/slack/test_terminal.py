"""`relbot manifest`, `chat` and `feedback`."""

import csv
import json
import re
from urllib.parse import unquote


def test_the_manifest_and_its_link_agree_and_follow_the_settings(relbot, home):
    home.mkdir()
    (home / "relbot.yaml").write_text("command: /notes\n")
    done = relbot("manifest")
    manifest = json.loads(done.stdout)
    assert json.loads(unquote(re.search(r"manifest_json=(\S+)", done.stderr)[1])) == manifest
    assert manifest["features"]["slash_commands"][0]["command"] == "/notes"
    assert manifest["settings"]["socket_mode_enabled"]


def test_the_manifest_for_http_without_history(relbot):
    manifest = json.loads(relbot("manifest", "--url", "https://bot.example.test/", "--no-history").stdout)
    assert manifest["settings"]["interactivity"]["request_url"] == "https://bot.example.test/slack/events"
    assert not manifest["settings"]["socket_mode_enabled"]
    assert "channels:history" not in manifest["oauth_config"]["scopes"]["bot"]


def test_chat_shows_examples_and_keeps_the_subject(relbot, kb):
    lines = "when was the cuDNN determinism issue fixed?\nis that in 2.6?\nwatch fp4\nhelp\nquit\nlatest\n"
    opening, first, second, watch, help_, _ = relbot("chat", stdin=lines).stdout.split("\n> ")
    assert all(question in opening for question in kb.example_questions())
    assert "Fixed in Transformer Engine 2.7" in first
    assert "2.7" in second and "cuDNN" in second
    assert "Slack only" in watch and "`subscribe <projects> [filters]`" in help_


def test_feedback_is_safe_to_open_in_a_spreadsheet(relbot):
    formula = '=ZEPPELIN("mooring")'
    relbot("chat", stdin=f"{formula}\nwhen was the cuDNN determinism issue fixed?\n")
    assert [row["question"] for row in csv.DictReader(relbot("feedback").stdout.splitlines())] == [
        f"'{formula}"
    ]
    assert json.loads(relbot("feedback", "--json").stdout)["question"] == formula
