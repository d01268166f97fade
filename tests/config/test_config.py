import re
from pathlib import Path

import pytest

from bot.config.environment import Settings
from bot.config.loader import load_config
from bot.config.schema import DeclaredSubscription
from bot.services import Services
from bot.visibility import Audience
from knowledge import InputError

ROOT = Path(__file__).parents[2]
FULL = """\
command: /shipped
sync_minutes: 7.5
timezone: europe/berlin
projects:
  - acme/gadget
  - name: Widget
    aliases: wdg, the widget
    sources:
      - notes/*.txt
      - address: acme/mono
        tag_pattern: "cli@*"
    channels: [C111, G222]
  - name: Vault
    aliases: [safe]
    channels: all
subscriptions:
  - channel: C111
    project: Widget
    filters: [security, daily 09:00]
access:
  follow: [Admins, U123]
forges:
  - kind: gitlab
    url: https://git.example.test/
    token_variable: WORK_TOKEN
apps:
  - name: bakery
    track: acme/bakery
    all: yes
    pins: {Widget: 2.10}
pins: {Vault: v1.0}
"""


@pytest.fixture
def load(home):
    def from_text(text):
        home.mkdir(exist_ok=True)
        (home / "relbot.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(Settings.load())

    return from_text


def test_every_key(load, monkeypatch):
    monkeypatch.setenv("WORK_TOKEN", "hunter2")
    config = load(FULL)
    assert (config.command, config.sync_minutes, config.timezone) == ("/shipped", 7.5, "Europe/Berlin")
    assert [project.name for project in config.projects] == ["gadget", "Widget", "Vault"]
    assert config.projects[1].aliases == ("wdg", "the widget")
    where = f"{config.path}, line 17"
    assert config.subscriptions == (DeclaredSubscription(where, "C111", "Widget", "security daily 09:00"),)
    assert (config.access.follow, config.access.remove) == ({"admins", "U123"}, {"admins"})
    assert (config.forges[2].api_url, config.forges[2].token) == (
        "https://git.example.test/api/v4",
        "hunter2",
    )
    assert [(app.name, app.track, app.all, app.pins) for app in config.apps] == [
        ("bakery", "acme/bakery", True, {"Widget": "2.10"}),
        ("our team", None, False, {"Vault": "v1.0"}),
    ]
    assert "hunter2" not in repr(config)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "projects:\nsubscriptions: []\naccess:\n"])
def test_an_empty_file_is_like_none(text, load):
    defaults = load_config(Settings.load())
    assert load(text) == defaults
    assert (defaults.command, defaults.access.follow) == ("/release", {"members"})


