"""Values of every type that has a codec. Each call makes new ones."""

import array
import collections
import datetime as dt
import io
import pathlib
import random
import types
import uuid
import zoneinfo
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from grader.sandbox.wire.codecs.containers import NamedValuesCodec
from grader.sandbox.wire.codecs.registry import codec_for

PARIS = zoneinfo.ZoneInfo("Europe/Paris")
BIT_GENERATORS = (np.random.MT19937, np.random.PCG64, np.random.PCG64DXSM, np.random.Philox, np.random.SFC64)


def after(value, change):
    change(value)
    return value


def standard():
    return [
        ...,
        NotImplemented,
        slice(1, None, "a"),
        range(1, 9, 2),
        bytearray(b"ab"),
        dt.date(2026, 2, 3),
        dt.time(1, 2, 3, 4, dt.timezone.utc),
        dt.datetime(2026, 10, 25, 2, 30, tzinfo=PARIS, fold=1),
        dt.datetime(2026, 1, 1),
        dt.timedelta(-1, 2, 3),
        dt.timezone(dt.timedelta(hours=2), "two"),
        PARIS,
        Decimal("-1.10"),
        Decimal("NaN"),
        Fraction(1, 3),
        uuid.UUID(int=7),
        pathlib.PurePosixPath("a/b"),
        pathlib.PureWindowsPath("c:/a"),
        pathlib.Path("/a/b.txt"),
        collections.deque([1, [2]], 3),
        collections.OrderedDict(b=1, a=[2]),
        collections.defaultdict(None, a=[1]),
        collections.Counter("aab"),
        collections.ChainMap({"a": 1}, {"a": 2}),
        types.SimpleNamespace(a=1, b=[2]),
        NamedValuesCodec().put_together((("x", "y"), (1, 2)), None),
        array.array("d", [1.5]),
        after(io.StringIO("a\r\nb", newline=""), io.StringIO.readline),
        after(io.BytesIO(b"a\nb"), io.BytesIO.readline),
        after(io.StringIO(), io.StringIO.close),
        after(random.Random(1), lambda generator: generator.gauss(0, 1)),
    ]


def numpy():
    people = np.array([("ann", 3, [1.0, 2.0], None)], "U4, >i2, (2,)f8, O")
    text = [np.array(["a", None], np.dtypes.StringDType(na_object=None))] if np.__version__ >= "2" else []
    return [
        np.array([["a", "b\N{SNOWMAN}"]]),
        np.array([], "U3"),
        np.array([b"a", b"bc"]),
        np.array(["2026-01-02", "NaT"], "M8[D]"),
        np.array([3], "m8[15m]"),
        np.array([1, "a", None, (1, 2), [3]], object),
        np.array(["a", "", "bc"], object),
        np.array([1.5], ">f8"),
        np.array([1, -0.0, np.inf], np.longdouble) / 3,
        np.array([1 + 2j], np.clongdouble) / 3,
        people,
        people[0],
        np.zeros(2, np.dtype("?, f8", align=True)),
        np.rec.array([(1, 2.0)], names="a,b"),
        np.ones((1, 2)).view(np.matrix),
        np.ma.array([1.0, 2.0], mask=[0, 1], fill_value=9, hard_mask=True),
        np.ma.array(np.int8([1, 2])),
        np.ma.array(np.ones(2, "i4, f4"), mask=[(0, 1), (1, 0)]),
        np.ma.masked,
        np.str_("a"),
        np.bytes_(b"a"),
        np.datetime64("2026-01-02T03"),
        np.timedelta64(3, "s"),
        np.longdouble(1) / 3,
        np.dtype("f4"),
        np.dtype(("i2", (2, 3))),
        people.dtype,
        *text,
        np.random.SeedSequence([1, 2], spawn_key=(3,)),
        *(kind(1) for kind in BIT_GENERATORS),
        *(after(np.random.Generator(kind(1)), lambda rng: rng.random(3, "f4")) for kind in BIT_GENERATORS),
        after(np.random.RandomState(1), np.random.RandomState.randn),
        np.random.RandomState(np.random.PCG64(1)),
    ]


