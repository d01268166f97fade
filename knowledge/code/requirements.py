"""What a package needs at one tag, by its manifest."""

import re

import msgspec

from knowledge.text.lazy_regex import lazy_regex
from knowledge.versions import numbers

PYTHON_MANIFESTS = ("pyproject.toml", "setup.cfg", "setup.py")
# Of several languages, the first that has requirements is the project's own.
MANIFESTS = (*PYTHON_MANIFESTS, "go.mod", "package.json", "Cargo.toml")
EITHER = " or "  # between the specifiers of one package for different platforms
_TERM = lazy_regex(r"(\^|~=?|[<>=!]=?)?\s*v?(\d+(?:\.\d+)*)((?:\.[xX*])*)[\w.+-]*")


class Requirement(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    specifier: str  # as written; "" allows any
    ecosystem: str  # pypi, npm, cargo or go
    role: str  # runtime, dependency, peer or optional; or "unread", with no name, if there may be more
    tested: tuple[str, ...] = ()  # the Pythons that its classifiers list
    is_conditional: bool = False  # it has an environment marker
    path: str = ""
    line: int = 1

    def allows(self, version: str) -> bool | None:
        """ "3.8" stands for any of its patch releases. None if that cannot be told."""
        from packaging.specifiers import SpecifierSet  # slow to import, and every question loads this module

        given = ".".join(map(str, numbers(version)))
        tries = [given] if given.count(".") > 1 else [given, f"{given}.999", *self._bounds_within(given)]
        try:
            said = {
                any(SpecifierSet(self._pep440(part)).contains(each) for part in parts for each in tries)
                for parts in (re.split(r"\|+", one) for one in self.specifier.split(EITHER))
            }
        except ValueError:
            return None
        return said.pop() if len(said) == 1 else None

    @property
    def floor(self) -> tuple[int, ...]:
        lows = [numbers(low) for sign, low, _ in _TERM.findall(self.specifier) if sign[:1] not in ("<", "!")]
        return (*min(lows or map(numbers, self.tested), default=()), 0, 0, 0)[:3]

    def _bounds_within(self, series: str) -> list[str]:
        return [bound for _, bound, _ in _TERM.findall(self.specifier) if bound.startswith(f"{series}.")]

    def _pep440(self, text: str) -> str:
        """The ranges of npm, Cargo and Poetry, in Python's terms."""
        text = re.sub(r"(\S+) - (\S+)", r">=\1 <=\2", text)
        if self.ecosystem == "pypi" and not re.search(r"\^|~(?!=)|^\s*[\d*]", text):
            return text
        if _TERM.sub("", text).strip(" ,*xX"):
            raise ValueError(text)
        terms = []
        for sign, low, wildcard in _TERM.findall(text):
            parts, sign = numbers(low), sign or ("^" if self.ecosystem == "cargo" and not wildcard else "=")
            significant = next((at + 1 for at, part in enumerate(parts) if part), len(parts))
            kept = {"^": significant, "~": 2, "=": len(parts)}.get(sign)
            if kept:
                terms += [f">={low}", f"=={'.'.join(map(str, parts[:kept]))}.*"]
            elif sign in ("<=", ">") and not parts[2:]:  # "<=2" takes in 2.9
                terms.append(f"{sign}{low}{'.99999' * (3 - len(parts))}")
            else:
                terms.append(sign + low + wildcard)
        return ",".join(terms)
