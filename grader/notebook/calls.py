"""What a student calls in a notebook. Grading ignores these calls, except as marks of where an answer ends."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from grader.errors import GradeError

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell


class NotDone(GradeError):
    """Says why a call could not do its work, with no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def check(*parts: str, exercise: str | None = None) -> None:
    """Check the work that this kernel has run against the public checks: every part, or those named.

    Name the `exercise` if the notebook is not in its folder.
    """
    if shell := _shell("check"):
        from grader.notebook import checking

        with _without_traceback():
            checking.show_feedback(shell, parts, exercise)


def submit(server: str | None = None, *, exercise: str | None = None, as_saved: bool = False) -> None:
    """Hand in this notebook: to the course's `server`, which is remembered, or else as a zip.

    It refuses if the kernel has run answers that are not saved, unless `as_saved`.
    """
    if shell := _shell("submit"):
        from grader.notebook import submitting

        with _without_traceback():
            submitting.hand_in(shell, server, exercise, as_saved)


def fetch(source: str, exercise: str) -> None:
    """On a hosted notebook: get the exercise's checks and data from the course's site or a git repository."""
    if shell := _shell("start"):
        from grader.notebook import fetching

        with _without_traceback():
            fetching.set_up(shell, source, exercise)


def _shell(command: str) -> InteractiveShell | None:
    """None in a script, as when a notebook has been exported."""
    shell: InteractiveShell | None = None
    if ipython := sys.modules.get("IPython"):
        shell = ipython.get_ipython()
    if not shell:
        print(f"This is not a notebook, so nothing was done. In a terminal, use `grade {command}`.")
    return shell


@contextmanager
def _without_traceback() -> Iterator[None]:
    try:
        yield
    except (GradeError, OSError) as error:
        raise NotDone(str(error)) from None
