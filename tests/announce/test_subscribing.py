import datetime as dt

import pytest

from bot.filters.rules import Filters, Schedule
from bot.filters.words import parse_filters
from bot.store.schema import migrations
from bot.store.subscriptions import Subscriptions
from knowledge import Entry, InputError, Kind, KnowledgeBase
from tests.fakes.slack_api import Channel
from tests.fakes.slack_bot import announced

HOUR = 3600


def test_subscribe_list_and_unsubscribe(widget, slack):
    assert widget.say("subscribe to widget").text == "Subscribed to Widget: stable releases."
    widget.say("subscribe Widget minor")
    assert widget.say("subscriptions").text == "Announced here:\nWidget: minor and major releases"
    widget.publish("1.1.0", "fixed: A leak")
    widget.announce()
    assert widget.say("unsubscribe Widget").text == "Unsubscribed from Widget."
    assert "no subscription" in widget.say("unsubscribe Widget").text
    widget.publish("1.2.0", "fixed: A leak")
    widget.announce()
    assert announced(slack) == ["Widget 1.1.0"]


def test_unsubscribe_all_ends_this_channels_own_subscriptions(widget, slack):
    widget.publish("1.0.0", "added: A start", project="Gadget", history=True)
    widget.restart("subscriptions:\n  - {channel: C0GENERAL, project: Gadget}\n")
    widget.say("subscribe Widget minor")
    slack.dm("subscribe Widget")
    said = widget.say("unsubscribe from all").text
    assert "Widget: minor and major releases" in said and "so kept: Gadget" in said
    assert "Search the notes" not in said
    assert "Widget" not in widget.say("subscriptions").text
    assert "Widget" in widget.say("subscriptions", channel="D0MEMBER").text
    assert "nothing to end" in widget.say("unsubscribe all").text


def test_a_subscription_in_any_dm_goes_to_the_persons_own(widget, slack):
    widget.say("subscribe Widget", channel="D0TWOPEOPLE")
    slack.dm("subscriptions")
    widget.publish("1.1.0", "fixed: A leak")
    widget.announce()
    assert announced(slack, "D0MEMBER") == ["Announced here:\nWidget: stable releases", "Widget 1.1.0"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("", "1.0.1 1.1.0 2.0.0"),
        ("pre-releases too", "1.0.1 1.1.0 2.0.0rc1 2.0.0"),
        ("minor and up", "1.1.0 2.0.0"),
        ("major", "2.0.0"),
        ("major minor patch", "1.0.1 1.1.0 2.0.0"),
        ("major prereleases", "2.0.0rc1 2.0.0"),
        ("security only", "1.0.1"),
        ("Security fixes, breaking changes", "1.0.1 2.0.0"),
        ("component:JAX", "1.1.0"),
        ("component:jax security", ""),
    ],
)
def test_filters(bot, slack, filters, expected):
    bot.publish("1.0.0", "added: A start", project="Gear Box", history=True)
    assert "Subscribed" in bot.say(f"subscribe gear box {filters}").text
    bot.publish("1.0.1", "security: A hole", "changed: A tweak", project="Gear Box")
    bot.publish("1.1.0", Entry(Kind.ADDED, "A lever", "core/jax"), project="Gear Box")
    bot.publish("2.0.0rc1", "breaking: No more cranks", project="Gear Box", prerelease=True)
    bot.publish("2.0.0", "breaking: No more cranks", project="Gear Box")
    bot.announce()
    assert announced(slack) == [f"Gear Box {version}" for version in expected.split()]


