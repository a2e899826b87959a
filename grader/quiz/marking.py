"""Grading an answer sheet."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.course.course import Course
from grader.course.quizzes import QuestionPool, Quiz, Slot, Variant
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, names_options_in_words, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.paper import ask, draw_paper
from grader.quiz.scoring import mark
from grader.quiz.sheets import AnswerSheet, read_sheet
from grader.quiz.variant import Outdated, Sealer, read_record, shows_the_same
from grader.results import ItemResult, StaffItem, StaffPart, StudentItem, StudentPart, Verdict
from grader.submission import Submission
from grader.text import escape_controls, listed

_ABSENT = (
    "The sheet has no `_variant`, so what it answers is unknown; use the sheet that was written for you."
)
_ALTERED = (
    "The sheet's `_variant` has been altered, or comes from another quiz, course or seed; "
    "copy it back from the sheet that was written for you."
)


@dataclass
class ResolvedSheet:
    """What a sheet's answers are answers to."""

    questions: dict[str, DrawnQuestion] = field(default_factory=dict)
    withheld: dict[str, str] = field(default_factory=dict)
    """For each other question, why it cannot be marked."""
    notes: list[str] = field(default_factory=list)
    """For staff."""
    is_recorded: bool = False
    """The questions come from the sheet's own `_variant`."""


def grade_sheet(
    course: Course, quiz_id: str, submission: Submission, path: str, content: bytes
) -> ItemResult:
    quiz = course.quiz(quiz_id)
    try:
        sheet = read_sheet(content, quiz.points())
        if sheet.answers or sheet.notes or quiz.issued:
            reading = interpret(course, quiz_id, sheet, submission)
        else:  # A blank sheet is blank on any paper, however old.
            reading = ResolvedSheet({slot.id: ask(quiz, slot, course.derive) for slot in quiz.questions})
    except GradeError as error:
        sheet = AnswerSheet()
        reading = ResolvedSheet(withheld=dict.fromkeys(quiz.points(), str(error)), notes=[str(error)])
    parts = [_parts(quiz, slot, reading, sheet.answers.get(slot.id)) for slot in quiz.questions]
    notes = sheet.notes + (["This quiz is graded by staff: its keys are not here."] if quiz.issued else [])
    about: dict[str, Any] = {"id": quiz_id, "kind": "quiz", "title": quiz.title, "file": path}
    return ItemResult(
        student=StudentItem(**about, notes=notes, parts=[student for student, _ in parts]),
        staff=StaffItem(**about, notes=notes + reading.notes, parts=[staff for _, staff in parts]),
    )


def interpret(course: Course, quiz_id: str, sheet: AnswerSheet, submission: Submission) -> ResolvedSheet:
    """Raises GradeError if none of the sheet can be marked."""
    quiz, variant = course.quiz(quiz_id), sheet.variant
    if quiz.issued:
        return _in_workspace(course, quiz_id, sheet, quiz.issued)
    if variant:
        sealers = [Sealer.private(course, quiz_id, variant.student)]
        sealers += [Sealer.public(quiz_id, variant.student)] if quiz.practice else []
        for sealer in sealers:
            if sealer.has_sealed(variant) and read_record(variant) is not None:
                return _as_recorded(quiz, sealer, variant, _ownership(quiz, variant, submission))
    return _without_record(course, quiz, sheet)


def _as_recorded(quiz: Quiz, sealer: Sealer, variant: Variant, notes: list[str]) -> ResolvedSheet:
    reading, record, reworded = ResolvedSheet(notes=notes, is_recorded=True), read_record(variant) or {}, []
    for slot in quiz.questions:
        try:
            reading.questions[slot.id], changed = sealer.restore(slot, record.get(slot.id))
            reworded += [f"`{slot.id}`"] if changed else []
        except Outdated as error:
            reading.withheld[slot.id] = "This question has changed since the sheet was written."
            notes.append(f"`{slot.id}` is not marked. {escape_controls(str(error))}")
    if reworded:
        notes.append(f"Reworded since this sheet was written, with the same key: {listed(reworded)}.")
    return reading


