"""What the pool and a worker process say to each other.

Messages are pickled. That is safe here: both ends are the grader, and student code can reach neither pipe.
"""

from __future__ import annotations

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol, TypeVar

from grader.submission import Picture, Submission

if TYPE_CHECKING:
    from grader.grading.engine import Engine

WorkerReply = TypeVar("WorkerReply", covariant=True)


@dataclass(frozen=True)
class WorkerSettings:
    """The first message to a new worker."""

    course_root: Path
    private: Sequence[Path]
    """What student code must never read, besides the course."""
    core: int | None
    """The one core to run on, or None for any."""
    is_own_work: bool = False
    """Whether the code is its user's own, so that it may run unconfined where it must."""
    is_background: bool = False


class WorkerRequest(Protocol[WorkerReply]):
    """Something that the pool asks of a worker. It replies with what `carry_out` returns, or with its GradeError."""

    def carry_out(self, engine: Engine) -> WorkerReply:
        """Runs in the worker's process."""


@dataclass(frozen=True)
class GradeRequest:
    """Grade some items of one submission. The reply is each item's result, as JSON."""

    submission: Submission
    items: Sequence[str]

    def carry_out(self, engine: Engine) -> list[str]:
        return engine.grade_as_json(self.submission, self.items)


@dataclass(frozen=True)
class PlotRequest:
    """Draw a student's results for one exercise beside the expected ones."""

    submission: Submission
    exercise_id: str

    def carry_out(self, engine: Engine) -> list[Picture]:
        return engine.plots(self.submission, self.exercise_id)


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """The next message. Raises EOFError if the other end has gone, even in the middle of one."""
    try:
        return pickle.load(pipe)
    except pickle.UnpicklingError:
        raise EOFError from None
