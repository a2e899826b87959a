"""What a library's module offers the registry: codecs for its values, and its global state."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

Spend = Callable[[int], None]
"""Counts values that take no bytes on the wire against its limit. Call it before making them."""


class Member:
    """Among a codec's fields: one of the user's own values, such as an item of a deque.

    A member keeps its identity, and may be any object. Everything else among the fields is copied.
    `put_together` gets the value itself, without this wrapper.
    """

    __slots__ = ("is_live_only", "value")

    def __init__(self, value: Any, is_live_only: bool = False) -> None:
        self.value = value
        self.is_live_only = is_live_only
        """The value is whole without it, so a stored copy has None here. It is usually a function."""


class Codec:
    """Turns values of one type into plain fields, and back."""

    name: ClassVar[str]
    """Stored in recordings, so it never changes. It starts with `package.` unless that is `builtins`."""
    takes_subclasses: ClassVar[bool] = False
    """Whether an instance of a subclass travels as this type, and so without the subclass's own methods."""
    is_mutable: ClassVar[bool] = False
    """A mutable value keeps its identity, and each side sees the other's changes. It needs `refill`."""
    is_container: ClassVar[bool] = False
    """It is a general container, like a list, which a library's object may use for its private state."""
    is_generator: ClassVar[bool] = False
    """It is a source of random numbers, so that changing it is only using it."""
    hides_shared_memory: ClassVar[bool] = False
    """Two of these may share memory on one side and not on the other, unless `memory` shows it."""
    is_nameable: ClassVar[bool] = True
    """The type itself may cross too. It must not if calling it can touch a file or the like."""

    def take_apart(self, value: Any) -> Any:
        """The fields. A value that has not changed gives equal fields. Raises WireError if it cannot cross."""
        raise NotImplementedError

    def put_together(self, fields: Any, spend: Spend) -> Any:
        """A new value. The fields are untrusted: any Exception raised here refuses the message."""
        raise NotImplementedError

    def refill(self, target: Any, new: Any) -> None:
        """Make `target` hold what `new` holds, in place. `new` is not used again."""
        raise NotImplementedError

    def is_held_elsewhere(self, value: Any) -> bool:
        """Whether something can still change or read it that Python's reference count does not show."""
        return False

    def memory(self, value: Any) -> np.ndarray | None:
        """A numeric array over the value's own memory, whose chain of bases ends at the whole block."""
        return None

    def over(self, value: Any, window: np.ndarray) -> Any:
        """A value like this one whose memory is `window`, which already holds the same numbers."""
        raise NotImplementedError

    def with_junk(self, value: Any) -> Any:
        """For an empty value: one of the same type with one meaningless entry, such as NaN. Otherwise None."""
        return None


@dataclass(frozen=True)
class Ambient:
    """Global state that follows a check into the sandbox, such as a random seed."""

    name: str
    read: Callable[[], Any]
    """The state as plain data that `==` can compare. It is read for every message, so it must be quick."""
    write: Callable[[Any], None]
    comes_back: bool = False
    """Whether the check sees what the student's code did to it. If so, `write` gets untrusted data."""


@dataclass(frozen=True)
class Support:
    """All that the wire knows of one library."""

    codecs: dict[type, Codec] = field(default_factory=dict)
    ambient: list[Ambient] = field(default_factory=list)
    seed: Callable[[int], object] | None = None
    """Seeds the library's global generator, from a number below 2**32."""
    types: dict[str, type] = field(default_factory=dict)
    """Types that may cross by name, beyond those that have a codec."""
