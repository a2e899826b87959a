"""Arrays, shapes and broadcasting. README.md has the lesson.

Every array is a numpy array of floats. X is a table of shape (m, n): it has m rows and n columns.
Your functions must work for any m >= 1 and n >= 1, and not only for the lesson's table.

No function may change the arrays that it is given.
"""

import numpy as np


def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
    """Return one number: the sum of the squared differences between matching entries of a and b.

    a and b both have shape (n,). Take no square root.
    For [1, 2] and [4, 0], the differences are -3 and 2, so the result is 9 + 4 = 13.
    """
    raise NotImplementedError


def get_column(X: np.ndarray, j: int) -> np.ndarray:
    """Return column j of X as a vector, shape (m,).

    Columns count from 0, so j is a whole number from 0 to n - 1.
    """
    raise NotImplementedError


def column_means(X: np.ndarray) -> np.ndarray:
    """Return the mean of each column of X, shape (n,)."""
    raise NotImplementedError


def subtract_means(X: np.ndarray) -> np.ndarray:
    """Return a new table, shape (m, n): each entry of X minus the mean of its own column."""
    raise NotImplementedError


def row_shares(X: np.ndarray) -> np.ndarray:
    """Return a new table, shape (m, n): each entry of X divided by the total of its own row.

    So each row of the result adds up to 1. Every entry of X is greater than 0.
    """
    raise NotImplementedError


def bills(X: np.ndarray, prices: np.ndarray) -> np.ndarray:
    """Return what each customer pays, shape (m,).

    X[i, j] is how much of product j customer i buys. prices has shape (n,), and prices[j] is the price of
    one unit of product j. A customer pays the sum, over all the products, of the amount times the price.
    """
    raise NotImplementedError
