"""An exercise's `ban` and `require`."""

from __future__ import annotations

from collections.abc import Collection

from grader.course.exercises import ExerciseFile
from grader.feedback.finding import Finding

Usage = dict[str, dict[str, int]]


def violation(
    spec: ExerciseFile, part: str, usage: Usage | None, stand_ins: Collection[str] = ()
) -> Finding | None:
    """The first rule that the part breaks, when the reference replaces the parts in `stand_ins`."""
    if usage is None:
        return None
    function = spec.function(part)
    used = _reached(usage, function, set(map(spec.function, stand_ins)))
    for rule in [*spec.ban, *spec.parts[part].ban]:
        for name, line in used.items():
            if _covers(rule, name):
                return Finding(
                    ("auto_banned",), f"`{function}` may not use `{rule}` in this exercise.", line=line
                )
    for rule in [*spec.require, *spec.parts[part].require]:
        if not any(_covers(rule, name) for name in _reached(usage, function, set())):
            return Finding(("auto_required",), f"`{function}` must use `{rule}` in this exercise.")
    return None


def _reached(usage: Usage, function: str, passed_over: set[str]) -> dict[str, int]:
    used = dict(usage.get(function, {}))
    for name in list(used):
        if name.startswith("@") and name[1:] not in passed_over:
            used = {**_reached(usage, name[1:], passed_over | {function, name[1:]}), **used}
    return used


def _covers(rule: str, name: str) -> bool:
    if rule.startswith("np."):
        rule = "numpy." + rule.removeprefix("np.")
    name = name.removeprefix("@")
    return name == rule or name.startswith(rule + ".")
