"""A course folder. Items are read when first asked for."""

from __future__ import annotations

import hashlib
import hmac
import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from grader import __version__
from grader.course import files, public_answers, yamlfile
from grader.course.exercises import ExerciseFile
from grader.course.locating import bundled_root
from grader.course.settings import Assignment, CourseFile
from grader.errors import GradeError
from grader.results import Kind

if TYPE_CHECKING:
    from grader.course.quizzes import Quiz
    from grader.course.rubrics import MarkScheme, PartScheme

HANDOUTS_FOLDER = ".mlgrade/handouts"
"""In a workspace, where an untouched copy of each notebook is kept."""


@dataclass(frozen=True)
class Exercise:
    """An exercise's settings, and where its files are."""

    id: str
    spec: ExerciseFile
    public: Path
    """The folder that students get."""
    private: Path
    """The folder that only staff have."""
    is_in_workspace: bool = False

    @property
    def stub(self) -> Path:
        """What students start from: the script or, where there is none, the notebook."""
        script = self.public / f"{self.id}.py"
        notebook = script.with_suffix(".ipynb")
        return notebook if notebook.is_file() and not script.is_file() else script

    @property
    def before_each_cell(self) -> Path:
        return self.private / "before_each_cell.py"

    @property
    def handed_out_notebook(self) -> Path:
        """The notebook before any student wrote in it. An exercise need not have one."""
        folder = self.public.parents[1] / HANDOUTS_FOLDER if self.is_in_workspace else self.public
        return folder / f"{self.id}.ipynb"

    @property
    def lesson(self) -> Path:
        return self.public / "README.md"

    @property
    def reference(self) -> Path:
        return self.private / f"{self.id}.py"

    @property
    def hidden_suite(self) -> Path:
        return self.private / "test_hidden.py"

    @property
    def public_suite(self) -> Path:
        return self.public / "test_public.py"


