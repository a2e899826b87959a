"""Grades one student's code for one exercise in a fork of its own, and sees that only they answer for the result."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from grader.errors import GraderFault
from grader.grading import exercise
from grader.grading.forking import ForkDied, can_fork
from grader.grading.loaded import LoadedExercise, StaffExercise
from grader.sandbox.forkable import ForkedOften
from grader.sandbox.host.launchers import SandboxLauncher
from grader.submissions.work import SubmittedCode

Catalogues = dict[tuple[str, str], bytes]
"""By part and name. They owe nothing to any student, so those that a fork has made are kept for the next."""


class ExerciseGrader:
    """Grades any number of students on one exercise."""

    def __init__(self, loaded: LoadedExercise) -> None:
        self.loaded = loaded
        files = (
            loaded.course.item_files(loaded.exercise.id).values() if isinstance(loaded, StaffExercise) else ()
        )
        self.watched = sorted({*map(str, files), *(str(Path(each).parent) for each in files)})
        exercise.warm_up()
        self.process = ForkedOften()

    def grade(self, code: SubmittedCode, launcher: SandboxLauncher) -> str:
        """The result as JSON. Raises GraderFault if anything but the code itself may have cost it marks."""
        if can_fork():
            self.process.before_fork()
        before = self._stamps()
        result, catalogues = self._until_a_fork_survives(code, launcher)
        if None in before or self._stamps() != before:
            raise GraderFault(
                "one of the exercise's files is absent, or changed while this work was being graded"
            )
        for (part, name), data in catalogues.items():
            self.loaded.recording.parts[part].packed[name] = data
        return result

    def _until_a_fork_survives(
        self, code: SubmittedCode, launcher: SandboxLauncher
    ) -> tuple[str, Catalogues]:
        self.loaded.fatal_steps.forget()
        diagnoses = True
        while True:
            try:
                return self.loaded.run_in_fork(partial(self._grade_here, code, launcher, diagnoses))
            except ForkDied as death:
                if self.loaded.fatal_steps.note_death(death.signal_number):
                    continue
                if not diagnoses:
                    raise
                diagnoses = False  # If diagnosis ended it, the score need not go too.

    def _grade_here(
        self, code: SubmittedCode, launcher: SandboxLauncher, diagnoses: bool
    ) -> tuple[str, Catalogues]:
        known = self._catalogues()
        if isinstance(self.loaded, StaffExercise):
            result = exercise.against_hidden_checks(self.loaded, code, launcher, diagnoses)
        else:
            result = exercise.against_public_checks(self.loaded, code, launcher)
        made = {key: data for key, data in self._catalogues().items() if key not in known}
        return result.model_dump_json(), made

    def _catalogues(self) -> Catalogues:
        records = self.loaded.recording.parts
        return {
            (part, name): data for part, record in records.items() for name, data in record.packed.items()
        }

    def _stamps(self) -> list[int | None]:
        return list(map(_last_change, self.watched))


def _last_change(path: str) -> int | None:
    try:
        return os.stat(path).st_ctime_ns
    except OSError:
        return None
