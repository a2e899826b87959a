"""A student's workspace, built from a list of what is allowed in."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from grader import feedback
from grader.authoring.exercise_notebooks import notebook_for
from grader.authoring.hosting import Hosting
from grader.checks.pytest_adapter import Collector
from grader.course.course import HANDOUTS_FOLDER, Course, Exercise
from grader.course.locating import cache_folder
from grader.errors import GradeError
from grader.feedback.baseline import cataloguing, recording
from grader.feedback.baseline.recorder import record_plots
from grader.grading.loaded import StaffExercise
from grader.grading.public_files import code_files, handed_out
from grader.quiz.handout import workspace_files as quiz_files
from grader.quiz.sheets import sheet_name
from grader.saving import write_whole
from grader.submissions.handouts import MANIFEST, handout_digest, read_manifest
from grader.submissions.work import stub_source
from grader.term.holding_back import gives_diagnosis
from grader.term.visibility import why_kept_in

GLOSSARY = "glossary.md"

_FOR_DIAGNOSIS = frozenset({"probes.py", "plots.py"})
_PYTEST_INI = "[pytest]\naddopts = -p grader.checks.local --import-mode=importlib\ntestpaths = exercises\n"
_GITIGNORE = "__pycache__/\n.pytest_cache/\n.venv/\n/plots/\n/quizzes/.attempts/\n/*.zip\n"
_GUIDE = """\
Read an exercise's lesson, then write its functions in the `.py` file beside it. They can count on
numpy and Python's standard library; ask your instructor before they need any other package.
If the exercise is a notebook (`.ipynb`), open that in Jupyter: its own cells check your work and hand it in.

| Command | Does |
|---|---|
| `grade check` | checks your work on public examples, and says what to do next |
| `grade check --only ID --watch` | checks one item again on every save |
| `grade check --only ID --plot` | draws your results beside the expected ones |
| `pytest exercises/ID` | runs the public checks in one process, where `breakpoint()` works |
| `grade quiz ID` | asks a quiz; or edit `quizzes/ID.answers.yaml` |
| `grade submit` | writes the zip to hand in, and lists what is missing |
"""


@dataclass
class Written:
    """What making or updating a workspace did to its files."""

    new: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Files that the student has changed."""


def contents(
    course: Course,
    items: Sequence[str],
    student: str | None,
    collector: Collector,
    notebooks: Collection[str] = (),
    hosting: Hosting | None = None,
) -> dict[str, bytes]:
    """The workspace's files. The exercises in `notebooks` get a notebook in the place of a script.

    Items that are timed, or have not opened, are left out whoever asks.
    """
    items = [item for item in items if not why_kept_in(course, item)]
    files = {
        "course.yaml": _settings(course, items, student),
        "README.md": _readme(course, items).encode(),
        "pytest.ini": _PYTEST_INI.encode(),
        ".gitignore": _GITIGNORE.encode(),
    }
    if (course.root / GLOSSARY).is_file():
        files[GLOSSARY] = (course.root / GLOSSARY).read_bytes()
    for item in items:
        if course.kind(item) == "quiz":
            files.update(quiz_files(course, item, student))
        else:
            exercise = course.exercise(item)
            files.update(exercise_contents(course, item, collector, gives_diagnosis(course, item)))
            if item in notebooks or exercise.stub.suffix == ".ipynb":
                del files[f"exercises/{item}/{exercise.stub.name}"]
                notebook = notebook_for(exercise, hosting)
                files[f"exercises/{item}/{item}.ipynb"] = notebook
                files[f"{HANDOUTS_FOLDER}/{item}.ipynb"] = notebook
    return files | (hosting.files() if hosting else {})


def exercise_contents(course: Course, item: str, collector: Collector, diagnoses: bool) -> dict[str, bytes]:
    """The files under `exercises/ID/`. Unless it `diagnoses`, they hold nothing that the reference gives."""
    exercise = course.exercise(item)
    files = exercise_files(exercise, _cached_recording(course, item, collector, diagnoses))
    if not diagnoses:
        for name in _FOR_DIAGNOSIS.difference(code_files(exercise)):
            files.pop(f"exercises/{item}/{name}", None)
    return files


def exercise_files(exercise: Exercise, recorded: bytes) -> dict[str, bytes]:
    files = {path.relative_to(exercise.public).as_posix(): path.read_bytes() for path in handed_out(exercise)}
    files[recording.FILE_NAME] = recorded
    return {f"exercises/{exercise.id}/{name}": content for name, content in files.items()}


