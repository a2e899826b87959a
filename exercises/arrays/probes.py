"""Public inputs on which a wrong answer is compared with known mistakes."""

import numpy as np

from grader import probes


def tables():
    yield np.array([[1.0, 3.0], [2.0, 8.0], [6.0, 4.0]])
    rng = np.random.default_rng(1)
    # On the square ones, a wrong axis gives wrong numbers and not an error.
    for m, n in [(3, 3), (5, 3), (2, 4), (4, 4), (7, 5)]:
        yield rng.uniform(1, 9, (m, n)).round(1)


@probes("squared_distance")
def pairs_of_vectors():
    yield np.array([1.0, 2.0, 3.0]), np.array([4.0, 0.0, 2.0])
    rng = np.random.default_rng(2)
    for n in (2, 4, 5, 7):
        yield rng.uniform(-3, 6, n).round(1), rng.uniform(-3, 6, n).round(1)


@probes("get_column")
def tables_and_columns():
    yield from zip(tables(), (1, 2, 0, 1, 3, 2), strict=True)


@probes("column_means", "subtract_means", "row_shares")
def tables_alone():
    for X in tables():
        yield (X,)


@probes("bills")
def tables_and_prices():
    prices = np.array([2.0, 3.0, 0.5, 7.0, 1.5])
    for index, X in enumerate(tables()):
        yield X, np.roll(prices, index)[: X.shape[1]]
