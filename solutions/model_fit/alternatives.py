import numpy as np
from numpy.polynomial import polynomial

from grader import alternative


@alternative("polynomial_features")
def vandermonde(x, degree):
    return np.vander(x, degree + 1, increasing=True)


@alternative("polynomial_features")
def running_products(x, degree):
    rows = [[1.0] for _ in x]
    for row, value in zip(rows, x, strict=True):
        for _ in range(degree):
            row.append(row[-1] * value)
    return rows


@alternative("fit_polynomial")
def library_fit(x, y, degree):
    return np.polyfit(x, y, degree)[::-1]


@alternative("fit_polynomial")
def explicit_inverse(x, y, degree):
    X = x[:, None] ** np.arange(degree + 1)
    return np.linalg.inv(X.T @ X) @ X.T @ y


@alternative("polynomial_cost")
def library_values(x, y, theta):
    return np.mean((polynomial.polyval(x, theta) - y) ** 2) / 2


@alternative("polynomial_cost")
def cost_with_loops(x, y, theta):
    total = 0.0
    for value, target in zip(x, y, strict=True):
        total += (sum(t * value**j for j, t in enumerate(theta)) - target) ** 2
    return total / 2 / len(x)


@alternative("choose_degree")
def shortest_residual(x_train, y_train, x_val, y_val, degrees):
    return min(
        degrees, key=lambda d: np.linalg.norm(np.polyval(np.polyfit(x_train, y_train, d), x_val) - y_val)
    )


@alternative("choose_degree")
def best_so_far(x_train, y_train, x_val, y_val, degrees):
    best, lowest = None, np.inf
    for d in degrees:
        theta = np.linalg.pinv(np.vander(x_train, d + 1)) @ y_train
        cost = np.sum((np.vander(x_val, d + 1) @ theta - y_val) ** 2)
        if cost < lowest:
            best, lowest = np.int64(d), cost
    return best


@alternative("learning_curve")
def curves_as_lists(x_train, y_train, x_val, y_val, degree, sizes):
    fits = {s: np.poly1d(np.polyfit(x_train[:s], y_train[:s], degree)) for s in sizes}
    return (
        [np.mean((fits[s](x_train) - y_train)[:s] ** 2) / 2 for s in sizes],
        [np.mean((fits[s](x_val) - y_val) ** 2) / 2 for s in sizes],
    )


@alternative("learning_curve")
def features_built_once(x_train, y_train, x_val, y_val, degree, sizes):
    X, V = np.vander(x_train, degree + 1), np.vander(x_val, degree + 1)
    train, val = np.zeros(len(sizes)), np.zeros(len(sizes))
    for i, s in enumerate(sizes):
        theta = np.linalg.inv(X[:s].T @ X[:s]) @ X[:s].T @ y_train[:s]
        train[i] = np.sum((X[:s] @ theta - y_train[:s]) ** 2) / (2 * s)
        val[i] = np.sum((V @ theta - y_val) ** 2) / (2 * len(V))
    return train, val
