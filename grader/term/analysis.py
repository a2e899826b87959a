"""How the class did on each part, from the attempts that count and before penalties and overrides."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from grader.class_results import AssignmentAnalysis, PartAnalysis, WorkReference, is_measured
from grader.course.course import Course
from grader.gradebook.records import AttemptItem, PartOutcome
from grader.gradebook.store import Gradebook
from grader.term.grades import Grade
from grader.term.marks import Marks
from grader.term.remarks import lateness_remark


def analyse(
    book: Gradebook, course: Course, standings: Mapping[str, Mapping[str, Grade]], name: str
) -> AssignmentAnalysis | None:
    """None for an assignment in which nobody has anything."""
    grades = [own[name] for own in standings.values()]
    present = [grade for grade in grades if not grade.is_empty]
    if not present:
        return None
    assignment = course.settings.assignments.get(name)
    return AssignmentAnalysis(
        id=name,
        title=assignment.title if assignment else course.item_title(name),
        max_score=present[0].max_score,
        scores={grade.student: grade.score for grade in present if grade.score is not None},
        missing=[grade.student for grade in grades if grade.missing],
        not_due=[grade.student for grade in grades if grade.not_due],
        withheld=[grade.student for grade in present if grade.score is None],
        late=[grade.student for grade in present if any(map(lateness_remark, grade.items))],
        parts=_parts(book, course, present),
    )


def _parts(book: Gradebook, course: Course, grades: Sequence[Grade]) -> list[PartAnalysis]:
    parts: dict[tuple[str, str, str], PartAnalysis] = {}
    marks = Marks(book, course)
    for grade in grades:
        pieces = {
            item.piece.result: item.piece
            for item in grade.items
            if item.status in ("graded", "needs_time", "unmarked") and item.piece and item.piece.result
        }
        own = [
            (WorkReference(grade.student, pieces[result].attempt, pieces[result].item, result), outcome)
            for result, some in book.outcomes(list(pieces)).items()
            for outcome in _scored(marks, pieces[result], some)
        ]
        earned = math.fsum([outcome.score or 0 for _, outcome in own])
        possible = math.fsum([outcome.max_score for _, outcome in own])
        for piece, outcome in own:
            key = piece.item, outcome.part, outcome.question
            if key not in parts:
                parts[key] = PartAnalysis(*key, outcome.max_score)
            rest = (earned - (outcome.score or 0)) / (possible - outcome.max_score) if len(own) > 1 else 0
            _add(parts[key], outcome, rest, piece)
    order = [(item.item, part) for item in grades[0].items for part in course.points(item.item)]
    return [parts[key] for place in order for key in sorted(parts) if key[:2] == place]


def _scored(marks: Marks, piece: AttemptItem, outcomes: list[PartOutcome]) -> list[PartOutcome]:
    """With their marks, and without the parts that have none yet or are worth nothing."""
    by_hand = marks.points(piece.item)
    marked = [
        each._replace(score=marks.score(piece, each.part)) if each.part in by_hand else each
        for each in outcomes
    ]
    return [each for each in marked if each.score is not None and each.max_score]


def _add(part: PartAnalysis, outcome: PartOutcome, rest: float, work: WorkReference) -> None:
    part.shares.append((outcome.score or 0) / outcome.max_score)
    part.rests.append(rest)
    part.students.append(work.student)
    for answer in outcome.answer:
        part.answers[answer].append(work.student)
    if outcome.verdict == "passed":
        part.right_answers.update(outcome.answer)
    elif outcome.verdict == "missing":
        part.unanswered.append(work.student)
    elif outcome.behaviour and all(map(is_measured, outcome.mistakes)):
        part.unnamed[outcome.behaviour].append(work)
    for mistake in outcome.mistakes:
        part.mistakes[mistake].append(work)
