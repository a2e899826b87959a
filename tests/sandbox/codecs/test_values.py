"""Values arrive as themselves, and follow changes in place."""

import collections
import datetime as dt
import decimal
import io
import pathlib
import random
import re
import subprocess
import sys
import zoneinfo
from fractions import Fraction

import dateutil.tz
import numpy as np
import pandas as pd
import pytest
import sklearn
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from hypothesis.extra import pandas as frames
from scipy import sparse

from grader.checks import library_values
from grader.sandbox import wire
from grader.sandbox.wire.codecs import registry
from grader.sandbox.wire.codecs.registry import codec_for
from tests.sandbox.codecs import samples
from tests.sandbox.codecs.fuzzing import Coded, written

pytestmark = pytest.mark.filterwarnings("ignore:Sparse CS. tensor support")
seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)


def crossed(value):
    return wire.decode(wire.encode(value))


def assert_same(one, other):
    """Judged by each library's own means."""
    assert type(one) is type(other)
    if isinstance(one, pd.DataFrame):
        pd.testing.assert_frame_equal(one, other, check_exact=True, check_index_type=True)
        assert one.attrs == other.attrs
    elif isinstance(one, pd.Series):
        pd.testing.assert_series_equal(one, other, check_exact=True, check_index_type=True)
    elif isinstance(one, pd.Index):
        pd.testing.assert_index_equal(one, other, exact=True)
    elif library_values.is_sparse(one):
        assert_same(one.toarray(), other.toarray())
    elif isinstance(one, np.ndarray):
        assert (one.dtype, one.shape) == (other.dtype, other.shape)
    if samples.is_only_equal_to_itself(one):
        assert next_from(one) == next_from(other)
    else:
        with np.printoptions(floatmode="unique"):
            assert re.sub("0x[0-9a-f]+", "", repr(one)) == re.sub("0x[0-9a-f]+", "", repr(other))


def next_from(source):
    if isinstance(source, io.IOBase):
        return source.closed or (source.read(), source.getvalue())
    if isinstance(source, np.random.SeedSequence):
        return source.spawn(1)[0].generate_state(2).tolist()
    if isinstance(source, np.random.BitGenerator):
        return source.random_raw(), next_from(source.seed_seq)
    if isinstance(source, np.random.Generator):
        return source.random(3, "f4").tolist(), source.spawn(1)[0].random()
    if isinstance(source, np.random.RandomState):
        return source.randn(3).tolist()
    if isinstance(source, random.Random):
        return source.gauss(0, 1), source.random()
    return sys.modules["torch"].randn(3, generator=source).tolist()


@pytest.mark.parametrize("library", samples.LIBRARIES)
def test_each_value_arrives_as_itself(library):
    for value in library():
        message = wire.encode(value)
        arrived = wire.decode(message)
        assert wire.encode(value) == message == wire.encode(arrived), value
        assert_same(arrived, value)


@pytest.mark.parametrize("library", samples.LIBRARIES)
def test_refilling_with_a_copy_changes_nothing(library):
    for value, twin in zip(library(), library(), strict=True):
        if (codec := codec_for(type(value))).is_mutable:
            codec.refill(value, crossed(value))
            assert_same(value, twin)


@seeded
@given(
    arrays.arrays(arrays.nested_dtypes(max_leaves=3), arrays.array_shapes(min_dims=0, min_side=0, max_side=2))
)
def test_any_array_arrives_as_itself(array):
    arrived = crossed(array)
    assert (arrived.dtype, arrived.shape, arrived.tobytes()) == (array.dtype, array.shape, array.tobytes())


@seeded
@given(
    st.datetimes(timezones=st.none() | st.sampled_from([samples.PARIS, dt.timezone.utc]))
    | st.timedeltas()
    | st.decimals()
    | st.fractions()
    | frames.series(
        elements=st.none() | st.text(), dtype=object, index=frames.indexes(dtype=float, max_size=3)
    )
)
def test_any_small_value_arrives_as_itself(value):
    assert repr(crossed(value)) == repr(value)


