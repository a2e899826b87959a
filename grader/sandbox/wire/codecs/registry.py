"""Which codec handles a value. Support for a library is made when that library is first met.

A sandbox cannot read our package, so every library's module is imported here. None of them may import its
library before `support()` is called.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from grader.sandbox.wire.codecs import (
    exact_numbers,
    numpy_values,
    pandas_values,
    scipy_sparse,
    sklearn_config,
    standard,
    times,
    torch_values,
)
from grader.sandbox.wire.codecs.base import Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import unpack
from grader.sandbox.wire.errors import WireError

LIBRARIES: dict[str, Callable[[], Support]] = {
    "builtins": standard.support,
    "decimal": exact_numbers.decimal_support,
    "fractions": exact_numbers.fractions_support,
    "uuid": standard.uuid_support,
    "zoneinfo": times.zoneinfo_support,
    "numpy": numpy_values.support,
    "numpy.ma": numpy_values.masked_support,
    "pandas": pandas_values.support,
    "pytz": times.pytz_support,
    "scipy.sparse": scipy_sparse.support,
    "sklearn": sklearn_config.support,
    "torch": torch_values.support,
}
"""By the package to import. `builtins` stands for the parts of the standard library that are always loaded."""

_RELEASED_NAMES = {"Fraction": "fractions", "Generator": "numpy"}
"""The package of each codec that recordings name without one."""


class _Type(Codec):
    """A class, as its place in a fixed table. Ask `is_nameable` first."""

    name = "type"

    def take_apart(self, value: Any) -> Any:
        if place := _place_of(value):
            return place
        raise WireError(f"the class {value.__name__} is not plain data")

    def put_together(self, fields: Any, spend: Spend) -> Any:
        package, name = unpack(fields, str, str)
        return _nameable_types(package)[name]


TYPE_CODEC = _Type()


@cache
def support_for(package: str) -> Support:
    return LIBRARIES[package]()


def imported_support() -> list[Support]:
    """Support for each library that this process has imported."""
    return [support_for(package) for package in LIBRARIES if is_imported(package)]


@lru_cache(maxsize=1024)
def codec_for(kind: type) -> Codec | None:
    """The codec for instances of this class. Classes themselves have `TYPE_CODEC`, if they are nameable."""
    for base in kind.__mro__:
        for package in _packages_of(base):
            codec = support_for(package).codecs.get(base)
            if codec and (base is kind or codec.takes_subclasses):
                return codec
    return None


def codec_of(value: Any) -> Codec | None:
    """The codec for a value, which may be a class."""
    if issubclass(type(value), type):
        return TYPE_CODEC if is_nameable(value) else None
    kind: type = type(value)
    return codec_for(kind)


@lru_cache(maxsize=1024)
def codec_named(name: str) -> Codec:
    """Raises LookupError for an unknown name, and ImportError if its library is not installed."""
    package, dot, _ = name.rpartition(".")
    if not dot:
        package = _RELEASED_NAMES.get(name, "builtins")
    codecs = [TYPE_CODEC, *support_for(package).codecs.values()]
    return {codec.name: codec for codec in codecs}[name]


def is_nameable(kind: type) -> bool:
    """Whether the class is one of the data types that both sides have, and that are harmless to call."""
    return _place_of(kind) is not None


def _place_of(kind: type) -> tuple[str, str] | None:
    for package in _packages_of(kind):
        for name, each in _nameable_types(package).items():
            if each is kind:
                return package, name
    return None


@cache
def _nameable_types(package: str) -> dict[str, type]:
    support = support_for(package)
    with_codecs = {kind.__name__: kind for kind, codec in support.codecs.items() if codec.is_nameable}
    return support.types | with_codecs


def _packages_of(kind: type) -> tuple[str, ...]:
    """The libraries that may know this class."""
    names = str(kind.__module__).split(".")
    packages = ("builtins", names[0], ".".join(names[:2]))
    return tuple(package for package in packages if package in LIBRARIES and package in sys.modules)


def is_imported(package: str) -> bool:
    """Not while the import is under way: a warning may be sent from the middle of it."""
    module = sys.modules.get(package)
    return module is not None and not getattr(module.__spec__, "_initializing", False)
