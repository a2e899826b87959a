"""What the class report says, as data. `render/class_report` makes a page of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.course.course import Course
from grader.course.questions import Choice, Match, Multi, Question
from grader.course.quizzes import members
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.results import StaffPart
from grader.term.analysis import AssignmentAnalysis, PartAnalysis, analyse, is_measured
from grader.term.code_samples import CodeSample, sample, staff_part
from grader.term.grades import assignments_of, standings
from grader.term.remarks import local_time, notices

MISTAKES_SHOWN = 10
GROUPS_SHOWN = 12
ANSWERS_SHOWN = 8


@dataclass(frozen=True)
class AnswerGroup:
    """Students whose wrong code for a part behaves alike, and like no listed mistake."""

    part: PartAnalysis
    students: list[str]
    sample: CodeSample


@dataclass(frozen=True)
class CommonMistake:
    """A named mistake in one part, and how many made it."""

    part: PartAnalysis
    id: str
    students: int
    hint: str

    @property
    def is_measured(self) -> bool:
        return is_measured(self.id)


@dataclass(frozen=True)
class AnswerCounts:
    """How the class answered one question."""

    part: PartAnalysis
    prompt: str
    rows: list[tuple[str, int, bool]]
    """Each answer, how many gave it, and whether it is right."""
    others: int


@dataclass(frozen=True)
class ReportSection:
    """One assignment in the class report."""

    analysis: AssignmentAnalysis
    groups: list[AnswerGroup]
    groups_left_out: int
    loners: int
    """Unnamed wrong answers that behave like nobody else's."""
    mistakes: list[CommonMistake]
    questions: list[AnswerCounts]


@dataclass(frozen=True)
class ClassReport:
    """How the class did, with a section for each assignment in which there is work."""

    course: Course
    written: str
    """The time, in the course's zone."""
    students: int
    notices: list[str]
    sections: list[ReportSection]


def class_report(book: Gradebook, course: Course, names: Iterable[str] | None = None) -> ClassReport:
    """The report on the named assignments, or on all."""
    assignments = assignments_of(course, names)
    grades = standings(book, course, assignments)
    analyses = (analyse(book, course, grades, name) for name in assignments)
    return ClassReport(
        course=course,
        written=local_time(course, now().replace(second=0)),
        students=len(grades),
        notices=[notice.text for notice in notices(book, course, grades)],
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
        groups_left_out=len(shared[GROUPS_SHOWN:]),
        loners=len(alike) - len(shared),
        mistakes=[
            CommonMistake(part, mistake, len(pieces), _hint(staff_part(book, pieces[0], part.part)))
            for part, mistake, pieces in named[:MISTAKES_SHOWN]
        ],
        questions=[_answers(course, part) for part in analysis.parts if course.kind(part.item) == "quiz"],
    )


def _hint(part: StaffPart) -> str:
    # Results stored by 0.1.0 have only the whole text.
    return part.headline or part.feedback


def _answers(course: Course, part: PartAnalysis) -> AnswerCounts:
    [slot] = (slot for slot in course.quiz(part.item).questions if slot.id == part.part)
    question = next((each for each in members(slot) if part.question in ("", each.id)), None)
    # Options that nobody chose are listed too: they distract no one.
    options = dict(_options(question))
    further = [answer for answer, _ in part.answers.most_common() if answer not in options]
    rows = [
        (answer, part.answers[answer], options.get(answer, answer in part.right_answers))
        for answer in [*options, *further[:ANSWERS_SHOWN]]
    ]
    others = sum(part.answers[answer] for answer in further[ANSWERS_SHOWN:])
    return AnswerCounts(part, question.prompt if question else "", rows, others)


def _options(question: Question | None) -> Sequence[tuple[str, bool]]:
    if isinstance(question, Match):
        return [(f"{pair.left} → {pair.right}", True) for pair in question.pairs]
    if isinstance(question, Choice | Multi):
        return [(option.text, option.correct) for option in question.options]
    return []