def table():
    return pd.DataFrame({"a": [1.0, np.nan], "b": ["x", "y"]})


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: bytearray(b"a"), lambda value: value.extend(b"b")),
        (lambda: collections.deque([1, 2], 2), lambda value: value.append(3)),
        (lambda: collections.OrderedDict(a=1, b=2), lambda value: value.move_to_end("a")),
        (lambda: collections.Counter("aab"), lambda value: value.subtract("bb")),
        (lambda: collections.ChainMap({}, {"a": 1}), lambda value: value.update(a=2)),
        (lambda: io.StringIO("a\nb"), lambda value: value.readline()),
        (lambda: io.BytesIO(b"a"), lambda value: value.close()),
        (lambda: random.Random(1), lambda value: value.gauss(0, 1)),
        (lambda: np.random.default_rng(1), lambda value: (value.random(), value.spawn(2))),
        (lambda: np.random.RandomState(1), lambda value: value.randn()),
        (lambda: np.array(["b", "a"]), lambda value: value.sort()),
        (lambda: np.ma.array([1.0, 2.0]), lambda value: value.__setitem__(0, np.ma.masked)),
        (table, lambda value: value.insert(0, "c", 1)),
        (table, lambda value: value.dropna(inplace=True)),
        (table, lambda value: value.set_index("b", inplace=True)),
        (table, lambda value: value.attrs.update(a=1)),
        (
            lambda: pd.Series([2, 1]),
            lambda value: (value.sort_values(inplace=True), setattr(value, "name", "n")),
        ),
        (lambda: pd.Categorical(["a", "b"]), lambda value: value.__setitem__(0, "b")),
        (lambda: sparse.csr_array(np.eye(2)), lambda value: value.resize(3, 1)),
        (lambda: sparse.dok_array((2, 2)), lambda value: value.__setitem__((0, 1), 5)),
    ],
)
def test_a_change_shows_in_the_same_object(make, change):
    original = make()
    copy = crossed(original)
    change(copy)
    assert wire.encode(copy) != wire.encode(original)
    codec_for(type(original)).refill(original, crossed(copy))
    assert_same(original, samples.after(make(), change))


class Table(pd.DataFrame):
    pass


class Agreeable(np.ndarray):
    def __eq__(self, other):
        return True


class OwnBits(np.random.PCG64):
    pass


def test_a_subclass_travels_as_its_base():
    assert_same(crossed(Table(table())), table())
    assert_same(crossed(np.ones(2).view(Agreeable)), np.ones(2))
    own = np.random.Generator(OwnBits(1))
    copy = crossed(own)
    assert copy.random() == np.random.default_rng(1).random()
    codec_for(type(own)).refill(own, copy)
    assert own.random() == copy.random()


def test_a_diagonal_outside_its_matrix_is_left_out():
    matrix = sparse.dia_array((np.ones((2, 2)), [0, 5]), shape=(2, 2))
    assert_same(crossed(matrix).toarray(), np.eye(2))


def test_another_librarys_zone_arrives_as_the_standard_one():
    noon = dt.datetime(2026, 7, 1, 12, tzinfo=dateutil.tz.tzoffset(None, 3600))
    assert crossed(noon) == noon and type(crossed(noon).tzinfo) is dt.timezone


@pytest.mark.parametrize(
    ("name", "fields", "expected"),
    [
        ("slice", (1, None, 2), slice(1, None, 2)),
        ("range", (0, 4, 2), range(0, 4, 2)),
        ("Counter", {"a": 2}, collections.Counter("aa")),
        ("Fraction", (1, 3), Fraction(1, 3)),
        ("Generator", np.random.default_rng(0).bit_generator.state, np.random.default_rng(0)),
    ],
)
def test_what_format_1_stored_still_decodes(name, fields, expected):
    assert_same(wire.decode(written(Coded(name, fields))), expected)


def test_format_1_records_text_and_matrices_still_decode():
    assert wire.decode(written(Coded("Record", (("x",), (1,))))).x == 1
    assert_same(wire.decode(b"U" + wire.encode(((1,), ["a"]))), np.array(["a"]))
    assert_same(wire.decode(b"m" + wire.encode(np.eye(2))[1:]), np.eye(2).view(np.matrix))