def test_the_first_good_release_of_a_line_counts_as_minor(widget, slack):
    widget.say("subscribe Widget minor")
    for version in ("1.1.0", "1.1.1", "1.1.2"):
        widget.publish(version, "fixed: A leak", yanked=version == "1.1.0")
    widget.announce()
    assert announced(slack) == ["Widget 1.1.1"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("Widgte security", "Widget"),
        ("Widget secuirty", "Did you mean security?"),
        ("Widget jax", "component:jax"),
        ("Widget daily 25:00", "not a time of day"),
        ("Widget daily weekly", "is a second"),
        ("Widget daily monday", "no weekday"),
        ("Widget 9am", "Say daily or weekly"),
        ("Widget prereleases only", "includes stable"),
        ("Widget only prereleases", "includes stable"),
        ("Widget daily UTC+2", "not a filter"),
        ("Widget no security", "not a filter"),
        ("Widget component:", "needs a name"),
        ("acme/gadget", "/release follow acme/gadget"),
        ("", "/release subscribe <projects>"),
    ],
)
def test_a_mistake_is_explained_and_subscribes_to_nothing(widget, words, complaint):
    assert complaint in widget.say(f"subscribe {words}").text
    assert "Nothing is announced" in widget.say("subscriptions").text


def test_an_unseen_component_and_a_bundled_example_are_pointed_out(bot):
    assert "bundled example" in bot.say("subscribe Transformer Engine").text
    bot.publish("1.0.0", "added: A start")
    assert "has the component jaxx" in bot.say("subscribe Widget component:jaxx").text


@pytest.mark.parametrize("private", [False, True])
def test_it_says_how_to_invite_it(widget, slack, private):
    slack.api.channels["C0NEW"] = Channel(member=False, private=private)
    assert "/invite @relbot" in widget.say("subscribe Widget", channel="C0NEW").text


@pytest.mark.parametrize(
    "words",
    ['known issues perf component:"Big Data" component:x,y', "weekly fri 5 pm america/new_york major pre"],
)
def test_filters_are_stored_as_data_that_reads_back(words):
    filters = parse_filters(words)
    assert Filters.from_json(filters.to_json()) == filters != Filters()


def test_a_digest_keeps_its_local_time_when_the_clocks_change():
    saturday = dt.datetime(2031, 3, 29, 8, tzinfo=dt.UTC).timestamp()  # 09:00 in Berlin
    assert Schedule("Europe/Berlin").next_after(saturday) == saturday + 23 * HOUR


@pytest.mark.parametrize(
    ("words", "hours", "title"), [("daily 9am", 12, "Daily"), ("weekly friday 17:00 UTC", 53, "Weekly")]
)
def test_a_digest_waits_for_its_time_and_is_silent_when_empty(widget, slack, words, hours, title):
    slack.api.users["U0MEMBER"]["tz"] = "Asia/Tokyo"
    widget.publish("1.0.0", "added: A start", project="Gadget", history=True)
    for project in ("Widget", "Gadget"):
        widget.say(f"subscribe {project} {words}")
        widget.publish("1.1.0", "security: A hole", project=project)
    widget.tick()
    widget.tick(hours * HOUR - 1)
    assert slack.posts() == []
    widget.restart()
    widget.tick(1)
    widget.announce(after=30 * 24 * HOUR)
    (post,) = slack.posts()
    assert post.text.startswith(f"{title} digest: 2 new releases") and {*post.links} == {
        "Widget 1.1.0",
        "Gadget 1.1.0",
    }


def test_declared_subscriptions_wait_for_their_project_and_follow_the_file(bot, slack):
    bot.restart("subscriptions:\n  - {channel: C0GENERAL, project: gear-box, filters: minor}\n")
    bot.publish("1.0.0", "added: A start", project="Gear Box", history=True)
    bot.publish("1.1.0", "added: A lever", project="Gear Box")
    bot.announce()
    assert announced(slack) == ["Gear Box 1.1.0"]
    assert "relbot.yaml" in bot.say("unsubscribe Gear Box").text
    bot.restart("")
    assert "Nothing is announced" in bot.say("subscriptions").text
    with pytest.raises(InputError, match=r"relbot.yaml, line 2: `minr` is not a filter"):
        bot.restart("subscriptions:\n  - {channel: C0GENERAL, project: gear-box, filters: minr}\n")


