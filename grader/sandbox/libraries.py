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
                _pass_over_the_wire(first_use())


def _pass_over_the_wire(sample: object) -> None:
    from grader.sandbox import wire  # It needs numpy, which a command that only looks for libraries does not.
    from grader.sandbox.link.ambient import AmbientState

    AmbientState(is_trusted=True).changes()
    wire.decode(wire.encode(sample))


def _use_matplotlib() -> None:
    import_module("matplotlib.pyplot")
    agg = import_module("matplotlib.backends.backend_agg")
    figure = import_module("matplotlib.figure").Figure()
    figure.subplots().plot([0, 1])
    agg.FigureCanvasAgg(figure).draw()


def _use_pandas() -> object:
    frame = import_module("pandas").DataFrame({"a": [0.5, None], "b": ["x", "y"]})
    repr(frame.describe())
    return frame, frame.fillna(0).groupby("b")["a"].mean()


def _use_sklearn() -> object:
    """The first check of an input looks through every installed package for plug-ins."""
    return import_module("sklearn.metrics").mean_squared_error([0.0, 1.0], [0.0, 2.0])


def _use_torch() -> object:
    """The first optimiser imports torch._dynamo, which takes about as long as torch itself.

    No `backward()` runs here: once it has, autograd may refuse to work in a forked process.
    """
    torch = import_module("torch")
    weights = torch.nn.Parameter(torch.zeros(1))
    optimiser = torch.optim.SGD([weights], lr=0.1)
    optimiser.zero_grad()
    optimiser.step()
    return weights, weights.dtype


_FIRST_USES: dict[str, Callable[[], object]] = {
    "matplotlib": _use_matplotlib,
    "pandas": _use_pandas,
    "sklearn": _use_sklearn,
    "torch": _use_torch,
}
