"""Quizzes written in a few lines, and sheets graded against them."""

from grader.course.course import Course
from grader.quiz.marking import grade_sheet
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import write_sheet
from grader.submission import Submission
from tests.support import write_files

EVERY_KIND = """\
title: Every kind
questions:
  - id: rent
    kind: choice
    prompt: Predicting rent is ...
    options:
      - {text: clustering, why: SECRET no groups}
      - {text: regression, correct: true, why: SECRET an amount}
      - {text: classification, why: SECRET no classes}
  - id: labelled
    kind: multi
    points: 2
    prompt: Which need labels?
    options:
      - {text: spam filters, correct: true}
      - {text: news groups}
      - {text: house prices, correct: true}
      - {text: market segments}
  - {id: convex, kind: boolean, prompt: Is it convex?, answer: true, why: SECRET a bowl}
  - id: tep
    kind: match
    points: 3
    prompt: Match them.
    pairs:
      - {left: task, right: playing}
      - {left: experience, right: past games}
      - {left: performance, right: wins}
    options: [{text: rules}]
  - {id: half, kind: numeric, prompt: "What is $g(0)$?", answer: 0.5, tolerance: 0.01}
  - {id: name, kind: text, prompt: Name the curve., answer: [sigmoid, logistic function]}
"""
DRAWN = """\
  - id: drawn
    points: 2
    pool:
      - id: product
        kind: numeric
        prompt: What is {{a}} times {{b}}?
        parameters: {a: {from: 3, to: 40}, b: [7, 11, 13]}
        answer: a * b
        why: SECRET multiply
        mistakes: [{id: adds, answer: a + b, hint: "SECRET not {{a}} plus {{b}}"}]
      - {id: sky, kind: boolean, prompt: Is the sky green?, answer: false}
"""
FIXED = "shuffle: false\n" + EVERY_KIND
GRADED = EVERY_KIND + DRAWN
PRACTICE = "practice: true\n" + GRADED


def course_with(root, quiz, seed="81723"):
    """A course whose one quiz is `q`. Call it again to edit the quiz."""
    return Course(write_files(root, {"course.yaml": f"title: T\nseed: {seed}\n", "quizzes/q.yaml": quiz}))


def one_question(fields):
    return f"title: T\nshuffle: false\npractice: true\nquestions:\n  - {{id: x, prompt: P, {fields}}}\n"


def graded(course, sheet, student="ada", quiz_id="q", **about):
    content = sheet if isinstance(sheet, bytes) else sheet.encode()
    return grade_sheet(course, quiz_id, Submission(student, **about), f"{quiz_id}.answers.yaml", content)


def parts(item):
    return {part.id: part for part in item.parts}


def filled(course, student="ada", quiz_id="q", **changes):
    """The student's sheet with every answer right, but for the changes."""
    paper = draw_paper(course, quiz_id, student)
    return write_sheet(paper, {asked.id: asked.right_answer() for asked in paper.questions} | changes)


def letter(course, question_id, text, student="ada"):
    asked = next(each for each in draw_paper(course, "q", student).questions if each.id == question_id)
    return next(letter for letter, option in asked.options.items() if option == text)
