"""Which side of the boundary this process is on. A process never goes back to being trusted."""

from __future__ import annotations

import threading

_ENTERED = threading.Event()


def enter_sandbox() -> None:
    """Call it once in each sandbox, before any value crosses."""
    _ENTERED.set()


def in_sandbox() -> bool:
    return _ENTERED.is_set()
