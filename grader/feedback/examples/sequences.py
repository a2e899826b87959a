"""The calls that are made on an object of a class: noting them down, making them again, and showing them."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial, wraps
from typing import Any, NamedTuple

from grader.checks.under_test import copied
from grader.sandbox.inside.inspection.replaying import CONSTRUCTOR, OPERATIONS, make_calls


class MethodCall(NamedTuple):
    """One use of an object. The names are those of the course's class."""

    name: str
    args: tuple[Any, ...] | None
    """None where an attribute is read."""
    kwargs: dict[str, Any]


def replay(target: Any, calls: list[tuple[Any, ...]]) -> Any:
    """The `call=` of a class's made-up inputs."""
    return make_calls(target, calls, Transcript._method if isinstance(target, Transcript) else getattr)


class CallLog:
    """Notes what the checks do with each object of one of the course's own classes."""

    def __init__(self, original: type) -> None:
        self.histories: dict[int, list[tuple[MethodCall, Any]]] = {}
        """For each object, its calls with their results, up to the first that cannot be made again."""
        self._kept: list[object] = []
        self._ended: set[int] = set()
        self._depth = 0
        members: dict[str, Any] = {
            name: self._noting(name, method)
            for name, method in inspect.getmembers(original, inspect.isfunction)
            if not isinstance(inspect.getattr_static(original, name), staticmethod) and name != "__new__"
        }
        members[CONSTRUCTOR] = self._noting(CONSTRUCTOR, original.__init__)  # type: ignore[misc]
        members["__getattribute__"] = lambda made, name: self._read(original, made, name)
        self.noted_class = type(original.__name__, (original,), members)

    def _noting(self, name: str, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def noted(made: object, *args: Any, **kwargs: Any) -> Any:
            if self._depth:
                return method(made, *args, **kwargs)
            call = MethodCall(name, copied(args), copied(kwargs))
            return self._note(made, call, partial(method, made, *args, **kwargs))

        return noted

    def _read(self, original: Any, made: object, name: str) -> Any:
        read = partial(original.__getattribute__, made, name)
        if self._depth or name.startswith("_") or inspect.isroutine(getattr(original, name, None)):
            return read()
        return self._note(made, MethodCall(name, None, {}), read)

    def _note(self, made: object, call: MethodCall, carry_out: Callable[[], Any]) -> Any:
        self._kept.append(made)  # So that its id stays its own.
        self._depth += 1
        try:
            result = carry_out()
        except BaseException:
            self._ended.add(id(made))
            raise
        finally:
            self._depth -= 1
        if call.name.startswith("_") and call.name not in (CONSTRUCTOR, *OPERATIONS):
            self._ended.add(id(made))
        if id(made) not in self._ended:
            self.histories.setdefault(id(made), []).append((call, None if result is made else copied(result)))
        return result


class Transcript:
    """Stands in for a class, and writes down what is done with it as a student would type it."""

    def __init__(self, target: Any, text: str, lines: list[str], show: Callable[[Any], str]) -> None:
        vars(self).update(_target=target, _text=text, _lines=lines, _show=show)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        shown = [*map(self._show, args), *(f"{name}={self._show(each)}" for name, each in kwargs.items())]
        call = f"{self._text}({', '.join(shown)})"
        if not self._lines:
            self._lines.append(f"obj = {call}")
            return Transcript(self._target(*args, **kwargs), "obj", self._lines, self._show)
        self._lines.append(call)
        result = self._target(*args, **kwargs)
        return self if result is self._target else result

    def __getattr__(self, name: str) -> Any:
        text = f"{self._text}.{name}"
        self._lines.append(text)
        value = getattr(self._target, name)
        if not callable(value):
            return value
        self._lines.pop()
        return Transcript(value, text, self._lines, self._show)

    def _method(self, name: str) -> Transcript:
        """For a member that is about to be called, even if it cannot be."""

        def call(*args: Any, **kwargs: Any) -> Any:
            result = getattr(self._target, name)(*args, **kwargs)
            return self if result is self._target else result

        return Transcript(call, f"{self._text}.{name}", self._lines, self._show)

    def __len__(self) -> int:
        self._lines.append(f"len({self._text})")
        return len(self._target)

    def __str__(self) -> str:
        self._lines.append(f"str({self._text})")
        return str(self._target)

    def __getitem__(self, key: Any) -> Any:
        self._lines.append(f"{self._text}[{self._show(key)}]")
        return self._target[key]
