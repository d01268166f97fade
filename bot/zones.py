"""The time zones that this machine knows."""

import zoneinfo
from functools import cache


@cache
def time_zones() -> dict[str, str]:
    """Each zone's name, by that name in lower case. Listing them reads hundreds of files."""
    return {"utc": "UTC"} | {zone.lower(): zone for zone in zoneinfo.available_timezones()}
