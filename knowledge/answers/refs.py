"""Answering about a pull request, a commit or an issue: from the git history, or else the notes."""

from collections.abc import Sequence

from knowledge.answers.changes import from_matches, histories_for
from knowledge.evidence import git
from knowledge.findings import Doubt, Why
from knowledge.history.commit_message import Role
from knowledge.history.lookup import Found, fixes_of, look_up
from knowledge.history.placement import Placement
from knowledge.history.stored_history import StoredHistory
from knowledge.judge import decide
from knowledge.query import OneThing
from knowledge.questions.refs import is_hash, own_ref
from knowledge.resolve import subjects
from knowledge.resolve.context import Context
from knowledge.resolve.versions import asked_version
from knowledge.statements.kinds import NOT_SHIPPED, is_revert, reverts_itself
from knowledge.types import Kind
from knowledge.wording import changes
from knowledge.wording import history as words
from knowledge.wording.history import MergedChange
from knowledge.wording.reply import Reply


def answer(context: Context, query: OneThing) -> Reply | None:
    if not (refs := query.subject.refs):
        return None
    histories, cited = histories_for(context, query), subjects.by_refs(context, query)
    noted = from_matches(context, query, cited) if cited.ranked else None
    known = {e.project.name: (e, found) for e in histories if (found := _known_to(context, query, e))}
    citing = {each.release.project: each for each in (noted.quotes[::-1] if noted else ())}
    names = _likeliest(context, query, list(known), list(citing))
    if not (known := {name: pair for name, pair in known.items() if name in names}):
        is_lost = histories and not noted and is_hash(refs[0])
        return words.unknown_hash(decide(query), histories, refs[0]) if is_lost else noted
    if len(names) > 1:
        quotes = [citing.get(n) or Placement(known[n][0], known[n][1].changes[-1]).quote for n in names]
        decision = decide(query, Doubt(Why.WHICH_PROJECT))
        return changes.which_project(decision, context.question, query, names, quotes)
    [(history, found)] = known.values()
    if found.is_ambiguous:
        return words.ambiguous_hash(decide(query, Doubt(Why.UNSURE_MATCH)), history, found.ref)
    related = None
    if fixes := fixes_of(history, found):  # then "the fix for #12" is the later change that mends it
        found, other = (fixes, found) if query.wanted is Kind.FIXED else (found, fixes)
        noted, related = None, _last_change(history, other)
    elif noted and _notes_know_better(history, found, noted):
        return noted
    # An issue that was closed more than once is fixed by the last change, and perhaps by an earlier one.
    last, asked = _last_change(history, found), asked_version(query, history.timeline)
    earlier = [Placement(history, change) for change in found.changes[:-1]]
    earlier = [each for each in earlier if each.firsts != last.placement.firsts]
    entry = (last.placement.described or last.placement.quote).entry
    unread = subjects.unaccounted(context, query, f"{entry.text} {last.placement.change.commit.title}")
    findings = [finding for each in (last.placement, *earlier) for finding in git.findings(each, asked)]
    decision = decide(query, *(Doubt(each.why, each.about) for each in unread), *findings)
    sequels = noted.sequels if noted and noted.quotes[0].entry == entry else ()  # such as a later deprecation
    return last.reply(decision, query, asked, earlier=earlier, related=related, sequels=sequels)


def _last_change(history: StoredHistory, found: Found) -> MergedChange:
    name = f"commit {found.ref[:12]}" if is_hash(found.ref) else found.ref
    name = f"the fix for {name}" if found.role is Role.CLOSES else name
    return MergedChange(Placement(history, found.changes[-1]), name)


def _known_to(context: Context, query: OneThing, history: StoredHistory) -> Found | None:
    refs = [own_ref(ref, history.project, context.directory) for ref in query.subject.refs]
    if None in refs and not query.projects:
        return None  # a link into some other repository
    return next((found for ref in refs if ref and (found := look_up(history, ref))), None)


def _likeliest(context: Context, query: OneThing, merging: list[str], citing: Sequence[str]) -> list[str]:
    """Every repository has a #12. With no project named, the channel, other words or a version tell whose."""
    if query.projects:
        return merging
    names = list(dict.fromkeys([*merging, *citing]))
    if preferred := [name for name in names if context.directory.find(name).id in context.preferred]:
        return preferred
    if citing and query.subject.words:
        return list(citing)
    asked = query.at and context.index.catalog.projects_with(query.at)
    return [name for name in names if asked and context.directory.find(name).id in asked] or names


def _notes_know_better(history: StoredHistory, found: Found, noted: Reply) -> bool:
    """They do of an issue whose fix stood, of a release without a tag, and of a revert made by hand."""
    first = noted.quotes[0]
    if not noted.decision.is_sure or is_hash(found.ref):
        return False
    if first.entry.kind in NOT_SHIPPED or reverts_itself(first.entry):
        return False
    if found.role is Role.CLOSES:
        return first.release.is_out and not any(each.revert(~0) for each in found.changes)
    if any(is_revert(sequel.quote.entry) for sequel in noted.sequels) and not found.changes[0].revert(~0):
        return True
    return first.release.is_out and not history.tag(first.release.version)
