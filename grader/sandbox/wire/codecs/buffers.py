"""The standard library's mutable runs of bytes, numbers and text."""

from __future__ import annotations

import array
import io
from typing import Any

from grader.sandbox.wire.codecs.base import Codec, Spend
from grader.sandbox.wire.codecs.fields import JUNK_TEXT, NONE, exactly, require, unpack

_TEXT_TYPECODES = ("u", "w")


class _ByteArray(Codec):
    name = "bytearray"
    is_mutable = True

    def take_apart(self, value: Any) -> Any:
        return bytes(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return bytearray(exactly(fields, bytes))

    def refill(self, target: Any, new: Any) -> None:
        target[:] = new

    def with_junk(self, value: Any) -> Any:
        return None if value else bytearray(b"\xfd")


class _Array(_ByteArray):
    name = "array"

    def take_apart(self, value: Any) -> Any:
        if value.typecode in _TEXT_TYPECODES:
            return value.typecode, value.tounicode()
        return value.typecode, value.tobytes()

    def put_together(self, fields: Any, spend: Spend) -> Any:
        typecode, content = unpack(fields, str, (str, bytes))
        require((typecode in _TEXT_TYPECODES) == (type(content) is str), "not this array's content")
        return array.array(typecode, content)

    def with_junk(self, value: Any) -> Any:
        if value:
            return None
        if value.typecode in _TEXT_TYPECODES:
            return array.array(value.typecode, JUNK_TEXT)
        return array.array(value.typecode, b"\xff" * value.itemsize)  # NaN, if it holds floats.


class _Stream(Codec):
    """A file in memory: its state for pickling, without attributes. A closed one has None."""

    is_mutable = True

    def take_apart(self, value: Any) -> Any:
        return None if value.closed else value.__getstate__()[:-1]

    def refill(self, target: Any, new: Any) -> None:
        if new.closed:
            target.close()
        else:
            target.__setstate__(new.__getstate__())

    def restored(self, stream: Any, state: tuple[Any, ...] | None, spend: Spend) -> Any:
        if state is None:
            stream.close()
            return stream
        spend(max(0, state[-1] - len(state[0])))  # The next write fills the gap up to the position.
        stream.__setstate__((*state, None))
        return stream


class _BytesIO(_Stream):
    name = "BytesIO"

    def put_together(self, fields: Any, spend: Spend) -> Any:
        state = None if fields is None else unpack(fields, bytes, int)
        return self.restored(io.BytesIO(), state, spend)


class _StringIO(_Stream):
    name = "StringIO"

    def put_together(self, fields: Any, spend: Spend) -> Any:
        state = None if fields is None else unpack(fields, str, (str, NONE), int)
        return self.restored(io.StringIO(), state, spend)


def codecs() -> dict[type, Codec]:
    return {bytearray: _ByteArray(), array.array: _Array(), io.BytesIO: _BytesIO(), io.StringIO: _StringIO()}
