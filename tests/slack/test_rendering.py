import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.announce.summary import ReleaseSummary
from bot.chat.requests import Answered
from bot.slack.render.announcements import digest, release_post, watch_post
from bot.slack.render.answers import render
from bot.slack.unescape import typed_text
from bot.store.outbox import Style
from knowledge import Answer, Choice, Entry, Kind, Origin, Quote, Release, Verdict
from knowledge.text.tokenizer import token_terms
from knowledge.types import Sequel
from tests.fakes.slack_api import Posted
from tests.fakes.slack_rules import check_message, pings

RELEASE = Release(1, "Widget", "1.4.0")


def quote(text, *words, release=RELEASE, kind=Kind.FIXED, **more):
    terms = frozenset(term for word in words for term in token_terms(word))
    return Quote(release, Entry(kind, text, **more), terms)


def shown(*quotes, page=0, verdict=Verdict.ANSWER, featured=1, **more):
    answer = Answer("why?", verdict, "The headline", quotes, featured, **more)
    return Posted(render(Answered(answer, "x"), page).payload())


def test_a_long_entry_is_cut_around_its_match_and_keeps_its_code():
    text = "Some `early code` first. " + "padding " * 90 + "then `the_needle()` broke " + "tail " * 300
    message = shown(quote(text, "needle"))
    line = message.text.splitlines()[1]
    assert line.startswith("…padding") and line.endswith("tail …") and len(line) < 710
    assert message.styled("code") == ["the_needle", "()"]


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
    message = shown(quote("A leak", kind=Kind.KNOWN_ISSUE), verdict=Verdict.MAYBE, awaited=True)
    assert "Widget 1.4.0 · known issue\nA leak" in message.text and "Tell me when it ships" in message.buttons


def test_a_listing_of_several_releases_is_grouped_by_kind_and_names_versions():
    later = Release(2, "Widget", "1.5.0")
    message = shown(
        quote("A hole", kind=Kind.SECURITY), quote("A leak", release=later), featured=2, is_listing=True
    )
    assert "Security (1)\n1.4.0 · A hole\nFixed (1)\n1.5.0 · A leak" in message.text


def listed(text, **more):
    """How an entry reads in a list."""
    return shown(quote(text, **more), is_listing=True).text.splitlines()[2]


FILLER = "The lid was made of " + "very " * 30 + "thin tin."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{FILLER} It rattled. {FILLER}", f"{FILLER} It rattled. …"),
        (f"Lids, e.g. `a. B`, (see 1. Two) rattle. {FILLER * 2}", "Lids, e.g. a. B, (see 1. Two) rattle. …"),
        (f"{FILLER} Use `Lid.close()` instead, {'and soon, ' * 9}please. Thanks.", "please. …"),
        (f"Removed {'the old ' * 54}lid; use `Lid.close()` and `Lid.open()` instead.", "Lid.open() instead."),
        (f"Removed {'the old ' * 40}lid; use {'the new ' * 60}lid instead.", "the old lid; …"),
        (f"{FILLER} (#12) {FILLER}", "tin. (#12) …"),
        ("Lids are round.\nIn 2.7\n```\nlid.square()\n```", "Lids are round. …"),
        ("Call it so:\n```\n" + "lid.close()\n" * 40 + "```", "Call it so: …"),
    ],
)
def test_text_is_cut_at_a_sentence_and_never_inside_advice(text, expected):
    assert listed(text).endswith(expected)


def test_an_answer_shows_its_code_as_a_block():
    message = shown(quote("Close it so:\n```\nif lid:\n    lid.close()\n```\nThen wait."))
    assert message.code_blocks == ["if lid:\n    lid.close()"] and "Then wait." in message.text


def test_an_entrys_links_work_and_a_spelt_out_address_leads_only_to_itself():
    links = [
        ("here", "https://example.test/1"),
        ("https://example.test/a", "https://evil.test"),
        ("x", "javascript:1"),
    ]
    message = shown(
        quote("See here, x, https://example.test/a or https://example.test/b.", links=tuple(links))
    )
    assert list(message.links.values()) == [f"https://example.test/{page}" for page in "1ab"]


def test_a_long_list_of_projects_pages():
    remarks = tuple(f"Maker{number} 1.0.0" for number in range(60))
    pages = [shown(page=page, remarks=remarks, featured=0) for page in range(3)]
    assert [line for page in pages for line in page.text.splitlines() if "Maker" in line] == list(remarks)
    assert "Showing 25 of 60" in pages[0].text and ["More" in page.buttons for page in pages] == [
        True,
        True,
        False,
    ]


def test_a_plan_leads_with_its_own_lines_and_has_a_button_for_each_group():
    removal = Quote(RELEASE, Entry(Kind.REMOVED, "Removed `bake`."), note="Use `fire` for `bake`")
    plan = {"remarks": ("Needs Python 3.12", "1.3 has no notes"), "featured_remarks": 1, "is_listing": True}
    message = shown(removal, choices=(Choice("1 removal", "removals", "{}"),), **plan)
    assert message.text.splitlines()[1:5] == [
        "Needs Python 3.12",
        "Removed (1)",
        "Removed bake. Use fire for bake",
        "1.3 has no notes",
    ]
    assert "1 removal" in message.buttons


def test_choices_and_references_that_do_not_fit_are_counted():
    message = shown(quote("A leak", refs=tuple(f"#{n}" for n in range(5))), choices=(Choice("A", "a"),) * 14)
    assert "(#0, #1, #2 and 2 more)" in message.text and "and 2 more choices" in message.text


def test_entries_from_commits_are_marked_once_in_a_list_of_them_and_otherwise_each():
    commit = quote("Fix the lid (#12)\nIt rattled.", origin=Origin.COMMIT)
    alone, mixed = (shown(commit, other, featured=2, is_listing=True) for other in (commit, quote("A leak")))
    assert alone.text.count("from the commit history") == 1 and "rattled" not in alone.text
    assert "(#12) … · from the commit history\nA leak\n" in mixed.text
    assert "It rattled. · from the commit history" in shown(commit).text
    (post,) = release_post(ReleaseSummary(RELEASE, [commit]))
    assert "no notes, so these are from the commit history" in Posted(post.payload()).text


awkward = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(
        st.sampled_from(
            ["<!here>", "@channel", "`", "```", "\n```\n", ". Use ", "&", " ", "\n", "#1", "word", "😀"]
        ),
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
quotes = st.builds(Quote, releases, entries, st.just(frozenset(token_terms("here"))), awkward)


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
    messages = [render(Answered(answer, "x"), page) for page in (0, 1, 99)]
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


def test_a_probable_answer_shows_its_one_entry():
    message = shown(quote("A leak"), quote("A drip"), verdict=Verdict.MAYBE, likely=True, featured=1)
    assert "A leak" in message.text and "A drip" not in message.text
    assert "Other matches" in message.buttons


def test_nobody_waits_for_what_has_shipped():
    assert "Tell me when it ships" not in shown(quote("A leak"), verdict=Verdict.MAYBE, awaited=True).buttons
