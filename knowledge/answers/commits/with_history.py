"""Adds what the git history knows to an answer from the notes. The notes come first."""

from knowledge.answers.commits.commit_lists import with_stand_ins
from knowledge.answers.commits.find_commit import with_commits
from knowledge.answers.commits.lost_changes import with_losses
from knowledge.answers.commits.pull_requests import answer_refs, with_version_checked
from knowledge.answers.context import Context
from knowledge.history.stored_history import histories_of
from knowledge.questions.intent import Intent, QuestionType
from knowledge.types import Answer


def with_history(context: Context, intent: Intent, answer: Answer) -> Answer:
    if intent.unknown_project and (intent.refs or not intent.is_about_one_change):
        return answer
    if intent.type is QuestionType.LIST:
        return with_losses(context, intent, with_stand_ins(context, intent, answer))
    if not intent.is_about_one_change:
        return answer
    directory = context.directory
    histories = histories_of(
        context.index, map(directory.find, intent.projects[:1]) if intent.projects else directory.projects
    )
    if intent.refs:
        return answer_refs(context, intent, histories, answer)
    if not histories or not intent.subject:
        return answer
    return with_commits(context, intent, histories, with_version_checked(intent, histories, answer))
