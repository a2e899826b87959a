"""Small changes to libraries, so that ordinary code runs in one process, unattended, the same each time."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any


def install() -> None:
    """Adapt each library now if it is loaded, and otherwise when it is imported."""
    sys.breakpointhook = _do_nothing
    for name, adapt in _ADAPTERS.items():
        if name in sys.modules:
            adapt(sys.modules[name])
    sys.meta_path.insert(0, _AdaptingFinder())


def _do_nothing(*args: object, **kwargs: object) -> None:
    """Stands in for a debugger, which would wait for a person."""


def _adapt_pdb(pdb: Any) -> None:
    pdb.set_trace = _do_nothing


def _adapt_torch(torch: Any) -> None:
    torch.manual_seed(0)
    torch.utils.data.DataLoader._get_iterator = _batches_without_workers


def _batches_without_workers(loader: Any) -> Any:
    """The same batches in the same order as `num_workers` processes would give."""
    asked = (loader.num_workers, loader.timeout)
    loader.num_workers = loader.timeout = 0
    try:
        return sys.modules["torch.utils.data.dataloader"]._SingleProcessDataLoaderIter(loader)
    finally:
        loader.num_workers, loader.timeout = asked


_ADAPTERS: dict[str, Callable[[Any], None]] = {"pdb": _adapt_pdb, "torch": _adapt_torch}


class _AdaptingFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in _ADAPTERS:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            spec.loader = _AdaptingLoader(name, spec.origin)
        return spec


class _AdaptingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _ADAPTERS[self.name](module)
