import numpy as np
import pytest

from grader import assert_close


def problem(rng, m, n):
    """Features off centre and a start away from zero, where wrong formulas cannot agree by symmetry."""
    X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1))])
    return X, rng.uniform(-4, 8, m), rng.uniform(0.5, 2, n) * rng.choice([-1, 1], n)


def by_hand():
    """The errors are 2, -1, 3 and -2."""
    X = np.array([[1.0, 3.0, 1.0], [1.0, -1.0, 2.0], [1.0, 2.0, -2.0], [1.0, 0.0, 4.0]])
    return X, np.array([0.0, 10.0, -9.0, 16.0]), np.array([2.0, -1.0, 3.0])


@pytest.mark.part("predict")
def test_predictions_by_hand(student):
    """Predictions match ones worked out by hand."""
    X, _, theta = by_hand()
    assert_close(student.predict(X.copy(), theta), [2.0, 9.0, -6.0, 14.0])
    assert_close(student.predict(X, np.array([0.5, 1.0, 0.0])), [3.5, -0.5, 2.5, 0.5])


@pytest.mark.part("predict")
@pytest.mark.parametrize("shapes", [[(20, 2), (9, 5)], [(1, 3), (4, 4), (5, 1)]])
def test_predictions(student, reference, rng, shapes):
    """There is one right prediction for each row, whatever the numbers of rows and columns."""
    for m, n in shapes:
        X, _, theta = problem(rng, m, n)
        assert_close(student.predict(X, theta), reference.predict(X, theta))


@pytest.mark.part("compute_cost")
def test_cost_by_hand(student):
    """The cost matches values worked out by hand."""
    X, y, theta = by_hand()
    assert_close(student.compute_cost(*by_hand()), 18 / 8)
    assert_close(student.compute_cost(X, y + 2, theta), 26 / 8)


@pytest.mark.part("compute_cost")
@pytest.mark.parametrize("shapes", [[(25, 2), (6, 2)], [(13, 4), (8, 3)], [(1, 3), (3, 6), (5, 1)]])
def test_cost(student, reference, rng, shapes):
    """The cost is the sum of the squared errors over 2m, whatever the numbers of rows and columns."""
    for m, n in shapes:
        X, y, theta = problem(rng, m, n)
        assert_close(student.compute_cost(X, y, theta), reference.compute_cost(X, y, theta))


@pytest.mark.part("compute_cost")
def test_cost_of_equal_misses(student, rng):
    """A perfect fit costs nothing, and errors of opposite sign do not cancel."""
    X, _, theta = problem(rng, 6, 3)
    for miss in (0.0, rng.uniform(2.5, 5)):
        y = X @ theta + miss * np.array([1, -1, 1, -1, 1, -1])
        assert_close(student.compute_cost(X.copy(), y, theta.copy()), miss**2 / 2)


@pytest.mark.part("gradient_step")
def test_step_by_hand(student):
    """One step matches values worked out by hand."""
    assert_close(student.gradient_step(*by_hand(), 0.2), [1.9, -1.65, 3.7])
    assert_close(student.gradient_step(*by_hand(), 0.4), [1.8, -2.3, 4.4])


@pytest.mark.part("gradient_step")
@pytest.mark.parametrize("shapes", [[(25, 2), (6, 2)], [(13, 4), (8, 3)], [(1, 3), (3, 6), (5, 1)]])
def test_step(student, reference, rng, shapes):
    """One step moves all parameters at once, whatever the numbers of rows and columns."""
    for m, n in shapes:
        arguments = *problem(rng, m, n), rng.uniform(0.05, 0.3)
        assert_close(student.gradient_step(*arguments), reference.gradient_step(*arguments))


@pytest.mark.part("gradient_step")
def test_step_rests_only_at_the_best_fit(student, reference, rng):
    """A step stays put at the best fit, and moves towards it from nearby."""
    X, y, offset = problem(rng, 12, 3)
    best = np.linalg.lstsq(X, y, rcond=None)[0]
    assert_close(student.gradient_step(X.copy(), y.copy(), best.copy(), 0.1), best)
    nearby = X, y, best + offset / 10, 0.1
    assert_close(student.gradient_step(*nearby), reference.gradient_step(*nearby))


@pytest.mark.part("gradient_descent")
@pytest.mark.parametrize(("m", "n", "steps"), [(15, 2, 5), (9, 4, 3), (5, 3, 8)])
def test_descent(student, reference, rng, m, n, steps):
    """Each step starts where the last ended, and the history holds the cost after each."""
    arguments = *problem(rng, m, n), rng.uniform(0.03, 0.15), steps
    assert_close(student.gradient_descent(*arguments), reference.gradient_descent(*arguments))


@pytest.mark.part("gradient_descent")
def test_step_count(student, reference, rng):
    """Exactly the steps asked for are taken, be it a single one or several that raise the cost."""
    for alpha, steps in [(0.1, 1), (2.5, 4)]:
        arguments = *problem(rng, 7, 3), alpha, steps
        assert_close(student.gradient_descent(*arguments), reference.gradient_descent(*arguments))


@pytest.mark.part("gradient_descent")
def test_descent_can_be_resumed(student, reference, rng):
    """A run that is stopped and resumed ends where an unbroken one does."""
    X, y, start = problem(rng, 8, 3)
    theta, history = reference.gradient_descent(X, y, start, 0.1, 5)
    first = student.gradient_descent(X.copy(), y.copy(), start, 0.1, 2)
    midway, _ = assert_close(first, like=(theta, history[:2]))
    assert_close(student.gradient_descent(X, y, midway, 0.1, 3), (theta, history[2:]))


@pytest.mark.part("gradient_descent")
def test_descent_finds_the_best_fit(student, reference, rng):
    """With a good rate, descent reaches the best fit and keeps recording the cost there."""
    _, y, start = problem(rng, 4, 3)
    # Orthogonal columns make the bowl round, so that few steps are enough.
    X = np.array([[1.0, 1.0, 1.0], [1.0, 1.0, -1.0], [1.0, -1.0, 1.0], [1.0, -1.0, -1.0]])
    _, history = reference.gradient_descent(X, y, start, 0.8, 16)
    best = X.T @ y / 4
    assert_close(student.gradient_descent(X, y, start, 0.8, 16), (best, history), atol=1e-8)
