import datetime as dt
import subprocess
import sys
from collections import ChainMap, deque
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from grader.checks.compare import Mismatch, as_numbers, assert_close, fitted, is_close, show
from tests.sandbox.codecs import samples

TABLE = pd.DataFrame(
    {"age": [30.0, np.nan], "town": ["a", None], "seen": pd.to_datetime(["2026-01-01", None])},
    index=["x", "y"],
)
NOON = dt.datetime(2026, 1, 2, 12)
HUGE = sparse.coo_array(([1.0, 1.0], ([5, 5], [7, 7])), shape=(10**6, 10**6))


@pytest.mark.parametrize(
    ("actual", "expected", "aspect", "said"),
    [
        (None, 1.0, "none", "`return`"),
        ("1", 1.0, "type", "should be a number, but is a str"),
        ([[1.0], [2.0]], [1.0, 2.0], "shape", r"shape \(2,\), but has shape \(2, 1\)"),
        ([1.0, np.nan], [1.0, 2.0], "nan", "NaN"),
        ([1.0, 2.1], [1.0, 2.0], "values", r"at \[1\] should be 2.0, but is 2.1"),
        (5.0, np.inf, "values", "should be inf"),
        (10_000_001, 10_000_000, "values", "should be 10000000"),
        (np.uint8(1), np.uint8(2), "values", "should be 2"),
        ((1, [1]), (1, [2]), "values", "second value"),
        ((1,), (1, 2), "shape", "hold 2 values"),
        ({"a": 1}, {"b": 1}, "shape", "keys"),
        ("slow", "fine", "values", "'fine'"),
        ([], [1.0], "shape", "shape"),
        (TABLE.to_numpy(), TABLE, "type", "should be a DataFrame, but is a ndarray"),
        (TABLE[["age"]], TABLE["age"], "type", "should be a Series, but is a DataFrame"),
        (
            TABLE[["town", "age", "seen"]],
            TABLE,
            "columns",
            r"columns \['age', 'town', 'seen'\], not \['town'",
        ),
        (TABLE[["age"]], TABLE, "columns", r"not \['age'\]"),
        (TABLE[:1], TABLE, "shape", "should have 2 rows, but has 1"),
        (TABLE.reset_index(drop=True), TABLE, "index", "first row .* label 'x', not 0"),
        (TABLE.assign(age=["30", None]), TABLE, "dtype", "column 'age' .* hold numbers, but holds text"),
        (TABLE.astype({"town": "category"}), TABLE, "dtype", "hold text, but holds categories"),
        (TABLE.assign(age=np.nan), TABLE, "nan", "'age' .* missing value at index 'x'"),
        (TABLE.assign(age=[31, None]), TABLE, "values", "at index 'x' should be 30.0, but is 31.0"),
        (TABLE.assign(town=["a", "b"]), TABLE, "values", "'town' .* at index 'y'"),
        (TABLE.assign(seen=NOON), TABLE, "values", "'seen' .* at index 'x'"),
        (pd.Series([10_000_001]), pd.Series([10_000_000]), "values", "should be 10000000"),
        (pd.Series([1, None], dtype="Int64"), [1, 2], "nan", "NaN"),
        (pd.Series(["a", "c"]), ["a", "b"], "values", "second value"),
        (np.ma.array([1.0, 2.0], mask=[0, 1]), [1.0, 2.0], "nan", "NaN"),
        (HUGE, HUGE * 2, "values", r"at \[5, 7\] should be 4.0, but is 2.0"),
        (HUGE, np.eye(2), "shape", r"shape \(2, 2\), but has shape \(1000000, 1000000\)"),
        (np.ones((2, 2)), sparse.eye(2), "values", r"at \[0, 1\] should be 0.0"),
        (NOON + dt.timedelta(seconds=1), pd.Timestamp(NOON), "values", "12:00:00"),
        (np.array([NOON], "M8[ns]") + 1000, np.array([NOON], "M8[ns]"), "values", "first value"),
        (np.array([NOON], "M8[ns]").astype(int), np.array([NOON], "M8[ns]"), "type", "should be a datetime"),
        (pd.NaT, NOON, "nan", "NaT"),
        (1, pd.NA, "values", "<NA>"),
        (0.1, Decimal("0.1"), "type", "should be a Decimal"),
        (Decimal("0.11"), Decimal("0.1"), "values", "0.11"),
        (Decimal("sNaN"), Decimal("0.1"), "nan", "NaN"),
        (Decimal(10_000_001), 10_000_000, "values", "should be 10000000"),
        (Fraction(10**9 + 1, 10**9), Fraction(1), "values", "Fraction"),
        (SimpleNamespace(w=np.ones(2)), SimpleNamespace(w=np.zeros(2)), "values", "'w'"),
    ],
)
def test_the_comparison_says_what_differed(actual, expected, aspect, said):
    with pytest.raises(Mismatch, match=said) as caught:
        assert_close(actual, expected)
    assert caught.value.aspect == aspect


