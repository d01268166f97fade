import re
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.doctor import database
from tests.fakes.forge import GITHUB_TOKEN
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN
from tests.fakes.slack_bot import LocalBot
from tests.operations.databases import changelog, contents, run_sql


@pytest.fixture
def doctor(monkeypatch):
    """The warnings and faults of one run. The exit status must agree with them."""

    def run(**environment):
        result = CliRunner().invoke(main, ["doctor"], env=environment, catch_exceptions=False)
        troubles = [
            " ".join(line.split()) for line in re.findall(r"(?m)^  (?:warning|fault) .*", result.output)
        ]
        assert result.exit_code == any(line.startswith("fault") for line in troubles), result.output
        return [line for line in troubles if "SLACK_BOT_TOKEN is not set, so" not in line]

    monkeypatch.setattr(database, "LOW_SPACE", 0)
    return run


def assert_found(troubles, *patterns):
    assert len(troubles) == len(patterns), troubles
    for trouble, pattern in zip(troubles, patterns, strict=True):
        assert re.match(pattern, trouble), trouble


def test_with_nothing_set_up_it_says_what_to_do_and_makes_nothing(relbot, home):
    report = relbot("doctor").stdout
    assert re.findall(r"(?m)^\w+$", report) == ["Settings", "Database", "Slack", "Sources", "Model", "Outbox"]
    assert "SLACK_BOT_TOKEN is not set" in report and "`relbot manifest`" in report
    assert not home.exists()


def test_a_sound_set_up_passes_and_is_only_read(slack, forge, home, relbot, monkeypatch):
    forge.repo("acme/widget").publish("v1.0.0", "- Added gears")
    for name, value in (slack.environment(socket_mode=True) | forge.environment(token=True)).items():
        monkeypatch.setenv(name, value)
    relbot("add", "acme/widget")
    report = relbot("doctor").stdout
    for good in (
        "every scope",
        "SLACK_APP_TOKEN works",
        "takes GITHUB_TOKEN",
        "1 source synced lately",
        "No faults",
    ):
        assert good in report
    assert not any(secret in report for secret in (BOT_TOKEN, APP_TOKEN, GITHUB_TOKEN))
    assert {method for _, method, _ in slack.calls} == {"auth.test", "apps.connections.open"}
    assert not slack.socket.connections


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"RELBOT_SEMANTIC": "maybe"}, "fault RELBOT_SEMANTIC is 'maybe'. Set it"),
        ({"RELBOT_CONFIG": "nowhere.yaml"}, "fault RELBOT_CONFIG names nowhere.yaml"),
        ({"RELBOT_HOEM": "x"}, "warning RELBOT_HOEM is not a setting.*RELBOT_HOME"),
        ({"PORT": "eighty"}, "fault PORT is 'eighty'. Set it"),
        ({"DYNO": "web.1"}, "warning This looks like Heroku.*Litestream"),
        ({"SLACK_BOT_TOKEN": ""}, "fault SLACK_BOT_TOKEN is not set. Copy it"),
        ({"SLACK_SIGNING_SECRET": ""}, "fault Set SLACK_APP_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, r"fault Slack refused SLACK_BOT_TOKEN \(invalid_auth\). Copy it"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, r"fault Slack refused SLACK_APP_TOKEN \(invalid_auth\). Copy it"),
        ({"GITHUB_TOKEN": "wrong"}, "fault GitHub refused GITHUB_TOKEN. Make a new token"),
        ({"GITLAB_TOKEN": "wrong"}, "fault GitLab refused GITLAB_TOKEN. Make a new token"),
    ],
)
def test_a_wrong_setting_is_named_with_its_remedy(doctor, slack, forge, settings, expected):
    assert_found(doctor(**slack.environment() | settings), expected)


def test_a_missing_scope_is_a_fault_unless_it_is_optional(doctor, slack):
    slack.api.scopes -= {"chat:write", "groups:history"}
    assert_found(
        doctor(**slack.environment()),
        "fault Without the scope chat:write, .* reinstall the app",
        "warning Without the scope groups:history",
    )


def test_services_that_are_down_are_not_blamed_on_the_tokens(doctor, slack, forge):
    slack.fail("auth.test", 503)
    forge.fail("drop")
    troubles = doctor(**slack.environment(), GITHUB_TOKEN=GITHUB_TOKEN)
    assert_found(troubles, "fault Cannot reach Slack", "warning Cannot reach .* to test GITHUB_TOKEN")


def test_one_fault_does_not_hide_the_others(doctor, slack, home):
    home.mkdir()
    (home / "relbot.yaml").write_text("sync_minuts: 5\n")
    (home / "relbot.db").write_text("Dear diary,\n" * 100)
    troubles = doctor(**slack.environment() | {"SLACK_BOT_TOKEN": "xoxb-wrong"})
    assert_found(troubles, "fault .*line 1.*sync_minutes", "fault .*is damaged", "fault Slack refused")


def test_a_home_that_cannot_hold_a_database(doctor, home):
    home.write_text("a file")
    assert any("is no writable folder. Check RELBOT_HOME" in trouble for trouble in doctor())


def test_a_disk_that_is_nearly_full(doctor, monkeypatch):
    monkeypatch.setattr(database, "LOW_SPACE", 10**18)
    assert_found(doctor(), "warning The disk that holds .* MB left. Free some space")


