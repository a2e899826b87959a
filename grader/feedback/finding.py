"""What diagnosis concludes."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """One thing to tell a student about a part."""

    ids: tuple[str, ...]
    """An author's mistake id, or `auto_...` for what the grader measured. Empty if nothing has a name."""
    message: str
    probe: int | None = None
    """The probe that shows it best, where that is not simply the first wrong one."""
    line: int = 0


def finding(name: str, message: str, probe: int | None = None) -> Finding:
    """A finding that the grader measured, and no author listed."""
    return Finding((f"auto_{name}",), message, probe)


def sentence(text: str) -> str:
    """The text with a capital letter and a full stop."""
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