class Course:
    """A staff's course or a student's workspace. Raises GradeError if course.yaml is not valid."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        if not (self.root / "course.yaml").is_file():
            raise GradeError(f"{root} is not a course: it has no course.yaml.")
        document = yamlfile.read(self.root / "course.yaml")
        self.settings = document.validate(CourseFile)
        self.exercise_ids = sorted(
            folder.name
            for folder in self.root.glob("exercises/[!._]*")
            if (folder / "exercise.yaml").is_file() or (folder / f"{folder.name}.py").is_file()
        )
        self.quiz_ids = sorted(
            path.stem for path in self.root.glob("quizzes/[!._]*.yaml") if "." not in path.stem
        )
        self._exercises: dict[str, Exercise] = {}
        self._quizzes: dict[str, Quiz] = {}
        self._schemes: dict[str, dict[str, PartScheme]] = {}
        self._check_items(document)

    @property
    def title(self) -> str:
        return self.settings.title

    @property
    def is_workspace(self) -> bool:
        return self.settings.workspace is not None

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @property
    def gradebook_path(self) -> Path:
        return (Path.cwd() if self.is_bundled else self.root) / files.GRADEBOOK_NAME

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.settings.timezone or "UTC")

    @property
    def item_ids(self) -> list[str]:
        """Every item: first as `order` lists them, then as the assignments do, then by name."""
        assigned = [item for assignment in self.settings.assignments.values() for item in assignment.items]
        return list(dict.fromkeys([*self.settings.order, *assigned, *self.exercise_ids, *self.quiz_ids]))

    def localize(self, moment: datetime) -> datetime:
        """The moment in the course's zone, which a time without an offset is taken to be in."""
        return moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)

    def kind(self, item_id: str) -> Kind:
        if item_id in self.exercise_ids:
            return "exercise"
        if item_id in self.quiz_ids:
            return "quiz"
        advice = yamlfile.suggestion(item_id, [*self.exercise_ids, *self.quiz_ids])
        raise GradeError(f"There is no exercise or quiz `{item_id}`; {advice}")

    def assignment(self, name: str) -> Assignment:
        if name not in self.settings.assignments:
            advice = yamlfile.suggestion(name, list(self.settings.assignments))
            raise GradeError(f"There is no assignment `{name}`; {advice}")
        return self.settings.assignments[name]

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self._exercises:
            public = self.root / "exercises" / exercise_id
            if not exercise_id.isidentifier():
                raise GradeError(f"{public}: an exercise's id names a module; use letters, digits and _.")
            spec = yamlfile.read(public / "exercise.yaml").validate(ExerciseFile)
            exercise = Exercise(
                exercise_id, spec, public, self.root / "solutions" / exercise_id, self.is_workspace
            )
            if not self.is_workspace:
                for_checks = (exercise.reference, exercise.hidden_suite) if spec.parts else ()
                for needed in (exercise.stub, *for_checks):
                    if not needed.is_file():
                        raise GradeError(f"The exercise `{exercise_id}` needs the file {needed}; add it.")
            self._exercises[exercise_id] = exercise
        return self._exercises[exercise_id]

    def quiz_path(self, quiz_id: str) -> Path:
        return self.root / "quizzes" / f"{quiz_id}.yaml"

    def quiz(self, quiz_id: str) -> Quiz:
        from grader.course.quizzes import Quiz

        if quiz_id not in self._quizzes:
            self._quizzes[quiz_id] = yamlfile.read(self.quiz_path(quiz_id)).validate(Quiz)
        return self._quizzes[quiz_id]

    def item_title(self, item_id: str) -> str:
        return (self.exercise(item_id).spec if self.kind(item_id) == "exercise" else self.quiz(item_id)).title

    def points(self, item_id: str) -> dict[str, float]:
        """What each part or question of the item is worth."""
        if self.kind(item_id) == "quiz":
            return self.quiz(item_id).points()
        return {name: part.points for name, part in self.exercise(item_id).spec.all_parts.items()}

    def hand_marked(self, item_id: str) -> list[str]:
        """The parts or questions of the item that staff mark by hand."""
        if self.kind(item_id) == "quiz":
            return list(self.quiz(item_id).essays())
        return list(self.exercise(item_id).spec.by_hand)

    def scheme(self, item_id: str, part: str, question: str = "") -> MarkScheme:
        """The part's rubric and model answer as its author wrote them. For a pool, name the `question`."""
        if self.kind(item_id) == "quiz":
            essays = self.quiz(item_id).essays()[part]
            return next((essay for essay in essays if essay.id == question), essays[0])
        if item_id not in self._schemes:
            self._schemes[item_id] = self._read_schemes(self.exercise(item_id))
        return self._schemes[item_id][part]

    def _read_schemes(self, exercise: Exercise) -> dict[str, PartScheme]:
        from grader.course.rubrics import MarkingFile, PartScheme

        schemes = dict.fromkeys(exercise.spec.by_hand, PartScheme.model_validate({}))
        path = exercise.private / files.MARKING_FILE
        if not path.is_file():
            return schemes
        document = yamlfile.read(path)
        for name, scheme in document.validate(MarkingFile).root.items():
            if name not in schemes:
                advice = yamlfile.suggestion(name, list(schemes))
                raise document.error([name], f"no part `{name}` is marked by hand; {advice}")
            figure = exercise.private / files.MARKING_FOLDER / scheme.model_figure
            if scheme.model_figure and not figure.is_file():
                raise document.error([name, "model_figure"], f"there is no file {figure}; add it.")
            schemes[name] = scheme
        return schemes

    def scope(self, only: Iterable[str] = (), assignment: str | None = None) -> list[str]:
        """The items that a command covers, each read and found valid."""
        items = self.assignment(assignment).items if assignment else self.item_ids
        if wanted := list(dict.fromkeys(only)):
            for item in wanted:
                if self.kind(item) and item not in items:
                    raise GradeError(f"`{item}` is not part of the assignment `{assignment}`.")
            items = wanted
        for item in items:
            for part in self.hand_marked(item):
                self.scheme(item, part)
        return list(items)

    def derive(self, *labels: str) -> bytes:
        """32 bytes that follow from the secret seed and the labels, and tell nothing of the seed."""
        return hmac.digest(self.settings.seed.encode(), "\0".join(labels).encode(), "sha256")

    def item_files(self, item_id: str) -> dict[str, Path]:
        """Those of the course's files on which the item's results can depend."""
        if self.kind(item_id) == "quiz":
            return files.quiz_files(self.root, item_id)
        return files.exercise_files(self.root, item_id, self.exercise_ids)

    def fingerprint(self, item_id: str) -> str:
        """Changes whenever the item's files, the seed or the grader's version do, but not with a rubric."""
        digest = hashlib.sha256(self.derive("fingerprint", __version__))
        for name, path in self.item_files(item_id).items():
            is_quiz = path == self.quiz_path(item_id)
            content = files.quiz_digest(path) if is_quiz else files.file_digest(path)
            digest.update(os.fsencode(name) + b"\0" + content)
        return digest.hexdigest()

    def has_public_answers(self, item_id: str) -> bool:
        """Whether students can copy most of the item's answers from the bundled course."""
        if self.kind(item_id) == "quiz":
            return public_answers.is_public_quiz(self.quiz_path(item_id))
        try:
            exercise = self.exercise(item_id)
        except GradeError:
            return False  # An invalid item is to stop only the command that uses it.
        functions = set(exercise.spec.functions())
        return bool(functions) and public_answers.is_public_solution(exercise.reference, functions)

    def unguarded_items(self) -> list[str]:
        """The items with public answers that count, though no assignment has allowed it.

        Without assignments every item counts, and there is no `open_book` to ask for.
        """
        if self.settings.assignments or self.is_workspace:
            return []
        return [item for item in self.item_ids if self.has_public_answers(item)]

    def _check_items(self, document: yamlfile.Document) -> None:
        for both in set(self.exercise_ids) & set(self.quiz_ids):
            raise GradeError(f"`{both}` is both an exercise and a quiz in {self.root}; rename one.")
        for misnamed in self.root.glob("quizzes/[!._]*.yml"):
            raise GradeError(f"{misnamed}: a quiz's file must end in .yaml; rename it.")
        for index, item in enumerate(self.settings.order):
            self._check_exists(item, document, ("order", index))
        for name, assignment in self.settings.assignments.items():
            for index, item in enumerate(assignment.items):
                place = ("assignments", name, "items", index)
                self._check_exists(item, document, place)
                if not (assignment.open_book or self.is_workspace) and self.has_public_answers(item):
                    raise document.error(
                        place,
                        f"most of the answers to `{item}` are in the bundled course, which is public; "
                        f"ask something else, or add `open_book: true` to `{name}`.",
                    )

    def _check_exists(self, item: str, document: yamlfile.Document, place: yamlfile.Location) -> None:
        if item not in (known := [*self.exercise_ids, *self.quiz_ids]):
            raise document.error(
                place, f"there is no exercise or quiz `{item}`; {yamlfile.suggestion(item, known)}"
            )
