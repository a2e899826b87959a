"""numpy's arrays, scalars and dtypes, beyond the numeric ones that the format itself has."""

from __future__ import annotations

from typing import Any

import numpy as np

from grader.sandbox.wire.codecs import numpy_random
from grader.sandbox.wire.codecs.base import Ambient, Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import NONE, Singleton, own_array, require, unpack
from grader.sandbox.wire.codecs.numpy_content import (
    array_fields,
    array_from,
    dtype_fields,
    dtype_from,
    junk_array,
)
from grader.sandbox.wire.errors import WireError
from grader.sandbox.wire.format import DTYPE_INDEX

_SCALAR_TYPES = (
    "bool_ int8 int16 int32 int64 uint8 uint16 uint32 uint64 longlong ulonglong float16 float32 float64 "
    "longdouble complex64 complex128 clongdouble str_ bytes_ void object_ datetime64 timedelta64 "
    "number integer signedinteger unsignedinteger inexact floating complexfloating"
)
_PLAIN_OPTIONS = (bool, int, float, str, NONE)


def _plain(array: Any) -> np.ndarray:
    """The same memory, without a subclass's methods."""
    return np.ndarray.view(array, np.ndarray)


class _DType(Codec):
    name = "numpy.dtype"
    takes_subclasses = True

    def take_apart(self, value: Any) -> Any:
        return dtype_fields(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return dtype_from(fields, spend)


class _Scalar(Codec):
    name = "numpy.scalar"
    takes_subclasses = True

    def take_apart(self, value: Any) -> Any:
        return array_fields(np.asarray(value))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        array = array_from(fields, spend)
        require(array.ndim == 0 and array.dtype.kind not in "OT", "not a scalar")
        return array[()]


class _Array(Codec):
    name = "numpy.ndarray"
    takes_subclasses = True
    is_mutable = True
    hides_shared_memory = True
    kind: type[np.ndarray] = np.ndarray

    def take_apart(self, value: Any) -> Any:
        return array_fields(_plain(value))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return array_from(fields, spend)

    def refill(self, target: Any, new: Any) -> None:
        if (target.shape, target.dtype) != (new.shape, new.dtype):
            raise WireError("an array's shape or dtype was changed in place")
        if target.flags.writeable:  # If not, it is a view, and changes with its base.
            _plain(target)[...] = _plain(new)

    def memory(self, value: Any) -> np.ndarray | None:
        return _plain(value) if value.dtype in DTYPE_INDEX else None

    def over(self, value: Any, window: np.ndarray) -> Any:
        require((window.shape, window.dtype) == (value.shape, value.dtype), "not this array's memory")
        return window.view(self.kind)

    def with_junk(self, value: Any) -> Any:
        return None if value.size else junk_array(value.shape, value.dtype).view(self.kind)


class _Matrix(_Array):
    name = "numpy.matrix"
    kind = np.matrix

    def put_together(self, fields: Any, spend: Spend) -> Any:
        array = array_from(fields, spend)
        require(array.ndim == 2, "not a matrix")
        return array.view(np.matrix)


class _RecordArray(_Array):
    name = "numpy.recarray"
    kind = np.recarray

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return array_from(fields, spend).view(np.recarray)


class _MaskedArray(_Array):
    name = "numpy.ma.MaskedArray"

    def take_apart(self, value: Any) -> Any:
        mask = np.ma.getmask(value)
        fill = value._fill_value  # Reading `fill_value` would store the default, which may not fit the dtype.
        if fill is not None and np.array_equal(fill, np.ma.default_fill_value(value.dtype)):
            fill = None
        return (
            array_fields(_plain(value)),
            None if mask is np.ma.nomask else np.asarray(mask),
            None if fill is None else np.asarray(fill),
            bool(value.hardmask),
        )

    def put_together(self, fields: Any, spend: Spend) -> Any:
        content, mask, fill, is_hard = unpack(fields, tuple, (np.ndarray, NONE), (np.ndarray, NONE), bool)
        data = array_from(content, spend)
        masked: Any = np.ma.MaskedArray(data, hard_mask=is_hard)
        if mask is not None:
            require((mask.shape, mask.dtype) == (data.shape, np.ma.make_mask_descr(data.dtype)), "not a mask")
            masked = np.ma.MaskedArray(data, own_array(mask, spend), hard_mask=is_hard, shrink=False)
        if fill is not None:
            require(fill.dtype.hasobject <= data.dtype.hasobject, "not a fill value")
            masked.fill_value = own_array(fill, spend, dimensions=0)
        return masked

    def refill(self, target: Any, new: Any) -> None:
        super().refill(target, new)
        target.soften_mask()
        if np.ma.getmask(target) is not np.ma.nomask or np.ma.getmask(new) is not np.ma.nomask:
            target.mask = np.ma.getmaskarray(new)
        if new.hardmask:
            target.harden_mask()
        target._fill_value = new._fill_value

    def memory(self, value: Any) -> np.ndarray | None:
        return None

    def with_junk(self, value: Any) -> Any:
        return None if value.size else np.ma.MaskedArray(junk_array(value.shape, value.dtype))


class _Masked(Singleton):
    name = "numpy.ma.masked"


def _read_error_handling() -> Any:
    # The other ways, `call` and `log`, need an object of this process.
    return {error: way for error, way in np.geterr().items() if way not in ("call", "log")}


def _read_print_options() -> Any:
    return {name: value for name, value in np.get_printoptions().items() if type(value) in _PLAIN_OPTIONS}


def _write_error_handling(ways: Any) -> None:
    np.seterr(**ways)


def _write_print_options(options: Any) -> None:
    np.set_printoptions(**{name: value for name, value in options.items() if value is not None})


def support() -> Support:
    return Support(
        codecs={
            np.dtype: _DType(),
            np.generic: _Scalar(),
            np.ndarray: _Array(),
            np.matrix: _Matrix(),
            np.recarray: _RecordArray(),
            **numpy_random.codecs(),
        },
        ambient=[
            numpy_random.global_state(),
            Ambient("numpy.errstate", _read_error_handling, _write_error_handling),
            Ambient("numpy.printoptions", _read_print_options, _write_print_options),
        ],
        seed=np.random.seed,
        types={name: getattr(np, name) for name in _SCALAR_TYPES.split()},
    )


def masked_support() -> Support:
    return Support({np.ma.MaskedArray: _MaskedArray(), type(np.ma.masked): _Masked(np.ma.masked)})
