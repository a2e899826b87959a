"""What a loaded script holds, as its sandbox reports it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, get_args

from grader.sandbox.problems import LoadProblem, ProblemKind

MAX_LINE = 10**9


@dataclass(frozen=True)
class Imports:
    """The packages that a submission imports, beyond the standard library and its own modules.

    They are read from its source before any of it runs.
    """

    packages: list[str] = field(default_factory=list)
    """All of them, by top-level name."""
    absent: dict[str, list[str]] = field(default_factory=dict)
    """Those that are not installed, each with the graded names that may need it."""


@dataclass(frozen=True)
class Outline:
    """What a loaded script holds. It was made before any input was sent, so a student may see it."""

    callables: dict[str, list[str] | None]
    """With the parameters of each function that the file itself defines."""
    variables: list[str]
    """Its other top-level names, but for modules."""
    unwritten: list[str]
    """Functions, classes and variables that are still as the stub has them."""
    unloadable: dict[str, LoadProblem]
    """Functions, classes and graded variables that have no value because their statement failed."""
    skipped_lines: list[LoadProblem]
    imports: Imports


def read_outline(fields: list[Any], imports: Imports) -> Outline | None:
    """The outline in a sandbox's message, or None if the message is not one. Student code may have made it."""
    if _types(fields) != [dict, list, list, dict, list]:
        return None
    callables, variables, unwritten, unloadable, skipped = fields
    signatures = [each for each in callables.values() if each is not None]
    name_lists = [list(callables), variables, unwritten, list(unloadable), *signatures]
    if not all(type(each) is list and _are_names(each) for each in name_lists):
        return None
    if not all(map(_is_problem, [*unloadable.values(), *skipped])):
        return None
    return Outline(
        callables,
        variables,
        unwritten,
        {name: LoadProblem(*each) for name, each in unloadable.items()},
        [LoadProblem(*each) for each in skipped],
        imports,
    )


def _is_problem(fields: Any) -> bool:
    if type(fields) is not tuple or _types(fields) != [str, str, int, str, tuple]:
        return False
    kind, _, line, _, needed_by = fields
    return kind in get_args(ProblemKind) and 0 <= line < MAX_LINE and _are_names(needed_by)


def _are_names(values: Any) -> bool:
    return all(type(each) is str for each in values)


def _types(values: Any) -> list[type]:
    return [type(each) for each in values]