def _ownership(quiz: Quiz, variant: Variant, submission: Submission) -> list[str]:
    is_personal = quiz.varies and not quiz.practice
    if not submission.identified or _is_among(variant.student, [submission.student, *submission.aliases]):
        return []
    if not variant.student:  # Only staff can seal one, so they handed this paper to everyone.
        return ["This is the common sheet, written without `--student`."] if is_personal else []
    owner = escape_controls(variant.student, 80)
    whose = f"The sheet was made for `{owner}`, not `{escape_controls(submission.student, 80)}`"
    if is_personal:
        raise GradeError(f"{whose}, so it is not marked.")
    return [f"{whose}."]


def _is_among(student: str, names: Sequence[str]) -> bool:
    folded = [unicodedata.normalize("NFC", name).strip().casefold() for name in (student, *names)]
    return folded[0] in folded[1:]


def _without_record(course: Course, quiz: Quiz, sheet: AnswerSheet) -> ResolvedSheet:
    """Marks whatever means the same on every paper."""
    cause = _ALTERED if sheet.variant or sheet.damaged else _ABSENT
    if quiz.varies and not quiz.practice:
        raise GradeError(cause)
    reading = ResolvedSheet()
    record = (read_record(sheet.variant) if sheet.variant else None) or {}
    for slot in quiz.questions:
        asked, answer = ask(quiz, slot, course.derive), sheet.answers.get(slot.id)
        moved = slot.id in record and not shows_the_same(record[slot.id], asked)
        by_letter = (moved or quiz.shuffles(asked.question)) and not names_options_in_words(asked, answer)
        if answer is not None and (quiz.is_drawn(slot) or by_letter):
            reading.withheld[slot.id] = cause
        else:
            reading.questions[slot.id] = asked
    if reading.withheld:
        reading.notes.append(cause)
    elif cause is _ALTERED:
        reading.notes.append("The sheet's `_variant` is not valid; it was marked as the quiz stands today.")
    return reading


def _in_workspace(course: Course, quiz_id: str, sheet: AnswerSheet, issued: Variant) -> ResolvedSheet:
    if sheet.damaged or (sheet.variant and sheet.variant != issued):
        raise GradeError(
            "The sheet's `_variant` is not the one in this workspace, so it cannot be checked here; "
            "staff can grade it only if it is yours and unaltered."
        )
    if sheet.variant is None and course.quiz(quiz_id).varies:
        raise GradeError(_ABSENT)
    questions = {asked.id: asked for asked in draw_paper(course, quiz_id, issued.student).questions}
    return ResolvedSheet(questions, is_recorded=sheet.variant is not None)


def _parts(quiz: Quiz, slot: Slot, reading: ResolvedSheet, answer: Any) -> tuple[StudentPart, StaffPart]:
    shared: dict[str, Any] = {"id": slot.id, "max_score": slot.points}
    if slot.id in reading.withheld or quiz.issued:
        verdict, feedback = _unmarked(reading, slot.id, answer)
        shared |= {"score": None, "verdict": verdict, "feedback": feedback}
        return StudentPart(**shared), StaffPart(**shared)
    asked = reading.questions[slot.id]
    result = mark(asked, answer)
    shared |= {"score": slot.points * result.share, "verdict": result.verdict}
    # A blank or unreadable answer can still be put right, so it is not met with the key.
    explained = result.feedback() if result.answer else result.problem
    staff = StaffPart(
        **shared,
        feedback=explained,
        mistakes=result.mistakes,
        answer=result.answer,
        question=asked.question.id if isinstance(slot, QuestionPool) and reading.is_recorded else "",
    )
    if quiz.practice:
        return StudentPart(**shared, feedback=explained, mistakes=result.mistakes), staff
    return StudentPart(**shared, feedback=result.problem), staff


def _unmarked(reading: ResolvedSheet, question_id: str, answer: Any) -> tuple[Verdict, str]:
    if question_id in reading.withheld:
        return "error", reading.withheld[question_id]
    try:
        given = read_answer(reading.questions[question_id], answer)
    except UnreadableAnswer as error:
        return "error", str(error)
    return "answered" if given else "missing", ""
