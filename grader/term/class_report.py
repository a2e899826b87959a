"""Choosing what the class report says. `render/class_report` makes a page of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grader.class_results import (
    AnswerCounts,
    AnswerGroup,
    AssignmentAnalysis,
    ClassReport,
    CommonMistake,
    PartAnalysis,
    ReportSection,
)
from grader.course.course import Course
from grader.course.questions import Choice, Match, Multi, Question
from grader.course.quizzes import members
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.results import StaffPart
from grader.term.analysis import analyse
from grader.term.class_notices import notices
from grader.term.code_samples import sample, staff_part
from grader.term.grades import assignments_of, standings
from grader.term.kept_briefs import class_briefs
from grader.term.remarks import local_time

MISTAKES_SHOWN = 10
GROUPS_SHOWN = 12
ANSWERS_SHOWN = 8


def class_report(book: Gradebook, course: Course, names: Iterable[str] | None = None) -> ClassReport:
    """The report on the named assignments, or on all."""
    assignments = assignments_of(course, names)
    grades = standings(book, course, assignments)
    analyses = (analyse(book, course, grades, name) for name in assignments)
    return ClassReport(
        title=course.title,
        item_titles={item: course.item_title(item) for each in assignments.values() for item in each.items},
        written=local_time(course, now().replace(second=0)),
        students={each.id: str(each) for each in book.students() if each.id in grades},
        notices=[notice.text for notice in notices(book, course, class_briefs(book, course, assignments))],
        sections=[_section(book, course, analysis) for analysis in analyses if analysis],
    )


def _section(book: Gradebook, course: Course, analysis: AssignmentAnalysis) -> ReportSection:
    alike = [(part, pieces) for part in analysis.parts for pieces in part.unnamed.values()]
    shared = sorted((each for each in alike if len(each[1]) > 1), key=lambda each: -len(each[1]))
    named = [(part, mistake, pieces) for part in analysis.parts for mistake, pieces in part.mistakes.items()]
    named.sort(key=lambda each: -len(each[2]))
    return ReportSection(
        analysis,
        groups=[
            AnswerGroup(part, [piece.student for piece in pieces], sample(book, course, pieces[0], part.part))
            for part, pieces in shared[:GROUPS_SHOWN]
        ],
        in_smaller_groups=[piece.student for _, pieces in shared[GROUPS_SHOWN:] for piece in pieces],
        loners=[pieces[0].student for _, pieces in alike if len(pieces) == 1],
        mistakes=[
            CommonMistake(
                part,
                mistake,
                [piece.student for piece in pieces],
                _hint(staff_part(book, pieces[0], part.part)),
            )
            for part, mistake, pieces in named[:MISTAKES_SHOWN]
        ],
        questions=[
            _answers(course, part)
            for part in analysis.parts
            if course.kind(part.item) == "quiz" and part.part not in course.hand_marked(part.item)
        ],
    )


def _hint(part: StaffPart) -> str:
    # Results stored by 0.1.0 have only the whole text.
    return part.headline or part.feedback


def _answers(course: Course, part: PartAnalysis) -> AnswerCounts:
    [slot] = (slot for slot in course.quiz(part.item).questions if slot.id == part.part)
    question = next((each for each in members(slot) if part.question in ("", each.id)), None)
    # Options that nobody chose are listed too: they distract no one.
    options = dict(_options(question))
    further = [answer for answer in part.answers if answer not in options]
    further.sort(key=lambda answer: -len(part.answers[answer]))
    rows = [
        (answer, part.answers[answer], options.get(answer, answer in part.right_answers))
        for answer in [*options, *further[:ANSWERS_SHOWN]]
    ]
    others = [student for answer in further[ANSWERS_SHOWN:] for student in part.answers[answer]]
    return AnswerCounts(part, question.prompt if question else "", rows, others)


def _options(question: Question | None) -> Sequence[tuple[str, bool]]:
    if isinstance(question, Match):
        return [(f"{pair.left} → {pair.right}", True) for pair in question.pairs]
    if isinstance(question, Choice | Multi):
        return [(option.text, option.correct) for option in question.options]
    return []
