import functools
import struct
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.sandbox import wire
from grader.sandbox.wire.format import DTYPES

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
keys = st.none() | st.booleans() | st.integers() | st.text() | st.binary() | st.floats(allow_nan=False)
dtypes = st.sampled_from(DTYPES)
leaves = (
    keys
    | st.floats()
    | st.complex_numbers()
    | st.sets(keys, max_size=4)
    | dtypes.flatmap(arrays.from_dtype)
    | arrays.arrays(dtypes, arrays.array_shapes(min_dims=0, min_side=0, max_side=3))
)
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=4) | st.tuples(inner, inner) | st.dictionaries(keys, inner, max_size=3)
    ),
    max_leaves=8,
)


def assert_identical(one, other):
    assert type(one) is type(other)
    if isinstance(one, (np.ndarray, np.generic)):
        assert (one.shape, one.dtype, one.tobytes()) == (other.shape, other.dtype, other.tobytes())
    elif isinstance(one, dict):
        assert_identical(list(one.items()), list(other.items()))
    elif isinstance(one, (list, tuple)):
        for pair in zip(one, other, strict=True):
            assert_identical(*pair)
    else:
        assert one == other if isinstance(one, set) else repr(one) == repr(other)


def decodes_or_is_refused(data):
    tracemalloc.start()
    try:
        value = wire.decode(data)
    except wire.WireError:
        return
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 200_000 + 200 * len(data)
    assert_identical(wire.decode(wire.encode(value)), value)


@seeded
@given(values)
def test_round_trip(value):
    assert_identical(wire.decode(wire.encode(value)), value)


@seeded
@given(st.sampled_from([bytes([tag]) for tag in b"sifagmbcI([<>{x@Ur?"]), st.binary(max_size=60))
def test_arbitrary_bytes(tag, rest):
    decodes_or_is_refused(tag + rest)


@seeded
@given(values, st.integers(0), st.integers(0, 255), st.booleans())
def test_damaged_messages(value, place, byte, cut):
    data = bytearray(wire.encode(value))
    data[place % len(data)] = byte
    decodes_or_is_refused(bytes(data[: place % len(data)] if cut else data))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[" + struct.pack("<I", 2**32 - 1), "more than 2,000,000 values"),
        (b"s" + struct.pack("<I", 2**32 - 1), "cut short"),
        (b"a\x0b\x02" + struct.pack("<II", 2**31, 2**31), "cut short"),
        (b"a\x0b\x02" + struct.pack("<II", 2**31, 0), "more than 2,000,000 values"),
        (b"a\xff\x00", "malformed"),
        (b"[\x01\0\0\0" * 200 + b"N", "nested"),
        (b"I" + struct.pack("<I", 10**6) + bytes(10**6), "integer"),
        (b"<" + wire.encode([n * (2**61 - 1) for n in range(2000)])[1:], "collide"),
        (b"U" + wire.encode(((5001,), ["x" * 10**5, *[""] * 5000])), "more than 2,000,000 values"),
        (
            wire.encode(functools.reduce(lambda inner, _: [inner, inner], range(40), [])),
            "more than 2,000,000 values",
        ),
        (wire.encode(range(10**12)), "more than 2,000,000 values"),
        (b"x" + wire.encode(("Fraction", (1, 0))), "malformed"),
        (b"NN", "left over"),
        (b"r" + wire.encode((True, 0, "x")), "not plain data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits(data, cause):
    with pytest.raises(wire.WireError, match=cause):
        wire.decode(data)


class Agreeable(float):
    def __eq__(self, other):
        return True


@pytest.mark.parametrize(
    ("value", "arrives_as"),
    [
        (Agreeable(2), 2.0),
        (np.arange(6.0).reshape(2, 3).T, np.array([[0.0, 3], [1, 4], [2, 5]])),
        (np.array(["a", "bc"]), np.array(["a", "bc"])),
        (np.ones((1, 1)).view(np.matrix), np.ones((1, 1)).view(np.matrix)),
    ],
)
def test_near_plain_values(value, arrives_as):
    assert_identical(wire.decode(wire.encode(value)), arrives_as)


def test_the_format_is_fixed():
    """Workspaces store it."""
    stored = b"(\x02\0\0\0s\x01\0\0\0xa\x0b\x01\x01\0\0\0\0\0\0\0\0\0\xf0?"
    assert wire.encode(("x", np.ones(1))) == stored
