"""The references reproduce the published results of Andrew Ng's machine-learning course.

Its data files carry no licence, so they are not in this project. To run these tests, put ex1data1.txt,
ex1data2.txt and ex2data1.txt in ../shared/published, beside the repository.
"""

import runpy

import numpy as np
import pytest

from tests.support import ROOT

PUBLISHED = ROOT.parent / "shared" / "published"

pytestmark = pytest.mark.skipif(
    not PUBLISHED.is_dir(), reason="../shared/published is absent; its unlicensed data is not in the project"
)


def reference(exercise, function):
    return runpy.run_path(str(ROOT / "solutions" / exercise / f"{exercise}.py"))[function]


def data(name):
    table = np.loadtxt(PUBLISHED / name, delimiter=",", encoding="utf-8")
    return reference("normal_equation", "add_intercept")(table[:, :-1]), table[:, -1]


def assert_rounds_to(values, published):
    """Each value, rounded to as many decimals as were published, is the published figure."""
    figures = published.split(", ")
    decimals = [len(figure.partition(".")[2]) for figure in figures]
    assert [f"{value:.{n}f}" for value, n in zip(np.ravel(values), decimals, strict=True)] == figures


@pytest.mark.parametrize(("theta", "cost"), [((0, 0), "32.07"), ((-1, 2), "54.24")])
def test_linear_cost(theta, cost):
    compute_cost = reference("linear_regression", "compute_cost")
    assert_rounds_to(compute_cost(*data("ex1data1.txt"), np.array(theta, dtype=float)), cost)


def test_gradient_descent():
    gradient_descent = reference("linear_regression", "gradient_descent")
    theta, _ = gradient_descent(*data("ex1data1.txt"), np.zeros(2), 0.01, 1500)
    assert_rounds_to(theta, "-3.6303, 1.1664")


def test_normal_equation():
    X, prices = data("ex1data2.txt")
    theta = reference("normal_equation", "normal_equation")(X, prices / 1000)
    assert_rounds_to(theta, "89.60, 0.1392, -8.738")


@pytest.mark.parametrize(
    ("theta", "cost", "gradient"),
    [((0, 0, 0), "0.693", "-0.1000, -12.0092, -11.2628"), ((-24, 0.2, 0.2), "0.218", "0.043, 2.566, 2.647")],
)
def test_logistic_cost_and_gradient(theta, cost, gradient):
    arguments = *data("ex2data1.txt"), np.array(theta, dtype=float)
    assert_rounds_to(reference("logistic_regression", "logistic_cost")(*arguments), cost)
    assert_rounds_to(reference("logistic_regression", "logistic_gradient")(*arguments), gradient)