@pytest.mark.parametrize(
    "saved",
    [
        FULL.replace("\n", "\r\n").encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.replace("berlin", "ｂｅｒｌｉｎ").encode(),
        FULL.replace('"cli@*"', "“cli@*”").encode("cp1252"),
        FULL.replace("\n", " \n").encode(),
    ],
)
def test_a_file_as_people_save_it(saved, load):
    assert load(saved) == load(FULL)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("timezone: UTC\nsync_minuts: 5", 2, "Did you mean `sync_minutes`?"),
        ("projects:\n  - name: A\n    source: a/b", 3, "Did you mean `sources`?"),
        ("projects:\n  - name: A\n    channel: C111", 3, "Did you mean `channels`?"),
        ("zzz: 1", 1, "The keys here are command"),
        ("just words", 1, "key: value"),
        ("sync_minutes: 0", 1, "above 0"),
        ("sync_minutes: nan", 1, "above 0"),
        ("sync_minutes: 1,5", 1, "7.5"),
        ("command: /two words", 1, "one word"),
        ("command: [a, b]", 1, "one value"),
        ("timezone: Europe/Berln", 1, "Europe/Berlin"),
        ("projects:\n  - Widget", 2, "owner/repo"),
        ("projects:\n  - a/widget\n  - b/Widget", 3, "line 2"),
        ("projects:\n  - name: A\n    channels: #team", 3, "channel ids"),
        ("projects:\n  - name: A\n    channels: [team]", 3, "not its name"),
        ("subscriptions:\n  - channel: #team\n    project: A", 2, "not its name"),
        ("subscriptions:\n  - channel: C111", 2, "needs `project`"),
        ("apps:\n  - track: a/b", 2, "needs `name`"),
        ("apps:\n  - {name: a, all: perhaps}", 2, "`true` or `false`"),
        ("apps:\n  - name: a\n  - name: A", 3, "line 2"),
        ("pins: NCCL 2.27.3", 1, "NCCL: 2.27.3"),
        ("pins:\n  NCCL:", 2, "no value"),
        ("access:\n  remove: admin", 2, "Did you mean `admins`?"),
        ("forges:\n  - kind: gitea\n    url: https://example.test", 2, "`github` or `gitlab`"),
        ("forges:\n  - kind: github\n    url: https://me:hunter2@example.test", 2, "password"),
        ("forges:\n  - kind: github\n    url: https://example.test\n    token_variable: hunter2", 4, "Never"),
        ("forges:\n  - kind: github\n    url: https://example.test\n    token: hunter2", 4, "token_variable"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, words, load):
    with pytest.raises(InputError, match=rf"relbot\.yaml, line {line}: .*{re.escape(words)}") as refusal:
        load(text)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "value"), [("RELBOT_CONFIG", "/nowhere.yaml"), ("GITHUB_API_URL", "nowhere")]
)
def test_a_bad_variable_is_named(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name):
        load_config(Settings.load())


@pytest.mark.parametrize(
    ("channel", "hidden"), [("C111", {"Diary"}), ("C999", {"wid-get", "Diary"}), (None, {"wid-get", "Diary"})]
)
def test_what_is_hidden_where(channel, hidden, load, kb):
    kb.add_project("wid-get")
    kb.add_project("acme/strongroom", aliases=["vault"], private=True)
    kb.add_project("Diary", private=True)
    load(FULL)
    assert Services(kb, Settings.load()).visibility.hidden_from(Audience.at(channel or "U111")) == hidden


def test_opening_declares_sources_beside_the_file(load, kb, home):
    load(FULL.partition("apps:")[0])
    for _ in range(2):
        statuses = Services(kb, Settings.load()).sources.statuses()
    assert [(each.project, each.address, each.tag_pattern) for each in statuses] == [
        ("gadget", "https://github.com/acme/gadget", None),
        ("Widget", f"{home}/notes/*.txt", None),
        ("Widget", "https://github.com/acme/mono", "cli@*"),
    ]
    assert [(project.name, project.aliases) for project in kb.projects()] == [
        ("gadget", ()),
        ("Widget", ("wdg", "the widget")),
    ]


def test_a_bad_source_is_located_and_nothing_is_declared(load, kb):
    load("projects:\n  - a/b\n  - name: C\n    sources:\n      - ftp://example.test/x")
    with pytest.raises(InputError, match="line 5: That is not a usable URL"):
        Services(kb, Settings.load())
    assert all(project.restated for project in kb.projects())


def test_the_example_works_with_its_comments_switched_on(load, kb):
    text = (ROOT / "relbot.example.yaml").read_text()
    load(text)
    statuses = Services(kb, Settings.load()).sources.statuses()
    assert {each.address.removeprefix("https://github.com/") for each in statuses} == {
        "NVIDIA/TransformerEngine",
        "pytorch/FBGEMM",
        "microsoft/mscclpp",
    }
    config = load(re.sub(r"# (?=[a-z -])", "", text))
    assert (len(config.projects), len(config.subscriptions), len(config.forges)) == (5, 1, 3)


def test_every_key_is_documented():
    manual = (ROOT / "docs/settings.md").read_text()
    assert [key for key in re.findall(r"(?m)^[ -]*(\w+):", FULL) if f"`{key}`" not in manual] == []
