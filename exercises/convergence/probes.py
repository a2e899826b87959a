"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


@probes("cost_surface")
def grids():
    X, y = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0])
    yield X, y, np.array([-1.0, 0.0]), np.array([1.0, 2.0])
    rng = np.random.default_rng(3)
    for m, rows, columns in [(5, 3, 4), (7, 4, 2), (11, 3, 3), (4, 2, 5)]:
        X = np.column_stack([np.ones(m), rng.uniform(-1, 3, m).round(2)])
        yield X, *(rng.uniform(-2, 3, size).round(2) for size in (m, rows, columns))


def sum_of_cubes(theta):
    return float(np.sum(np.power(theta, 3)))


def square_of_product(theta):
    return float(np.prod(theta) ** 2)


@probes("numerical_gradient")
def functions():
    yield sum_of_cubes, np.array([1.0, 2.0])
    yield square_of_product, np.array([0.7, -1.3, 1.9])
    yield sum_of_cubes, np.array([-0.6, 1.7, 0.9, -2.3])
    yield square_of_product, np.array([1.2, 0.8, -0.9, 1.6, -1.1])
    yield square_of_product, np.array([-2.1, 0.6, 1.4])


# A yes or a no says little, so the stopping tests need more inputs than a formula does.
@probes("theta_converged")
def moves():
    for tolerance in (1.0, 4.5, 5.0, 6.0, 30.0):
        yield np.array([1.0, 2.0]), np.array([4.0, 6.0]), tolerance
    old = np.array([1.0, -2.0, 0.5])
    for tolerance in (0.0625, 0.15, 0.3, 0.375, 0.4, 0.7):
        yield old, old + [-0.25, 0.125, -0.25], tolerance
    yield old, -old, 0.5
    yield np.array([2.0, 1.0]), np.array([1.0, 2.0]), 0.5


@probes("cost_converged")
def changes():
    for old, tolerance in [(4.0, 0.5), (100.0, 2.0), (0.25, 0.125)]:
        for change in (-1.5, 1.5, -0.75, 0.75, -1.0):
            yield old, old + change * tolerance, tolerance
    yield 3.0, 3.0, 0.25


def gradient_of_squares(theta):
    return 2 * np.asarray(theta)


def gradient_of_valley(theta):
    return np.arange(1, len(theta) + 1) * (np.asarray(theta) - 0.7)


@probes("minimize")
def descents():
    yield gradient_of_squares, np.array([4.0, 2.0]), 0.25, 0.3, 20
    yield gradient_of_valley, np.array([2.3, -1.1, 0.4]), 0.31, 0.02, 40
    yield gradient_of_valley, np.array([-1.7, 2.9, 1.3, -0.2]), 0.13, 0.01, 5
    yield gradient_of_squares, np.array([1.9, -0.8, 2.6]), 0.17, 0.05, 3
    yield gradient_of_squares, np.array([-2.2, 0.9, 1.4]), 0.23, 0.11, 30
    yield gradient_of_squares, np.array([0.9, -0.7]), 0.04, 0.5, 6


# No NaN: a first attempt seldom handles it, and that would mask every other mistake.
@probes("diagnose_rate")
def histories():
    for history in (
        [9.0, 5.0, 2.0],
        [9.0, 2.0, 1.875],
        [2.0, 5.0, 9.0],
        [9.0, 2.0, 5.0],
        [9.0, 2.0, 5.0, 1.0],
        [9.0, 2.0, 5.0, 5.0],
        [9.0, 2.0, 2.125],
        [9.0, 5.0, 5.125, 2.0],
        [9.0, 8.875, 5.0, 2.0],
        [9.0, 4.0, 3.0, 3.0],
        [9.0, 7.0, 6.0, 5.875],
        [9.0, 3.0, 2.0, 1.0],
    ):
        yield np.array(history), 0.5
