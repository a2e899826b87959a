"""A dtype, and the content of an array of any dtype, as plain fields."""

from __future__ import annotations

import math
import re
import sys
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Member, Spend
from grader.sandbox.wire.codecs.fields import (
    BYTES_PER_VALUE,
    JUNK_TEXT,
    checked_shape,
    derived_from,
    exactly,
    own_array,
    require,
    require_harmless_name,
    tuple_of,
    unpack,
)
from grader.sandbox.wire.errors import WireError

# numpy's own parser takes much more, such as a unit of zero seconds, which it then divides by.
_SIMPLE_DTYPE = r"[<>|]([biufcSUV]\d{1,9}|[OgG]|[Mm]8(\[([1-9]\d{0,3})?([YMWDhms]|[munpfa]s)\])?)"
_SCALARS = frozenset({str, int, float, bool, bytes, type(None)})


def dtype_fields(dtype: np.dtype[Any]) -> Any:
    if dtype.names is not None:
        assert dtype.fields is not None
        columns = tuple(
            (name, *(*dtype.fields[name], None)[:3]) for name in dtype.names
        )  # None for no title.
        return "struct", columns, dtype.itemsize, dtype.isalignedstruct, dtype.type is np.record
    if dtype.subdtype is not None:
        return "block", *dtype.subdtype
    if dtype.kind == "T":
        missing = (dtype.na_object,) if hasattr(dtype, "na_object") else ()
        return "text", dtype.coerce, missing  # type: ignore[attr-defined]
    code = dtype.str[0] + dtype.char if dtype.char in "gG" else dtype.str  # Their size varies by platform.
    if dtype.isbuiltin == 2 or not re.fullmatch(_SIMPLE_DTYPE, code):
        raise WireError(f"the dtype {dtype} is not one of numpy's own")
    return code


