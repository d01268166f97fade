"""The words for each doubt. Every one can follow "but"."""

from knowledge.findings import Doubt, Why
from knowledge.judge import Decision
from knowledge.text.english import counted, sentence, series

# Part of an answer, and not small print
FEATURED = (
    Why.NOTED_BACKPORT,
    Why.PYTHON_RAISED,
    Why.LOSES,
    Why.FIXES_ON_LATER_LINES,
    Why.NOT_BY_SEVERITY,
    Why.BREAKS_UNCHECKED,
)
# {0} is the first thing that the doubt is about, and {all} lists them. A doubt that is not here is worded by
# whoever words the answer.
_CLAUSES = {
    Why.UNREAD: "I did not understand “{0:.100}”",
    Why.AMBIGUOUS: "I may have misread the question",
    Why.ADVISED: "I may have misread the question",
    Why.UNKNOWN_WORD: "no notes that I hold have the word “{0:.100}”",
    Why.LACKS_NAME: "the first entry does not mention {0}",
    Why.ONLY_MENTIONED: "the first only mentions {0}",
    Why.NO_NOTES: "I hold no notes for {all}",
    Why.NO_NOTES_BEFORE: "I hold no notes before {0}",
    Why.NO_NOTES_AFTER: "I hold no notes after {0}, on the way to {1}",
    Why.NO_NOTES_BETWEEN: "I hold no notes for any release between {0} and {1}",
    Why.BACKPORTS_UNREAD: "I hold no notes for {all}, which may have backports",
    Why.ONLY_ON_INDEX: "I hold no notes for {all}, which the package index lists",
    Why.PLANNED: "{0} is not released yet, so its notes may change",
    Why.TOO_MANY_RELEASES: "I list only the newest {0} of {1} releases",
    Why.NEVER_MARKED: "{0} does not mark {1} in its notes",
    Why.NEW_MAJOR: "{0} is a new major version",
    Why.UNSHIPPED_FIXES: "they list {0} that no stable release has yet",
    Why.OWN_FIXES: "it has {0} of its own, if those are what you mean",
    Why.FROM_COMMITS: "few commits say that they break something or fix a flaw, so there may be more",
    Why.TOO_MANY_COMMITS: "I list only the newest {0} commits",
    Why.HISTORY_STALE: "the history could not be brought up to date, so it may lack the newest releases",
    Why.MONOREPO: "its repository holds several packages, and commits are not told apart by package",
    Why.CODE_UNREAD: "I could not read the code of {all}",
    Why.CODE_DYNAMIC: "it could be inherited, passed on or made at run time",
    Why.INDEX_NOT_ASKED: "I have not asked a package index, and notes seldom say so",
    Why.INDEX_FAILING: "the package index is failing for {all}, so what I hold from it may be out of date",
    Why.QUARANTINED: "{0} is quarantined by its package index",
    Why.DISPUTED: "OSV's records disagree on whether {0} has the fix for {1}",
    Why.NOT_ASSESSED: "{0} was past its end of life by then, so it may never have been assessed",
    Why.NOTED_BACKPORT: "the notes of {0} seem to have the fix for {1}, though OSV lists it as affected",
    Why.ONLY_RELATED: "OSV only lists that as related to {all}",
    Why.NOT_PINNED: "{0} does not pin {1} to one of its versions",
    Why.APP_GAP: "not all of {0} was checked: {1}",
    Why.NOT_CHECKED: "advisories were not checked",
    Why.CHECK_FAILED: "advisories could not be checked{1}: {0}",
    Why.CHECKED_IN_PART: "advisories were checked only for {0}",
    Why.STALE: "the last check was {0} days ago",
    # The cause is left out, because it may name a path on the server.
    Why.LOCK_UNREAD: "the lock file of {0} has not been read",
    Why.LOCK_STALE: "the lock file of {0} could not be read since {1}",
    Why.PACKAGES_UNCHECKED: "I could not check {all}",
    Why.PACKAGES_HIDDEN: "there are dependencies that I cannot show here",
    Why.LATEST_UNKNOWN: "I cannot tell whether there is anything newer for {all}",
    Why.FIXES_IN_NOTES: "the notes of {all} list later security fixes",
    Why.NOT_BY_SEVERITY: "I do not filter by severity, so this is about every rating",
    Why.BREAKS_UNCHECKED: "I hold no notes for {all}, so breaking changes were not checked",
    Why.WHICH_START: "I do not know which version of {0} we are moving from",
    Why.IS_RANGE: "{0} is a range, of which I checked only the lowest version",
    Why.DOWNGRADE: "it is a downgrade, which gives up what was added and fixed",
    Why.OWN_PACKAGE: "it is the company's own, so I asked no other service about it",
    Why.NOT_FROM_INDEX: "I cannot tell that it comes from a public index, so I asked no service about it",
    Why.UNLISTED: "the package index does not list that version",
    Why.YANKS_UNCHECKED: "no package index told me whether it was yanked",
    Why.NOT_COMPARED: "I cannot tell what moved in {all}, for want of one version from an index",
    Why.NOT_READ: "{0}",
    Why.NOTES_NOT_FOUND: "no notes were found{0}, so breaking changes were not checked",
    Why.TOO_MANY_PACKAGES: "I fetched the notes of only the first {0} packages",
    Why.NEEDS_UNREAD: "I could not read all the requirements of {all}",
    Why.DEPENDENTS_UNREAD: "I could not read all the requirements of {all}, so one may go unmet",
    Why.NEED_UNSETTLED: "I cannot tell whether we meet what is needed of {all}",
    Why.UNMET_BEFORE: "the need of {0} for {1} {2} is unmet, as it was before the bump",
    Why.DATES_MISSING: "{0}",
    Why.NO_DATE_FOR: "I hold no end-of-life date for {all}",
    Why.BY_NAME_ALONE: "I know no package of {0}, so I went by its name alone",
    Why.NAMESAKE: "that is not the package {0}",
}


def clause(doubt: Doubt) -> str:
    match doubt.why, doubt.about:
        case Why.READS_LIKE_ONE, (count,):
            return f"{counted(int(count), 'change reads', 'changes read')} a little like one"
        case Why.UNDATED, (count,):
            return f"I left out {counted(int(count), 'release')} for which the notes give no date"
        case Why.PYTHON_RAISED, (after, new, before, old):
            was = f", where {before} needs {old}" if old else ""
            return f"the package index says that {after} needs {new}{was}"
        case Why.FIXES_ON_LATER_LINES, (name, version, count, last):
            fixes = counted(int(count), "security fix", "security fixes")
            return f"the notes of later lines, up to {name} {last}, list {fixes} that {version} may also need"
        case Why.LOSES, (start, end, *lost):
            return f"the commit history shows that {start} has what {end} lacks: {series(lost, most=4)}"
    return _CLAUSES.get(doubt.why, "").format(*doubt.about, all=series(doubt.about))


def alone(doubt: Doubt) -> str:
    return sentence(clause(doubt))


def hedged(claim: str, decision: Decision) -> str:
    """The claim, with the gravest reason to doubt it."""
    return ", but ".join([claim, *list(filter(None, map(clause, decision.doubts)))[:1]])
