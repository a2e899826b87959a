import numpy as np
import pytest

from grader import assert_close

# Wide enough for any sound way of solving least squares, an explicit inverse included.
SOLVED = {"rtol": 1e-5, "atol": 1e-6}


def spread(rng, m):
    """m inputs in (-1.5, 1.5) whose first few are already well apart, so that no fit is ill-conditioned."""
    return (rng.uniform() + 0.618034 * np.arange(m)) % 1 * 3 - 1.5


def examples(rng, m, theta, noise):
    x = spread(rng, m)
    return x, np.polyval(theta[::-1], x) + rng.normal(0, noise, m)


def two_sets(rng, m, m_val, degree, noise=0.5):
    theta = rng.normal(size=degree + 1)
    return *examples(rng, m, theta, noise), *examples(rng, m_val, theta, noise)


def validation_costs(sets, degrees):
    x, y, x_val, y_val = sets
    X, V = (np.vander(inputs, max(degrees) + 1, increasing=True) for inputs in [x, x_val])
    left, right = X.T @ X, X.T @ y
    errors = [V[:, :n] @ np.linalg.solve(left[:n, :n], right[:n]) - y_val for n in np.add(degrees, 1)]
    return np.mean(np.square(errors), axis=1)


def won_by(rng, winner, degrees, unless=lambda costs: False):
    """Training and validation sets on which `winner` is best by more than rounding could change."""
    while True:
        sets = two_sets(rng, 9, 6, winner)
        costs = validation_costs(sets, degrees)
        if degrees[costs.argmin()] == winner and np.sort(costs)[1] > 1.01 * costs.min() and not unless(costs):
            return sets


@pytest.mark.part("polynomial_features")
def test_known_powers(student):
    """Zero, negative and fractional inputs are raised to each power."""
    expected = [[1, 0, 0], [1, -2, 4], [1, 0.5, 0.25], [1, 10, 100]]
    assert_close(student.polynomial_features(np.array([0.0, -2.0, 0.5, 10.0]), 2), expected)
    assert_close(student.polynomial_features(np.array([-1.5]), 4), [[1, -1.5, 2.25, -3.375, 5.0625]])


@pytest.mark.part("polynomial_features", weight=2)
def test_any_degree(student, reference, rng):
    """Any degree works, from 0 upwards."""
    for m, degree in [(4, 0), (5, 1), (3, 6), (20, 3)]:
        x = rng.normal(size=m)
        assert_close(student.polynomial_features(x, degree), reference.polynomial_features(x, degree))


@pytest.mark.part("fit_polynomial")
def test_recovers_polynomial(student, rng):
    """Examples that lie exactly on a polynomial give back its coefficients, constant term first."""
    for m, degree in [(3, 2), (9, 3), (12, 4)]:
        theta = rng.normal(size=degree + 1)
        assert_close(student.fit_polynomial(*examples(rng, m, theta, 0), degree), theta, **SOLVED)


@pytest.mark.part("fit_polynomial")
def test_least_squares(student, reference, rng):
    """Noisy examples give the least-squares fit, for any degree."""
    for m, degree in [(6, 0), (7, 1), (15, 2), (20, 5)]:
        x, y = examples(rng, m, rng.normal(size=4), 0.5)
        assert_close(student.fit_polynomial(x, y, degree), reference.fit_polynomial(x, y, degree), **SOLVED)


@pytest.mark.part("polynomial_cost")
def test_constant_miss(student, rng):
    """Missing every example by the same amount costs half its square."""
    for m, miss in [(3, 4.0), (8, -0.3)]:
        theta = rng.normal(size=4)
        x, y = examples(rng, m, theta, 0)
        assert_close(student.polynomial_cost(x, y + miss, theta), miss**2 / 2)


@pytest.mark.part("polynomial_cost")
def test_any_cost(student, reference, rng):
    """The cost is right for any number of examples and any degree."""
    for m, n in [(1, 3), (6, 1), (7, 2), (25, 5)]:
        x, y, theta = rng.normal(size=m), rng.normal(size=m), rng.normal(size=n)
        assert_close(student.polynomial_cost(x, y, theta), reference.polynomial_cost(x, y, theta))


@pytest.mark.part("choose_degree", weight=2)
def test_lowest_validation_cost(student, rng):
    """The degree with the lowest validation cost wins, whether it is first, last or in between."""
    degrees = [0, 1, 2, 3, 4]
    for winner in rng.permutation(degrees * 2).tolist():
        assert_close(student.choose_degree(*won_by(rng, winner, degrees), degrees.copy()), winner)


@pytest.mark.part("choose_degree")
def test_tries_every_degree(student, rng):
    """Every listed degree is tried, even after the validation cost has gone up."""
    for winner, degrees in [(3, [0, 1, 2, 3, 4]), (4, [0, 1, 2, 4, 5]), (2, [0, 1, 2, 3])]:
        sets = won_by(rng, winner, degrees, unless=lambda costs: costs[1] < 1.01 * costs[0])
        assert_close(student.choose_degree(*sets, degrees), winner)


@pytest.mark.part("choose_degree")
def test_gaps_and_ties(student, rng):
    """The result is one of the listed degrees, and a tie goes to the smallest."""
    for winner, degrees in [(3, [1, 3, 5]), (4, [2, 4]), (2, [2, 3, 5])]:
        assert_close(student.choose_degree(*won_by(rng, winner, degrees), degrees), winner)
    # Targets of zero give theta = 0 by any method, so this tie is exact.
    x, y, x_val, y_val = two_sets(rng, 8, 5, 2)
    for degrees in [[1, 2, 4], [3, 4]]:
        sets = x.copy(), np.zeros_like(y), x_val.copy(), y_val.copy()
        assert_close(student.choose_degree(*sets, degrees.copy()), degrees[0])


@pytest.mark.part("learning_curve")
def test_curve_of_means(student):
    """For degree 0, each fit is the mean of the examples used so far."""
    x, y = np.arange(4.0), np.array([2.0, 4.0, 9.0, 1.0])
    validation = np.array([1.0, 5.0]), np.array([3.0, 7.0])
    curves = student.learning_curve(x.copy(), y.copy(), *validation, 0, [1, 2, 3, 4])
    assert_close(curves, (np.array([0, 0.5, 13 / 3, 4.75]), np.array([6.5, 4, 2, 2.5])), **SOLVED)
    curves = student.learning_curve(x, y, np.array([2.0]), np.array([0.0]), 0, [3, 2])
    assert_close(curves, (np.array([13 / 3, 0.5]), np.array([12.5, 4.5])), **SOLVED)


@pytest.mark.part("learning_curve", weight=2)
def test_any_curve(student, reference, rng):
    """Each size has its training cost on the examples used, and its validation cost on the whole set."""
    for m, m_val, degree, sizes in [(10, 14, 1, [2, 5, 9]), (20, 9, 3, [6, 8, 13, 20]), (9, 12, 2, [5, 7])]:
        arguments = (*two_sets(rng, m, m_val, 3), degree, sizes)
        assert_close(student.learning_curve(*arguments), reference.learning_curve(*arguments), **SOLVED)
