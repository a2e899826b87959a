"""Whose code a class or function is. A library's can be named to the sandbox; the course's never leaves."""

from __future__ import annotations

import dis
import os
import sys
from functools import cache, lru_cache
from types import CodeType, FunctionType
from typing import Any

from grader.sandbox import policy
from grader.sandbox.link.classes import own_members
from grader.sandbox.link.proxies import RemoteObject, ShadowType, shadow_of

_TEST_MACHINERY = ("grader", "pytest", "_pytest", "pluggy")


@cache
def _library_folders() -> tuple[str, ...]:
    return tuple(policy.library_folders())


@cache
def _lies_in_library(package: str, place: str) -> bool:
    # The bundled course lies inside a library folder, but not under its own modules' names.
    return any(place.startswith(os.path.join(folder, package)) for folder in _library_folders())


def package_of(value: Any) -> str:
    return str(getattr(value, "__module__", None) or "builtins").partition(".")[0]


def is_library_module(name: str) -> bool:
    """Whether a sandbox can import a module of this name, and gets the same one."""
    package = name.partition(".")[0]
    module = sys.modules.get(package)
    if module is None or package in _TEST_MACHINERY:
        return False
    names = vars(module)
    if file := names.get("__file__"):
        return _lies_in_library(package, file)
    if folders := list(names.get("__path__", ())):
        return any(_lies_in_library(package, folder) for folder in folders)
    return package in sys.stdlib_module_names


def is_course_code(value: Any) -> bool:
    """Whether the suite, its helpers or the reference defined this class or function."""
    if isinstance(value, ShadowType):
        return shadow_of(value).has_code_here and shadow_of(value).real is None
    if "__peer__" in getattr(value, "__dict__", ()):
        return False
    package = package_of(value)
    return package not in _TEST_MACHINERY and not is_library_module(package)


def is_third_party(kind: type) -> bool:
    """Whether it is a class of an installed library, and not of Python's own."""
    return is_library_module(package_of(kind)) and package_of(kind) not in sys.stdlib_module_names


def is_rebuilt_in_sandbox(kind: type) -> bool:
    """Whether it is a class of the course's that is derived from a library's or the student's.

    The inherited methods must not run here, so its instances live in the sandbox.
    """
    return is_course_code(kind) and any(base is RemoteObject or is_third_party(base) for base in kind.__mro__)


@lru_cache(maxsize=256)
def private_attributes(kind: type) -> frozenset[str]:
    """The private data that the course's part of a class holds, or sets on its instances."""
    names: set[str] = set()
    for base in filter(is_course_code, kind.__mro__):
        for name, member in own_members(base).items():
            if isinstance(member, FunctionType):
                names.update(_attributes_set_by(member.__code__))
            elif not any(name in vars(other) for other in kind.__mro__ if not is_course_code(other)):
                names.add(name)
    return frozenset(name for name in names if name.startswith("_") and not name.endswith("__"))


def _attributes_set_by(code: CodeType) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname == "STORE_ATTR"}
