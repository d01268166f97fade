"""The checks behind `relbot doctor`."""

from bot.doctor.findings import Finding, Level
from bot.doctor.run import examine

__all__ = ["Finding", "Level", "examine"]
