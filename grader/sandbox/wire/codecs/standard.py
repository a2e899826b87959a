"""The standard library's small values, and the list of all that `builtins` stands for."""

from __future__ import annotations

import pathlib
import random
from typing import Any

from grader.sandbox.wire.codecs import buffers, containers, standard_random, times
from grader.sandbox.wire.codecs.base import Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import NONE, Singleton, exactly, members, unpack

_BUILT_IN_TYPES = (object, NONE, bool, int, float, complex, str, bytes, tuple, list, set, frozenset, dict)


class _Ellipsis(Singleton):
    name = "Ellipsis"


class _NotImplemented(Singleton):
    name = "NotImplemented"


class _Slice(Codec):
    name = "slice"

    def take_apart(self, value: Any) -> Any:
        return members((value.start, value.stop, value.step))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return slice(*unpack(fields, object, object, object))


class _Range(Codec):
    name = "range"

    def take_apart(self, value: Any) -> Any:
        return value.start, value.stop, value.step

    def put_together(self, fields: Any, spend: Spend) -> Any:
        numbers = range(*unpack(fields, int, int, int))
        spend(len(numbers))
        return numbers

    def with_junk(self, value: Any) -> Any:
        return None if value else range(-(2**31), 1 - 2**31)


class _PurePath(Codec):
    name = "PurePath"

    def take_apart(self, value: Any) -> Any:
        return isinstance(value, pathlib.PureWindowsPath), str(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        is_windows, text = unpack(fields, bool, str)
        spend(text.count("/") + text.count("\\"))
        return pathlib.PureWindowsPath(text) if is_windows else pathlib.PurePosixPath(text)


class _Path(Codec):
    """Only the name crosses. It may name any file, so whoever opens one from a sandbox must check it."""

    name = "Path"
    is_nameable = False

    def take_apart(self, value: Any) -> Any:
        return str(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        spend(exactly(fields, str).count("/"))
        return pathlib.Path(fields)


class _UUID(Codec):
    name = "uuid.UUID"

    def take_apart(self, value: Any) -> Any:
        return value.bytes

    def put_together(self, fields: Any, spend: Spend) -> Any:
        import uuid

        return uuid.UUID(bytes=exactly(fields, bytes))


def support() -> Support:
    return Support(
        codecs={
            type(Ellipsis): _Ellipsis(Ellipsis),
            type(NotImplemented): _NotImplemented(NotImplemented),
            slice: _Slice(),
            range: _Range(),
            pathlib.PurePosixPath: _PurePath(),
            pathlib.PureWindowsPath: _PurePath(),
            type(pathlib.Path()): _Path(),
            random.Random: standard_random.RandomCodec(),
            **buffers.codecs(),
            **containers.codecs(),
            **times.codecs(),
        },
        ambient=[standard_random.global_state()],
        seed=random.seed,
        types={kind.__name__: kind for kind in _BUILT_IN_TYPES},
    )


def uuid_support() -> Support:
    import uuid

    return Support({uuid.UUID: _UUID()})
