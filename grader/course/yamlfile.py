"""YAML as people mean it, and errors that give file, line and fix.

Every scalar is read as text and converted by the field that receives it, so `no`, `010` and `1e-5`
stay what they look like.
"""

from __future__ import annotations

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from grader.course.yaml_traps import find_traps
from grader.errors import GradeError
from grader.text import decode, listed

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MAX_YAML_BYTES = 1024 * 1024
MAX_YAML_DEPTH = 32
MAX_YAML_VALUES = 100_000

Location = Sequence[str | int]
ModelT = TypeVar("ModelT", bound=BaseModel)

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Backslashes are hidden from the parser, which would read the `\t` of "$\theta$" as a tab.
_HIDDEN_BACKSLASH = "\ue000"
_BACKSLASHES = re.compile(r'\\\\|\\(?!["\r\n])')
_FORMULA = re.compile(r"(\$\$[^$]+\$\$|\$[^$]+\$(?!\d))")
# What a field must be, by pydantic's name for the fault.
_WANTED = {
    **dict.fromkeys(("bool_parsing", "bool_type"), "true or false"),
    **dict.fromkeys(("int_parsing", "int_type"), "a whole number"),
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), "a number like 0.5"),
    **dict.fromkeys(("decimal_parsing", "decimal_type"), "a number like 0.5"),
    "datetime_type": "a date and time like 2026-10-31 23:59",
    "greater_than": "greater than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "literal_error": "{expected}",
    "too_short": "at least {min_length} long",
    "too_long": "at most {max_length} long",
}


class Invalid(ValueError):
    """Raised by a validator to point at a place below the model that it validates."""

    def __init__(self, message: str, *location: str | int) -> None:
        super().__init__(message)
        self.location = location


class FileModel(BaseModel):
    """Part of a course file. A misspelt field is an error, and an empty one takes its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key not in known:
                raise Invalid(f"there is no field `{key}` here; {suggestion(str(key), known)}", key)
        return {key: value for key, value in data.items() if value is not None}


def suggestion(name: str, known: Sequence[str]) -> str:
    """`did you mean ...?`, or else the choices."""
    if close := difflib.get_close_matches(name.lower(), known, 1):
        return f"did you mean `{close[0]}`?"
    return f"use {listed((f'`{each}`' for each in known), 'or')}." if known else "there are none."


@dataclass(frozen=True)
class Document:
    """A parsed file that still knows the line of each value."""

    name: str
    data: Any
    """Nested dicts and lists of text, with None for an empty value."""
    root: yaml.Node | None
    text: str

    def line(self, location: Location) -> int:
        node = self.root
        line = node.start_mark.line if node else 0
        for step in location:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node = value
                        line = key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return int(line) + 1

    def error(self, location: Location, message: str) -> GradeError:
        return GradeError(f"{self.name}:{self.line(location)}: {message}")

    def validate(self, model: type[ModelT]) -> ModelT:
        """The file as a model. A GradeError names the first fault's line and its fix."""
        if self.root and (trap := next(find_traps(self.text, self.root), None)):
            raise GradeError(f"{self.name}:{trap.line}: {trap.message}")
        try:
            return model.model_validate({} if self.data is None else self.data)
        except ValidationError as error:
            raise self.error(*_explain(error.errors()[0])) from None


def read(path: Path) -> Document:
    try:
        return parse(path.read_bytes(), str(path))
    except OSError as error:
        raise GradeError(f"Cannot read {path}: {error.strerror}.") from None


def parse(content: bytes, name: str) -> Document:
    if len(content) > MAX_YAML_BYTES:
        raise GradeError(f"{name} is larger than the limit of {MAX_YAML_BYTES // 1024:,} KiB.")
    try:
        text = _BACKSLASHES.sub(lambda match: _HIDDEN_BACKSLASH * len(match[0]), decode(content))
        _check_depth(text, name)
        root = yaml.compose(text, _LOADER)
        data = _Builder(name).build(root, 0) if root else None
        return Document(name, data, root, text)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise GradeError(f"{name}:{line}: this is not UTF-8 text; save the file as UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        for mark, cause in {"```": "a Markdown fence", "\u00a0": "a non-breaking space"}.items():
            if mark in "".join(text.splitlines()[max(0, line - 2) : line]):
                raise GradeError(
                    f"{name}:{line}: there is {cause} at or just before this line; remove it."
                ) from None
        raise GradeError(
            f"{name}:{line}: this is not valid YAML ({error.problem}); indent with spaces, put a space "
            "after each colon, and quote text that holds a colon or a #, or starts with a symbol."
        ) from None
    except yaml.YAMLError:
        raise GradeError(f"{name} holds control characters; save it as plain text.") from None


def _check_depth(text: str, name: str) -> None:
    # Composing recurses in C, where deep nesting would crash the process.
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH:
            raise GradeError(f"{name} is nested more than {MAX_YAML_DEPTH} levels deep.")


class _Builder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.values = 0

    def build(self, node: yaml.Node, depth: int) -> Any:
        self.values += 1
        if self.values > MAX_YAML_VALUES or depth > MAX_YAML_DEPTH:
            raise GradeError(f"{self.name} expands to more than {MAX_YAML_VALUES:,} values.")
        if isinstance(node, yaml.ScalarNode):
            return _scalar(node)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(child, depth + 1) for child in node.value]
        mapping: dict[str, Any] = {}
        for key_node, value in node.value:
            key = self.build(key_node, depth + 1)
            place = f"{self.name}:{key_node.start_mark.line + 1}"
            if not isinstance(key, str):
                raise GradeError(f"{place}: a key must be plain text; quote text that starts with a brace.")
            if key in mapping:
                raise GradeError(f"{place}: `{key}` appears twice; remove or rename one.")
            mapping[key] = self.build(value, depth + 1)
        return mapping


def _scalar(node: yaml.ScalarNode) -> str | None:
    text: str = node.value.replace(_HIDDEN_BACKSLASH, "\\")
    if node.style != '"' or "\\" not in text:
        return text if text or node.style else None
    pieces = _FORMULA.split(text)
    pieces[::2] = map(_unescape, pieces[::2])
    # A formula whose backslashes all come in pairs was escaped by an author who knows YAML.
    pieces[1::2] = (
        formula if "\\" in formula.replace("\\\\", "") else formula.replace("\\\\", "\\")
        for formula in pieces[1::2]
    )
    return "".join(pieces)


def _unescape(text: str) -> str:
    escapes = r"\\(?:[\\nt/]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})"
    return re.sub(escapes, lambda match: yaml.load(f'"{match[0]}"', _LOADER), text)


def _explain(error: ErrorDetails) -> tuple[Location, str]:
    location = error["loc"]
    field = next((step for step in reversed(location) if isinstance(step, str)), "the file")
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, ValueError):
        return (*location, *getattr(cause, "location", ())), str(cause)
    if error["type"] == "missing":
        return location, f"`{field}` is missing; add it."
    if error["type"] in ("model_type", "dict_type", "model_attributes_type"):
        return location, f"`{field}` must hold `name: value` pairs."
    if error["type"] in ("list_type", "tuple_type"):
        return location, f"`{field}` must be a list, such as [a, b]."
    if error["type"] == "string_type":
        return location, f"`{field}` must be text; put quotes around it."
    found = f", not `{error['input']}`" if isinstance(error["input"], str) else ""
    if error["type"] not in _WANTED:
        return location, f"`{field}`: {error['msg']}{found}."
    wanted = _WANTED[error["type"]].format(**error.get("ctx", {}))
    return location, f"`{field}` must be {wanted}{found}."
