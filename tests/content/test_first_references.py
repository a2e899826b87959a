"""The first two exercises' references agree with scikit-learn, SciPy and their own lessons."""

import ast
import re
import runpy
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, spatial
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import StandardScaler, normalize

from tests.support import ROOT

arrays = SimpleNamespace(**runpy.run_path(str(ROOT / "solutions/arrays/arrays.py")))
line = SimpleNamespace(**runpy.run_path(str(ROOT / "solutions/cost_and_slope/cost_and_slope.py")))
HOUSES = np.array([1.0, 2.0, 3.0]), np.array([2.0, 3.0, 7.0])


def lesson(exercise):
    return (ROOT / "exercises" / exercise / "README.md").read_text(encoding="utf-8")


def table_rows(exercise, heading):
    """The cells of each row of the lesson's table whose first line starts with `heading`."""
    table = next(block for block in lesson(exercise).split("\n\n") if block.startswith(heading))
    return [row.strip("| ").split(" | ") for row in table.splitlines()[2:]]


def test_array_functions_match_the_libraries():
    X = np.random.default_rng(0).uniform(1, 9, (7, 4))
    scaler = StandardScaler(with_std=False).fit(X)
    assert_allclose(arrays.squared_distance(X[0], X[1]), spatial.distance.sqeuclidean(X[0], X[1]))
    assert_allclose(arrays.column_means(X), scaler.mean_)
    assert_allclose(arrays.subtract_means(X), scaler.transform(X))
    assert_allclose(arrays.row_shares(X), normalize(X, norm="l1"))


def test_the_results_printed_in_the_arrays_lesson_are_what_numpy_gives():
    source = "".join(re.findall(r"```python\n(.*?)```", lesson("arrays"), re.DOTALL))
    names = {}
    compared = 0
    for code, _, comment in (each.partition("  # ") for each in source.splitlines()):
        if comment.startswith("ValueError"):
            with pytest.raises(ValueError, match=re.escape(comment.removeprefix("ValueError: "))):
                exec(code, names)
        elif re.match(r"[\d(\[]", comment):
            assert np.array_equal(eval(code, names), ast.literal_eval(comment.partition(":")[0])), code
            compared += 1
        else:
            exec(code, names)
    assert compared >= 15


def test_worked_example_of_arrays():
    given = {
        "a": np.array([1.0, 2.0, 3.0]),
        "b": np.array([4.0, 0.0, 2.0]),
        "X": np.array([[1.0, 3.0], [2.0, 8.0], [6.0, 4.0]]),
        "costs": np.array([2.0, 3.0]),
    }
    rows = table_rows("arrays", "| Call |")
    assert len(rows) == 6
    for call, _, result in rows:
        assert_allclose(
            eval(call.strip("`"), vars(arrays) | given), ast.literal_eval(result.replace("`", ""))
        )


def test_cost_slope_and_steps_match_the_libraries():
    x, y = np.random.default_rng(0).uniform(-1, 4, (2, 20))

    def cost(theta):
        return mean_squared_error(y, theta * x) / 2

    assert_allclose(line.cost_curve(x, y, [-1.5, 2.0]), [cost(-1.5), cost(2.0)])
    assert_allclose(line.measured_slope(x, y, 2.0, 0.25), optimize.approx_fprime([2.0], cost, 0.25))
    assert_allclose(line.exact_slope(x, y, 2.0), optimize.approx_fprime([2.0], cost), rtol=1e-6)
    theta = 2.0
    for _ in range(100):
        theta = line.step_downhill(x, y, theta, 0.1)
    assert_allclose(theta, LinearRegression(fit_intercept=False).fit(x[:, None], y).coef_)


def test_the_tables_of_cost_and_slope():
    for theta, errors, cost in table_rows("cost_and_slope", r"| $\theta$ | Errors"):
        assert_allclose(line.line_errors(*HOUSES, float(theta)), ast.literal_eval(errors))
        assert round(line.line_cost(*HOUSES, float(theta)), 3) == float(cost)
    for epsilon, cost, slope in table_rows("cost_and_slope", r"| $\epsilon$"):
        assert round(line.line_cost(*HOUSES, 1 + float(epsilon)), 5) == float(cost)
        assert round(line.measured_slope(*HOUSES, 1, float(epsilon)), 3) == float(slope)
    theta = 1.0
    for row in table_rows("cost_and_slope", r"| $\theta$ | Cost"):
        found = theta, line.line_cost(*HOUSES, theta), line.exact_slope(*HOUSES, theta)
        assert [round(value, 3) for value in found] == list(map(float, row[:3]))
        theta = line.step_downhill(*HOUSES, theta, 0.1)
