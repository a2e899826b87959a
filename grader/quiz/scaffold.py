"""The file that `grade new quiz` starts with."""

import sys

import yaml

_QUESTIONS = """\
practice: false    # true gives students the keys and explanations
questions:
  - id: rent
    kind: choice   # also: multi, boolean, match, numeric, text
    prompt: Predicting next month's rent is ...
    options:       # shuffled for each student
      - {text: regression, correct: true, why: Rent is a continuous amount.}
      - {text: classification, why: There is no fixed set of classes.}

  - id: mean
    kind: numeric
    points: 2
    prompt: What is the mean of {{a}} and {{b}}?
    parameters:    # drawn for each student
      a: [2, 4, 6]
      b: {from: 7, to: 15}
    answer: (a + b) / 2
    tolerance: 0.01
    mistakes:
      - {id: sum_only, answer: a + b, hint: That is their sum. Divide by how many there are.}
"""


def quiz_template(title: str) -> str:
    return yaml.safe_dump({"title": title}, allow_unicode=True, width=sys.maxsize) + _QUESTIONS
