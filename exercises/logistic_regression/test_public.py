import numpy as np
import pytest

from grader import assert_close

# Leaves room for a small constant inside a logarithm.
LOG_TOLERANCE = 1e-3


def three_students():
    """The lesson's worked example."""
    return np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]]), np.array([0.0, 1.0, 1.0]), np.array([-1.0, 1.0])


def two_features():
    """The scores are log(3) times 1, -1, 2 and 0, so h is 0.75, 0.25, 0.9 and 0.5."""
    X = np.array([[1.0, 1.0, 1.0], [1.0, 0.0, 2.0], [1.0, 2.0, 1.0], [1.0, 2.0, 3.0]])
    return X, np.array([1.0, 1.0, 0.0, 1.0]), np.log(3) * np.array([1.0, 1.0, -1.0])


@pytest.mark.part("sigmoid")
def test_sigmoid_of_numbers(student):
    """The sigmoid is one half at zero, higher to the right and lower to the left."""
    for z, expected in [(0.0, 0.5), (1.0, 0.7310586), (-1.0, 0.2689414)]:
        assert_close(student.sigmoid(z), expected)


@pytest.mark.part("sigmoid")
def test_sigmoid_of_an_array(student):
    """The sigmoid of an array is taken entry by entry and keeps its shape."""
    z = np.log([[1.0, 3.0, 9.0], [4.0, 0.25, 1.5]])
    assert_close(student.sigmoid(z), np.array([[0.5, 0.75, 0.9], [0.8, 0.2, 0.6]]))


@pytest.mark.part("sigmoid_derivative")
def test_slope(student):
    """The slope is one quarter at zero, and falls away on both sides."""
    assert_close(student.sigmoid_derivative(0.0), 0.25)
    assert_close(student.sigmoid_derivative(np.log([0.25, 3.0, 9.0])), [0.16, 0.1875, 0.09])


@pytest.mark.part("log_likelihood")
def test_log_likelihood(student):
    """The log-likelihood matches the lesson's worked example, and one with two features."""
    assert_close(student.log_likelihood(*three_students()), -1.319671, rtol=LOG_TOLERANCE)
    assert_close(student.log_likelihood(*two_features()), np.log(0.75 * 0.25 * 0.1 * 0.5), rtol=LOG_TOLERANCE)


@pytest.mark.part("logistic_cost")
def test_cost(student):
    """The cost matches the lesson's worked example, and is log 2 when theta is zero."""
    assert_close(student.logistic_cost(*three_students()), 0.439890, rtol=LOG_TOLERANCE)
    X, y, _ = two_features()
    assert_close(student.logistic_cost(X, y, np.zeros(3)), np.log(2), rtol=LOG_TOLERANCE)


@pytest.mark.part("logistic_gradient")
def test_gradient(student):
    """The gradient matches the lesson's worked example, and one with two features."""
    assert_close(student.logistic_gradient(*three_students()), [-0.1666667, -0.3459609])
    assert_close(student.logistic_gradient(*two_features()), [-0.15, 0.1375, -0.5875])


@pytest.mark.part("fit_logistic")
def test_one_step(student):
    """One step matches the lesson's worked example."""
    assert_close(student.fit_logistic(*three_students(), 0.3, 1), [-0.95, 1.1037883])


@pytest.mark.part("fit_logistic")
def test_learns_the_odds(student):
    """With no feature but the ones, many steps end where h is the share of labels that are 1."""
    theta = student.fit_logistic(np.ones((4, 1)), np.array([1.0, 0.0, 1.0, 1.0]), np.array([-1.0]), 2.0, 60)
    assert_close(theta, np.log([3.0]))


@pytest.mark.part("classify")
def test_classes(student):
    """A row is class 1 when its probability is one half or more."""
    X, _, theta = three_students()
    assert_close(student.classify(X, theta), [0, 1, 1])
    assert_close(student.classify(X, np.array([0.4, -0.3])), [1, 1, 0])
