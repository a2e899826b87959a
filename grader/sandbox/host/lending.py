"""The check's own objects stay with the grader. Student code gets calls, operators and public attributes only.

What is offered is listed. A rule about underscores alone would miss such ways out as `gi_frame`.
"""

from __future__ import annotations

import collections
import copy
import dataclasses
import enum
import io
import sys
from collections.abc import Iterator, MappingView
from functools import partial
from types import BuiltinMethodType, FunctionType, MappingProxyType, MethodType, MethodWrapperType
from typing import Any

from grader.sandbox.host.provenance import (
    is_course_code,
    is_library_module,
    is_rebuilt_in_sandbox,
    package_of,
)
from grader.sandbox.link.classes import ClassDescription, class_defining, find_imported, own_members
from grader.sandbox.link.operations import SPECIAL_METHODS, WITH_OPERAND, Operation
from grader.sandbox.link.proxies import describe_signature, is_proxy
from grader.sandbox.wire.writer import as_data

_ITERATING = {"__iter__", "__next__", "__length_hint__"}
_LOOKING = {
    "__iter__",
    "__len__",
    "__contains__",
    "__getitem__",
    "__reversed__",
    "keys",
    "values",
    "items",
    "get",
}
_READING = {
    "read",
    "readline",
    "readlines",
    "readable",
    "seek",
    "seekable",
    "tell",
    "mode",
    "name",
    "encoding",
}
_WRITING = {"write", "writelines", "writable", "flush", "close", "closed", "__enter__", "__exit__"}
_OFFERED: tuple[tuple[Any, set[str]], ...] = (
    (io.IOBase, _ITERATING | _READING | _WRITING),
    (Iterator, _ITERATING | {"send", "close"}),
    (MappingView, _LOOKING | WITH_OPERAND | {"isdisjoint"}),
    (MappingProxyType, _LOOKING),
    (enum.Enum, {"name", "value", "__hash__", "__str__", "__repr__"}),
)
_OF_ANY_OBJECT = {"__call__", "__name__", "__qualname__", "__fspath__"}
_OF_NAMED_TUPLES = {"_fields", "_asdict", "_replace"}
_CONTAINER_CLASSES = (list, dict, set, collections.OrderedDict, collections.defaultdict)
_MOCKS_OWN = ("assert", "method_calls")


def is_mock(value: Any) -> bool:
    mock = sys.modules.get("unittest.mock")
    return mock is not None and issubclass(type(value), mock.NonCallableMock)


def must_be_lent(value: Any) -> bool:
    """Whether it stays here, and is neither copied nor moved."""
    kind = type(value)
    if issubclass(kind, type):
        return not is_library_module(package_of(value)) or not _has_its_name(value)
    if kind in (MethodType, BuiltinMethodType, MethodWrapperType):
        owner = value.__self__
        function = getattr(value, "__func__", None)
        is_of_lent = owner is not None and not is_proxy(owner) and must_be_lent(owner)
        return is_of_lent or (function is not None and is_course_code(function))
    if kind is partial:
        return must_be_lent(value.func)
    if is_mock(value):
        return True
    if kind is FunctionType or hasattr(value, "__wrapped__"):
        return not is_library_module(package_of(value)) or not _has_its_name(value)
    if is_rebuilt_in_sandbox(kind):
        return False
    is_listed = any(isinstance(value, like) for like, _ in _OFFERED[:-1])
    return is_listed or not is_library_module(package_of(kind))


def _has_its_name(value: Any) -> bool:
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", "")
    return find_imported(value.__module__, name) is value


def is_offered(kind: type, name: str) -> bool:
    """Whether student code may use this member of a lent object."""
    if name in _OF_ANY_OBJECT or any(name in names and issubclass(kind, like) for like, names in _OFFERED):
        return True
    is_public = name in SPECIAL_METHODS or not name.startswith("_")
    definer = class_defining(kind, name)
    mock = sys.modules.get("unittest.mock")
    if mock and issubclass(kind, mock.NonCallableMock):
        # Each mock has a class of its own, which holds the special methods that it was given.
        return is_public and definer in (None, kind) and not name.startswith(_MOCKS_OWN)
    if not is_course_code(kind):
        return False
    if name in _OF_NAMED_TUPLES:
        return issubclass(kind, tuple)
    return is_public and (definer is None or definer in _CONTAINER_CLASSES or is_course_code(definer))


