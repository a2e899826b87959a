"""`grade mark`."""

from __future__ import annotations

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.advice import StaffCommand
from grader.cli.staff.shared import author, existing_book, print_table
from grader.course.course import Course
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.results import format_score
from grader.term import regrade_requests
from grader.term.grades import covering, require_used_lines, standing
from grader.term.marking import AnswerToMark, Judgement, Marking, content_of
from grader.term.marks import signed
from grader.term.remarks import grade_line, local_time
from grader.term.rubrics import prompt_of
from grader.term.student_index import StudentIndex
from grader.text import counted, escape_controls


@click.command(cls=StaffCommand)
@click.argument("student", required=False)
@click.argument("item", required=False)
@click.argument("part", required=False)
@click.option("--rubric", metavar="ID,ID", help='The lines that apply; "" if none does.')
@click.option("--points", type=float, metavar="N", help="For a part that has no rubric.")
@click.option("--comment", metavar="TEXT", help="For the student. Otherwise an earlier comment stays.")
def mark(
    student: str | None,
    item: str | None,
    part: str | None,
    rubric: str | None,
    points: float | None,
    comment: str | None,
) -> None:
    """Mark a written answer, a plot or code by hand.

    Alone, it lists what waits to be marked. With STUDENT ITEM PART and no option, it shows that answer
    and its rubric.
    """
    is_marking = (rubric, points, comment) != (None, None, None)
    if part is None and (item or is_marking):
        raise GradeError("Name the STUDENT, the ITEM and the PART; `grade mark` alone lists them.")
    course = open_staff_course()
    with existing_book(course) as book:
        require_used_lines(book, course)
        who = StudentIndex(book).find(student) if student else None
        if not (who and item and part):
            return _list_waiting(book, course, who)
        with book.transaction():
            marking = Marking(book, course, [who.id])
            answer = _answer(marking, who, item, part)
            if is_marking:
                marking.give([answer], _judgement(answer, rubric, points, comment), author())
        if not is_marking:
            return _show(marking, answer)
        score = _answer(Marking(book, course, [who.id]), who, item, part).score
        _say(f"{who}, {answer.question}: {format_score(score)} of {format_score(course.points(item)[part])}")
        for grade in standing(book, course, who.id, covering(course, [item])).values():
            _say(grade_line(course, grade))
    return None


def _judgement(
    answer: AnswerToMark, rubric: str | None, points: float | None, comment: str | None
) -> Judgement:
    earlier = answer.mark
    if comment is None:
        comment = earlier.comment if earlier else ""
    if earlier and rubric is None and points is None:
        return Judgement(earlier.lines if earlier.points is None else None, earlier.points, comment)
    return Judgement(None if rubric is None else rubric.replace(",", " ").split(), points, comment)


def _answer(marking: Marking, student: Student, item: str, part: str) -> AnswerToMark:
    parts = marking.course.hand_marked(item)
    if part not in parts:
        raise GradeError(f"No part `{part}` of {item} is marked by hand; {suggestion(part, parts)}")
    for question in marking.questions():
        if (question.item, question.part) == (item, part):
            return marking.answers(question)[-1]
    raise GradeError(
        f"{student} has no work on {item} that a mark would count for: it is missing, too late, not graded "
        "yet or overridden. `grade report --student ID` says which."
    )


def _list_waiting(book: Gradebook, course: Course, only: Student | None) -> None:
    students = [only.id] if only else None
    marking = Marking(book, course, students)
    names = {student.id: student.name for student in book.students()}
    if waiting := marking.waiting():
        rows = [
            [each.piece.student, each.question.item, each.question.part, names[each.piece.student]]
            for each in waiting
        ]
        order = marking.questions()
        rows = [
            row for _, row in sorted(zip((order.index(each.question) for each in waiting), rows, strict=True))
        ]
        print_table(["student", "item", "part", "name"], rows)
        _say(f"\nTo mark: {counted(len(waiting), 'answer')}. `grade mark STUDENT ITEM PART` shows one.")
    else:
        _say("Nothing waits to be marked.")
    if asked := sum(not each.replied for each in regrade_requests.queue(book, course, students)):
        _say(f"To answer on the site: {counted(asked, 'regrade request')}.")


def _show(marking: Marking, answer: AnswerToMark) -> None:
    course = marking.course
    question = answer.question
    content = content_of(marking.book, answer)
    most = format_score(course.points(question.item)[question.part])
    _section(f"{question}, out of {most}", prompt_of(course, question))
    pieces = [
        "(A figure: see it on the site, with `grade serve`.)" if block.kind == "image" else block.content
        for block in content.blocks
    ]
    _section("Answer", "\n\n".join(filter(None, [content.note, *pieces])) or "(Blank.)")
    if model := course.scheme(*question).model_answer:
        _section("Model answer", model)
    rubric = marking.marks.rubrics.of(question)
    chosen = answer.mark.lines if answer.mark else ()
    if rubric:
        rows = [["x" * (line.id in chosen), line.id, signed(line.points), line.text] for line in rubric]
        start = most if marking.marks.rubrics.starts_full(question) else 0
        print_table(["", "line", "points", f"from {start}"], rows)
    if (given := answer.mark) and not answer.waits:
        when = local_time(course, given.made.replace(second=0))
        _say(f"\nMarked {format_score(answer.score)} by {given.author}, {when}. {given.comment}".rstrip())
    else:
        _say(f"\nTo mark it, add {'--rubric ID,ID' if rubric else '--points N'}.")


def _section(heading: str, text: str) -> None:
    click.secho(escape_controls(heading), bold=True)
    _say("".join(f"  {line}\n" for line in text.splitlines()))


def _say(text: str) -> None:
    click.echo(escape_controls(text))
