"""From an export, in either format, to draft quizzes. Only this side needs the `import` extra."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from grader.errors import GradeError
from grader.importing.banks.canvas import CanvasReader, is_settings
from grader.importing.banks.drafts import DraftQuiz
from grader.importing.banks.export import Export
from grader.importing.banks.moodle import read_moodle
from grader.text import escape_controls


def read_export(path: Path) -> list[DraftQuiz]:
    export = Export(path)
    documents = {name: export.xml(name) for name in export.files if _may_hold_questions(name)}
    drafts = CanvasReader(export, documents).quizzes()
    for name, root in documents.items():
        if root.tag == "quiz" and not is_settings(root):
            drafts += read_moodle(root, PurePosixPath(name).stem)
    if not any(draft.questions() for draft in drafts):
        raise GradeError(
            f"{escape_controls(path.name)} holds no questions in Moodle XML or QTI 1.2. "
            "In Moodle, export the question bank as Moodle XML; in Canvas, export the quizzes or the course."
        )
    return [draft for draft in drafts if draft.entries or draft.intro]


def _may_hold_questions(name: str) -> bool:
    is_upload = "web_resources" in PurePosixPath(name).parts
    return name.lower().endswith((".xml", ".qti")) and not is_upload
