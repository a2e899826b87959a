"""Other right answers, which must earn full marks."""

import numpy as np

from grader import alternative


@alternative("squared_distance")
def distance_with_a_loop(a, b):
    total = 0
    for j in range(len(a)):
        total += (a[j] - b[j]) ** 2
    return total


@alternative("squared_distance")
def distance_as_a_product(a, b):
    differences = b - a
    return differences @ differences


@alternative("get_column")
def column_as_a_list(X, j):
    return [row[j] for row in X]


@alternative("get_column")
def row_of_the_transpose(X, j):
    return X.T[j].copy()


@alternative("column_means")
def totals_over_m(X):
    return X.sum(axis=0) / X.shape[0]


@alternative("column_means")
def means_with_a_loop(X):
    return [sum(column) / len(column) for column in X.T]


@alternative("subtract_means")
def subtract_on_a_copy(X):
    result = X.copy()
    for j in range(X.shape[1]):
        result[:, j] -= X[:, j].mean()
    return result


@alternative("subtract_means")
def subtract_a_row_of_means(X):
    return X - X.mean(axis=0, keepdims=True)


@alternative("row_shares")
def shares_with_a_loop(X):
    return [row / sum(row) for row in X]


@alternative("row_shares")
def shares_of_the_transpose(X):
    return (X.T / X.sum(axis=1)).T


@alternative("bills")
def multiply_then_add(X, prices):
    return np.sum(X * prices, axis=1)


@alternative("bills")
def bills_with_loops(X, prices):
    m, n = X.shape
    return [sum(X[i][j] * prices[j] for j in range(n)) for i in range(m)]