def _cached_recording(course: Course, item: str, collector: Collector, diagnoses: bool) -> bytes:
    """Recording takes most of the time, and is the same for every student of a class."""
    if not course.exercise(item).spec.parts:
        return recording.dump_for_workspace(recording.Recording(stub=stub_source(course.exercise(item))))
    recorder = b"".join(path.read_bytes() for path in sorted(Path(feedback.__file__).parent.rglob("*.py")))
    version = f"{course.fingerprint(item)} {diagnoses}".encode() + recorder
    path = cache_folder() / "recordings" / handout_digest(version)
    with suppress(OSError):
        return path.read_bytes()
    prepared = StaffExercise(course, item, collector)
    recorded = whole_recording(prepared) if diagnoses else _bare_recording(prepared)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(recorded)
        partial.replace(path)
    return recorded


def whole_recording(prepared: StaffExercise) -> bytes:
    if prepared.feedback_warnings:
        raise GradeError(prepared.feedback_warnings[0])
    return prepared.run_in_fork(lambda: _recording(prepared))


def _bare_recording(prepared: StaffExercise) -> bytes:
    bare = recording.Recording(stub=prepared.stub, public_parts=_public_parts(prepared))
    return recording.dump_for_workspace(bare)


def _public_parts(prepared: StaffExercise) -> dict[str, str]:
    return {check.id: check.part for check in prepared.public.checks} if prepared.public else {}


def _recording(prepared: StaffExercise) -> bytes:
    assert prepared.reference
    whole = replace(
        prepared.record(),
        plots=record_plots(prepared.exercise, prepared.reference),
        stub=prepared.stub,
        public_parts=_public_parts(prepared),
    )
    cataloguing.enable(whole, prepared.exercise)
    return recording.dump_for_workspace(whole)


def _settings(course: Course, items: Sequence[str], student: str | None) -> bytes:
    assignments = {
        name: {
            **assignment.model_dump(mode="json", include={"title", "due", "late"}, exclude_defaults=True),
            "items": given,
        }
        for name, assignment in course.settings.assignments.items()
        if (given := [item for item in assignment.items if item in items])
    }
    settings = {
        "title": course.title,
        "timezone": course.settings.timezone,
        "workspace": {"student": student} if student else {},
        "packages": course.settings.packages or None,
        "assignments": assignments,
        "order": list(items),
    }
    kept = {name: value for name, value in settings.items() if value is not None}
    return yaml.safe_dump(kept, allow_unicode=True, sort_keys=False).encode()


def _readme(course: Course, items: Sequence[str]) -> str:
    def entry(item: str) -> str:
        target = (
            f"exercises/{item}/README.md"
            if course.kind(item) == "exercise"
            else f"quizzes/{sheet_name(item)}"
        )
        return f"1. [{course.item_title(item)}]({target}) ({course.kind(item)} `{item}`)\n"

    glossary = (
        f"The [glossary]({GLOSSARY}) explains the terms.\n\n" if (course.root / GLOSSARY).is_file() else ""
    )
    return f"# {course.title}\n\n{''.join(map(entry, items))}\n{glossary}{_GUIDE}"


def write(folder: Path, files: dict[str, bytes]) -> Written:
    """Write what is missing or out of date. Nothing that the student has changed is touched."""
    manifest = folder / MANIFEST
    earlier = read_manifest(folder)

    def is_students(name: str) -> bool:
        path = folder / name
        if path.is_symlink():
            return True
        if not path.exists() or path.name == recording.FILE_NAME:
            return False
        return handout_digest(path.read_bytes()) not in (earlier.get(name), handout_digest(files[name]))

    written = Written(kept=list(filter(is_students, files)))
    # A sheet that has answers stays with the questions that it answers.
    asked = {
        name.replace(".answers.yaml", ".yaml") for name in written.kept if name.endswith(".answers.yaml")
    }
    for name, content in files.items():
        path = folder / name
        if name in written.kept or (name in asked and b"\n'issued':" in content and path.exists()):
            continue
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
            written.new.append(name)
        earlier[name] = handout_digest(content)
    for name in files:
        script = name.removesuffix(".ipynb") + ".py"
        if name.endswith(".ipynb") and script not in files and _is_untouched(folder, script, earlier):
            (folder / script).unlink()  # The notebook has taken its place.
    manifest.parent.mkdir(exist_ok=True)
    write_whole(manifest, json.dumps(earlier, indent=0).encode())
    return written


def notebook_items(folder: Path, course: Course, items: Sequence[str], wanted: bool) -> list[str]:
    """The exercises to write as notebooks: those that are so already and, if `wanted`, all that are not begun."""
    earlier = read_manifest(folder)
    found = []
    for item in (each for each in items if course.kind(each) == "exercise"):
        script = f"exercises/{item}/{item}.py"
        is_begun = (folder / script).exists() and not _is_untouched(folder, script, earlier)
        if f"exercises/{item}/{item}.ipynb" in earlier or (wanted and not is_begun):
            found.append(item)
    return found


def _is_untouched(folder: Path, name: str, earlier: dict[str, str]) -> bool:
    return (folder / name).is_file() and handout_digest((folder / name).read_bytes()) == earlier.get(name)
