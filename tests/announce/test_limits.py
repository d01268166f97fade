"""A project's `channels` follow its sources, and outlast its entry in relbot.yaml."""

import sys

import pytest

from knowledge import KnowledgeBase

NOTES = "# Changes\n\n## 3.1.0 - 2025-05-01\n- Fixed the lid rattle.\n"
NEXT = "# Changes\n\n## 3.2.0 - 2025-06-01\n- Added a whistle.\n" + NOTES.partition("\n")[2]


def entry(name, more=", channels: [C0TEAM]"):
    return f"projects:\n  - {{name: {name}, sources: [secret.md]{more}}}\n"


@pytest.fixture
def notes(home, widget):
    (path := home / "secret.md").write_text(NOTES)
    return path


def start(bot, config):
    bot.restart(config)
    bot.services.sources.sync()


def shown_in(bot):
    places = ("C0TEAM", "C0GENERAL", "D0MEMBER")
    return [
        each for each in places if "3.1.0" in str(bot.say("when was the lid rattle fixed?", channel=each))
    ]


def names(bot):
    return [project.name for project in bot.kb.projects()]


def test_a_rename_is_a_rename_with_its_limit_and_subscriptions(widget, slack, notes):
    start(widget, entry("Stealth"))
    widget.say("subscribe Stealth minor", channel="C0TEAM")
    for name in ("Nightjar", "Stealth", "Nightjar"):
        start(widget, entry(name))
        assert names(widget) == [name, "Widget"] and shown_in(widget) == ["C0TEAM"]
    notes.write_text(NEXT)
    widget.services.sources.sync()
    widget.announce()
    assert [post["text"].split(" · ")[0] for post in slack.posts("C0TEAM")] == ["Nightjar 3.2.0"]


def test_a_rename_keeps_watches_waiting_digests_and_subscriptions_by_the_old_name(widget, slack, notes):
    declared = "subscriptions: [{channel: C0TEAM, project: Stealth, filters: daily}]\n"
    start(widget, entry("Stealth", "") + declared)
    widget.say("watch whistle in Stealth")
    notes.write_text(NEXT)
    widget.services.sources.sync()
    widget.announce()
    start(widget, entry("Nightjar", "") + declared)
    widget.announce(after=86_400)
    assert "Nightjar 3.2.0" in slack.posts("C0TEAM")[0].text
    assert "“whistle” in Nightjar" in widget.say("watches").text
    assert "Nightjar: stable" in widget.say("subscriptions", channel="C0TEAM").text


def test_declaring_what_is_followed_already_under_another_name_limits_it(widget, slack, notes):
    widget.services.sources.add(str(notes), project="Twig")
    widget.say("subscribe Twig")
    start(widget, entry("Stealth"))
    assert names(widget) == ["Stealth", "Widget"] and shown_in(widget) == ["C0TEAM"]
    notes.write_text(NEXT)
    widget.services.sources.sync()
    widget.announce()
    assert slack.posts() == []


def test_another_project_with_the_same_source_is_limited_too_even_if_it_comes_later(widget, notes):
    start(widget, entry("Stealth"))
    assert shown_in(widget) == ["C0TEAM"]
    widget.services.sources.add(str(notes), project="Copy")
    assert shown_in(widget) == ["C0TEAM"]
    start(widget, "")
    widget.services.sources.remove("Stealth")
    start(widget, "")
    assert names(widget) == ["Copy", "Widget"] and shown_in(widget) == ["C0TEAM"]


@pytest.mark.parametrize(
    "after", ["", entry("Stealth", ""), entry("Nightjar", ""), "projects: [{name: Stealth}]"]
)
def test_a_limit_outlasts_its_entry_until_channels_all(widget, notes, after):
    start(widget, entry("Stealth"))
    start(widget, after)
    assert shown_in(widget) == ["C0TEAM"]
    for config in (entry("Stealth", ", channels: all"), ""):
        start(widget, config)
        assert shown_in(widget) == ["C0TEAM", "C0GENERAL", "D0MEMBER"]


def test_a_limit_on_a_repository_covers_its_parts_but_one_on_a_part_does_not_cover_the_rest(bot):
    entries = [
        "{name: Whole, sources: acme/mono, channels: C0TEAM}",
        "{name: File, sources: 'https://github.com/acme/mono/blob/main/cli/CHANGES.md'}",
        "{name: Tags, sources: {address: acme/mono, tag_pattern: 'cli@*'}}",
        "{name: Part, sources: {address: acme/mono2, tag_pattern: 'cli@*'}, channels: C0TEAM}",
        "{name: Rest, sources: acme/mono2}",
    ]
    bot.restart(f"projects: [{', '.join(entries)}]")
    listed = bot.say("which projects do you know?").text
    assert [name for name in names(bot) if name in listed] == ["Rest"]


def test_a_removed_projects_limit_does_not_pass_to_a_namesake(widget, notes):
    start(widget, entry("Stealth"))
    start(widget, "")
    widget.services.sources.remove("Stealth")
    start(widget, "")
    widget.publish("3.1.0", "fixed: Fixed the lid rattle.", project="Stealth")
    assert "C0GENERAL" in shown_in(widget)


def test_a_bare_repository_renames_nothing_and_is_not_doubled(bot):
    bot.restart("projects: [{name: Gadget Pro, sources: [acme/gadget]}]")
    bot.restart("projects: [acme/gadget]")
    assert names(bot) == ["Gadget Pro"] and len(bot.services.sources.statuses()) == 1


def test_an_alias_cannot_take_a_name_that_relbot_yaml_would_open(widget, notes):
    start(widget, entry("Stealth") + "  - {name: Later, channels: all}\n")
    assert "already means" in widget.say("alias Stealth as Later", channel="C0TEAM").text
    widget.kb.add_project("Widget", aliases=["Later"])
    assert "stands in relbot.yaml" in widget.say("unalias Later").text
    refusal = widget.say("alias Widget as stealth").text
    assert "already means" in refusal and "Stealth" not in refusal


def test_start_up_does_work_in_proportion_to_the_projects(bot, tmp_path):
    def calls(count):
        projects = [
            f"{{name: p{n}, aliases: a{n}, sources: acme/r{n}, channels: [C0TEAM]}}" for n in range(count)
        ]
        subscriptions = [f"{{channel: C0TEAM, project: p{n}}}" for n in range(count)]
        made = []
        with KnowledgeBase(tmp_path / f"{count}.db", semantic=False) as bot.kb:
            bot.restart("")
            sys.setprofile(lambda *_: made.append(None))
            try:
                for _ in ("first start", "restart"):
                    bot.restart(
                        f"projects: [{', '.join(projects)}]\nsubscriptions: [{', '.join(subscriptions)}]"
                    )
            finally:
                sys.setprofile(None)
        return len(made)

    few, some, many = calls(20), calls(40), calls(80)
    assert many - some < 2.2 * (some - few)
