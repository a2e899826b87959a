"""Grading an answer sheet."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.course.course import Course
from grader.course.quizzes import QuestionPool, Quiz, Slot, Variant
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.paper import ask, draw_paper
from grader.quiz.scoring import mark
from grader.quiz.sheets import AnswerSheet, read_sheet
from grader.quiz.variant import Outdated, Sealer, read_record, sealer_of, shows_the_same
from grader.results import (
    AnswerBlock,
    HandAnswer,
    ItemResult,
    StaffItem,
    StaffPart,
    StudentItem,
    StudentPart,
    Verdict,
    hand_fields,
)
from grader.submission import Submission
from grader.text import escape_controls, listed

_ABSENT = (
    "The sheet has no `_variant`, so what it answers is unknown; use the sheet that was written for you."
)
_ALTERED = (
    "The sheet's `_variant` has been altered, or comes from another quiz, course or seed; "
    "copy it back from the sheet that was written for you."
)
_CHANGED = (
    "This question was changed after you got it, so it has no score yet. Nothing that you wrote is lost: "
    "ask the course staff to settle it."
)
_CHANGED_IN_PRACTICE = "This question was changed after you got it, so it has no score. Take the quiz again."
_GARBLED = (
    "The sheet was not saved as UTF-8, so a letter of this answer is unknown and it has no score. "
    "Save the sheet as UTF-8, and hand it in again."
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
        sheet = read_sheet(content, quiz.points(), quiz.essays())
        if sheet.answers or sheet.notes or quiz.issued:
            reading = interpret(course, quiz_id, sheet, submission)
        else:  # A blank sheet is blank on any paper, however old.
            reading = ResolvedSheet({slot.id: ask(quiz, slot, course.derive) for slot in quiz.questions})
    except GradeError as error:
        sheet = AnswerSheet()
        reading = ResolvedSheet(withheld=dict.fromkeys(quiz.points(), str(error)), notes=[str(error)])
    parts = [_parts(quiz, slot, reading, sheet.answers.get(slot.id)) for slot in quiz.questions]
    essays = [
        _essay(quiz, reading.questions[name], sheet.answers.get(name))
        for name in quiz.essays()
        if name in reading.questions
    ]
    notes = list(sheet.notes)
    if quiz.issued:
        notes.append("This quiz is graded by staff: its keys are not here.")
    about: dict[str, Any] = {"id": quiz_id, "kind": "quiz", "title": quiz.title, "file": path}
    return ItemResult(
        student=StudentItem(**about, notes=notes, parts=[student for student, _ in parts]),
        staff=StaffItem(**about, notes=notes + reading.notes, parts=[staff for _, staff in parts]),
        answers=essays,
    )


def interpret(course: Course, quiz_id: str, sheet: AnswerSheet, submission: Submission) -> ResolvedSheet:
    """Raises GradeError if none of the sheet can be marked."""
    quiz = course.quiz(quiz_id)
    variant = sheet.variant
    if quiz.issued:
        reading = _in_workspace(course, quiz_id, sheet, quiz.issued)
    elif variant and (sealer := sealer_of(course, quiz_id, variant)):
        reading = _as_recorded(quiz, sealer, variant, _ownership(quiz, variant, submission))
    else:
        reading = _without_record(course, quiz, sheet)
    for name in sheet.garbled:
        if reading.questions.pop(name, None):
            reading.withheld[name] = _GARBLED
            reading.notes.append(
                f"`{name}` is not marked: the sheet is not UTF-8, so a letter of it is unknown."
            )
    return reading


def _as_recorded(quiz: Quiz, sealer: Sealer, variant: Variant, notes: list[str]) -> ResolvedSheet:
    reading = ResolvedSheet(notes=notes, is_recorded=True)
    record = read_record(variant) or {}
    reworded = []
    for slot in quiz.questions:
        try:
            recalled = sealer.restore(slot, record.get(slot.id))
        except Outdated as error:
            reading.withheld[slot.id] = _CHANGED_IN_PRACTICE if quiz.practice else _CHANGED
            notes.append(f"`{slot.id}` is not marked. {escape_controls(str(error))}")
            continue
        reading.questions[slot.id] = recalled.asked
        if recalled.is_reworded:
            reworded.append(f"`{slot.id}`")
    if reworded:
        notes.append(f"Reworded since this sheet was written, and marked as the same: {listed(reworded)}.")
    return reading


def _ownership(quiz: Quiz, variant: Variant, submission: Submission) -> list[str]:
    is_personal = quiz.varies and not quiz.practice
    if not submission.identified or is_among(variant.student, [submission.student, *submission.aliases]):
        return []
    if not variant.student:  # Only staff can seal one, so they handed this paper to everyone.
        return ["This is the common sheet, written without `--student`."] if is_personal else []
    owner = escape_controls(variant.student, 80)
    whose = f"The sheet was made for `{owner}`, not `{escape_controls(submission.student, 80)}`"
    if is_personal:
        raise GradeError(f"{whose}, so it is not marked.")
    return [f"{whose}."]


def is_among(student: str, names: Sequence[str]) -> bool:
    """Whether the id on a sheet is one of these, capitals apart."""
    folded = [unicodedata.normalize("NFC", name).strip().casefold() for name in (student, *names)]
    return folded[0] in folded[1:]


def _without_record(course: Course, quiz: Quiz, sheet: AnswerSheet) -> ResolvedSheet:
    """Marks whatever means the same on every paper."""
    is_altered = sheet.variant is not None or sheet.damaged
    cause = _ALTERED if is_altered else _ABSENT
    if quiz.varies and not quiz.practice:
        raise GradeError(cause)
    reading = ResolvedSheet()
    record = read_record(sheet.variant) if sheet.variant else None
    for slot in quiz.questions:
        asked = ask(quiz, slot, course.derive)
        answer = sheet.answers.get(slot.id)
        moved = record and slot.id in record and not shows_the_same(record[slot.id], asked)
        by_letter = (moved or quiz.shuffles(asked.question)) and not asked.means_the_same_in_any_order(answer)
        if answer is not None and (quiz.is_drawn(slot) or by_letter):
            reading.withheld[slot.id] = cause
        else:
            reading.questions[slot.id] = asked
    if reading.withheld:
        reading.notes.append(cause)
    elif is_altered:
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
    if asked.kind == "essay":
        return _essay_parts(_essay(quiz, asked, answer), slot.points, result.problem)
    shared |= {"score": slot.points * result.share, "verdict": result.verdict}
    # A blank or unreadable answer can still be put right, so it is not met with the key.
    explained = result.feedback() if result.answer else result.problem
    revealing: dict[str, Any] = {"feedback": explained, "headline": result.hint, "mistakes": result.mistakes}
    staff = StaffPart(**shared, **revealing, answer=result.answer)
    if isinstance(slot, QuestionPool) and reading.is_recorded:
        staff.question = asked.question.id
    if quiz.practice:
        return StudentPart(**shared, **revealing), staff
    return StudentPart(**shared, feedback=result.problem), staff


def _essay(quiz: Quiz, asked: DrawnQuestion, answer: Any) -> HandAnswer:
    try:
        given = read_answer(asked, answer)
    except UnreadableAnswer:
        given = []
    is_pooled = len(quiz.essays()[asked.id]) > 1
    return HandAnswer(
        part=asked.id,
        question=asked.question.id if is_pooled else "",
        blocks=[AnswerBlock(kind="markdown", content=text) for text in given],
    )


def _essay_parts(answer: HandAnswer, points: float, problem: str) -> tuple[StudentPart, StaffPart]:
    shared = hand_fields(answer, points)
    if problem:  # It may well be a good essay, so it is not given a zero.
        shared |= {"score": None, "verdict": "error", "feedback": problem, "by_hand": False}
    return StudentPart(**shared), StaffPart(**shared, question=answer.question)


def _unmarked(reading: ResolvedSheet, question_id: str, answer: Any) -> tuple[Verdict, str]:
    if question_id in reading.withheld:
        return "error", reading.withheld[question_id]
    try:
        given = read_answer(reading.questions[question_id], answer)
    except UnreadableAnswer as error:
        return "error", str(error)
    return "answered" if given else "missing", ""
