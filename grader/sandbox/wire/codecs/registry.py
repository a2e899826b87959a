"""Which codec handles a value. Support for a library is made when that library is first met.

A sandbox cannot read our package, so every library's module is imported here. None of them may import its
library before `support()` is called.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache, lru_cache

from grader.sandbox.wire.codecs import standard
from grader.sandbox.wire.codecs.base import Codec, Support

LIBRARIES: dict[str, Callable[[], Support]] = {"builtins": standard.support}
"""By the name of the top-level package. `builtins` stands for the whole standard library."""


@cache
def support_for(package: str) -> Support:
    return LIBRARIES[package]()


def imported_support() -> list[Support]:
    """Support for each library that this process has imported."""
    return [support_for(package) for package in LIBRARIES if package in sys.modules]


@lru_cache(maxsize=1024)
def codec_for(kind: type) -> Codec | None:
    for base in kind.__mro__:
        for package in ("builtins", str(base.__module__).partition(".")[0]):
            codec = support_for(package).codecs.get(base) if package in LIBRARIES else None
            if codec and (base is kind or codec.takes_subclasses):
                return codec
    return None


@lru_cache(maxsize=1024)
def codec_named(name: str) -> Codec:
    """Raises LookupError for an unknown name, and ImportError if its library is not installed."""
    package, dot, _ = name.partition(".")
    codecs = support_for(package if dot else "builtins").codecs.values()
    return {codec.name: codec for codec in codecs}[name]
