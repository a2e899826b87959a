"""What one side can ask of the other, and which of Python's special methods a proxy passes on."""

from __future__ import annotations

from enum import IntEnum


class Operation(IntEnum):
    """A request. The sandbox carries out all of them; the grader only some, and only on what it has lent."""

    CALL = 0
    """target, args, kwargs"""
    CALL_SPECIAL = 1
    """target, args, kwargs, the special method's name"""
    CALL_NAMED = 2
    """a top-level name of the student's file, args, kwargs"""
    GET_ATTRIBUTE = 3
    SET_ATTRIBUTE = 4
    DELETE_ATTRIBUTE = 5
    BIND = 6
    """a class, a member's name, an instance: what `super()` finds in that class"""
    SIGNATURE = 7
    IS_INSTANCE = 8
    COPY = 9
    """target, whether deeply"""
    PICKLE = 10
    UNPICKLE = 11
    AS_DATA = 12
    """target: the plain data that it holds or stands for"""
    GET_NAMED = 13
    RUN_TOOL = 14
    """a module's name, a function's name, args"""


def _specials(names: str) -> frozenset[str]:
    return frozenset(f"__{name}__" for name in names.split())


ARITHMETIC = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and xor or".split()  # noqa: SIM905

COMPARISONS = _specials("eq ne lt le gt ge contains")
WITH_OPERAND = COMPARISONS | {f"__{prefix}{name}__" for prefix in ("", "r", "i") for name in ARITHMETIC}
"""These are shown the other operand, and so could choose to agree with it."""
WITHOUT_OPERAND = _specials(
    "neg pos abs invert len length_hint iter next reversed bool int float complex index round trunc floor ceil "
    "hash str repr format bytes fspath array enter exit"
)
SPECIAL_METHODS = WITH_OPERAND | WITHOUT_OPERAND | _specials("call getitem setitem delitem")
SPECIAL_ATTRIBUTES = _specials(
    "dict name qualname doc module annotations defaults kwdefaults code self func init slots members version "
    "getstate setstate"
)
"""Others are never passed on: numpy would follow a forged `__array_interface__` into this process's memory."""


def is_passed_on(name: str) -> bool:
    """Whether a proxy asks the other side for an attribute of this name."""
    is_special = name.startswith("__") and name.endswith("__")
    return not is_special or name in SPECIAL_ATTRIBUTES or name.startswith("__sklearn_")
