import pytest

QUESTION = "when was the cloaking flicker fixed?"
LIMITED = "projects:\n  - {name: Stealth, channels: [C0TEAM]}\n"


@pytest.fixture
def stealth(widget):
    widget.publish("1.0.0", "fixed: Fixed the cloaking flicker.", project="Stealth", history=True)
    return widget


@pytest.mark.parametrize("user", ["U0GUEST", "U0VISITOR"])
def test_guests_and_outsiders_can_ask_but_change_nothing(widget, slack, user):
    widget.kb.own.projects.set_public("Widget", public=True)
    widget.restart(f"access: {{follow: [{user}], remove: [{user}]}}")
    for text in ("subscribe Widget", "unsubscribe Widget", "watch x", "follow acme/x", "remove Widget --yes"):
        assert "change nothing" in slack.thread(slack.mention(text, user=user))[0].text
    (answer,) = slack.thread(slack.mention("zeppelin mooring", user=user))
    assert "change nothing" in widget.press(answer, "Tell me when it ships", user=user).text


def test_nothing_is_changed_when_slack_will_not_say_who_is_asking(widget, slack):
    slack.api.scopes.remove("users:read")
    assert "users:read" in widget.say("subscribe Widget").text
    assert "Nothing is announced" in widget.say("subscriptions").text


def test_removing_needs_an_admin_and_a_confirmation_and_ends_subscriptions(stealth):
    stealth.say("subscribe Stealth")
    stealth.say("watch flicker in Stealth")
    assert "may not remove" in stealth.say("remove Stealth").text
    question = stealth.say("remove Stealth", user="U0ADMIN")
    assert "may not remove" in stealth.press(question, "Remove Stealth").text
    assert len(stealth.kb.projects()) == 2
    assert stealth.press(question, "Remove Stealth", user="U0ADMIN").text == "Removed Stealth."
    assert [project.name for project in stealth.kb.projects()] == ["Widget"]
    assert "Stealth" not in stealth.say("subscriptions").text + stealth.say("watches").text


def test_settings_name_who_may_follow_and_remove(widget):
    widget.restart("access: {follow: admins, remove: U0OTHER}")
    assert "may not follow" in widget.say("follow acme/gadget").text
    assert "may not remove" in widget.say("remove Widget", user="U0ADMIN").text
    assert widget.say("remove Widget --yes", user="U0OTHER").text == "Removed Widget."


def test_a_limited_project_shows_only_in_its_channels(stealth, slack):
    stealth.restart(LIMITED)
    assert "Stealth 1.0.0" in stealth.say(QUESTION, channel="C0TEAM").text
    for text in (QUESTION, "which projects do you know?", "help", "subscribe Stelth", "latest Stelth"):
        assert "Stealth" not in str(stealth.say(text)) + str(stealth.say(text, channel="D0MEMBER"))
    assert "Subscribed" not in stealth.say("subscribe Stealth").text
    assert "cannot DM" in stealth.say("watch flicker in Stealth", channel="C0TEAM").text
    assert "Stealth" not in slack.open_home().text


def test_a_private_project_is_hidden_until_opened_and_then_still_from_outsiders(stealth, slack):
    stealth.kb.add_project("Stealth", private=True)
    assert "Stealth" not in stealth.say(QUESTION).text
    stealth.restart("projects:\n  - {name: Stealth, channels: all}\n")
    assert "Stealth" in stealth.say(QUESTION).text
    assert "Stealth" not in slack.thread(slack.mention(QUESTION, user="U0VISITOR"))[0].text
    bare = slack.mention(QUESTION, user="U0VISITOR", user_team=None, team="T0ELSEWHERE")
    assert "Stealth" not in slack.thread(bare)[0].text


def test_a_button_made_before_the_limit_shows_nothing_after_it(stealth):
    reply = stealth.say(QUESTION)
    stealth.restart(LIMITED)
    assert "Stealth" not in str(stealth.press(reply, "Share in channel"))


@pytest.mark.parametrize("request_", ["subscribe Stealth", "subscribe Stealth daily", "watch cloak"])
def test_what_was_queued_before_the_limit_is_not_sent_after_it(stealth, slack, request_):
    stealth.say(request_)
    stealth.publish("1.1.0", "added: A better cloak.", project="Stealth")
    slack.fail("chat.postMessage", "service_unavailable")
    stealth.tick()
    stealth.restart(LIMITED)
    stealth.announce(after=86_400)
    assert slack.posts() == slack.posts("D0MEMBER") == []
    assert "Stealth" not in stealth.say("subscriptions").text


def test_a_choice_made_before_the_limit_shows_nothing_after_it(stealth):
    stealth.publish("1.1.0", "fixed: Fixed the cloaking flicker.")
    stealth.publish("1.1.0", "fixed: Fixed the cloaking flicker.", project="Gadget")
    reply = stealth.say(QUESTION)
    stealth.restart(LIMITED)
    assert "Stealth 1.0.0" not in str(stealth.press(reply, "Stealth"))
    assert "Gadget 1.1.0" in stealth.press(reply, "Gadget").text


@pytest.mark.parametrize("first", [QUESTION, "latest Stealth", "what's new in Stealth 1.0.0?"])
def test_an_outsiders_follow_up_does_not_reach_a_private_project(stealth, slack, first):
    stealth.kb.add_project("Stealth", private=True)
    stealth.restart("projects:\n  - {name: Stealth, channels: all}\n")
    for follow_up in ("is that in 1.0.0?", "what else changed?", "when was that released?"):
        mention = slack.mention(first)
        slack.mention(follow_up, thread_ts=mention["ts"], user="U0VISITOR")
        before, after = slack.thread(mention)
        assert "Stealth" in before.text and "Stealth" not in str(after)