def test_follow_adds_a_repository_and_announces_only_what_comes_later(bot, slack, forge):
    repo = forge.repo("acme/gadget")
    repo.publish("v1.0.0", "- A start")
    assert bot.say("follow acme/gadget minor").text.startswith("Following gadget: 1 release read. Subscribed")
    repo.publish("v1.1.0", "- A lever")
    bot.services.sources.sync()
    bot.announce()
    assert announced(slack) == ["gadget 1.1.0"]


def test_follow_takes_no_path_other_address_or_private_repository(bot, forge, tmp_path):
    forge.repo("acme/secret", private=True).publish("v1.0.0", "- A start")
    (notes := tmp_path / "CHANGELOG.md").write_text("## 1.0.0\n- A start\n")
    for address in ("acme/secret", notes, f"{forge.url}/notes.html"):
        assert "Following" not in bot.say(f"follow {address}").text
    assert bot.services.sources.statuses() == []
    assert not any("notes.html" in request.path for request in forge.requests)


def test_the_home_tab_shows_projects_a_failing_source_and_my_watches(widget, slack, forge):
    forge.repo("acme/gadget").publish("v3.1.0", "- A start", date="2031-03-01")
    widget.say("follow acme/gadget")
    forge.repos.clear()
    widget.services.sources.sync()
    widget.say("watch flywheel wobble")
    home = slack.open_home()
    for words in (
        "Widget 1.0.0",
        "gadget 3.1.0 · published 1 March 2031",
        "Failing sources\ngadget:",
        "flywheel wobble",
    ):
        assert words in home.text
    assert "flywheel" not in slack.open_home("U0OTHER").text
    slack.click(home, "Stop watching")
    assert "flywheel" not in slack.api.homes["U0MEMBER"].text


def test_a_wiped_disk_brings_back_declared_subscriptions_and_repeats_nothing(bot, slack, forge, tmp_path):
    repo = forge.repo("acme/gadget")
    config = "projects: [acme/gadget]\nsubscriptions:\n  - {channel: C0GENERAL, project: acme/gadget}\n"
    repo.publish("v1.0.0", "- A start")
    for life, version in enumerate(("v1.1.0", "v1.2.0")):
        with KnowledgeBase(tmp_path / f"{life}.db", semantic=False) as bot.kb:
            bot.restart(config)
            bot.services.sources.sync()
            repo.publish(version, "- A lever")
            bot.services.sources.sync()
            bot.announce()
    assert announced(slack) == ["gadget 1.1.0", "gadget 1.2.0"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("security.", "security"),
        ("`security`", "security"),
        ("[security, breaking]", "security breaking"),
        ("security/breaking", "security breaking"),
        ("kind:security & kind=breaking", "security breaking"),
        ("security patches for minor versions", "security minor"),
        ("security only prereleases too", "security prereleases"),
        ("CVEs", "security"),
        ("minor+", "minor"),
        ("minor or higher", "minor"),
        ("major changes", "major"),
        ("all changes", ""),
        ("no pre-releases", ""),
        ("`component:jax`", "component:jax"),
        ("digest:daily", "daily"),
        ("every day at noon", "daily 12:00"),
        ("every Tues at 5.30 p.m. EST", "weekly tuesday 17:30 America/New_York"),
    ],
)
def test_filters_as_people_spell_them(typed, meant):
    assert parse_filters(typed) == parse_filters(meant)


def test_subscribe_me_means_my_dm_even_in_a_channel(widget, slack):
    assert "by DM" in widget.say("subscribe me to Widget").text
    widget.publish("1.1.0", "fixed: A leak")
    widget.announce()
    assert (announced(slack), announced(slack, "D0MEMBER")) == ([], ["Widget 1.1.0"])
    assert widget.say("unsubscribe me from Widget").text == "Unsubscribed from Widget."


def test_unsubscribing_from_one_filter_explains_and_ends_nothing(widget):
    widget.say("subscribe Widget security breaking")
    assert "subscribe again" in widget.say("unsubscribe Widget security").text
    assert "Widget" in widget.say("subscriptions").text


