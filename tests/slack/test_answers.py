import datetime as dt
import json

import pytest

from bot.chat.commands import COMMANDS
from bot.slack.handlers import APOLOGY
from bot.store.question_log import DAY, RETENTION_DAYS
from knowledge import Entry, Kind
from tests.fakes.slack import GENERAL

MISSION = "when was the cuDNN determinism issue fixed?"
GEARBOX = "when was the gearbox overheating fixed?"


@pytest.fixture
def notes(widget):
    link = (("#161", "https://example.test/issues/161"),)
    fix = Entry(Kind.FIXED, "Fixed the `gearbox` overheating under load.", "cli", ("#161",), link)
    widget.publish("1.4.0", fix, "added: Added a quiet mode for the flywheel.", date=dt.date(2031, 3, 1))
    widget.publish(
        "1.5.0", *(f"added: Added lever number {n}." for n in range(40)), "fixed: Oiled the gearbox."
    )
    return widget


def test_the_command_answers_privately_from_the_starter(bot):
    reply = bot.say(MISSION)
    assert reply.text.startswith("Fixed in Transformer Engine 2.7")
    assert reply["response_type"] == "ephemeral"
    assert "restate" in reply.text.lower()


def test_an_answer_quotes_the_entry_with_its_date_and_links(notes):
    reply = notes.say(GEARBOX)
    assert (
        "Fixed in Widget 1.4.0 · 1 March 2031\n[cli] Fixed the gearbox overheating under load. (#161)"
        in reply.text
    )
    assert {"gearbox", "overheating"} <= set(reply.styled("bold"))
    assert reply.links["#161"] == "https://example.test/issues/161"
    assert "<https://example.test/Widget/1.4.0|Release notes>" in reply.text


def test_sharing_posts_the_answer_and_removes_the_private_one(notes):
    shared = notes.press(notes.say(GEARBOX), "Share in channel")
    assert (shared["response_type"], shared["delete_original"]) == ("in_channel", True)
    assert f"<@U0MEMBER> asked:\n{GEARBOX}\nFixed in Widget 1.4.0" in shared.text
    assert "Share in channel" not in shared.buttons


def test_a_dm_is_answered_in_place_and_a_mention_in_its_thread(notes, slack):
    slack.dm(GEARBOX)
    mention = slack.mention(GEARBOX)
    slack.mention(GEARBOX, thread_ts=mention["ts"])
    assert slack.posts("D0MEMBER")[0].text.startswith("Fixed in Widget 1.4.0")
    assert slack.posts() == [] and len(slack.thread(mention)) == 2


def test_follow_ups_keep_the_subject_of_their_own_conversation(notes, slack):
    first = slack.mention(GEARBOX)
    slack.dm(GEARBOX)
    notes.restart()
    slack.mention("is that in 1.5.0?", thread_ts=first["ts"], user="U0OTHER")
    slack.dm("is that in 1.5.0?")
    elsewhere = slack.mention("is that in 1.5.0?")
    assert "overheating" in slack.thread(first)[-1].text
    assert "overheating" in slack.posts("D0MEMBER")[-1].text
    assert "overheating" not in slack.thread(elsewhere)[0].text


def test_a_listing_pages_by_button_even_after_a_restart(notes):
    pages = [notes.say("what's new in Widget 1.5.0?")]
    notes.restart()
    while "More" in pages[-1].buttons:
        pages.append(notes.press(pages[-1], "More"))
    everything = "\n".join(page.text for page in pages)
    assert len(pages) > 1 and pages[-1]["replace_original"]
    assert all(everything.count(f"lever number {n}.") == 1 for n in range(40))
    assert notes.press(pages[1], "Back").text == pages[0].text


def test_turning_the_page_of_a_public_answer_does_not_change_it_for_others(notes, slack):
    mention = slack.mention("what's new in Widget 1.5.0?")
    page = notes.press(slack.thread(mention)[0], "More")
    assert slack.api.ephemerals == [page] and (page["user"], page["thread_ts"]) == ("U0MEMBER", mention["ts"])
    assert notes.press(page, "Back")["replace_original"] and len(slack.thread(mention)) == 1


