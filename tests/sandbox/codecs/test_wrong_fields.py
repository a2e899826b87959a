"""A decoder gives a value that is safe to use, or WireError."""

import datetime as dt
import tracemalloc
from itertools import islice

import numpy as np
import pandas as pd
import pytest

from grader.sandbox import wire
from grader.sandbox.wire.codecs import registry
from tests.sandbox.codecs import samples
from tests.sandbox.codecs.fuzzing import Coded, Fuzzer, parts_of, written

pytestmark = pytest.mark.filterwarnings("ignore:Sparse CS. tensor support")
KEY = bytes(range(1, 5)) * 624
ONE = np.ones(1)


@pytest.mark.parametrize("library", samples.LIBRARIES)
def test_nearly_right_messages(library):
    fuzzer = Fuzzer(library)
    cases = [*map(fuzzer.message, range(80)), *islice(fuzzer.sweep(), 0, 600, 37)]
    assert {fuzzer.run(*case) for case in cases} == {True, False}


@pytest.mark.slow
def test_the_samples_have_every_codec():
    libraries = (samples.standard, samples.numpy, samples.pandas, samples.pytz, samples.scipy, samples.torch)
    trees = tuple(tree for library in libraries for tree in Fuzzer(library).trees)
    codecs = [
        codec for package in registry.LIBRARIES for codec in registry.support_for(package).codecs.values()
    ]
    assert {codec.name for codec in codecs} == {part.name for part in parts_of(trees) if type(part) is Coded}


def struct_of(*columns, size):
    return (
        "struct",
        tuple((name, np.dtype(code), offset, None) for name, code, offset in columns),
        size,
        False,
        False,
    )


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("type", ("builtins", "eval")),
        ("type", ("os", "DirEntry")),
        ("zoneinfo.ZoneInfo", "../zoneinfo/UTC"),
        ("zoneinfo.ZoneInfo", "tzdata.zi"),
        ("decimal.Decimal", "1e999999999"),
        ("BytesIO", (b"", 2**40)),
        ("SimpleNamespace", {"__array_interface__": {}}),
        ("Random", ((bytes(2496), 624), None)),
        ("numpy.BitGenerator", (("MT19937", KEY, 625), None)),
        ("numpy.BitGenerator", (("MT19937", KEY, -1), None)),
        ("numpy.BitGenerator", (("Philox", (0,) * 10 + (-1,), 0, 0), None)),
        ("numpy.BitGenerator", (("PCG64", (0, 0), 0, 0), None)),
        ("numpy.SeedSequence", (1, (), 10**6, 0)),
        ("numpy.dtype", "<M8[0s]"),
        ("numpy.dtype", "<U500000000"),
        ("numpy.dtype", struct_of(("a", "O", 0), ("b", "i8", 0), size=8)),
        ("numpy.dtype", struct_of(("a", "U1", 0), ("b", "i4", 0), size=4)),
        ("numpy.dtype", struct_of(("__array_interface__", "O", 0), size=8)),
        ("numpy.ndarray", (np.dtype("O"), (1,), bytes(8))),
        ("numpy.ndarray", (np.dtype([("a", "O")]), (1,), (bytes(8),))),
        ("numpy.ndarray", (np.dtype("U1"), (1,), b"\xff" * 4)),
        ("numpy.ndarray", (np.dtype("V0"), (10**12,), b"")),
        ("numpy.ndarray", (np.dtype("f8"), (10**10,), b"")),
        ("pandas.DatetimeTZDtype", ("ns", "dateutil/UTC")),
        ("pandas.Timestamp", (np.datetime64(0, "s"), "dateutil/UTC")),
        ("pandas.Timestamp", (np.datetime64(10**13, "s"), samples.PARIS)),
        ("pandas.IntervalDtype", ("datetime64[ns, dateutil/UTC]", None)),
        ("pandas.Categorical", (pd.CategoricalDtype(["a"]), np.array([1]))),
        ("pandas.MultiIndex", ((pd.Index(["a"]),), (np.array([256]),), (None,))),
        ("pandas.RangeIndex", (0, 10**12, 1, None)),
        ("pandas.Index", (np.array([n * (2**61 - 1) for n in range(1100)], object), None, None)),
        ("pandas.SparseArray", (pd.SparseDtype(), 2, np.array([2]), ONE, False)),
        ("pandas.offset", ("FY5253Quarter", 1, False, {"startingMonth": 2**30})),
        ("pandas.offset", ("BusinessDay", 10**9, False, {"offset": dt.timedelta(0)})),
        ("scipy.sparse.matrix", ("csr_array", (1, 2), ONE, (np.array([2]), np.array([0, 1])))),
        ("scipy.sparse.matrix", ("csr_array", (2, 2), ONE[:0], (np.zeros(0, int), np.array([0, 99, 0])))),
        ("scipy.sparse.matrix", ("coo_array", (2, 2), ONE, (np.array([-1]), np.array([0])))),
        ("scipy.sparse.matrix", ("dia_array", (2, 2), np.ones((1, 2)), (np.array([10**9]),))),
        ("scipy.sparse.matrix", ("lil_array", (2, 10**7), ONE, (np.array([0]), np.array([0])))),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_harmful_fields_are_refused_before_anything_large_is_made(name, fields):
    message = written(Coded(name, fields))
    registry.codec_named(name)
    tracemalloc.start()
    try:
        with pytest.raises(wire.WireError):
            wire.decode(message)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_label_cannot_describe_memory_to_numpy():
    elsewhere = np.array([42.0])
    series = wire.decode(wire.encode(pd.Series({"__array_interface__": elsewhere.__array_interface__})))
    assert np.asarray(series).dtype == object


def test_indices_are_not_shared_with_the_sender():
    indices = np.array([1])
    fields = ("csr_array", (1, 2), ONE, (indices, np.array([0, 1])))
    matrix = registry.codec_named("scipy.sparse.matrix").put_together(fields, lambda values: None)
    indices[0] = 10**9
    assert matrix.indices.tolist() == [1]
