import numpy as np
import pytest

from grader import assert_close

# With scores within 4 of zero, 1e-5 inside a logarithm changes the result by less than this.
LOG_TOLERANCE = 1e-3
SHAPES = [[(25, 2), (6, 2)], [(13, 4), (8, 3)], [(1, 3), (3, 6), (5, 1)]]


def problem(rng, m, n):
    """Both labels in unequal numbers, and scores that reach between 1.5 and 3.5 from zero."""
    X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1))])
    y = rng.permutation(np.arange(m) % 3 > 0).astype(float)
    theta = rng.uniform(0.5, 1.5, n) * rng.choice([-1, 1], n)
    return X, y, theta * rng.uniform(1.5, 3.5) / np.abs(X @ theta).max()


def by_hand():
    """The scores are log(2) times 2, -2, 0, 2 and -2, so h is 0.8, 0.2, 0.5, 0.8 and 0.2."""
    X = np.array([[1.0, 1.0, 1.0], [1.0, -1.0, 1.0], [1.0, 1.0, 3.0], [1.0, 2.0, 3.0], [1.0, 0.0, 3.0]])
    return X, np.array([1.0, 0.0, 1.0, 0.0, 0.0]), np.log(2) * np.array([1.0, 2.0, -1.0])


@pytest.mark.part("sigmoid")
def test_sigmoid_of_numbers(student, rng):
    """The sigmoid of a number is right: it turns log-odds back into a probability."""
    for p in (0.5, rng.uniform(0.05, 0.4), rng.uniform(0.6, 0.95)):
        assert_close(student.sigmoid(float(np.log(p / (1 - p)))), p)


@pytest.mark.part("sigmoid")
@pytest.mark.parametrize("shape", [(9,), (3, 4)])
def test_sigmoid_of_arrays(student, reference, rng, shape):
    """The sigmoid of an array is taken entry by entry and keeps its shape."""
    z = rng.uniform(-6, 6, shape)
    assert_close(student.sigmoid(z), reference.sigmoid(z))


@pytest.mark.part("sigmoid")
def test_sigmoid_tails(student, reference, rng):
    """The sigmoid rises from 0 far to the left to 1 far to the right."""
    z = np.array([-30, -12, rng.uniform(-3, -1), rng.uniform(1, 3), 12, 30])
    assert_close(student.sigmoid(z), reference.sigmoid(z), atol=1e-7)


@pytest.mark.part("sigmoid_derivative")
def test_slope_at_numbers(student, rng):
    """The slope at a number is right, on both sides of zero."""
    for p in (0.5, rng.uniform(0.05, 0.4), rng.uniform(0.6, 0.95)):
        assert_close(student.sigmoid_derivative(float(np.log(p / (1 - p)))), p * (1 - p))


@pytest.mark.part("sigmoid_derivative")
@pytest.mark.parametrize("shape", [(9,), (3, 4)])
def test_slope_of_arrays(student, reference, rng, shape):
    """The slope at each entry of an array is the rate at which the sigmoid rises there."""
    z = rng.uniform(-6, 6, shape)
    rise = reference.sigmoid(z + 1e-5) - reference.sigmoid(z - 1e-5)
    assert_close(student.sigmoid_derivative(z), rise / 2e-5, atol=1e-7)


@pytest.mark.part("log_likelihood")
def test_log_likelihood_by_hand(student):
    """The log-likelihood matches values worked out by hand, also when all labels are alike."""
    X, y, theta = by_hand()
    for labels, probabilities in [(y, [0.8, 0.8, 0.5, 0.2, 0.8]), (np.ones(5), [0.8, 0.2, 0.5, 0.8, 0.2])]:
        expected = np.log(np.prod(probabilities))
        assert_close(student.log_likelihood(X.copy(), labels, theta.copy()), expected, rtol=LOG_TOLERANCE)


@pytest.mark.part("log_likelihood")
@pytest.mark.parametrize("shapes", SHAPES)
def test_log_likelihood(student, reference, rng, shapes):
    """The log-likelihood sums the log of the probability given to each true label."""
    for m, n in shapes:
        arguments = problem(rng, m, n)
        expected = reference.log_likelihood(*arguments)
        assert_close(student.log_likelihood(*arguments), expected, rtol=LOG_TOLERANCE)