def test_equal_matches_offer_a_choice_unless_the_channel_subscribes_to_one(bot):
    for project in ("Widget", "Gadget"):
        bot.publish("1.1.0", "fixed: Fixed the gearbox overheating under load.", project=project)
    assert bot.press(bot.say(GEARBOX), "Gadget").text.startswith("Fixed in Gadget 1.1.0")
    for project, channel in (("Widget", GENERAL), ("Gadget", "C0TEAM")):
        bot.say(f"subscribe {project}", channel=channel)
        assert bot.say(GEARBOX, channel=channel).text.startswith(f"Fixed in {project} 1.1.0")


@pytest.mark.parametrize(
    "question",
    [
        "watch mode crashes, was it fixed?",
        "watch mode crashes, was it fixed",
        "remove_item fixed?",
        "remove the old flywheel",
        "follow redirects",
        "subscribe button broken?",
        "help text is cut off",
        "watches leak memory",
        "ask watch mode crashes",
    ],
)
def test_a_question_may_start_with_a_command_word(notes, question):
    assert "👍" in notes.say(question).buttons
    assert notes.services.watches.of("U0MEMBER") == []


def test_words_that_could_be_either_offer_the_search_too(notes):
    notes.publish("1.6.0", "fixed: Fixed crashes in watch mode.")
    assert "Widget 1.6.0" in notes.press(notes.say("watch mode crashes"), "Search the notes instead").text


@pytest.mark.parametrize("text", ["", "help", "Help?", "help subscribe"])
def test_help_lists_every_command_under_the_name_that_was_typed(bot, text):
    reply = bot.say(text, name="/notes")
    assert all(f"/notes {name}" in reply.text for name in COMMANDS)
    assert MISSION in reply.text


def test_a_redelivered_event_is_answered_once_but_a_retry_alone_is_answered(notes, slack):
    event = slack.dm(GEARBOX)
    notes.restart()
    slack.event(event, retry=1)
    assert len(slack.posts("D0MEMBER")) == 1
    slack.event(event | {"ts": "1.000001"}, retry=2)
    assert len(slack.posts("D0MEMBER")) == 2


def test_bots_edits_and_other_events_are_acknowledged_and_ignored(notes, slack):
    slack.dm(GEARBOX, bot_id="B0OTHER")
    slack.mention(GEARBOX, edited={"ts": "1.1"})
    slack.dm(GEARBOX, subtype="message_deleted")
    slack.event(
        {"type": "message", "subtype": "message_changed", "channel_type": "im", "channel": "D0MEMBER"}
    )
    slack.event({"type": "reaction_added", "user": "U0MEMBER"})
    assert slack.called("chat.postMessage") == []


def test_text_from_notes_and_people_stays_text(notes):
    hostile = "<!channel> @here <@U0ADMIN> <https://evil.test|click> *args and __init__"
    notes.publish("1.6.0", f"fixed: Fixed the sprocket {hostile}", url="javascript:alert(1)")
    reply = notes.press(
        notes.say(f"sprocket {hostile} &lt;!here&gt; '; drop table entries; -- NEAR(\""), "Share in channel"
    )
    assert hostile in reply.text and reply.links == {} and "javascript" not in str(reply)


def test_a_question_past_the_limit_is_refused(notes):
    assert "Please keep to 2,000" in notes.say("why " * 600).text


def test_a_failure_gets_an_apology_and_one_traceback(notes, monkeypatch, caplog):
    monkeypatch.setattr(notes.kb, "ask", lambda *_, **__: 1 / 0)
    assert notes.say(GEARBOX).text == APOLOGY
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [ZeroDivisionError]
    caplog.clear()


def test_refused_blocks_fall_back_to_text_and_a_lost_reply_is_not_repeated(notes, slack):
    slack.fail("response_url", "msg_blocks_too_long")
    reply = notes.say(GEARBOX)
    assert "blocks" not in reply and reply.text.startswith("Fixed in Widget 1.4.0")
    slack.fail("chat.postMessage", "lost")
    slack.dm(GEARBOX)
    assert len(slack.posts("D0MEMBER")) == 1


