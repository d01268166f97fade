"""What a question asks for."""

from dataclasses import dataclass
from enum import StrEnum

from knowledge.types import Kind

# These stand in place of a version.
LATEST = "latest"
UNRELEASED = "unreleased"


class QuestionType(StrEnum):
    SEARCH = "search"  # when was X fixed?
    LIST = "list"  # what is new in 2.7?
    LATEST = "latest"
    FIRST = "first"
    DATE = "date"  # when did 2.7 come out?
    RELEASES = "releases"  # which versions are there?
    YANKED = "yanked"
    PROJECTS = "projects"


@dataclass(frozen=True, slots=True)
class Intent:
    """A question about whole releases keeps its reading as a search too, to fall back on."""

    shape: QuestionType
    projects: tuple[str, ...] = ()  # the likeliest first
    unknown_project: str = ""  # a name that stands where a project's would, and is none

    subject: str = ""
    sentence: str = ""  # the subject with its small words
    refs: tuple[str, ...] = ()
    wanted: Kind | None = None  # by the question's verb
    has: str | None = None  # "do I have it on 2.6?"
    seen_in: str | None = None  # "broken since 2.6"

    version: str | None = None  # the one release that is asked about
    since: str | None = None
    until: str | None = None
    before: str | None = None
    newest: int = 0  # "the last three releases"
    period: str = ""

    kinds: tuple[Kind, ...] = ()
    filter_words: str = ""  # a list keeps the entries with these words; a follow-up's search does too
    is_upgrade: bool = False
    is_guess: bool = False  # nothing in it plainly asks for a list

    @property
    def has_span(self) -> bool:
        """Whether it says which releases it is about."""
        return bool(self.version or self.since or self.before or self.newest or self.period)
