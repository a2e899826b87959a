"""Functions that run in the grader, such as stand-ins. A call costs as much as a thousand lines, so few are made."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np


class Callback:
    """Remembers the function's answers, since most edits leave its arguments as they were."""

    def __init__(self, function: Callable[..., Any], on_call: Callable[[], None]) -> None:
        self._function = function
        self._on_call = on_call
        self._answers: dict[Hashable, Any] = {}

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        tracer = sys.gettrace()
        sys.settrace(None)  # The link's own calls are not the code's work.
        try:
            return self._answer(args, kwargs)
        finally:
            sys.settrace(tracer)

    def _answer(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        key = _key((args, kwargs))
        if key is not None and key in self._answers:
            answer = self._answers[key]
            if isinstance(answer, Exception):
                raise answer.with_traceback(None)
            return copy.deepcopy(answer)
        self._on_call()
        if key is None:
            return self._function(*args, **kwargs)
        # Whatever both sides still hold is compared on every message, so they get only copies.
        own_args, own_kwargs = copy.deepcopy((args, kwargs))
        try:
            answer = self._function(*own_args, **own_kwargs)
        except Exception as error:
            self._answers[key] = ValueError(str(error))
            raise self._answers[key] from None
        if _key((own_args, own_kwargs)) != key:  # It works on its arguments, so it needs the real ones.
            return self._function(*args, **kwargs)
        if _key(answer) is None:
            return answer
        self._answers[key] = copy.deepcopy(answer)
        return copy.deepcopy(answer)


def _key(value: Any, depth: int = 0) -> Hashable | None:
    """Equal for equal plain data; None for anything else."""
    if type(value) is np.ndarray and value.dtype.kind in "biuf":
        return value.dtype.str, value.shape, value.tobytes()
    if value is None or isinstance(value, (int, float, str, np.number, np.bool_)):
        return repr(value)
    if type(value) in (list, tuple, dict) and depth < 5:
        members = [_key(each, depth + 1) for each in (value.items() if type(value) is dict else value)]
        return None if None in members else (type(value), *members)
    return None
