"""Base scores of CVSS vectors, by FIRST's specifications of versions 2, 3 and 4."""

import math
from collections.abc import Mapping

Metrics = Mapping[str, str]

# Version 4 has no formula: vectors fall into classes, and each class has a set score. The keys are the
# classes EQ1, EQ2 and EQ4. The columns are EQ3 with EQ6: 00, 01, 10, 11 and 21.
_CLASS_SCORES = {
    (0, 0, 1): (10.0, 9.6, 9.3, 9.2, 7.9),
    (0, 0, 2): (9.3, 9.0, 8.8, 8.0, 6.9),
    (0, 1, 1): (9.5, 9.1, 9.2, 8.2, 7.1),
    (0, 1, 2): (9.2, 8.1, 8.4, 7.0, 6.3),
    (1, 0, 1): (9.4, 8.9, 8.6, 7.6, 6.5),
    (1, 0, 2): (8.7, 7.5, 7.2, 5.7, 5.3),
    (1, 1, 1): (9.0, 7.7, 7.4, 5.9, 5.8),
    (1, 1, 2): (7.7, 6.6, 6.1, 5.2, 2.3),
    (2, 0, 1): (8.6, 7.4, 7.2, 5.7, 4.7),
    (2, 0, 2): (7.0, 5.4, 5.3, 3.6, 2.4),
    (2, 1, 1): (7.3, 5.5, 6.1, 5.1, 2.4),
    (2, 1, 2): (5.4, 4.3, 4.6, 1.8, 1.0),
}


def severity_of(vector: str) -> str | None:
    """None for a vector that is not valid, or that scores nothing."""
    score = base_score(vector) or 0
    if score >= 9 and vector.startswith(("CVSS:3", "CVSS:4")):  # version 2's scale ends at "high"
        return "critical"
    return "high" if score >= 7 else "moderate" if score >= 4 else "low" if score else None


def base_score(vector: str) -> float | None:
    metrics = dict(part.partition(":")[::2] for part in vector.strip("() ").split("/"))
    try:
        return {"2": _version_2, "3": _version_3, "4": _version_4}[metrics.get("CVSS", "2")[:1]](metrics)
    except KeyError:
        return None


def _version_2(m: Metrics) -> float:
    impact = 10.41 * (1 - math.prod(1 - {"N": 0, "P": 0.275, "C": 0.66}[m[each]] for each in "CIA"))
    ease = 20 * {"L": 0.395, "A": 0.646, "N": 1}[m["AV"]] * {"H": 0.35, "M": 0.61, "L": 0.71}[m["AC"]]
    ease *= {"M": 0.45, "S": 0.56, "N": 0.704}[m["Au"]]
    return round((0.6 * impact + 0.4 * ease - 1.5) * 1.176, 1) if impact else 0


def _version_3(m: Metrics) -> float:
    spreads = {"U": False, "C": True}[m["S"]]
    harm = 1 - math.prod(1 - {"N": 0, "L": 0.22, "H": 0.56}[m[each]] for each in "CIA")
    impact = 7.52 * (harm - 0.029) - 3.25 * (harm - 0.02) ** 15 if spreads else 6.42 * harm
    ease = 8.22 * {"N": 0.85, "A": 0.62, "L": 0.55, "P": 0.2}[m["AV"]] * {"L": 0.77, "H": 0.44}[m["AC"]]
    ease *= {"N": 0.85, "L": 0.68 if spreads else 0.62, "H": 0.5 if spreads else 0.27}[m["PR"]]
    ease *= {"N": 0.85, "R": 0.62}[m["UI"]]
    score = min((impact + ease) * (1.08 if spreads else 1), 10)
    return math.ceil(round(score * 10, 4)) / 10 if impact > 0 else 0


def _version_4(m: Metrics) -> float:
    """Its class's score, less the mean of how far it lies towards each next lower class."""

    def steps(values: str, *names: str) -> list[int]:
        return [{value: at for at, value in enumerate(values)}[m[name]] for name in names]

    reach = steps("NALP", "AV") + steps("NLH", "PR") + steps("NPA", "UI")
    effort = steps("LH", "AC") + steps("NP", "AT")
    own, onward = steps("HLN", "VC", "VI", "VA"), steps("HLN", "SC", "SI", "SA")
    if min(own + onward) == 2:
        return 0
    eq1 = 0 if not any(reach) else 2 if all(reach) or m["AV"] == "P" else 1
    eq2, eq4 = int(any(effort)), 2 if all(onward) else 1
    eq3 = 0 if not any(own[:2]) else 2 if all(own) else 1
    row = _CLASS_SCORES[eq1, eq2, eq4]
    score = row[2 * eq3]
    # The next lower class's score, the steps from the worst vector of this class, and this class's depth.
    ways = [(max(row[1:3]) if eq3 == 0 else row[3], sum(own) - eq3, (7, 8)[eq3])] if eq3 < 2 else []
    if eq1 < 2:
        ways.append((_CLASS_SCORES[eq1 + 1, eq2, eq4][2 * eq3], sum(reach) - eq1, (1, 4)[eq1]))
    if eq4 < 2:
        ways.append((_CLASS_SCORES[eq1, eq2, 2][2 * eq3], sum(onward), 5))
    # EQ5 has a lower class too, and so has EQ2 at its first. Neither has any depth, but both count.
    count = len(ways) + 1 + (eq2 == 0)
    score -= sum((score - lower) * distance / depth for lower, distance, depth in ways) / count
    return round(score + 1e-6, 1)
