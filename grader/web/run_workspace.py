"""The workspace that Run works in. Its workers are given no other course, so they know nothing hidden."""

from __future__ import annotations

import threading
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from grader.authoring.workspace_requests import ExerciseRequest
from grader.course.course import Course
from grader.grading.running import PrepareRequest
from grader.grading.workers.background import BackgroundWorkers
from grader.grading.workers.messages import WorkerReply, WorkerRequest
from grader.term.holding_back import gives_diagnosis
from grader.term.snapshots import CourseSnapshot
from grader.web.building import WorkspaceBuilder

FOR_FIGURES = "matplotlib"
"""Listed among the packages, so that it is loaded ahead: importing it takes longer than a whole Run."""


def version_of(snapshot: CourseSnapshot) -> object:
    """Changes when a workspace for Run must be made again."""
    course = snapshot.course
    exercises = {item: (snapshot.suites[item], gives_diagnosis(course, item)) for item in course.exercise_ids}
    return course.settings.packages, exercises


class RunWorkspace:
    """A temporary workspace with its workers. An exercise's files are put in when it is first run."""

    def __init__(self, snapshot: CourseSnapshot, builder: WorkspaceBuilder, gradebook: Path) -> None:
        self.version = version_of(snapshot)
        self._course = snapshot.course
        self._builder = builder
        self._folder = TemporaryDirectory(prefix="mlgrade-run-", ignore_cleanup_errors=True)
        self._root = Path(self._folder.name)
        self._installed: set[str] = set()
        self._installing = {item: threading.Lock() for item in self._course.exercise_ids}
        self._write(_outline(self._course))
        self._workers = BackgroundWorkers(
            self._root, [self._course.root, gradebook], self._course.is_workspace
        )

    def ask(self, item: str, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        """Have a worker carry out a request about this exercise."""
        with self._installing[item]:
            if item not in self._installed:
                self._write(self._files_of(item))
                self._installed.add(item)
        return self._workers.ask(request, warm_up=PrepareRequest(item))

    def close(self) -> None:
        self._workers.close()
        self._folder.cleanup()

    def _files_of(self, item: str) -> dict[str, bytes]:
        course = self._course
        if not course.is_workspace:
            return self._builder.build(ExerciseRequest(item, gives_diagnosis(course, item))).result()
        paths = [path for path in course.exercise(item).public.rglob("*") if path.is_file()]
        return {path.relative_to(course.root).as_posix(): path.read_bytes() for path in paths}

    def _write(self, files: dict[str, bytes]) -> None:
        for name, content in files.items():
            path = self._root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _outline(course: Course) -> dict[str, bytes]:
    """Enough for a worker to know every exercise by name."""
    packages = list(dict.fromkeys([*course.settings.packages, FOR_FIGURES]))
    settings = {"title": course.title, "workspace": {}, "packages": packages}
    files = {"course.yaml": yaml.safe_dump(settings).encode()}
    for item in course.exercise_ids:
        files[f"exercises/{item}/exercise.yaml"] = (
            course.exercise(item).public / "exercise.yaml"
        ).read_bytes()
    return files
