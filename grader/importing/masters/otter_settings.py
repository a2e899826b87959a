"""The YAML in an otter master: for the assignment, for a question and for a test."""

from __future__ import annotations

import difflib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from grader.importing.masters.master import BadMaster, Master
from grader.text import decode, listed

Points = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _Settings(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class Seed(_Settings):
    """A variable that has one value for students, and another in grading."""

    variable: str | None = Field(None, pattern=r"^[^\W\d]\w*$")
    autograder_value: int | None = None
    student_value: int | None = None


class Generate(_Settings):
    """How otter's own autograder is made."""

    seed: int | None = None
    seed_variable: str | None = Field(None, pattern=r"^[^\W\d]\w*$")


class Tests(_Settings):
    """The form of the tests."""

    ok_format: bool = True


class AssignmentSettings(_Settings):
    """What follows `# ASSIGNMENT CONFIG`."""

    files: list[str] | None = None
    student_files: list[str] | None = None
    autograder_files: list[str] | None = None
    seed: Seed | None = None
    generate: Generate | bool | None = None
    tests: Tests | None = None
    show_question_points: bool = False
    strip_solutions_from_all_cells: bool = False
    config_file: str | None = None


class QuestionSettings(_Settings):
    """What follows `# BEGIN QUESTION`."""

    name: str = Field(pattern=r"^\w[\w.-]*$")
    points: Points | list[Points | None] | dict[str, Points] | None = None
    manual: bool = False
    all_or_nothing: bool = False
    check_cell: bool = True
    export: bool = False


class CaseSettings(_Settings):
    """What follows `# BEGIN TEST CONFIG`."""

    hidden: bool = False
    points: Points | None = None
    name: str | None = None
    success_message: str | None = None
    failure_message: str | None = None


_T = TypeVar("_T", bound=_Settings)


def read_assignment(text: str, cell: int, folder: Path, master: Master) -> AssignmentSettings:
    """The notebook's settings, over those of its `config_file`."""
    given = _mapping(text, cell)
    if name := given.get("config_file"):
        given = {**_mapping(decode((folder / str(name)).read_bytes()), cell), **given}
    settings = _validated(AssignmentSettings, given, cell)
    unused = list(settings.model_extra or {})
    if isinstance(settings.generate, Generate):
        unused += [f"generate.{key}" for key in settings.generate.model_extra or {}]
    _remark_on(unused, cell, master)
    return settings


def read_settings(model: type[_T], text: str, cell: int, master: Master) -> _T:
    """A question's or a test's settings. A key that is nearly a known one is refused: it may be `hidden`."""
    settings = _validated(model, _mapping(text, cell), cell)
    for key in settings.model_extra or {}:
        for meant in difflib.get_close_matches(key.lower(), model.model_fields, 1, 0.75):
            raise BadMaster(cell, f"`{key}` is not a setting; did you mean `{meant}`?")
    _remark_on(list(settings.model_extra or {}), cell, master)
    return settings


def _mapping(text: str, cell: int) -> dict[str, Any]:
    try:
        given = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise BadMaster(
            cell, f"its settings are not valid YAML ({getattr(error, 'problem', error)})."
        ) from None
    if not isinstance(given, dict):
        raise BadMaster(cell, "its settings must be lines such as `name: q1`, with a space after the colon.")
    return {str(key): value for key, value in given.items()}


def _validated(model: type[_T], given: dict[str, Any], cell: int) -> _T:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadMaster(cell, f"the setting `{first['loc'][0]}` is not valid: {first['msg']}.") from None


def _remark_on(unused: list[str], cell: int, master: Master) -> None:
    if unused:
        master.remark(cell, f"These settings have no use here: {listed([f'`{key}`' for key in unused])}.")
