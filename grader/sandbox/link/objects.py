"""The table of objects that stay on their own side: ours that the other side knows, and our proxies for theirs."""

from __future__ import annotations

import sys
from enum import IntEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.sandbox.link.shared import Origin

SWEPT_EVERY_TIME = 32
"""With more proxies than this, unused ones are looked for only when their number has doubled."""


class ObjectKind(IntEnum):
    """The first field of an object on the wire."""

    YOURS = 0
    """It lives on the side that reads this."""
    INSTANCE = 1
    CLASS = 2
    EXCEPTION = 3
    # Only the sandbox reads the rest.
    NAMED = 4
    PICKLED = 5
    SUBCLASS = 6
    COPIED_BEFORE = 7


def _references_to(table: dict[int, Any], number: int) -> int:
    return sys.getrefcount(table[number])


_ONLY_THE_TABLE = _references_to({0: []}, 0)


class Objects:
    """One side's table. Each side numbers its own objects."""

    def __init__(self) -> None:
        self.ours: dict[int, Any] = {}
        self.theirs: dict[int, Any] = {}
        self.lent: dict[int, Origin | None] = {}
        """For the grader: those of ours that the sandbox may use, with how each was handed over."""
        self.attributes: dict[int, tuple[type | None, str]] = {}
        """For the grader: the owner's class and the name of each proxy that was fetched as an attribute."""
        self._our_numbers: dict[int, int] = {}
        self._their_numbers: dict[int, int] = {}
        self._aliases: list[Any] = []
        """Further things that stand for one of theirs. They are never released."""
        self._pinned: set[int] = set()
        self._hashes: dict[int, int] = {}
        self._next_number = 0
        self._sweep_at = 0

    def our_number(self, value: Any) -> int | None:
        return self._our_numbers.get(id(value))

    def their_number(self, proxy: Any) -> int | None:
        return self._their_numbers.get(id(proxy))

    def is_proxy_of_ours(self, value: Any) -> bool:
        return id(value) in self._their_numbers

    def add_ours(self, value: Any, number: int | None = None) -> int:
        """The object's number, which is new unless it is listed already."""
        if id(value) not in self._our_numbers:
            if number is None:
                number = self._next_number = self._next_number + 1
            self.ours[number] = value
            self._our_numbers[id(value)] = number
        elif number is not None:
            self.ours[number] = value
        return self._our_numbers[id(value)]

    def add_proxy(self, number: int, proxy: Any, hash_value: int = 0) -> None:
        self.theirs[number] = proxy
        self._their_numbers[id(proxy)] = number
        self._hashes[number] = hash_value

    def add_alias(self, number: int, value: Any) -> None:
        """Let `value` be sent as their object, as well as its proxy."""
        self._aliases.append(value)
        self._their_numbers[id(value)] = number
        self._pinned.add(number)

    def pin(self, number: int) -> None:
        """Keep a proxy until it is dropped by name."""
        self._pinned.add(number)

    def drop_proxy(self, number: int) -> None:
        del self._their_numbers[id(self.theirs.pop(number))]
        del self._hashes[number]
        self.attributes.pop(number, None)
        self._pinned.discard(number)

    def hash_of(self, proxy: Any) -> int:
        """What it was when the proxy last arrived."""
        return self._hashes.get(self._their_numbers[id(proxy)], 0)

    def is_release_due(self) -> bool:
        """Whether `release_unused` has work to do."""
        return self._is_sweep_due() and (len(self.theirs) > SWEPT_EVERY_TIME or bool(self._unused()))

    def release_unused(self) -> list[int]:
        """Drop each proxy that only the table still holds, and list their numbers."""
        if not self._is_sweep_due():
            return []
        unused = self._unused()
        for number in unused:
            self.drop_proxy(number)
        self._sweep_at = 2 * len(self.theirs)
        return unused

    def _is_sweep_due(self) -> bool:
        return bool(self.theirs) and not SWEPT_EVERY_TIME < len(self.theirs) < self._sweep_at

    def _unused(self) -> list[int]:
        return [
            number
            for number in self.theirs
            if _references_to(self.theirs, number) <= _ONLY_THE_TABLE and number not in self._pinned
        ]

    def release_ours(self, number: int) -> None:
        self._our_numbers.pop(id(self.ours.pop(number)), None)
        self.lent.pop(number, None)
