"""The model answers and rubrics of a master's hand-marked questions, for marking.yaml."""

from __future__ import annotations

import math
import re
from typing import Any

from grader.importing.installing import number
from grader.importing.masters.master import HandQuestion

_POINTS = re.compile(r"[(\[]?\s*(?P<points>\d+(?:\.\d+)?)\s*(?:points?|pts?|marks?)\b\s*[)\]]?", re.I)


def marking_of(question: HandQuestion) -> dict[str, Any]:
    marking: dict[str, Any] = {}
    if question.model_answer:
        marking["model_answer"] = question.model_answer
    if question.figure:
        marking["model_figure"] = f"{question.id}.png"
    if question.points:
        marking["rubric"] = _rubric(question)
    return marking


def _rubric(question: HandQuestion) -> list[dict[str, Any]]:
    """The scheme's own lines, if each has points and they add up. Otherwise two halves, for the author to reword."""
    items = []
    for line in question.model_answer.split("\n"):
        if found := _POINTS.search(line):
            text = " ".join(line.replace(found[0], " ").split()).strip("-*+:,. ")
            items.append((text.removeprefix("for "), float(found["points"])))
    if not (
        all(text and points for text, points in items)
        and math.isclose(sum(dict(items).values()), question.points)
    ):
        half = question.points / 2
        items = [("The main idea is right", half), ("It is complete, with no errors", half)]
    return [
        {"id": f"item{index}", "text": text, "points": number(points)}
        for index, (text, points) in enumerate(dict(items).items(), 1)
    ]
