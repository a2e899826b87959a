"""mlgrade. Course authors import the names in `__all__` from here."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.checks.compare import assert_close
    from grader.checks.declarations import alternative, mistake, plot, probes

__version__ = "0.2.0"
__all__ = ["alternative", "assert_close", "mistake", "plot", "probes"]


def __getattr__(name: str) -> object:
    # Imported on demand, so that `grade --help` and the sandbox do not load the checks.
    if name not in __all__:
        raise AttributeError(name)
    module = "compare" if name == "assert_close" else "declarations"
    return getattr(import_module(f"grader.checks.{module}"), name)
