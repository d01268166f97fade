"""Answering about a pull request, a commit or a closed issue from the git history."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.changes.asked_version import version_meant
from knowledge.answers.commits.merged_change import MergedChange
from knowledge.answers.context import Context
from knowledge.classify import NOT_SHIPPED, is_removal, is_revert, reverts_itself
from knowledge.history.commit_entries import could_introduce
from knowledge.history.commit_message import Role
from knowledge.history.lookup import Found, fixes_of, look_up
from knowledge.history.placement import Placement
from knowledge.history.stored_history import StoredHistory
from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.refs import is_hash, own_ref
from knowledge.types import Answer, Kind, Quote, Verdict
from knowledge.versions import line_of

_MOST_REFS = 4


def answer_refs(
    context: Context, intent: Intent, histories: Sequence[StoredHistory], notes: Answer
) -> Answer:
    """The history's answer if it knows the question's refs, and otherwise that of the notes."""
    known = {history: found for history in histories if (found := _known_to(context, intent, history))}
    citing = {q.release.project: q for q in notes.quotes[::-1] if set(q.entry.refs) & set(intent.refs)}
    names = _likeliest(context, intent, list(known), list(citing))
    known = {history: found for history, found in known.items() if history.project.name in names}
    if not known:
        return _unknown(intent, histories, notes)
    if len(names) > 1:
        merged = {h.project.name: Placement(h, found[0].changes[-1]).quote for h, found in known.items()}
        return _which_project(context, intent, {name: (merged | citing)[name] for name in names})
    [(history, found)] = known.items()
    if found[0].is_ambiguous:
        headline = (
            f"Several commits of {history.project.name} start with {found[0].ref}. Give more of the hash"
        )
        return Answer(context.question, Verdict.MAYBE, headline)
    if len(found) == 1 and (mended := _with_its_fix(context.question, intent, history, found[0])):
        return mended
    if len(found) == 1 and _notes_know_better(history, found[0], notes):
        return with_version_checked(intent, [history], notes)
    answers = [_answer(context.question, intent, history, each) for each in found]
    missing = [ref for ref in intent.refs if ref[0] in "#!" and ref not in {each.ref for each in found}]
    answer = _joined(answers, missing if len(intent.refs) > 1 else [])
    if notes.quotes and notes.quotes[0].entry == answer.quotes[0].entry and not answer.sequels:
        return replace(answer, sequels=notes.sequels)  # such as a later deprecation
    return answer


def with_version_checked(intent: Intent, histories: Sequence[StoredHistory], notes: Answer) -> Answer:
    """On a line whose notes do not list an entry, dates only suggest who has it. The history knows."""
    if not intent.user_version or intent.type is not QuestionType.SEARCH or not notes.quotes or notes.sequels:
        return notes
    release, entry = notes.quotes[0].release, notes.quotes[0].entry
    history = next((each for each in histories if each.project.name == release.project), None)
    # Of a removal, `included` may say that a version still has the thing, rather than the change.
    is_ending = entry.kind in (*NOT_SHIPPED, Kind.DEPRECATED) or is_removal(entry)
    if not history or is_ending or notes.verdict is not Verdict.ANSWER or len(entry.refs) > _MOST_REFS:
        return notes
    asked = version_meant(intent.user_version, history.timeline)
    if not asked or line_of(asked) in {line_of(listing.version) for listing in notes.releases}:
        return notes
    found = [each for ref in entry.refs if (each := look_up(history, ref))]
    found = [each for each in found if each.role is Role.IS] or found
    changes = [c for each in found for c in each.changes if could_introduce(history, c, release)]
    what = "the fix" if entry.kind in (Kind.FIXED, Kind.SECURITY) else "it"
    replies = [
        MergedChange(Placement(history, change), what).reply(asked, is_about_fault=intent.is_about_fault)
        for change in changes
    ]
    verdicts = {included for included, _ in replies}
    if len(verdicts) != 1 or None in verdicts or verdicts == {notes.included}:
        return notes
    included, reply = replies[0]
    return replace(
        notes,
        headline=f"{reply}. {messages.claim(entry.kind, release)}",
        included=included,
        remarks=(f"Whether {asked} has it is from the commit history", *notes.remarks),
    )


def _known_to(context: Context, intent: Intent, history: StoredHistory) -> list[Found]:
    refs = [own_ref(ref, history.project, context.directory) for ref in intent.refs[:_MOST_REFS]]
    if None in refs and not intent.projects:
        return []  # a link into some other repository
    return [found for ref in refs if ref and (found := look_up(history, ref))]


def _likeliest(
    context: Context, intent: Intent, histories: Sequence[StoredHistory], citing: Sequence[str]
) -> list[str]:
    """Every repository has a #12. With no project named, the channel, other words or a version tell whose.

    `citing` are the projects whose notes cite the question's refs.
    """
    merging = [history.project.name for history in histories]
    if intent.projects:
        return merging
    names = list(dict.fromkeys([*merging, *citing]))
    if preferred := [name for name in names if context.directory.find(name).id in context.preferred]:
        return preferred
    if citing and intent.subject:
        return list(citing)
    asked = intent.user_version and context.index.catalog.projects_with(intent.user_version)
    return [name for name in names if asked and context.directory.find(name).id in asked] or names


def _notes_know_better(history: StoredHistory, found: Found, notes: Answer) -> bool:
    """They do of an issue whose fix stood, of a release without a tag, and of a revert made by hand."""
    if notes.verdict is not Verdict.ANSWER or not notes.quotes or is_hash(found.ref):
        return False
    first, change = notes.quotes[0], found.changes[0]
    if first.entry.kind in NOT_SHIPPED or reverts_itself(first.entry):
        return False
    if found.role is Role.CLOSES:
        return first.release.is_out and not any(each.revert(~0) for each in found.changes)
    if any(is_revert(sequel.quote.entry) for sequel in notes.sequels) and not change.revert(~0):
        return True
    return first.release.is_out and not history.tag(first.release.version)


def _with_its_fix(question: str, intent: Intent, history: StoredHistory, found: Found) -> Answer | None:
    """Where a later change fixes a pull request, "the fix for #12" is that change."""
    if not (fixes := fixes_of(history, found)):
        return None
    if intent.expected_kind is Kind.FIXED or intent.is_about_fault:
        answer, other = _answer(question, intent, history, fixes), found
    else:
        answer, other = _answer(question, intent, history, found), fixes
    told = _answer(question, replace(intent, user_version=None), history, other).headline
    return replace(answer, remarks=(told, *answer.remarks), featured_remarks=1 + answer.featured_remarks)


def _answer(question: str, intent: Intent, history: StoredHistory, found: Found) -> Answer:
    """An issue that was closed more than once is fixed by the last change, and perhaps by an earlier one."""
    name = f"commit {found.ref[:12]}" if is_hash(found.ref) else found.ref
    name = f"the fix for {name}" if found.role is Role.CLOSES else name
    *earlier, last = [
        MergedChange(Placement(history, c), name).answer(question, intent) for c in found.changes
    ]
    if not (others := [each for each in earlier if each.releases != last.releases]):
        return last
    is_split = any(each.included != last.included for each in others)
    where = messages.versions_of(release for each in others for release in each.releases[:1])
    return replace(
        last,
        verdict=Verdict.MAYBE if is_split else last.verdict,
        headline=f"{intent.user_version} has only some of the fixes for {found.ref}"
        if is_split
        else last.headline,
        included=None if is_split else last.included,
        quotes=(*last.quotes, *(quote for each in others for quote in each.quotes)),
        remarks=(f"An earlier change, in {where}, also closed it", *last.remarks),
    )


def _joined(answers: Sequence[Answer], missing: Sequence[str]) -> Answer:
    if len(answers) == 1 and not missing:
        return answers[0]
    verdicts = {answer.included for answer in answers}
    unknown = [f"The history does not name {messages.series(missing, 'or')}"] if missing else []
    is_sure = not missing and all(answer.verdict is Verdict.ANSWER for answer in answers)
    quotes = tuple(answer.quotes[0] for answer in answers)
    return replace(
        answers[0],
        verdict=Verdict.ANSWER if is_sure else Verdict.MAYBE,
        headline=". ".join([*(answer.headline for answer in answers), *unknown]),
        quotes=quotes,
        featured=len(quotes),
        releases=tuple(dict.fromkeys(release for answer in answers for release in answer.releases)),
        included=False if False in verdicts else True if verdicts == {True} and not missing else None,
        dateline=None,
        remarks=(),
        sequels=tuple(sequel for answer in answers for sequel in answer.sequels),
        awaited=any(answer.awaited for answer in answers),
    )


def _which_project(context: Context, intent: Intent, by_project: Mapping[str, Quote]) -> Answer:
    names, quotes = list(by_project), list(by_project.values())[:3]
    return Answer(
        context.question,
        Verdict.MAYBE,
        f"{messages.series(names)} each have {intent.refs[0]}. Which project do you mean?",
        tuple(quotes),
        featured=len(quotes),
        choices=choices.among_projects(names, context.question, intent),
    )


def _unknown(intent: Intent, histories: Sequence[StoredHistory], notes: Answer) -> Answer:
    """Say that the history was consulted too, or that it could not be."""
    if notes.verdict is Verdict.ANSWER:
        return notes
    names = messages.series(history.project.name for history in histories)
    if hashes := list(filter(is_hash, intent.refs)):
        if not histories:
            why = "I hold no git history to look a commit up in. A sync reads that of each repository"
            return replace(notes, remarks=(why, *notes.remarks))
        headline = f"I find no commit {hashes[0][:12]} in the history of {names}"
        why = "A squash or a rebase changes a commit's hash. Try the number of its pull request"
        return Answer(notes.question, Verdict.NONE, headline, remarks=(why,), awaited=True)
    if not histories or intent.refs[0][0] not in "#!":
        return notes
    why = "it may be open, closed without a commit, or merged by a rebase, which leaves no number"
    return replace(notes, remarks=(f"No commit of {names} names it: {why}", *notes.remarks))
