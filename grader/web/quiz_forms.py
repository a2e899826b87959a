"""Between a quiz's form and its answer sheet. The sheet is what is stored, as from a workspace."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from grader.course.course import Course
from grader.course.quizzes import Variant
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.marking import interpret
from grader.quiz.paper import Paper, draw_paper
from grader.quiz.scoring import QuestionScore, mark
from grader.quiz.sheets import read_sheet, write_sheet
from grader.submission import Submission
from grader.submissions import work
from grader.term.progress import Progress
from grader.web.access import Posted
from grader.web.limits import Refusal

MAX_ROUND_DIGITS = 9


@dataclass(frozen=True)
class Answered:
    asked: DrawnQuestion
    given: list[str]
    """Letters, or the one value typed."""
    answer: object = None
    """As the sheet has it."""
    problem: str = ""
    """Why it cannot be read."""

    @property
    def mark(self) -> QuestionScore:
        """Holds the key."""
        return mark(self.asked, self.answer)


def current_round(progress: Progress, quiz_id: str) -> str:
    """Each try at a practice quiz gets a new paper. The first is the one that `grade start` writes."""
    return str(len(progress.pieces(quiz_id)) or "")


def paper_for(progress: Progress, quiz_id: str) -> Paper:
    return draw_paper(progress.course, quiz_id, progress.student, current_round(progress, quiz_id))


def sheet_from(course: Course, quiz_id: str, student: str, posted: Posted) -> bytes:
    """The form carries its paper's sealed record, so an edit to the quiz never changes what a letter meant."""
    if not (posted.text("record") and posted.text("seal")):
        raise Refusal(422, "The form does not say which paper it answers; reload the page.")
    paper = draw_paper(course, quiz_id, student, posted.text("round")[:MAX_ROUND_DIGITS])
    variant = Variant(student=paper.variant.student, record=posted.text("record"), seal=posted.text("seal"))
    answers: dict[str, object] = {}
    for asked in paper.questions:
        values = posted.fields.get(f"answer:{asked.id}", [])
        if any(value.strip() for value in values):
            answers[asked.id] = values if len(values) > 1 else values[0]
    return write_sheet(replace(paper, variant=variant), answers)


def answers_in(course: Course, quiz_id: str, submission: Submission) -> dict[str, Answered]:
    """The questions as the submission's sheet was asked them. Those that cannot be told are left out."""
    with suppress(GradeError, work.AmbiguousWork):
        if found := work.find_sheet(submission.files, quiz_id, course.item_ids):
            sheet = read_sheet(found[1], course.points(quiz_id))
            questions = interpret(course, quiz_id, sheet, submission).questions
            return {name: _answered(asked, sheet.answers.get(name)) for name, asked in questions.items()}
    return {}


def carried_over(paper: Paper, earlier: dict[str, Answered]) -> dict[str, list[str]]:
    """The earlier answers that still mean the same on this paper."""

    def meaning(asked: DrawnQuestion) -> tuple[object, ...]:
        return asked.prompt, asked.options, asked.items

    return {
        asked.id: earlier[asked.id].given
        for asked in paper.questions
        if asked.id in earlier and meaning(earlier[asked.id].asked) == meaning(asked)
    }


def _answered(asked: DrawnQuestion, answer: object) -> Answered:
    try:
        return Answered(asked, read_answer(asked, answer), answer)
    except UnreadableAnswer as error:
        typed = [answer] if isinstance(answer, str) and not asked.options else []
        return Answered(asked, typed, answer, str(error))