def dtype_from(fields: Any, spend: Spend) -> np.dtype[Any]:
    dtype: np.dtype[Any]
    if type(fields) is str:
        require(re.fullmatch(_SIMPLE_DTYPE, fields, re.ASCII), "not a dtype")
        dtype = np.dtype(fields)
    elif (form := exactly(exactly(fields, tuple)[0], str)) == "struct":
        dtype = _struct_from(fields)
    elif form == "block":
        _, base, shape = unpack(fields, str, object, tuple)
        spend(math.prod(checked_shape(shape, spend)))
        dtype = np.dtype((_part(base), shape))
    else:
        require(form == "text", "not a dtype")
        _, coerce, missing = unpack(fields, str, bool, tuple)
        options = {"na_object": _missing_text(*missing)} if missing else {}
        dtype = np.dtypes.StringDType(coerce=coerce, **options)
    require(dtype.itemsize >= 0, "not a dtype")
    spend(dtype.itemsize // BYTES_PER_VALUE)
    return dtype


def _missing_text(marker: Any) -> Any:
    is_pandas_marker = "pandas" in sys.modules and marker is sys.modules["pandas"].NA
    return marker if is_pandas_marker else exactly(marker, (str, float, type(None)))


def _part(field: Any) -> Any:
    require(derived_from(field, np.dtype).kind != "T", "not a dtype")
    return field


def _struct_from(fields: Any) -> np.dtype[Any]:
    _, columns, itemsize, is_aligned, is_record = unpack(fields, str, tuple, int, bool, bool)
    layout: Any = {"names": [], "formats": [], "offsets": [], "titles": [], "itemsize": itemsize}
    for column in columns:
        name, dtype, offset, title = unpack(column, str, object, int, (str, type(None)))
        require_harmless_name(name)
        require_harmless_name(title)
        layout["titles"].append(title)
        require(0 <= offset <= itemsize - _part(dtype).itemsize, "not a dtype")
        layout["names"].append(name)
        layout["formats"].append(dtype)
        layout["offsets"].append(offset)
    # Where two fields overlap, one could put an invalid value in the other.
    end = 0
    for offset, size in sorted((column[2], column[1].itemsize) for column in columns):
        require(offset >= end, "a dtype's fields overlap")
        end = offset + size
    struct: np.dtype[Any] = np.dtype(layout, align=is_aligned)
    return np.dtype((np.record, struct)) if is_record else struct


def array_fields(array: np.ndarray) -> Any:
    return array.dtype, array.shape, _content(array)


def array_from(fields: Any, spend: Spend) -> np.ndarray:
    dtype, shape, content = unpack(fields, object, tuple, object)
    require(derived_from(dtype, np.dtype).subdtype is None, "not an array's dtype")
    size = math.prod(checked_shape(shape, spend))
    spend(size * dtype.itemsize // BYTES_PER_VALUE)
    array = np.ndarray(shape, dtype) if dtype.itemsize == 0 else np.zeros(shape, dtype)
    _fill(array, content, spend)
    return array


def _content(array: np.ndarray) -> Any:
    dtype = array.dtype
    if dtype.names is not None:  # Field by field, so that padding stays behind.
        return tuple(_content(array[name]) for name in dtype.names)
    if dtype.kind in "OT":
        return _items(array.ravel().tolist())
    if dtype.char == "G":
        return _content(array.real), _content(array.imag)
    if dtype.char == "g":
        return tuple(np.format_float_scientific(each) for each in array.flat)
    return array.tobytes()


def _fill(array: np.ndarray, content: Any, spend: Spend) -> None:
    """Objects are only ever stored one by one, never copied from bytes."""
    dtype = array.dtype
    if dtype.itemsize == 0:
        spend(array.size)
    if dtype.names is not None:
        spend(len(dtype.names))
        for name, part in zip(dtype.names, exactly(content, tuple), strict=True):
            _fill(array[name], part, spend)
    elif dtype.kind in "OT":
        items = _items_from(content, spend)
        if dtype.kind == "T":
            marker = getattr(dtype, "na_object", "")
            items = [each if type(each) is str else marker for each in items]
        array[...] = np.fromiter(items, object, len(items)).reshape(array.shape)
    elif dtype.char == "G":
        real, imaginary = unpack(content, tuple, tuple)
        _fill(array.real, real, spend)
        _fill(array.imag, imaginary, spend)
    elif dtype.char == "g":
        numbers = [np.longdouble(text) for text in tuple_of(content, str)]
        array[...] = np.array(numbers, np.longdouble).reshape(array.shape)
    else:
        require(len(exactly(content, bytes)) == array.nbytes, "an array's content has the wrong size")
        if content:
            array[...] = _from_bytes(content, dtype).reshape(array.shape)


def _from_bytes(content: bytes, dtype: np.dtype[Any]) -> np.ndarray:
    require(not dtype.hasobject, "objects as bytes")
    if dtype.kind == "b":
        return np.asarray(np.frombuffer(content, np.uint8) != 0)
    if dtype.kind == "U":
        require(np.frombuffer(content, dtype.str[0] + "u4").max() <= sys.maxunicode, "not text")
    values = np.frombuffer(content, dtype)
    if dtype.kind == "M" and np.datetime_data(dtype)[0] == "generic":
        require(np.isnat(values).all(), "a date without a unit")
    return values


def _items(items: list[Any]) -> Any:
    """A column of text is joined up, which is many times as quick. Numbers and text need no identity."""
    if items and set(map(type, items)) == {str}:
        return "joined", "".join(items), np.fromiter(map(len, items), np.int64, len(items))
    return "each", tuple(each if type(each) in _SCALARS else Member(each) for each in items)


def _items_from(content: Any, spend: Spend) -> list[Any]:
    if exactly(exactly(content, tuple)[0], str) == "each":
        # pandas marks a gap with `np.nan` itself, and people test for it with `is`.
        return [
            np.nan if type(each) is float and each != each else each
            for each in unpack(content, str, tuple)[1]
        ]
    _, text, lengths = unpack(content, str, str, np.ndarray)
    spend(lengths.size)
    ends = np.cumsum(own_array(lengths, spend, "i", 1)).tolist()
    require(lengths.min() >= 0 and lengths.max() <= len(text) == ends[-1], "not the texts' lengths")
    return [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def junk_array(shape: tuple[int, ...], dtype: np.dtype[Any]) -> np.ndarray:
    """An array of meaningless entries, with each side of length 0 made 1."""
    if dtype.kind in "SU" and not dtype.itemsize:
        dtype = np.dtype(f"{dtype.kind}1")
    array = np.zeros([size or 1 for size in shape], dtype)
    if dtype.names is not None:
        for name in dtype.names:
            if array[name].size:
                array[name] = junk_array(array[name].shape, array[name].dtype)
    elif dtype.kind in "iu":
        array[...] = np.iinfo(dtype).max - 2
    elif dtype.kind != "V":
        junk = {"b": True, "S": b"\xfd", "U": JUNK_TEXT, "T": JUNK_TEXT, "M": "NaT", "m": "NaT"}
        array[...] = junk.get(dtype.kind, np.nan)
    return array