def test_a_project_goes_by_the_address_that_it_was_followed_as(bot, forge):
    forge.repo("acme/gadget").publish("v1.0.0", "- A start")
    bot.say("follow acme/gadget")
    assert bot.say("unsubscribe acme/gadget").text == "Unsubscribed from gadget."
    assert "do not follow" in bot.say("subscribe other/gadget").text
    assert bot.say("subscribe Acme/Gadget minor").text.startswith("Subscribed to gadget: minor")
    assert bot.say("remove acme/gadget --yes", user="U0ADMIN").text == "Removed gadget."


def test_the_next_sample_is_announced_and_watched_when_another_process_ingests_it(bot, slack, relbot, shared):
    def ingest(version):
        notes = shared / "samples" / f"transformer-engine-{version}.txt"
        relbot("ingest", notes, "--project", "Transformer Engine")

    ingest("2.6")
    bot.say("subscribe Transformer Engine")
    bot.say("subscribe TE component:jax", channel="C0TEAM")
    bot.say("watch determinism")
    ingest("2.7")
    bot.announce()
    assert announced(slack) == announced(slack, "C0TEAM") == ["Transformer Engine 2.7"]
    assert "[PyTorch]" not in slack.posts("C0TEAM")[0].text
    assert announced(slack, "D0MEMBER") == ["Transformer Engine 2.7 mentions “determinism”"]


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("stable", ""),
        ("prereleases major security known_issue", "pre major security, known issues"),
        ('stable component:"daily digest" component:"x"', 'component:"daily digest" component:x'),
        ("stable minor daily digest at 17:30 Asia/Tokyo", "minor daily 5:30pm asia/tokyo"),
        ("stable weekly digest on Monday at 09:00 UTC", "weekly"),
    ],
)
def test_filters_that_were_stored_as_words_are_migrated(kb, stored, typed):
    with kb.database.write() as db:
        migrations.apply(db, stop_before="m002_filters_as_data")
        db.execute("insert into subscriptions values ('C0TEAM', 'Widget', ?, 0, 0)", [stored])
    assert [each.filters for each in Subscriptions(kb).in_channel("C0TEAM")] == [parse_filters(typed)]


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        ("security", Entry(Kind.CHANGED, "Tokens are checked.", refs=("CVE-2031-1234",))),
        ("security", Entry(Kind.BREAKING, "Tokens are checked.", other_kinds=(Kind.SECURITY,))),
        ("breaking", Entry(Kind.SECURITY, "Tokens are checked.", other_kinds=(Kind.BREAKING,))),
    ],
)
def test_a_subscription_agrees_with_ask_on_an_entrys_kinds(widget, slack, kind, entry):
    widget.say(f"subscribe Widget {kind}")
    widget.publish("1.1.0", entry, "fixed: A leak")
    widget.announce()
    (post,) = slack.posts()
    for told in (post, widget.say(f"which {Kind(kind).noun(2)} came in Widget 1.1.0?")):
        assert "Tokens are checked" in told.text and "leak" not in told.text


def test_a_release_contains_its_candidates_notes(widget, slack):
    widget.say("subscribe Widget breaking")
    widget.publish("2.0.0rc1", "breaking: Square lids no longer fit.", prerelease=True)
    widget.announce()
    widget.say("watch square lids")
    widget.publish("2.0.0", "fixed: Fixed the spout.")
    widget.announce()
    assert announced(slack) == ["Widget 2.0.0"]
    assert "Square lids" in slack.posts()[0].text and "Square lids" in slack.posts("D0MEMBER")[0].text


@pytest.mark.parametrize(("level", "expected"), [("major", "1:3.0.0-1"), ("minor", "1:2.4.0-1 1:3.0.0-1")])
def test_major_and_minor_look_past_an_epoch(bot, slack, level, expected):
    bot.publish("1:2.3.0-1", "added: A start", history=True)
    bot.say(f"subscribe Widget {level}")
    for version in ("1:2.3.0-2", "1:2.4.0-1", "1:3.0.0-1"):
        bot.publish(version, "fixed: A leak")
    bot.announce()
    assert announced(slack) == [f"Widget {version}" for version in expected.split()]
