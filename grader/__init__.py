"""mlgrade. Course authors, and students in a notebook, import the names in `__all__` from here."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.checks.check import partial_credit
    from grader.checks.compare import assert_close
    from grader.checks.declarations import alternative, mistake, plot, probes
    from grader.notebook.calls import check, fetch, submit

__version__ = "0.2.0"
__all__ = [
    "alternative",
    "assert_close",
    "check",
    "fetch",
    "mistake",
    "partial_credit",
    "plot",
    "probes",
    "submit",
]

_HOMES = {
    "alternative": "checks.declarations",
    "assert_close": "checks.compare",
    "check": "notebook.calls",
    "fetch": "notebook.calls",
    "mistake": "checks.declarations",
    "partial_credit": "checks.check",
    "plot": "checks.declarations",
    "probes": "checks.declarations",
    "submit": "notebook.calls",
}


def __getattr__(name: str) -> object:
    # Imported on demand, so that `grade --help` and the sandbox do not load the checks.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"grader.{_HOMES[name]}"), name)
