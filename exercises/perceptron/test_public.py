import numpy as np
import pytest

from grader import assert_close

X = np.array([[1.0, 1.0], [1.0, 3.0], [1.0, -1.0]])
Y = np.array([0.0, 1.0, 0.0])


@pytest.mark.part("predict")
def test_threshold(student):
    """A positive score gives 1 and a negative score gives 0."""
    assert_close(student.Perceptron(theta=np.array([-2.0, 1.0])).predict(X), [0, 1, 0])
    assert_close(student.Perceptron(theta=np.array([0.5, -0.25])).predict(X), [1, 0, 1])


@pytest.mark.part("predict")
def test_on_the_boundary(student):
    """A score of exactly 0 gives 1."""
    assert_close(student.Perceptron(theta=np.array([-1.0, 1.0])).predict(X), [1, 1, 0])
    assert_close(student.Perceptron(theta=np.array([-1.0, -1.0])).predict(X), [0, 0, 1])


@pytest.mark.part("fit")
def test_lesson_epochs(student):
    """Each epoch of the worked example ends at the theta in the lesson."""
    for epochs, expected in [(1, [0, 2]), (2, [-1, 1]), (3, [-1, 3]), (9, [-3, 1])]:
        model = student.Perceptron(alpha=1.0, epochs=epochs)
        model.fit(X, Y)
        assert_close(model.theta, expected)


@pytest.mark.part("fit")
def test_start_and_rate(student):
    """fit starts from the given theta, uses the given rate and returns the perceptron itself."""
    for alpha, expected in [(0.5, [0.5, 1.5]), (0.25, [0.75, 1.75])]:
        model = student.Perceptron(alpha=alpha, epochs=1, theta=np.array([1.0, 2.0]))
        assert model.fit(X, Y) is model, "fit should end with `return self`."
        assert_close(model.theta, expected)
