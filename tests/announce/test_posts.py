"""What a post, its thread, a digest and the Home tab say."""

import pytest

from knowledge import Entry, Kind

FIXES = [f"fixed: Fixed leak number {n}." for n in range(12)]
MOVING = "Shelves are metric. Convert them:\n```\nfor s in rack:\n    shelf.convert()\n```\nThen restart."


@pytest.fixture
def subscribed(widget):
    widget.say("subscribe Widget")
    return widget


def test_a_post_leads_with_security_highlights_and_what_breaks_a_sentence_each(subscribed, slack):
    highlight = Entry(Kind.PERFORMANCE, "Meshing is twice as fast. It was slow.", is_highlight=True)
    subscribed.publish(
        "2.0.0", *FIXES, f"breaking: {MOVING}", highlight, "security: A hole. (#7)", "added: A lever."
    )
    subscribed.announce()
    (post,) = slack.posts()
    assert post.text.splitlines()[2:8] == [
        *("Security", "A hole. (#7)"),
        *("Highlights", "Meshing is twice as fast. …"),
        *("Breaking changes", "Shelves are metric. …"),
    ]
    (reply,) = slack.thread(post)
    assert reply.code_blocks == ["for s in rack:\n    shelf.convert()"] and not post.code_blocks
    assert all(words in reply.text for words in ("Convert them", "Then restart", "It was slow", "A lever"))


def test_the_counts_fit_on_a_line_and_add_up(subscribed, slack):
    subscribed.publish("2.0.0", *(Entry(kind, f"Note {n} of {kind}.") for kind in Kind for n in range(10)))
    subscribed.announce()
    counts = slack.posts()[0].text.splitlines()[1]
    assert len(counts) <= 80 and sum(int(part.split()[0]) for part in counts.split(" · ")) == 10 * len(Kind)
    assert "Security (5 of 10)" in slack.posts()[0].text


def test_a_link_in_the_notes_reaches_the_post(bot, slack, forge):
    (repo := forge.repo("acme/twig")).publish("v2.0.0", "- Added a lid.", date="2031-01-10")
    bot.say("follow acme/twig")
    notes = "### Breaking\n- Shelves are metric; follow [these steps](https://twig.example.test/moving)."
    repo.publish("v3.0.0", notes, date="2031-03-05")
    bot.services.sources.sync()
    bot.announce()
    assert slack.posts()[0].links["these steps"] == "https://twig.example.test/moving"


@pytest.mark.parametrize("others", [1, 20])
def test_a_digest_is_ordered_by_what_needs_attention_and_counts_what_it_leaves_out(bot, slack, others):
    notes = {f"Maker{n}": FIXES for n in range(others)} | {
        "Wheel": ["breaking: No spokes."],
        "Zip": ["security: A hole."],
    }
    for project in notes:
        bot.publish("1.0.0", project=project, history=True)
    bot.say("subscribe all daily")
    for project, entries in notes.items():
        bot.publish("1.1.0", *entries, project=project)
    bot.tick()
    bot.announce(after=86_400)
    text = slack.posts()[0].text
    assert text.index("Zip") < text.index("Wheel") < text.index("Maker0")
    assert ("Showing 2 of 12" if others == 1 else "and 7 more projects") in text


@pytest.mark.parametrize("channel", ["C0GENERAL", "D0MEMBER"])
def test_this_one_in_an_announcements_thread_is_that_release(widget, slack, channel):
    widget.say("subscribe Widget", channel=channel)
    widget.publish("2.0.0", "breaking: No more cranks.")
    widget.publish("3.0.0", "breaking: No more levers.", "fixed: Fixed the flywheel wobble.")
    widget.announce()
    post = slack.posts(channel)[0]
    say = slack.dm if channel.startswith("D") else slack.mention
    for earlier in ("thanks", "when was the flywheel wobble fixed?"):
        say(earlier, thread_ts=post["ts"])
        say("any breaking changes in this one?", thread_ts=post["ts"])
        answer = slack.thread(post)[-1].text
        assert "Widget 2.0.0" in answer and "cranks" in answer and "levers" not in answer


def test_home_shows_my_subscriptions_and_ends_one(widget, slack):
    widget.say("subscribe me to Widget minor")
    widget.say("subscribe all security")
    home = slack.open_home()
    assert (
        "Your subscriptions\nWidget: minor and major releases" in home.text
        and "all projects" not in home.text
    )
    assert "minor" not in slack.open_home("U0OTHER").text
    slack.click(home, "Unsubscribe")
    assert "minor" not in slack.api.homes["U0MEMBER"].text


def test_a_full_home_stays_within_slacks_limits_and_says_how_many_more(bot, slack):
    with bot.kb.database.write():
        for number in range(130):
            bot.publish("1.0.0", project=f"Maker{number}", history=True)
    bot.say("subscribe me to " + " ".join(f"Maker{number}" for number in range(30)))
    for number in range(25):
        bot.say(f"watch lever{number}")
    home = slack.open_home().text
    assert "and 5 more. DM me" in home and "and 10 more. Ask" in home


def test_an_entry_is_not_marked_as_cut_for_the_sake_of_a_reference(subscribed, slack):
    subscribed.publish("2.0.0", Entry(Kind.FIXED, "The lid shuts. #6", refs=("#6",)))
    subscribed.announce()
    (post,) = slack.posts()
    assert "The lid shuts. (#6)" in post.text and not slack.thread(post)
