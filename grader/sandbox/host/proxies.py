"""Objects and exceptions that live in a sandbox, as a check sees them."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import numpy as np

Request = Callable[[Any, tuple[Any, ...], dict[str, Any]], Any]


class RemoteError(Exception):
    """Mixed into every exception that came from the sandbox."""

    kind: str
    message: str
    line: int

    def __str__(self) -> str:
        return self.message


def remote_error(error: BaseException | None) -> RemoteError | None:
    """What the sandbox said of an exception, if the student's code raised it."""
    return error if isinstance(error, RemoteError) else None


def rebuild(lineage: list[str], message: str, line: int, extra: Mapping[str, type[Exception]]) -> RemoteError:
    """An exception of the nearest class that the grader has too, so that `pytest.raises` works."""
    known = {**vars(builtins), "LinAlgError": np.linalg.LinAlgError, **extra}
    bases = (known.get(name) for name in lineage if not name.endswith("Group"))
    base = next((each for each in bases if isinstance(each, type) and issubclass(each, Exception)), Exception)
    kind: Any = RemoteError if base is Exception else type(base.__name__, (RemoteError, base), {})
    error: RemoteError = kind.__new__(kind)
    error.args = (message,)
    error.kind, error.message, error.line = lineage[0], message, line
    return error


def _remote(operation: str) -> Callable[..., Any]:
    return lambda self, *args: self._request(f"@{operation}", (self, *args), {})


def _between_handles(operation: str) -> Callable[..., Any]:
    # Never with a plain value: `abs(result - expected)` would let the object choose its own distance.
    remote = _remote(operation)
    return lambda self, other: remote(self, other) if isinstance(other, RemoteObject) else NotImplemented


class RemoteObject:
    """An object that stays in the sandbox. It never equals a plain value."""

    _request: Request
    _number: int
    _type_name: str

    def __init__(self, request: Request, number: int, type_name: str) -> None:
        vars(self).update(_request=request, _number=number, _type_name=type_name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # numpy would follow a forged __array_interface__ into our memory.
            raise AttributeError(name)
        return self._request("@getattr", (self, name), {})

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._request(self, args, kwargs)

    def __array__(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError(f"the result is a {self._type_name}, not numbers")

    def __instancecheck__(self, instance: object) -> bool:
        return (
            isinstance(instance, RemoteObject) and self._request("@isinstance", (instance, self), {}) is True
        )

    def __deepcopy__(self, memo: object) -> RemoteObject:
        return self

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return f"<{self._type_name} object>"

    __setattr__ = _remote("setattr")
    __len__ = _remote("len")
    __iter__ = _remote("iter")
    __next__ = _remote("next")
    __str__ = _remote("str")
    __bool__ = _remote("bool")
    __getitem__ = _remote("getitem")
    __setitem__ = _remote("setitem")
    __eq__ = _between_handles("eq")
    __lt__ = _between_handles("lt")
    __add__ = _between_handles("add")
    __sub__ = _between_handles("sub")
    __mul__ = _between_handles("mul")


def type_name(value: object) -> str:
    return value._type_name if isinstance(value, RemoteObject) else type(value).__name__
