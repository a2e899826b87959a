"""`grade quiz`."""

from __future__ import annotations

import shutil
import sys
import textwrap
from pathlib import Path
from typing import Any

import click

from grader.cli.common import open_course
from grader.course.course import Course
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.scoring import QuestionScore, mark
from grader.quiz.sheets import sheet_name
from grader.quiz.sitting import TerminalQuiz, begin
from grader.render.formulas import terminal_text
from grader.results import format_score, total
from grader.text import counted, escape_controls

MAX_WIDTH = 100


@click.command()
@click.argument("quiz_id", metavar="ID")
@click.option("--student", metavar="ID", help="Whose paper to draw, outside a workspace.")
@click.option("--again", is_flag=True, help="Start a practice quiz afresh, even if it is half done.")
def quiz(quiz_id: str, student: str | None, again: bool) -> None:
    """Take a quiz in the terminal.

    Each answer is saved at once to ID.answers.yaml: in a workspace's quizzes folder, or else in the
    current one. A practice quiz explains as it goes, and is drawn afresh once you have finished it.
    """
    course = open_course()
    if quiz_id not in course.quiz_ids:
        raise GradeError(f"There is no quiz `{quiz_id}`; {suggestion(quiz_id, course.quiz_ids)}")
    folder = Path.cwd()
    if workspace := course.settings.workspace:
        if student and student != workspace.student:
            raise GradeError(f"This workspace was not made for `{student}`; leave out --student.")
        folder = course.root / "quizzes"
        student = workspace.student
    sitting = begin(course, quiz_id, student, folder / sheet_name(quiz_id), again)
    _introduce(sitting)
    try:
        for number, asked in enumerate(sitting.paper.questions, 1):
            if not (sitting.paper.practice and sitting.given(asked)):
                _show(course, asked, f"{number}/{len(sitting.paper.questions)}")
                _take_answer(sitting, asked)
    except (EOFError, KeyboardInterrupt):
        click.echo()
        if not sitting.is_complete:
            _say(f"\nStopped. Run `grade quiz {quiz_id}` to carry on.")
            _summarize(sitting)
            return
    if kept := sitting.finish():
        _say(f"\nYour earlier sheet is kept as {_near(kept)}.")
    _summarize(sitting, with_score=sitting.paper.practice)


def _introduce(sitting: TerminalQuiz) -> None:
    paper = sitting.paper
    _say(terminal_text(paper.title), bold=True)
    if paper.intro:
        _say(terminal_text(paper.intro))
    how = "Practice: each answer is explained." if paper.practice else "Graded: nothing is marked here."
    _say(f"{counted(len(paper.questions), 'question')}. {how} Enter skips, Ctrl-C stops.")
    if sitting.answers:
        _say(f"Carrying on, with {counted(len(sitting.answers), 'answer')} already given.")
    if sitting.is_retake:
        _say("This is a new attempt. It replaces your sheet when you reach the end.")


def _show(course: Course, asked: DrawnQuestion, place: str) -> None:
    click.echo()
    worth = "" if asked.points == 1 else f" ({format_score(asked.points)} points)"
    _say(terminal_text(asked.prompt) + worth, f"{place}  ", bold=True)
    if asked.figure:
        _say(terminal_text(asked.figure.description), "  Figure: ")
        click.echo(" " * 10 + escape_controls(_near(course.root / "quizzes" / asked.figure.file)))
    for number, item in enumerate(asked.items, 1):
        _say(terminal_text(item), f"  {number}. ")
    for letter, option in asked.options.items():
        _say(terminal_text(option), f"  {letter}) ")
    _say(asked.instruction, "  ", dim=True)


def _take_answer(sitting: TerminalQuiz, asked: DrawnQuestion) -> None:
    if earlier := [each or "?" for each in sitting.given(asked)]:
        _say(f"Enter keeps your answer: {', '.join(earlier)}", "  ", dim=True)
    read = _read_essay if asked.kind == "essay" else _read_line
    while typed := read():
        try:
            given = read_answer(asked, typed)
        except UnreadableAnswer as error:
            _say(str(error), "  ", fg="yellow")
            continue
        if given:
            sitting.record(asked.id, asked.as_answer(given))
            if sitting.paper.practice:
                _explain(mark(asked, sitting.answers[asked.id]))
        return


def _read_line() -> str:
    typed = input("> ").strip()
    if not sys.stdin.isatty():
        click.echo(escape_controls(typed, 200))
    return typed


def _read_essay() -> str:
    _say("End with a line that has only a full stop. For a long answer, edit the sheet.", "  ", dim=True)
    lines: list[str] = []
    try:
        while (line := input("> ")).strip() != "." and (lines or line.strip()):
            lines.append(line)
    except (EOFError, KeyboardInterrupt):
        if not lines:  # Otherwise, what is typed so far is saved.
            raise
    return "\n".join(lines)


def _explain(result: QuestionScore) -> None:
    if result.verdict == "passed":
        _say("Right.", "  ", fg="green", bold=True)
    elif result.share:
        _say(f"Partly right: {result.share:.0%}.", "  ", fg="yellow", bold=True)
    else:
        _say("Not right.", "  ", fg="red", bold=True)
    for line in terminal_text(result.feedback()).splitlines():
        _say(line, "  ")


def _summarize(sitting: TerminalQuiz, with_score: bool = False) -> None:
    questions = sitting.paper.questions
    click.echo()
    if with_score:
        score = total(asked.points * mark(asked, sitting.answers.get(asked.id)).share for asked in questions)
        most = total(asked.points for asked in questions)
        _say(f"Score: {format_score(score)} of {format_score(most)}.", bold=True)
    answered = sum(bool(sitting.given(asked)) for asked in questions)
    where = f", saved in {_near(sitting.path)}" if sitting.answers else ""
    click.echo(escape_controls(f"{answered} of {len(questions)} answered{where}."))


def _near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _say(text: str, label: str = "", **style: Any) -> None:
    width = min(shutil.get_terminal_size().columns - 1, MAX_WIDTH)
    for paragraph in escape_controls(text).split("\n"):
        for line in textwrap.wrap(paragraph, max(width - len(label), 20), break_on_hyphens=False) or [""]:
            click.secho((label + line).rstrip(), **style)
            label = " " * len(label)
