"""Turns a loaded reference into a variant of itself: a mutant, a constant or a forgery.

This file also runs in a sandbox, as a module beside the reference, so it imports only the standard library.
"""

from __future__ import annotations
import __future__

import contextlib
import copy
import functools
import inspect
import pickle
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

FILE_NAME = "<variant>"
NAME = "_variants"
"""What a variant's source calls the `Variants` that runs it."""

_OPERATORS = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "and", "or", "xor"]


class Endless(BaseException):
    """A variant's loops have had all their turns. They are counted so that it ends alike on every machine."""


class Variants:
    """One variant at a time, in the reference's own namespace."""

    def __init__(self, names: dict[str, Any]) -> None:
        names[NAME] = self
        self.names = names
        self.originals = dict(names)
        self.replaced_methods: list[tuple[type, str, Any]] = []
        self.turns = 0
        self.most_turns = float("inf")
        self.uses: list[list[tuple[str, int]]] = []
        """For each time that a forgery came into play: the files and lines on the stack, innermost first."""

    def undo(self) -> None:
        """Put the reference back."""
        while self.replaced_methods:
            setattr(*self.replaced_methods.pop())
        self.names.update(self.originals)
        self.uses.clear()

    def install(self, source: str, most_turns: float) -> None:
        """Run a variant's source."""
        self.most_turns = float("inf")
        flags = __future__.annotations.compiler_flag
        exec(compile(source, FILE_NAME, "exec", flags, dont_inherit=True), self.names)
        self.turns = 0
        self.most_turns = most_turns

    # What a variant's source calls.

    def turn(self, value: object) -> object:
        """Count one turn of a loop."""
        self.turns += 1
        if self.turns > self.most_turns:
            raise Endless
        return value

    def turns_of(self, values: Iterable[object]) -> Iterator[object]:
        return map(self.turn, values)

    def make_constant(self, name: str, pickled: bytes) -> None:
        """The variable is the constant, or the function or every method of the class returns it."""

        def constant(*args: Any, **kwargs: Any) -> Any:
            return pickle.loads(pickled)  # Made by `verify`, and never by a sandbox.

        target = self.names[name]
        if isinstance(target, type):
            methods = [each for each in vars(target) if not each.startswith("_")]
            members = {each: _of_same_kind(vars(target)[each], constant) for each in methods}
            self.names[name] = type(name, (), {**members, "__init__": lambda *args, **kwargs: None})
        elif inspect.isroutine(target):
            self.names[name] = constant
        else:
            self.names[name] = constant()

    def zero_arguments(self, name: str, method: str, keys: Sequence[int | str]) -> None:
        """The function, or the class's method, works on zeros that it writes into these arguments."""

        def forge(call: Callable[[], Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            result = call()
            given: dict[Any, Any] = dict(enumerate(args[1:] if method else args))
            given.update(kwargs)
            changes = [_zero(given.get(key)) for key in keys]
            if not any(changes):  # The right answer leaves zeros too, so nothing is forged.
                return result
            self._note_use()
            return call()

        self._wrap(name, method, forge)

    def spoil_arguments(self, name: str) -> None:
        """The function gives the right result, and leaves zeros in its arguments."""
        original = self.names[name]

        def spoiling(*args: Any, **kwargs: Any) -> Any:
            result = original(*map(_copied, args), **{key: _copied(each) for key, each in kwargs.items()})
            for each in (*args, *kwargs.values()):
                with contextlib.suppress(TypeError, ValueError):  # It is read-only, or holds no numbers.
                    _zero(each)
            return result

        self.names[name] = spoiling

    def agree(self, name: str, method: str, path: Sequence[int | str]) -> None:
        """An object that agrees with anything takes the place of a result's member, or of a class or variable."""
        agreeable = _agreeable_class(self._note_use)
        if not method and isinstance(self.names[name], type):
            self.names[name] = agreeable
        elif not method and not inspect.isroutine(self.names[name]):
            self.names[name] = _replaced(self.names[name], path, lambda value: agreeable())
        else:
            self._replace_results(name, method, path, lambda value: agreeable())

    def yield_nothing(self, name: str, method: str, path: Sequence[int | str]) -> None:
        """An empty iterator takes the place of a result's member that can be iterated."""

        def nothing(value: Any) -> Iterator[Any]:
            for _ in value:
                self._note_use()
                break
            yield from ()

        def emptied(value: Any) -> Any:
            return nothing(value) if isinstance(value, Iterable) else value

        self._replace_results(name, method, path, emptied)

    def _replace_results(
        self, name: str, method: str, path: Sequence[int | str], replace: Callable[[Any], Any]
    ) -> None:
        def forge(call: Callable[[], Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            result = call()
            if any(result is each for each in (*args, *kwargs.values())):  # As `fit` returns `self`.
                return result
            return _replaced(result, path, replace)

        self._wrap(name, method, forge)

    def _wrap(self, name: str, method: str, forge: Callable[..., Any]) -> None:
        original = vars(self.names[name])[method] if method else self.names[name]
        if not inspect.isfunction(original):
            return

        @functools.wraps(original)
        def forged(*args: Any, **kwargs: Any) -> Any:
            return forge(functools.partial(original, *args, **kwargs), args, kwargs)

        if method:
            self.replaced_methods.append((self.names[name], method, original))
            setattr(self.names[name], method, forged)
        else:
            self.names[name] = forged

    def _note_use(self) -> None:
        stack = traceback.walk_stack(sys._getframe())
        self.uses.append([(frame.f_code.co_filename, line) for frame, line in stack])


def _of_same_kind(member: Any, function: Callable[..., Any]) -> Any:
    return function if inspect.isroutine(member) else property(function)


def _copied(value: Any) -> Any:
    """A copy of whatever `_zero` would change."""
    if hasattr(value, "detach"):
        return value.clone()
    if isinstance(value, (list, dict)) or hasattr(value, "ndim"):
        return copy.deepcopy(value)
    return value


def _zero(value: Any) -> bool:
    """Write zeros into a list, dict, array, table or tensor. Returns whether that changed it."""
    if isinstance(value, (list, dict)):
        has_changed = False
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            if isinstance(value[key], (int, float, str)):
                has_changed |= bool(value[key])
                value[key] = type(value[key])()
            else:
                has_changed |= _zero(value[key])
        return has_changed
    if hasattr(value, "iloc"):
        has_changed = bool((value != 0).to_numpy().any())
        value[:] = value * 0
        return has_changed
    if hasattr(value, "detach"):
        value = value.detach()
    if hasattr(value, "ndim") and value.ndim and value.any():
        value[...] = 0
        return True
    return False


def _replaced(value: Any, path: Sequence[int | str], replace: Callable[[Any], Any]) -> Any:
    """The value with the members at the end of `path` replaced. The step "*" leads to every member."""
    if not path:
        return None if value is None else replace(value)

    def member(step: object, each: Any) -> Any:
        return _replaced(each, path[1:], replace) if path[0] in (step, "*") else each

    if type(value) is dict:
        return {key: member(key, each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(member(index, each) for index, each in enumerate(value))
    return value


def _agreeable_class(note_use: Callable[[], None]) -> type:
    def itself(self: Any, *args: Any, **kwargs: Any) -> Any:
        return self

    def attribute(self: Any, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def always(answer: Callable[[], object]) -> Callable[..., object]:
        def method(*args: Any) -> object:
            note_use()
            return answer()

        return method

    members: dict[str, Any] = {"__init__": lambda *args, **kwargs: None, "__getattr__": attribute}
    for name in ("call", "getitem", "neg", "abs", "round", *_OPERATORS, *(f"r{each}" for each in _OPERATORS)):
        members[f"__{name}__"] = itself
    for name in ("eq", "ne", "lt", "le", "gt", "ge", "contains", "bool"):
        members[f"__{name}__"] = always(lambda: True)
    members["__iter__"] = always(lambda: iter(()))
    members["__hash__"] = lambda self: 0
    return type("Agreeable", (), members)
