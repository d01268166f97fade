"""What a clause says to use in place of the names that end."""

from collections.abc import Sequence

from knowledge.statements.noun_phrases import Shape, names_listed, opens_with_name
from knowledge.text.lazy_regex import lazy_regex

SWAP = lazy_regex(r"§ (?:\w+ ){0,3}(?:instead of|in place of|replaces) (?:the )?(?:deprecated )?§")
_FOLLOWS = lazy_regex(
    r"\b(?:in favou?r of(?: using)?|(?:replaced|superseded) (?:by|with)|(?:switch|migrate|renamed|moved) to"
    r"|(?<!to )(?<!you )(?<!that )(?<!not )use(?: instead)?|recommended to use|prefer|replacement is"
    r"|deprecated alias (?:for|of)) "
)
# "`hold` should be used instead", "`hold` is a drop-in replacement"
_OPENS = lazy_regex(r"§ (?:(?:should|can) be used|is (?:an?|the) (?:\S+ )?replacement)")
_PLAIN_WORD = lazy_regex(r"in favou?r of ([\w-]+) $")  # "in favour of glazekit"


def replacements_for(old: Sequence[str], shape: Shape, start: int) -> dict[str, str]:
    """By the last part of each old name, as the entry spells them. The old names end at `start`."""
    swaps = {
        shape.names(*at.span())[-1].last: shape.spellings(*at.span())[0] for at in SWAP.finditer(shape.text)
    }
    if not swaps.keys().isdisjoint(old):
        return swaps
    for cue in _FOLLOWS.finditer(shape.text, start):
        if new := names_listed(shape, cue.end()):
            return paired(old, new)
    if not start and _OPENS.search(shape.text) and opens_with_name(shape):
        return paired(old, names_listed(shape, 0))
    plain = _PLAIN_WORD.search(shape.text, start)
    return paired(old, [plain[1]]) if plain else {}


def paired(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """ "`a` and `b` in favour of `c` and `d`" pairs them in order. A longer list has no one replacement."""
    old = list(dict.fromkeys(old))
    if new == old:
        return {}  # another project's thing of the same name
    if len(old) == len(new):
        return dict(zip(old, new, strict=True))
    return dict.fromkeys(old, " or ".join(new[:3])) if len(old) == 1 or (len(old), len(new)) == (2, 1) else {}
