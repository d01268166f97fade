"""Reading a release's Requires-Python, such as ">=3.9" or ">=2.7, !=3.0.*, <4"."""

import re
from functools import lru_cache

from packaging.specifiers import InvalidSpecifier, SpecifierSet


@lru_cache(maxsize=1024)
def allows(requirement: str | None, python: str) -> bool | None:
    """Whether an installer on that Python takes the release. None if it does not say, or cannot be read."""
    if not requirement or not re.fullmatch(r"\d{1,2}(\.\d{1,3}){0,2}", python):
        return None
    try:
        specifiers = SpecifierSet(requirement)
    except InvalidSpecifier:
        return None
    # "3.8" stands for any of its patch releases, so ">=3.8.1" allows it.
    minors = [python] if "." in python else [f"{python}.{minor}" for minor in range(30)]
    meant = (
        [python] if python.count(".") == 2 else [f"{each}.{patch}" for each in minors for patch in (0, 99)]
    )
    return any(map(specifiers.contains, meant))


def in_words(requirement: str) -> str:
    """ "3.9 or later" for ">=3.9". One that says more is given as it is."""
    simple = re.fullmatch(
        r"\s*>=\s*([\d.]+)\s*", re.sub(r"<\s*4(?:\.0)*\s*,|,\s*<\s*4(?:\.0)*\s*$", "", requirement)
    )
    return f"{simple[1]} or later" if simple else " ".join(requirement.split())
