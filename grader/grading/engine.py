"""One submission in, one result for each item out. Suites are collected once and kept for the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from importlib.util import find_spec

from grader.checks.pytest_adapter import Collector
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.grading import by_hand, exercise, packages, unscored
from grader.grading.launching import launcher_for
from grader.grading.loaded import LoadedExercise, StaffExercise, WorkspaceExercise, stub_of
from grader.grading.one_student import ExerciseGrader
from grader.results import ItemResult
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import ExerciseLauncher
from grader.sandbox.policy import SandboxFault
from grader.submission import Picture, Submission
from grader.submissions.hand_answers import find_answers
from grader.submissions.started import is_started
from grader.submissions.work import (
    AmbiguousWork,
    OversizedWork,
    SubmittedCode,
    UnreadableWork,
    find_code,
    find_sheet,
)


class Engine:
    """Grades one course's items, in this process and its children."""

    def __init__(self, course: Course, sandboxes: Sandboxes, once: bool = False) -> None:
        """With `once`, one's own work is graded without the fork that keeps a later run apart from it."""
        self.course = course
        self.sandboxes = sandboxes
        self.once = once
        self.has_packages = course.is_workspace
        self.launchers: dict[str, ExerciseLauncher] = {}
        self.ready: dict[str, LoadedExercise | GradeError] = {}
        self.graders: dict[str, ExerciseGrader] = {}
        self.stubs: dict[str, str] = {}

    @cached_property
    def collector(self) -> Collector:
        return Collector(self.course.root)

    def grade(self, submission: Submission, items: Sequence[str]) -> list[ItemResult]:
        """One result for each item, in order."""
        results = self._items(submission, items)
        return [ItemResult.model_validate_json(each) if isinstance(each, str) else each for each in results]

    def grade_as_json(self, submission: Submission, items: Sequence[str]) -> list[str]:
        """As `grade`, without parsing what is only to be sent on."""
        return [
            each if isinstance(each, str) else each.model_dump_json()
            for each in self._items(submission, items)
        ]

    def _items(self, submission: Submission, items: Sequence[str]) -> list[ItemResult | str]:
        """Raises only if isolation or a listed package is lacking; any other fault is that item's result."""
        if any(self.course.kind(item) == "exercise" for item in items):
            self.sandboxes.require_isolation()
            self._require_packages()
        return [self._item(submission, item) for item in items]

    def _require_packages(self) -> None:
        if not self.has_packages:
            packages.require_installed(self.course)
            self.has_packages = True

    def plots(self, submission: Submission, exercise_id: str) -> list[Picture]:
        if find_spec("matplotlib") is None:
            raise GradeError("Pictures need matplotlib: run `pip install matplotlib`.")
        from grader.grading.plots import pictures

        try:
            code = self._code(submission, exercise_id)
        except (AmbiguousWork, UnreadableWork):
            return []
        if code is None or not (self.course.exercise(exercise_id).public / "plots.py").is_file():
            return []
        loaded = self.loaded(exercise_id)
        return loaded.run_in_fork(partial(pictures, loaded, code, self.launcher(exercise_id)))

    def loaded(self, exercise_id: str) -> LoadedExercise:
        """Raises GradeError if the exercise is unsound."""
        if exercise_id not in self.ready:
            self._require_packages()
            try:
                self.ready[exercise_id] = self._load(exercise_id)
            except GradeError as error:
                if isinstance(error, GraderFault):
                    raise  # A killed process, say: the next submission tries again.
                self.ready[exercise_id] = error
        found = self.ready[exercise_id]
        if isinstance(found, GradeError):
            raise found.with_traceback(None)
        return found

    def _load(self, exercise_id: str) -> LoadedExercise:
        launcher = self.launcher(exercise_id)  # First, so that it loads its libraries while we do.
        if self.course.is_workspace:
            return WorkspaceExercise(self.course, exercise_id, self.collector)
        loaded = StaffExercise(self.course, exercise_id, self.collector)
        loaded.validate_reference(launcher)
        return loaded

    def launcher(self, exercise_id: str) -> ExerciseLauncher:
        """Starts the exercise's sandboxes."""
        if exercise_id in self.launchers and not self.launchers[exercise_id].is_working():
            # The new one copies the files afresh, so the reference must be proven on it too.
            for known in (self.launchers, self.ready, self.graders):
                known.pop(exercise_id, None)
        if exercise_id not in self.launchers:
            self.launchers[exercise_id] = launcher_for(self.sandboxes, self.course, exercise_id)
        return self.launchers[exercise_id]

    def _item(self, submission: Submission, item: str) -> ItemResult | str:
        course = self.course
        if submission.refusal:
            return unscored.withheld(course, item, submission.refusal)
        try:
            if course.kind(item) == "exercise":
                return self._exercise(submission, item)
            return self._quiz(submission, item)
        except (AmbiguousWork, OversizedWork) as error:
            return unscored.withheld(course, item, str(error))
        except UnreadableWork as error:
            return unscored.unreadable(course, item, str(error))
        except Exception as error:
            return unscored.grader_fault(
                course, item, error if isinstance(error, GradeError) else repr(error)
            )

    def _code(self, submission: Submission, item: str) -> SubmittedCode | None:
        return find_code(
            submission.files, item, self._stub(item), self.course.item_ids, submission.passed_over
        )

    def _stub(self, item: str) -> str:
        if item not in self.stubs:
            self.stubs[item] = stub_of(self.course, item)
        return self.stubs[item]

    def _exercise(self, submission: Submission, item: str) -> ItemResult | str:
        code = self._code(submission, item)
        if code is None:
            return unscored.not_handed_in(self.course, item)
        answers = find_answers(self.course, submission.files, item, self._stub(item))
        return by_hand.with_answers(self.course, self._automatic_parts(item, code), answers)

    def _automatic_parts(self, item: str, code: SubmittedCode) -> ItemResult | str:
        if not self.course.exercise(item).spec.parts:
            return by_hand.nothing_to_run(self.course, item, code.path)
        if not is_started(code.source, self._stub(item)):
            return unscored.not_started(self.course, item, code.path)
        try:
            return self._run(item, code)
        except (GraderFault, SandboxFault):
            return self._run(item, code)  # The machine's trouble may have passed. If not, there is no score.

    def _run(self, item: str, code: SubmittedCode) -> ItemResult | str:
        launcher = self.launcher(item)
        loaded = self.loaded(item)
        if self.once and self.course.is_workspace:
            return loaded.run_here(partial(exercise.against_public_checks, loaded, code, launcher))
        if item not in self.graders:
            self.graders[item] = ExerciseGrader(loaded)
        return self.graders[item].grade(code, launcher)

    def _quiz(self, submission: Submission, item: str) -> ItemResult:
        from grader.quiz.marking import grade_sheet

        sheet = find_sheet(submission.files, item, self.course.item_ids)
        if sheet is None:
            return unscored.not_handed_in(self.course, item)
        return grade_sheet(self.course, item, submission, *sheet)
