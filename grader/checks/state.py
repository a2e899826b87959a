"""Whether running a suite has changed anything that a later run could see.

Forking a process for each student costs as much as grading them. So a process grades again if all that the
course's code can reach is of a kind known here, and is exactly as it was. Anything unknown means no.
"""

from __future__ import annotations
import __future__

import re
import sys
from collections.abc import Iterable, Mapping
from operator import is_
from pathlib import Path, PurePath
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

import numpy as np

from grader.checks.under_test import Function
from grader.sandbox import wire

_FIXED = (type(None), bool, int, float, complex, str, bytes, range, np.generic, np.dtype, np.ufunc)
_HARMLESS = (PurePath, re.Pattern, Function, type(__future__.annotations), type(np.sum))
_DATA = (np.ndarray, list, dict, set, tuple, frozenset)
_BOOKKEEPING = ("pytestmark",)


class State:
    def __init__(self, root: Path, reachable: Iterable[object]) -> None:
        self.root = str(root)
        self.is_known = True
        self.seen: dict[int, object] = {}
        self.namespaces: list[tuple[Mapping[str, Any], list[str], list[Any]]] = []
        self.cells: list[tuple[Any, object]] = []
        self.data: list[object] = []
        try:
            for each in reachable:
                self._add(each)
            self.encoded = self._encode()
        except (wire.WireError, ValueError, RecursionError):
            self.is_known = False

    def is_unchanged(self) -> bool:
        try:
            return (
                self.is_known
                and all(
                    list(now) == names and all(map(is_, now.values(), values))
                    for now, names, values in self.namespaces
                )
                and all(cell.cell_contents is content for cell, content in self.cells)
                and self._encode() == self.encoded
            )
        except (wire.WireError, ValueError):
            return False

    def _encode(self) -> bytes:
        return wire.encode(self.data, lambda value: wire.Reference(False, id(value), ""))

    def _add(self, value: Any) -> None:
        if id(value) in self.seen or isinstance(value, _FIXED):
            return
        self.seen[id(value)] = value
        if type(value) in _DATA:
            self.data.append(value)
            wire.encode(value, self._add_member)
        elif isinstance(value, ModuleType):
            if self._is_ours(vars(value).get("__file__")):
                self._add_namespace(vars(value))
        elif isinstance(value, FunctionType):
            if self._is_ours(value.__code__.co_filename) or value.__closure__:
                self._add_function(value)
        elif isinstance(value, type):
            if value.__module__.partition(".")[0] not in ("numpy", *sys.stdlib_module_names):
                self._add_namespace(vars(value))
                self._add(value.__bases__)
        elif isinstance(value, BuiltinFunctionType):
            self.is_known &= value.__self__ is None or isinstance(value.__self__, ModuleType)
        elif not isinstance(value, _HARMLESS) and type(value).__module__ != "typing":
            self.is_known = False

    def _add_member(self, value: object) -> wire.Reference:
        self._add(value)
        return wire.Reference(False, 0, "")

    def _add_function(self, function: FunctionType) -> None:
        if self._is_ours(function.__code__.co_filename):
            self._add_namespace(function.__globals__)
        self._add_namespace(vars(function))
        self._add(function.__defaults__)
        self._add(function.__kwdefaults__)
        for cell in function.__closure__ or ():
            self.cells.append((cell, cell.cell_contents))
            self._add(cell.cell_contents)

    def _add_namespace(self, names: Mapping[str, Any]) -> None:
        if id(names) not in self.seen:
            self.seen[id(names)] = names
            self.namespaces.append((names, list(names), list(names.values())))
            for name, value in names.items():
                if isinstance(value, FunctionType) or not (name.startswith("__") or name in _BOOKKEEPING):
                    self._add(value)

    def _is_ours(self, file_name: str | None) -> bool:
        return bool(file_name) and any(
            str(file_name).startswith(f"{self.root}/{top}/") for top in ("exercises", "solutions")
        )
