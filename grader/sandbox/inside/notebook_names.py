"""The names that a notebook takes for granted: Jupyter's own, and the calls that check and hand in its work."""

from __future__ import annotations

import builtins

import grader


def install() -> None:
    """Make `display` and `get_ipython` built-in names, and our own calls harmless."""
    vars(builtins).setdefault("display", display)
    vars(builtins).setdefault("get_ipython", IdleShell)
    vars(grader).update(check=ignore, submit=ignore, fetch=ignore)


def ignore(*args: object, **kwargs: object) -> None:
    """Do nothing."""


def display(*values: object, **options: object) -> None:
    """Print each value."""
    for value in values:
        print(value)


class IdleShell:
    """What `get_ipython()` gives. Magics and shell commands, as an exported notebook calls them, do nothing."""

    def __bool__(self) -> bool:
        return False  # Code that asks whether it is in a notebook is told no.

    def run_line_magic(self, *args: object, **kwargs: object) -> None:
        """Do nothing."""

    run_cell_magic = magic = system = getoutput = run_line_magic
