"""Makes a process that is forked for every student cheaper to fork."""

from __future__ import annotations

import ctypes
import gc
from collections.abc import Iterator

FORKS_BEFORE_HUGE_PAGES = 20
"""Gathering the heap takes about as long as it then saves in this many forks."""

_HUGE_PAGE_BYTES = 2 * 1024**2
_MADV_COLLAPSE = 25


class ForkedOften:
    """Make one when the process has loaded all that its forks will need."""

    def __init__(self) -> None:
        gc.freeze()  # Otherwise a fork's first collection would copy every page.
        self.forks = 0

    def before_fork(self) -> None:
        self.forks += 1
        if self.forks == FORKS_BEFORE_HUGE_PAGES:
            _gather_heap_into_huge_pages()


def _gather_heap_into_huge_pages() -> None:
    """A fork copies an entry for every page, and its end removes each. Before Linux 6.1 this does nothing."""
    advise = ctypes.CDLL(None).madvise
    advise.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]
    for start, end in _heap_ranges():
        first = start + -start % _HUGE_PAGE_BYTES
        for address in range(first, end - _HUGE_PAGE_BYTES + 1, _HUGE_PAGE_BYTES):
            advise(address, _HUGE_PAGE_BYTES, _MADV_COLLAPSE)


def _heap_ranges() -> Iterator[tuple[int, int]]:
    with open("/proc/self/maps", "rb") as maps:
        lines = maps.readlines()
    for line in lines:
        addresses, access, _, _, _, *name = line.split()
        if access == b"rw-p" and name in ([], [b"[heap]"]):
            start, end = addresses.split(b"-")
            yield int(start, 16), int(end, 16)