def description_of(kind: type, number: int, bases: tuple[int, ...]) -> ClassDescription:
    members = tuple(
        name
        for name in dict.fromkeys(name for base in kind.__mro__[:-1] for name in own_members(base))
        if name in SPECIAL_METHODS
        and is_offered(kind, name)
        and vars(class_defining(kind, name))[name] is not None
    )
    fields = None
    if is_course_code(kind) and dataclasses.is_dataclass(kind):
        fields = tuple(field.name for field in dataclasses.fields(kind) if not field.name.startswith("_"))
    is_enum = issubclass(kind, enum.Enum) and is_course_code(kind)
    name = kind.__name__ if is_course_code(kind) else kind.__qualname__
    module = "suite" if is_course_code(kind) else kind.__module__
    return ClassDescription(number, module, name, bases, members, fields, kind.__hash__ is not None, is_enum)


def perform(operation: int, target: Any, rest: list[Any]) -> Any:
    """Carry out a request on a lent object. Raises AttributeError or TypeError for what is not offered."""
    request: list[Any] = [operation, *rest]
    match request:
        case Operation.CALL, args, kwargs:
            return target(*args, **dict(kwargs))
        case Operation.CALL_SPECIAL, _, _, "__dir__":
            return [name for name in dir(target) if _has(target, name)]
        case Operation.CALL_SPECIAL, _, _, "__repr__" if not _has(target, "__repr__"):
            return f"<{type(target).__name__} from the check>"
        case Operation.CALL_SPECIAL, args, kwargs, str(name) if name in SPECIAL_METHODS:
            return getattr(target, _checked(target, name))(*args, **dict(kwargs))
        case Operation.GET_ATTRIBUTE, str(name):
            return getattr(target, _checked(target, name))
        case Operation.SET_ATTRIBUTE, str(name), value if _can_be_changed(target, name):
            return setattr(target, name, value)
        case Operation.DELETE_ATTRIBUTE, str(name) if _can_be_changed(target, name):
            return delattr(target, name)
        case (Operation.SIGNATURE,):
            return describe_signature(target, with_defaults=False)  # A default may be a hidden input.
        case Operation.IS_INSTANCE, type() as kind:
            return isinstance(target, kind)
        case (Operation.AS_DATA,):
            return as_data(target, keep_names=False)
        case Operation.COPY, is_deep:
            if callable(target) or not is_course_code(type(target)):
                return target
            return copy.deepcopy(target) if is_deep is True else copy.copy(target)
    raise AttributeError(f"the check's {type(target).__name__} does not allow this")


def _has(target: Any, name: str) -> bool:
    if isinstance(target, type):
        if issubclass(target, enum.Enum) and name in ("__iter__", "__len__", "__getitem__"):
            return True
        return name not in SPECIAL_METHODS and is_course_code(target) and is_offered(target, name)
    if is_mock(target):
        # A mock that wraps a library's object would run that object's methods here.
        wrapped = vars(target).get("_mock_wraps")
        if wrapped is not None and name != "__call__" and not (must_be_lent(wrapped) and _has(wrapped, name)):
            return False
    elif type(target) is FunctionType and not name.startswith("_"):
        return name in vars(target) and not is_mock(vars(target).get("mock"))
    return is_offered(type(target), name)


def _checked(target: Any, name: str) -> str:
    if not _has(target, name) or (name == "mro" and isinstance(target, type)):
        raise AttributeError(f"{type(target).__name__!r} object has no attribute {name!r}")
    return name


def _can_be_changed(target: Any, name: str) -> bool:
    """Only an instance's own data: never a method that the check will call, or a class."""
    if isinstance(target, type) or name.startswith("_") or not _has(target, name):
        return False
    definer = class_defining(type(target), name)
    is_method = definer is not None and callable(vars(definer)[name])
    return not is_method and (is_mock(target) or is_course_code(type(target)))