def test_only_harmless_data_types_cross_by_name():
    for kind in (
        int,
        dict,
        type(None),
        np.float32,
        np.bool_,
        dt.date,
        Fraction,
        pd.DataFrame,
        sparse.csr_array,
    ):
        fields = registry.codec_of(kind).take_apart(kind)
        assert wire.decode(written(Coded("type", fields))) is kind
    for kind in (type, io.FileIO, type(pathlib.Path()), zoneinfo.ZoneInfo, np.memmap, pd.HDFStore, Table):
        assert registry.codec_of(kind) is None and not registry.is_nameable(kind)
        with pytest.raises(wire.WireError):
            registry.TYPE_CODEC.take_apart(kind)


def test_a_pattern_has_no_codec():
    assert codec_for(re.Pattern) is None


@pytest.mark.parametrize(
    "empty",
    [
        *(np.zeros((0, 2), dtype) for dtype in ("?", "u1", "f4", "c8", "U2", "S1", "O", "M8[s]", "i4, f8")),
        np.ma.zeros(0),
        collections.deque(),
        collections.Counter(),
        collections.defaultdict(list),
        pd.DataFrame(),
        pd.Series([], dtype="Int8"),
        pd.MultiIndex.from_arrays([[], []]),
        sparse.csc_matrix((0, 3)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_empty_value_can_be_given_junk(empty):
    codec = codec_for(type(empty))
    junk = codec.with_junk(empty)
    assert type(junk) is type(empty) and getattr(junk, "dtype", None) == getattr(empty, "dtype", None)
    assert getattr(junk, "shape", None) is None or 0 not in junk.shape
    assert codec.with_junk(junk) is None


def test_junk_keeps_a_frames_columns():
    frame = samples.pandas()[0].iloc[:0]
    junk = codec_for(pd.DataFrame).with_junk(frame)
    assert len(junk) == 1 and junk.dtypes.equals(frame.dtypes)


def ambient(package, name):
    return {each.name: each for each in registry.support_for(package).ambient}[name]


@pytest.mark.parametrize(
    ("package", "name", "draw"),
    [("builtins", "random", lambda: random.gauss(0, 1)), ("numpy", "numpy.random", np.random.randn)],
)
def test_a_global_generator_goes_on_from_its_state(package, name, draw):
    state = ambient(package, name)
    registry.support_for(package).seed(1)
    states = []
    draws = []
    for _ in range(3):  # Every other draw only uses up a number that was kept from the one before.
        states.append(state.read())
        draws.append(draw())
    assert len(set(states)) == 3
    for before, drawn in reversed(list(zip(states, draws, strict=True))):
        state.write(crossed(before))
        assert state.read() == before and draw() == drawn


@pytest.mark.parametrize(
    ("package", "name", "changed", "look"),
    [
        ("numpy", "numpy.errstate", lambda: np.errstate(divide="raise"), np.geterr),
        ("numpy", "numpy.printoptions", lambda: np.printoptions(precision=2), lambda: str(np.ones(1) / 3)),
        (
            "decimal",
            "decimal.context",
            lambda: decimal.localcontext(decimal.Context(3)),
            lambda: decimal.Decimal(1) / 3,
        ),
        (
            "pandas",
            "pandas.options",
            lambda: pd.option_context("display.precision", 2),
            lambda: str(pd.Series([1 / 3])),
        ),
        (
            "sklearn",
            "sklearn.config",
            lambda: sklearn.config_context(transform_output="pandas"),
            sklearn.get_config,
        ),
    ],
)
def test_a_librarys_settings_can_be_copied(package, name, changed, look):
    state = ambient(package, name)
    usual = state.read()
    with changed():
        unusual = crossed(state.read())
        effect = look()
    try:
        state.write(unusual)
        assert look() == effect
    finally:
        state.write(usual)
    assert look() != effect


@pytest.mark.slow
def test_the_wire_imports_no_optional_library():
    code = (
        "import sys; from grader.sandbox import wire; wire.decode(wire.encode([range(2)]));"
        "assert not {'pandas', 'scipy', 'torch', 'sklearn', 'decimal', 'zoneinfo', 'uuid'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
