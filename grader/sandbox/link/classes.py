"""A class of one side, as it is described to the other."""

from __future__ import annotations

import sys
from typing import Any, NamedTuple

from grader.sandbox.wire import WireError

MAX_CLASSES = 2000
MAX_MEMBERS = 5000


class ClassDescription(NamedTuple):
    """Names only. No code crosses."""

    number: int
    module: str
    name: str
    bases: tuple[int, ...]
    members: tuple[str, ...]
    """The names that the class itself defines."""
    dataclass_fields: tuple[str, ...] | None = None
    is_hashable: bool = True
    is_iterable: bool = False
    """The class itself can be iterated, as an Enum can."""
    theirs: int | None = None
    """Where it stands for a class of the side that reads this: that class's number."""


def read_description(fields: Any) -> ClassDescription:
    described = ClassDescription(*fields)
    lists = (described.bases, described.members, described.dataclass_fields or ())
    if not (
        all(type(each) is tuple and len(each) <= MAX_MEMBERS for each in lists)
        and all(type(each) is int for each in (described.number, described.theirs or 0, *described.bases))
        and all(type(each) is str for each in (described.module, described.name, *lists[1], *lists[2]))
    ):
        raise WireError("it describes a class wrongly")
    return described


def find_imported(module: str, qualified_name: str) -> Any:
    """What an imported module holds under this name, or None. Nothing is imported and no hook is run."""
    found: Any = sys.modules.get(module)
    for step in qualified_name.split("."):
        found = getattr(found, "__dict__", {}).get(step)
    return found


def own_members(kind: type) -> dict[str, Any]:
    """The class's own namespace, whatever its metaclass does."""
    return dict(type.__dict__["__dict__"].__get__(kind))


def class_defining(kind: type, name: str) -> type | None:
    """The first class in the order of lookup that has a member of this name."""
    return next((base for base in kind.__mro__ if name in base.__dict__), None)


def has_own_hash(value: Any) -> bool:
    """Whether it is hashed by what it holds, and not by its identity."""
    method: object = type(value).__hash__
    return method is not None and method is not object.__hash__
