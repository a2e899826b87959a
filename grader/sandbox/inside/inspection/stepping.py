"""Counts the lines that student code runs, so that endless code is stopped alike on every machine."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from grader.sandbox.inside.runner import FILE_NAME

MAX_LENGTH = 20_000
MAX_BITS = 4000
MAX_NESTING = 30
MAX_ARRAY_SIZE = 200_000


class OutOfSteps(Exception):
    """The code ran more lines than it was given, or a value of its grew without end."""


class StepCounter:
    """While it is entered, each line of the student's file that runs is one step."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.steps = 0
        self.calls = 0
        """Of functions outside the student's file: a line of pandas makes hundreds, and one of numpy few."""
        self.line = 0
        self.lines: set[int] = set()
        self.ran_out = False

    def __enter__(self) -> StepCounter:
        self._earlier = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *exception: object) -> None:
        sys.settrace(self._earlier)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename == FILE_NAME:
            return self.on_event
        self.calls += 1
        return None

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        if event == "line":
            line = frame.f_lineno
            has_turned = line <= self.line
            self.line = line
            self.lines.add(line)
            self.steps += 1
            if self.steps > self.limit or (has_turned and _is_swollen(frame)):
                self.ran_out = True
                raise OutOfSteps
        return self.on_event


def _is_swollen(frame: FrameType) -> bool:
    """A list that doubles on each turn fills the memory long before the steps run out."""
    for value in frame.f_locals.values():
        kind = type(value)
        if kind is np.ndarray:
            if value.size > MAX_ARRAY_SIZE:
                return True
        elif kind is int:
            if value.bit_length() > MAX_BITS:
                return True
        elif kind in (list, tuple, str) and (len(value) > MAX_LENGTH or _holds_itself(value)):
            return True
    return False


def _holds_itself(value: Any) -> bool:
    """numpy never comes back from a list that has been appended to itself."""
    for _ in range(MAX_NESTING):
        if type(value) is not list or not value:
            return False
        value = value[-1]
    return True
