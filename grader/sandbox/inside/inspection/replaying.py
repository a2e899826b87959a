"""Makes a sequence of calls on an object of the student's class, in the grader or in the sandbox."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

CONSTRUCTOR = "__init__"
OPERATIONS: dict[str, Callable[..., Any]] = {
    "__len__": len,
    "__str__": str,
    "__call__": lambda target, *args, **kwargs: target(*args, **kwargs),
    "__getitem__": lambda target, key: target[key],
}


def make_calls(target: Any, calls: list[tuple[Any, ...]], method: Callable[[Any, str], Any] = getattr) -> Any:
    """Make an object and use it. The result is that of the last call."""
    made = result = None
    for name, args, kwargs in calls:
        if name == CONSTRUCTOR:
            made = target(*args, **kwargs)
        elif args is None:
            result = getattr(made, name)
        elif name in OPERATIONS:
            result = OPERATIONS[name](made, *args, **kwargs)
        else:
            result = method(made, name)(*args, **kwargs)
    return result
