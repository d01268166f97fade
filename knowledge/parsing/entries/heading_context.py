"""What the headings and parent items above a block say about it."""

import re

from msgspec import Struct
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kinds_named, verb_of
from knowledge.types import Kind

_MOST_HEADINGS = 8
_LONGEST_COMPONENT = 50
# What a heading is dressed in: ":bug: ", "🐛 ", a closing colon.
_DRESSING = re.compile(r"^:[a-z_]+: |^[^\w`.@\[(\"'-]+|[^\w)\]`+#\"'?]+$")
# "Committers: 12" and "Kiln: Contributors" are lists of people too.
_AROUND_SKIPPED = re.compile(r"^\w+: (?=\D)|\W+\d+\W*$")
# "Highlights", "Key highlights", but not "Syntax highlights" or "Highlight errors in red".
_HIGHLIGHTS = re.compile(r"(?<!syntax )\bhighlights\b|^(?:highlight|headline \w+|tl;?dr|notable changes)$")
# "Installation", "How to install", "Downloads for v1.2", "Install kiln 1.2" (cargo-dist), "Docker images".
_INSTRUCTIONS = re.compile(
    r"(?:how to )?(?:install(?:ation|ing)?|downloads?|verif(?:y|ying|ication))\b"
    r"|(?:release )?(?:assets|artifacts|binaries)$|(?:docker|container) images?$"
)


class Context(Struct, frozen=True):
    named: HeadingKinds = HeadingKinds()
    component: str | None = None
    headings: tuple[str, ...] = ()
    leads: tuple[str, ...] = ()  # the parent items' words, still in markup
    listed: Kind | None = None  # what the sentence above a list says of every item: "These were removed:"
    is_highlight: bool = False
    is_skipped: bool = False  # a list of people or files
    is_instructions: bool = False  # how to get the release
    beyond: "Context | None" = None  # around a heading without markup, whose reach may end early

    def under(self, title: str) -> "Context":
        """The context inside a heading."""
        named = kinds_named(title)
        name = _DRESSING.sub("", title[:80]).replace("`", "").lower()
        is_people = keywords.count(name) <= 5 and name.endswith(" contributors") and not verb_of(name)
        is_skipped = is_people or keywords.is_one_of("skipped_sections", _AROUND_SKIPPED.sub("", name))
        is_instructions = self.is_instructions or bool(_INSTRUCTIONS.match(name))
        # Kubernetes has "Added" and "Removed" under "Dependencies". They are no features or removals.
        is_of_dependencies = self.named.kinds == (Kind.OTHER,) and self.headings[-1:] == ("Dependencies",)
        return replace(
            self.introduced_by(title),
            named=self.named if is_of_dependencies and not named.is_warning else named.within(self.named),
            component=component_in(title) or self.component,
            is_skipped=is_skipped or (self.is_skipped and not named.kinds),
            is_instructions=is_instructions and not (named.kinds and named.is_pure),
        )

    def introduced_by(self, title: str) -> "Context":
        """The context below words that introduce entries, but say nothing of their kind or component."""
        shown = _DRESSING.sub("", title)
        headings = (*self.headings, shown)[-_MOST_HEADINGS:] if shown else self.headings
        return replace(self, headings=headings, is_highlight=self.is_highlight or names_highlights(shown))


def names_highlights(text: str) -> bool:
    return _HIGHLIGHTS.search(text.lower()) is not None


def component_in(title: str) -> str | None:
    """The part of the project that a heading names: "CUDA", "Distributed Checkpoint (DCP)"."""
    named = kinds_named(title)
    name = re.sub(r"^:[a-z_]+: |^\W+|[^\w)+#]+$|`", "", title[:80])
    length = keywords.count(name)
    if named.kinds or named.is_pure or not length or re.search(r"\d\.\d|\d{4}|#\d", name):
        return None
    is_short = length <= 5 and len(name) <= _LONGEST_COMPONENT and not verb_of(name) and ":" not in title
    return name if length <= 3 or is_short else None
