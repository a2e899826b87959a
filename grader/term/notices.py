"""What staff are told. The text names no command and no page: each face words the next step in its own way."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from grader.errors import GradeError


class NextStep(Enum):
    """What staff can do about a notice."""

    GIVE_TIMES = auto()
    SEE_STUDENT = auto()
    REGRADE = auto()
    MARK = auto()
    PREVIEW_AGAIN = auto()
    LINK_RECORDS = auto()
    READ_ROSTER = auto()
    REPLACE_ROSTER = auto()
    CHOOSE_ASSIGNMENT = auto()
    NAME_COLUMN = auto()
    ZERO_MISSING = auto()
    CREDIT_GROUPS = auto()
    MARK_BONUS = auto()
    CHOOSE_ATTEMPT = auto()
    SHORTEN_EXTENSION = auto()
    REMOVE_OVERRIDE = auto()


@dataclass(frozen=True)
class Notice:
    """Something that staff should know, and what they can do about it."""

    text: str
    step: NextStep | None = None
    assignment: str = ""
    """The assignment that the step is about, if it is about one."""

    def __str__(self) -> str:
        return self.text


class NeedsStep(GradeError):
    """A refusal that staff can get past by taking a step."""

    def __init__(self, text: str, step: NextStep, assignment: str = "") -> None:
        super().__init__(text)
        self.notice = Notice(text, step, assignment)