def test_the_comparison_returns_the_tidied_value():
    assert assert_close(np.array([[2.0]]), 2) == 2.0
    assert assert_close([np.ones((1, 1)), 3], like=np.zeros(2)).tolist() == [1, 3]
    assert assert_close((True, "a", None, [np.inf]), (1, "a", None, [np.inf]))[1] == "a"


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (TABLE.astype({"age": "Int8", "town": "string", "seen": "M8[s]"}), TABLE),
        (TABLE.assign(age=TABLE["age"] + 1e-9), TABLE),
        (pd.Series([1, 2], index=["a", "b"]), np.array([1.0, 2.0])),
        (pd.DataFrame({"a": [1], "b": pd.array([2.5])}), [[1, 2.5]]),
        (pd.Categorical(["a", "b"]), np.array(["a", "b"])),
        (np.array([1, 2.5], object), [1, 2.5]),
        (sparse.eye(2), np.eye(2)),
        (np.eye(2), sparse.eye(2)),
        (HUGE.tocsr(), HUGE),
        (NOON, pd.Timestamp(NOON)),
        (pd.DatetimeIndex([NOON, None]), np.array([NOON, None], "M8[ns]")),
        (np.datetime64("2026-01-02"), NOON.date()),
        (np.timedelta64(10**9, "ns"), dt.timedelta(seconds=1)),
        (Decimal(1) / 3 * 3, Decimal(1)),
        ([Decimal("0.5"), Fraction(1, 4)], [0.5, 0.25]),
        (deque(["a", 1.0]), ["a", 1]),
        (ChainMap({"a": 1}, {"b": 2}), {"a": 1, "b": 2}),
        (bytearray(b"a"), b"a"),
    ],
)
def test_another_form_of_the_same_value_agrees(actual, expected):
    assert is_close(actual, expected, 1e-6, 1e-9)


def test_like_asks_for_a_frames_columns_but_not_its_values():
    assert assert_close(TABLE.assign(age=1.0).reset_index(drop=True), like=TABLE).shape == (2, 3)
    with pytest.raises(Mismatch, match="columns"):
        assert_close(TABLE[["age"]], like=TABLE)


@pytest.mark.slow
def test_a_tensor_counts_as_an_array():
    torch = pytest.importorskip("torch")
    weights = torch.tensor([1.0, 2.0], requires_grad=True)
    assert assert_close(weights * 2, [2, 4]).tolist() == [2, 4]
    assert assert_close(weights.sum(), 3) == 3
    assert assert_close(weights, weights.detach().to(torch.bfloat16)) is weights
    assert fitted([weights[:1], weights[1]], np.zeros(2)).tolist() == [1, 2]
    assert as_numbers(torch.eye(2).to_sparse()).tolist() == [[1, 0], [0, 1]]
    assert show((weights, torch.zeros(9, 9))) == "([1.0, 2.0], a tensor of shape (9, 9))"
    with pytest.raises(Mismatch, match=r"at \[1\] should be 3.0, but is 2.0"):
        assert_close(weights, torch.tensor([1.0, 3.0]))


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (TABLE[["age"]], "DataFrame({'age': [30.0, nan]}, index=['x', 'y'])"),
        (pd.Series([1, 2]), "Series([1, 2])"),
        (pd.DataFrame(np.eye(9)), "a DataFrame of shape (9, 9)"),
        (HUGE, "a sparse matrix of shape (1000000, 1000000)"),
        (np.array(["2026-01-02"], "M8[D]"), "['2026-01-02']"),
        (np.longdouble(1.5), "1.5"),
        (deque([1 / 3]), "deque([0.3333333])"),
        (Fraction(1, 10**5000), "Fraction(1, a huge integer)"),
        (int, "int"),
        ((5,), "(5,)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_show(value, shown):
    assert show(value) == shown


@pytest.mark.parametrize("library", samples.LIBRARIES)
def test_every_value_that_crosses_agrees_with_its_twin_and_can_be_shown(library):
    for value, twin in zip(library(), library(), strict=True):
        assert show(value)
        if not samples.is_only_equal_to_itself(value):
            assert is_close(value, twin, 1e-6, 1e-9), value
        assert not is_close("something else", value, 1e-6, 1e-9), value


@pytest.mark.slow
def test_comparing_imports_no_library():
    code = (
        "import sys; from grader.checks.compare import assert_close, show; assert_close(('a', [1]), ('a', [1]));"
        "show({1: 2}); assert not {'pandas', 'scipy', 'torch', 'sklearn'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
