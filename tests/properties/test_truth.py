"""Every sure answer agrees with the true history, however the question is worded."""

from tests.properties.history import PYTHONS
from tests.properties.world import breaking, is_sure, refs

HAS_FIX = (
    "is the {subject} fixed in twig {v}?",
    "does twig {v} have the {subject} fix?",
    "we're on twig {v}, do we have the fix for the {subject}?",
    "is twig {v} affected by the {subject}?",
    "seeing {subject} in prod, twig=={v}. do we have the fix",
    "rails 7.1 app w/ twig {v}, is the {subject} fixed for us?",
    "is {ref} in twig {v}?",
    "does twig {v} include {ref}",
)
HAS_SECURITY_FIX = (
    "is twig {v} affected by {cve}?",
    "is twig {v} vulnerable to {cve}",
    "{cve} patched in twig {v}?",
    "scanner flags {cve}. we run twig {v}, do we have the fix?",
)
HAS_FEATURE = (
    "does twig {v} have the {subject}?",
    "can I use the {subject} on twig {v}",
    "{subject} in {v}?",
)
HAS_NAME = (
    "can we use {subject} on twig {v}?",
    "is {subject} available in {v}",
    "does twig {v} still have `{subject}()`?",
    "is {subject} missing from twig {v}?",
    "stuck on twig {v} for now, does {subject} exist there?",
)
SUPPORTS = (
    "does twig {v} support Python {subject}?",
    "will twig {v} run on py{subject}",
    "we're on python {subject}, can we install twig {v}?",
    "does twig {v} fail on Python {subject}?",
)
WHEN = {
    "fix": ("when was the {subject} fixed?", "which twig release has {ref}?", "{subject} - fixed in?"),
    "security": ("which version fixes {cve}?", "when did twig fix the {subject}"),
    "feature": ("when was the {subject} added?", "since when does twig have a {subject}"),
    "name": ("when was {subject} added?", "first twig with {subject}?"),
    "deprecated": ("when was {subject} deprecated?", "since when is {subject} deprecated"),
    "removed": ("when was {subject} removed?", "which release dropped {subject}"),
    "python": ("when did twig add Python {subject} support?",),
    "dropped": ("when did twig drop Python {subject}?", "which twig dropped py{subject}"),
}
NEAREST_FIX = (
    "smallest twig upgrade from {v} that fixes the {subject}",
    "we're on twig {v}, which version do we need for {ref}?",
)
BREAKS = ("breaking", "removed", "dropped")
LISTS = (
    ("any breaking changes in twig from {} to {}?", BREAKS),
    ("twig {} -> {} what breaks", BREAKS),
    ("security fixes in twig between {} and {}", ("security",)),
    ("what gets deprecated in twig from {} to {}?", ("deprecated",)),
)


def ask(world, wording, change, release=None):
    return world.kb.ask(wording.format(v=release, subject=change.subject, ref=change.ref, cve=change.cve))


def test_whether_a_release_has_a_change(world, faults):
    for kinds, wordings in (
        (("fix", "security"), HAS_FIX),
        (("security",), HAS_SECURITY_FIX),
        (("feature",), HAS_FEATURE),
    ):
        changes = world.history.changes(*kinds)
        # Backports are where the version numbers mislead, so they are asked about more.
        weights = [len(world.history.listing(change)) ** 2 for change in changes]
        for wording in wordings:
            for release in world.some(world.history.releases, 5):
                (change,) = world.chance.choices(changes, weights)
                if is_sure(answer := ask(world, wording, change, release)):
                    is_true = answer.included is (change in release.has)
                    is_right = is_true and change in world.told(answer.quotes[:1])
                    faults.check(is_right, answer, f"{change.ref} is in {world.history.listing(change)}")
    faults.assert_none(of_at_least=40)


def test_whether_a_release_has_a_name_or_supports_a_python(world, faults):
    for wordings, subjects, holds in (
        (HAS_NAME, world.history.subjects("name"), lambda release, name: release.has_name(name)),
        (SUPPORTS, PYTHONS, lambda release, python: release.supports(python)),
    ):
        for wording in wordings:
            for release in world.some(world.history.releases, 5):
                subject = world.chance.choice(subjects)
                if is_sure(answer := world.kb.ask(wording.format(v=release, subject=subject))):
                    faults.check(answer.included is holds(release, subject), answer)
    faults.assert_none(of_at_least=20)


def test_when_a_change_came(world, faults):
    for kind, wordings in WHEN.items():
        for change in world.some(world.history.changes(kind), 3):
            for answer in filter(is_sure, (ask(world, wording, change) for wording in wordings)):
                listing = list(map(str, world.history.listing(change)))
                is_right = change in world.told(answer.quotes[:1]) and answer.releases[0].version in listing
                faults.check(is_right, answer, f"{change.ref} is in {listing}")
    faults.assert_none(of_at_least=25)


def test_the_fix_named_is_the_nearest_upgrade(world, faults):
    history = world.history
    for change in history.changes("fix", "security"):
        lacking = [each for each in history.releases if change not in each.has]
        for release in world.some(lacking, 2 * (len(history.listing(change)) > 1)):
            nearest = next(each for each in history.listing(change) if each.number > release.number)
            for answer in filter(is_sure, (ask(world, wording, change, release) for wording in NEAREST_FIX)):
                named = [each.version for each in answer.releases[:1]]
                faults.check(named == [str(nearest)] and not answer.included, answer, f"it is {nearest}")
    faults.assert_none(of_at_least=2)


def test_lists_of_a_kind(world, faults):
    for wording, kinds in LISTS:
        for start, end in world.upgrades(5):
            if is_sure(answer := world.kb.ask(wording.format(start, end))):
                wanted = {change for change in end.has - start.has if change.kind in kinds}
                quotes = breaking(answer.quotes) if kinds == BREAKS else answer.quotes
                is_right = world.told(quotes) == wanted and len(quotes) == len(wanted)
                faults.check(is_right, answer, f"should be {refs(wanted)}")
    faults.assert_none(of_at_least=10)


def test_whether_a_release_is_vulnerable(world, faults):
    flaws = set(world.history.changes("security"))
    for release in world.history.releases:
        if is_sure(answer := world.kb.ask(f"is twig {release} vulnerable?")):
            lacking = flaws - release.has
            is_right = world.told(answer.quotes) == lacking and answer.included is (not lacking)
            faults.check(is_right, answer, f"it lacks {refs(lacking)}")
    faults.assert_none(of_at_least=5)


def test_the_newest_release_of_a_line(world, faults):
    for line, newest in {release.line: release for release in world.history.releases}.items():
        for wording in ("latest twig {}.{}.x", "whats the newest patch of twig {}.{}?"):
            if is_sure(answer := world.kb.ask(wording.format(*line))):
                faults.check(answer.releases[0].version == str(newest), answer, f"it is {newest}")
    faults.assert_none(of_at_least=5)
