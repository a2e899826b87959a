import numpy as np
import pytest

from grader import assert_close

CORNERS = np.array([[1.0, 0.0, 0.0], [1.0, 0.0, 1.0], [1.0, 1.0, 0.0], [1.0, 1.0, 1.0]])


def rows(rng, m, n):
    # Continuous values: no score falls so near 0 that rounding could decide a prediction.
    return np.column_stack([np.ones(m), rng.normal(size=(m, n - 1))])


def fitted(work, X, y, **settings):
    model = work.Perceptron(**settings)
    model.fit(X.copy(), y.copy())
    return model.theta


@pytest.mark.part("predict", weight=2)
def test_any_rows(student, rng):
    """The prediction for each row is 0 or 1, by the sign of its score."""
    for m, n in [(30, 2), (40, 5), (3, 4), (1, 3)]:
        X, theta = rows(rng, m, n), 0.4 * rng.normal(size=n)
        assert_close(student.Perceptron(theta=theta.copy()).predict(X.copy()), (X @ theta >= 0).astype(float))


@pytest.mark.part("predict")
def test_boundary_is_class_one(student):
    """A row exactly on the boundary is predicted to be 1, and theta stays as it was."""
    for theta, expected in [([-1, 1, 1], [0, 1, 1, 1]), ([0, -2, 1], [1, 1, 0, 0])]:
        model = student.Perceptron(theta=np.array(theta, dtype=float))
        assert_close(model.predict(CORNERS.copy()), expected)
        assert_close(model.theta, theta)


@pytest.mark.part("fit")
def test_scores_of_zero(student):
    """While learning, a score of exactly 0 counts as a prediction of 1."""
    # Whole numbers and halves, so that every score is exact.
    assert_close(
        fitted(student, CORNERS, np.array([0.0, 0.0, 0.0, 1.0]), alpha=0.5, epochs=2), [-0.5, 1, 0.5]
    )
    assert_close(fitted(student, CORNERS, np.array([1.0, 1.0, 1.0, 0.0]), alpha=2.0, epochs=1), [-2, -2, -2])


@pytest.mark.part("fit", weight=2)
def test_updates_from_zero(student, reference, rng):
    """From a start at zero, theta is updated after each row, for the given number of epochs."""
    for m, n, epochs in [(9, 3, 1), (14, 4, 2), (20, 2, 5)]:
        X, y = rows(rng, m, n), rng.permutation(m) % 2.0
        settings = {"alpha": rng.uniform(0.1, 0.8), "epochs": epochs}
        assert_close(fitted(student, X, y, **settings), fitted(reference, X, y, **settings))


@pytest.mark.part("fit", weight=2)
def test_updates_from_given_theta(student, reference, rng):
    """Learning carries on from a given theta."""
    for m, n, epochs in [(12, 3, 2), (15, 5, 3)]:
        X, y = rows(rng, m, n), rng.permutation(m) % 2.0
        settings = {"alpha": rng.uniform(1.2, 2), "epochs": epochs, "theta": rng.normal(size=n)}
        expected = fitted(reference, X, y, **settings)
        assert_close(fitted(student, X, y, **settings), expected)


@pytest.mark.part("fit")
def test_returns_self(student, reference, rng):
    """fit returns the perceptron itself, and a second call carries on from the first."""
    X, y = rows(rng, 16, 3), rng.permutation(16) % 2.0
    model = student.Perceptron(alpha=0.3, epochs=2)
    for epochs in [2, 4]:
        assert model.fit(X.copy(), y.copy()) is model
        assert_close(model.theta, fitted(reference, X, y, alpha=0.3, epochs=epochs))


@pytest.mark.part("fit")
def test_separates(student, rng):
    """Classes that a line separates with room to spare end up separated."""
    for n in [3, 4]:
        X, y = rows(rng, 24, n), rng.permutation(24) % 2.0
        X[:, 1:] = X[:, 1:].clip(-1, 1)
        X[:, n - 1] += np.where(y == 1, 3, -1)
        # The mistake bound (radius / margin)^2 is at most 19 / 0.5, and an epoch without a mistake is final.
        theta = assert_close(fitted(student, X, y, alpha=0.7, epochs=40), like=np.zeros(n))
        assert np.array_equal(X @ theta >= 0, y == 1)