def pandas():
    pd = pytest.importorskip("pandas")
    days = pd.date_range("2026-03-28", periods=3, tz="Europe/Paris", name="day")
    columns = {
        "float": [1.5, np.nan, 3],
        "int": np.int8([1, 2, 3]),
        "text": ["a", None, "c"],
        "objects": pd.Series(["a", "b", "c"], dtype=object),
        "mixed": [1, "b", [3]],
        "string": pd.array(["a", None, ""], "string"),
        "Int": pd.array([1, None, 3], "UInt16"),
        "Float": pd.array([1, None, 3], "Float32"),
        "boolean": pd.array([True, None, False]),
        "category": pd.Categorical(["b", None, "a"], ["b", "a", "z"], ordered=True),
        "naive": pd.to_datetime(["2026-01-01", None, "2026-01-03"]).as_unit("s"),
        "zoned": days,
        "duration": pd.to_timedelta([1, None, 3], unit="h"),
        "period": pd.period_range("2026-01", periods=3, freq="M"),
        "interval": pd.interval_range(0, 3),
        "bins": pd.cut([1, 5, 9], 2),
        "sparse": pd.arrays.SparseArray([0, 2.0, 0], fill_value=0),
    }
    frame = pd.DataFrame(columns)
    pairs = pd.MultiIndex.from_arrays([["a", "a", None], days], names=["letter", "day"])
    noted = pd.DataFrame(np.eye(3), index=pairs, columns=["x", "x", ("y", 1)])
    noted.attrs["source"] = ["survey"]
    arrays = [frame[name].array.copy() for name in columns]
    return [
        frame,
        frame.iloc[:0],
        noted,
        noted.T,
        pd.DataFrame(),
        pd.DataFrame(index=[1, 2]),
        pd.DataFrame({"a": [1]}).set_flags(allows_duplicate_labels=False),
        pd.Series([1.0, 2, 3], days, name=("a", 1)),
        pd.Series([dt.datetime(2026, 1, 1)], dtype=object),
        *arrays,
        *(frame[name].dtype for name in columns),
        *(pd.Index(frame[name]) for name in columns if name not in ("mixed", "sparse")),
        pd.arrays.SparseArray([1, 1, np.nan, 2], kind="block"),
        pairs,
        days,
        pd.RangeIndex(9, 1, -2, name="n"),
        pd.Index([(1, 2), (3, 4)], tupleize_cols=False),
        pd.timedelta_range("1D", periods=2, freq="90min"),
        pd.bdate_range("2026-01-01", periods=3, freq="C", holidays=["2026-01-02"]),
        pd.NA,
        pd.NaT,
        pd.Timestamp("2026-01-02 03:04:05.000000006"),
        days[2],
        pd.Timedelta(3, "s"),
        pd.Period("2026Q1", "Q-MAR"),
        pd.Interval(0, 1.5, "both"),
        pd.Interval(days[0], days[1]),
        pd.CategoricalDtype(),
        pd.DateOffset(months=2, day=1),
        pd.offsets.BusinessHour(2, start="08:00"),
        pd.offsets.Week(weekday=2),
        pd.offsets.SemiMonthEnd(),
        pd.offsets.FY5253Quarter(),
        pd.offsets.Easter(),
    ]


def pytz():
    pytz = pytest.importorskip("pytz")
    summer = pytz.timezone("Europe/Paris").localize(dt.datetime(2026, 7, 1))
    return [pytz.utc, pytz.FixedOffset(90), pytz.timezone("Etc/GMT+1"), pytz.timezone("Asia/Tokyo"), summer]


def scipy():
    sparse = pytest.importorskip("scipy.sparse")
    dense = np.array([[1.0, 0, 2, 0], [0, 0, 3, 4]])
    layouts = ("csr", "csc", "bsr", "coo", "dia", "lil", "dok")
    return [
        *(sparse.coo_matrix(dense).asformat(layout) for layout in layouts),
        *(sparse.coo_array(dense.astype(np.int8)).asformat(layout) for layout in layouts),
        sparse.bsr_array(dense, blocksize=(2, 2)),
        sparse.csr_array(([1j, 2, 3], np.int64([2, 0, 2]), np.int64([0, 3])), shape=(1, 3)),
        sparse.csr_array((0, 3)),
        sparse.coo_array(dense[0]),
        sparse.csr_array(dense[0]),
    ]


def torch():
    torch = pytest.importorskip("torch")
    dense = torch.tensor([[1.0, 0, 2], [0, 0, 3]])
    dtypes = (torch.bool, torch.uint8, torch.int64, torch.float16, torch.bfloat16, torch.complex64)
    return [
        *(dense.to(dtype) for dtype in dtypes),
        dense.to(torch.float8_e5m2),
        torch.tensor(1.5, dtype=torch.bfloat16),
        torch.tensor([1 + 2j]).conj(),
        torch.empty(0, 3),
        dense.T,
        torch.ones(1).expand(3),
        torch.ones(2, requires_grad=True),
        after(torch.nn.Parameter(torch.ones(2)), lambda weight: weight.square().sum().backward()),
        torch.nn.Parameter(torch.ones(2), requires_grad=False),
        dense.to_sparse(),
        torch.sparse_coo_tensor([[1, 1]], [1.0, 2], (3,), check_invariants=True),
        dense.to_sparse_csr(),
        dense.to_sparse_csc(),
        torch.float32,
        torch.strided,
        torch.channels_last,
        torch.device("cpu"),
        dense.shape,
        dense.max(0),
        after(torch.Generator().manual_seed(1), lambda generator: torch.randn(3, generator=generator)),
    ]


LIBRARIES = (standard, numpy, pandas, pytz, scipy, pytest.param(torch, marks=pytest.mark.slow))


def is_only_equal_to_itself(value):
    codec = codec_for(type(value))
    return codec.is_generator or isinstance(value, io.IOBase)
