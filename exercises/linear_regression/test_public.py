import numpy as np
import pytest

from grader import assert_close


def three_houses():
    """The lesson's worked example."""
    return np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0]), np.array([0.0, 1.0])


def two_features():
    X = np.array([[1.0, 2.0, 0.0], [1.0, 1.0, 3.0], [1.0, 0.0, 1.0], [1.0, 4.0, 2.0]])
    return X, np.array([4.0, 2.0, -2.0, 4.0]), np.array([1.0, 2.0, -1.0])


@pytest.mark.part("predict")
def test_predicts_a_line(student):
    """The predictions match the lesson's worked example, before and after its first step."""
    X, _, theta = three_houses()
    assert_close(student.predict(X, theta), [1.0, 2.0, 3.0])
    assert_close(student.predict(X, np.array([0.2, 1.5])), [1.7, 3.2, 4.7])


@pytest.mark.part("predict")
def test_predicts_from_two_features(student):
    """Every column counts towards a prediction."""
    X, _, theta = two_features()
    assert_close(student.predict(X, theta), [5.0, 0.0, 0.0, 7.0])


@pytest.mark.part("compute_cost")
def test_cost_of_a_line(student):
    """The cost matches the lesson's worked example, at the start and at the best line."""
    X, y, theta = three_houses()
    assert_close(student.compute_cost(X, y, theta), 3.0)
    assert_close(student.compute_cost(X, y, np.array([-1.0, 2.5])), 0.25)


@pytest.mark.part("compute_cost")
def test_cost_with_two_features(student):
    """The cost is right with more than one feature, and zero for a perfect fit."""
    X, y, theta = two_features()
    assert_close(student.compute_cost(X, y, theta), 2.25)
    assert_close(student.compute_cost(X, X @ theta, theta), 0.0)


@pytest.mark.part("gradient_step")
def test_step_of_a_line(student):
    """One step matches the lesson's worked example."""
    assert_close(student.gradient_step(*three_houses(), 0.1), [0.2, 1.5])


@pytest.mark.part("gradient_step")
def test_step_with_two_features(student):
    """One step updates every parameter, however many there are."""
    assert_close(student.gradient_step(*two_features(), 0.2), [0.8, 1.4, -1.1])


@pytest.mark.part("gradient_descent")
def test_two_steps(student):
    """Two steps, and the cost after each, match the lesson's worked example."""
    expected = np.array([0.28, 1.7266667]), np.array([0.9033333, 0.4849037])
    assert_close(student.gradient_descent(*three_houses(), 0.1, 2), expected)


@pytest.mark.part("gradient_descent")
def test_finds_the_best_line(student):
    """Many steps end at the best line, and the history ends at its cost."""
    result = student.gradient_descent(*three_houses(), 0.3, 400)
    theta, history = assert_close(result, like=(np.zeros(2), np.zeros(400)))
    assert_close(theta, [-1.0, 2.5], atol=1e-4)
    assert_close(history[-1], 0.25)
