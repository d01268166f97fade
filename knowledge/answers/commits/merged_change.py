"""Wording what the history says of one change: its first releases, and whether a version has it."""

from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.changes.asked_version import version_meant
from knowledge.history.commit_entries import entry_of
from knowledge.history.commit_message import Role
from knowledge.history.lookup import look_up
from knowledge.history.placement import Placement
from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import Event, Route
from knowledge.questions.intent import Intent
from knowledge.types import Answer, Origin, Quote, Sequel, Verdict


def history_remarks(history: StoredHistory) -> list[str]:
    """What limits any answer from this history."""
    remarks = []
    if history.row.is_monorepo:
        remarks.append("Its repository holds several packages, and commits are not told apart by package")
    if history.row.error:
        remarks.append("The history could not be brought up to date, so it may lack the newest releases")
    return remarks


@dataclass(frozen=True, slots=True)
class MergedChange:
    placement: Placement
    name: str  # as it reads within a sentence: "#12", "commit 1a2b3c4", "the fix for #12"

    def answer(self, question: str, intent: Intent) -> Answer:
        placement, history = self.placement, self.placement.history
        headline, is_sure = self._whereabouts(self.name)
        releases = [history.release(tag) for tag in placement.firsts]
        answer = Answer(
            question,
            Verdict.ANSWER if is_sure else Verdict.MAYBE,
            _sentence(headline),
            self._quotes(),
            featured=1,
            releases=tuple(releases or [placement.release] * (placement.is_waiting and is_sure)),
            dateline=placement.release.when if is_sure and not placement.undoings else None,
            remarks=(*self._remarks(), *history_remarks(history)),
            sequels=tuple(map(self._sequel, placement.undoings)),
            project=history.project.name,
            awaited=placement.is_waiting or not placement.firsts,
        )
        asked = intent.user_version and version_meant(intent.user_version, history.timeline)
        return self._for_version(answer, asked, intent.is_about_fault) if asked else answer

    def reply(self, asked: str, *, is_about_fault: bool) -> tuple[bool | None, str]:
        """Whether a version has the change, and a sentence that says so and why."""
        history, change = self.placement.history, self.placement.change
        if not (tag := _tag_meant(history, asked)):
            return self._reply_without_tag(asked, is_about_fault)
        title, included = history.release(tag).title, self.placement.has(tag)
        if included:
            fact = f"{title} has {self.name}{self._how(tag) or ', by ancestry'}"
            if change.partly & tag.place:
                fact += ", though some of its commits were reverted"
        elif revert := change.revert(tag.place):
            fact = f"{title} does not have {self.name}: it was reverted by {self._called(revert.commit)}"
            if again := self._fixed_again(tag):
                return None, f"{fact}. But it has {self._called(again)}, which closed the same issue"
        elif change.partly & tag.place:
            return None, f"{title} has only some of the commits of {self.name}"
        else:
            fact = f"{title} does not have {self.name}"
        return included, _yes_or_no(included, fact, is_about_fault)

    def _fixed_again(self, tag: Tag) -> Commit | None:
        """After a revert, a second attempt often shares nothing with the first but its issue."""
        history, change = self.placement.history, self.placement.change
        issues = (look_up(history, key) for key in change.commit.keys(Role.CLOSES))
        closers = [each for found in issues if found and found.role is Role.CLOSES for each in found.changes]
        later = (each for each in closers if each.present & tag.place and change.commit.precedes(each.commit))
        return next((each.commit for each in later), None)

    def _for_version(self, answer: Answer, asked: str, is_about_fault: bool) -> Answer:
        included, reply = self.reply(asked, is_about_fault=is_about_fault)
        remarks = list(answer.remarks)
        tag = _tag_meant(self.placement.history, asked)
        if (
            tag
            and included is False
            and self.placement.firsts
            and not self.placement.change.revert(tag.place)
        ):
            remarks.insert(0, f"No commit in {tag.version} is marked as a cherry-pick or a backport of it")
            if not self.placement.change.present & BRANCH and _is_after(tag, self.placement.firsts[0]):
                reply += ", though it was made on a release branch, and may have been redone in other words"
        is_told = bool(included) and self.placement.firsts[:1] == [tag] and not self.placement.undoings
        whereabouts = _sentence(self._whereabouts("it", says_how=not included)[0])
        return replace(
            answer,
            verdict=Verdict.MAYBE if included is None else Verdict.ANSWER,
            headline=reply if is_told else f"{reply}. {whereabouts}",
            dateline=answer.dateline if is_told else None,
            included=included,
            remarks=tuple(remarks),
        )

    def _reply_without_tag(self, asked: str, is_about_fault: bool) -> tuple[bool | None, str]:
        history = self.placement.history
        release = history.timeline.find(asked)
        if release and release.is_out and release.date and release.date < self.placement.merged:
            fact = f"{release.title} does not have {self.name}: it came out before that was merged"
            return False, _yes_or_no(False, fact, is_about_fault)
        return (
            None,
            f"I know no tag for {history.project.name} {asked}, so I cannot tell if it has {self.name}",
        )

    def _whereabouts(self, name: str, *, says_how: bool = True) -> tuple[str, bool]:
        """Where the change is, and whether that is certain."""
        placement, project = self.placement, self.placement.history.project.name
        doubts, title = messages.versions_of(placement.doubts()), placement.release.title
        if placement.firsts and doubts:
            return f"{name} is in {title}, and may be in {doubts}, for which I find no tag", False
        if placement.firsts:
            how = self._how(placement.firsts[0]) if says_how else ""
            return f"{name} was first released in {title}{how}{self._fate()}", True
        if not placement.is_waiting:
            by = f" by {self._called(revert.commit)}" if (revert := placement.change.revert(~0)) else ""
            return f"{name} was merged in {project}, but reverted{by} before any release had it", True
        if doubts or not placement.history.tags:
            gap = f"no tag shows whether {doubts} has it" if doubts else "the repository has no release tags"
            day = f"{placement.merged.day} {placement.merged:%B %Y}"
            return f"{name} was merged in {project} on {day}, but {gap}", False
        return f"{name} is merged in {project}, but not released yet", True

    def _how(self, tag: Tag) -> str:
        """Empty where the tag simply descends from the change."""
        if not (landing := self.placement.change.landing(tag.place)):
            return ", according to its notes"
        commit, called = landing.commit, self._called(landing.commit)
        if landing.route is Route.ITSELF:
            return ""
        if landing.route is Route.RELAND:
            return f", re-landed by {called} after a revert"
        if landing.route is Route.ORIGINAL or (
            commit.on_branch and not self.placement.change.commit.on_branch
        ):
            return f", through the original, {called}"
        if called not in (self._called(self.placement.change.commit), f"commit {commit.short_hash}"):
            return f", through the backport {called}"
        basis = ", going by its title" if landing.route is Route.SAME_TITLE else ""
        return f", as the cherry-pick {commit.short_hash}{basis}"

    def _fate(self) -> str:
        """A revert that came after the first release, and the re-land after that."""
        placement = self.placement
        first = placement.firsts[0]
        later = [event for event in placement.undoings if not event.commit.places & first.place]
        revert = next((e for e in later if e.undoes and _is_after(placement.first_with(e), first)), None)
        if not revert:
            return ""
        reland = next((event for event in later[later.index(revert) :] if not event.undoes), None)
        return f", but reverted {self._where(revert)}" + (
            f", and back {self._where(reland)}" if reland else ""
        )

    def _sequel(self, event: Event) -> Sequel:
        history = self.placement.history
        quote = Quote(history.release(self.placement.first_with(event)), entry_of(history, event.commit))
        return Sequel(f"{'Reverted' if event.undoes else 'Back'} {self._where(event)}", quote)

    def _where(self, event: Event) -> str:
        tag = self.placement.first_with(event)
        return f"in {tag.version}" if tag else "on the main branch"

    def _quotes(self) -> tuple[Quote, ...]:
        return (self.placement.described or self.placement.quote,)

    def _remarks(self) -> list[str]:
        placement, history = self.placement, self.placement.history
        remarks = [f"Also in {tag.version}{self._how(tag)}" for tag in placement.firsts[1:]]
        if placement.firsts and placement.is_waiting:
            remarks.append(f"{placement.firsts[0].version} is a pre-release, and no final release has it yet")
        elif placement.release.id:
            remarks += messages.release_remarks(placement.release, history.timeline)
        if placement.firsts and not placement.is_waiting and (lacking := self._higher_without()):
            remarks.append(f"Not in {messages.versions_of(map(history.release, lacking))}")
        if self._quotes()[0].entry.origin is Origin.NOTES:
            remarks.append("Releases are from the commit history")
        return remarks

    def _higher_without(self) -> list[Tag]:
        """Releases that anyone would expect to have it, being higher than the first."""
        placement, tags = self.placement, self.placement.history.tags
        higher = [tag for tag in tags[tags.index(placement.firsts[0]) :] if placement.history.is_stable(tag)]
        return [tag for tag in higher if not placement.has(tag) and not placement.change.revert(tag.place)]

    def _called(self, commit: Commit) -> str:
        merges = self.placement.history.commits([commit.merge] if commit.merge else [])
        return next(filter(None, (each.ref for each in (*merges, commit))), f"commit {commit.short_hash}")


def _is_after(tag: Tag | None, other: Tag) -> bool:
    return not tag or versions.sort_key(tag.version) > versions.sort_key(other.version)


def _tag_meant(history: StoredHistory, asked: str) -> Tag | None:
    """ "2.6.x" stands for the newest release of that series."""
    if not asked.endswith(".x"):
        return history.tag(asked)
    start = versions.numbers(asked.removesuffix(".x"))
    series = [tag for tag in history.tags if (*versions.numbers(tag.version), 0)[: len(start)] == start]
    return next(filter(history.is_stable, reversed(series)), None)


def _yes_or_no(included: bool, fact: str, is_about_fault: bool) -> str:
    """To "is 2.6 affected?", having the fix means no. Lacking it is no yes: the fault may be newer."""
    if is_about_fault:
        return f"No, {fact}" if included else fact
    return f"{'Yes' if included else 'No'}, {fact}"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
