"""What diagnosis concludes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

MAX_QUOTED_CHARACTERS = 80


class Insight(Enum):
    """How much a finding tells, which decides what is said when an edit to the code is found as well."""

    CAUSE = auto()
    """It names the fault. The edit adds only its line."""
    MEASUREMENT = auto()
    """It is an exact fact about the results. It follows the edit's words."""
    SYMPTOM = auto()
    """It only narrows the search. The edit's words replace it."""


class Blame(Enum):
    """For an exception or an endless loop: whether the fault is on the line where it shows."""

    EVIDENT = auto()
    """The expression is wrong as it stands, and the message says why."""
    SURE = auto()
    LIKELY = auto()
    """The line is given, with a word of caution."""
    DOUBTFUL = auto()
    """The message quotes the line, but it is not marked as the faulty one."""


@dataclass(frozen=True)
class Finding:
    """One thing to tell a student about a part."""

    ids: tuple[str, ...]
    """An author's mistake id, or `auto_...` for what the grader measured. Empty if nothing has a name."""
    message: str
    probe: int | None = None
    """The probe that shows it best, where that is not simply the smallest wrong one."""
    line: int = 0
    insight: Insight = Insight.MEASUREMENT
    brief: str | None = None
    """What is left to say once an edit has named the fault, if that is less than `message`."""
    blame: Blame = Blame.LIKELY


def finding(name: str, message: str, probe: int | None = None) -> Finding:
    """Something that the grader measured, and no author listed."""
    return Finding((f"auto_{name}",), message, probe)


def cause(name: str, message: str, probe: int | None = None, line: int = 0) -> Finding:
    """As `finding`, for one that names the fault itself."""
    return Finding((f"auto_{name}",), message, probe, line, Insight.CAUSE)


def symptom(name: str, message: str, probe: int | None = None) -> Finding:
    """As `finding`, for one that only narrows the search."""
    return Finding((f"auto_{name}",), message, probe, insight=Insight.SYMPTOM)


def led_by(found: Finding, said: str, ids: tuple[str, ...], line: int) -> Finding:
    """The finding, under something more telling."""
    return replace(found, ids=(*found.ids, *ids), message=f"{said}\n{found.message}", line=line)


def where_raised(found: Finding) -> Finding:
    """For a line that is known only as the place of an exception, so that it does not read as the fault."""
    if not found.line or found.blame in (Blame.EVIDENT, Blame.SURE):
        return found
    said = "The error was raised at the line below. Its cause may be there, or on an earlier line."
    return replace(found, message=f"{found.message}\n{said}")


def without_line(found: Finding, source: str, what_happens: str) -> Finding:
    """For a line that mostly shows the fault of another."""
    code = "".join(source.split("\n")[found.line - 1 : found.line]).strip()[:MAX_QUOTED_CHARACTERS]
    said = f"{what_happens} at `{code}`. The cause may be there, or on another line."
    return replace(found, message=f"{found.message}\n{said}", line=0)


def sentence(text: str) -> str:
    """The text with a capital letter and a full stop."""
    text = text.rstrip()
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