@pytest.mark.part("logistic_cost")
def test_cost_by_hand(student):
    """The cost matches a value worked out by hand, and is log 2 when the model has no opinion."""
    X, y, _ = by_hand()
    assert_close(student.logistic_cost(*by_hand()), -np.log(0.8**3 * 0.5 * 0.2) / 5, rtol=LOG_TOLERANCE)
    assert_close(student.logistic_cost(X, y, np.zeros(3)), np.log(2), rtol=LOG_TOLERANCE)


@pytest.mark.part("logistic_cost")
@pytest.mark.parametrize("shapes", SHAPES)
def test_cost(student, reference, rng, shapes):
    """The cost is minus the log-likelihood over m, whatever the numbers of rows and columns."""
    for m, n in shapes:
        arguments = problem(rng, m, n)
        expected = reference.logistic_cost(*arguments)
        assert_close(student.logistic_cost(*arguments), expected, rtol=LOG_TOLERANCE)


@pytest.mark.part("logistic_gradient")
def test_gradient_by_hand(student):
    """The gradient matches values worked out by hand."""
    X, y, theta = by_hand()
    assert_close(student.logistic_gradient(*by_hand()), [0.1, 0.14, 0.3])
    assert_close(student.logistic_gradient(X, 1 - y, theta), [-0.1, 0.34, -0.3])


@pytest.mark.part("logistic_gradient")
@pytest.mark.parametrize("shapes", SHAPES)
def test_gradient_is_the_slope_of_the_cost(student, reference, rng, shapes):
    """Each entry of the gradient is the slope of the cost along that parameter."""
    for m, n in shapes:
        X, y, theta = problem(rng, m, n)
        rises = [
            reference.logistic_cost(X, y, theta + nudge) - reference.logistic_cost(X, y, theta - nudge)
            for nudge in 1e-5 * np.eye(n)
        ]
        assert_close(student.logistic_gradient(X, y, theta), np.array(rises) / 2e-5, atol=1e-7)


@pytest.mark.part("fit_logistic")
@pytest.mark.parametrize(("m", "n", "steps"), [(7, 3, 1), (15, 2, 5), (9, 4, 3), (5, 3, 8)])
def test_fit(student, reference, rng, m, n, steps):
    """Fitting takes exactly the steps asked for, each downhill from where the last ended."""
    arguments = *problem(rng, m, n), rng.uniform(0.2, 0.8), steps
    assert_close(student.fit_logistic(*arguments), reference.fit_logistic(*arguments))


@pytest.mark.part("fit_logistic")
def test_fit_goes_on_when_every_label_is_right(student, reference, rng):
    """Fitting goes on for all its steps, even once every example is classified rightly."""
    X, _, theta = problem(rng, 6, 3)
    arguments = X, (X @ theta >= 0).astype(float), theta, 0.3, 4
    assert_close(student.fit_logistic(*arguments), reference.fit_logistic(*arguments))


@pytest.mark.part("fit_logistic")
def test_fit_can_be_resumed(student, reference, rng):
    """A fit that is stopped and resumed ends where an unbroken one does."""
    X, y, start = problem(rng, 8, 3)
    expected = reference.fit_logistic(X, y, start, 0.4, 5)
    midway = assert_close(student.fit_logistic(X.copy(), y.copy(), start, 0.4, 2), like=expected)
    assert_close(student.fit_logistic(X, y, midway, 0.4, 3), expected)


@pytest.mark.part("classify")
@pytest.mark.parametrize("n", [2, 3, 5])
def test_classes(student, rng, n):
    """Rows are class 1 on one side of the boundary and 0 on the other, however near to it they lie."""
    X, _, theta = problem(rng, 24, n)
    sides = rng.permutation(np.arange(24) % 2)
    scores = (2 * sides - 1) * np.geomspace(1e-3, 4, 24)
    X[:, 1] += (scores - X @ theta) / theta[1]
    assert_close(student.classify(X, theta), sides)


@pytest.mark.part("classify")
def test_on_the_boundary(student, rng):
    """A row whose probability is exactly one half is class 1."""
    # Whole numbers keep the scores exact in any order of arithmetic.
    scores = rng.permutation([-3, -2, -1, -1, 0, 0, 0, 1, 2])
    other = rng.integers(-3, 4, 9)
    X = np.column_stack([np.ones(9), scores + 3 - 2 * other, other])
    assert_close(student.classify(X, np.array([-3.0, 1.0, 2.0])), np.where(scores >= 0, 1, 0))
