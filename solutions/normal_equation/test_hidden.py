import numpy as np
import pytest

from grader import assert_close


def features(rng, m, k):
    """Columns with their own centres and spreads. Evenly spread ranks keep each spread away from zero."""
    ranks = rng.permuted(np.tile(np.linspace(-2, 2, m), (k, 1)), axis=1).T
    return (ranks + rng.uniform(-0.5, 0.5, (m, k))) * rng.uniform(1.5, 4, k) + rng.uniform(1, 5, k)


def design(rng, m, n):
    """A design matrix whose columns are far from being combinations of one another."""
    while True:
        X = np.column_stack([np.ones(m), rng.uniform(-1, 3, (m, n - 1))])
        if np.linalg.cond(X) < 50:
            return X


def signed(rng, size):
    return rng.uniform(0.5, 2, size) * rng.choice([-1, 1], size)


@pytest.mark.part("add_intercept")
@pytest.mark.parametrize("shapes", [[(6, 3), (4, 4)], [(5, 1), (1, 3)]])
def test_intercept(student, reference, rng, shapes):
    """A column of ones goes in front of the features, whatever the numbers of rows and columns."""
    for shape in shapes:
        X = rng.normal(size=shape)
        assert_close(student.add_intercept(X), reference.add_intercept(X))


@pytest.mark.part("add_intercept")
def test_intercept_beside_ones(student, rng):
    """Every feature is kept, even one that happens to be all ones."""
    a, b = rng.normal(size=2)
    assert_close(student.add_intercept(np.array([[1, a], [1, b]])), np.array([[1, 1, a], [1, 1, b]]))


@pytest.mark.part("normal_equation")
def test_fit_by_hand(student):
    """The best line matches ones worked out by hand."""
    X = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0], [1.0, 3.0]])
    assert_close(student.normal_equation(X.copy(), np.array([1.0, 3.0, 2.0, 6.0])), [0.9, 1.4])
    assert_close(student.normal_equation(X, np.array([5.0, 4.0, 0.0, -1.0])), [5.3, -2.2])


@pytest.mark.part("normal_equation")
@pytest.mark.parametrize("shapes", [[(25, 2), (7, 3)], [(14, 5), (6, 1)]])
def test_fit(student, reference, rng, shapes):
    """The fit has the lowest squared error, whatever the numbers of rows and columns."""
    for m, n in shapes:
        X, y = design(rng, m, n), rng.uniform(-4, 8, m)
        assert_close(student.normal_equation(X, y), reference.normal_equation(X, y))


@pytest.mark.part("normal_equation")
def test_exact_fit(student, rng):
    """Targets without noise give back their parameters, even with as many columns as rows."""
    for m in (3, 8):
        X, theta = design(rng, m, 3), signed(rng, 3)
        assert_close(student.normal_equation(X, X @ theta), theta)


@pytest.mark.part("normal_equation")
def test_units_do_not_matter(student, reference, rng):
    """A feature in units a thousand times smaller gets a parameter a thousand times smaller."""
    X, units = design(rng, 20, 3), np.array([1.0, 1000.0, 1.0])
    y = X @ signed(rng, 3) + rng.normal(0, 0.1, 20)
    theta = assert_close(student.normal_equation(X * units, y.copy()), like=units)
    assert_close(theta * units, reference.normal_equation(X, y), atol=1e-6)


@pytest.mark.part("standardize")
def test_scaling_by_hand(student):
    """Scaled values match ones worked out by hand."""
    X = np.array([[2.0, 30.0], [8.0, 10.0], [10.0, 10.0], [16.0, 30.0]])
    expected = np.array([[-1.4, 1.0], [-0.2, -1.0], [0.2, -1.0], [1.4, 1.0]])
    assert_close(student.standardize(X.copy()), expected)
    assert_close(student.standardize(5 - 3 * X), -expected)


@pytest.mark.part("standardize")
@pytest.mark.parametrize("shapes", [[(20, 3), (4, 4)], [(7, 1), (3, 5)]])
def test_scaling(student, reference, rng, shapes):
    """Each column gets mean 0 and standard deviation 1, whatever the numbers of rows and columns."""
    for m, k in shapes:
        X = features(rng, m, k)
        assert_close(student.standardize(X), reference.standardize(X))


@pytest.mark.part("standardize")
def test_scaling_forgets_units(student, reference, rng):
    """Changing a column's units or its origin makes no difference to the result."""
    X = features(rng, 9, 3)
    assert_close(student.standardize(X * [1000, 0.1, 3] + [5000, 0, -40]), reference.standardize(X))


@pytest.mark.part("standardize")
def test_constant_columns(student, reference, rng):
    """Constant columns become zeros while the others are scaled as usual."""
    X = features(rng, 8, 4)
    # Whole numbers have an exact mean, so testing the standard deviation against 0 is a right answer.
    X[:, 1], X[:, 3] = rng.integers(2, 9), 0
    assert_close(student.standardize(X), reference.standardize(X))


@pytest.mark.part("gaussian_log_likelihood")
def test_likelihood_by_hand(student):
    """The log-likelihood matches values worked out by hand."""
    X = np.array([[1.0, 0.0, 2.0], [1.0, 1.0, -1.0], [1.0, 2.0, 0.0], [1.0, 3.0, 1.0]])
    theta = np.array([1.0, 2.0, -1.0])
    y = X @ theta + [2, -2, 0, 4]
    assert_close(
        student.gaussian_log_likelihood(X.copy(), y.copy(), theta.copy(), 1.0), -2 * np.log(2 * np.pi) - 12
    )
    assert_close(student.gaussian_log_likelihood(X, y, theta, 2.0), -2 * np.log(8 * np.pi) - 3)


@pytest.mark.part("gaussian_log_likelihood")
@pytest.mark.parametrize(("m", "n"), [(15, 2), (9, 4), (1, 3)])
def test_likelihood(student, reference, rng, m, n):
    """The log-likelihood is right for narrow noise and for wide noise."""
    X, theta = np.column_stack([np.ones(m), rng.uniform(-1, 3, (m, n - 1))]), signed(rng, n)
    for sigma in (rng.uniform(0.45, 0.8), rng.uniform(1.5, 4)):
        arguments = X.copy(), X @ theta + sigma * signed(rng, m), theta.copy(), sigma
        expected = reference.gaussian_log_likelihood(*arguments)
        assert_close(student.gaussian_log_likelihood(*arguments), expected)


@pytest.mark.part("gaussian_log_likelihood")
def test_likelihood_of_a_bad_fit(student, reference, rng):
    """The log-likelihood stays finite for a fit so bad that its densities round to zero."""
    X, theta = design(rng, 6, 3), signed(rng, 3)
    for sigma in (0.2, 0.5):
        arguments = X.copy(), X @ theta + 50 * signed(rng, 6), theta.copy(), sigma
        expected = reference.gaussian_log_likelihood(*arguments)
        assert_close(student.gaussian_log_likelihood(*arguments), expected)
