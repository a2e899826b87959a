"""A small course with a notebook and a quiz that are partly marked by hand."""

import base64
import json

from tests.support import write_files

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
STUB = "def double(x):\n    raise NotImplementedError\n"
SOLVED = "def double(x):\n    return 2 * x\n"
PLACEHOLDER = "_Type your answer here._"


def cell(kind, name, source, part=None, outputs=()):
    made = {"cell_type": kind, "id": name, "source": source, "metadata": {}}
    if part:
        made["metadata"]["tags"] = [f"answer:{part}"]
    if kind == "code":
        made.update(outputs=list(outputs), execution_count=None)
    return made


def figure(png=PNG):
    return {
        "output_type": "display_data",
        "data": {"image/png": png, "text/plain": "<Figure>"},
        "metadata": {},
    }


def cells(code=STUB, why=PLACEHOLDER, plot=None, remedy=PLACEHOLDER):
    drawing = "plot(losses)" if plot else "# Draw it here."
    return [
        cell("markdown", "intro", "Write `double`, which gives twice its argument."),
        cell("code", "code", code),
        cell("markdown", "ask-why", "Why does the loss rise with a large step?"),
        cell("markdown", "why", why, "why"),
        cell("markdown", "ask-curve", "Plot the loss against the step number."),
        cell("code", "curve", drawing, "curve", [figure(plot)] if plot else []),
        cell("markdown", "ask-remedy", "What would you change to make it converge?"),
        cell("markdown", "remedy", remedy, "remedy"),
        cell("markdown", "end", "Save this notebook and hand it in."),
    ]


def notebook(some_cells):
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": some_cells}).encode()


EXERCISE = """\
title: Steps
parts:
  why: {by_hand: text, points: 3, prompt: 'Why does the loss $J$ rise?'}
  double: {points: 2}
  curve: {by_hand: plot, points: 2, prompt: Plot the loss.}
  remedy: {by_hand: text, points: 1}
"""
MARKING = """\
why:
  model_answer: The step overshoots the minimum.
  rubric:
    - {id: overshoot, text: Names overshooting, points: 2}
    - {id: rate, text: Blames the learning rate, points: 1}
    - {id: extra, text: Gives the bound, points: 1}
curve:
  model_figure: curve.png
  rubric:
    - {id: axes, text: No axis labels, points: -0.5}
    - {id: wrong, text: Not the loss, points: -2}
"""
QUIZ = """\
title: Ideas
shuffle: false
questions:
  - id: bias
    kind: essay
    points: 4
    prompt: Explain the trade-off.
    model_answer: Simple models miss the pattern.
    rubric:
      - {id: both, text: Names both errors, points: 4}
  - {id: sure, kind: boolean, prompt: Is it real?, answer: true}
"""
COURSE = """\
title: Marked
seed: 4f1c2a9e8b7d6c5f4f1c2a9e8b7d6c5f
timezone: UTC
assignments:
  hw1: {items: [steps], TERMS}
  hw2: {items: [ideas], TERMS}
"""
HIDDEN = '''\
def test_double(student):
    """It doubles."""
    assert student.double(4) == 8
    assert student.double(-1) == -2
'''


def set_terms(root, terms):
    (root / "course.yaml").write_text(COURSE.replace("TERMS", terms))


def marked_course(root, terms="due: 2026-10-31 20:00", changes=None):
    files = {
        "exercises/steps/exercise.yaml": EXERCISE,
        "exercises/steps/README.md": "# Steps\n",
        "exercises/steps/steps.py": STUB,
        "exercises/steps/steps.ipynb": notebook(cells()).decode(),
        "solutions/steps/steps.py": SOLVED,
        "solutions/steps/test_hidden.py": HIDDEN,
        "solutions/steps/marking.yaml": MARKING,
        "quizzes/ideas.yaml": QUIZ,
    }
    write_files(root, files | (changes or {}))
    set_terms(root, terms)
    (root / "solutions/steps/marking").mkdir(exist_ok=True)
    (root / "solutions/steps/marking/curve.png").write_bytes(base64.b64decode(PNG))
    return root
