import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.announce.summary import ReleaseSummary
from bot.chat.types import Answered
from bot.slack.render.announcements import release_post, watch_post
from bot.slack.render.answers import View, render
from bot.slack.render.digests import digest
from bot.slack.unescape import typed_text
from bot.store.outbox import Style
from knowledge import Answer, Choice, Entry, Kind, Quote, Release, Sequel, Verdict
from tests.fakes.slack_api import Posted
from tests.fakes.slack_rules import check_message, pings

RELEASE = Release(1, "Widget", "1.4.0")


def quote(text, *words, release=RELEASE, kind=Kind.FIXED, **more):
    matched = tuple((text.index(word), text.index(word) + len(word)) for word in words)
    return Quote(release, Entry(kind, text, **more), matched)


def shown(*quotes, page=0, verdict=Verdict.ANSWER, featured=1, **more):
    answer = Answer("why?", verdict, "The headline", quotes, featured, **more)
    return Posted(render(Answered(answer, "x"), View(page)).payload())


def test_a_long_entry_is_cut_around_its_match_and_keeps_its_code():
    text = "Some `early code` first. " + "padding " * 300 + "then `the_needle()` broke " + "tail " * 300
    message = shown(quote(text, "needle"))
    line = message.text.splitlines()[1]
    assert line.startswith("…padding") and line.endswith("tail…") and len(line) < 710
    assert message.styled("code") == ["the_", "needle", "()"]


def test_a_ref_is_linked_where_it_stands_and_not_inside_another():
    urls = (("#16", "https://example.test/16"), ("#1", "https://example.test/1"))
    message = shown(quote("Fixed #16 at last", refs=("#16", "#1", "CVE-2031-1"), ref_urls=urls))
    assert "Fixed #16 at last (#1, CVE-2031-1)" in message.text and message.links == dict(urls)


def test_every_part_of_an_answer_is_shown():
    best = Quote(RELEASE, Entry(Kind.FIXED, "Fixed a leak"), cited_title="Memory grows")
    message = shown(
        best,
        quote("Another leak"),
        dateline="9 March 2031",
        remarks=("Also in 1.3.7",),
        sequels=(Sequel("Reverted in Widget 1.4.1", quote("Backed out the leak fix")),),
        choices=(Choice("Gadget", "leak in Gadget"),),
    )
    for words in ("9 March 2031", "Memory grows", "Also in 1.3.7", "Reverted in Widget 1.4.1\nBacked out"):
        assert words in message.text
    assert "Reverted" in message["text"] and "Another leak" not in message.text
    assert list(message.buttons) == ["Gadget", "Other matches", "👍", "👎"]


def test_a_maybe_names_each_entrys_release_and_offers_a_watch():
    message = shown(quote("A leak", kind=Kind.KNOWN_ISSUE), verdict=Verdict.MAYBE)
    assert "Widget 1.4.0 · known issue\nA leak" in message.text and "Tell me when it ships" in message.buttons


def test_a_listing_of_several_releases_is_grouped_by_kind_and_names_versions():
    later = Release(2, "Widget", "1.5.0")
    message = shown(
        quote("A hole", kind=Kind.SECURITY), quote("A leak", release=later), featured=2, is_listing=True
    )
    assert "Security (1)\n1.4.0 · A hole\nFixed (1)\n1.5.0 · A leak" in message.text


awkward = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(
        st.sampled_from(["<!here>", "@channel", "`", "```", "&", " ", "\n", "#1", "word", "😀"]),
        min_size=1,
        max_size=6,
    ),
    st.sampled_from([1, 30, 400]),
)
urls = st.sampled_from(
    [None, "https://example.test/a|b> <!here>", "https://example.test/" + "x" * 470, "file:///x"]
)
releases = st.builds(Release, st.just(1), awkward, awkward, url=urls, yanked=st.booleans())
entries = st.builds(
    lambda kind, text, component, url: Entry(
        kind, text, component, ("#1", "#2", "#3"), tuple((f"#{n}", url) for n in (1, 2, 3))
    ),
    st.sampled_from(Kind),
    awkward,
    awkward,
    urls,
)
quotes = st.builds(Quote, releases, entries, st.just(((0, 1),)), awkward)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(quotes, st.sampled_from([1, 6, 60]), awkward, st.sampled_from(Verdict), st.booleans())
def test_every_message_fits_slack_and_pings_nobody(one, count, text, verdict, is_listing):
    parts = {
        "remarks": (text,) * 3,
        "sequels": (Sequel(text, one),) * 3,
        "choices": (Choice(text, text),) * 30,
    }
    answer = Answer(text, verdict, text, (one,) * count, count, is_listing, dateline=text, **parts)
    summary = ReleaseSummary(one.release, [one] * count, text)
    messages = [render(Answered(answer, "x"), View(page)) for page in (0, 1, 99)]
    for message in [
        *messages,
        *release_post(summary),
        *watch_post(summary),
        *digest(Style.DAILY, [summary] * count),
    ]:
        check_message(message.payload())
        assert pings(message.payload()) == []


@pytest.mark.parametrize(
    ("delivered", "typed"),
    [
        ("<@U0BOT>: is it &gt;=1.2 &amp;amp; &lt;2?", "is it >=1.2 &amp; <2?"),
        (
            "<http://socket.io|socket.io> and <https://example.test/a?b&amp;c>",
            "socket.io and https://example.test/a?b&c",
        ),
        ("what’s “new”\u00a0in —dry-run", 'what\'s "new" in --dry-run'),
        ("Vec<T> in <#C0TEAM|team><!here>", "Vec<T> in team"),
    ],
)
def test_what_was_typed_is_recovered(delivered, typed):
    assert typed_text(delivered, "U0BOT") == typed
