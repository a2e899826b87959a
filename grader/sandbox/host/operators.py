"""Operators that are applied here, to the data that a student's object stands for, so that it cannot just agree."""

from __future__ import annotations

import operator
from typing import Any

from grader.sandbox.link.operations import ARITHMETIC, COMPARISONS

_EQUALITY = ("__eq__", "__ne__")
_FAMILIES = {
    **dict.fromkeys(COMPARISONS, "order"),
    **dict.fromkeys(_EQUALITY, "equality"),
    "__contains__": "membership",
    **{f"__{prefix}{name}__": name for prefix in ("", "r", "i") for name in ARITHMETIC},
}
_REFLECTED = {f"__r{name}__": f"__{name}__" for name in ARITHMETIC}


def family_of(name: str) -> str:
    """The same for all the special methods that can serve one operator, such as `__add__` and `__iadd__`."""
    return _FAMILIES[name]


def applied(name: str, data: Any, operand: Any) -> Any:
    """What the operator gives with `data` in the object's place. None stands for an object that holds no data."""
    if data is None:
        return NotImplemented
    operands = (operand, data) if name in _REFLECTED else (data, operand)
    name = _REFLECTED.get(name, name)
    if "divmod" in name:
        return divmod(operands[0], operands[1])
    return getattr(operator, name)(*operands)
