"""Taking a quiz on the site. What is stored is an answer sheet, as from a workspace."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from grader.course.course import Course
from grader.course.questions import Question
from grader.course.quizzes import Variant
from grader.errors import GradeError
from grader.gradebook import drafts
from grader.gradebook.drafts import Draft
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.marking import interpret
from grader.quiz.paper import Paper, draw_paper
from grader.quiz.resuming import ResumedPaper, as_shown, resume
from grader.quiz.scoring import QuestionScore, mark
from grader.quiz.sheets import read_sheet, sheet_name, write_sheet
from grader.results import StaffPart, StudentPart, round_score
from grader.submission import Submission
from grader.submissions import work
from grader.term.holding_back import is_graded_quiz
from grader.term.progress import Progress
from grader.term.refusals import UnusableInput

MAX_ROUND_DIGITS = 9


@dataclass(frozen=True)
class QuizForm:
    """A quiz's form as it was sent.

    It carries its paper's sealed record, so an edit to the quiz never changes what a letter meant.
    """

    round: str
    record: str
    seal: str
    answers: dict[str, list[str]]
    """The letters chosen or the text typed, by question."""


@dataclass(frozen=True)
class Answered:
    """One question as it was asked, with the student's answer."""

    asked: DrawnQuestion
    given: list[str]
    """Letters, or the one value typed."""
    answer: object = None
    """As the sheet has it."""
    problem: str = ""
    """Why it cannot be read."""

    @property
    def mark(self) -> QuestionScore:
        """Mark this answer. The result contains the answer key: do not show it before release."""
        return mark(self.asked, self.answer)

    @property
    def has_blank(self) -> bool:
        """Whether there is no answer, or a row of a matching question has none."""
        return not (self.problem or (self.given and all(self.given)))

    def is_marked_as(self, part: StudentPart | StaffPart) -> bool:
        """Whether today's key gives the stored mark. It does not between a fix to the key and the regrade."""
        today = self.mark
        earned = round_score(today.share * part.max_score)
        return today.verdict == part.verdict and earned == round_score(part.score or 0)


def current_round(progress: Progress, quiz_id: str) -> str:
    """Each try at a practice quiz gets a new paper. The first is the one that `grade start` writes."""
    return str(len(progress.pieces(quiz_id)) or "")


def paper_for(progress: Progress, quiz_id: str) -> Paper:
    return draw_paper(progress.course, quiz_id, progress.student, current_round(progress, quiz_id))


def sheet_from(course: Course, quiz_id: str, student: str, form: QuizForm) -> bytes:
    """The answer sheet that says what the form does."""
    if not (form.record and form.seal):
        raise UnusableInput("The form does not say which paper it answers; reload the page.")
    paper = draw_paper(course, quiz_id, student, form.round[:MAX_ROUND_DIGITS])
    variant = Variant(student=paper.variant.student, record=form.record, seal=form.seal)
    answers: dict[str, object] = {}
    for asked in paper.questions:
        values = form.answers.get(asked.id, [])
        if any(value.strip() for value in values):
            answers[asked.id] = values if len(values) > 1 else values[0]
    return write_sheet(as_shown(course, paper, variant), answers)


def has_unreadable_answer(progress: Progress, quiz_id: str, sheet: bytes) -> bool:
    """Whether the sheet goes back to its student: a slip of the keyboard is not worth a mark."""
    submission = Submission(progress.student or "", {sheet_name(quiz_id): sheet})
    return any(
        each.problem and each.given for each in answers_in(progress.course, quiz_id, submission).values()
    )


def resumed_paper(progress: Progress, quiz_id: str, draft: Draft | None) -> ResumedPaper:
    """What the form starts with: the draft, or else the last attempt, unless a new paper is due."""
    course = progress.course
    pieces = progress.pieces(quiz_id)
    sheet = None
    if draft:
        sheet = draft.content.encode()
    elif pieces and (is_graded_quiz(course, quiz_id) or progress.is_closed(quiz_id)):
        with suppress(work.AmbiguousWork):
            files = progress.book.submission(pieces[-1].attempt).files
            if found := work.find_sheet(files, quiz_id, course.item_ids):
                sheet = found[1]
    return resume(course, paper_for(progress, quiz_id), sheet)


def answers_on(resumed: ResumedPaper) -> dict[str, Answered]:
    return {asked.id: _answered(asked, resumed.answers.get(asked.id)) for asked in resumed.paper.questions}


def visible_questions(progress: Progress, quiz_id: str, is_staff: bool) -> list[Question]:
    """While a quiz is held back, a student may see only the questions on their own papers."""
    if progress.release.holds_back(quiz_id) and not is_staff:
        saved = [None, *drafts.load(progress.book, progress.student, quiz_id)]
        papers = [resumed_paper(progress, quiz_id, draft).paper for draft in saved]
        return [asked.question for paper in papers for asked in paper.questions]
    return [question for _, question in progress.course.quiz(quiz_id).located()]


def answers_in(course: Course, quiz_id: str, submission: Submission) -> dict[str, Answered]:
    """The questions as the submission's sheet was asked them. Those that cannot be told are left out."""
    with suppress(GradeError, work.AmbiguousWork):
        if found := work.find_sheet(submission.files, quiz_id, course.item_ids):
            sheet = read_sheet(found[1], course.points(quiz_id), course.hand_marked(quiz_id))
            questions = interpret(course, quiz_id, sheet, submission).questions
            return {name: _answered(asked, sheet.answers.get(name)) for name, asked in questions.items()}
    return {}


def _answered(asked: DrawnQuestion, answer: object) -> Answered:
    try:
        return Answered(asked, read_answer(asked, answer), answer)
    except UnreadableAnswer as error:
        typed = [answer] if isinstance(answer, str) and not asked.options else []
        return Answered(asked, typed, answer, str(error))
