"""Why a top-level statement of a script did not run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

ProblemKind = Literal[
    "syntax", "undefined_name", "missing_file", "missing_module", "exception", "timeout", "memory", "crash"
]


@dataclass(frozen=True)
class LoadProblem:
    """A statement that failed while the script was loaded. Its text comes from student code."""

    kind: ProblemKind
    message: str
    """The exception's text; or, if there was no exception, what the statement did: "ran out of memory"."""
    line: int
    exception: str = ""
    """The name of the exception's class, if there was one."""
    needed_by: tuple[str, ...] = ()
    """The graded functions and variables that may depend on the statement."""

    def __str__(self) -> str:
        if self.exception:
            return f"{self.exception}: {self.message}".rstrip(": ")
        return f"it {self.message}"
