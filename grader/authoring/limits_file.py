"""Sets limits in the text of an exercise.yaml, and leaves every other character as its author typed it."""

from __future__ import annotations

import json
from collections.abc import Mapping

import yaml

from grader.course import yamlfile
from grader.errors import GradeError

_NAME = "exercise.yaml"


def with_limits(content: bytes, limits: Mapping[str, int]) -> bytes:
    """Raises ValueError if the file is laid out in a way that this cannot follow."""
    encoding = json.detect_encoding(content)
    text = content.decode(encoding)
    expected = yamlfile.parse(content, _NAME).data
    expected["limits"] = {**(expected.get("limits") or {}), **{name: str(limits[name]) for name in limits}}
    try:
        for name, value in limits.items():
            text = _with_limit(text, name, value)
        is_right = yamlfile.parse(text.encode(), _NAME).data == expected
    except (GradeError, yaml.YAMLError):
        is_right = False
    if not is_right:
        raise ValueError("its layout is unusual")
    return text.encode(encoding)


def _with_limit(text: str, name: str, value: int) -> str:
    # A backslash in a formula need not be a valid escape. Only positions matter here.
    root = yaml.compose(text.replace('\\"', "__").replace("\\", "_"), yaml.BaseLoader)
    assert isinstance(root, yaml.MappingNode)
    newline = "\r\n" if "\r\n" in text else "\n"
    entry = f"{name}: {value}"
    limits = _value_of(root, "limits")
    if limits is None and root.flow_style:
        return _with_first_entry(text, root, f"limits: {{{entry}}}", newline)
    if limits is None:
        indent = " " * root.start_mark.column
        if not text.endswith("\n"):
            text += newline
        return f"{text}{indent}limits:{newline}{indent}  {entry}{newline}"
    if not isinstance(limits, yaml.MappingNode):
        return _with_scalar(text, limits, f"{{{entry}}}")
    if (old := _value_of(limits, name)) is not None:
        return _with_scalar(text, old, str(value))
    return _with_first_entry(text, limits, entry, newline)


def _value_of(mapping: yaml.Node, name: str) -> yaml.Node | None:
    return next((value for key, value in mapping.value if key.value == name), None)


def _with_scalar(text: str, old: yaml.Node, new: str) -> str:
    start = old.start_mark.index
    end = old.end_mark.index
    if start == end:  # Nothing follows the colon.
        new = f" {new}"
    return text[:start] + new + text[end:]


def _with_first_entry(text: str, mapping: yaml.MappingNode, entry: str, newline: str) -> str:
    if mapping.flow_style:
        start = mapping.start_mark.index + 1
        comma = ", " if mapping.value else ""
        return text[:start] + entry + comma + text[start:]
    # Right below the mapping's own key, so that no comment is parted from the entry that it explains.
    first = mapping.value[0][0].start_mark
    lines = text[: first.index].splitlines(keepends=True)[: first.line]
    while not lines[-1].strip() or lines[-1].lstrip().startswith("#"):
        lines.pop()
    start = len("".join(lines))
    return text[:start] + " " * int(first.column) + entry + newline + text[start:]
