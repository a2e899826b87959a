"""Finds installed libraries, and imports them ahead of time together with what they import on first use."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from importlib.machinery import PathFinder


def installed_module(dotted_name: str, folders: Sequence[str]) -> str:
    """The longest start of the name that is a module in these folders, or "". Nothing is imported."""
    found: list[str] = []
    for step in dotted_name.split("."):
        # Each step is looked up alone: with its parent's name, a namespace package would need that imported.
        spec = PathFinder.find_spec(step, folders) if step.isidentifier() else None
        if spec is None:
            break
        found.append(step)
        folders = list(spec.submodule_search_locations or ())
    return ".".join(found)


def load(names: Iterable[str]) -> None:
    """Import these modules. One that fails is left to fail again in the code that uses it."""
    for name in names:
        with suppress(Exception, SystemExit):
            import_module(name)
    for name, first_use in _FIRST_USES.items():
        if name in sys.modules:
            with suppress(Exception):
                first_use()


def _use_matplotlib() -> None:
    import_module("matplotlib.pyplot")
    agg = import_module("matplotlib.backends.backend_agg")
    figure = import_module("matplotlib.figure").Figure()
    figure.subplots().plot([0, 1])
    agg.FigureCanvasAgg(figure).draw()


def _use_pandas() -> None:
    repr(import_module("pandas").DataFrame({"a": [0.5], "b": ["x"]}).describe())


def _use_sklearn() -> None:
    import_module("sklearn.metrics")  # Every `score` method imports it.


def _use_torch() -> None:
    """The first optimiser imports torch._dynamo, which takes about as long as torch itself.

    No `backward()` runs here: once it has, autograd may refuse to work in a forked process.
    """
    torch = import_module("torch")
    optimiser = torch.optim.SGD([torch.zeros(1, requires_grad=True)], lr=0.1)
    optimiser.zero_grad()
    optimiser.step()


_FIRST_USES: dict[str, Callable[[], None]] = {
    "matplotlib": _use_matplotlib,
    "pandas": _use_pandas,
    "sklearn": _use_sklearn,
    "torch": _use_torch,
}
