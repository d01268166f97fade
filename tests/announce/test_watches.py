from bot.store.watches import WATCHES_EACH

DM = "D0MEMBER"


def test_an_unanswered_question_becomes_a_dm_when_it_ships(widget, slack):
    reply = widget.say("when was the flywheel wobble fixed?")
    assert "I'll DM you" in widget.press(reply, "Tell me when it ships").text
    widget.publish("1.1.0", "fixed: Fixed a leak.")
    widget.publish("1.2.0", "fixed: Fixed the flywheel's wobble.", "added: Added a lever.")
    widget.announce()
    (post,) = slack.posts(DM)
    assert post.text.startswith("Widget 1.2.0 mentions") and "lever" not in post.text
    assert "wobble" in post.styled("bold")


def test_two_watches_on_one_release_make_one_dm_and_the_past_makes_none(widget, slack):
    widget.publish("1.1.0", "fixed: Fixed the flywheel.")
    widget.say("watch flywheel")
    widget.say("watch for lever")
    widget.publish("1.2.0", "fixed: Fixed the flywheel.", "added: Added a lever.")
    widget.announce()
    assert [post["text"] for post in slack.posts(DM)] == ["Widget 1.2.0 mentions “flywheel” and “lever”"]


def test_a_watch_can_be_limited_to_a_project(widget, slack):
    assert "“flywheel” in Widget" in widget.say("watch flywheel in widget").text
    assert "“crash in winter”" in widget.say("watch crash in winter").text
    widget.publish("1.0.0", "added: A start", project="Gadget", history=True)
    for project in ("Gadget", "Widget"):
        widget.publish("1.1.0", "fixed: Fixed the flywheel.", project=project)
    widget.announce()
    assert [list(post.links) for post in slack.posts(DM)] == [["Widget 1.1.0"]]


def test_watches_are_listed_and_ended_only_by_their_owner(widget, slack):
    for words in ("flywheel", "Flywheel", "lever"):
        widget.say(f"watch {words}")
    listing = widget.say("watches")
    assert listing.text.splitlines()[1:] == ["“flywheel”", "“lever”"]
    assert "no such watch" in widget.press(listing, "Stop: lever", user="U0OTHER").text
    assert "No longer" in widget.press(listing, "Stop: lever").text
    assert "No longer" in widget.say("unwatch FLYWHEEL").text
    widget.publish("1.1.0", "fixed: Fixed the flywheel and the lever.")
    widget.announce()
    assert slack.posts(DM) == []


def test_watches_are_limited_in_number_and_length(widget, slack):
    assert "at most" in widget.say("watch " + "long " * 50).text
    replies = [widget.say(f"watch {n} " + "x" * 190) for n in range(WATCHES_EACH + 1)]
    assert "the limit" in replies[-1].text
    assert len(widget.say("watches").buttons) == WATCHES_EACH == slack.open_home().text.count("xx”")


def test_waiting_for_a_release_that_is_not_out_subscribes_the_dm(widget, slack):
    reply = widget.say("what's new in Widget 2.0.0?")
    assert "unsubscribe Widget" in widget.press(reply, "Tell me when it ships").text
    widget.publish("2.0.0", "fixed: Fixed a leak.")
    widget.announce()
    assert [list(post.links) for post in slack.posts(DM)] == [["Widget 2.0.0"]] and slack.posts() == []