def test_votes_and_unanswered_questions_are_kept_until_they_expire(notes, clock):
    reply = notes.say(GEARBOX)
    for label, user in (("👍", "U0MEMBER"), ("👎", "U0MEMBER"), ("👍", "U0OTHER")):
        assert notes.press(reply, label, user=user)["replace_original"] is False
    notes.say("latest Widget")
    notes.say("zeppelin mooring")
    question_log = notes.services.question_log
    assert [(row.question, row.up, row.down) for row in question_log.feedback()] == [
        (GEARBOX, 1, 1),
        ("zeppelin mooring", 0, 0),
    ]
    assert "overheating" in question_log.feedback()[0].quote
    clock.now += RETENTION_DAYS * DAY + 1
    question_log.prune()
    assert question_log.feedback() == [] and notes.kb.database.rows("select * from votes") == []
    assert "expired" in notes.press(reply, "👍").text


@pytest.mark.parametrize(
    "text",
    [
        "subscribe lever crashes",
        "unsubscribe lever is broken",
        "remove lever",
        "follow lever/crank on Windows",
        "follow Widget lever",
        "unwatch lever leaks",
    ],
)
def test_a_command_that_fails_and_may_be_a_question_offers_the_search(notes, text):
    assert "👍" in notes.press(notes.say(text), "Search the notes instead").buttons


@pytest.mark.parametrize(
    "text", ["subscribe Widget", "subscribe to Widget minr", "remove Widget", "follow Widget minor"]
)
def test_a_plain_command_offers_no_search(notes, text):
    assert "Search the notes instead" not in notes.say(text, user="U0ADMIN").buttons


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("`subscribe Widget`", "Subscribed"),
        ("`/release subscribe Widget`", "Subscribed"),
        ("/release subscribe Widget", "Subscribed"),
        ("*Subscribe To Widget*", "Subscribed"),
        ("Please subscribe this channel to Widget", "Subscribed"),
        ("subscribe Widget, please", "Subscribed"),
        ("subscriptions?", "Nothing is announced"),
        ("list subscriptions", "Nothing is announced"),
        ("show my watches", "You have no watches"),
        ("help me", "I answer questions"),
        ("/release", "I answer questions"),
        ("` `", "I answer questions"),
        (f"/release {GEARBOX}", "Fixed in Widget 1.4.0"),
        ("`gearbox overheating`", "Fixed in Widget 1.4.0"),
    ],
)
def test_a_command_is_understood_as_people_type_or_paste_it(notes, slack, text, opening):
    assert slack.thread(slack.mention(text))[0].text.startswith(opening)


def test_a_long_question_keeps_its_choices_within_slacks_limits(bot):
    for number in range(8):
        bot.publish("1.1.0", "fixed: Fixed the gearbox overheating under load.", project=f"Maker{number}")
    reply = bot.say("gearbox overheating " * 95)
    assert "Maker3 1.1.0" in bot.press(reply, "Maker3").text


def test_a_mention_inside_a_dm_is_answered_once(notes, slack):
    slack.event(slack.dm(f"<@U0BOT> {GEARBOX}") | {"type": "app_mention"})
    assert len(slack.messages("D0MEMBER")) == 1


def test_a_choices_button_carries_its_intent_and_one_from_an_earlier_relbot_still_works(bot):
    for project in ("Widget", "Gadget"):
        bot.publish("1.1.0", "fixed: Fixed the gearbox overheating under load.", project=project)
    reply = bot.say(GEARBOX)
    button = reply.buttons["Gadget"]
    button["value"] = json.dumps(["other words", json.loads(button["value"])[1]])
    assert bot.press(bot.press(reply, "Gadget"), "Share in channel").text.count("Fixed in Gadget 1.1.0") == 1
    button.update(action_id="choose:0", value=f"{reply.buttons['👍']['value']}:Gadget")
    assert bot.press(reply, "Gadget").text.startswith("Fixed in Gadget 1.1.0")


@pytest.mark.parametrize(
    ("question", "is_offered"),
    [
        ("when was the zeppelin mooring fixed?", True),
        ("what's new in Widget 2.0.0?", True),
        (GEARBOX, False),
        ("what's new in Widget 1.2.0?", False),
        ("any breaking changes in Widget 1.5.0?", False),
        ("thanks!", False),
    ],
)
def test_tell_me_when_it_ships_is_only_for_what_may_not_have_shipped(notes, question, is_offered):
    assert ("Tell me when it ships" in notes.say(question).buttons) == is_offered
