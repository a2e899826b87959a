"""What every kind of question is made of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from grader.course.arithmetic import read_number
from grader.course.yamlfile import FileModel, Invalid
from grader.text import one_line

FIGURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("this text is empty; write something here.")
    return text.strip()


def _plain_id(text: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.-]{0,79}", text):
        raise ValueError(f"`{text}` cannot be an id; start with a letter or digit, and use no spaces.")
    return text


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _fraction(value: Any) -> Any:
    if isinstance(value, str) and re.search("[/,]", value):
        return float(read_number(value))
    return value


# An editor's YAML takes `010` and `no` for a number and a boolean, so the schema allows those.
_SCALAR: dict[str, Any] = {"type": ["string", "number", "boolean"]}
Text = Annotated[str, AfterValidator(_not_blank), WithJsonSchema(_SCALAR)]
Id = Annotated[str, AfterValidator(_plain_id), WithJsonSchema(_SCALAR)]
Points = Annotated[
    float, Field(gt=0), BeforeValidator(_fraction), WithJsonSchema({"type": ["number", "string"]})
]
PointsOrNone = Annotated[
    float, Field(ge=0), BeforeValidator(_fraction), WithJsonSchema({"type": ["number", "string"]})
]
Texts = Annotated[
    list[Text],
    BeforeValidator(_as_list),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]


def refuse_repeats(texts: Sequence[str], *location: str) -> None:
    seen = set()
    for index, text in enumerate(map(one_line, texts)):
        if text in seen:
            raise Invalid(f"`{text}` appears twice; remove or change one.", *location, index)
        seen.add(text)


class Prose(FileModel):
    """Part of a quiz that holds running text, and is often written inside braces."""

    @model_validator(mode="before")
    @classmethod
    def _commas_are_quoted(cls, data: Any) -> Any:
        # In {text: red, green}, YAML takes `green` for a field with no value.
        if not isinstance(data, dict):
            return data
        for key, value in data.items():
            if value is None and key not in cls.model_fields and not get_close_matches(key, cls.model_fields):
                raise Invalid(f"`{key}` is not a field; inside braces, quote text that holds a comma.", key)
        return data


class Figure(Prose):
    """A picture that goes with a prompt."""

    file: str = Field(description="An image below quizzes/, such as figures/contours.png.")
    description: Text = Field(description="What it shows, for terminals and screen readers.")

    @field_validator("file")
    @classmethod
    def _is_an_image_nearby(cls, file: str) -> str:
        path = PurePosixPath(file)
        if re.search(r"^/|[\\:]", file) or ".." in path.parts or path.suffix.lower() not in FIGURE_SUFFIXES:
            raise ValueError(f"`{file}` is not an image below quizzes/; name one like figures/contours.png.")
        return path.as_posix()


class BaseQuestion(Prose):
    """The fields that every kind of question has."""

    id: Id = Field(description="Names the answer on a sheet; keep it once sheets are handed out.")
    points: Points = Field(1, description="What it is worth.")
    prompt: Text = Field(description="The question, in Markdown with $formulas$.")
    figure: Figure | None = Field(None, description="A picture to go with the prompt.")
    why: str = Field("", description="The explanation, which students see only in practice.")
    same_question: str = Field(
        "", description="Says that a new wording and key only correct the old. Grading gives the value."
    )

    def require_key(self) -> None:
        """Separate from validation, since the copy of a graded quiz in a workspace has no keys."""
        if getattr(self, "answer", None) in (None, []):
            raise Invalid("`answer` is missing; add it.")
