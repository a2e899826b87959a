"""What the site asks a worker for, since making a workspace runs the course's code."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.grading.engine import Engine


@dataclass(frozen=True)
class WorkspaceRequest:
    """The files of a student's workspace, as `grade start` writes them."""

    items: Sequence[str]
    student: str | None
    notebooks: Sequence[str] = ()

    def carry_out(self, engine: Engine) -> dict[str, bytes]:
        from grader.authoring import workspace

        return workspace.contents(engine.course, self.items, self.student, engine.collector, self.notebooks)


@dataclass(frozen=True)
class ExerciseRequest:
    """One exercise's files in a workspace, even if it is timed: they are for Run, and stay on the server."""

    exercise_id: str
    diagnoses: bool

    def carry_out(self, engine: Engine) -> dict[str, bytes]:
        from grader.authoring import workspace

        return workspace.exercise_contents(engine.course, self.exercise_id, engine.collector, self.diagnoses)
