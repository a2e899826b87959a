"""What a student is told before a hand-in that they might regret. None of it rests on a held-back result."""

from __future__ import annotations

from collections.abc import Mapping

from grader.results import format_score
from grader.submission import Submission
from grader.term.progress import Progress
from grader.term.quiz_attempts import answers_in
from grader.term.receipts import Caution
from grader.term.remarks import abbreviate_list
from grader.term.stored_code import hand_answers_of


def cautions_for_item(progress: Progress, item: str) -> list[Caution]:
    """Those that hold whatever is handed in now."""
    found = []
    if cost := progress.lateness(item):
        found.append(Caution(item=item, kind="late", text=cost))
    if progress.attempts_left(item) == 1:
        found.append(Caution(item=item, kind="last_attempt", text="This is your last attempt."))
    if text := _replacing(progress, item):
        found.append(Caution(item=item, kind="replaces", text=text))
    return found


def cautions_for_work(progress: Progress, item: str, files: Mapping[str, bytes]) -> list[Caution]:
    """All that hold for handing in these files now."""
    found = cautions_for_item(progress, item)
    if progress.course.kind(item) != "quiz":
        written = hand_answers_of(progress.course, _submission(progress, files), item)
        if parts := [answer.part for answer in written if not answer.blocks]:
            text = f"This has no answer to {abbreviate_list(parts)}, which staff mark by hand."
            if progress.course.exercise(item).handed_out_notebook.is_file():
                text += " Written answers and plots are read from your saved notebook, so upload that."
            found.append(Caution(item=item, kind="blank", text=text))
        return found
    answers = answers_in(progress.course, item, _submission(progress, files))
    numbered = [
        (str(number), answers.get(name)) for number, name in enumerate(progress.course.points(item), 1)
    ]
    if blank := [number for number, answered in numbered if answered and answered.has_blank]:
        found.append(Caution(item=item, kind="blank", text=f"You have not answered {_questions(blank)}."))
    if unreadable := [number for number, answered in numbered if answered and answered.problem]:
        text = f"What you wrote for {_questions(unreadable)} cannot be read, and earns nothing."
        found.append(Caution(item=item, kind="unreadable", text=text))
    return found


def _submission(progress: Progress, files: Mapping[str, bytes]) -> Submission:
    student = progress.student or ""
    return Submission(student, dict(files), aliases=progress.book.aliases(student))


def _questions(numbers: list[str]) -> str:
    noun = "question" if len(numbers) == 1 else "questions"
    return f"{noun} {abbreviate_list(numbers)}"


def _replacing(progress: Progress, item: str) -> str:
    if (stake := progress.at_stake(item)) is None:
        return ""
    if stake.score is None:
        return "Your latest attempt counts, so this replaces your earlier one, even if it scores less."
    earned = format_score(stake.score)
    if stake.most_now < stake.score:
        return (
            f"Your latest attempt counts, so this lowers your score from {earned} "
            f"to at most {format_score(stake.most_now)}."
        )
    return f"Your latest attempt counts, so this replaces your score of {earned}, even if it scores less."
