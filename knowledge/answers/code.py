"""Answering about one name from the code at each tag. The notes are heard too, and say what replaces it."""

from dataclasses import replace

import msgspec

from knowledge.answers import names
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import code_of
from knowledge.evidence.code import CodeTrack, track_of
from knowledge.evidence.notes.names import telling
from knowledge.findings import HINTED, RECORDED, Doubt, Finding, Why
from knowledge.judge import decide
from knowledge.query import LATEST, Asks, Form, OneThing, Query, Span
from knowledge.resolve.context import Context
from knowledge.resolve.projects import possible_projects
from knowledge.resolve.versions import asked_version
from knowledge.text.code_names import parse
from knowledge.types import Kind
from knowledge.versions import final_of, identity
from knowledge.wording import code as words
from knowledge.wording.reply import Reply
from knowledge.wording.several import with_notes

_MOST_PROJECTS = 12  # that are looked in, when the question names none


def knows(context: Context, query: Query) -> bool:
    return isinstance(query, OneThing) and _track(context, query) is not None


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if the question is not about one name as a whole, or no code knows of that name."""
    if not (track := _track(context, query)):
        return None
    subject = replace(query.subject, names=(str(track.name),), words=str(track.name), beside=())
    query = replace(query, subject=subject, projects=query.projects or (track.code.project.name,))
    noted = None if subject.detail else names.answer(context, query)
    own = _Question(query, track, noted).answer()
    if not own:
        return noted
    if noted and noted.decision.is_sure:
        if own.decision.is_sure:
            return _with_notes(query, track, own, noted)
        # The notes only infer that a name stays, which is too little where the code does not show it.
        if not (own.decision.doubt(Why.SPLIT) or (track.wholes and noted.decision.holds)):
            return noted
    what_now = replace(query, asks=Asks.REPLACEMENT, verb=None, at=None)
    story = None if subject.detail else names.answer(context, what_now)
    return with_notes(own, story, agrees=True, notes_lead=False) if story and story.decision.is_sure else own


def _with_notes(query: OneThing, track: CodeTrack, own: Reply, noted: Reply) -> Reply:
    holds, said = own.decision.holds, noted.decision.holds
    if holds is not None:
        agrees = is_same = holds is said or (query.verb is Kind.DEPRECATED and said is None)
    else:  # the notes may tell of it under a pre-release
        ours, theirs = (each.releases[0].version or "" if each.releases else "" for each in (own, noted))
        agrees, is_same = identity(ours) == identity(final_of(theirs)), ours == theirs
    # A word may be in the source long before it means anything.
    return with_notes(own, noted, agrees=agrees, notes_lead=is_same or not (track.wholes or holds is False))


def _track(context: Context, query: OneThing) -> CodeTrack | None:
    spellings = [name for name in map(parse, _spellings(query)) if name and not name.is_one_use]
    projects = possible_projects(context, query, Span()) if spellings else []
    codes = (code_of(context.index, each) for each in projects if not projects[_MOST_PROJECTS:])
    tracks = [track for code in codes if code and code.tags and (track := track_of(code, spellings))]
    tracks = [each for each in tracks if each.was_ever_there or (query.projects and not query.subject.beside)]
    return tracks[0] if len(tracks) == 1 else None


def _spellings(query: OneThing) -> tuple[str, ...]:
    subject = query.subject
    if subject.refs or query.is_about_fault or query.verb is Kind.FIXED or query.asks is Asks.REF:
        return ()
    if subject.form is not Form.NAME or not subject.names:
        return ()
    if subject.names == subject.in_code[:1]:  # a follow-up may have put another name in its place
        return subject.in_code
    others = telling([word for word in subject.words.split() if word.strip("`?,.()") not in subject.names[0]])
    return subject.names[:1] if query.asks is Asks.ERROR or not (others or subject.names[1:]) else ()


class _Question(msgspec.Struct, frozen=True):
    query: OneThing
    track: CodeTrack
    noted: Reply | None

    def answer(self) -> Reply | None:
        query, code = self.query, self.track.code
        if query.at or query.asks is Asks.WHETHER:
            asked = asked_version(query, code.history.timeline, LATEST)
            tags = list(filter(None, map(code.at, asked.each))) if asked else []
            return self._at(asked.label, tags) if asked and tags and len(tags) == len(asked.each) else None
        if not self.track.was_ever_there:
            return None
        has_ended = not self.track.at(latest := code.tags[-1]).has
        if query.asks is Asks.ERROR:  # it is missing where the asker is: too new for it, or too old
            return self._turn(is_removal=has_ended)
        if query.verb is Kind.DEPRECATED:
            return self._deprecation()
        if query.asks is Asks.LAST or query.verb is Kind.REMOVED:
            return self._turn(is_removal=True) if has_ended else self._at(latest.version, [latest])
        return self._turn(is_removal=False) if query.verb is Kind.ADDED else None

    def _at(self, label: str, tags: list[Snapshot]) -> Reply | None:
        query, track, seen = self.query, self.track, list(map(self.track.at, tags))
        is_unmarked = query.verb is Kind.DEPRECATED and seen[-1].has and not seen[-1].is_deprecated
        if query.asks is Asks.REPLACEMENT or is_unmarked:
            return None  # there are more ways to deprecate than the code is read for
        evidence: list[Finding | Doubt] = list(map(track.finding, tags))
        evidence += Why.AMBIGUOUS.when(track.is_lost_in_part(tags[-1]))
        if any(each.has is None for each in seen):
            unread = Why.CODE_UNREAD.about(f"{path} at {tag.version}" for tag in tags for path in tag.unread)
            evidence += unread or [Doubt(Why.CODE_DYNAMIC)]
        if query.subject.detail and seen[-1].has:
            if None in (told := {words.detail_of(query, track, each) for each in seen}):
                return None
            evidence += Why.WHICH_VERSION.when(len(told) > 1)
        if self.noted and self.noted.decision.is_sure:
            evidence += (e for e in self.noted.decision.grounds if e.version in {tag.version for tag in tags})
        return words.at_version(decide(query, *evidence), query, track, label, tags[-1])

    def _turn(self, *, is_removal: bool) -> Reply | None:
        query, track, tags = self.query, self.track, self.track.code.tags
        if not (having := [at for at, tag in enumerate(tags) if track.at(tag).has]):
            return None
        if not (at := having[-1] + 1 if is_removal else having[0]):
            return None if query.asks is Asks.ERROR else words.oldest(decide(query, HINTED), track)
        doubts = Why.CODE_DYNAMIC.when(track.at(tags[at if is_removal else at - 1]).has is None)
        # Who sees an error for a name that came long ago, and stayed, has met something else.
        doubts += Why.WHICH_VERSION.when(query.asks is Asks.ERROR and not (is_removal or self.noted))
        decision = decide(query, RECORDED, *doubts, *self._skipped_before(at))
        return words.turn(decision, query, track, tags[at - 1], tags[at])

    def _deprecation(self) -> Reply | None:
        """The notes know best: a warning may come later than the deprecation, or move."""
        tags = self.track.code.tags
        at = next((at for at, tag in enumerate(tags) if self.track.at(tag).is_deprecated), None)
        if not at or (self.noted and self.noted.decision.is_sure):
            return None
        decision = decide(self.query, RECORDED, *self._skipped_before(at))
        return words.deprecation(decision, self.track, tags[at])

    def _skipped_before(self, at: int) -> list[Doubt]:
        """It may have happened in a tag that was not read."""
        history, ends = self.track.code.history, self.track.code.versions[at - 1 : at + 1]
        every = [tag.version for tag in history.tags if history.is_stable(tag) or tag.version in ends]
        return Why.CODE_UNREAD.about(every[every.index(ends[0]) + 1 : every.index(ends[1])])
