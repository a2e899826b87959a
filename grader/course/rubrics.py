"""How staff mark an answer by hand: solutions/<id>/marking.yaml, and the same fields in an essay question."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from pydantic import Field, RootModel, field_validator

from grader.course.question_fields import Id, Prose, Text, refuse_repeats

MODEL_FIGURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


class RubricLine(Prose):
    """Something that a marker can find in an answer, and what it is worth."""

    id: Id = Field(description="Marks are stored by this; keep it once marking has begun.")
    text: Text = Field(description="What the marker chooses, and the student reads.")
    points: float = Field(description="Added to the mark; negative for a deduction.")


class MarkScheme(Prose):
    """What only markers see of a part, until its marks are released."""

    rubric: list[RubricLine] = Field([], description="Without one, the marker gives points and a comment.")
    model_answer: str = Field("", description="Shown to markers, in Markdown with $formulas$.")

    @field_validator("rubric")
    @classmethod
    def _distinct_ids(cls, rubric: list[RubricLine]) -> list[RubricLine]:
        refuse_repeats([line.id for line in rubric])
        return rubric


class PartScheme(MarkScheme):
    """One entry of marking.yaml."""

    model_figure: str = Field("", description="A PNG or JPEG file in the folder marking/, shown to markers.")

    @field_validator("model_figure")
    @classmethod
    def _is_an_image_nearby(cls, name: str) -> str:
        path = PurePosixPath(name)
        if path.name != name or "\\" in name or path.suffix.lower() not in MODEL_FIGURE_TYPES:
            raise ValueError(f"`{name}` is not a PNG or JPEG file in marking/; name one like curve.png.")
        return name


class MarkingFile(RootModel[dict[str, PartScheme]]):
    """All of marking.yaml, by part."""


def starts_full(rubric: Sequence[RubricLine]) -> bool:
    """Whether the rubric only deducts. A line worth nothing, such as `Correct`, does not change that."""
    return any(line.points < 0 for line in rubric) and all(line.points <= 0 for line in rubric)


def rubric_score(
    rubric: Sequence[RubricLine], chosen: Collection[str], most: float, from_full: bool
) -> float:
    """What the chosen lines come to, between zero and `most`."""
    start = most if from_full else 0
    score = math.fsum([start, *(line.points for line in rubric if line.id in chosen)])
    return max(0, min(most, score))
