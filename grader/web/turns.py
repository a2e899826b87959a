"""Taking turns at what is not safe in several threads at once."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class InTurn:
    """A decorator. Of all the functions that one instance decorates, one call runs at a time."""

    def __init__(self) -> None:
        self._lock = threading.RLock()

    def __call__(self, function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def in_turn(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
            with self._lock:
                return function(*arguments, **options)

        return in_turn
