"""Finds an advisory by the words of a question, since people seldom know a flaw by its id."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.apps import advisory_answers
from knowledge.answers.context import Context
from knowledge.dependencies.advisories import TRUE_OF_ANY, Flaw
from knowledge.dependencies.inventory import Use
from knowledge.questions.intent import Intent
from knowledge.text import tokenizer
from knowledge.types import Answer, Verdict

_MOST_OTHERS = 3


def with_matching_advisory(context: Context, intent: Intent, uses: Sequence[Use], notes: Answer) -> Answer:
    """`uses` are the pins that the question names. If it names none, any pin may be meant."""
    if notes.verdict is Verdict.ANSWER and not notes.included:
        return notes
    found = _matches(context, intent.subject, uses)
    if notes.verdict is Verdict.ANSWER:
        # The notes may tell of an earlier fix, for a flaw that has since been found again.
        still_open = [(flaw, use) for flaw, use, is_plain in found if is_plain and _lacks(flaw, use)]
        if not still_open:
            return notes
        found = [(flaw, use, False) for flaw, use in still_open]
    if not found:
        return notes
    best, _, is_plain = found[0]
    pins = [(flaw, use) for flaw, use, _ in found if flaw.names & best.names]
    others = dict.fromkeys(
        f"{use.name} {use.version} · {flaw.as_advisory(use.version).text}"
        for flaw, use, _ in found
        if not flaw.names & best.names and _lacks(flaw, use)
    )
    lines = list(others)[:_MOST_OTHERS]
    reply = advisory_answers.for_apps(context, pins)
    # Words in common never show that the app is safe: another flaw may be meant.
    is_sure = is_plain and reply.included is False and not others
    said = [f"From the notes: {notes.headline}"] if notes.verdict is Verdict.ANSWER else []
    return replace(
        reply,
        verdict=Verdict.ANSWER if is_sure else Verdict.MAYBE,
        included=False if is_sure else None,
        headline=reply.headline if is_sure else f"An advisory may be what you mean. {reply.headline}",
        quotes=notes.quotes,
        featured=notes.featured,
        remarks=(
            *reply.remarks[: reply.featured_remarks],
            *lines,
            *said,
            *reply.remarks[reply.featured_remarks :],
        ),
        featured_remarks=reply.featured_remarks + len(lines) + len(said),
    )


def without_notes(context: Context, intent: Intent, uses: Sequence[Use]) -> Answer:
    """For a question about a change in a package that an app has, and whose notes are not followed."""
    name, package = uses[0].name, uses[0].package
    said = messages.series(
        (f"{use.app.name} is on {use.name} {use.version or '(not pinned)'}" for use in uses), most=3
    )
    can_be_looked_up = package and package.ecosystem != "go" and not uses[0].is_followed
    command = f"relbot add {package}" if can_be_looked_up else f"relbot add ADDRESS --alias {name}"
    lines = dict.fromkeys(
        advisory.text for _, each in context.dependencies.ranked(uses) for advisory in each.advisories or ()
    )
    known = [f"It has an advisory: {line}" for line in lines][:_MOST_OTHERS]
    silent = Answer(
        context.question,
        Verdict.NONE,
        f"{said}, but I hold no notes for {name}",
        remarks=tuple(known),
        featured_remarks=len(known),
    )
    reply = with_matching_advisory(context, intent, uses, silent)
    return replace(reply, remarks=(*reply.remarks, f"To follow the notes of {name}: `{command}`"))


def _matches(context: Context, subject: str, named: Sequence[Use]) -> list[tuple[Flaw, Use, bool]]:
    """The best first, each with whether its summary plainly says what was asked."""
    dependencies = context.dependencies
    asked = _stems(subject) - _stems(" ".join([TRUE_OF_ANY, *(use.name for use in named)]))
    scored = []
    for use in (named or dependencies.uses) if asked else ():
        package = dependencies.checked_as(use)
        if not (package and use.version):
            continue
        held = (named and dependencies.every_flaw(package)) or dependencies.flaws_against(
            package, use.version
        )
        for flaw in held[0] if held else ():
            words = _stems(" ".join([use.name, *(record.summary for record in flaw.records)]))
            share = len(asked & words) / len(asked)
            if share == 1 or (named and share > 0.5):
                is_plain = bool(named) and share == 1 and len(asked) > 1
                scored.append(((-share, not _lacks(flaw, use)), (flaw, use, is_plain)))
    return [match for _, match in sorted(scored, key=lambda pair: pair[0])]


def _lacks(flaw: Flaw, use: Use) -> bool:
    return flaw.affects(use.version or "")


def _stems(text: str) -> set[str]:
    """Of each word's parts, so that "decompression-bomb" is "decompression bomb"."""
    parts = (part for token in tokenizer.TOKEN.findall(text) for part in tokenizer.split_token(token)[1])
    return set(map(tokenizer.stem, parts))
