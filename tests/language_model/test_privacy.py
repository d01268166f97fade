"""What is sent to the model, and whom its choices serve."""

import pytest

from knowledge.dependencies.app_table import AppTable

ANYWHERE = "the door clatters when hot, is that sorted?"
LIMITED = "projects: [{name: vault, channels: [C0TEAM]}]\n"
OPENED = "projects: [{name: vault, channels: all}]\n"
LIMITED_APP = "apps: [{name: bakery, channels: [C0TEAM], pins: {vault: '7.7.7'}}]\n"
ALLOWED = "language_model: {send_private: true}\n"


@pytest.fixture
def vault(kiln):
    kiln.publish("8.0.0", "fixed: Oiled the secret door.", project="vault", history=True)
    return kiln


@pytest.mark.parametrize("url", ["", "off"])
def test_without_an_address_nothing_is_sent_or_stored(bot, kb, monkeypatch, url):
    monkeypatch.setenv("RELBOT_LLM_URL", url)
    monkeypatch.setenv("RELBOT_LLM_MODEL", "stand-in")
    bot.restart()
    assert bot.services.language_model is None
    assert not kb.database.value("select 1 from sqlite_master where name = 'model_choices'")


@pytest.mark.parametrize("reason", ["limited", "private", "brought by a limited app"])
def test_closed_notes_are_sent_only_if_allowed(vault, model, kb, reason):
    config = {"limited": LIMITED, "private": OPENED}.get(reason, LIMITED_APP)
    kb.add_project("vault", private=reason == "private")
    vault.restart(config)
    if config == LIMITED_APP:
        project = kb.database.value("select id from projects where name = 'vault'")
        AppTable(kb.database).mark_brought(project, ["bakery"])
    assert "Oiled" in vault.say("vault: door clatters", channel="C0TEAM").text
    assert model.requests == []
    for question in (ANYWHERE, "door clatters", "door seal light hinge noise"):
        vault.say(question, channel="C0TEAM")
    assert model.requests
    assert "Oiled" not in model.sent and "vault" not in model.sent
    vault.restart(config + ALLOWED)
    vault.say("vault: door clatters", channel="C0TEAM")
    assert "Oiled" in model.sent


def test_notes_hidden_from_the_asker_are_never_sent_and_choices_are_not_shared(vault, model):
    vault.restart(LIMITED + ALLOWED)
    model.picks("hinge")
    for channel in ("C0GENERAL", "C0GENERAL"):
        vault.say("door clatters", channel=channel)
    assert len(model.requests) == 1 and "Oiled" not in model.sent
    # Here the candidates are the same for both, and only what they may see differs.
    for channel in ("C0TEAM", "C0GENERAL"):
        vault.say("kiln: door clatters", channel=channel)
    assert len(model.requests) == 3


def test_pins_are_never_sent(kiln, model):
    kiln.restart("apps: [{name: bakery, pins: {kiln: '1.1.7'}}]\n" + ALLOWED)
    model.picks("hinge")
    reply = kiln.say("do we have the kiln fix for the clattering door?")
    assert "1.1.7" in reply.text and "language model" in reply.text
    assert model.requests and "1.1.7" not in model.sent and "bakery" not in model.sent


def test_the_stored_choices_hold_no_words(kiln, model, kb):
    model.picks("hinge")
    kiln.say("kiln: the door clatters")
    (row,) = kb.database.rows("select * from model_choices")
    assert not any(word in str(list(row)) for word in ("door", "kiln", "sk-local-test"))