def test_damage_that_no_question_has_met_yet(doctor, kb):
    kb.close()
    run_sql(kb.database.path, "insert into changes (release_id, is_news) values (99, 0)")
    assert_found(doctor(), "fault .*is damaged.*Restore a backup")


def test_relbot_yaml_is_tried_out_but_not_applied(doctor, kb, slack, clock, home):
    with closing(LocalBot(kb, slack, clock)) as bot:
        bot.publish("1.0.0", "added: Gears", history=True)
        bot.restart("subscriptions: [{channel: C0TEAM, project: Widget}]")
    before = contents(home / "relbot.db")
    (home / "relbot.yaml").write_text(
        "projects: [acme/gadget, {name: Gizmo, channels: all}]\n"
        "subscriptions: [{channel: C0TEAM, project: Wdgt}]"
    )
    assert_found(
        doctor(),
        "warning .*line 2: there is no project called Wdgt",
        "warning .*line 1: no project is called Gizmo",
        "warning gadget .* has not been synced yet. Start `relbot serve`",
    )
    assert contents(home / "relbot.db") == before
    (home / "relbot.yaml").write_text(
        "subscriptions: [{channel: C0TEAM, project: Widget, filters: secruity}]"
    )
    assert_found(doctor(), "fault .*line 1: .*secruity")


def test_sources_that_fail_lag_or_are_hidden(doctor, forge, home, relbot, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", GITHUB_TOKEN)
    home.mkdir()
    (home / "relbot.yaml").write_text("projects: [acme/gone, acme/left, acme/secret]")
    forge.repo("acme/left").publish("v1.0.0", "- Added gears")
    forge.repo("acme/secret", private=True).publish("v1.0.0", "- Added gears")
    relbot("sync", status=1)
    (home / "relbot.yaml").write_text("projects: [acme/gone, acme/secret]")
    run_sql(home / "relbot.db", "update sources set last_success = last_success - 3 * 86400")
    assert_found(
        doctor(),
        "fault gone .* failed its last sync: .*`relbot sync`",
        "warning left .* has left relbot.yaml",
        "warning secret .* was last synced 3 days ago",
        "warning secret is private.*`channels`",
    )


def test_apps_that_are_unread_unreadable_or_missing(doctor, home, relbot, monkeypatch):
    monkeypatch.setenv("OSV_API_URL", "off")
    home.mkdir()
    (home / "requirements.txt").write_text("<<<<<<< ours\n")
    (home / "relbot.yaml").write_text(
        "apps: [{name: bakery, track: requirements.txt}, {name: shop, channels: all}]"
    )
    missing = "warning .*line 1: no app is called shop"
    assert_found(doctor(), "warning bakery has not been read yet", missing)
    relbot("sync", status=1)
    assert_found(doctor(), "fault bakery keeps its old pins: .*line 1", missing)


def test_a_limit_that_has_outlasted_its_entry(doctor, kb, home, relbot):
    kb.add_project("Widget")
    (home / "relbot.yaml").write_text("projects: [{name: Widget, channels: C0TEAM}]")
    relbot("projects")
    (home / "relbot.yaml").write_text("")
    assert "Shown only in C0TEAM" in relbot("projects").stdout
    assert_found(doctor(), "warning Widget has no `channels`.*`channels: all` opens it")


def test_announcements_that_are_stuck(doctor, kb, slack, home):
    with closing(LocalBot(kb, slack, time.time)) as bot:
        bot.publish("1.0.0", "added: Gears", history=True)
        bot.say("subscribe Widget")
        bot.say("subscribe Widget weekly", channel="C0TEAM")
        slack.api.channels["C0GENERAL"].member = False
        bot.publish("1.1.0", "added: A crank")
        bot.announcer.tick()
        assert bot.announcer.steps.drain(time.monotonic() + 30)
    absent = "fault C0GENERAL has subscriptions, but the bot is not in it"
    assert_found(
        doctor(**slack.environment()), absent, "fault 1 release for C0GENERAL cannot be posted.*/invite"
    )
    run_sql(home / "relbot.db", "delete from channel_states; update outbox set due = due - 7200")
    assert "fault 1 release for C0GENERAL should have been posted 2 hours ago" in doctor()[0]


def test_the_model(doctor, kb, tmp_path):
    pytest.importorskip("onnxruntime")
    (tmp_path / "notes.md").write_text(changelog(1))
    kb.ingest([tmp_path / "notes.md"], "Widget")
    troubles = doctor(RELBOT_SEMANTIC="on", RELBOT_MODEL=str(tmp_path))
    assert_found(troubles, "fault .*RELBOT_MODEL.*needs model_quantized.onnx and tokenizer.json")


def test_a_model_that_is_not_downloaded_is_not_fetched(relbot, tmp_path, monkeypatch, forge):
    pytest.importorskip("onnxruntime")
    for name, value in {"RELBOT_SEMANTIC": "on", "HF_HUB_CACHE": tmp_path, "HF_ENDPOINT": forge.url}.items():
        monkeypatch.setenv(name, str(value))
    assert re.search("warning .*not been downloaded.*`relbot sync`", relbot("doctor").stdout)
    assert forge.requests == []


def test_a_missing_extra(doctor, monkeypatch):
    monkeypatch.setattr("knowledge.search.embedding.find_spec", lambda name: None)
    assert_found(
        doctor(RELBOT_SEMANTIC="on"), "warning .*not installed. Install relbot with its `semantic` extra"
    )
