"""Classes so far apart that every sound method gives the same predictions."""

import numpy as np

from grader import probes


def predictions(fit_predict, X_train, y_train, X_test):
    """Every method has probabilities of its own, so they are named and not compared."""
    result = fit_predict(X_train, y_train, X_test)
    is_floats = isinstance(result, np.ndarray) and result.dtype == float
    if is_floats and np.all((result >= 0) & (result <= 1)) and np.any(result % 1):
        return "probabilities between 0 and 1"
    return result


@probes("fit_predict", call=predictions)
def clear_cases():
    X_train = np.array([[1.0, 2.0], [2.0, 1.0], [1.0, 1.0], [2.0, 3.0], [9.0, 8.0], [8.0, 9.0], [9.0, 10.0]])
    yield X_train, np.array([0.0, 0, 0, 0, 1, 1, 1]), np.array([[9.0, 9.0], [2.0, 2.0], [1.0, 2.0]])
    rng = np.random.default_rng(1)
    low, high, uneven = np.full(9, 2.0), np.full(9, 9.0), np.array([2.0, 9, 9, 2, 9, 2, 9, 9, 2])
    for centres, y_train, y_test in [
        ([low, high], [0, 1, 0, 0, 1] * 8, [1, 0, 0, 1, 0]),
        ([high, low], [1, 0, 1, 1, 0] * 6, [0, 1, 1, 0, 1, 1]),
        ([uneven, 11 - uneven], [0, 0, 1, 0, 1] * 7, [1] * 8),
        ([high, low], [1, 0, 0, 1, 0] * 9, [0] * 10),
    ]:
        train, test = (np.array(centres)[y] + rng.integers(-1, 2, (len(y), 9)) for y in [y_train, y_test])
        yield train, np.array(y_train, dtype=float), test
