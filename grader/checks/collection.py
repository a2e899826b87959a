"""A suite's file, imported by pytest with some code under test behind the exercise's module."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from grader.checks.check import Check
from grader.checks.declarations import importable
from grader.checks.folders import OwnModules
from grader.checks.importing import ExerciseModule, link_of
from grader.checks.pytest_adapter import Collector
from grader.checks.under_test import CodeUnderTest
from grader.course.course import Exercise
from grader.course.yamlfile import suggestion
from grader.errors import GradeError


class Collection:
    """One import of a suite."""

    def __init__(self, exercise: Exercise, path: Path, module: ExerciseModule) -> None:
        self.exercise = exercise
        self.path = path
        self.module = module
        self.helpers = OwnModules(exercise, path.parent)
        self.items: dict[tuple[str, int], pytest.Function] = {}
        """By each check's position."""

    @contextmanager
    def serving(self, subject: CodeUnderTest) -> Iterator[None]:
        """Meanwhile the suite's imports reach this code."""
        link = link_of(self.module)
        link.subject = subject
        try:
            with importable(self.exercise.id, self.module), self.helpers.in_place():
                yield
        finally:
            link.subject = None

    def collect(self, collector: Collector | None, root: Path) -> None:
        """Call this while `serving`. Without a collector a new one is made, which imports conftest.py again."""
        link = link_of(self.module)
        link.is_collecting = True
        try:
            self.collector = collector or Collector(root)
            items = self.collector.collect(self.path)
        finally:
            link.is_collecting = False
        seen: Counter[str] = Counter()
        for item in items:
            function = item.nodeid.partition("::")[2].partition("[")[0]
            self.items[function, seen[function]] = item
            seen[function] += 1
        if items and items[0].module.__name__ in sys.modules:
            self.helpers.modules[items[0].module.__name__] = items[0].module

    def describe(self, position: tuple[str, int]) -> Check:
        item = self.items[position]
        check_id = item.nodeid.partition("::")[2]
        part, weight = self._part_and_weight(item, check_id)
        written = (item.function.__doc__ or "").strip().split("\n\n")[0]
        name = item.originalname.removeprefix("test").replace("_", " ").strip()
        return Check(check_id, " ".join(written.split()) or name, part, weight, position)

    def _part_and_weight(self, item: pytest.Function, check_id: str) -> tuple[str, float]:
        """The part is empty where only running the check can tell."""
        parts = list(self.exercise.spec.parts)
        mark = item.get_closest_marker("part")
        given = {**dict(zip(("name", "weight"), mark.args, strict=False)), **mark.kwargs} if mark else {}
        part = given.get("name", parts[0] if len(parts) == 1 else "")
        weight = given.get("weight", 1)
        if part and part not in parts:
            raise GradeError(
                f"{self.path}: {check_id} names no part of the exercise; {suggestion(str(part), parts)}"
            )
        if set(given) - {"name", "weight"} or not isinstance(weight, (int, float)) or not 0 <= weight < 1e9:
            raise GradeError(f'{self.path}: write the mark of {check_id} like part("name", weight=2).')
        return part, weight
