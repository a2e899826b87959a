import numpy as np

from grader import probes

X = np.array([[1.0, 1.0], [1.0, 3.0], [1.0, -1.0]])


def rows(rng, m, n):
    return np.column_stack([np.ones(m), rng.normal(size=(m, n - 1)).round(3)])


def predictions_from(Perceptron, theta, X):
    return Perceptron(theta=theta).predict(X)


@probes("predict", call=predictions_from)
def predict_inputs():
    yield np.array([-1.0, 1.0]), X
    yield np.array([0.5, 0.25, -1.0]), np.array([[1.0, 2, 1], [1, 3, 1], [1, 0, 2], [1, -1, 0], [1, 5, 0]])
    rng = np.random.default_rng(1)
    for m, n in [(9, 3), (12, 4)]:
        yield rng.normal(size=n).round(2), rows(rng, m, n)


def theta_after_fit(Perceptron, X, y, alpha, epochs, theta):
    model = Perceptron(alpha=alpha, epochs=epochs, theta=theta)
    returned = model.fit(X, y)
    return {"theta": model.theta, "fit returns self": returned is model}


@probes("fit", call=theta_after_fit)
def fit_inputs():
    yield X, np.array([0.0, 1.0, 0.0]), 1.0, 2, None
    rng = np.random.default_rng(2)
    for m, n, alpha, epochs, starts_at_zero in [
        (7, 3, 0.3, 2, True),
        (9, 4, 0.7, 3, False),
        (8, 3, 1.6, 4, False),
        (11, 5, 0.45, 2, True),
    ]:
        start = None if starts_at_zero else rng.normal(size=n).round(2)
        yield rows(rng, m, n), np.arange(m) % 2.0, alpha, epochs, start
