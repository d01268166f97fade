"""Pasted secrets, private names, and the modes of files. Every secret here is invented."""

import os
import stat

import pytest

from bot.config.environment import Settings
from bot.store.question_log import QuestionLog
from knowledge import mask_secrets
from knowledge.language_model.withheld_names import names_any

TAIL = "x7Kq2mZ9vB4nT6wR1yLp"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("could not connect to postgres://app:{}@db.example.test/pay", "hunter2"),
        ("redis://:{}@cache:6379/0 refused", "p@ss/w0rd#1"),
        ("fatal: https://{}@git.example.test/a.git", "0123456789abcdef0123"),
        ("dial app:{}@tcp(db:3306)/pay", "swordfish"),
        ("curl -u me:{} localhost", "swordfish"),
        ("Server=db;Password={}", "swordfish;"),
        ('{{"db_password": "{}", "port": 1}}', "correct horse"),
        ("password: {}", "swordfish"),
        ("PGPASSWORD={} psql", "swordfish"),
        ("mysql --password {} fails", "hunter2"),
        ("my password is {} and it fails", "hunter2"),
        ("GET /feed?private_token={}&page=2", "abcdefgh"),
        ("AWS_SECRET_ACCESS_KEY={}", "abcd/efgh+ijkl"),
        ("STRIPE_KEY: {}", "abc123def456"),
        ("X-Api-Key: {}", "0123456789abcdef"),
        ("client_secret = '{}'", "abcdefghij"),
        ("//registry.example.test/:_authToken={}", "abcd-1234"),
        ("bad token {} given", "0123456789abcdef0123"),
        ("'Authorization': 'Basic {}'", "bWU6c3dvcmRmaXNo"),
        ("sent Bearer {} and got 401", "abc.def.123456"),
        ("Cookie: {}", "sid=abc; theme=dark"),
        ("-----BEGIN RSA PRIVATE KEY-----{}-----END RSA PRIVATE KEY-----", "\nabc\ndef\n"),
        ("posting to hooks.slack.example.test/{} fails", "services/T0/B0/abc"),
        *(
            ("refused {} today", f"{start}{TAIL}")
            for start in ("ghp_", "glpat-", "xoxb-", "sk-proj-", "npm_")
        ),
        ("refused {} today", "AKIA" + "ABCD2345" * 2),
        ("refused {} today", f"eyJ{TAIL}.{TAIL}.{TAIL}"),
        ("refused {} today", TAIL * 2),
    ],
)
def test_a_secret_is_masked_and_the_rest_stays(text, secret):
    masked = mask_secrets(text.format(secret))
    assert masked == text.format("***") == mask_secrets(masked)


@pytest.mark.parametrize(
    "text",
    [
        "is 9f3c2ab19f3c2ab19f3c2ab19f3c2ab19f3c2ab1 in kiln 2.6?",
        "are we affected by GHSA-aaaa-bbbb-cccc or CVE-2025-1234?",
        "Invalid token: malformed",
        "does password=None still crash?",
        "when was max_tokens=100000000 allowed?",
        "is basic authentication or bearer authentication supported?",
        "was --password deprecated? the password is ignored",
        "when was the password reset fixed in 2.6?",
        "404 from http://localhost:4873/@acme/kiln",
        "git@git.example.test:acme/kiln.git hangs, as does npm:kiln@1.2.3",
        "is npm_config_registry_mirror or hf_hub_download_file read?",
        "Conv2dTransposeBackwardFilter3dV2Float16 is slow",
        "KeyError: 'access_token' in Token::refresh_all",
    ],
)
def test_what_a_question_is_about_stays(text):
    assert mask_secrets(text) == text


def test_no_door_stores_or_sends_one(model, bot, slack, kb):
    bot.publish("1.0.0", "fixed: Fixed a connection error when it boils over.", history=True)
    bot.restart("language_model: {send_private: true}")
    pasted = "ConnectionError: could not connect to postgres://app:hunter2@db.example.test/pay"
    bot.say(pasted)
    bot.say(f"watch {pasted}")
    slack.dm(f"{pasted} again")
    slack.dm("is that in 1.0.0?")
    slack.shortcut({"text": f"```{pasted} twice```"}).reply()
    bot.services.language_model.consult(lambda adviser: kb.ask(f"{pasted} thrice", adviser=adviser))
    assert "thrice" in model.sent and "hunter2" not in model.sent
    stored = b"".join(
        path.read_bytes()
        for path in kb.database.path.parent.glob("relbot.db*")
        if path.name[-3:] != "shm" and path.is_file()
    )
    assert b"postgres://app:***@" in stored and b"hunter2" not in stored


def test_questions_stored_before_are_masked(bot, kb):
    bot.say("zeppelin mooring")
    with kb.database.write() as db:
        db.execute("update exchanges set question = 'password=hunter2', context = 'hunter2'")
        db.execute("delete from _sqlite_migrations where name = 'm003_masked' and migration_set = 'journal'")
    assert [each.question for each in QuestionLog(kb).feedback()] == ["password=***"]
    assert "hunter2" not in str([list(row) for row in kb.database.rows("select * from exchanges")])


@pytest.mark.parametrize(
    "spelt",
    [
        *("Moon Shot's", "moonshot", "MOONSHOT", "acme/moon-shot", "moonshot.client", "MoonshotError"),
        *("moonshot2.1", "moonhsot", "为什么moonshot很慢", "msx", "月光很慢"),
    ],
)
def test_a_withheld_name_is_seen_however_it_is_spelt(spelt):
    assert names_any(f"why does {spelt} hang?", ["corp/moonshot", "MSX", "月光"])


def test_other_words_are_no_names():
    assert not names_any("the moon is in the shot, and msxml hangs", ["moonshot", "MSX"])


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.skipif(os.name != "posix", reason="it has no modes")
class TestModes:
    def test_new_and_existing_files_are_the_owners_alone(self, home):
        files = [home / f"relbot.db{suffix}" for suffix in ("", "-wal", "-shm")]
        folders = [home, home / "relbot.db.clones"]
        with Settings.load().open_knowledge():
            assert [mode(each) for each in (home, *files)] == [0o700, 0o600, 0o600, 0o600]
            folders[1].mkdir()
            for each in (*files, *folders):
                each.chmod(0o755 if each in folders else 0o664)
            Settings.load().open_knowledge().close()
            assert [mode(each) for each in (*folders, *files)] == [0o700, 0o700, 0o600, 0o600, 0o600]

    def test_a_folder_that_everyone_shares_is_left_open(self, home):
        home.mkdir()
        home.chmod(0o1777)
        Settings.load().open_knowledge().close()
        assert (mode(home), mode(home / "relbot.db")) == (0o1777, 0o600)
