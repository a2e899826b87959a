"""What `grade verify` has found out about one item."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Findings:
    """Only `problems` fail an item. It is proved sound if it has no `gaps` either."""

    item: str
    problems: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """What could not be tried."""
    remarks: list[str] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)
    """What was tried, such as "12 mutants"."""
    is_remembered: bool = False
    """They are from an earlier run, and nothing has changed since."""
