"""Libraries that are not dependencies. Each is imported when one of its names is first used."""

from __future__ import annotations

from importlib import import_module
from typing import Any


class _Library:
    def __init__(self, module: str) -> None:
        self.__module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # Tools such as doctest ask every global for these.
            raise AttributeError(name)
        value = getattr(import_module(self.__module), name)
        setattr(self, name, value)
        return value


pd: Any = _Library("pandas")
pytz: Any = _Library("pytz")
sparse: Any = _Library("scipy.sparse")
sklearn: Any = _Library("sklearn")
torch: Any = _Library("torch")
