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

from grader.sandbox.wire.codecs.containers import NamedValuesCodec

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
