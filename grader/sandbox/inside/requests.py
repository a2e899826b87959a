"""Carries out the grader's requests on the student's objects."""

from __future__ import annotations

import copy
import numbers
import pickle
import sys
from collections.abc import Mapping, Sequence, Set
from typing import Any

import numpy as np

from grader.sandbox.inside.runner import StatementRunner
from grader.sandbox.link.classes import class_defining
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.proxies import describe_signature
from grader.sandbox.wire.writer import as_data

_PLAIN_FORMS: tuple[tuple[Any, Any], ...] = (
    (Mapping, dict),
    (Set, set),
    (Sequence, list),
    (numbers.Integral, int),
)


def perform(script: StatementRunner, operation: int, arguments: tuple[Any, ...]) -> Any:
    request: list[Any] = [operation, *arguments]
    match request:
        case Operation.CALL_NAMED, name, args, kwargs:
            return getattr(script.module, name)(*args, **dict(kwargs))
        case Operation.CALL, target, args, kwargs:
            return target(*args, **dict(kwargs))
        case Operation.CALL_SPECIAL, target, args, kwargs, name:
            return _member(type(target), name, target)(*args, **dict(kwargs))
        case Operation.GET_NAMED, name:
            return getattr(script.module, name)
        case Operation.GET_ATTRIBUTE, target, name:
            return getattr(target, name)
        case Operation.SET_ATTRIBUTE, target, name, value:
            return setattr(target, name, value)
        case Operation.DELETE_ATTRIBUTE, target, name:
            return delattr(target, name)
        case Operation.BIND, owner, name, target:
            return _member(owner, name, target)
        case Operation.SIGNATURE, target:
            return describe_signature(target, with_defaults=True)
        case Operation.IS_INSTANCE, target, kind:
            return isinstance(target, kind)
        case Operation.COPY, target, is_deep:
            return copy.deepcopy(target) if is_deep else copy.copy(target)
        case Operation.PICKLE, target:
            return pickle.dumps(target).decode("latin-1")  # Bytes would bar the check from unpickling.
        case Operation.UNPICKLE, pickled:
            return pickle.loads(pickled.encode("latin-1"))
        case Operation.AS_DATA, target:
            return _as_data(target)
        case Operation.RUN_TOOL, module, name, args:
            return getattr(sys.modules[module], name)(script, *args)
    raise ValueError(f"no such request: {operation}")


def _member(owner: type, name: str, instance: Any) -> Any:
    """A class's member, bound as Python binds a special method: whatever the instance itself holds."""
    definer = class_defining(owner, name)
    if definer is None:
        raise TypeError(f"{owner.__name__!r} object has no {name}")
    member = vars(definer)[name]
    bind = getattr(type(member), "__get__", None)
    return bind(member, instance, type(instance)) if bind else member


def _as_data(value: Any) -> Any:
    """The plain data that an object holds or stands for, or None."""
    if (data := as_data(value, keep_names=False)) is not None:
        return data
    if hasattr(value, "__array__"):
        return np.asarray(value)
    for like, kind in _PLAIN_FORMS:
        if isinstance(value, like):
            return kind(value)
    return float(value) if hasattr(value, "__float__") else None
